//! Status numbers and their messages.

use core::ffi::c_char;

use crate::{Error, Result};

/// What a call returns: `DIVNIM_OK`, or the reason for a refusal. The numbers never change.
pub type divnim_status = i32;

/// The call succeeded.
pub const DIVNIM_OK: divnim_status = 0;
/// A required pointer is NULL.
pub const DIVNIM_ERROR_NULL_POINTER: divnim_status = 1;
/// `lo` is 0, but a window starts at 1 or above.
pub const DIVNIM_ERROR_LO_IS_ZERO: divnim_status = 2;
/// `lo` is greater than `hi`.
pub const DIVNIM_ERROR_LO_ABOVE_HI: divnim_status = 3;
/// The board holds a 0, but DivNim is played on positive integers.
pub const DIVNIM_ERROR_ZERO_ON_BOARD: divnim_status = 4;
/// The buffer is too small.
pub const DIVNIM_ERROR_BUFFER_TOO_SMALL: divnim_status = 5;
/// The output array is too short.
pub const DIVNIM_ERROR_OUTPUT_TOO_SMALL: divnim_status = 6;
/// A callback cancelled the call.
pub const DIVNIM_ERROR_CANCELLED: divnim_status = 7;
/// The object is already serving a call.
pub const DIVNIM_ERROR_BUSY: divnim_status = 8;
/// The number is 0, but must be positive.
pub const DIVNIM_ERROR_NUMBER_IS_ZERO: divnim_status = 9;
/// An argument is beyond the documented limit of this function.
pub const DIVNIM_ERROR_BEYOND_LIMIT: divnim_status = 10;
/// The mode of play is neither normal nor misere.
pub const DIVNIM_ERROR_UNKNOWN_PLAY: divnim_status = 11;
/// The move's index is past the last entry.
pub const DIVNIM_ERROR_NO_SUCH_INDEX: divnim_status = 12;
/// A move must make its entry smaller.
pub const DIVNIM_ERROR_NOT_SMALLER: divnim_status = 13;
/// The new number does not divide the old one.
pub const DIVNIM_ERROR_NOT_A_DIVISOR: divnim_status = 14;
/// The rule does not allow that move.
pub const DIVNIM_ERROR_ILLEGAL_MOVE: divnim_status = 15;
/// The rule is not valid.
pub const DIVNIM_ERROR_BAD_RULE: divnim_status = 16;
/// A Sprague-Grundy value has outgrown its cell.
pub const DIVNIM_ERROR_VALUE_TOO_LARGE: divnim_status = 17;
/// A heap is past the end of the table, and no period is proved.
pub const DIVNIM_ERROR_HEAP_BEYOND_TABLE: divnim_status = 18;
/// The position is too large for an exact search.
pub const DIVNIM_ERROR_SEARCH_TOO_LARGE: divnim_status = 19;
/// A player has no pairs to choose from.
pub const DIVNIM_ERROR_NO_PAIRS: divnim_status = 20;
/// The tree's buffer is full.
pub const DIVNIM_ERROR_TREE_FULL: divnim_status = 21;
/// The nodes do not form one complete game tree.
pub const DIVNIM_ERROR_MALFORMED_TREE: divnim_status = 22;
/// The tree has no such node.
pub const DIVNIM_ERROR_NO_SUCH_NODE: divnim_status = 23;
/// The tree has no such player.
pub const DIVNIM_ERROR_NO_SUCH_PLAYER: divnim_status = 24;
/// The tree has not been solved.
pub const DIVNIM_ERROR_TREE_NOT_SOLVED: divnim_status = 25;
/// Repeated positions are to be neither expanded nor merged.
pub const DIVNIM_ERROR_UNKNOWN_REPEATS: divnim_status = 26;
/// No error: a step has done a part of its job, and more remains. Only `_step` calls return it.
pub const DIVNIM_PENDING: divnim_status = 27;
/// A step was asked of a sieve that has no such job.
pub const DIVNIM_ERROR_NO_JOB: divnim_status = 28;

// cbindgen copies only literals into the header, so the compiler holds them to the enum.
const _: () = {
    assert!(DIVNIM_ERROR_NULL_POINTER == Error::NullPointer as i32);
    assert!(DIVNIM_ERROR_LO_IS_ZERO == Error::LoIsZero as i32);
    assert!(DIVNIM_ERROR_LO_ABOVE_HI == Error::LoAboveHi as i32);
    assert!(DIVNIM_ERROR_ZERO_ON_BOARD == Error::ZeroOnBoard as i32);
    assert!(DIVNIM_ERROR_BUFFER_TOO_SMALL == Error::BufferTooSmall as i32);
    assert!(DIVNIM_ERROR_OUTPUT_TOO_SMALL == Error::OutputTooSmall as i32);
    assert!(DIVNIM_ERROR_CANCELLED == Error::Cancelled as i32);
    assert!(DIVNIM_ERROR_BUSY == Error::Busy as i32);
    assert!(DIVNIM_ERROR_NUMBER_IS_ZERO == Error::NumberIsZero as i32);
    assert!(DIVNIM_ERROR_BEYOND_LIMIT == Error::BeyondLimit as i32);
    assert!(DIVNIM_ERROR_UNKNOWN_PLAY == Error::UnknownPlay as i32);
    assert!(DIVNIM_ERROR_NO_SUCH_INDEX == Error::NoSuchIndex as i32);
    assert!(DIVNIM_ERROR_NOT_SMALLER == Error::NotSmaller as i32);
    assert!(DIVNIM_ERROR_NOT_A_DIVISOR == Error::NotADivisor as i32);
    assert!(DIVNIM_ERROR_ILLEGAL_MOVE == Error::IllegalMove as i32);
    assert!(DIVNIM_ERROR_BAD_RULE == Error::BadRule as i32);
    assert!(DIVNIM_ERROR_VALUE_TOO_LARGE == Error::ValueTooLarge as i32);
    assert!(DIVNIM_ERROR_HEAP_BEYOND_TABLE == Error::HeapBeyondTable as i32);
    assert!(DIVNIM_ERROR_SEARCH_TOO_LARGE == Error::SearchTooLarge as i32);
    assert!(DIVNIM_ERROR_NO_PAIRS == Error::NoPairs as i32);
    assert!(DIVNIM_ERROR_TREE_FULL == Error::TreeFull as i32);
    assert!(DIVNIM_ERROR_MALFORMED_TREE == Error::MalformedTree as i32);
    assert!(DIVNIM_ERROR_NO_SUCH_NODE == Error::NoSuchNode as i32);
    assert!(DIVNIM_ERROR_NO_SUCH_PLAYER == Error::NoSuchPlayer as i32);
    assert!(DIVNIM_ERROR_TREE_NOT_SOLVED == Error::TreeNotSolved as i32);
    assert!(DIVNIM_ERROR_UNKNOWN_REPEATS == Error::UnknownRepeats as i32);
    assert!(DIVNIM_ERROR_NO_JOB == Error::NoJob as i32);
};

/// A static English message for `status`. Never NULL, even for a number that is not a status.
#[unsafe(no_mangle)]
pub extern "C" fn divnim_strerror(status: divnim_status) -> *const c_char {
    let message = match Error::from_status(status) {
        Some(error) => error.message(),
        None if status == DIVNIM_OK => c"success",
        None if status == DIVNIM_PENDING => c"the job is not finished: call step again",
        None => c"unknown status",
    };
    message.as_ptr()
}

/// Runs the body of an exported function, in which `?` may be used.
pub(super) fn status(body: impl FnOnce() -> Result<()>) -> divnim_status {
    body().map_or_else(|error| error as divnim_status, |()| DIVNIM_OK)
}
