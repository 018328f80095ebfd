//! The catalogue: every problem, as plain data.

use crate::problem::Problem;
use crate::problem::signature::Function;
use crate::problem::site::{Listing, Site};
use crate::puzzle::Size;
use crate::{Solution, variants};

/// The first is the default problem.
pub static PROBLEMS: &[Problem] = &[
    Problem {
        folder: "sliding_puzzle",
        title: "Sliding Puzzle",
        listings: &[
            Listing { site: Site::LeetCode, number: 773 },
            Listing { site: Site::LintCode, number: 941 },
        ],
        size: Size::new(2, 3),
        function: "sliding_puzzle",
        parameters: &["board"],
        checked: Function::MovesToUsualGoal(Solution::sliding_puzzle),
        variants: variants::sliding_puzzle::VARIANTS,
        default_variant: "const_table",
        examples: include_bytes!("../problems/sliding_puzzle/examples.txt"),
    },
    Problem {
        folder: "sliding_puzzle_ii",
        title: "Sliding Puzzle II",
        listings: &[Listing { site: Site::LintCode, number: 794 }],
        size: Size::new(3, 3),
        function: "min_move_step",
        parameters: &["init_state", "final_state"],
        checked: Function::MovesBetween(Solution::min_move_step),
        variants: variants::sliding_puzzle_ii::VARIANTS,
        default_variant: "ida_star",
        examples: include_bytes!("../problems/sliding_puzzle_ii/examples.txt"),
    },
    Problem {
        folder: "sliding_puzzle_iii",
        title: "Sliding Puzzle III",
        listings: &[Listing { site: Site::LintCode, number: 950 }],
        size: Size::new(3, 3),
        function: "jigsaw_puzzle",
        parameters: &["matrix"],
        checked: Function::IsSolvable(Solution::jigsaw_puzzle),
        variants: variants::sliding_puzzle_iii::VARIANTS,
        default_variant: "inversion_parity",
        examples: include_bytes!("../problems/sliding_puzzle_iii/examples.txt"),
    },
];
