//! The choice of vector instructions.
//!
//! The sieve's loops are written once, as plain Rust over fixed arrays, and [`Kernel::run`] has
//! the compiler vectorise them for each instruction set. Only what a compiler cannot find, the
//! packing of chosen lanes, is written out for each.

#![allow(unsafe_code)]

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod avx2;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod avx512;
pub(super) mod pattern;
mod portable;
pub(super) mod scatter;
pub(super) mod strided;

/// Whether the target has vectors and caches. Without them, the code and tables that are arranged
/// for them would only take flash, and are left out.
pub(super) const VECTORS: bool = cfg!(any(
    all(target_arch = "x86_64", target_feature = "sse2"),
    all(target_arch = "aarch64", target_feature = "neon"),
));

pub(super) const LANES: usize = 16;
pub(super) type Lanes = [u32; LANES];

/// A power of two, so that an index below it needs no check.
const MAX_DECODED: usize = 1024;

/// Room for the primes that are decoded at a time, and for a kernel to overshoot them.
pub(super) const ROOM: usize = MAX_DECODED + 32;

/// A set of vector instructions that this processor has. All give identical results.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Kernel(Set);

/// Invariant: a `Kernel` holds only a set that has been detected.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Set {
    Portable,
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    Avx2,
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    Avx512,
}

impl Kernel {
    /// The kernels that this processor can run, the fastest first. The last is the portable one.
    pub fn available() -> impl Iterator<Item = Self> {
        let sets = [
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            avx512::detected().then_some(Set::Avx512),
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            avx2::detected().then_some(Set::Avx2),
            Some(Set::Portable),
        ];
        sets.into_iter().flatten().map(Self)
    }

    /// Its name, such as `portable`, `avx2` or `avx512`.
    pub fn name(self) -> &'static str {
        match self.0 {
            Set::Portable => "portable",
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            Set::Avx2 => "avx2",
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            Set::Avx512 => "avx512",
        }
    }

    pub(super) fn best() -> Self {
        Self::available().next().unwrap_or(Self(Set::Portable))
    }

    /// Runs `job`, which must be `#[inline(always)]`, compiled for this kernel. The job gets the
    /// kernel as a constant, so the choices below cost nothing inside it.
    #[inline(always)]
    pub(super) fn run<R>(self, job: impl FnOnce(Self) -> R) -> R {
        match self.0 {
            Set::Portable => job(Self(Set::Portable)),
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            // SAFETY: the set has been detected.
            Set::Avx2 => unsafe { avx2::run(job) },
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            // SAFETY: the set has been detected.
            Set::Avx512 => unsafe { avx512::run(job) },
        }
    }

    /// Lists the primes in some bytes of the wheel as their distances from its start, and returns
    /// how many there are, which must be less than [`MAX_DECODED`]. The rest of `out` is
    /// overwritten with anything.
    #[inline(always)]
    pub(super) fn decode(self, bytes: &[u8], out: &mut [u16; ROOM]) -> usize {
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
        if self.0 == Set::Avx512 {
            // SAFETY: the set has been detected.
            return unsafe { avx512::decode(bytes, out) };
        }
        portable::decode(bytes, out)
    }

    /// Lists the values below `bound`, and returns how many there are. The rest of `out` is
    /// overwritten with anything.
    #[inline(always)]
    fn keep_below(self, values: &Lanes, bound: u32, out: &mut Lanes) -> usize {
        match self.0 {
            Set::Portable => portable::keep_below(values, bound, out),
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            // SAFETY: the set has been detected.
            Set::Avx2 => unsafe { avx2::keep_below(values, bound, out) },
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            // SAFETY: the set has been detected.
            Set::Avx512 => unsafe { avx512::keep_below(values, bound, out) },
        }
    }

    /// How many of `values` equal `wanted`.
    pub(super) fn count(self, values: &[u8], wanted: u8) -> usize {
        match self.0 {
            Set::Portable => portable::count(values, wanted),
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            // SAFETY: the set has been detected.
            Set::Avx2 => unsafe { avx2::count(values, wanted) },
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            // SAFETY: the set has been detected.
            Set::Avx512 => unsafe { avx512::count(values, wanted) },
        }
    }
}

/// The unchecked stores of [`scatter`] rest on this.
#[test]
fn every_kernel_keeps_exactly_the_values_below_a_bound() {
    let values: Lanes = core::array::from_fn(|lane| (lane as u32).wrapping_mul(0x9E37_79B9));
    for kernel in Kernel::available() {
        for bound in values.into_iter().chain([1, 1 << 31, u32::MAX]) {
            let mut out = [0; LANES];
            let len = kernel.keep_below(&values, bound, &mut out);
            let below = values.iter().filter(|&&value| value < bound);
            assert!(below.eq(&out[..len]), "{kernel:?} {bound}");
        }
    }
}
