//! What a user should know beside a verdict or a paste. A note never changes either.

use std::fmt;
use std::ops::Range;

use crate::input::MIB;
use crate::lines::Lines;
use crate::problem::site::{Site, SiteRust};
use crate::text::joined;

/// For a file with several attempts.
pub const HOW_TO_CHOOSE: &str = "To choose one, put it between two comments that say \
    `@lc code=start` and `@lc code=end`, or let only that one have the names that the site uses.";

#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    /// Several Markdown fences hold a solution. These are their first lines.
    FenceTaken {
        line: usize,
        others: Vec<usize>,
    },
    /// The same for several marked parts.
    PartTaken {
        line: usize,
        others: Vec<usize>,
    },
    /// These lines of the paste had bytes of another encoding.
    NotUtf8 {
        lines: Lines,
        /// Whether some are outside the comments.
        is_in_code: bool,
    },
    /// The file has several solutions.
    FunctionJudged {
        judged: Place,
        others: Vec<Place>,
    },
    /// These lines fail here, and are not in the paste.
    LeftOut {
        lines: Lines,
        cause: Option<String>,
    },
    /// The same for some of the names in an import.
    PartLeftOut {
        line: usize,
        cause: String,
    },
    /// These lines of a Python file are not in the paste, which no compiler could check.
    TakenForTests(Lines),
    /// The same for lines that run outside an editor's markers.
    NotRun(Lines),
    /// These lines would change a file or start a process, and are not in the paste.
    WouldActOutside {
        lines: Lines,
        /// Such as `delete /home/results`.
        act: String,
    },
    /// The same for a line that stays, since the solution may need it.
    ActsOutside {
        line: usize,
        act: String,
    },
    /// Python's trial run could not show that these lines do no harm, so they are not in the paste.
    Untried(Lines),
    /// A file with the signs of Python 2 has a `/` on these lines.
    Python2(Lines),
    /// This line imports what only Python 2 has.
    Python2Import {
        line: usize,
    },
    /// The file wants this other one, which is beside it.
    OnlyOneFile(String),
    /// The paste needs this line, which works here.
    MayBeRefused {
        line: usize,
        reason: String,
    },
    /// Rust's arithmetic wrapped. There is no line if that was inside std.
    Wraps {
        line: Option<usize>,
        cause: String,
    },
    /// The same in C++.
    SignedOverflow {
        line: Option<usize>,
    },
    /// A C++ function can reach its end, on this line, without a `return`.
    MayNotReturn {
        line: usize,
    },
    /// The solution printed this many bytes over all its cases.
    Flood(usize),
    JudgedWithoutChecks,
    NoSanitizer,
    WouldNotCompile {
        site: Site,
        line: usize,
        error: String,
    },
    /// The paste imports names that the site's driver imports too.
    ClashesWithDriver {
        site: Site,
        line: usize,
        names: Vec<String>,
    },
    OwnStruct {
        site: Site,
        line: usize,
    },
    PlugInDiffers(PlugInDifference),
    /// These lines, outside the markers, define the function too.
    OtherAttempt(Lines),
    /// Nothing could check the paste for the site's version of Rust.
    OnlyOwnCompiler {
        site: Site,
        compiler: String,
    },
    DidNotCompile {
        name: String,
    },
    /// This trouble kept the paste from being compiled.
    NotChecked(String),
    /// Whether a 3x3 solution was run on all of this many starts.
    Starts {
        count: usize,
        are_all_run: bool,
    },
}

/// How the paste differs from what an editor's plug-in would send to the site.
#[derive(Clone, Debug, PartialEq)]
pub struct PlugInDifference {
    /// Which pair of markers it sends, if it leaves out others.
    pub pair: Option<&'static str>,
    pub sends_function: bool,
    /// The lines that only the paste has, and those that only the plug-in would send.
    pub unsent: Option<Lines>,
    pub unpasted: Option<Lines>,
}

/// A function as a report names it, and its line.
pub type Place = (String, usize);

impl Note {
    /// Says that the first of these functions was judged, if there are others.
    pub fn on_choice(mut places: impl Iterator<Item = Place>) -> Option<Self> {
        let (judged, others) = (places.next()?, places.collect::<Vec<_>>());
        (!others.is_empty()).then_some(Self::FunctionJudged { judged, others })
    }

    /// Says that these parts of the text fail here, if there are any.
    pub fn on_left_out(
        text: &str,
        parts: impl IntoIterator<Item = Range<usize>>,
        cause: Option<String>,
    ) -> Option<Self> {
        Some(Self::LeftOut { lines: Lines::of(text, parts)?, cause })
    }

    /// Whether it matters to a verdict only if that is a failure.
    pub fn may_explain_failure(&self) -> bool {
        matches!(
            self,
            Self::TakenForTests(_)
                | Self::NotRun(_)
                | Self::Python2(_)
                | Self::Python2Import { .. }
        )
    }

    /// Whether it matters only to someone who is about to paste the solution.
    pub fn is_about_pasting(&self) -> bool {
        matches!(
            self,
            Self::WouldNotCompile { .. }
                | Self::ClashesWithDriver { .. }
                | Self::OwnStruct { .. }
                | Self::MayBeRefused { .. }
                | Self::MayNotReturn { .. }
                | Self::PlugInDiffers(_)
                | Self::OnlyOwnCompiler { .. }
        )
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::FenceTaken { line, others } => format!(
                "{} If that code is for another problem, choose it with --problem.",
                taken(*line, others)
            ),
            Self::PartTaken { line, others } => taken(*line, others),
            Self::NotUtf8 { lines, .. } => format!(
                "{lines} {} bytes that are not UTF-8, so the characters there cannot be read. \
                 Save the file with the encoding UTF-8.",
                lines.pick("has", "have")
            ),
            Self::FunctionJudged { judged, others } => {
                let others = joined(others.iter().map(function_at), ", ");
                format!("{} was judged, and not {others}. {HOW_TO_CHOOSE}", function_at(judged))
            }
            Self::LeftOut { lines, cause } => format!(
                "{lines} {} here{}, so {} left out of the paste.",
                lines.pick("fails", "fail"),
                cause.as_ref().map(|cause| format!(" ({cause})")).unwrap_or_default(),
                lines.pick("it was", "they were")
            ),
            Self::PartLeftOut { line, cause } => format!(
                "a part of line {line} fails here ({cause}), so that part was left out of the paste."
            ),
            Self::TakenForTests(lines) => format!(
                "the paste leaves out {lines}, because {} like a test or a helper of a test. \
                 If your function needs some of that code, move it away from the test's code.",
                lines.pick("it looks", "they look")
            ),
            Self::NotRun(lines) => format!(
                "the paste leaves out {lines}, outside the editor's markers, so that code does not run. \
                 If your function needs it, move it between the markers."
            ),
            Self::WouldActOutside { lines, act } => format!(
                "{lines} would {act}. Your function does not seem to need that, so {} left out of the paste.",
                lines.pick("the line was", "the lines were")
            ),
            Self::ActsOutside { line, act } => format!(
                "if you ran the file yourself, line {line} would {act}. It stays in the paste, \
                 because your function may need it. A site may refuse it."
            ),
            Self::Untried(lines) => format!(
                "the paste leaves out {lines}. Your function does not seem to need that code, and \
                 our trial run could not finish it, to see that it changes no file and does not fail."
            ),
            Self::Python2(lines) => format!(
                "this looks like Python 2, and only Python 3 is judged. The `/` on {lines} rounds \
                 down in Python 2, but gives a fraction in Python 3. To round down, write `//`."
            ),
            Self::Python2Import { line } => {
                format!("the import on line {line} looks like Python 2, and only Python 3 is judged.")
            }
            Self::OnlyOneFile(other) => {
                format!("only one file is judged, as on the site. Copy the code that you need from {other} into this file.")
            }
            Self::MayBeRefused { line, reason } => {
                format!("the site may refuse line {line}, since {reason}.")
            }
            Self::Wraps { line, cause } => format!(
                "{} overflows ({cause}). The number wraps around here, and LeetCode is reported to \
                 do the same. But `cargo test` would panic.",
                line_or_std(*line)
            ),
            Self::SignedOverflow { line } => format!(
                "{} has a signed overflow: a number does not fit in its type. Here it wraps around, \
                 but LeetCode is reported to give Runtime Error for it.",
                line_or_std(*line)
            ),
            Self::MayNotReturn { line } => format!(
                "a function can end on line {line} without a `return`, and LeetCode is reported not to compile that."
            ),
            Self::Flood(bytes) => format!(
                "the solution printed {:.1} MiB, and printing takes time. Remove the prints before you paste: \
                 LeetCode is reported to give Output Limit Exceeded for too many.",
                *bytes as f64 / MIB as f64
            ),
            Self::JudgedWithoutChecks => {
                "the solution ran out of time with our memory checks (AddressSanitizer), which slow \
                 it down, so this run is without them.".into()
            }
            Self::NoSanitizer => "AddressSanitizer does not work with this compiler, so our memory checks are off. \
                The judge may miss a use of a wrong address, or a signed overflow.".into(),
            Self::WouldNotCompile { site, line, error } => {
                format!("line {line} would not compile on {}: {error}.", with_rust(*site))
            }
            Self::ClashesWithDriver { site, line, names } => format!(
                "line {line} may not compile on {}. The site's own code {} {} too, and Rust allows a name only once. \
                 Move the `use` into your function, or rename it with `as`.",
                with_rust(*site),
                if site.rust().is_reported { "seems to import" } else { "may import" },
                joined(names.iter().map(|name| format!("`{name}`")), " and ")
            ),
            Self::OwnStruct { site, line } => format!(
                "line {line} would not compile on {}. The site declares `Solution` itself, \
                 and your code needs more than that empty struct. Give your type another name.",
                with_rust(*site)
            ),
            Self::PlugInDiffers(difference) => difference.to_string(),
            Self::OtherAttempt(lines) => format!(
                "{lines} {}, outside the editor's markers. Only the code between the markers is \
                 judged. To judge other code, put it there.",
                lines.pick("has another attempt", "have other attempts")
            ),
            Self::OnlyOwnCompiler { site, compiler } => format!(
                "the paste was compiled only with {compiler}. To check it for {}, install clippy or set {}.",
                with_rust(*site),
                site.rustc_variable()
            ),
            Self::DidNotCompile { name } => format!(
                "{name} did not compile here, so the site may refuse it too. Run `judge` on it to see the errors."
            ),
            Self::NotChecked(trouble) => format!("the paste could not be checked: {trouble}."),
            Self::Starts { count, are_all_run: true } => {
                format!("these include all {count} starts, with the tiles in order as the goal.")
            }
            Self::Starts { count, are_all_run: false } => format!(
                "these cases are not every board. --all runs all {count} starts, with the tiles in \
                 order as the goal."
            ),
        })
    }
}

impl fmt::Display for PlugInDifference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pair = self.pair.map(|pair| format!("the {pair} pair of ")).unwrap_or_default();
        let mut clauses = Vec::new();
        if let Some(lines) = &self.unsent {
            let (are, them) = (lines.pick("is", "are"), lines.pick("it", "them"));
            clauses.push(format!(
                "{lines} {are} outside {pair}the editor's markers, but the paste has {them}"
            ));
        }
        if let Some(lines) = &self.unpasted {
            let (are, them) = (lines.pick("is", "are"), lines.pick("it", "them"));
            clauses.push(format!(
                "{lines} {are} inside {pair}the markers, but the paste leaves {them} out"
            ));
        }
        let result =
            if self.sends_function { "different code from this paste" } else { "no solution" };
        write!(
            f,
            "{}. If you submit from your editor, its plug-in sends only the lines inside. So it would \
             send {result}. Copy what `show` prints into the site instead.",
            clauses.join("; ")
        )
    }
}

fn taken(line: usize, others: &[usize]) -> String {
    let others = joined(others.iter().map(|line| format!("line {line}")), ", ");
    format!("the code from line {line} was taken, and not that from {others}.")
}

fn line_or_std(line: Option<usize>) -> String {
    line.map_or("a call into std".to_owned(), |line| format!("line {line}"))
}

fn function_at((name, line): &Place) -> String {
    format!("`{name}` on line {line}")
}

/// The site, with what we know of its compiler.
fn with_rust(site: Site) -> String {
    let SiteRust { version, edition, is_reported } = site.rust();
    let has = if is_reported { "is reported to have" } else { "we assume to have" };
    format!("{site}, which {has} Rust {version}, edition {edition}")
}
