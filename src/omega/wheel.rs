//! Primes as a bitmap on the wheel of 30.
//!
//! Past 5, a prime is one of 8 residues modulo 30, so one byte describes 30 numbers and the primes
//! to 10⁶ take 33 KB.

/// The numbers that one byte describes.
pub(super) const SPAN: u32 = 30;

/// Bit i of byte k stands for 30k + `RESIDUES[i]`.
pub(super) const RESIDUES: [u8; 8] = [1, 7, 11, 13, 17, 19, 23, 29];

/// The primes that the wheel leaves out.
pub(super) const AXLE: [u32; 3] = [2, 3, 5];

/// How many bytes describe the numbers up to `limit`.
pub(super) const fn bytes_to(limit: u32) -> usize {
    (limit / SPAN) as usize + 1
}

/// A stretch of the bitmap. It describes no number above 2³².
#[derive(Clone, Copy)]
pub(super) struct Wheel<'a> {
    /// The place of `bytes` in the whole bitmap.
    pub first: usize,
    pub bytes: &'a [u8],
}

impl<'a> Wheel<'a> {
    /// The number at which the first byte starts.
    pub fn base(self) -> u32 {
        self.first as u32 * SPAN
    }

    /// The primes, in ascending order.
    pub fn primes(self) -> impl Iterator<Item = u32> + 'a {
        let (mut bytes, mut bits) = (self.bytes.iter(), 0_u8);
        let mut base = self.base().wrapping_sub(SPAN);
        core::iter::from_fn(move || {
            while bits == 0 {
                bits = *bytes.next()?;
                base = base.wrapping_add(SPAN);
            }
            let residue = RESIDUES[bits.trailing_zeros() as usize % 8];
            bits &= bits - 1;
            Some(base + u32::from(residue))
        })
    }
}
