//! The hits of the sparse primes, where bounds checks would cost a fifth of their time.

use super::{Kernel, Lanes, ROOM};

/// Adds `hit` to the byte of `cells` at each of `offsets` that is below `width`. No byte may
/// overflow. Those offsets are first packed into `scratch`, so that none takes a branch.
#[inline(always)]
pub fn cross(
    kernel: Kernel,
    cells: &mut [[u8; 4]],
    width: u32,
    offsets: &[Lanes],
    scratch: &mut [u32; ROOM],
    hit: u8,
) {
    let bound = cells.as_flattened().len().min(width as usize) as u32;
    let mut len = 0;
    for vector in offsets {
        if let Some(out) = scratch.get_mut(len..).and_then(<[u32]>::first_chunk_mut) {
            len += kernel.keep_below(vector, bound, out);
        }
    }
    let mut add = |&offset: &u32| {
        // SAFETY: `keep_below` has kept only offsets of bytes in `cells`.
        let word = unsafe { cells.get_unchecked_mut(offset as usize / 4) };
        // AMD's processors store four bytes faster than one.
        let hit = u32::from(hit) << (offset % 4 * 8);
        *word = (u32::from_le_bytes(*word) + hit).to_le_bytes();
    };
    let (eights, rest) = scratch.get(..len).unwrap_or_default().as_chunks::<8>();
    for eight in eights {
        eight.iter().for_each(&mut add);
    }
    rest.iter().for_each(add);
}
