//! The hits of the dense primes, where bounds checks would cost a sixth of their time.

use core::hint::select_unpredictable;

/// Adds `hit` to every `stride`th cell from `offset`, which is less than `stride`. The last cell
/// is a spare, and gets anything. Returns the next offset, counted from the spare.
///
/// Whatever the offset, ⌊len / stride⌋ hits are certain. That changes little from one prime to the
/// next, so the branches are predicted. One more hit lands on the spare if it misses.
#[inline(always)]
pub fn cross(cells: &mut [u16], offset: u32, stride: u32, hit: u16) -> u32 {
    let (mut offset, stride) = (u64::from(offset), u64::from(stride));
    let len = cells.len().saturating_sub(1) as u64;
    if offset < len.min(stride) {
        let mut add = |offset: u64| {
            // SAFETY: `len` is not 0, so there are `len + 1` cells. The offset starts below
            // `stride`, so certain hit number k is below k strides, which are at most `len`.
            let cell = unsafe { cells.get_unchecked_mut(offset as usize) };
            *cell = cell.wrapping_add(hit);
        };
        let mut left = len;
        let mut take = |hits: u64| {
            let certain = left >= hits * stride;
            if certain {
                (0..hits).for_each(|k| add(offset + k * stride));
                (offset, left) = (offset + hits * stride, left - hits * stride);
            }
            certain
        };
        while take(4) {}
        take(2);
        take(1);
        add(offset.min(len));
        offset = select_unpredictable(offset < len, offset + stride, offset);
    }
    offset.wrapping_sub(len) as u32
}
