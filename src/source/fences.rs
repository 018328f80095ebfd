//! Finds the code in a page of Markdown.

use super::tokens::Tokens;

pub struct Fence {
    /// Where its opening mark is.
    offset: usize,
    /// The line of its first code.
    pub line: usize,
    pub code: String,
}

/// The fences as Markdown takes them. One that is never closed runs to the end.
pub fn all(text: &str) -> Vec<Fence> {
    let (mut fences, mut offset) = (Vec::<Fence>::new(), 0);
    let mut open = None;
    for (number, line) in (1..).zip(text.split_inclusive('\n')) {
        match (open, fences.last_mut()) {
            (Some((_, mark)), _) if closes(line, mark) => open = None,
            (Some((indent, _)), Some(fence)) => {
                fence.code += line.strip_prefix(indent).unwrap_or(line)
            }
            _ => {
                open = opening(line);
                if let Some((indent, _)) = open {
                    fences.push(Fence {
                        offset: offset + indent.len(),
                        line: number + 1,
                        code: String::new(),
                    });
                }
            }
        }
        offset += line.len();
    }
    fences
}

/// Whether every fence opens inside a comment or a string, as an underline of `~~~~` does.
pub fn are_hidden(fences: &[Fence], tokens: &Tokens) -> bool {
    let is_code = |fence: &Fence| {
        tokens.list.binary_search_by_key(&fence.offset, |token| token.offset).is_ok()
    };
    !fences.iter().any(is_code)
}

/// The line's indent and mark, if it opens a fence. A line like ```` ```x``` ```` is inline code.
fn opening(line: &str) -> Option<(&str, &str)> {
    let text = line.trim_start();
    let first = text.chars().next().filter(|first| matches!(first, '`' | '~'))?;
    let (mark, info) = text.split_at(text.len() - text.trim_start_matches(first).len());
    let is_fence = mark.len() >= 3 && !(first == '`' && info.contains('`'));
    is_fence.then_some((&line[..line.len() - text.len()], mark))
}

/// Whether the line closes the fence: it has only the same character, and as many or more.
fn closes(line: &str, mark: &str) -> bool {
    line.trim().strip_prefix(mark).is_some_and(|rest| rest.chars().all(|c| mark.contains(c)))
}
