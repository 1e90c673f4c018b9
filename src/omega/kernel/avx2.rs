//! The kernel for x86-64 with AVX2.

use core::arch::x86_64::*;
use core::mem::transmute;

use crate::omega::kernel::{Lanes, packings};

cpufeatures::new!(features, "avx2", "bmi1", "bmi2", "popcnt");

/// Proof that this processor has AVX2, BMI1, BMI2 and POPCNT.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        features::get().then_some(Self(()))
    }

    /// Runs `job`, which is compiled for these instructions if it is `#[inline(always)]`.
    #[inline(always)]
    pub fn run<R>(self, job: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn with_features<R>(job: impl FnOnce() -> R) -> R {
            job()
        }
        // SAFETY: `self` shows that the processor has these instructions.
        unsafe { with_features(job) }
    }

    #[inline(always)]
    pub fn keep_up_to(self, values: Lanes, last: u32, out: &mut Lanes) -> usize {
        /// AVX2 cannot pack chosen lanes, so a table has the permutation for each choice.
        static PERMUTATIONS: [[u16; 8]; 256] = packings([0, 1, 2, 3, 4, 5, 6, 7]);
        // SAFETY: `self` shows that the processor has these instructions. Each `transmute` is
        // between two types of one size that hold plain integers.
        unsafe {
            let values = transmute::<Lanes, __m256i>(values);
            let clamped = _mm256_min_epu32(values, _mm256_set1_epi32(last as i32));
            let inside = _mm256_castsi256_ps(_mm256_cmpeq_epi32(clamped, values));
            let inside = _mm256_movemask_ps(inside) as u8;
            let order = transmute::<[u16; 8], __m128i>(PERMUTATIONS[usize::from(inside)]);
            let packed = _mm256_permutevar8x32_epi32(values, _mm256_cvtepu16_epi32(order));
            *out = transmute::<__m256i, Lanes>(packed);
            inside.count_ones() as usize
        }
    }
}
