//! The sieve that callers hold.
//!
//! A [sweep] takes a window one *pass* at a time. For each, the [plan] chooses a method by
//! the [prices](price): the [mark] sieve, the [cofactor] sieve, or factoring. A pass is done in
//! short *steps*, and a step may yield a *segment* of Ω.

mod cofactor;
mod mark;
mod plan;
mod price;
mod segments;
mod sweep;
mod tools;

use core::fmt;

pub use self::plan::Method;
use self::plan::Pass;
use self::price::{Prices, Resources};
pub use self::segments::Segments;
pub use self::sweep::Segment;
pub(crate) use self::sweep::Sweep;
use self::tools::Tools;
use super::kernel::{Kernel, VECTORS, tally};
use super::primes::PrimeTable;
use super::reduction::Reduced;
use super::window::{Histogram, Window};
use crate::arena::Workspace;
use crate::invariant::Assured;
use crate::{Buffer, Error, Progress, Result, progress};

/// The memory starts at a multiple of this, so that no vector straddles two cache lines.
const ALIGN: usize = if VECTORS { 32 } else { 8 };

/// Finds Ω over any window of `u64`, in a buffer of any size from [`Sieve::MIN_SIZE`].
///
/// Memory buys speed only, and one buffer is enough: a [`PrimeTable`] helps only when many calls
/// share it. [`Sieve::estimate`] tells how long a window takes.
///
/// ```
/// use divnim::omega::{Sieve, Window};
///
/// let window = Window::new(1, 100_000)?;
/// let mut buffer = vec![0_u8; Sieve::size(window)];
/// let mut sieve = Sieve::new(&mut buffer[..], None)?;
/// assert_eq!(sieve.histogram(window)?[1], 9592);
/// # Ok::<(), divnim::Error>(())
/// ```
pub struct Sieve<'a> {
    workspace: Workspace<'a>,
    tools: Tools<'a>,
    progress: Option<&'a mut (dyn Progress + Send)>,
    method: Option<Method>,
}

impl<'a> Sieve<'a> {
    /// The least size of a buffer, in bytes. It will never rise.
    pub const MIN_SIZE: usize = 2048;

    /// The recommended size in bytes for `window`: at least [`Sieve::MIN_SIZE`], and below 5 MiB.
    /// A wide window above 10¹⁵ is faster in more.
    pub fn size(window: Window) -> usize {
        Self::ample_size(window).min((5 << 20) - 4096)
    }

    /// The size beyond which `window` gets no faster.
    pub(super) fn ample_size(window: Window) -> usize {
        let passes = plan::ample_bytes(window, Prices::of(Kernel::best()));
        (Workspace::overhead(ALIGN) + sweep::LEDGER + passes + 8).max(Self::MIN_SIZE)
    }

    /// A sieve that works in `buffer`, with or without a prime table. Takes constant time.
    ///
    /// # Errors
    /// [`Error::BufferTooSmall`] below [`Sieve::MIN_SIZE`].
    pub fn new(buffer: impl Into<Buffer<'a>>, primes: Option<PrimeTable<'a>>) -> Result<Self> {
        Self::beside_handle(0, buffer.into(), primes)
    }

    /// As [`Sieve::new`], where a handle for C has taken some bytes of the caller's buffer.
    pub(crate) fn beside_handle(
        handle: usize,
        buffer: Buffer<'a>,
        primes: Option<PrimeTable<'a>>,
    ) -> Result<Self> {
        if handle + buffer.capacity::<u8>() < Self::MIN_SIZE {
            return Err(Error::BufferTooSmall);
        }
        Ok(Self {
            workspace: Workspace::new::<ALIGN>(buffer)?,
            tools: Tools {
                table: primes.unwrap_or(PrimeTable::BUILT_IN),
                kernel: Kernel::best(),
            },
            progress: None,
            method: None,
        })
    }

    /// Sets who hears from later calls, before each step of their work. The unit of work is one
    /// number of the window; while a step finishes none, the same count is reported again.
    pub fn set_progress(&mut self, progress: Option<&'a mut (dyn Progress + Send)>) {
        self.progress = progress;
    }

    /// Lends this sieve, with another listener for as long as the loan lasts. Unlike
    /// [`set_progress`](Self::set_progress), it suits a listener that lives shorter than the sieve.
    pub fn with_progress<'b>(&'b mut self, progress: &'b mut (dyn Progress + Send)) -> Sieve<'b> {
        Sieve {
            workspace: self.workspace.reborrow(),
            progress: Some(progress),
            ..*self
        }
    }

    /// Uses `method`, however slow. By default the cheapest is chosen. Where it does not apply,
    /// another takes over, and a debug build stops: a test must not pass on the wrong method.
    #[doc(hidden)]
    pub fn set_method(&mut self, method: Option<Method>) {
        self.method = method;
    }

    /// Uses `kernel` and not the fastest one.
    #[doc(hidden)]
    pub fn set_kernel(&mut self, kernel: Kernel) {
        self.tools.kernel = kernel;
    }

    /// Begins to sieve `window` in short steps. Up to 10¹², a step takes less than a million
    /// instructions on a Cortex-M4. Higher up it may take several million.
    ///
    /// ```
    /// use divnim::omega::{Sieve, Window};
    ///
    /// let mut buffer = [0_u8; Sieve::MIN_SIZE];
    /// let mut sieve = Sieve::new(&mut buffer, None)?;
    /// let (mut segments, mut primes) = (sieve.segments(Window::new(1, 100_000)?), 0);
    /// while let Some(segment) = segments.step()? {
    ///     primes += segment.omegas.iter().filter(|&&omega| omega == 1).count();
    /// }
    /// assert_eq!(primes, 9592);
    /// # Ok::<(), divnim::Error>(())
    /// ```
    pub fn segments(&mut self, window: Window) -> Segments<'_, 'a> {
        Segments::new(self, window)
    }

    /// Writes Ω(lo + i) to `out[i]` for each number of `window`, and leaves the rest of `out` alone.
    ///
    /// # Errors
    /// [`Error::OutputTooSmall`], or [`Error::Cancelled`] with `out` partly written.
    pub fn fill(&mut self, window: Window, out: &mut [u8]) -> Result<()> {
        self.fill_as(window, out, |omega| omega)
    }

    /// As [`fill`](Self::fill), where `out` may be memory that is not initialised.
    pub(crate) fn fill_as<T>(
        &mut self,
        window: Window,
        out: &mut [T],
        wrap: impl Fn(u8) -> T,
    ) -> Result<()> {
        if (out.len() as u64) < window.width() {
            return Err(Error::OutputTooSmall);
        }
        let mut segments = self.segments(window);
        while let Some(segment) = segments.step()? {
            let out = out.get_mut((segment.lo - window.lo()) as usize..).assured();
            for (out, &omega) in out.iter_mut().zip(segment.omegas) {
                *out = wrap(omega);
            }
        }
        Ok(())
    }

    /// How many numbers of `window` have each Ω.
    ///
    /// # Errors
    /// [`Error::Cancelled`].
    pub fn histogram(&mut self, window: Window) -> Result<Histogram> {
        let mut histogram = [0; _];
        self.add_to(window, &mut histogram).map(|()| histogram)
    }

    /// As [`histogram`](Self::histogram), in the caller's memory and not on the stack.
    pub(crate) fn add_to(&mut self, window: Window, histogram: &mut Histogram) -> Result<()> {
        let counter = self.counter();
        let mut segments = self.segments(window);
        while let Some(segment) = segments.step()? {
            counter.add(segment.omegas, histogram);
        }
        Ok(())
    }

    /// How many numbers of `window` have Ω = `k`. For a large `k` they all share a power of two, and
    /// only its multiples are sieved: all of `u64` takes microseconds for k = 60.
    ///
    /// # Errors
    /// [`Error::Cancelled`].
    pub fn count(&mut self, window: Window, k: u32) -> Result<u64> {
        let (mut count, counter, k) = (0, self.counter(), k.min(64) as u8);
        if let Some(reduced) = Reduced::new(window, k) {
            let mut sweep = Sweep::of_reduced(reduced);
            while !sweep.is_over() {
                self.report(sweep.done(), window.width())?;
                count += counter.count(sweep.step(self).0.omegas, k - reduced.shift);
            }
        }
        self.report(window.width(), window.width())?;
        Ok(count)
    }

    /// Roughly how many nanoseconds this sieve takes over `window` on a desktop core, saturating.
    /// It is meant for comparing routes and refusing hopeless jobs, and takes microseconds.
    pub fn estimate(&self, window: Window) -> u64 {
        let (bytes, table) = (self.workspace.len(), self.tools.table.bitmap.len());
        plan::estimate(window, bytes, table, self.method)
    }

    /// The [estimate](Self::estimate) of a sieve of `size` bytes with no table.
    pub(super) fn estimate_in(size: usize, window: Window) -> u64 {
        let bytes = size.saturating_sub(Workspace::overhead(ALIGN));
        plan::estimate(window, bytes, PrimeTable::BUILT_IN.bitmap.len(), None)
    }

    /// Whether so many `entries` of `window` should be read off a sweep
    /// [with a ledger](Sweep::with_ledger), and not factored.
    pub(crate) fn should_look_up(&self, window: Window, entries: usize) -> bool {
        let prices = Prices::of(self.tools.kernel);
        plan::should_look_up(window, entries, self.workspace.len(), prices)
    }

    pub(crate) fn counter(&self) -> tally::Counter {
        tally::Counter(self.tools.kernel)
    }

    /// Tells the listener, who may cancel.
    #[inline(never)]
    pub(crate) fn report(&mut self, done: u64, total: u64) -> Result<()> {
        progress::report(&mut self.progress, done.min(total), total)
    }

    /// The first pass over `window`, which must leave `reserved` bytes alone.
    #[inline(never)]
    fn plan(&self, window: Window, reserved: usize) -> Pass {
        let resources = Resources {
            bytes: self.workspace.len() - reserved,
            table: self.tools.table.bitmap.len(),
            prices: Prices::of(self.tools.kernel),
        };
        let (pass, _) = Pass::plan(window, resources, self.method);
        debug_assert!(
            self.method.is_none_or(|method| method == pass.method()),
            "the forced method does not apply"
        );
        pass
    }
}

impl fmt::Debug for Sieve<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Sieve")
            .field("bytes", &self.workspace.len())
            .field("method", &self.method)
            .field("kernel", &self.tools.kernel)
            .finish_non_exhaustive()
    }
}
