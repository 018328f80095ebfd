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

macro_rules! variant_modules {
    ($($folder:ident {
        $(#[$doc:meta])*
        fn $function:ident $arguments:tt -> $answer:ty;
        variants: [$($variant:ident),+],
        $($rest:tt)*
    })+) => {$(
        #[doc = concat!("The variants of [`crate::Solution::", stringify!($function), "`].")]
        // Clippy must not suggest what the oldest site compiler lacks.
        #[clippy::msrv = "1.58"]
        pub mod $folder {$(
            #[doc = concat!("The `", stringify!($variant), "` variant.")]
            ///
            /// Its source opens with its idea and its cost.
            pub mod $variant {
                /// Stands in for the struct that the site declares.
                pub struct Solution;

                include!(variant_path!($folder, $variant));
            }
        )+}
    )+};
}

catalogue!(variant_modules);
