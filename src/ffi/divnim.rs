//! DivNim.

use super::outcome::{divnim_move, divnim_play, divnim_player};
use super::outcome::{index_from_c, move_to_c, play_from_c, player_to_c};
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

fn counts_to_c(Counts { normal, misere }: Counts) -> divnim_counts {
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

/// The Omega that a number must have so that, added to `board`, it wins against an opponent who
/// moves first. It is below 64. This factors each entry once; needs no buffer.
///
/// Errors: `ZERO_ON_BOARD`, `UNKNOWN_PLAY`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn divnim_winning_omega(
    board: *const u64,
    board_len: usize,
    play: divnim_play,
    out: *mut u8,
) -> divnim_status {
    status(|| {
        // SAFETY: the pointers keep the C contract.
        let (board, out) = unsafe { (array(board, board_len)?, Out::new(out)?) };
        out.write(divnim::winning_omega(board, play_from_c(play)?)?)
    })
}

/// Who wins DivNim on `board` with perfect play. It factors each entry once; needs no buffer.
///
/// Errors: `ZERO_ON_BOARD`, `UNKNOWN_PLAY`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn divnim_winner(
    board: *const u64,
    board_len: usize,
    play: divnim_play,
    out: *mut divnim_player,
) -> divnim_status {
    status(|| {
        // SAFETY: the pointers keep the C contract.
        let (board, out) = unsafe { (array(board, board_len)?, Out::new(out)?) };
        out.write(player_to_c(divnim::winner(board, play_from_c(play)?)?))
    })
}

/// The move to play in DivNim. A winning move has the lowest index, and then the smallest result.
/// A losing move takes the largest prime out of the first entry with the most prime factors.
/// This factors each entry twice at most, and the one that moves again; needs no buffer.
///
/// Errors: `ZERO_ON_BOARD`, `UNKNOWN_PLAY`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn divnim_best_move(
    board: *const u64,
    board_len: usize,
    play: divnim_play,
    out: *mut divnim_move,
) -> divnim_status {
    status(|| {
        // SAFETY: the pointers keep the C contract.
        let (board, out) = unsafe { (array(board, board_len)?, Out::new(out)?) };
        let play = play_from_c(play)?;
        out.write(move_to_c(divnim::best_move(board, play)?, play))
    })
}

/// Checks that entry `index` of a DivNim board may be replaced by `to`. Linear in the board.
///
/// Errors: `ZERO_ON_BOARD`, or why the move is illegal: `NO_SUCH_INDEX`, `NOT_A_DIVISOR`, or
/// `NOT_SMALLER` when `to` is the entry itself.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn divnim_check_move(
    board: *const u64,
    board_len: usize,
    index: u64,
    to: u64,
) -> divnim_status {
    status(|| {
        // SAFETY: the pointer keeps the C contract.
        let board = unsafe { array(board, board_len) }?;
        divnim::check_move(board, index_from_c(index)?, to)
    })
}
