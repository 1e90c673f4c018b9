//! The loops that depend on the processor.
//!
//! Vector loops are written once, as plain Rust over fixed arrays, and [`Kernel::run`] has the
//! compiler vectorise them for each instruction set. Only what a compiler cannot find, the packing
//! of chosen lanes, is written out by hand.
//!
//! | File | Does |
//! |---|---|
//! | [`arch`] | says what the target can do |
//! | [`division`] | divides a `u64` by one word after another |
//! | [`multiples`] | finds the multiples of many divisors at once, in floating point |
//! | [`scatter`], [`strided`] | update the places that those divisors hit |
//! | [`pattern`] | sieves by the smallest primes, a vector at a time |
//! | [`tally`] | counts the values of Ω |

#![allow(unsafe_code)]

mod arch;
pub(super) mod division;
pub(super) mod multiples;
pub(super) mod pattern;
pub(super) mod scatter;
pub(super) mod strided;
pub(super) mod tally;

pub(super) use arch::VECTORS;
use arch::avx2::Avx2;

pub(super) const LANES: usize = 8;
pub(super) type Lanes = [u32; LANES];

/// A way to run the sieve's loops that this processor supports. All give identical results.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Kernel(Set);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Set {
    Avx2(Avx2),
    /// The vectors that every processor of the architecture has: SSE2 or NEON.
    Portable,
    /// No vectors, as on a Cortex-M4.
    Scalar,
    /// No vectors and no divider, as on a Cortex-M0.
    Divisionless,
}

impl Kernel {
    /// The kernels that this processor can run, the fastest first. A desktop can also run those of
    /// microcontrollers, so that its tests cover them.
    pub fn available() -> impl Iterator<Item = Self> {
        let portable = Avx2::detect().map(|_| Set::Portable);
        let small = [Set::Scalar, Set::Divisionless].map(|set| VECTORS.then_some(set));
        let others = [portable].into_iter().chain(small).flatten();
        [Self::best()].into_iter().chain(others.map(Self))
    }

    /// Its name: `avx2`, `portable`, `scalar` or `divisionless`.
    pub fn name(self) -> &'static str {
        match self.0 {
            Set::Avx2(_) => "avx2",
            Set::Portable => "portable",
            Set::Scalar => "scalar",
            Set::Divisionless => "divisionless",
        }
    }

    pub(super) fn best() -> Self {
        Self(match Avx2::detect() {
            Some(avx2) => Set::Avx2(avx2),
            None if VECTORS => Set::Portable,
            None if arch::DIVIDER => Set::Scalar,
            None => Set::Divisionless,
        })
    }

    /// On a target without vectors this is a constant, as is the next.
    #[inline(always)]
    pub(super) fn has_vectors(self) -> bool {
        VECTORS && matches!(self.0, Set::Avx2(_) | Set::Portable)
    }

    #[inline(always)]
    pub(super) fn has_divider(self) -> bool {
        arch::DIVIDER && !(VECTORS && self.0 == Set::Divisionless)
    }

    /// Runs `job`, which must be `#[inline(always)]`, compiled for this kernel's vectors. The job
    /// gets the kernel as a constant, so asking it for its instructions costs nothing inside.
    #[inline(always)]
    pub(super) fn run<R>(self, job: impl FnOnce(Self) -> R) -> R {
        match self.0 {
            Set::Avx2(avx2) => avx2.run(
                #[inline(always)]
                || job(Self(Set::Avx2(avx2))),
            ),
            _ => job(Self(Set::Portable)),
        }
    }

    /// Lists the values up to `last`, and returns how many there are. The rest of `out` is
    /// overwritten with anything.
    #[inline(always)]
    fn keep_up_to(self, values: Lanes, last: u32, out: &mut Lanes) -> usize {
        if let Set::Avx2(avx2) = self.0 {
            return avx2.keep_up_to(values, last, out);
        }
        values.iter().fold(0, |len, &value| {
            out[len % LANES] = value;
            len + usize::from(value <= last)
        })
    }
}

/// An array with a value for each lane. Unlike `array::from_fn` it is always inlined, and so is
/// compiled for the vectors of its caller.
#[inline(always)]
pub(super) fn each<T: Copy + Default, const N: usize>(value: impl Fn(usize) -> T) -> [T; N] {
    let mut lanes = [T::default(); N];
    for (index, lane) in lanes.iter_mut().enumerate() {
        *lane = value(index);
    }
    lanes
}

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

/// The unchecked stores of [`scatter`] rest on this.
#[test]
fn every_kernel_keeps_exactly_the_values_up_to_the_last() {
    let values: Lanes = core::array::from_fn(|lane| (lane as u32).wrapping_mul(0x9E37_79B9));
    for kernel in Kernel::available() {
        for last in values.into_iter().chain([1, 1 << 31, u32::MAX]) {
            let mut out = [0; LANES];
            let len = kernel.keep_up_to(values, last, &mut out);
            let kept = values.iter().filter(|&&value| value <= last);
            assert!(kept.eq(&out[..len]), "{kernel:?} {last}");
        }
    }
}
