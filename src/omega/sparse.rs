//! Sieving by the large primes, sixteen at a time.
//!
//! These are nearly all of the primes, and each hits a segment a few times or not at all. A loop
//! for each would spend its time on one division and one mispredicted branch. Here the first
//! offsets come from floating-point reciprocals, and those inside the segment are packed into a
//! list without a branch.

use super::arithmetic::{Start, square_root};
use super::cell::{self, Cell};
use super::kernel::{Kernel, LANES, Lanes};
use super::primes::Primes;
use super::wheel::{SPAN, Wheel};
use super::window::Window;
use crate::arena::footprint;
use crate::{Buffer, Result};

/// The primes from here on are sparse. It is the start of a byte of the wheel.
pub(super) const FIRST_SPARSE: u32 = 140 * SPAN;

/// Bytes of the wheel that are decoded at a time. Their primes share the weight of the first,
/// which [`cell::hit`] allows while they stay below its 1.15th power.
const BATCH: usize = 256;

/// A batch, however dense, and the kernel's overshoot.
const DECODED: usize = 8 * BATCH + 64;

/// Offsets that are listed before their cells are visited.
const HITS: usize = 1024;

/// The bytes that [`cross`] needs.
pub(super) const SCRATCH: usize = footprint::<u32>(DECODED + HITS + LANES);

/// Crosses the multiples of each sparse prime up to √`hi`, and perhaps of a few more.
pub(super) fn cross(
    segment: Window,
    cells: &mut [Cell],
    mut buffer: Buffer<'_>,
    primes: &mut Primes<'_>,
) -> Result<()> {
    let decoded = buffer.array::<u32, DECODED>(0)?;
    let hits = buffer.array(0)?;
    let (kernel, first) = (primes.kernel, (FIRST_SPARSE / SPAN) as usize);
    primes.for_each_chunk(first, square_root(segment.hi()), |chunk| {
        kernel.run(
            #[inline(always)]
            |kernel| {
                for (index, bytes) in chunk.bytes.chunks(BATCH).enumerate() {
                    let first = chunk.first + index * BATCH;
                    let batch = decode(Wheel { first, bytes }, decoded, kernel);
                    cross_batch(segment.lo(), cells, batch, hits, kernel);
                }
            },
        );
        Ok(())
    })
}

#[inline(always)]
fn decode<'a>(batch: Wheel<'_>, out: &'a mut [u32; DECODED], kernel: Kernel) -> &'a [u32] {
    let (words, tail) = batch.bytes.as_chunks::<8>();
    let tail = tail
        .iter()
        .rfold(0, |word, &byte| word << 8 | u64::from(byte));
    let (mut len, mut base) = (0, batch.base());
    for word in words
        .iter()
        .map(|&word| u64::from_le_bytes(word))
        .chain([tail])
    {
        if let Some(out) = out.get_mut(len..).and_then(<[u32]>::first_chunk_mut) {
            len += kernel.decode(word, base, out);
        }
        base += 8 * SPAN;
    }
    out.get(..len).unwrap_or_default()
}

#[inline(always)]
fn cross_batch(
    start: u64,
    cells: &mut [Cell],
    primes: &[u32],
    hits: &mut [u32; HITS + LANES],
    kernel: Kernel,
) {
    let Some(&least) = primes.first() else { return };
    let (hit, width) = (cell::hit(least), cells.len() as u32);
    let (groups, rest) = if u64::from(least) > start >> 44 {
        primes.as_chunks::<LANES>()
    } else {
        (&[][..], primes)
    };
    let (mut len, mut rounds) = (0, width / least.max(1) + 1);
    for group in groups {
        while (rounds - 1) * group[0] >= width {
            rounds -= 1;
        }
        let mut offsets = first_offsets(start, group);
        for _ in 0..rounds {
            if len > HITS {
                add(cells, hits, len, hit);
                len = 0;
            }
            if let Some(out) = hits[len..].first_chunk_mut() {
                len += kernel.keep_below(&offsets, width, out);
            }
            for (offset, prime) in offsets.iter_mut().zip(group) {
                *offset = offset.wrapping_add(*prime);
            }
        }
    }
    add(cells, hits, len, hit);
    for &prime in rest {
        let offset = Start::new(start).to_multiple(prime);
        cell::cross(cells, offset as usize, prime as usize, hit);
    }
}

#[inline(always)]
fn add(cells: &mut [Cell], hits: &[u32], len: usize, hit: Cell) {
    for &offset in hits.iter().take(len) {
        if let Some(cell) = cells.get_mut(offset as usize) {
            *cell = cell.wrapping_add(hit);
        }
    }
}

/// The distance from `start` to the next multiple of each prime, given that `start` / p < 2⁴⁴
/// and p < 2³¹.
///
/// A single-precision reciprocal is good to 2⁻²³, and one of Newton's steps brings the quotient
/// to 2⁻⁴⁵, or within ½. Rounded, it names a multiple less than p from `start`. That distance
/// fits an `i32`, so the low 32 bits of each term give it exactly.
#[inline(always)]
fn first_offsets(start: u64, primes: &Lanes) -> Lanes {
    /// Adding this rounds a double to an integer, which is then its low bits.
    const ROUND: f64 = (1_u64 << 52) as f64;
    let (mut offsets, dividend) = ([0; LANES], start as f64);
    for (offset, &prime) in offsets.iter_mut().zip(primes) {
        let reciprocal = f64::from(1.0 / prime as i32 as f32);
        let quotient = dividend * reciprocal * (2.0 - f64::from(prime as i32) * reciprocal);
        let multiple = ((quotient + ROUND).to_bits() as u32).wrapping_mul(prime);
        let distance = multiple.wrapping_sub(start as u32);
        *offset = distance.min(distance.wrapping_add(prime));
    }
    offsets
}
