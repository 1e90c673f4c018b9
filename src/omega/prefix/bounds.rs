//! Where the work is divided.
//!
//! A higher cut K means more leaves, and a lower one means longer tables, as they reach L = x/K.
//! The time is least at K = α·∛x, where α grows slowly (about 6 at 10¹² and 15 at 10¹⁵), and it
//! changes little around there. The memory, 64 bytes a stem and 0.21 for each number up to L, is
//! least near K = √x/16. From 10¹⁰ to the largest x that is close to the fastest cut too,
//! so it is used throughout.

use crate::invariant::Assured;
use crate::omega::arithmetic::{quotient, square_root};
use crate::omega::kernel::Kernel;

/// The primes that can be tiny, and one more.
pub(super) const TINY_CANDIDATES: [u8; 11] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31];

/// The primes to 11 are always tiny.
pub(super) const FEWEST_TINY: usize = 5;

/// Enough primes are tiny that no rough number up to L has a larger Ω than this.
pub(super) const DEEPEST: u32 = 5;

/// √x over K.
const ROOT_PER_CUT: u32 = 16;

pub(super) struct Bounds {
    pub x: u64,
    /// ⌊√x⌋.
    pub root: u32,
    /// K. It is at least 2, and K² ≤ x.
    pub cut: usize,
    /// L. It is at least √x, and below 31⁶.
    pub limit: u32,
    /// How many primes are tiny.
    pub tiny: usize,
    pub kernel: Kernel,
}

impl Bounds {
    /// The bounds for an `x` above [`small::MAX`](super::small::MAX).
    pub fn new(x: u64) -> Self {
        let roomy = Self::roomy(x);
        let limit = quotient(x, roomy.cut as u64) as u32;
        debug_assert!(roomy.root <= limit && limit <= roomy.limit);
        Self { limit, ..roomy }
    }

    /// The same with L rounded up, so that none of them falls as `x` grows.
    /// As x < 16²·(K + 1)², L is below 16²·(K + 3).
    pub fn roomy(x: u64) -> Self {
        let root = square_root(x);
        let cut = root / ROOT_PER_CUT;
        let limit = ROOT_PER_CUT.pow(2) * (cut + 3);
        let is_deep = |&p: &u8| u64::from(p).pow(DEEPEST + 1) > limit.into();
        let tiny = TINY_CANDIDATES.iter().position(is_deep).assured();
        debug_assert!(cut >= 2);
        Self {
            x,
            root,
            cut: cut as usize,
            limit,
            tiny: tiny.max(FEWEST_TINY),
            kernel: Kernel::best(),
        }
    }
}
