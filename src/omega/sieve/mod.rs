//! The sieve that callers hold: it cuts a window into segments and runs a method on each.

mod blocked;
mod cell;
mod cofactor;
mod logarithmic;
mod plan;
mod price;
mod segment;
mod sparse;

use core::fmt;

pub use self::plan::Method;
use self::plan::{Plan, Resources};
use self::segment::Segment;
use crate::omega::factor::omega_ticking;
use crate::omega::kernel::{Kernel, VECTORS};
use crate::omega::primes::{PrimeTable, Primes};
use crate::omega::window::{Histogram, Window};
use crate::{Buffer, Error, Progress, Result, progress};

/// Finds Ω over any window of `u64`, in a buffer of any size from [`Sieve::MIN_SIZE`].
///
/// Memory buys speed only. With the recommended sizes, a wide window costs about 2 ns a number
/// near 10¹² and 200 ns near 2⁶⁴; [`Sieve::estimate`] tells more.
///
/// ```
/// use divnim::omega::{PrimeTable, Sieve, Window};
///
/// let window = Window::new(1, 100_000)?;
/// let mut table = vec![0_u8; PrimeTable::size(window.hi())];
/// let mut cells = vec![0_u8; Sieve::size(window)];
/// let primes = PrimeTable::new(&mut table[..], window.hi());
/// let mut sieve = Sieve::new(&mut cells[..], Some(primes))?;
/// assert_eq!(sieve.histogram(window)?[1], 9592);
/// # Ok::<(), divnim::Error>(())
/// ```
pub struct Sieve<'a> {
    buffer: Buffer<'a>,
    table: PrimeTable<'a>,
    progress: Option<&'a mut (dyn Progress + Send)>,
    method: Option<Method>,
    kernel: Kernel,
}

impl<'a> Sieve<'a> {
    /// The least size of a buffer, in bytes. It will never rise.
    pub const MIN_SIZE: usize = 2048;

    /// The recommended size in bytes for `window`: at least [`Sieve::MIN_SIZE`], and below 5 MiB.
    pub fn size(window: Window) -> usize {
        plan::ample_buffer(window).max(Self::MIN_SIZE)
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
            buffer,
            table: primes.unwrap_or(PrimeTable::EMPTY),
            progress: None,
            method: None,
            kernel: Kernel::best(),
        })
    }

    /// Sets who hears from later calls. The unit of work is one number of the window; while a
    /// segment is being sieved, the same count is reported again.
    pub fn set_progress(&mut self, progress: Option<&'a mut (dyn Progress + Send)>) {
        self.progress = progress;
    }

    /// Lends this sieve, with another listener for as long as the loan lasts. Unlike
    /// [`set_progress`](Self::set_progress), it suits a listener that lives shorter than the sieve.
    pub fn with_progress<'b>(&'b mut self, progress: &'b mut (dyn Progress + Send)) -> Sieve<'b> {
        Sieve {
            buffer: self.buffer.reborrow(),
            progress: Some(progress),
            ..*self
        }
    }

    /// Uses `method` wherever it applies, however slow. By default the cheapest is chosen.
    #[doc(hidden)]
    pub fn set_method(&mut self, method: Option<Method>) {
        self.method = method;
    }

    /// Uses `kernel` and not the fastest one.
    #[doc(hidden)]
    pub fn set_kernel(&mut self, kernel: Kernel) {
        self.kernel = kernel;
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
        self.for_each_segment(window, &mut |segment| {
            let skipped = (segment.window.lo() - window.lo()) as usize;
            let out = out.get_mut(skipped..).unwrap_or_default();
            for (out, &omega) in out.iter_mut().zip(segment.omegas) {
                *out = wrap(omega);
            }
        })
    }

    /// How many numbers of `window` have each Ω.
    ///
    /// # Errors
    /// [`Error::Cancelled`].
    pub fn histogram(&mut self, window: Window) -> Result<Histogram> {
        let mut histogram = [0; _];
        self.for_each_segment(window, &mut |segment| segment.tally(&mut histogram))?;
        Ok(histogram)
    }

    /// Roughly how many nanoseconds this sieve takes over `window` on a desktop core, saturating.
    /// It is meant for comparing routes and refusing hopeless jobs, and takes microseconds.
    pub fn estimate(&self, window: Window) -> u64 {
        // The cost per number changes slowly, so it is sampled once in each octave.
        let (mut total, mut rest) = (0_u64, Some(window));
        while let Some(window) = rest {
            let octave = window.head(window.lo());
            let cost = self.plan(window).cost;
            let nanoseconds =
                (u128::from(cost) * u128::from(octave.width())).div_ceil(price::NANOSECOND.into());
            total = total.saturating_add(nanoseconds.try_into().unwrap_or(u64::MAX));
            rest = window.after(octave);
        }
        total
    }

    /// Whether looking for a number in each segment of `window` is cheaper than factoring it.
    pub(crate) fn has_few_segments(&self, window: Window) -> bool {
        let Ok(upper) = Window::new(window.lo() + window.width() / 2, window.hi()) else {
            return false;
        };
        let segment = self.plan(upper).segment.width();
        window.width() <= segment.saturating_mul(price::factor(upper.lo()) / price::LOOK)
    }

    /// Ω(`n`) by factoring, ahead of a call on `window`, whose listener hears of it.
    pub(crate) fn omega_before(&mut self, window: Window, n: u64) -> Result<u8> {
        omega_ticking(n, &mut || {
            progress::report(&mut self.progress, 0, window.width())
        })
    }

    /// Visits the segments of `window` in ascending order.
    pub(crate) fn for_each_segment(
        &mut self,
        window: Window,
        visit: &mut dyn FnMut(Segment<'_>),
    ) -> Result<()> {
        let mut rest = Some(window);
        while let Some(ahead) = rest {
            let plan = self.plan(ahead);
            let done = ahead.lo() - window.lo();
            let mut buffer = self.buffer.reborrow();
            let mut primes = Primes {
                table: self.table,
                scratch: buffer.slice(plan.chunk, 0)?,
                kernel: self.kernel,
                tick: &mut || progress::report(&mut self.progress, done, window.width()),
            };
            let sieve = match plan.method {
                Method::Logarithmic if VECTORS && plan.blocked => blocked::sieve,
                Method::Logarithmic => logarithmic::sieve,
                Method::Cofactor => cofactor::sieve,
                Method::Factor => factor_each,
            };
            visit(Segment {
                window: plan.segment,
                omegas: sieve(plan.segment, buffer, &mut primes)?,
                kernel: self.kernel,
            });
            rest = ahead.after(plan.segment);
        }
        progress::report(&mut self.progress, window.width(), window.width())
    }

    fn plan(&self, window: Window) -> Plan {
        let resources = Resources {
            buffer: self.buffer.capacity::<u8>(),
            table: self.table.bitmap.len(),
            method: self.method,
        };
        Plan::new(window, resources)
    }
}

impl fmt::Debug for Sieve<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Sieve")
            .field("buffer", &self.buffer)
            .field("method", &self.method)
            .field("kernel", &self.kernel)
            .finish_non_exhaustive()
    }
}

fn factor_each<'a>(
    segment: Window,
    mut buffer: Buffer<'a>,
    primes: &mut Primes<'_>,
) -> Result<&'a [u8]> {
    let omegas = buffer.slice(segment.width() as usize, 0)?;
    for (out, n) in omegas.iter_mut().zip(segment.lo()..=segment.hi()) {
        *out = omega_ticking(n, primes.tick)?;
    }
    Ok(omegas)
}
