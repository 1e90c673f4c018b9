//! Division by one multiplication and one shift.

use crate::omega::arithmetic::{log2, quotient};

/// The reciprocal of a divisor d, as a word m that holds t = ⌊log₂ d⌋ in its six lowest bits.
///
/// The whole word is less than 2^(64 + t)/d, but by at most 2⁸. That is under one part in 2⁵⁵.
/// So for any n below 2⁵⁵, (n + 1)·m / 2^(64 + t) is less than (n + 1)/d and at least n/d, and
/// its floor is ⌊n/d⌋.
pub(super) type Reciprocal = u64;

pub(super) fn reciprocal(divisor: u32) -> Reciprocal {
    debug_assert!(divisor > 0);
    let (divisor, shift) = (divisor.into(), log2(divisor.into()));
    let high = quotient(u64::MAX, divisor);
    let low = quotient((u64::MAX - high * divisor) << shift, divisor);
    ((high << shift) + low - 64) & !63 | u64::from(shift)
}

/// ⌊`dividend` / d⌋, given the `reciprocal` of d.
#[inline(always)]
pub(super) fn divide(dividend: u64, reciprocal: Reciprocal) -> u64 {
    debug_assert!(dividend < 1 << 55);
    let product = u128::from(dividend + 1) * u128::from(reciprocal);
    (product >> 64) as u64 >> (reciprocal % 64)
}

#[test]
fn quotients_step_exactly_at_multiples() {
    let powers = (1..32).flat_map(|bits| [(1 << bits) - 1, 1 << bits, (1 << bits) + 1]);
    for divisor in (1..2000).chain(powers).chain([44_721_359, u32::MAX]) {
        let (d, reciprocal) = (u64::from(divisor), reciprocal(divisor));
        for count in (0..55).map(|bits| (((1 << 55) - 1) >> bits) / d) {
            let multiple = count.max(1) * d;
            assert_eq!(divide(multiple, reciprocal), multiple / d);
            assert_eq!(divide(multiple - 1, reciprocal), multiple / d - 1);
        }
    }
}
