//! The catalogue: every problem and variant, named once.
//!
//! The library, the binary, the tests and the benchmark each hand `catalogue!` a macro that
//! turns the entries into what they need. An entry starts with its folder under `problems/`.
//! Every argument is a board of the given size; a second one is the goal.

macro_rules! catalogue {
    ($expand:ident) => {
        $expand! {
            sliding_puzzle {
                /// The fewest moves that turn a 2x3 board into `[[1,2,3],[4,5,0]]`, or -1 if no
                /// moves do (LeetCode 773, LintCode 941).
                ///
                /// ```
                /// use sliding_puzzle::Solution;
                ///
                /// assert_eq!(Solution::sliding_puzzle(vec![vec![4, 1, 2], vec![5, 0, 3]]), 5);
                /// assert_eq!(Solution::sliding_puzzle(vec![vec![1, 2, 3], vec![5, 4, 0]]), -1);
                /// ```
                fn sliding_puzzle(board) -> i32;
                variants: [
                    hard_coded_index, generic_dirs, bidirectional_bfs, a_star, ida_star,
                    packed_bfs, const_table
                ],
                default: const_table,
                size: 2 x 3,
                title: "Sliding Puzzle",
                listings: [LeetCode 773, LintCode 941],
                question: FewestMoves,
                time_limit_seconds: 3,
            }
            sliding_puzzle_ii {
                /// The fewest moves that turn one 3x3 board into another, or -1 if no moves do
                /// (LintCode 794).
                ///
                /// ```
                /// use sliding_puzzle::Solution;
                ///
                /// let start = vec![vec![2, 8, 3], vec![1, 0, 4], vec![7, 6, 5]];
                /// let goal = vec![vec![1, 2, 3], vec![8, 0, 4], vec![7, 6, 5]];
                /// assert_eq!(Solution::min_move_step(start, goal), 4);
                /// ```
                fn min_move_step(init_state, final_state) -> i32;
                variants: [bfs, bidirectional_bfs, ida_star, cached_table],
                default: ida_star,
                size: 3 x 3,
                title: "Sliding Puzzle II",
                listings: [LintCode 794],
                question: FewestMoves,
                time_limit_seconds: 45,
            }
            sliding_puzzle_iii {
                /// `"YES"` if moves can turn a 3x3 board into `[[1,2,3],[4,5,6],[7,8,0]]`, and
                /// `"NO"` if not (LintCode 950).
                ///
                /// ```
                /// use sliding_puzzle::Solution;
                ///
                /// let board = vec![vec![1, 2, 3], vec![4, 0, 6], vec![7, 5, 8]];
                /// assert_eq!(Solution::jigsaw_puzzle(board), "YES");
                /// ```
                fn jigsaw_puzzle(matrix) -> String;
                variants: [inversion_parity],
                default: inversion_parity,
                size: 3 x 3,
                title: "Sliding Puzzle III",
                listings: [LintCode 950],
                question: IsSolvable,
                time_limit_seconds: 45,
            }
        }
    };
}

macro_rules! variant_path {
    ($folder:ident, $variant:ident) => {
        concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/problems/",
            stringify!($folder),
            "/accepted/",
            stringify!($variant),
            ".rs"
        )
    };
}
