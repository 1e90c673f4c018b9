//! Counting the values of Ω in a segment.

use super::{Kernel, each};
use crate::omega::window::Histogram;

/// Values that are compared at once.
const WIDTH: usize = 32;

/// Each lane counts in a byte, so it is emptied after this many vectors.
const STRETCH: usize = u8::MAX as usize;

/// Counts with a kernel's vectors.
#[derive(Clone, Copy)]
pub struct Counter(pub Kernel);

impl Counter {
    /// How many of `values` equal `wanted`.
    pub fn count(self, values: &[u8], wanted: u8) -> u64 {
        /// The most whole vectors whose count fits a byte.
        const RUN: usize = STRETCH / WIDTH * WIDTH;
        let Self(kernel) = self;
        let (runs, rest) = split::<RUN>(values, kernel);
        let singly = rest.iter().filter(|&&value| value == wanted).count() as u64;
        if runs.is_empty() {
            return singly;
        }
        kernel.run(
            #[inline(always)]
            move |_| {
                let count = |run: &[u8; RUN]| {
                    run.iter()
                        .fold(0, |count, &value| count + u8::from(value == wanted))
                };
                runs.iter()
                    .fold(singly, |total, run| total + u64::from(count(run)))
            },
        )
    }

    /// Adds each of `values`, which are below 64, to `histogram`.
    pub fn add(self, values: &[u8], histogram: &mut Histogram) {
        debug_assert!(values.iter().all(|&value| value < 64));
        /// As many counters as the registers hold beside the values that they look for.
        const GROUP: usize = 7;
        let Self(kernel) = self;
        let (vectors, rest) = split::<WIDTH>(values, kernel);
        for stretch in vectors.chunks(STRETCH) {
            // A comparison of 32 values beats an increment for each, as far as Ω is common.
            for first in [1, 1 + GROUP] {
                let counts = count_each::<GROUP>(stretch, first as u8, kernel);
                for (total, count) in histogram.iter_mut().skip(first).zip(counts) {
                    *total += count;
                }
            }
            let is_rare = |value: u8| value.wrapping_sub(1) >= 2 * GROUP as u8;
            kernel.run(
                #[inline(always)]
                |_| {
                    for vector in stretch {
                        if vector.iter().fold(false, |any, &v| any | is_rare(v)) {
                            for &value in vector.iter().filter(|&&value| is_rare(value)) {
                                histogram[usize::from(value) % 64] += 1;
                            }
                        }
                    }
                },
            );
        }
        // A small processor counts faster in half words than in the histogram's own.
        for run in rest.chunks(u16::MAX.into()) {
            let mut counts = [0_u16; 64];
            run.iter()
                .for_each(|&value| counts[usize::from(value) % 64] += 1);
            for (total, &count) in histogram.iter_mut().zip(&counts) {
                *total += u64::from(count);
            }
        }
    }
}

#[inline(always)]
fn split<const N: usize>(values: &[u8], kernel: Kernel) -> (&[[u8; N]], &[u8]) {
    match kernel.has_vectors() && values.len() >= 4 * WIDTH {
        true => values.as_chunks(),
        false => (&[], values),
    }
}

/// How many values equal each of the `N` numbers from `first`.
fn count_each<const N: usize>(stretch: &[[u8; WIDTH]], first: u8, kernel: Kernel) -> [u64; N] {
    kernel.run(
        #[inline(always)]
        |_| {
            let mut counters = [[0_u8; WIDTH]; N];
            for vector in stretch {
                for (counter, step) in counters.iter_mut().zip(0..) {
                    let wanted = first.wrapping_add(step);
                    *counter = each(|lane| counter[lane] + u8::from(vector[lane] == wanted));
                }
            }
            each(
                #[inline(always)]
                |index| {
                    counters[index]
                        .iter()
                        .map(|&lane| u16::from(lane))
                        .sum::<u16>()
                        .into()
                },
            )
        },
    )
}
