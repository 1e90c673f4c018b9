//! Ranges of integers, checked once.

use crate::{Error, Result};

/// Entry k counts the numbers with Ω = k. No `u64` has more than 63 prime factors.
pub type Histogram = [u64; 64];

/// The integers from `lo` to `hi` inclusive, where 1 ≤ `lo` ≤ `hi`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Window {
    lo: u64,
    hi: u64,
}

impl Window {
    /// Checks the range.
    ///
    /// # Errors
    /// [`Error::LoIsZero`] or [`Error::LoAboveHi`].
    pub const fn new(lo: u64, hi: u64) -> Result<Self> {
        if lo == 0 {
            Err(Error::LoIsZero)
        } else if lo > hi {
            Err(Error::LoAboveHi)
        } else {
            Ok(Self { lo, hi })
        }
    }

    /// The first number.
    pub const fn lo(self) -> u64 {
        self.lo
    }

    /// The last number.
    pub const fn hi(self) -> u64 {
        self.hi
    }

    /// How many numbers there are; at least 1.
    pub const fn width(self) -> u64 {
        self.hi - self.lo + 1
    }

    /// Whether `n` is one of them.
    pub const fn contains(self, n: u64) -> bool {
        self.lo <= n && n <= self.hi
    }

    /// The first `width` numbers: at least one, and at most all.
    #[cfg_attr(target_os = "none", inline(never))]
    pub(super) fn head(self, width: u64) -> Self {
        let hi = self.lo + width.saturating_sub(1).min(self.hi - self.lo);
        Self { hi, ..self }
    }

    /// The numbers after the first `count`, which must leave at least one.
    pub(super) fn skip(self, count: u64) -> Self {
        debug_assert!(count < self.width());
        let lo = self.lo + count;
        Self { lo, ..self }
    }
}
