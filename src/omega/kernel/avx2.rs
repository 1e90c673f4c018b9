//! The kernel for x86-64 with AVX2.

use core::arch::x86_64::*;
use core::mem::transmute;

use super::{Kernel, Lanes, Set, portable};

cpufeatures::new!(features, "avx2", "bmi1", "bmi2", "popcnt");

pub(super) fn detected() -> bool {
    features::get()
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
pub(super) fn run<R>(job: impl FnOnce(Kernel) -> R) -> R {
    job(Kernel(Set::Avx2))
}

/// AVX2 cannot compress, so a table has the permutation for each mask.
static PERMUTATIONS: [[u16; 8]; 256] = portable::packings([0, 1, 2, 3, 4, 5, 6, 7]);

#[inline]
#[target_feature(enable = "avx2,popcnt")]
pub(super) fn keep_below(values: &Lanes, bound: u32, out: &mut Lanes) -> usize {
    let Some(last) = bound.checked_sub(1) else {
        return 0;
    };
    // SAFETY: both types are 64 bytes of plain integers.
    let halves = unsafe { transmute::<Lanes, [__m256i; 2]>(*values) };
    let last = _mm256_set1_epi32(last as i32);
    let mut len = 0;
    for half in halves {
        let below = _mm256_cmpeq_epi32(_mm256_min_epu32(half, last), half);
        let mask = _mm256_movemask_ps(_mm256_castsi256_ps(below)) as u8;
        // SAFETY: both types are 16 bytes of plain integers.
        let order = unsafe { transmute::<[u16; 8], __m128i>(PERMUTATIONS[usize::from(mask)]) };
        let packed = _mm256_permutevar8x32_epi32(half, _mm256_cvtepu16_epi32(order));
        // SAFETY: `len` is at most 8 here, so 8 more lanes are within the 16 of `out`.
        unsafe { _mm256_storeu_si256(out.as_mut_ptr().add(len).cast(), packed) };
        len += mask.count_ones() as usize;
    }
    len
}

#[target_feature(enable = "avx2,popcnt")]
pub(super) fn count(values: &[u8], wanted: u8) -> usize {
    let (vectors, rest) = values.as_chunks::<32>();
    let mut count = portable::count(rest, wanted);
    for &vector in vectors {
        // SAFETY: both types are 32 bytes of plain integers.
        let vector = unsafe { transmute::<[u8; 32], __m256i>(vector) };
        let equal = _mm256_cmpeq_epi8(vector, _mm256_set1_epi8(wanted as i8));
        count += _mm256_movemask_epi8(equal).count_ones() as usize;
    }
    count
}
