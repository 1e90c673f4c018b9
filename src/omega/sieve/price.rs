//! What the steps of the methods cost.
//!
//! On a 64-bit processor the unit is 1/16 ns of a desktop core, and `cargo bench --bench methods`
//! compares the sums with measurements. On a smaller one it is an instruction of Cortex-M4.

use crate::omega::arithmetic::{log2, quotient};

/// Units to a nanosecond.
pub(super) const NANOSECOND: u64 = 16;

const fn by_width(desktop: u32, microcontroller: u32) -> u64 {
    (if usize::BITS == 64 {
        desktop
    } else {
        microcontroller
    }) as u64
}

/// Setting up a segment of the blocked sieve.
pub(super) const BLOCKED_SEGMENT: u64 = 30_000;
/// Finding where a prime first hits, in a vector.
pub(super) const VECTOR_PRIME: u64 = 10;
/// The same, by a division.
pub(super) const PRIME: u64 = by_width(70, 45);
/// A number in the plain logarithmic sieve.
pub(super) const CELL: u64 = by_width(56, 45);
/// Looking for a board's entry in a segment.
pub(super) const LOOK: u64 = 16;

/// A number near `n` in the blocked sieve. Past 10¹², its segments outgrow the caches.
pub(super) fn blocked_cell(n: u64) -> u64 {
    (12 + log2(n) / 4 + 4 * log2(n).saturating_sub(41)).into()
}

/// A number near `n` in the cofactor sieve, where the primality test takes a step for each bit.
pub(super) fn cofactor(n: u64) -> u64 {
    by_width(48, 110) * u64::from(log2(n) + 1)
}

/// Factoring a number near `n`, on average: trial division and a primality test, and then rho.
pub(super) fn factor(n: u64) -> u64 {
    by_width(10_000, 15_000) + (by_width(80, 120) << (log2(n) / 5))
}

/// Sieving `bytes` of the wheel, `chunk` at a time, by the numbers up to `root`.
pub(super) fn wheel(bytes: usize, chunk: usize, root: u32) -> u64 {
    let restarts = quotient(bytes as u64, chunk as u64) * u64::from(root / 4);
    bytes as u64 * by_width(50, 65) + restarts * by_width(400, 200)
}
