//! The one error type.

use core::ffi::CStr;
use core::fmt;

/// The result of a call that can be refused.
pub type Result<T> = core::result::Result<T, Error>;

/// Declares [`Error`] from one table, so that a variant, its number and its message stay together.
macro_rules! errors {
    ($($(#[$doc:meta])* $name:ident = $status:literal => $message:literal,)*) => {
        /// Why a call was refused. Each variant's number is its status in C, and never changes.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Error {
            $($(#[$doc])* $name = $status,)*
        }

        impl Error {
            #[cfg(feature = "capi")]
            pub(crate) const fn from_status(status: i32) -> Option<Self> {
                match status {
                    $($status => Some(Self::$name),)*
                    _ => None,
                }
            }

            pub(crate) const fn message(self) -> &'static CStr {
                match self {
                    $(Self::$name => $message,)*
                }
            }
        }
    };
}

errors! {
    /// A required pointer is NULL.
    NullPointer = 1 => c"a required pointer is NULL",
    /// `lo` is 0, but a window starts at 1 or above.
    LoIsZero = 2 => c"lo is 0, but a window starts at 1 or above",
    /// `lo` is greater than `hi`.
    LoAboveHi = 3 => c"lo is greater than hi",
    /// The board holds a 0, but DivNim is played on positive integers.
    ZeroOnBoard = 4 => c"the board holds a 0, but DivNim is played on positive integers",
    /// The buffer is too small.
    BufferTooSmall = 5 => c"the buffer is too small",
    /// The output array is too short.
    OutputTooSmall = 6 => c"the output array is too short",
    /// A callback cancelled the call.
    Cancelled = 7 => c"a callback cancelled the call",
    /// The object is already serving a call.
    Busy = 8 => c"the object is already serving a call",
    /// The number is 0, but must be positive.
    NumberIsZero = 9 => c"the number is 0, but must be positive",
    /// An argument is beyond the documented limit of this function.
    BeyondLimit = 10 => c"an argument is beyond the documented limit of this function",
    /// The mode of play is neither normal nor misere.
    UnknownPlay = 11 => c"the mode of play is neither normal nor misere",
    /// The move's index is past the last entry.
    NoSuchIndex = 12 => c"the move's index is past the last entry",
    /// A move must make its entry smaller.
    NotSmaller = 13 => c"a move must make its entry smaller",
    /// The new number does not divide the old one.
    NotADivisor = 14 => c"the new number does not divide the old one",
    /// The rule does not allow that move.
    IllegalMove = 15 => c"the rule does not allow that move",
    /// The rule is not valid.
    BadRule = 16 => c"the rule is not valid",
    /// A Sprague-Grundy value has outgrown its cell.
    ValueTooLarge = 17 => c"a Sprague-Grundy value has outgrown its cell",
    /// A heap is past the end of the table, and no period is proved.
    HeapBeyondTable = 18 => c"a heap is past the end of the table, and no period is proved",
    /// The position is too large for an exact search.
    SearchTooLarge = 19 => c"the position is too large for an exact search",
    /// A player has no pairs to choose from.
    NoPairs = 20 => c"a player has no pairs to choose from",
    /// The tree's buffer is full.
    TreeFull = 21 => c"the tree's buffer is full: it needs more nodes, or more words for their positions",
    /// The nodes do not form one complete game tree.
    MalformedTree = 22 => c"the nodes do not form one complete game tree",
    /// The tree has no such node.
    NoSuchNode = 23 => c"the tree has no such node",
    /// The tree has no such player.
    NoSuchPlayer = 24 => c"the tree has no such player",
    /// The tree has not been solved.
    TreeNotSolved = 25 => c"the tree has not been solved",
    /// Repeated positions are to be neither expanded nor merged.
    UnknownRepeats = 26 => c"repeated positions are to be neither expanded nor merged",
    /// A step was asked of a sieve that has no such job.
    NoJob = 28 => c"the sieve has no such job to step: none was begun, or it has ended or been abandoned",
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.message().to_str().map_err(|_| fmt::Error)?)
    }
}

impl core::error::Error for Error {}
