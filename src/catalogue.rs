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
        statement: &[
            "A 2x3 board holds the tiles 1 to 5 and a blank, 0. A move slides a tile into the blank.",
            "Return the fewest moves that give [[1,2,3],[4,5,0]], or -1 if no moves do.",
        ],
        listings: &[
            Listing {
                site: Site::LeetCode,
                number: 773,
                link: "https://leetcode.com/problems/sliding-puzzle/",
            },
            Listing {
                site: Site::LintCode,
                number: 941,
                link: "https://www.lintcode.com/problem/941/",
            },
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
        statement: &[
            "A 3x3 board holds the tiles 1 to 8 and a blank, 0. A move slides a tile into the blank.",
            "Return the fewest moves that turn the first board into the second, or -1 if no moves do.",
        ],
        listings: &[Listing {
            site: Site::LintCode,
            number: 794,
            link: "https://www.lintcode.com/problem/794/",
        }],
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
        statement: &[
            "A 3x3 board holds the tiles 1 to 8 and a blank, 0. A move slides a tile into the blank.",
            "Return \"YES\" if moves can give [[1,2,3],[4,5,6],[7,8,0]], and \"NO\" if they cannot.",
        ],
        listings: &[Listing {
            site: Site::LintCode,
            number: 950,
            link: "https://www.lintcode.com/problem/950/",
        }],
        size: Size::new(3, 3),
        function: "jigsaw_puzzle",
        parameters: &["matrix"],
        checked: Function::IsSolvable(Solution::jigsaw_puzzle),
        variants: variants::sliding_puzzle_iii::VARIANTS,
        default_variant: "inversion_parity",
        examples: include_bytes!("../problems/sliding_puzzle_iii/examples.txt"),
    },
];
