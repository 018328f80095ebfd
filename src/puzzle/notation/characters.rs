//! Reduces the many spellings of a character to the one that the rest of the reader knows.

use crate::text::is_invisible;

/// Plain ASCII for line ends, spaces and look-alikes, with invisible characters dropped.
pub fn plain(text: &str) -> String {
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n");
    text.chars().filter(|&c| !is_invisible(c)).map(plain_character).collect()
}

fn plain_character(character: char) -> char {
    match character {
        '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        // The full-width block repeats ASCII in order.
        '！'..='～' => char::from((u32::from(character) - u32::from('！')) as u8 + b'!'),
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' => '|',
        '−' | '–' | '—' | '\u{2500}'..='\u{257f}' => '-',
        '‘' | '’' | '“' | '”' => '"',
        '【' => '[',
        '】' => ']',
        '、' => ',',
        '。' => '.',
        space if space.is_whitespace() && space != '\t' => ' ',
        other => other,
    }
}
