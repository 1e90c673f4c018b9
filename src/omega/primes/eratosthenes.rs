//! The sieve of Eratosthenes, on any stretch of the [wheel](super::wheel).

use core::num::NonZeroUsize;

use super::wheel::{RESIDUES, SPAN};
use crate::omega::kernel::pattern::{patterns, run_len};
use crate::omega::kernel::{Kernel, VECTORS};

/// The primes to `LAST_PATTERN_PRIME`, grouped. A pattern costs a load for 64 bytes, which beats
/// crossing off while the prime is small; a longer period saves a load, but takes more cache.
const PERIODS: [usize; 22] = [
    7 * 11 * 13,
    17 * 19,
    23 * 29,
    31 * 37,
    41 * 43,
    47 * 53,
    59 * 61,
    67,
    71,
    73,
    79,
    83,
    89,
    97,
    101,
    103,
    107,
    109,
    113,
    127,
    131,
    137,
];
const LAST_PATTERN_PRIME: u32 = 137;

patterns!(PATTERNS: u8, PERIODS, |period, byte| coprime_bits(byte, period));

/// The start of the bitmap, where sieving would cross off the small primes themselves.
const FIRST_WORD: [u8; 8] = {
    let (mut word, mut bit) = ([0; 8], 1);
    while bit < 64 {
        let n = number(bit / 8, bit % 8);
        // A composite below 240 that is prime to 30 has a factor 7, 11 or 13.
        word[bit / 8] |= ((n <= 13 || gcd(n, 7 * 11 * 13) == 1) as u8) << (bit % 8);
        bit += 1;
    }
    word
};

/// For each residue modulo 30 that is on the wheel, its bit.
const BIT_OF: [u8; SPAN as usize] = {
    let (mut bits, mut bit) = ([0; _], 0);
    while bit < 8 {
        bits[RESIDUES[bit] as usize] = bit as u8;
        bit += 1;
    }
    bits
};

const fn number(byte: usize, bit: usize) -> usize {
    byte * SPAN as usize + RESIDUES[bit % 8] as usize
}

const fn gcd(mut a: usize, mut b: usize) -> usize {
    while b > 0 {
        (a, b) = (b, a % b);
    }
    a
}

const fn coprime_bits(byte: usize, period: usize) -> u8 {
    let (mut bits, mut bit) = (0, 0);
    while bit < 8 {
        bits |= ((gcd(number(byte, bit), period) == 1) as u8) << bit;
        bit += 1;
    }
    bits
}

/// Writes the stretch of the bitmap that starts at byte `first`.
///
/// `known` is a finished start of the bitmap, of any length. Past its end every number on the
/// wheel is taken for a prime to sieve by, which costs time but crosses off only composites.
pub fn sieve(first: usize, bytes: &mut [u8], known: &[u8], kernel: Kernel) {
    let mut least = 0;
    if VECTORS && bytes.len() >= run_len::<u8>() {
        presieve(first, bytes, kernel);
        least = LAST_PATTERN_PRIME as usize;
    } else {
        bytes.fill(!0);
    }
    let end = (first + bytes.len()) as u64 * u64::from(SPAN);
    'primes: for byte in least / SPAN as usize.. {
        let bits = known.get(byte).or(FIRST_WORD.get(byte)).unwrap_or(&!0);
        for bit in (0..8).filter(|bit| bits >> bit & 1 == 1) {
            let prime = number(byte, bit);
            if prime as u64 * prime as u64 >= end {
                break 'primes;
            }
            if prime > least {
                cross_off(first, bytes, NonZeroUsize::MIN | prime);
            }
        }
    }
    for (byte, &primes) in bytes.iter_mut().zip(FIRST_WORD.iter().skip(first)) {
        *byte = primes;
    }
}

fn presieve(first: usize, bytes: &mut [u8], kernel: Kernel) {
    const RUN: usize = run_len::<u8>();
    // A ragged end is covered by one run that overlaps.
    for skip in [0, bytes.len().saturating_sub(RUN)] {
        let (runs, _) = bytes
            .get_mut(skip..)
            .unwrap_or_default()
            .as_chunks_mut::<RUN>();
        kernel.run(
            #[inline(always)]
            |_| PATTERNS.write((first + skip) as u64, runs, !0, |a, b| a & b),
        );
    }
}

/// In each turn of `prime` bytes, its multiples meet each bit once, always at the same offset.
fn cross_off(first: usize, bytes: &mut [u8], prime: NonZeroUsize) {
    let (stride, span) = (prime.get(), SPAN as usize);
    // Start with the turn that holds the first byte, or the prime's square if that is later.
    let turn = (first / prime).max(stride / span) * stride;
    for residue in RESIDUES {
        let multiple = stride * usize::from(residue);
        let mask = !(1 << (BIT_OF[multiple % span] % 8));
        let at = turn + multiple / span;
        let mut offset = if at < first { at + stride } else { at } - first;
        while let Some(byte) = bytes.get_mut(offset) {
            *byte &= mask;
            offset += stride;
        }
    }
}
