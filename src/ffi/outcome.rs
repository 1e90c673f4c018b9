//! The types that the games share: modes of play, players and moves.

use core::ffi::c_void;

use crate::games::{Choice, Move, Play, Player};
use crate::{Error, Result};

/// How a game ends: `DIVNIM_NORMAL` or `DIVNIM_MISERE`.
pub type divnim_play = i32;
/// A player who cannot move loses.
pub const DIVNIM_NORMAL: divnim_play = 0;
/// A player who cannot move wins.
pub const DIVNIM_MISERE: divnim_play = 1;

/// One of the two players, as seen from a position: `DIVNIM_FIRST` or `DIVNIM_SECOND`.
pub type divnim_player = i32;
/// The player to move.
pub const DIVNIM_FIRST: divnim_player = 0;
/// The other one.
pub const DIVNIM_SECOND: divnim_player = 1;

/// What a move is worth: `DIVNIM_MOVE_NONE_LEFT`, `DIVNIM_MOVE_WINNING` or `DIVNIM_MOVE_LOSING`.
pub type divnim_move_kind = i32;
/// The game is over.
pub const DIVNIM_MOVE_NONE_LEFT: divnim_move_kind = 0;
/// The move wins against any defence.
pub const DIVNIM_MOVE_WINNING: divnim_move_kind = 1;
/// Every move loses against perfect play. This one gives up little, so the game goes on.
pub const DIVNIM_MOVE_LOSING: divnim_move_kind = 2;

/// The move to play in DivNim or Nim. When none is left, `index`, `from` and `to` are 0.
#[repr(C)]
pub struct divnim_move {
    /// What the move is worth.
    pub kind: divnim_move_kind,
    /// Who wins the position, before the move, with perfect play.
    pub winner: divnim_player,
    /// Which entry changes, counting from 0.
    pub index: u64,
    /// The entry before the move.
    pub from: u64,
    /// The entry after it.
    pub to: u64,
}

/// Receives one winning move, which lasts until the callback returns. Return 0 for the next move,
/// or anything else to stop. Stopping is no error: the call returns `DIVNIM_OK`.
pub type divnim_move_visitor =
    Option<unsafe extern "C" fn(context: *mut c_void, winning: *const divnim_move) -> i32>;

pub(super) fn play_from_c(play: divnim_play) -> Result<Play> {
    match play {
        DIVNIM_NORMAL => Ok(Play::Normal),
        DIVNIM_MISERE => Ok(Play::Misere),
        _ => Err(Error::UnknownPlay),
    }
}

pub(super) fn index_from_c(index: u64) -> Result<usize> {
    usize::try_from(index).map_err(|_| Error::NoSuchIndex)
}

pub(super) fn player_to_c(player: Player) -> divnim_player {
    match player {
        Player::First => DIVNIM_FIRST,
        Player::Second => DIVNIM_SECOND,
    }
}

pub(super) fn kind_to_c<M>(choice: &Choice<M>) -> divnim_move_kind {
    match choice {
        Choice::Winning(_) => DIVNIM_MOVE_WINNING,
        Choice::Losing(_) => DIVNIM_MOVE_LOSING,
        Choice::NoneLeft => DIVNIM_MOVE_NONE_LEFT,
    }
}

pub(super) fn move_to_c(choice: Choice, play: Play) -> divnim_move {
    let parts = |Move { index, from, to }| (index as u64, from, to);
    let (index, from, to) = choice.into_move().map(parts).unwrap_or_default();
    divnim_move {
        kind: kind_to_c(&choice),
        winner: player_to_c(choice.winner(play)),
        index,
        from,
        to,
    }
}
