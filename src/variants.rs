//! Every variant, by problem: the same text that is pasted into a site.
//!
//! A variant assumes its problem's constraints. On an illegal board it may panic, never return,
//! or give any answer; [`Solution`](crate::Solution) checks first.
//!
//! ```
//! use sliding_puzzle::variants::sliding_puzzle::generic_dirs;
//!
//! let three_by_two = vec![vec![1, 2], vec![3, 4], vec![0, 5]];
//! assert_eq!(generic_dirs::Solution::sliding_puzzle(three_by_two), 1);
//! ```

#[cfg(test)]
mod checks;

use crate::problem::{Variant, signature::Function};

/// Gives each file in a problem's `accepted/` a module, an entry in `VARIANTS` and its tests.
macro_rules! variants {
    ($($folder:ident, $signature:ident($function:ident): [$($variant:ident),+];)+) => {
        $(
            #[doc = concat!("The variants of [`crate::Solution::", stringify!($function), "`].")]
            // Clippy must not suggest what the oldest site compiler lacks.
            #[clippy::msrv = "1.58"]
            pub mod $folder {
                $(
                    #[doc = concat!("The `", stringify!($variant), "` variant.")]
                    ///
                    /// Its source opens with its idea and its cost.
                    pub mod $variant {
                        /// Stands in for the struct that the site declares.
                        pub struct Solution;

                        include!(variants!(path of $folder, $variant));

                        #[test]
                        fn examples() {
                            super::super::checks::examples(stringify!($folder), stringify!($variant));
                        }

                        #[test]
                        fn agrees_with_the_reference() {
                            super::super::checks::sample(stringify!($folder), stringify!($variant));
                        }
                    }
                )+

                pub(crate) static VARIANTS: &[super::Variant] = &[$(super::Variant {
                    name: stringify!($variant),
                    source: include_str!(variants!(path of $folder, $variant)),
                    function: super::Function::$signature($variant::Solution::$function),
                }),+];
            }
        )+

        // rust-analyzer completes nothing in an included file, so it gets each as a module too.
        #[cfg(rust_analyzer)]
        #[path = "../problems"]
        mod for_the_editor {
            $(mod $folder { mod accepted { $(mod $variant;)+ } })+
        }
    };
    (path of $folder:ident, $variant:ident) => {
        concat!("../problems/", stringify!($folder), "/accepted/", stringify!($variant), ".rs")
    };
}

variants! {
    sliding_puzzle, MovesToUsualGoal(sliding_puzzle): [
        hard_coded_index, generic_dirs, bidirectional_bfs, a_star, ida_star, packed_bfs, const_table
    ];
    sliding_puzzle_ii, MovesBetween(min_move_step): [
        bfs, bidirectional_bfs, a_star, ida_star, cached_table
    ];
    sliding_puzzle_iii, IsSolvable(jigsaw_puzzle): [inversion_parity];
}
