//! DivNim: playing on one board.

use super::outcome::{divnim_move, divnim_play, divnim_player};
use super::outcome::{index_from_c, move_to_c, play_from_c, player_to_c};
use super::pointer::{Out, array};
use super::status::{divnim_status, status};
use crate::games::divnim;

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
