//! The innermost loop of the blocked sieve, where bounds checks would cost a sixth of its time.

use core::hint::select_unpredictable;

/// Cells at the end of a block, on which the hits that miss it land.
pub const SPARE: usize = 3;

/// Adds `hit` to every `stride`th cell from `offset`, short of the last [`SPARE`], which get
/// anything. Returns the next offset, counted from where those begin.
///
/// Hits are made four to a turn, and the last three without a branch, which would be mispredicted.
#[inline(always)]
pub fn cross(cells: &mut [u16], offset: u32, stride: u32, hit: u16) -> u32 {
    let (mut offset, stride) = (u64::from(offset), u64::from(stride));
    let len = cells.len().saturating_sub(SPARE) as u64;
    if offset < len {
        let mut add = |offset: u64| {
            // SAFETY: `len` is not 0, so there are `len + SPARE` cells. Both loops stay below that,
            // and in 64 bits no sum wraps.
            let cell = unsafe { cells.get_unchecked_mut(offset as usize) };
            *cell = cell.wrapping_add(hit);
        };
        let last_turn = len.saturating_sub(3 * stride);
        while offset < last_turn {
            (0..4).for_each(|k| add(offset + k * stride));
            offset += 4 * stride;
        }
        for spare in len..len + SPARE as u64 {
            add(offset.min(spare));
            offset = select_unpredictable(offset < len, offset + stride, offset);
        }
    }
    (offset - len) as u32
}
