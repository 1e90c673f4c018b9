//! The logarithmic sieve in its plain form, for small buffers and processors without vectors.
//!
//! See [`cell`] for the method. It makes one division for each prime, and none for a hit.

use super::cell::{self, Cell, Threshold};
use crate::arena::recast;
use crate::omega::arithmetic::{Start, cube_root, square_root};
use crate::omega::primes::Primes;
use crate::omega::window::Window;
use crate::{Buffer, Result};

/// Ω of each number in `segment`. The buffer holds a cell for each.
pub(super) fn sieve<'a>(
    segment: Window,
    mut buffer: Buffer<'a>,
    primes: &mut Primes<'_>,
) -> Result<&'a [u8]> {
    let cells: &mut [Cell] = buffer.slice(segment.width() as usize, 0)?;
    let (start, last_with_powers) = (Start::new(segment.lo()), cube_root(segment.hi()));
    primes.for_each(
        square_root(segment.hi()),
        #[inline(always)]
        |prime| {
            let offset = start.to_multiple(prime) as usize;
            if offset >= cells.len() {
                return;
            }
            let hit = cell::hit(prime);
            cell::cross(cells, offset, prime as usize, hit);
            if prime <= last_with_powers {
                for (offset, stride) in higher_powers(start, cells.len(), prime) {
                    cell::cross(cells, offset, stride, hit);
                }
            }
        },
    )?;
    Ok(finish(cells, Threshold::new(segment.lo())))
}

/// Turns the cells into Ω, in the front half of their own memory.
fn finish(cells: &mut [Cell], threshold: Threshold) -> &[u8] {
    let (width, bytes) = (cells.len(), recast::<Cell, u8>(cells));
    for index in 0..width {
        if let Some(&cell) = bytes.as_chunks().0.get(index)
            && let Some(omega) = bytes.get_mut(index)
        {
            *omega = threshold.omega(Cell::from_ne_bytes(cell), 0);
        }
    }
    bytes.get(..width).unwrap_or_default()
}

/// The first offset and the stride of p², p³, …, as long as they have a multiple in the segment.
/// A stride that overshoots any segment is cut short.
#[inline(always)]
pub(super) fn higher_powers(
    start: Start,
    width: usize,
    prime: u32,
) -> impl Iterator<Item = (usize, usize)> {
    let mut power = u64::from(prime);
    core::iter::from_fn(move || {
        power = power.checked_mul(prime.into())?;
        let offset = start.to_long_multiple(power);
        (offset < width as u64).then_some((offset as usize, power.min(1 << 30) as usize))
    })
}
