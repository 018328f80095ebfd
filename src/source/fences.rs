//! Finds the code in a page of Markdown.

/// The solutions in Markdown fences, each with its first line. There are none if the text has a
/// solution outside its fences, for then they are in its comments.
pub fn solutions(text: &str, is_solution: impl Fn(&str) -> bool) -> Vec<(usize, String)> {
    let (mut outside, mut fences) = (String::new(), Vec::new());
    let mut lines = (1..).zip(text.lines());
    let is_fence =
        |line: &str| ["```", "~~~"].iter().any(|mark| line.trim_start().starts_with(mark));
    while let Some((number, line)) = lines.next() {
        if !is_fence(line) {
            outside += &format!("{line}\n");
            continue;
        }
        let indent = &line[..line.len() - line.trim_start().len()];
        let mut code = String::new();
        for (_, line) in lines.by_ref().take_while(|(_, line)| !is_fence(line)) {
            code += &format!("{}\n", line.strip_prefix(indent).unwrap_or(line));
        }
        fences.push((number + 1, code));
    }
    if fences.is_empty() || is_solution(&outside) {
        return Vec::new();
    }
    fences.retain(|(_, code)| is_solution(code));
    if let Some((first_line, code)) = fences.first_mut() {
        code.insert_str(0, &"\n".repeat(*first_line - 1));
    }
    fences
}
