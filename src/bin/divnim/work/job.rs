//! Counting Ω by the route that the library chooses, with its memory, threads and progress bar.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use divnim::Counts;
use divnim::omega::{Histogram, Limits, Route, Segment, Sieve, Way, Window};
use indicatif::HumanBytes;
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

use super::bar::Bar;
use super::resources::Resources;
use crate::failure::{Failure, Result, refused};
use crate::memory::{self, Memory};

/// What is asked about a window. An Ω, if there is one, narrows the question to it.
#[derive(Clone, Copy)]
pub enum Question<'a> {
    Count(Option<u8>),
    List(Option<u8>),
    Solve(&'a [u64]),
}

impl Question<'_> {
    fn route(self, window: Window, limits: Limits) -> divnim::Result<Route> {
        match self {
            Self::Count(k) => Route::for_counts(window, k.map(u32::from), limits),
            // A list comes out in order, and printing it takes longer than sieving.
            Self::List(k) => Route::for_list(
                window,
                k.map(u32::from),
                Limits {
                    threads: 1,
                    ..limits
                },
            ),
            Self::Solve(board) => divnim::solve_route(window, board, limits),
        }
    }
}

pub struct Job {
    window: Window,
    route: Route,
}

impl Job {
    /// Refuses a job that would take too long.
    pub fn plan(window: Window, question: Question<'_>, resources: Resources) -> Result<Self> {
        let mut jobs = Self::plan_all([(window, question)].into_iter(), resources)?;
        Ok(jobs.remove(0))
    }

    /// A job for each question. The time limit is for all of them together.
    pub fn plan_all<'a>(
        questions: impl ExactSizeIterator<Item = (Window, Question<'a>)> + Clone,
        resources: Resources,
    ) -> Result<Vec<Self>> {
        let within = |limits| -> Result<Vec<Self>> {
            let mut jobs = memory::with_capacity(questions.len())?;
            for (window, question) in questions.clone() {
                let route = question.route(window, limits)?;
                jobs.push(Self { window, route });
            }
            Ok(jobs)
        };
        let total = |jobs: &[Self]| {
            jobs.iter()
                .map(Self::estimate)
                .fold(Duration::ZERO, Duration::saturating_add)
        };
        let limits = resources.limits();
        let jobs = within(limits)?;
        let Err(Failure::Refused(cause)) = resources.time.allow(total(&jobs)) else {
            return Ok(jobs);
        };
        let roomy = within(Limits {
            memory: usize::MAX,
            ..limits
        })?;
        let most = roomy
            .iter()
            .map(|job| job.route.size * job.route.threads)
            .max();
        Err(
            match most.filter(|_| resources.time.allow(total(&roomy)).is_ok()) {
                Some(bytes) => refused!(
                    "{cause}, or --memory {bytes} ({}) for a faster way",
                    HumanBytes(bytes as u64)
                ),
                None => Failure::Refused(cause),
            },
        )
    }

    fn estimate(&self) -> Duration {
        Duration::from_nanos(self.route.nanoseconds)
    }

    fn bar(&self) -> Bar {
        Bar::for_estimate("counting", self.estimate())
    }

    /// One buffer for each thread, end to end.
    fn reserve<'a>(&self, memory: &'a mut Memory) -> Result<&'a mut [std::mem::MaybeUninit<u8>]> {
        let size = self.route.size * self.route.threads;
        let short = |_| refused!("not enough memory for {size} bytes; set a lower --memory");
        memory.reserve(size).map_err(short)
    }

    /// The answer to [`Question::Solve`].
    pub fn counts(&self, board: &[u64]) -> Result<Counts> {
        let Route {
            way,
            threads,
            window,
            ..
        } = self.route;
        if (way, threads, window) != (Way::Sieve, 1, Some(self.window)) {
            return Ok(divnim::solve_histogram(&self.histogram()?, board)?);
        }
        // A lone sieve over the whole window also finds the heights of the board.
        let (mut memory, mut bar) = (Memory::default(), self.bar());
        let mut sieve = Sieve::new(self.reserve(&mut memory)?, None)?;
        sieve.set_progress(Some(&mut bar));
        Ok(divnim::solve(&mut sieve, self.window, board)?)
    }

    /// The answer to [`Question::Count`].
    pub fn histogram(&self) -> Result<Histogram> {
        let (route, mut memory, mut bar) = (self.route, Memory::default(), self.bar());
        let buffers = self.reserve(&mut memory)?;
        let Some(window) = route.window.filter(|_| route.threads > 1) else {
            return Ok(route.histogram(buffers, Some(&mut bar))?);
        };

        // Each thread takes an equal part, as each would otherwise run through the large primes
        // again for every piece.
        let (width, done) = (
            window.width().div_ceil(route.threads as u64),
            AtomicU64::new(0),
        );
        let work = |(index, buffer): (usize, &mut [_])| {
            let (mut part, mut reported) = (route, 0);
            let lo = window.lo() + index as u64 * width;
            part.window = Window::new(lo, lo.saturating_add(width - 1).min(window.hi())).ok();
            let mut listener = |now: u64, _| {
                let more = now - std::mem::replace(&mut reported, now);
                bar.show(
                    done.fetch_add(more, Ordering::Relaxed) + more,
                    window.width(),
                );
                ControlFlow::Continue(())
            };
            part.histogram(buffer, Some(&mut listener))
        };
        let add = |a: Histogram, b: Histogram| Ok(std::array::from_fn(|k| a[k] + b[k]));
        let pool = ThreadPoolBuilder::new().num_threads(route.threads).build();
        let pool = pool.map_err(|error| refused!("cannot start threads: {error}"))?;
        let parts = buffers.par_chunks_mut(route.size).enumerate().map(work);
        Ok(pool.install(|| parts.try_reduce(|| [0; _], add))?)
    }

    /// The answer to [`Question::List`]: visits runs of pairs (n, Ω(n)), in ascending order.
    pub fn for_each_run(&self, mut visit: impl FnMut(Run<'_>) -> Result<()>) -> Result<()> {
        let Some(window) = self.route.window else {
            return Ok(());
        };
        let (mut memory, mut bar) = (Memory::default(), Bar::beside_output("sieving"));
        let mut sieve = Sieve::new(self.reserve(&mut memory)?, None)?;
        sieve.set_progress(Some(&mut bar));
        let (mut segments, shift) = (sieve.segments(window), self.route.shift);
        while let Some(segment) = segments.step()? {
            visit(Run { segment, shift })?;
        }
        Ok(())
    }
}

/// A segment of a route's window.
pub struct Run<'a> {
    segment: Segment<'a>,
    shift: u8,
}

impl Run<'_> {
    /// The numbers that it stands for, each with its Ω.
    pub fn pairs(&self) -> impl Iterator<Item = (u64, u8)> {
        let pair = |(offset, &omega): (u64, &u8)| {
            ((self.segment.lo + offset) << self.shift, omega + self.shift)
        };
        (0..).zip(self.segment.omegas).map(pair)
    }
}
