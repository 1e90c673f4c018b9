//! Sieving by the large primes, a batch at a time.
//!
//! These are nearly all of the primes, and each hits a segment a few times or not at all. A loop
//! for each would spend its time on one division and one mispredicted branch. Here the first
//! offsets come from vectors of floating-point quotients, and those inside the segment are packed
//! into a list without a branch.

use super::arithmetic::{Start, square_root};
use super::cell::{self, ByteCell};
use super::kernel::{Kernel, LANES};
use super::primes::Primes;
use super::wheel::{SPAN, Wheel};
use super::window::Window;
use crate::arena::footprint;
use crate::{Buffer, Result};

/// The primes from here on are sparse. It starts a byte of the wheel, and is above 2¹², as a
/// [`ByteCell`] needs.
pub(super) const FIRST_SPARSE: u32 = 140 * SPAN;

/// Bytes of the wheel to a batch. They span less than 2¹⁴, so their primes share one weight.
const BATCH: usize = 256;

/// Room for the primes of a batch. The first has the most, 849, and a kernel overshoots by 64.
const ROOM: usize = 960;

/// The bytes that [`cross`] needs.
pub(super) const SCRATCH: usize = 64 + footprint::<u32>(2 * ROOM) + footprint::<u16>(ROOM);

/// Consecutive primes, each as its distance from `base`.
#[derive(Clone, Copy)]
struct Batch<'a> {
    base: u32,
    distances: &'a [u16; ROOM],
    len: usize,
}

impl Batch<'_> {
    /// The primes, and then any numbers that fill the last vector.
    #[inline(always)]
    fn padded(self) -> impl Iterator<Item = u32> {
        let distances = self.distances.iter().take(self.len.next_multiple_of(LANES));
        distances.map(move |&distance| self.base + u32::from(distance))
    }

    /// Keeps the primes for which `keep` holds, which must be the first ones.
    #[inline(always)]
    fn keep_while(&mut self, keep: impl Fn(u32) -> bool) {
        let distances = self.distances.get(..self.len).unwrap_or_default();
        self.len = distances.partition_point(|&distance| keep(self.base + u32::from(distance)));
    }
}

/// Crosses the multiples of each sparse prime up to √`hi`, and perhaps of a few more.
pub(super) fn cross(
    segment: Window,
    cells: &mut [ByteCell],
    mut buffer: Buffer<'_>,
    primes: &mut Primes<'_>,
) -> Result<()> {
    buffer.align::<64>();
    let (offsets, hits, distances) = (buffer.array(0)?, buffer.array(0)?, buffer.array(0)?);
    let (kernel, first) = (primes.kernel, (FIRST_SPARSE / SPAN) as usize);
    primes.for_each_chunk(first, square_root(segment.hi()), |chunk| {
        kernel.run(
            #[inline(always)]
            |kernel| {
                for (index, bytes) in chunk.bytes.chunks(BATCH).enumerate() {
                    let first = chunk.first + index * BATCH;
                    let batch = decode(Wheel { first, bytes }, distances, kernel);
                    find_offsets(segment.lo(), batch, offsets);
                    cross_batch(cells, batch, offsets, hits, kernel);
                }
            },
        );
        Ok(())
    })
}

#[inline(always)]
fn decode<'a>(wheel: Wheel<'_>, distances: &'a mut [u16; ROOM], kernel: Kernel) -> Batch<'a> {
    let (words, tail) = wheel.bytes.as_chunks::<8>();
    let tail = tail
        .iter()
        .rfold(0, |word, &byte| word << 8 | u64::from(byte));
    let mut len = 0;
    for index in 0..words.len() + 1 {
        let word = words
            .get(index)
            .map_or(tail, |&word| u64::from_le_bytes(word));
        if let Some(out) = distances.get_mut(len..).and_then(<[u16]>::first_chunk_mut) {
            len += kernel.decode(word, index as u16 * 8 * SPAN as u16, out);
        }
    }
    Batch {
        base: wheel.base(),
        distances,
        len,
    }
}

/// In round r every prime offers its multiple number r, for as long as that may be inside.
#[inline(always)]
fn cross_batch(
    cells: &mut [ByteCell],
    mut batch: Batch<'_>,
    offsets: &mut [u32; ROOM],
    hits: &mut [u32; ROOM],
    kernel: Kernel,
) {
    let (width, hit) = (cells.len() as u32, cell::byte_hit(batch.base));
    for round in 1.. {
        if let Some(padding) = offsets
            .get_mut(batch.len..)
            .and_then(<[u32]>::first_chunk_mut)
        {
            *padding = [u32::MAX; LANES];
        }
        let mut len = 0;
        for vector in offsets.as_chunks().0.iter().take(batch.len.div_ceil(LANES)) {
            if let Some(out) = hits.get_mut(len..).and_then(<[u32]>::first_chunk_mut) {
                len += kernel.keep_below(vector, width, out);
            }
        }
        for &offset in hits.get(..len).unwrap_or_default() {
            if let Some(cell) = cells.get_mut(offset as usize) {
                *cell += hit;
            }
        }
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
    } else if start >> 44 < batch.base.into() {
        pairs.for_each(|(offset, p)| *offset = from_quotient(large_quotient(start, p), p));
    } else {
        pairs.for_each(|(offset, p)| *offset = Start::new(start).to_multiple(p));
    }
}

/// For a quotient below 2²². A sieving prime is then about as small, and exact as an `f32`.
/// Rounding the dividend moves the quotient by at most ¼, and rounding that by ⅛.
#[inline(always)]
fn small_quotient(dividend: u64, prime: u32) -> u32 {
    /// Adding this rounds an `f32` to an integer, which is then its low bits.
    const ROUND: f32 = (1 << 23) as f32;
    (dividend as f32 / prime as i32 as f32 + ROUND).to_bits() - ROUND.to_bits()
}

/// The low 32 bits of a quotient below 2⁴⁴. An `f32` reciprocal is good to 2⁻²³, and one of
/// Newton's steps brings it within 2⁻⁴⁵.
#[inline(always)]
fn large_quotient(dividend: u64, prime: u32) -> u32 {
    const ROUND: f64 = (1_u64 << 52) as f64;
    let reciprocal = f64::from(1.0 / prime as i32 as f32);
    let quotient = dividend as f64 * reciprocal * (2.0 - f64::from(prime as i32) * reciprocal);
    (quotient + ROUND).to_bits() as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The largest starts that each precision is given, on either side of a multiple.
    #[test]
    fn offsets_are_exact_at_the_limits_of_precision() {
        let distances = &core::array::from_fn(|index| index as u16);
        let mut offsets = [0; ROOM];
        for base in (0..340).map(|step| (f64::from(FIRST_SPARSE) * 1.037_f64.powi(step)) as u32) {
            let wide = u64::from(base);
            let limits = [wide << 22, wide.saturating_mul(1 << 44).min(1 << 60)];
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
