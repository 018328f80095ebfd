//! What `show` cuts from a Rust file, and what it keeps, mends and adds.

use crate::common::command::*;

/// A solution whose body is this code and then an answer.
fn block(code: &str) -> String {
    format!(
        "impl Solution {{\n    pub fn sliding_puzzle(_: Vec<Vec<i32>>) -> i32 {{ {code}0 }}\n}}"
    )
}

/// In both texts, `BLOCK` stands for a solution with this code. Returns the notes.
#[track_caller]
fn shown(code: &str, source: &str, paste: &str) -> String {
    let outcome = run_on(&["show", "-"], source.replace("BLOCK", &block(code)));
    assert_eq!(outcome.stdout.trim_end(), paste.replace("BLOCK", &block(code)), "{outcome:#?}");
    // A machine without clippy gives this note on every paste.
    outcome.stderr.lines().filter(|note| !note.contains("compiled only with")).collect()
}

#[track_caller]
fn check(code: &str, source: &str, paste: &str) {
    assert_eq!(shown(code, source, paste), "");
}

#[test]
fn what_a_site_rejects_is_cut_and_comments_stay() {
    check(
        "",
        "//! Mine\n#![allow(unused)]\nuse super::Solution;\nuse crate::{util::*, ListNode};\n\n\
         /// The site's.\n#[derive(Debug)]\nstruct Solution {}\n\n// Idea\nBLOCK\n\n\n// End\n\
         #[cfg(test)]\nmod tests;\n#[test]\nfn one() {}\n\n/// Runs\nfn main() {}\n",
        "// Mine\n\n// Idea\nBLOCK\n\n\n// End",
    );
}

#[test]
#[ignore = "slow"]
fn what_only_main_needs_leaves_with_it() {
    check(
        "helper(); ",
        "use std::{io::{self, BufRead}, collections::HashSet};\nuse rand::Rng;\nmod util;\nBLOCK\n\
         fn helper() { HashSet::from([1]); }\nfn unused() {}\nfn read() { io::stdin().lock().lines(); }\n\
         struct Input;\nimpl Input { fn new() { serde::read() } }\n\
         fn main() { Input::new(); helper(); read(); util::go() }",
        "use std::collections::HashSet;\nBLOCK\nfn helper() { HashSet::from([1]); }\nfn unused() {}",
    );
    let method = "impl Solution {\n    fn random() -> u8 { rand::random() }\n}";
    check(
        "",
        &format!("BLOCK\n{method}\nfn main() {{ Solution::random(); }}"),
        "BLOCK\nimpl Solution {\n}",
    );
}

#[test]
#[ignore = "slow"]
fn a_use_that_no_name_shows_is_kept() {
    for (code, needed) in [
        ("format!(\"{GOAL}\"); ", "const GOAL: u8 = 1;"),
        ("\"1\".parse::<u8>().unwrap_err().source(); ", "use std::error::Error;"),
        ("1.twice(); ", "trait Twice { fn twice(&self) {} }\nimpl Twice for i32 {}"),
        ("match 1 { GOAL => {} _ => {} } ", "const GOAL: u8 = 1;"),
    ] {
        let main = "fn main() { GOAL; Twice::twice(&1); let _: &dyn Error; }";
        check(
            code,
            &format!("struct Solution;\n{needed}\nBLOCK\n{main}"),
            &format!("{needed}\nBLOCK"),
        );
    }
}

#[test]
#[ignore = "slow"]
fn a_variable_does_not_keep_a_helper_of_its_name() {
    check(
        "let start = 1; drop(start); ",
        "BLOCK\nfn start() -> u8 { rand::random() }\nfn main() { start(); }",
        "BLOCK",
    );
}

#[test]
#[ignore = "slow"]
fn a_crate_that_the_solution_uses_stays_and_is_named() {
    for (code, import, name) in [
        ("[1].iter().join(\"\"); ", "use itertools::Itertools;", "`itertools`"),
        ("i32::zero(); ", "use num_traits::Zero;", "`num_traits`"),
        ("thread_rng(); ", "use rand::prelude::*;", "`rand`"),
        ("Regex::new(\"\"); ", "use regex::Regex;", "`regex`"),
    ] {
        let source = format!(
            "use anyhow::Result;\n{import}\nstruct Solution;\nBLOCK\nfn main() -> Result<()> {{}}"
        );
        assert!(shown(code, &source, &format!("{import}\nBLOCK")).contains("did not compile here"));
        let outcome = run_on(&["judge", "-"], source.replace("BLOCK", &block(code)));
        outcome.has_verdict("Compile Error", &[name, "Only std"]).lacks("anyhow");
    }
}

#[test]
#[ignore = "slow"]
fn an_error_is_the_solutions_and_not_that_of_mains_crate() {
    let source = format!(
        "use rand::Rng;\nfn helper() -> u8 {{ true }}\n{}\nfn main() {{ helper(); }}",
        block("helper(); ")
    );
    let outcome = run_on(&["judge", "-"], source);
    outcome.has_verdict("Compile Error", &["<stdin>:2:", "mismatched types"]).lacks("rand");
}

#[test]
#[ignore = "slow"]
fn outside_an_editors_markers_only_what_is_needed_stays() {
    let marked = "// @lc code=start\nBLOCK\n// @lc code=end";
    let source = format!("use plugin::*;\nfn helper() {{}}\nfn other() {{}}\n{marked}\nrun!();");
    assert!(
        shown("helper(); ", &source, &format!("fn helper() {{}}\n{marked}"))
            .contains("line 2 is outside")
    );
    check("", &source, "BLOCK");
    check("", &format!("{marked}\nfn half_written( {{"), "BLOCK");
    let in_block =
        block("").replace("{\n", "{\n// @lc code=start\n").replace("\n}", "\n// @lc code=end\n}");
    assert!(shown("", &in_block, &in_block).contains("lines 1 and 5 are outside"));
}

#[test]
#[ignore = "slow"]
fn no_path_leads_out_of_the_file() {
    let function = "fn sliding_puzzle(_: Vec<Vec<i32>>) -> i32";
    check(
        "",
        &format!(
            "impl super::Solution {{\u{a0}pub(super) {function} {{ super::Solution::a() }} fn a() -> i32 {{ 0 }} }}\n\
             mod b {{ use super::*; pub(super) fn c() {{ super::super::Solution::a(); }} }}"
        ),
        &format!(
            "impl Solution {{ pub {function} {{ Solution::a() }} fn a() -> i32 {{ 0 }} }}\n\
             mod b {{ use super::*; pub(super) fn c() {{ super::Solution::a(); }} }}"
        ),
    );
    let body = format!("Solution {{ {function} {{ 0 }} }}");
    check("", &format!("impl super::Solution for {body}"), &format!("impl {body}"));
}

#[test]
#[ignore = "slow"]
fn what_is_missing_is_added() {
    let free = "fn sliding_puzzle(_: Vec<Vec<i32>>) -> i32 { 0 }";
    let for_lintcode = |source: &str| run_on(&["show", "-", "--site=lintcode"], source).stdout;
    assert_eq!(
        for_lintcode(free),
        format!(
            "pub struct Solution;\n\n{free}\n\nimpl Solution {{\n    \
             pub fn sliding_puzzle(board: Vec<Vec<i32>>) -> i32 {{\n        sliding_puzzle(board)\n    }}\n}}\n"
        )
    );
    let whole = format!("struct Solution;\n{}\n", block(""));
    assert_eq!(for_lintcode(&whole), whole);
}

#[test]
#[ignore = "slow"]
fn a_trait_that_the_sites_driver_imports_too_gets_no_name() {
    let flush = "std::io::stdout().flush().unwrap(); ";
    check(
        flush,
        "use std::io::Write;\nstruct Solution;\nBLOCK\nfn main() {}",
        "use std::io::Write as _;\nBLOCK",
    );
    let named = "use std::io::Write;\nBLOCK";
    assert!(shown("let _: &dyn Write; ", named, named).contains("line 1 may not compile"));
}
