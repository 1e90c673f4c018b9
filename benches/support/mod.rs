//! A race between contenders. They take turns, so that the machine's noise falls on all alike,
//! each keeps its best time, and every answer is checked.

#![allow(dead_code, reason = "each benchmark uses a part")]

pub mod peers;
pub mod textbook;

use std::fmt::Debug;
use std::hint::black_box;
use std::time::{Duration, Instant};

type Lap<'a> = Box<dyn FnMut() -> Duration + 'a>;

#[derive(Default)]
pub struct Race<'a> {
    contenders: Vec<(String, Lap<'a>)>,
}

impl<'a> Race<'a> {
    /// Enters a `job` that must return `expected`.
    pub fn enter<T: PartialEq + Debug + 'a>(
        &mut self,
        name: &str,
        expected: T,
        mut job: impl FnMut() -> T + 'a,
    ) {
        let label = name.to_owned();
        let lap = move || timed(&label, &expected, &mut job);
        self.contenders.push((name.to_owned(), Box::new(lap)));
    }

    /// Enters a `job` that takes each of `cases` in turn, as a processor would learn the branches of
    /// a single case by heart. Its time is the mean of their best times.
    pub fn enter_each<C, T: PartialEq + Debug + 'a>(
        &mut self,
        name: &str,
        cases: &'a [C],
        expected: impl Fn(&C) -> T + 'a,
        mut job: impl FnMut(&C) -> T + 'a,
    ) {
        let (label, mut best) = (name.to_owned(), vec![Duration::MAX; cases.len()]);
        let lap = move || {
            for (case, best) in cases.iter().zip(&mut best) {
                *best = timed(&label, &expected(case), || job(case)).min(*best);
            }
            best.iter().sum::<Duration>() / cases.len() as u32
        };
        self.contenders.push((name.to_owned(), Box::new(lap)));
    }

    /// As [`Race::run_quietly`], and prints the times.
    pub fn run(self, title: &str, rounds: u32, laps: u32) -> Times {
        let times = self.run_quietly(rounds, laps);
        println!("\n{title}");
        for (name, time) in &times.0 {
            println!("  {name:<44} {time:>10.2?}");
        }
        times
    }

    /// In each of `rounds`, every contender runs `laps` times in a row. Returns the best times.
    pub fn run_quietly(mut self, rounds: u32, laps: u32) -> Times {
        let mut best = vec![Duration::MAX; self.contenders.len()];
        for _ in 0..rounds {
            for ((_, lap), best) in self.contenders.iter_mut().zip(&mut best) {
                *best = (0..laps).map(|_| lap()).fold(*best, Duration::min);
            }
        }
        let names = self.contenders.into_iter().map(|(name, _)| name);
        Times(names.zip(best).collect())
    }
}

fn timed<T: PartialEq + Debug>(name: &str, expected: &T, job: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    let answer = black_box(job());
    let time = start.elapsed();
    assert!(answer == *expected, "{name}: wrong answer {answer:?}");
    time
}

pub struct Times(Vec<(String, Duration)>);

impl Times {
    /// The best time in seconds, unless that contender was not there.
    pub fn of(&self, name: &str) -> Option<f64> {
        let (_, time) = self.0.iter().find(|(entered, _)| entered == name)?;
        Some(time.as_secs_f64())
    }

    /// The winner's time in seconds.
    pub fn best(&self) -> f64 {
        self.0
            .iter()
            .map(|(_, time)| time.as_secs_f64())
            .fold(f64::MAX, f64::min)
    }

    /// Prints the time of `slow` over that of `fast`, if both ran.
    pub fn ratio(&self, slow: &str, fast: &str) {
        match self.of(slow).zip(self.of(fast)) {
            Some((a, b)) => println!("  {:>7.2}×  {slow} / {fast}", a / b),
            None => println!("  skipped   {slow} / {fast}"),
        }
    }
}
