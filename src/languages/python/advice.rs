//! Adds to Python's words on an error what a learner would not see in them.

use super::python_2;

/// Some words that an error must all have, and the sentences for it.
const ADVICE: [(&[&str], &str); 10] = [
    (
        &["FileNotFoundError"],
        "A site has none of your files, so the judge runs your solution in an empty folder, which is also `~`.",
    ),
    (
        &["PermissionError", "the judge does not let a solution"],
        "A site has none of your folders. Remove this line, or give a path such as \"table.txt\" \
         or one under `~`. The judge keeps those in a temporary folder.",
    ),
    (&["indices must be integers", "float"], FRACTION),
    (&["'float' object cannot be interpreted as an integer"], FRACTION),
    (
        &["before its first line ran", "unhashable type: 'list'"],
        "A cache such as `@lru_cache` cannot take a list, and the site gives your function a list. \
         Put the cache on a helper that takes a tuple.",
    ),
    (
        &["unhashable type: 'list'"],
        "A set cannot hold a list. Nor can a dictionary's key be one, and a cache cannot take a \
         list either. Make it a tuple, and each list inside it too.",
    ),
    (
        &["No module named 'sortedcontainers'"],
        "LeetCode is reported to have this package. \
         To judge the file here, run `pip install sortedcontainers`.",
    ),
    (&["breakpoint()"], NO_DEBUGGER),
    (&["BdbQuit"], NO_DEBUGGER),
    (&["set_trace()"], NO_DEBUGGER),
];
const FRACTION: &str = "A whole number is needed here. The usual cause is a division: \
    `/` gives a fraction, even for 6 / 3. To round down, use `//`.";
const NO_DEBUGGER: &str = "The judge cannot stop at a breakpoint. \
    To debug, add the case to the examples of a file from `new`, and run that file with Python.";

/// The words on a syntax error or an exception, with any advice on a line below them.
pub fn added_to(error: String) -> String {
    let fits = |signs: &[&str]| signs.iter().all(|sign| error.contains(sign));
    match ADVICE.iter().find(|(signs, _)| fits(signs)) {
        Some((_, advice)) => format!("{error}\n{advice}"),
        None if python_2::is_shown_by(&error) => format!("{error}\n{}", python_2::ADVICE),
        None => error,
    }
}

#[cfg(test)]
#[test]
fn each_error_gets_its_own_advice_or_none() {
    for (error, words) in [
        ("TypeError: list indices must be integers or slices, not float", "use `//`"),
        ("TypeError: 'float' object cannot be interpreted as an integer", "use `//`"),
        ("TypeError: unhashable type: 'list'", "Make it a tuple"),
        ("NameError: name 'xrange' is not defined", "Python 2"),
        ("TypeError: 'map' object is not subscriptable", "Python 2"),
        ("SyntaxError: Missing parentheses in call to 'print'.", "Python 2"),
        ("FileNotFoundError: [Errno 2] No such file or directory: 'table'", "an empty folder"),
        ("PermissionError: [Errno 13] Permission denied: '/root'", ""),
        ("KeyError: 'map'", ""),
    ] {
        let advice = added_to(error.to_owned()).split_off(error.len());
        assert!(advice.contains(words) && advice.is_empty() == words.is_empty(), "{advice}");
        assert_eq!(advice.contains("Python 2"), words == "Python 2", "{advice}");
    }
}
