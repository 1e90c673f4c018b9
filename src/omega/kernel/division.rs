//! Dividing a `u64` by one word after another, without vectors.
//!
//! A 32-bit processor's general routine takes hundreds of instructions. Long division in digits
//! that fit a word takes a few.

use core::num::{NonZeroU32, NonZeroU64};

use super::Kernel;

/// A number that is made ready for taking many remainders.
#[derive(Clone, Copy)]
pub struct Dividend {
    value: u64,
    /// The value is `high` · 2^`bits` + `low`, with as few `bits` as leave `high` in a word.
    high: u32,
    low: u32,
    bits: u32,
    last_short: u32,
    kernel: Kernel,
}

impl Dividend {
    #[cfg_attr(target_os = "none", inline(never))]
    pub fn new(value: u64, kernel: Kernel) -> Self {
        let (mut high, mut bits, mut last_short) = (value, 0, u32::MAX);
        while high >> 32 != 0 {
            (high, bits, last_short) = (high / 2, bits + 1, last_short / 2);
        }
        Self {
            value,
            high: high as u32,
            low: value as u32 & !u32::MAX.wrapping_shl(bits),
            bits,
            last_short,
            kernel,
        }
    }

    /// The greatest divisor that [`Dividend::divide_short`] takes.
    pub fn last_short(self) -> u32 {
        self.last_short
    }

    pub fn value(&self) -> u64 {
        self.value
    }

    pub fn kernel(&self) -> Kernel {
        self.kernel
    }

    /// The quotient and the remainder, in two divisions of words.
    #[inline(always)]
    pub fn divide_short(self, divisor: NonZeroU32) -> (u64, u32) {
        debug_assert!(divisor.get() <= self.last_short);
        let divisor = Divisor::new(divisor, self.kernel);
        let (high, carried) = divisor.divide(self.high);
        let (low, remainder) = divisor.divide(carried.wrapping_shl(self.bits) | self.low);
        (
            u64::from(high) << (self.bits % 32) | u64::from(low),
            remainder,
        )
    }

    #[inline(always)]
    pub fn remainder(self, divisor: NonZeroU32) -> u32 {
        self.divide(divisor).1
    }

    /// The quotient and the remainder.
    #[inline(always)]
    pub fn divide(self, divisor: NonZeroU32) -> (u64, u32) {
        if divisor.get() <= self.last_short && !is_wide(self.kernel) {
            return self.divide_short(divisor);
        }
        divide(self.value, divisor, self.kernel)
    }
}

/// Whether one instruction divides a `u64`.
#[inline(always)]
fn is_wide(kernel: Kernel) -> bool {
    usize::BITS == 64 && kernel.has_divider()
}

/// The quotient and the remainder.
#[cfg_attr(target_os = "none", inline(never))]
#[cfg_attr(not(target_os = "none"), inline(always))]
pub fn divide(dividend: u64, divisor: NonZeroU32, kernel: Kernel) -> (u64, u32) {
    if is_wide(kernel) || divisor.get() >> 24 != 0 {
        let (quotient, remainder) = divide_long(dividend, divisor.into());
        return (quotient, remainder as u32);
    }
    // The high word, and then the low one in digits that fit a word beside a remainder.
    let bits = if divisor.get() >> 16 == 0 { 16 } else { 8 };
    let divisor = Divisor::new(divisor, kernel);
    let (mut low, high) = (dividend as u32, (dividend >> 32) as u32);
    if high == 0 {
        let (quotient, remainder) = divisor.divide(low);
        return (quotient.into(), remainder);
    }
    let ((high, mut remainder), mut left) = (divisor.divide(high), 32);
    while left > 0 {
        let digit;
        (digit, remainder) = divisor.divide(remainder << bits | low >> (32 - bits));
        (low, left) = (low << bits | digit, left - bits);
    }
    (u64::from(high) << 32 | u64::from(low), remainder)
}

/// The quotient and the remainder, for any divisor. On a 32-bit processor this spares the
/// compiler's routine, which takes a kilobyte of flash.
#[inline(always)]
pub fn divide_any(dividend: u64, divisor: NonZeroU64) -> (u64, u64) {
    match NonZeroU32::try_from(divisor) {
        Ok(word) if usize::BITS < 64 => {
            let (quotient, remainder) = divide(dividend, word, Kernel::best());
            (quotient, remainder.into())
        }
        _ => divide_long(dividend, divisor),
    }
}

/// In one instruction, or else a bit of the quotient at a time.
#[cfg_attr(target_pointer_width = "64", inline(always))]
#[cfg_attr(not(target_pointer_width = "64"), inline(never))]
fn divide_long(mut rest: u64, divisor: NonZeroU64) -> (u64, u64) {
    if usize::BITS == 64 {
        return (rest / divisor, rest % divisor);
    }
    let (mut shifted, mut bits, mut quotient) = (divisor.get(), 1, 0);
    while shifted <= rest / 2 {
        (shifted, bits) = (2 * shifted, bits + 1);
    }
    for _ in 0..bits {
        quotient *= 2;
        if rest >= shifted {
            (quotient, rest) = (quotient + 1, rest - shifted);
        }
        shifted /= 2;
    }
    (quotient, rest)
}

/// A word to divide by, with its reciprocal if the processor has no divider.
#[derive(Clone, Copy)]
struct Divisor {
    value: NonZeroU32,
    /// (r, k), where r / 2^(k + 8) is just below 1 / `value`.
    reciprocal: Option<(u32, u32)>,
}

/// Entry i is 2¹⁴ / (65 + i), rounded down: a reciprocal for each value of the top seven bits.
const RECIPROCALS: [u8; 64] = {
    let (mut table, mut index) = ([0; 64], 0);
    while index < 64 {
        table[index] = ((1 << 14) / (65 + index)) as u8;
        index += 1;
    }
    table
};

impl Divisor {
    #[inline(always)]
    fn new(value: NonZeroU32, kernel: Kernel) -> Self {
        // The few divisors below 16 are left to the general routine.
        let reciprocal = (!kernel.has_divider() && value.get() >= 16).then(|| {
            let (mut top_bits, mut k) = match value.get() {
                value @ ..4096 => (value << 2, 4),
                value => (value >> 6, 12),
            };
            while top_bits >= 128 {
                (top_bits, k) = (top_bits / 2, k + 1);
            }
            (RECIPROCALS[top_bits as usize % 64].into(), k)
        });
        Self { value, reciprocal }
    }

    /// Without a divider, it takes off underestimates of the quotient, each good to six bits.
    #[inline(always)]
    fn divide(self, mut rest: u32) -> (u32, u32) {
        let Some((reciprocal, k)) = self.reciprocal else {
            return (rest / self.value, rest % self.value);
        };
        let mut quotient = 0;
        while let part @ 1.. = ((rest >> 8) * reciprocal) >> k {
            (quotient, rest) = (quotient + part, rest - part * self.value.get());
        }
        while rest >= self.value.get() {
            (quotient, rest) = (quotient + 1, rest - self.value.get());
        }
        (quotient, rest)
    }
}

#[test]
fn every_kernel_agrees_with_the_operators() {
    let around_powers = (1..32).flat_map(|bits| [-1, 0, 1].map(|d| (1_i64 << bits) + d));
    let divisors = around_powers.chain((13..70_000).step_by(499));
    for divisor in divisors.map(|divisor| NonZeroU32::new(divisor as u32).unwrap()) {
        let wide = u64::from(divisor.get());
        for shift in 0..64 {
            let (full, mixed) = (u64::MAX >> shift, 0x9E37_79B9_7F4A_7C15 >> shift);
            for n in [full, mixed, mixed / wide * wide] {
                let expected = (n / wide, (n % wide) as u32);
                let long = NonZeroU64::MIN | wide << (shift % 32);
                assert_eq!(divide_any(n, long), (n / long, n % long));
                for kernel in Kernel::available() {
                    assert_eq!(divide(n, divisor, kernel), expected);
                    assert_eq!(Dividend::new(n, kernel).divide(divisor), expected);
                }
            }
        }
    }
}
