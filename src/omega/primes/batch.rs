//! The sparse primes in batches, which is the form that vectors can use.
//!
//! A batch is decoded from a stretch of the [wheel](super::wheel). That would be an eighth of a
//! sieve's time, so a table with room to spare keeps the first batches decoded, end to end.

use super::wheel::{SPAN, Wheel};
use crate::Buffer;
use crate::arena::footprint;
use crate::omega::kernel::{Kernel, LANES, ROOM};

/// The primes from here on are sparse. It starts a byte of the wheel, and is above 2¹², as a
/// byte cell needs.
pub const FIRST_SPARSE: u32 = 140 * SPAN;
pub const FIRST_BYTE: usize = (FIRST_SPARSE / SPAN) as usize;

/// Bytes of the wheel to a batch. They span less than 2¹⁴, so their primes share one weight. The
/// first batch has the most primes, 849.
pub const BYTES: usize = 256;

/// The most bytes of the wheel that are kept decoded. More would crowd the cells out of the L2 cache.
const MAX_KEPT: usize = 136 * BYTES;

/// Consecutive primes, each as its distance from `base`.
#[derive(Clone, Copy)]
pub struct Batch<'a> {
    pub base: u32,
    /// After the first `len`, anything fills the last vector.
    pub distances: &'a [u16],
    pub len: usize,
}

impl<'a> Batch<'a> {
    /// Takes the primes of `wheel` off the front of `kept`, or decodes them once that has run out.
    #[inline(always)]
    pub fn next<'table: 'a>(
        wheel: Wheel<'_>,
        kept: &mut &'table [u16],
        scratch: &'a mut [u16; ROOM],
        kernel: Kernel,
    ) -> Self {
        let base = wheel.base();
        let (len, distances) = if kept.is_empty() {
            (kernel.decode(wheel.bytes, scratch), &scratch[..])
        } else {
            let len = wheel.count();
            let distances = kept.split_off(..len.next_multiple_of(LANES));
            (len, distances.unwrap_or_default())
        };
        Self {
            base,
            distances,
            len,
        }
    }

    /// The primes, and then any numbers that fill the last vector.
    #[inline(always)]
    pub fn padded(self) -> impl Iterator<Item = u32> {
        let distances = self.distances.iter().take(self.len.next_multiple_of(LANES));
        distances.map(move |&distance| self.base + u32::from(distance))
    }

    /// Keeps the vectors with a prime for which `keep` holds, which must be the first ones.
    #[inline(always)]
    pub fn keep_while(&mut self, keep: impl Fn(u32) -> bool) {
        let distances = self.distances.get(..self.len).unwrap_or_default();
        let mut firsts = distances.iter().step_by(LANES);
        let last = firsts.rposition(|&distance| keep(self.base + u32::from(distance)));
        self.len = last.map_or(0, |last| self.len.min((last + 1) * LANES));
    }
}

/// The bytes in which [`keep`] can do all that it would with `bitmap` bytes of the wheel.
pub fn kept_size(bitmap: usize) -> usize {
    // A byte has at most 3¾ primes in the first batches, and about 2¼ after them.
    match bitmap.saturating_sub(FIRST_BYTE).min(MAX_KEPT) {
        0 => 0,
        bytes => 64 + footprint::<u16>(bytes * 9 / 4 + 3 * bytes.min(16 * BYTES) / 2 + ROOM),
    }
}

/// Decodes the first batches of `bitmap`, as many as fit.
pub fn keep<'a>(bitmap: &[u8], mut buffer: Buffer<'a>, kernel: Kernel) -> &'a [u16] {
    buffer.align::<64>();
    let room = buffer.capacity::<u16>().min(kept_size(bitmap.len()) / 2);
    let kept = buffer.slice(room, 0).unwrap_or_default();
    let mut len = 0;
    let sparse = bitmap.get(FIRST_BYTE..).unwrap_or_default();
    kernel.run(
        #[inline(always)]
        |kernel| {
            for bytes in sparse.chunks(BYTES).take(MAX_KEPT / BYTES) {
                if let Some(out) = kept.get_mut(len..).and_then(<[u16]>::first_chunk_mut) {
                    len += kernel.decode(bytes, out).next_multiple_of(LANES);
                }
            }
        },
    );
    kept.get(..len).unwrap_or_default()
}

#[test]
fn the_recommended_table_keeps_all_that_it_may() {
    use super::PrimeTable;
    let mut bytes = [0_u8; 300_000];
    for hi in (0..100).map(|step| (2e7 * 1.125_f64.powi(step)) as u64) {
        let table = PrimeTable::new(&mut bytes[1..][..PrimeTable::size(hi)], hi);
        let kept = table.kept.len();
        let batches = table.bitmap[FIRST_BYTE..]
            .chunks(BYTES)
            .take(MAX_KEPT / BYTES);
        let primes = batches.map(|bytes| Wheel { first: 0, bytes }.count().next_multiple_of(LANES));
        assert_eq!(
            kept,
            if crate::omega::kernel::VECTORS {
                primes.sum()
            } else {
                0
            },
            "{hi}"
        );
    }
}
