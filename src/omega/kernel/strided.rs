//! The hits of the dense primes, where bounds checks would cost a sixth of their time.

use core::hint::select_unpredictable;

/// Adds `hit` to every `stride`th cell from `offset`, which is less than `stride`. Returns the next
/// offset, counted from the end. No cell may overflow.
///
/// Whatever the offset, ⌊len / stride⌋ hits are certain. That changes little from one prime to the
/// next, so the branches are predicted. One more hit may follow, and adds 0 somewhere if it misses.
#[inline(always)]
pub fn cross(cells: &mut [u16], offset: u16, stride: u16, hit: u16) -> u16 {
    debug_assert!(offset < stride);
    let (first, stride, len) = (usize::from(offset), usize::from(stride), cells.len());
    if first >= stride {
        return offset;
    }
    let (mut offset, mut left) = (first, len);
    let mut take = |hits: usize| {
        let certain = left >= hits * stride;
        if certain {
            for k in 0..hits {
                // SAFETY: the first offset is below `stride`, so certain hit number j, counting
                // from 1, is below j strides. Those are at most `len`.
                *unsafe { cells.get_unchecked_mut(offset + k * stride) } += hit;
            }
            (offset, left) = (offset + hits * stride, left - hits * stride);
        }
        certain
    };
    while take(4) {}
    take(2);
    take(1);
    let inside = offset < len;
    if let Some(cell) = cells.get_mut(select_unpredictable(inside, offset, first)) {
        *cell += select_unpredictable(inside, hit, 0);
    }
    (select_unpredictable(inside, offset + stride, offset) - len) as u16
}
