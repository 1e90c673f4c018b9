//! The primes in batches, which is the form that vectors can use.
//!
//! A batch is decoded from a stretch of the [wheel](super::wheel). That would be an eighth of a
//! sieve's time, so a table with room to spare keeps the first batches decoded.

use super::wheel::{RESIDUES, SPAN, Wheel};
use crate::Buffer;
use crate::arena::footprint;
use crate::invariant::Assured;
use crate::omega::kernel::multiples::Batch;
use crate::omega::kernel::{Kernel, LANES, each, packings};

/// The most bytes of the wheel to a batch. More makes fewer batches, but takes more stack.
pub const BYTES: usize = 256;

/// Room to decode a batch, whatever its bytes are.
pub type Room = [[u16; LANES]; BYTES + 1];

/// The most batches that are kept decoded. More would crowd the cells out of the L2 cache.
const MAX_KEPT: usize = 136;

/// Decodes at most [`BYTES`] bytes that are not the start of the bitmap.
#[inline(always)]
pub fn decode<'a>(wheel: Wheel<'_>, room: &'a mut Room) -> Batch<'a> {
    debug_assert!(wheel.first > 0 && wheel.bytes.len() <= BYTES);
    let (mut len, mut base, out) = (0, [0_u16; 8], room.as_flattened_mut());
    let (words, tail) = wheel.bytes.as_chunks::<8>();
    for word in words {
        for &byte in word {
            append(byte, &mut base, out, &mut len);
        }
    }
    for &byte in tail {
        append(byte, &mut base, out, &mut len);
    }
    Batch {
        base: wheel.base(),
        distances: room.get(..len.div_ceil(LANES)).assured(),
        len,
    }
}

/// Writes the numbers of one byte after the first `len`, and anything after them.
#[inline(always)]
fn append(byte: u8, base: &mut [u16; 8], out: &mut [u16], len: &mut usize) {
    static PACKED_RESIDUES: [[u16; 8]; 256] = packings(RESIDUES);
    let residues = &PACKED_RESIDUES[usize::from(byte)];
    if let Some(out) = out
        .get_mut(*len % (8 * BYTES)..)
        .and_then(<[u16]>::first_chunk_mut::<8>)
    {
        *out = each(|lane| base[lane] + residues[lane]);
    }
    *len += byte.count_ones() as usize;
    *base = each(|lane| base[lane] + SPAN as u16);
}

/// Decoded batches. Number i is that of the [`BYTES`] bytes from (i + 1) · [`BYTES`].
#[derive(Clone, Copy)]
pub struct Kept<'a> {
    /// For each, its first vector in `distances` and its length.
    places: &'a [[u16; 2]],
    distances: &'a [[u16; LANES]],
}

impl<'a> Kept<'a> {
    pub const NONE: Self = Self {
        places: &[],
        distances: &[],
    };

    /// How many batches of a bitmap of this length may be kept.
    fn count(bitmap: usize) -> usize {
        (bitmap / BYTES).saturating_sub(1).min(MAX_KEPT)
    }

    /// The bytes in which [`Kept::new`] can do all that it would with `bitmap` bytes of the wheel.
    pub fn size(bitmap: usize) -> usize {
        match Self::count(bitmap) {
            0 => 0,
            count => {
                // A batch has 103 vectors of primes at first, and later about 74.
                let vectors = count * 74 + 32 + count.min(20) * 17;
                footprint::<[u16; 2]>(count) + 16 + vectors * size_of::<[u16; LANES]>()
            }
        }
    }

    /// Decodes the first batches of `bitmap`, as many as fit.
    pub fn new(bitmap: &[u8], mut buffer: Buffer<'a>, kernel: Kernel) -> Self {
        let count = Self::count(bitmap.len()).min(buffer.capacity::<[u16; 2]>());
        let places = buffer.slice(count, [0; 2]).assured();
        buffer.align::<16>();
        let room = buffer.capacity::<[u16; LANES]>();
        let room = room.min(Self::size(bitmap.len()) / size_of::<[u16; LANES]>());
        let distances = buffer.slice(room, [0; LANES]).assured();
        let (mut kept, mut used, mut room) = (0, 0, [[0; LANES]; _]);
        kernel.run(
            #[inline(always)]
            |_| {
                for (place, bytes) in places.iter_mut().zip(bitmap.chunks(BYTES).skip(1)) {
                    let first = (kept + 1) * BYTES;
                    let batch = decode(Wheel { first, bytes }, &mut room);
                    let free = distances.get_mut(used..).assured();
                    let Some(copy) = free.get_mut(..batch.distances.len()) else {
                        break;
                    };
                    copy.copy_from_slice(batch.distances);
                    *place = [used as u16, batch.len as u16];
                    (kept, used) = (kept + 1, used + copy.len());
                }
            },
        );
        let places = places.get(..kept).assured();
        Self { places, distances }
    }

    /// The batch of `wheel`, which is a part of the bitmap, if it is kept.
    #[inline(always)]
    pub fn get(self, wheel: Wheel<'_>) -> Option<Batch<'a>> {
        if wheel.bytes.len() != BYTES || !wheel.first.is_multiple_of(BYTES) {
            return None;
        }
        let place = self.places.get((wheel.first / BYTES).checked_sub(1)?)?;
        let [start, len] = place.map(usize::from);
        Some(Batch {
            base: wheel.base(),
            distances: self
                .distances
                .get(start..start + len.div_ceil(LANES))
                .assured(),
            len,
        })
    }
}

#[test]
fn the_recommended_table_keeps_all_that_it_may() {
    use super::PrimeTable;
    let mut bytes = [0_u8; 300_000];
    for hi in (0..100).map(|step| (3e8 * 1.1_f64.powi(step)) as u64) {
        let table = PrimeTable::new(&mut bytes[1..][..PrimeTable::size(hi)], hi);
        let expected = Kept::count(table.bitmap.len()) * usize::from(crate::omega::kernel::VECTORS);
        assert_eq!(table.kept.places.len(), expected, "{hi}");
    }
}
