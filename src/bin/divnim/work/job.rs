//! A window's Ω by the fastest route that the resources allow: one sieve, several, or the
//! difference of two prefixes.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use divnim::omega::{Histogram, PrimeTable, Sieve, Window, prefix};
use divnim::{Counts, Error};
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::bar::Bar;
use super::resources::{Resources, cores};
use crate::failure::{Result, refused};
use crate::memory::{self, Memory};

/// The numbers that a thread takes at a time: as many as the widest segment.
const PIECE: u64 = 1 << 22;

/// The least work that repays starting a thread.
const WORK_PER_THREAD: Duration = Duration::from_millis(2);

/// What the caller will ask for.
#[derive(Clone, Copy, PartialEq)]
pub enum Need {
    Counts,
    EachNumber,
}

pub struct Job {
    window: Window,
    route: Route,
    estimate: Duration,
}

#[derive(Clone, Copy)]
enum Route {
    Sieves(Shares),
    Prefixes,
}

/// How memory is shared out, in bytes.
#[derive(Clone, Copy)]
struct Shares {
    threads: usize,
    table: usize,
    /// For each thread.
    sieve: usize,
    /// For each thread: the values that wait to be listed.
    block: usize,
}

impl Shares {
    fn new(window: Window, memory: usize, threads: usize, need: Need) -> Self {
        // A table repays its building over many segments. A narrow window has only one.
        let useful = usize::try_from(window.width()).unwrap_or(usize::MAX);
        let ample = PrimeTable::size(window.hi()).min(useful.max(128 << 10));
        let every_prime = ample.min(window.hi().isqrt() as usize / 30 + 1);
        // A part of a table saves little, but for the first primes, which find the others.
        let table = if every_prime <= memory / 3 {
            every_prime.max(ample.min(memory / 8))
        } else {
            memory / 64
        };
        let table = table.min(memory - Sieve::MIN_SIZE);
        let threads = threads.min((memory - table) / Sieve::MIN_SIZE);
        let each = (memory - table) / threads;
        let block = match need {
            Need::Counts => 0,
            Need::EachNumber => (each / 3).min(useful).min(PIECE as usize),
        };
        let sieve = (each - block).clamp(Sieve::MIN_SIZE, Sieve::size(window));
        Self {
            threads,
            table,
            sieve,
            block,
        }
    }

    /// A lone sieve reports to `bar`.
    fn with_sieves<R>(
        self,
        hi: u64,
        mut bar: Bar,
        work: impl FnOnce(Vec<Sieve<'_>>) -> Result<R>,
    ) -> Result<R> {
        let (mut table, mut cells) = (Memory::default(), Memory::default());
        let primes = PrimeTable::new(table.reserve(self.table)?, hi);
        let buffers = cells
            .reserve(self.sieve * self.threads)?
            .chunks_mut(self.sieve);
        let sieves = buffers.map(|buffer| Sieve::new(buffer, Some(primes)));
        let mut sieves = sieves.collect::<divnim::Result<Vec<_>>>()?;
        if let [alone] = &mut sieves[..] {
            alone.set_progress(Some(&mut bar));
        }
        work(sieves)
    }

    fn estimate(self, window: Window) -> Result<Duration> {
        let one = self.with_sieves(window.hi(), Bar::HIDDEN, |sieves| {
            Ok(sieves[0].estimate(window))
        })?;
        Ok(Duration::from_nanos(one / self.threads.min(cores()) as u64))
    }

    fn pool(self) -> Result<ThreadPool> {
        let pool = ThreadPoolBuilder::new().num_threads(self.threads).build();
        pool.map_err(|error| refused!("cannot start threads: {error}"))
    }
}

impl Job {
    pub fn new(window: Window, resources: Resources, need: Need) -> Result<Self> {
        let shares = |threads| Shares::new(window, resources.memory(), threads, need);
        let sieving = |shares: Shares| -> Result<Self> {
            let (route, estimate) = (Route::Sieves(shares), shares.estimate(window)?);
            Ok(Self {
                window,
                route,
                estimate,
            })
        };
        let mut job = sieving(shares(1))?;
        let worthwhile = job.estimate.div_duration_f64(WORK_PER_THREAD) as usize;
        if let threads @ 2.. = resources.threads().min(worthwhile) {
            job = job.or_faster(sieving(shares(threads))?);
        }
        if need == Need::Counts && prefix::size(window.hi()) <= resources.memory() {
            let nanoseconds =
                prefix::estimate(window.hi()).checked_add(prefix::estimate(window.lo() - 1));
            let estimate = nanoseconds.map_or(Duration::MAX, Duration::from_nanos);
            job = job.or_faster(Self {
                window,
                route: Route::Prefixes,
                estimate,
            });
        }
        Ok(job)
    }

    fn or_faster(self, other: Self) -> Self {
        if other.estimate < self.estimate {
            other
        } else {
            self
        }
    }

    pub fn estimate(&self) -> Duration {
        self.estimate
    }

    fn bar(&self, label: &'static str) -> Bar {
        Bar::for_estimate(label, self.estimate)
    }

    pub fn counts(&self, board: &[u64]) -> Result<Counts> {
        match self.route {
            Route::Sieves(shares @ Shares { threads: 1, .. }) => {
                shares.with_sieves(self.window.hi(), self.bar("sieving"), |mut sieves| {
                    Ok(divnim::solve(&mut sieves[0], self.window, board)?)
                })
            }
            _ => Ok(divnim::solve_histogram(&self.histogram()?, board)?),
        }
    }

    pub fn histogram(&self) -> Result<Histogram> {
        let window = self.window;
        let Route::Sieves(shares) = self.route else {
            let mut memory = Memory::default();
            let size = prefix::size(window.hi());
            let buffer = memory.reserve(size).map_err(|_| {
                refused!("not enough memory for {size} bytes; set a lower --memory")
            })?;
            let mut up_to =
                |x, label| prefix::histogram(&mut *buffer, x, Some(&mut self.bar(label)));
            let below = up_to(window.lo() - 1, "counting to lo")?;
            let all = up_to(window.hi(), "counting to hi")?;
            return Ok(std::array::from_fn(|k| all[k] - below[k]));
        };
        shares.with_sieves(
            window.hi(),
            self.bar("sieving"),
            |mut sieves| match &mut sieves[..] {
                [alone] => Ok(alone.histogram(window)?),
                sieves => Ok(shares.pool()?.install(|| share_histogram(window, sieves))?),
            },
        )
    }

    /// Visits consecutive blocks of Ω in ascending order, each with its first number.
    pub fn for_each_block(&self, mut visit: impl FnMut(u64, &[u8]) -> Result<()>) -> Result<()> {
        let Route::Sieves(shares @ Shares { block: 1.., .. }) = self.route else {
            unreachable!("the job was planned for Need::EachNumber");
        };
        let (window, pool) = (self.window, shares.pool()?);
        let bar = Bar::beside_output("sieving");
        let mut values = memory::filled(0, shares.block * shares.threads)?;
        shares.with_sieves(window.hi(), Bar::HIDDEN, |mut sieves| {
            let stride = values.len() as u64;
            for round in (0..).map_while(|index| piece(window, stride, index)) {
                let values = &mut values[..round.width() as usize];
                let fill = |(index, (out, sieve)): (usize, (&mut [u8], &mut Sieve<'_>))| {
                    let block = piece(round, shares.block as u64, index as u64);
                    sieve.fill(block.ok_or(Error::LoAboveHi)?, out)
                };
                let blocks = values.par_chunks_mut(shares.block).zip(&mut sieves);
                pool.install(|| blocks.enumerate().try_for_each(fill))?;
                visit(round.lo(), values)?;
                bar.show(round.hi() - window.lo(), window.width());
            }
            Ok(())
        })
    }
}

/// Each sieve takes the next piece of the window until none is left.
fn share_histogram(window: Window, sieves: &mut [Sieve<'_>]) -> divnim::Result<Histogram> {
    let width = window.width().div_ceil(sieves.len() as u64).min(PIECE);
    let (next, done, bar) = (AtomicU64::new(0), AtomicU64::new(0), Bar::new("sieving"));
    let add = |a: Histogram, b: Histogram| std::array::from_fn(|k| a[k] + b[k]);
    let work = |sieve: &mut Sieve<'_>| {
        let mut sum = [0; _];
        while let Some(piece) = piece(window, width, next.fetch_add(1, Ordering::Relaxed)) {
            sum = add(sum, sieve.histogram(piece)?);
            let before = done.fetch_add(piece.width(), Ordering::Relaxed);
            bar.show(before + piece.width(), window.width());
        }
        Ok(sum)
    };
    let sums = sieves.par_iter_mut().with_max_len(1).map(work);
    sums.try_reduce(|| [0; _], |a, b| Ok(add(a, b)))
}

/// The part of `window` with this index, if it is cut into parts of `width` numbers.
fn piece(window: Window, width: u64, index: u64) -> Option<Window> {
    let lo = window.lo().checked_add(index.checked_mul(width)?)?;
    Window::new(lo, lo.saturating_add(width - 1).min(window.hi())).ok()
}
