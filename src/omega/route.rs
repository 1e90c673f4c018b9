//! The choice between a sieve and two prefixes, and of how much of a window to search at all.
//!
//! It is made here alone, and from sizes alone. Firmware that never asks does not link it.

use super::prefix;
use super::reduction::Reduced;
use super::sieve::Sieve;
use super::window::{Histogram, Window};
use crate::{Buffer, Error, Progress, Result};

/// The least work that repays starting a thread, in nanoseconds.
const WORK_PER_THREAD: u64 = 2_000_000;

/// What a job may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Limits {
    /// Bytes for all buffers together; at least [`Sieve::MIN_SIZE`].
    pub memory: usize,
    /// How many sieves the caller could run at once, each on its own part of the window.
    pub threads: usize,
}

impl Limits {
    /// One thread, and any amount of memory.
    pub const ONE_THREAD: Self = Self {
        memory: usize::MAX,
        threads: 1,
    };
}

/// How a [`Route`] counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Way {
    /// By a [`Sieve`] with no table.
    Sieve,
    /// As the difference of two [prefixes](prefix).
    Prefixes,
}

/// The fastest way to an answer within some [`Limits`]. Choosing one takes microseconds.
///
/// ```
/// use divnim::omega::{Limits, Route, Window};
///
/// let route = Route::for_counts(Window::new(1, u64::MAX)?, Some(50), Limits::ONE_THREAD)?;
/// let mut buffer = vec![0_u8; route.size];
/// assert_eq!(route.histogram(&mut buffer[..], None)?[50], 87_993);
/// # Ok::<(), divnim::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Route {
    /// How to count.
    pub way: Way,
    /// The numbers m to search, or `None` if no number has the Ω that was asked for.
    pub window: Option<Window>,
    /// Each m stands for the number m·2^`shift`, whose Ω is Ω(m) + `shift`.
    pub shift: u8,
    /// How many threads are worth using; 1 for prefixes.
    pub threads: usize,
    /// The bytes for each thread. For a sieve they are as many as pay, which may be over 5 MiB.
    pub size: usize,
    /// Roughly how long it takes on desktop cores, saturating.
    pub nanoseconds: u64,
    /// The one Ω that it was chosen for, if any. From [`solve_route`](crate::solve_route), that is
    /// the Ω which wins in both modes of play.
    pub k: Option<u32>,
}

impl Route {
    /// For counting the numbers of `window` that have Ω = `k`, or without a `k` each Ω.
    ///
    /// # Errors
    /// [`Error::BufferTooSmall`] if the memory is below [`Sieve::MIN_SIZE`].
    pub fn for_counts(window: Window, k: Option<u32>, limits: Limits) -> Result<Self> {
        let sieving = Self::for_list(window, k, limits)?;
        let Some(window) = sieving.window else {
            return Ok(sieving);
        };
        let prefixes = Self {
            way: Way::Prefixes,
            threads: 1,
            size: prefix::size(window.hi()),
            nanoseconds: prefix::estimate(window.hi())
                .saturating_add(prefix::estimate(window.lo() - 1)),
            ..sieving
        };
        Ok(match prefixes.size <= limits.memory {
            true => sieving.or_faster(prefixes),
            false => sieving,
        })
    }

    /// For finding those numbers themselves, which takes a sieve.
    ///
    /// # Errors
    /// [`Error::BufferTooSmall`] if the memory is below [`Sieve::MIN_SIZE`].
    pub fn for_list(window: Window, k: Option<u32>, limits: Limits) -> Result<Self> {
        if limits.memory < Sieve::MIN_SIZE {
            return Err(Error::BufferTooSmall);
        }
        let reduced = match k {
            Some(k) => Reduced::new(window, k.min(64) as u8),
            None => Some(Reduced { window, shift: 0 }),
        };
        let alone = Self::sieves(reduced, k, limits.memory, 1);
        let worthwhile = usize::try_from(alone.nanoseconds / WORK_PER_THREAD).unwrap_or(usize::MAX);
        Ok(
            match limits
                .threads
                .min(worthwhile)
                .min(limits.memory / Sieve::MIN_SIZE)
            {
                threads @ 2.. => {
                    alone.or_faster(Self::sieves(reduced, k, limits.memory / threads, threads))
                }
                _ => alone,
            },
        )
    }

    /// A sieve of at most `memory` on each thread.
    fn sieves(reduced: Option<Reduced>, k: Option<u32>, memory: usize, threads: usize) -> Self {
        // The highest part is the slowest.
        let part = reduced.map(|Reduced { window, .. }| {
            window.skip(window.width() - window.width().div_ceil(threads.max(1) as u64))
        });
        let size = part.map_or(Sieve::MIN_SIZE, Sieve::ample_size).min(memory);
        Self {
            way: Way::Sieve,
            window: reduced.map(|reduced| reduced.window),
            shift: reduced.map_or(0, |reduced| reduced.shift),
            threads,
            size,
            nanoseconds: part.map_or(0, |part| Sieve::estimate_in(size, part)),
            k,
        }
    }

    fn or_faster(self, other: Self) -> Self {
        if other.nanoseconds < self.nanoseconds {
            other
        } else {
            self
        }
    }

    /// Whether it is one sieve over the whole of `window`. Then [`solve`](crate::solve) or
    /// [`Sieve::count`], in a sieve of its [`size`](Self::size), is faster than its histogram.
    pub fn is_one_sieve(&self, window: Window) -> bool {
        self.way == Way::Sieve && self.threads == 1 && self.window == Some(window)
    }

    /// Follows the route on this thread, in a buffer of its [`size`](Self::size). If it was chosen
    /// for one Ω, only that entry counts the whole of the caller's window.
    ///
    /// # Errors
    /// [`Error::BufferTooSmall`] or [`Error::Cancelled`].
    pub fn histogram<'a>(
        &self,
        buffer: impl Into<Buffer<'a>>,
        progress: Option<&mut (dyn Progress + Send + '_)>,
    ) -> Result<Histogram> {
        self.follow(buffer.into(), progress)
    }

    fn follow(
        &self,
        mut buffer: Buffer<'_>,
        progress: Option<&mut (dyn Progress + Send + '_)>,
    ) -> Result<Histogram> {
        let mut histogram = [0; _];
        match (self.window, self.way) {
            (None, _) => {}
            (Some(window), Way::Prefixes) => {
                prefix::difference(buffer, window, progress.map(|to| to as _), &mut histogram)?
            }
            (Some(window), Way::Sieve) => {
                let mut sieve = Sieve::new(buffer.reborrow(), None)?;
                sieve.set_progress(progress.map(|to| to as _));
                sieve.add_to(window, &mut histogram)?;
            }
        }
        let of_m = |omega: usize| {
            histogram
                .get(omega.checked_sub(self.shift.into())?)
                .copied()
        };
        Ok(core::array::from_fn(|omega| of_m(omega).unwrap_or(0)))
    }
}
