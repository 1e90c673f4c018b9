//! Integer roots and remainders, for processors of either width.
//!
//! On a microcontroller these are long, so they stay out of line there, which saves flash.

use core::num::NonZeroU32;

/// ⌊log₂ n⌋, and 0 for 0.
#[cfg_attr(target_os = "none", inline(never))]
pub(super) const fn log2(n: u64) -> u32 {
    63 - (n | 1).leading_zeros()
}

/// The quotient, or 0 for a divisor of 0.
pub(super) fn quotient(dividend: u64, divisor: u64) -> u64 {
    dividend.checked_div(divisor).unwrap_or(0)
}

/// ⌊√n⌋.
#[cfg_attr(target_os = "none", inline(never))]
pub(super) fn square_root(n: u64) -> u32 {
    greatest(32, |root| root * root <= n)
}

/// ⌊∛n⌋.
#[cfg_attr(target_os = "none", inline(never))]
pub(super) fn cube_root(n: u64) -> u32 {
    /// ⌊∛(2⁶⁴ − 1)⌋.
    const MAX: u64 = 2_642_245;
    greatest(22, |root| root <= MAX && root * root * root <= n)
}

/// The greatest number of at most `bits` bits that `fits`, found a bit at a time.
fn greatest(bits: u32, fits: impl Fn(u64) -> bool) -> u32 {
    (0..bits).rev().fold(0, |root, bit| {
        let trial = root | 1 << bit;
        if fits(trial.into()) { trial } else { root }
    })
}

/// The start of a segment, made ready for finding many multiples.
#[derive(Clone, Copy)]
pub(super) struct Start {
    /// The number before it.
    before: u64,
    /// That number's top 32 bits, then its other bits at the top of a word, and their count.
    parts: (u32, u32, u32),
}

impl Start {
    pub fn new(start: u64) -> Self {
        let before = start - 1;
        let bits = 32 - ((before >> 32) as u32).leading_zeros();
        let parts = (
            (before >> bits) as u32,
            (before << (32 - bits)) as u32,
            bits,
        );
        Self { before, parts }
    }

    /// The distance to the first multiple of `stride` from here on. A 32-bit processor takes the
    /// remainder by long division in words, several times faster than its general routine.
    #[inline(always)]
    pub fn to_multiple(self, stride: u32) -> u32 {
        match NonZeroU32::new(stride) {
            Some(divisor) if usize::BITS < 64 && stride < 1 << 31 => {
                stride - 1 - self.by_words(divisor)
            }
            _ => self.to_long_multiple(stride.into()) as u32,
        }
    }

    /// As [`Start::to_multiple`], for any stride.
    #[inline(always)]
    pub fn to_long_multiple(self, stride: u64) -> u64 {
        self.before
            .checked_rem(stride)
            .map_or(u64::MAX, |remainder| stride - 1 - remainder)
    }

    #[inline(always)]
    fn by_words(self, divisor: NonZeroU32) -> u32 {
        let (top, mut low, mut bits) = self.parts;
        let mut remainder = top % divisor;
        while bits > 0 {
            let room = divisor.leading_zeros().min(bits);
            remainder = (remainder << room | low.wrapping_shr(32 - room)) % divisor;
            low <<= room;
            bits -= room;
        }
        remainder
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn roots_step_exactly_at_powers() {
        for root in (1..2_642_245).step_by(997).chain([2_642_245]) {
            let cube = u64::from(root).pow(3);
            assert_eq!((cube_root(cube - 1), cube_root(cube)), (root - 1, root));
        }
        for root in (1..u32::MAX).step_by(999_983).chain([u32::MAX]) {
            let square = u64::from(root).pow(2);
            assert_eq!(
                (square_root(square - 1), square_root(square)),
                (root - 1, root)
            );
        }
        assert_eq!(cube_root(u64::MAX), 2_642_245);
        assert_eq!(square_root(u64::MAX), u32::MAX);
    }

    #[test]
    fn long_division_agrees_with_the_operator() {
        for n in (0..64).flat_map(|shift| [u64::MAX >> shift, 0x9E37_79B9_7F4A_7C15 >> shift]) {
            for divisor in [1, 2, 7, 65_537, 999_983, (1 << 31) - 1] {
                let remainder = Start::new(n).by_words(NonZeroU32::new(divisor).unwrap());
                assert_eq!(u64::from(remainder), (n - 1) % u64::from(divisor));
            }
        }
    }
}
