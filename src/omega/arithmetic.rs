//! Integer roots and remainders, for processors of either width.

use core::num::{NonZeroU32, NonZeroU64};

/// ⌊log₂ n⌋, and 0 for 0.
pub(super) const fn log2(n: u64) -> u32 {
    63 - (n | 1).leading_zeros()
}

/// ⌊√n⌋.
pub(super) fn square_root(n: u64) -> u32 {
    greatest(32, |root| root * root <= n)
}

/// ⌊∛n⌋.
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

/// The distance from `start` to the first multiple of `stride` at or above it.
#[inline]
pub(super) fn to_multiple(start: u64, stride: u64) -> u64 {
    let Some(divisor) = NonZeroU64::new(stride) else {
        return u64::MAX;
    };
    let before = start - 1;
    let remainder = match NonZeroU32::try_from(divisor) {
        Ok(small) if usize::BITS < 64 && small.get() < 1 << 24 => by_parts(before, small).into(),
        _ => before % divisor,
    };
    stride - 1 - remainder
}

/// `n % divisor` by long division in 32 bits, which is several times faster than the general
/// routine where the processor has no 64-bit division. The divisor must be below 2³¹.
fn by_parts(n: u64, divisor: NonZeroU32) -> u32 {
    let (high, mut low) = ((n >> 32) as u32, n as u32);
    let (mut remainder, mut bits) = (high % divisor, 32);
    while bits > 0 {
        let room = remainder.leading_zeros().min(bits).min(31);
        remainder = (remainder << room | low.wrapping_shr(32 - room)) % divisor;
        low <<= room;
        bits -= room;
    }
    remainder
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
            for divisor in [1, 2, 7, 65_537, 999_983, (1 << 24) - 1] {
                let remainder = by_parts(n, NonZeroU32::new(divisor).unwrap());
                assert_eq!(u64::from(remainder), n % u64::from(divisor));
            }
        }
    }
}
