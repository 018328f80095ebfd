//! The online judges, and where they list a problem.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Site {
    LeetCode,
    LintCode,
}

impl Site {
    pub const ALL: [Self; 2] = [Self::LeetCode, Self::LintCode];

    /// Whether the site declares `struct Solution`, so that a paste must not.
    pub fn declares_solution(self) -> bool {
        self == Self::LeetCode
    }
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
}
