//! The online judges, and where they list a problem.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Site {
    LeetCode,
    LintCode,
}

impl Site {
    pub const ALL: [Self; 2] = [Self::LeetCode, Self::LintCode];

    pub fn rust(self) -> SiteRust {
        match self {
            Self::LeetCode => SiteRust { version: "1.88.0", edition: "2024", is_reported: true },
            Self::LintCode => SiteRust { version: "1.58.1", edition: "2018", is_reported: false },
        }
    }

    /// The environment variable that may name a compiler of the site's version.
    pub fn rustc_variable(self) -> String {
        format!("{}_RUSTC", self.to_string().to_uppercase())
    }

    /// Whether the site declares `struct Solution`, so that a paste must not.
    pub fn declares_solution(self) -> bool {
        self == Self::LeetCode
    }
}

/// A site's compiler.
pub struct SiteRust {
    pub version: &'static str,
    pub edition: &'static str,
    /// Whether users report this. If not, it is our assumption.
    pub is_reported: bool,
}

impl fmt::Display for Site {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self:?}")
    }
}

#[derive(Clone, Copy)]
pub struct Listing {
    pub site: Site,
    pub number: u32,
    pub link: &'static str,
}

/// As in `LintCode 794`.
impl fmt::Display for Listing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.site, self.number)
    }
}
