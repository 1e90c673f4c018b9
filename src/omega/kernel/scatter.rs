//! Updates at scattered places, where a branch or a bounds check for each would double the time.

use super::{Kernel, LANES, Lanes};
use crate::invariant::Assured;

/// What a hit does to some memory.
///
/// # Safety
/// `hit` is sound for every place below the `count` of the same memory.
pub unsafe trait Hit: Copy {
    type Unit;

    /// How many places `units` have.
    fn count(units: &[Self::Unit]) -> usize;

    /// # Safety
    /// `place` is below the count.
    unsafe fn hit(self, units: &mut [Self::Unit], place: u32);
}

/// Sets a bit. A whole word is updated faster than a byte.
#[derive(Clone, Copy)]
pub struct SetBit;

// SAFETY: place p is in word p / 32.
unsafe impl Hit for SetBit {
    type Unit = u32;

    #[inline(always)]
    fn count(words: &[u32]) -> usize {
        words.len() * u32::BITS as usize
    }

    #[inline(always)]
    unsafe fn hit(self, words: &mut [u32], place: u32) {
        // SAFETY: the place is one of the words' bits.
        *unsafe { words.get_unchecked_mut((place / u32::BITS) as usize) } |=
            1 << (place % u32::BITS);
    }
}

/// Adds this to a byte, which must not overflow.
#[derive(Clone, Copy)]
pub struct AddToByte(pub u8);

// SAFETY: each byte is a place.
unsafe impl Hit for AddToByte {
    type Unit = u8;

    #[inline(always)]
    fn count(bytes: &[u8]) -> usize {
        bytes.len()
    }

    #[inline(always)]
    unsafe fn hit(self, bytes: &mut [u8], place: u32) {
        // SAFETY: the place is below the length.
        *unsafe { bytes.get_unchecked_mut(place as usize) } += self.0;
    }
}

/// Some places, and the hits on them that wait to be made.
pub struct Scatter<'a, H: Hit> {
    hit: H,
    units: &'a mut [H::Unit],
    /// Invariant: its count is no more than the places that `units` have.
    list: List<'a>,
    kernel: Kernel,
}

impl<'a, H: Hit> Scatter<'a, H> {
    /// For the first `count` places of `units`. A longer `room` for the list is flushed less often,
    /// and each flush ends in a mispredicted branch.
    #[inline(always)]
    pub fn new(
        hit: H,
        units: &'a mut [H::Unit],
        count: u32,
        room: &'a mut [u32],
        kernel: Kernel,
    ) -> Self {
        debug_assert!(count as usize <= H::count(units));
        let count = H::count(units).min(count as usize) as u32;
        let list = List {
            room,
            len: 0,
            count,
        };
        Self {
            hit,
            units,
            list,
            kernel,
        }
    }

    /// Hits `place` now, if it is inside.
    #[inline(always)]
    pub fn hit(&mut self, place: u32) {
        if place < self.list.count {
            // SAFETY: it is below the count.
            unsafe { self.hit.hit(self.units, place) }
        }
    }

    /// The list, with room for so many `vectors` of places.
    #[inline(always)]
    pub fn list(&mut self, vectors: usize) -> &mut List<'a> {
        if self.list.room.len() - self.list.len < vectors * LANES {
            self.flush();
        }
        &mut self.list
    }

    /// Hits the places on the list.
    pub fn flush(&mut self) {
        let len = core::mem::take(&mut self.list.len);
        let (eights, rest) = self.list.room.get(..len).assured().as_chunks::<8>();
        let (hit, units) = (self.hit, &mut *self.units);
        self.kernel.run(
            #[inline(always)]
            move |_| {
                // SAFETY: the list holds only places below the count.
                let mut update = |place: u32| unsafe { hit.hit(units, place) };
                // Eight places are read before any is updated, so that no read waits on a write.
                for &eight in eights {
                    eight.into_iter().for_each(&mut update);
                }
                rest.iter().copied().for_each(update);
            },
        );
    }
}

/// The places that wait to be hit.
pub struct List<'a> {
    /// Invariant: its first `len` entries are below `count`.
    room: &'a mut [u32],
    len: usize,
    count: u32,
}

impl List<'_> {
    /// Lets `job` [offer](Self::offer) places. It is run as by [`Kernel::run`], on a copy of the list
    /// that can stay in registers.
    #[inline(always)]
    pub fn extend(&mut self, kernel: Kernel, job: impl FnOnce(&mut List<'_>, Kernel)) {
        let (room, len, count) = (&mut *self.room, self.len, self.count);
        self.len = kernel.run(
            #[inline(always)]
            move |kernel| {
                let mut list = List { room, len, count };
                job(&mut list, kernel);
                list.len
            },
        );
    }

    /// Adds those of the `places` that are inside.
    #[inline(always)]
    pub fn offer<const N: usize>(&mut self, places: [Lanes; N], kernel: Kernel) {
        let room = self.room.get_mut(self.len..self.len + N * LANES);
        match room.and_then(|room| room.as_chunks_mut().0.first_chunk_mut()) {
            Some(room) => self.len += kernel.keep_below(places, self.count, room),
            None => None.assured(),
        }
    }
}
