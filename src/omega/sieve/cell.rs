//! The cells of the logarithmic sieve, and why one comparison finishes them exactly.
//!
//! A cell's low byte counts prime factors, and its high byte sums their weights. With
//! ℓ(x) = 2·log₂ x, the weight of a prime p is any integer from ⅘·ℓ(p) to ℓ(p), so a sum is
//! below 128. One add for each prime power updates both bytes.
//!
//! A segment that ends at E is sieved by every prime to √E, and by the higher powers of those to
//! ∛E. Sieving by more does no harm. What is then left of a number n is 1, or one prime above ∛E:
//! either a prime above √E, or the second half of a square p². (Two such parts would multiply to
//! more than E.) So Ω(n) is the count, plus one if anything is left.
//!
//! Let the segment start at or above 2ᵇ and end below 2^(6b/5).
//!
//! - If nothing is left, the sum is at least ⅘·ℓ(n) ≥ 8b/5.
//! - If a prime is left, it is at most ℓ(n) − ℓ(∛E) ≤ ⅔·ℓ(E) < 8b/5.
//!
//! The threshold ⌈8b/5⌉ therefore tells the cases apart. For b < 5 a segment may run to 2ᵇ⁺¹;
//! that concerns the numbers below 32, and the tests try each in every segment that can hold it.

use core::ops::AddAssign;

use crate::omega::arithmetic::log2;

/// Logarithms are sieved only below this, which bounds the cells and keeps primes within an `i32`.
/// Above it the cofactor sieve is faster anyway.
pub(super) const LIMIT: u64 = 1 << 60;

pub(super) type Cell = u16;

/// A cell for primes above 2¹² alone. A number below 2⁶⁰ has at most four, so 3 bits count them,
/// and the other 5 hold a quarter of their weights.
pub(super) type ByteCell = u8;

/// What one factor `prime` adds to a cell. Its weight is ⌊ℓ(p)⌋: at worst 0.86·ℓ(p), for p = 5.
pub(super) const fn hit(prime: u32) -> Cell {
    (log2(prime as u64 * prime as u64) as Cell) << 8 | 1
}

/// What one factor `prime` adds to a byte cell. Its weight is ℓ(p) rounded down to a multiple of
/// 4, which is also a fair weight for any prime up to p + 2¹⁴.
pub(super) const fn byte_hit(prime: u32) -> ByteCell {
    (log2(prime as u64) as ByteCell / 2) << 3 | 1
}

/// The width of the longest segment from `start` that one threshold serves, below [`LIMIT`].
pub(super) fn longest_segment(start: u64) -> u64 {
    let b = log2(start);
    let end = 1 << (b + (b / 5).max(1)).min(LIMIT.ilog2());
    end - start
}

/// The least sum of weights in a number of which nothing is left.
#[derive(Clone, Copy)]
pub(super) struct Threshold(u8);

impl Threshold {
    pub fn new(start: u64) -> Self {
        Self((8 * log2(start)).div_ceil(5) as u8)
    }

    /// Ω of a number whose factors have gone into these two cells.
    #[inline(always)]
    pub fn omega(self, cell: Cell, byte_cell: ByteCell) -> u8 {
        // The byte's count stays where it is, and its weights move up to bit 10.
        let widened = (Cell::from(byte_cell) | Cell::from(byte_cell) << 7) & (31 << 10 | 7);
        let sum = cell.wrapping_add(widened);
        (sum as u8).wrapping_add((sum < Cell::from(self.0) << 8).into())
    }
}

/// Adds `hit` to every `stride`th cell from `offset`. Returns the first offset past the end.
#[inline(always)]
pub(super) fn cross<T: Copy + AddAssign>(
    cells: &mut [T],
    mut offset: usize,
    stride: usize,
    hit: T,
) -> usize {
    while let Some(cell) = cells.get_mut(offset) {
        *cell += hit;
        offset += stride;
    }
    offset
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_fair(weight: u16, p: u32) -> bool {
        let (weight, ell) = (f64::from(weight), 2.0 * f64::from(p).log2());
        0.8 * ell <= weight && weight <= ell
    }

    /// Rounding loses a bounded amount, so only small primes can fail.
    #[test]
    fn weights_are_within_the_bounds_of_the_proof() {
        for p in 2..1 << 20 {
            assert!(is_fair(hit(p) >> 8, p), "{p}");
        }
        for p in 1 << 12..1 << 20 {
            let weight = u16::from(byte_hit(p) >> 3) * 4;
            assert!(is_fair(weight, p) && is_fair(weight, p + (1 << 14)), "{p}");
        }
    }
}
