//! Periodic patterns, which sieve by the smallest primes a vector at a time.
//!
//! What some primes do to a sieve repeats with their product as its period. One period of each
//! group is computed at compile time, and sieving by all of them is then a few loads and adds.

/// Bytes that are summed at a time: eight registers of AVX2, or all sixteen of SSE2.
const RUN_BYTES: usize = 256;

/// `COUNT` patterns laid end to end in `LEN` values. Each is one period and one further run, so
/// that a run may start anywhere in the period.
pub struct Patterns<T, const COUNT: usize, const LEN: usize> {
    pub periods: [usize; COUNT],
    pub values: [T; LEN],
}

pub const fn run_len<T>() -> usize {
    RUN_BYTES / size_of::<T>()
}

/// The `LEN` that `periods` need.
pub const fn total_len<T>(periods: &[usize]) -> usize {
    let (mut total, mut index) = (0, 0);
    while index < periods.len() {
        total += periods[index] + run_len::<T>();
        index += 1;
    }
    total
}

/// Builds [`Patterns`] at compile time, from the value at each `position` of each `period`.
macro_rules! patterns {
    ($name:ident: $T:ty, $periods:expr, |$period:ident, $position:ident| $value:expr) => {
        static $name: $crate::omega::kernel::pattern::Patterns<
            $T,
            { $periods.len() },
            { $crate::omega::kernel::pattern::total_len::<$T>(&$periods) },
        > = {
            let mut values = [0; _];
            let (mut pattern, mut $position, mut index) = (0, 0, 0);
            while index < values.len() {
                let $period = $periods[pattern];
                values[index] = $value;
                index += 1;
                $position += 1;
                if $position == $period + $crate::omega::kernel::pattern::run_len::<$T>() {
                    (pattern, $position) = (pattern + 1, 0);
                }
            }
            $crate::omega::kernel::pattern::Patterns {
                periods: $periods,
                values,
            }
        };
    };
}
pub(in crate::omega) use patterns;

impl<T: Copy, const COUNT: usize, const LEN: usize> Patterns<T, COUNT, LEN> {
    /// Writes the combination of `blank` and every pattern to `runs`, whose first value is at position `start`.
    #[inline(always)]
    pub fn write<const RUN: usize>(
        &self,
        start: u64,
        runs: &mut [[T; RUN]],
        blank: T,
        combine: impl Fn(T, T) -> T,
    ) {
        const { assert!(RUN == run_len::<T>()) };
        let modulo = |n: u64| {
            self.periods
                .map(|period| (n % period.max(1) as u64) as usize)
        };
        let (mut phases, steps) = (modulo(start), modulo(RUN as u64));
        for run in runs {
            let (mut sum, mut base) = ([blank; RUN], 0);
            for ((phase, step), period) in phases.iter_mut().zip(&steps).zip(&self.periods) {
                let values = self.values.get(base + *phase..);
                let values = values.and_then(<[T]>::first_chunk::<RUN>);
                debug_assert!(values.is_some());
                if let Some(values) = values {
                    for (sum, &value) in sum.iter_mut().zip(values) {
                        *sum = combine(*sum, value);
                    }
                }
                let next = *phase + step;
                *phase = next.min(next.wrapping_sub(*period));
                base += period + RUN;
            }
            *run = sum;
        }
    }
}
