//! The sites' functions, with their input checked.

use crate::puzzle::{Board, Size};
use crate::variants;

/// Each problem's function. It checks its input, then calls the problem's default variant.
pub struct Solution;

macro_rules! checked_functions {
    ($($folder:ident {
        $(#[$doc:meta])*
        fn $function:ident($($argument:ident),+) -> $answer:ty;
        variants: $variants:tt,
        default: $default:ident,
        size: $rows:literal x $columns:literal,
        $($rest:tt)*
    })+) => {
        impl Solution {$(
            $(#[$doc])*
            ///
            /// # Panics
            ///
            /// If a board has another size, or does not hold each tile and the blank (0) once.
            /// The message names the cause. [`Board`] returns an error instead.
            #[inline]
            #[track_caller]
            pub fn $function($($argument: Vec<Vec<i32>>),+) -> $answer {
                const SIZE: Size = Size::new($rows, $columns);
                $(if !is_legal(&$argument, SIZE) {
                    reject(stringify!($argument), &$argument, SIZE);
                })+
                variants::$folder::$default::Solution::$function($($argument),+)
            }
        )+}
    };
}

catalogue!(checked_functions);

/// Agrees with `Board::try_from`, which would cost more than the look-up that follows.
#[inline(always)]
fn is_legal(rows: &[Vec<i32>], size: Size) -> bool {
    if rows.len() != size.rows() {
        return false;
    }
    let (mut present, mut bits_used) = (0u32, 0);
    for row in rows {
        if row.len() != size.columns() {
            return false;
        }
        for &value in row {
            present |= 1u32.wrapping_shl(value as u32);
            bits_used |= value as u32;
        }
    }
    // The shift wraps, so 33 would pass for 1 without the first test.
    bits_used < u32::BITS && present == (1 << size.cells()) - 1
}

#[cold]
#[track_caller]
fn reject(argument: &str, rows: &[Vec<i32>], size: Size) -> ! {
    match Board::try_from(rows.to_vec()) {
        Ok(board) => panic!("illegal `{argument}`: it is {}, not {size}", board.size()),
        Err(cause) => panic!("illegal `{argument}`: {cause}"),
    }
}
