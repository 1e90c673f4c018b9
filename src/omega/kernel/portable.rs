//! The kernel for any processor.

use super::{LANES, Lanes};
use crate::omega::wheel::{RESIDUES, SPAN};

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
pub(super) fn decode(word: u64, mut base: u16, out: &mut [u16; 64]) -> usize {
    let mut len = 0;
    for byte in word.to_le_bytes() {
        if let Some(out) = out.get_mut(len..).and_then(<[u16]>::first_chunk_mut) {
            *out = PACKED_RESIDUES[usize::from(byte)].map(|residue| base + residue);
        }
        len += byte.count_ones() as usize;
        base += SPAN as u16;
    }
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
