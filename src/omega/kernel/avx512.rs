//! The kernel for x86-64 with AVX-512 and VBMI2: Ice Lake, Zen 4 and later.

use core::arch::x86_64::*;
use core::mem::transmute;

use super::{Kernel, Lanes, MAX_DECODED, ROOM, Set, avx2, portable};
use crate::omega::primes::wheel::{RESIDUES, SPAN};

cpufeatures::new!(
    features,
    "avx512f",
    "avx512bw",
    "avx512vl",
    "avx512vbmi2",
    "fma"
);

pub(super) fn detected() -> bool {
    avx2::detected() && features::get()
}

#[target_feature(enable = "avx512f,avx512bw,avx512vl,avx512vbmi2,bmi1,bmi2,popcnt")]
pub(super) fn run<R>(job: impl FnOnce(Kernel) -> R) -> R {
    job(Kernel(Set::Avx512))
}

/// What each bit of a word stands for. Eight bytes span 240 numbers, so each fits a byte.
const OFFSETS: __m512i = {
    let (mut offsets, mut bit) = ([0; 64], 0);
    while bit < 64 {
        offsets[bit] = (bit / 8) as u8 * SPAN as u8 + RESIDUES[bit % 8];
        bit += 1;
    }
    // SAFETY: both types are 64 bytes of plain integers.
    unsafe { transmute::<[u8; 64], __m512i>(offsets) }
};

#[inline]
#[target_feature(enable = "avx512f,avx512bw,avx512vbmi2,popcnt")]
pub(super) fn decode(bytes: &[u8], out: &mut [u16; ROOM]) -> usize {
    let (words, tail) = bytes.as_chunks::<8>();
    let tail = tail
        .iter()
        .rfold(0, |word, &byte| word << 8 | u64::from(byte));
    let mut len = 0;
    for index in 0..words.len() + 1 {
        let word = words
            .get(index)
            .map_or(tail, |&word| u64::from_le_bytes(word));
        // Hardly any word holds more.
        if word.count_ones() > 32 {
            return portable::decode(bytes, out);
        }
        let base = _mm512_set1_epi16(index as i16 * 8 * SPAN as i16);
        let packed = _mm512_castsi512_si256(_mm512_maskz_compress_epi8(word, OFFSETS));
        let primes = _mm512_add_epi16(_mm512_cvtepu8_epi16(packed), base);
        // SAFETY: `out` has 32 places, which are these 64 bytes, from any below `MAX_DECODED`.
        unsafe { _mm512_storeu_si512(out.as_mut_ptr().add(len % MAX_DECODED).cast(), primes) };
        len += word.count_ones() as usize;
    }
    len
}

#[inline]
#[target_feature(enable = "avx512f,popcnt")]
pub(super) fn keep_below(values: &Lanes, bound: u32, out: &mut Lanes) -> usize {
    // SAFETY: both types are 64 bytes of plain integers.
    let values = unsafe { transmute::<Lanes, __m512i>(*values) };
    let below = _mm512_cmplt_epu32_mask(values, _mm512_set1_epi32(bound as i32));
    *out = lanes(_mm512_maskz_compress_epi32(below, values));
    below.count_ones() as usize
}

#[target_feature(enable = "avx512f,avx512bw,popcnt")]
pub(super) fn count(values: &[u8], wanted: u8) -> usize {
    let (vectors, rest) = values.as_chunks::<64>();
    let mut count = portable::count(rest, wanted);
    for &vector in vectors {
        // SAFETY: both types are 64 bytes of plain integers.
        let vector = unsafe { transmute::<[u8; 64], __m512i>(vector) };
        let equal = _mm512_cmpeq_epi8_mask(vector, _mm512_set1_epi8(wanted as i8));
        count += equal.count_ones() as usize;
    }
    count
}

#[inline(always)]
fn lanes(vector: __m512i) -> Lanes {
    // SAFETY: both types are 64 bytes of plain integers.
    unsafe { transmute::<__m512i, Lanes>(vector) }
}
