//! Updates at scattered places, where a branch or a bounds check for each would double the time.

use super::{Kernel, LANES, Lanes, each};

/// The most vectors that are offered at a time. More mispredicts the end of a loop less often,
/// and takes more stack.
pub const GROUP: usize = 96;

/// Places wait until there are this many.
const RUN: usize = 256;

/// Room for the places that wait.
pub type List = [u32; RUN + GROUP * LANES];

/// What a hit does to a place.
///
/// # Safety
/// The count never changes.
pub unsafe trait Places {
    /// How many places there are.
    fn count(&self) -> u32;

    /// # Safety
    /// `place` is below the count.
    unsafe fn hit(&mut self, place: u32);
}

/// Sets a bit. A whole word is updated faster than a byte.
pub struct Set<'a> {
    words: &'a mut [u32],
    /// Invariant: no more than the bits of `words`.
    count: u32,
}

impl<'a> Set<'a> {
    /// The first `count` bits of `words`.
    #[inline(always)]
    pub fn new(words: &'a mut [u32], count: u32) -> Self {
        let bits = words.len() as u64 * u64::from(u32::BITS);
        debug_assert!(u64::from(count) <= bits);
        let count = bits.min(count.into()) as u32;
        Self { words, count }
    }
}

// SAFETY: the count is set only by `new`.
unsafe impl Places for Set<'_> {
    #[inline(always)]
    fn count(&self) -> u32 {
        self.count
    }

    #[inline(always)]
    unsafe fn hit(&mut self, place: u32) {
        // SAFETY: the place is one of the words' bits.
        *unsafe { self.words.get_unchecked_mut(place as usize / 32) } |= 1 << (place % 32);
    }
}

/// Adds `hit` to a cell, which must not overflow.
pub struct Add<'a> {
    pub cells: &'a mut [u16],
    pub hit: u16,
}

// SAFETY: a hit leaves the length of the slice alone.
unsafe impl Places for Add<'_> {
    #[inline(always)]
    fn count(&self) -> u32 {
        self.cells.len() as u32
    }

    #[inline(always)]
    unsafe fn hit(&mut self, place: u32) {
        // SAFETY: the count is at most the length of the slice.
        *unsafe { self.cells.get_unchecked_mut(place as usize) } += self.hit;
    }
}

/// Places, and the hits on them that wait to be made.
pub struct Scatter<'a, P> {
    places: P,
    /// Invariant: the first `len` are below the count, and `len` is below `RUN` between calls.
    list: &'a mut List,
    len: usize,
    kernel: Kernel,
}

impl<'a, P: Places> Scatter<'a, P> {
    #[inline(always)]
    pub fn new(places: P, list: &'a mut List, kernel: Kernel) -> Self {
        Self {
            places,
            list,
            len: 0,
            kernel,
        }
    }

    /// Hits the places that are inside, among so many `vectors` of them, by the next
    /// [`Scatter::flush`] at the latest.
    #[inline(always)]
    pub fn offer(&mut self, vectors: usize, mut places: impl FnMut(usize) -> Lanes) {
        self.gather(
            vectors,
            #[inline(always)]
            |kernel, index, last, out| kernel.keep_up_to(places(index), last, out),
        );
        self.flush_if_long();
    }

    /// As [`Scatter::offer`] for the first `count` places, when all of those are known to be inside.
    #[inline(always)]
    pub fn hit_all(&mut self, count: usize, mut places: impl FnMut(usize) -> Lanes) {
        let end = self.len + count;
        self.gather(
            count.div_ceil(LANES),
            #[inline(always)]
            |_, index, last, out| {
                let places = places(index);
                debug_assert!(
                    places
                        .iter()
                        .take(count - index * LANES)
                        .all(|&place| place <= last)
                );
                *out = each(|lane| places[lane].min(last));
                LANES
            },
        );
        self.len = self.len.min(end);
        self.flush_if_long();
    }

    /// Extends the list. `write` puts places up to the last into a vector, and says how many.
    #[inline(always)]
    fn gather(
        &mut self,
        vectors: usize,
        mut write: impl FnMut(Kernel, usize, u32, &mut Lanes) -> usize,
    ) {
        debug_assert!(vectors <= GROUP);
        let (mut len, Some(last)) = (self.len, self.places.count().checked_sub(1)) else {
            return;
        };
        for index in 0..vectors.min(GROUP) {
            // SAFETY: `len` starts below `RUN`, and each of at most `GROUP` vectors moves it on by
            // no more than its own length.
            let out = unsafe { &mut *self.list.as_mut_ptr().add(len).cast::<Lanes>() };
            len += write(self.kernel, index, last, out);
        }
        self.len = len;
    }

    #[inline(always)]
    fn flush_if_long(&mut self) {
        if self.len >= RUN {
            self.flush();
        }
    }

    #[inline(always)]
    pub fn flush(&mut self) {
        // SAFETY: the list holds only places below the count.
        let mut update = |&place: &u32| unsafe { self.places.hit(place) };
        let len = core::mem::take(&mut self.len).min(self.list.len());
        let (eights, rest) = self.list[..len].as_chunks::<8>();
        for eight in eights {
            eight.iter().for_each(&mut update);
        }
        rest.iter().for_each(update);
    }
}
