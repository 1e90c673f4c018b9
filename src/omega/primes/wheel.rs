//! Primes as a bitmap on the wheel of 30.
//!
//! Past 5, a prime is one of 8 residues modulo 30, so one byte describes 30 numbers and the primes
//! to 10⁶ take 33 KB.

/// The numbers that one byte describes.
pub const SPAN: u32 = 30;

/// Bit i of byte k stands for 30k + `RESIDUES[i]`.
pub const RESIDUES: [u8; 8] = [1, 7, 11, 13, 17, 19, 23, 29];

/// How many bytes describe the numbers up to `limit`.
pub const fn bytes_to(limit: u32) -> usize {
    (limit / SPAN) as usize + 1
}

/// A stretch of the bitmap. It describes no number above 2³².
#[derive(Clone, Copy)]
pub struct Wheel<'a> {
    /// The place of `bytes` in the whole bitmap.
    pub first: usize,
    pub bytes: &'a [u8],
}

impl<'a> Wheel<'a> {
    /// The number at which the first byte starts.
    pub fn base(self) -> u32 {
        self.first as u32 * SPAN
    }

    /// How many bits are set.
    #[inline(always)]
    pub fn count(self) -> usize {
        let (words, tail) = self.bytes.as_chunks();
        let in_words = words
            .iter()
            .map(|&word| u64::from_ne_bytes(word).count_ones());
        in_words
            .chain(tail.iter().map(|byte| byte.count_ones()))
            .sum::<u32>() as usize
    }

    /// The primes in ascending order. At the start of the bitmap, 2, 3 and 5 come first.
    #[inline(always)]
    pub fn primes(self) -> Iter<'a> {
        let axle = if self.first == 0 { 0b111 << 8 } else { 0 };
        Iter {
            bytes: self.bytes.iter(),
            bits: axle,
            base: self.base().wrapping_sub(SPAN),
        }
    }
}

pub struct Iter<'a> {
    bytes: core::slice::Iter<'a, u8>,
    /// What is left of the current byte.
    bits: u32,
    base: u32,
}

impl Iterator for Iter<'_> {
    type Item = u32;

    #[inline(always)]
    fn next(&mut self) -> Option<u32> {
        /// Bits 8 to 10 stand for 2, 3 and 5, as seen from one byte before the bitmap.
        const OFFSETS: [u8; 16] = {
            let [a, b, c, d, e, f, g, h] = RESIDUES;
            [a, b, c, d, e, f, g, h, 32, 33, 35, 0, 0, 0, 0, 0]
        };
        while self.bits == 0 {
            self.bits = (*self.bytes.next()?).into();
            self.base = self.base.wrapping_add(SPAN);
        }
        let offset = OFFSETS[self.bits.trailing_zeros() as usize % 16];
        self.bits &= self.bits - 1;
        Some(self.base.wrapping_add(offset.into()))
    }
}
