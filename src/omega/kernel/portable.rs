//! The kernel for any processor.

use core::array;

use super::{LANES, Lanes, MAX_DECODED, ROOM};
use crate::omega::primes::wheel::{RESIDUES, SPAN};

/// For each byte, the `labels` of its set bits, packed at the front.
pub(super) const fn packings(labels: [u8; 8]) -> [[u16; 8]; 256] {
    let (mut table, mut byte) = ([[0; 8]; 256], 0);
    while byte < 256 {
        let (mut bits, mut len) = (byte, 0);
        while bits != 0 {
            table[byte][len] = labels[bits.trailing_zeros() as usize] as u16;
            (bits, len) = (bits & (bits - 1), len + 1);
        }
        byte += 1;
    }
    table
}

static PACKED_RESIDUES: [[u16; 8]; 256] = packings(RESIDUES);

#[inline(always)]
pub(super) fn decode(bytes: &[u8], out: &mut [u16; ROOM]) -> usize {
    let (mut len, mut base) = (0, [0_u16; 8]);
    let mut push = |&byte: &u8| {
        let residues = &PACKED_RESIDUES[usize::from(byte)];
        if let Some(out) = out[len % MAX_DECODED..].first_chunk_mut::<8>() {
            *out = array::from_fn(|lane| base[lane] + residues[lane]);
        }
        len += byte.count_ones() as usize;
        base = base.map(|lane| lane + SPAN as u16);
    };
    let (words, tail) = bytes.as_chunks::<8>();
    words
        .iter()
        .for_each(|word| word.iter().for_each(&mut push));
    tail.iter().for_each(push);
    len
}

#[inline(always)]
pub(super) fn keep_below(values: &Lanes, bound: u32, out: &mut Lanes) -> usize {
    values.iter().fold(0, |len, &value| {
        out[len % LANES] = value;
        len + usize::from(value < bound)
    })
}

#[inline(always)]
pub(super) fn count(values: &[u8], wanted: u8) -> usize {
    // A run's count fits a byte, so it is summed in lanes of bytes.
    let in_run = |run: &[u8]| {
        run.iter()
            .map(|&value| u8::from(value == wanted))
            .sum::<u8>()
    };
    values
        .chunks(14 * LANES)
        .map(|run| usize::from(in_run(run)))
        .sum()
}
