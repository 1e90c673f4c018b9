//! DivNim: counting the numbers that win.

use super::pointer::{Out, array, object};
use super::sieve::{divnim_sieve, with_sieve};
use super::status::{divnim_status, status};
use crate::games::divnim::{self, Counts};
use crate::omega::Window;

/// How many numbers win in each mode of play.
#[repr(C)]
pub struct divnim_counts {
    /// When a player who cannot move loses.
    pub normal: u64,
    /// When a player who cannot move wins.
    pub misere: u64,
}

pub(super) fn counts_to_c(Counts { normal, misere }: Counts) -> divnim_counts {
    divnim_counts { normal, misere }
}

/// DivNim: a move replaces one number on the board by a proper divisor. Counts the N from `lo` to
/// `hi` that, added to `board`, win against an opponent who moves first.
///
/// The board may be of any length, and its entries may lie anywhere. The cost is that of sieving
/// the window and factoring the entries outside it.
///
/// Errors: `LO_IS_ZERO`, `LO_ABOVE_HI`, `ZERO_ON_BOARD`, `CANCELLED`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn divnim_solve(
    sieve: *mut divnim_sieve,
    lo: u64,
    hi: u64,
    board: *const u64,
    board_len: usize,
    out: *mut divnim_counts,
) -> divnim_status {
    status(|| {
        // SAFETY: the pointers keep the C contract.
        let (board, out) = unsafe { (array(board, board_len)?, Out::new(out)?) };
        // SAFETY: so does the handle.
        let counts = unsafe {
            with_sieve(sieve, |sieve| {
                divnim::solve(sieve, Window::new(lo, hi)?, board)
            })
        };
        out.write(counts_to_c(counts?))
    })
}

/// As `divnim_solve`, among the numbers that a histogram of 64 entries describes. It factors each
/// entry of the board once; needs no buffer.
///
/// Errors: `ZERO_ON_BOARD`.
///
/// cbindgen:ptrs-as-arrays=[[histogram; 64]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn divnim_solve_histogram(
    histogram: *const u64,
    board: *const u64,
    board_len: usize,
    out: *mut divnim_counts,
) -> divnim_status {
    status(|| {
        // SAFETY: the pointers keep the C contract.
        let (histogram, board, out) = unsafe {
            (
                object(histogram.cast())?,
                array(board, board_len)?,
                Out::new(out)?,
            )
        };
        out.write(counts_to_c(divnim::solve_histogram(histogram, board)?))
    })
}
