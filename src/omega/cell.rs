//! The cell of the logarithmic sieve, and why one comparison finishes it exactly.
//!
//! A cell's low byte counts prime factors, and its high byte sums their weights. With
//! ℓ(x) = 2·log₂ x, the weight of a prime p is any integer from ⅚·ℓ(p) to ℓ(p), so a sum is
//! below 128. One add for each prime power updates both bytes.
//!
//! A segment that ends at E is sieved by every prime to √E, and by the higher powers of those to
//! ∛E. Sieving by more does no harm. What is then left of a number n is 1, or one prime above ∛E:
//! either a prime above √E, or the second half of a square p². (Two such parts would multiply to
//! more than E.) So Ω(n) is the count, plus one if anything is left.
//!
//! Let the segment start at or above 2ᵇ and end below 2^(5b/4).
//!
//! - If nothing is left, the sum is at least ⅚·ℓ(n) ≥ 5b/3.
//! - If a prime is left, it is at most ℓ(n) − ℓ(∛E) ≤ ⅔·ℓ(E) < 5b/3.
//!
//! The threshold ⌈5b/3⌉ therefore tells the cases apart. For b < 4 a segment may run to 2ᵇ⁺¹;
//! that concerns the numbers below 16, and the tests try each in every segment that can hold it.

use super::arithmetic::log2;
use super::window::Window;
use crate::arena::recast;

pub(super) type Cell = u16;

/// What one factor `prime` adds to a cell. Its weight is ⌊ℓ(p)⌋, which is at worst 0.86·ℓ(p),
/// for p = 5. It is a fair weight for any prime from p to p^1.15 too, once p > 2¹².
pub(super) const fn hit(prime: u32) -> Cell {
    (log2(prime as u64 * prime as u64) as Cell) << 8 | 1
}

/// The width of the longest segment from `start` that one threshold serves.
pub(super) fn longest_segment(start: u64) -> u64 {
    let b = log2(start);
    let end = 1_u64.checked_shl(b + (b / 4).max(1));
    end.map_or(u64::MAX, |end| end - start)
}

/// Adds `hit` to every `stride`th cell from `offset`. Returns the first offset past the end.
#[inline(always)]
pub(super) fn cross(cells: &mut [Cell], mut offset: usize, stride: usize, hit: Cell) -> usize {
    while let Some(cell) = cells.get_mut(offset) {
        *cell = cell.wrapping_add(hit);
        offset += stride;
    }
    offset
}

/// Turns the sieved cells of `range` into Ω, one byte each, `RUN` at a time. Byte i of the memory
/// gets cell i, so ranges must be finished in ascending order.
#[inline(always)]
pub(super) fn finish<const RUN: usize>(
    cells: &mut [Cell],
    range: core::ops::Range<usize>,
    segment: Window,
) {
    let threshold = ((5 * log2(segment.lo())).div_ceil(3) as Cell) << 8;
    for at in range.step_by(RUN) {
        let Some(run) = cells.get(at..).and_then(<[Cell]>::first_chunk::<RUN>) else {
            return;
        };
        let mut omegas = [0; RUN];
        for (omega, &cell) in omegas.iter_mut().zip(run) {
            *omega = cell.wrapping_add((cell < threshold).into()) as u8;
        }
        let bytes = recast::<_, u8>(cells).get_mut(at..);
        if let Some(bytes) = bytes.and_then(<[u8]>::first_chunk_mut) {
            *bytes = omegas;
        }
    }
}

/// The bytes that [`finish`] wrote.
pub(super) fn omegas(cells: &mut [Cell], segment: Window) -> &[u8] {
    let bytes = recast(cells).get(..segment.width() as usize);
    bytes.unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn weights_are_within_the_bounds_of_the_proof() {
        let fair = |weigh_as: u32, p: f64| {
            let (weight, ell) = (f64::from(hit(weigh_as) >> 8), 2.0 * p.log2());
            5.0 / 6.0 * ell <= weight && weight <= ell
        };
        // Rounding loses less than 1, which is within a sixth of ℓ(p) from p = 8 on.
        for p in 2..1 << 16 {
            assert!(fair(p, p.into()), "{p}");
            assert!(p <= 1 << 12 || fair(p, f64::from(p).powf(1.15)), "{p}");
        }
    }
}
