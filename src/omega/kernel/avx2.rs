//! The kernel for x86-64 with AVX2.

use core::arch::x86_64::*;
use core::mem::transmute;

use crate::omega::kernel::{LANES, Lanes, packings};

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
        #[inline(never)]
        fn with_features<R>(job: impl FnOnce() -> R) -> R {
            job()
        }
        // SAFETY: `self` shows that the processor has these instructions.
        unsafe { with_features(job) }
    }

    #[inline(always)]
    pub fn truncate(self, values: [f32; LANES]) -> Lanes {
        // SAFETY: `self` shows that the processor has this instruction. Each `transmute` is between
        // two types of one size that hold plain numbers.
        unsafe {
            transmute::<__m256i, Lanes>(_mm256_cvttps_epi32(transmute::<[f32; LANES], __m256>(
                values,
            )))
        }
    }

    /// Where a vector goes depends on those before, and a load may wait until the earlier stores have
    /// their addresses. So all are packed before any is stored, and share that wait.
    #[inline(always)]
    pub fn keep_below<const N: usize>(
        self,
        mut values: [Lanes; N],
        bound: u32,
        out: &mut [Lanes; N],
    ) -> usize {
        let mut lens = [0; N];
        for (values, len) in values.iter_mut().zip(&mut lens) {
            (*values, *len) = self.pack_below(*values, bound);
        }
        let (out, mut total) = (out.as_mut_ptr().cast::<u32>(), 0);
        for (packed, len) in values.into_iter().zip(lens) {
            // SAFETY: `out` has room for every vector, and none takes more than its own length.
            unsafe { *out.add(total).cast::<Lanes>() = packed };
            total += len;
        }
        total
    }

    /// The values below `bound`, and then anything; and how many those are.
    #[inline(always)]
    fn pack_below(self, values: Lanes, bound: u32) -> (Lanes, usize) {
        /// AVX2 cannot pack chosen lanes, so a table has the permutation for each choice.
        static PERMUTATIONS: [Lanes; 256] = packings!([0, 1, 2, 3, 4, 5, 6, 7]);
        // SAFETY: as for `truncate`.
        unsafe {
            let values = transmute::<Lanes, __m256i>(values);
            // AVX2 compares only with signs. Flipping the top bits turns one order into the other.
            let flipped = _mm256_xor_si256(values, _mm256_set1_epi32(i32::MIN));
            let inside = _mm256_cmpgt_epi32(_mm256_set1_epi32(bound as i32 ^ i32::MIN), flipped);
            let inside = _mm256_movemask_ps(_mm256_castsi256_ps(inside)) as usize % 256;
            let order = transmute::<Lanes, __m256i>(PERMUTATIONS[inside]);
            let packed = transmute::<__m256i, Lanes>(_mm256_permutevar8x32_epi32(values, order));
            (packed, inside.count_ones() as usize)
        }
    }

    #[inline(always)]
    pub fn reach(self, quotients: [f64; LANES], divisors: [f64; LANES], least: f64) -> u32 {
        // SAFETY: as for `truncate`.
        unsafe {
            let quotients = transmute::<[f64; LANES], [__m256d; 2]>(quotients);
            let divisors = transmute::<[f64; LANES], [__m256d; 2]>(divisors);
            let mut mask = 0;
            for half in 0..2 {
                let multiples = _mm256_mul_pd(_mm256_floor_pd(quotients[half]), divisors[half]);
                let reached = _mm256_cmp_pd::<_CMP_GE_OQ>(multiples, _mm256_set1_pd(least));
                mask |= _mm256_movemask_pd(reached) << (half * LANES / 2);
            }
            mask as u32
        }
    }
}
