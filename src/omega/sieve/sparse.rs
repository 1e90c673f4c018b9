//! Sieving by the large primes, a batch at a time.
//!
//! These are nearly all of the primes, and each hits a segment a few times or not at all. A loop
//! for each would spend its time on one division and one mispredicted branch. Here the first
//! offsets come from vectors of floating-point quotients, and those inside the segment are packed
//! into a list without a branch.

use super::cell::{self, ByteCell};
use crate::arena::footprint;
use crate::omega::arithmetic::{Start, square_root};
use crate::omega::kernel::{Kernel, LANES, ROOM, scatter};
use crate::omega::primes::Primes;
use crate::omega::primes::batch::{self, Batch};
use crate::omega::primes::wheel::Wheel;
use crate::omega::window::Window;
use crate::{Buffer, Result};

/// The bytes that [`cross`] needs.
pub(super) const SCRATCH: usize = 64 + footprint::<u32>(2 * ROOM) + footprint::<u16>(ROOM);

/// Crosses the multiples of each sparse prime up to √`hi`, and perhaps of a few more.
pub(super) fn cross(
    segment: Window,
    cells: &mut [[ByteCell; 4]],
    mut buffer: Buffer<'_>,
    primes: &mut Primes<'_>,
) -> Result<()> {
    buffer.align::<64>();
    let (offsets, hits, distances) = (buffer.array(0)?, buffer.array(0)?, buffer.array(0)?);
    let (kernel, mut kept) = (primes.kernel, primes.table.kept);
    let width = segment.width() as u32;
    primes.for_each_chunk(batch::FIRST_BYTE, square_root(segment.hi()), |chunk| {
        kernel.run(
            #[inline(always)]
            |kernel| {
                for (index, bytes) in chunk.bytes.chunks(batch::BYTES).enumerate() {
                    let first = chunk.first + index * batch::BYTES;
                    let batch = Batch::next(Wheel { first, bytes }, &mut kept, distances, kernel);
                    find_offsets(segment.lo(), batch, offsets);
                    cross_batch(cells, width, batch, offsets, hits, kernel);
                }
            },
        );
        Ok(())
    })
}

/// In round r every prime offers its multiple number r, for as long as that may be inside.
#[inline(always)]
fn cross_batch(
    cells: &mut [[ByteCell; 4]],
    width: u32,
    mut batch: Batch<'_>,
    offsets: &mut [u32; ROOM],
    hits: &mut [u32; ROOM],
    kernel: Kernel,
) {
    let hit = cell::byte_hit(batch.base);
    // No prime advances these by as much as 2³¹, so they stay outside.
    if let Some(padding) = offsets
        .get_mut(batch.len..)
        .and_then(<[u32]>::first_chunk_mut)
    {
        *padding = [1 << 31; LANES];
    }
    for round in 1.. {
        let vectors = offsets.as_chunks().0.get(..batch.len.div_ceil(LANES));
        scatter::cross(kernel, cells, width, vectors.unwrap_or_default(), hits, hit);
        if batch.base * round >= width {
            return;
        }
        batch.keep_while(|prime| prime * round < width);
        for (offset, prime) in offsets.iter_mut().zip(batch.padded()) {
            *offset = offset.wrapping_add(prime);
        }
    }
}

/// Finds the distance from `start` to the next multiple of each prime, in the least precision
/// that brings the quotient within ½. Rounded, that names a multiple less than a prime away.
#[inline(always)]
fn find_offsets(start: u64, batch: Batch<'_>, offsets: &mut [u32; ROOM]) {
    let pairs = offsets.iter_mut().zip(batch.padded());
    // The distance fits an `i32`, so the low 32 bits of each term give it exactly.
    let from_quotient = |quotient: u32, prime: u32| {
        let distance = quotient.wrapping_mul(prime).wrapping_sub(start as u32);
        distance.min(distance.wrapping_add(prime))
    };
    if start >> 22 < batch.base.into() {
        pairs.for_each(|(offset, p)| *offset = from_quotient(small_quotient(start, p), p));
    } else if start >> 40 < batch.base.into() {
        pairs.for_each(|(offset, p)| *offset = from_quotient(large_quotient(start, p), p));
    } else {
        pairs.for_each(|(offset, p)| *offset = Start::new(start).to_multiple(p));
    }
}

/// The nearest integer to `x`, which is below 2²² in magnitude, in two's complement.
#[inline(always)]
fn round(x: f32) -> u32 {
    /// Adding this leaves the integer in the low bits.
    const SHIFT: f32 = (3 << 22) as f32;
    (x + SHIFT).to_bits().wrapping_sub(SHIFT.to_bits())
}

/// For a quotient below 2²². A sieving prime is then about as small, and exact as an `f32`.
/// Rounding the dividend moves the quotient by at most ¼, and rounding that by ⅛.
#[inline(always)]
fn small_quotient(dividend: u64, prime: u32) -> u32 {
    round(dividend as f32 / prime as i32 as f32)
}

/// The low 32 bits of a quotient below 2⁴⁰, by long division in two digits of 20 bits. Each digit
/// suffers at most five roundings of 2⁻²⁴, so it is within ⅓, and the second corrects the first.
#[inline(always)]
fn large_quotient(dividend: u64, prime: u32) -> u32 {
    const DIGIT: u32 = 1 << 20;
    let (upper, lower) = (dividend / u64::from(DIGIT), dividend as u32 % DIGIT);
    let reciprocal = 1.0 / prime as i32 as f32;
    let high = round(upper as f32 * reciprocal);
    let remainder = (upper as u32).wrapping_sub(high.wrapping_mul(prime)) as i32;
    let low = round((remainder as f32 * DIGIT as f32 + lower as f32) * reciprocal);
    high.wrapping_mul(DIGIT).wrapping_add(low)
}

#[cfg(test)]
mod tests {
    use super::batch::FIRST_SPARSE;
    use super::*;

    /// The largest starts that each precision is given, on either side of a multiple.
    #[test]
    fn offsets_are_exact_at_the_limits_of_precision() {
        let distances: &[u16; ROOM] = &core::array::from_fn(|index| index as u16);
        let mut offsets = [0; ROOM];
        for base in (0..340).map(|step| (f64::from(FIRST_SPARSE) * 1.037_f64.powi(step)) as u32) {
            let wide = u64::from(base);
            let limits = [wide << 22, wide.saturating_mul(1 << 40).min(1 << 60)];
            let limits = limits.into_iter().filter(|&limit| limit >= wide * wide);
            for start in limits
                .flat_map(|top| [1, wide / 2, wide - 1, wide, wide + 1].map(|less| top - less))
            {
                find_offsets(
                    start,
                    Batch {
                        base,
                        distances,
                        len: ROOM,
                    },
                    &mut offsets,
                );
                for (stride, offset) in (wide..).zip(offsets) {
                    assert_eq!(
                        start + u64::from(offset),
                        start.next_multiple_of(stride),
                        "{stride}"
                    );
                }
            }
        }
    }
}
