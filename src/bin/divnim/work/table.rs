//! Builds the solvers of heap games, for as long as that is reasonable.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use divnim::Error;
use divnim::games::heap::{Misere, Rule, Table};

use super::bar::Bar;
use super::forecast::Forecast;
use super::time_limit::TimeLimit;
use crate::failure::{Failure, Result, refused};
use crate::memory::Memory;

/// The values up to `max_heap`. It gives up if the time left is beyond the `time` limit, or if
/// `go_on` refuses the time spent.
pub fn build<'a>(
    memory: &'a mut Memory,
    rule: &Rule,
    max_heap: u64,
    time: TimeLimit,
    go_on: impl Fn(Duration) -> Result<()>,
) -> Result<Table<'a>> {
    let buffer = memory.reserve(Table::size(rule, max_heap))?;
    let (bar, start) = (Bar::new("values"), Instant::now());
    let (mut forecast, mut verdict) = (Forecast::default(), Ok(()));
    let mut progress = |done, total| {
        bar.show(done, total);
        let elapsed = start.elapsed();
        let left = forecast.update(elapsed, done, total).unwrap_or_default();
        verdict = go_on(elapsed).and(time.allow(left));
        match verdict {
            Ok(()) => ControlFlow::Continue(()),
            Err(_) => ControlFlow::Break(()),
        }
    };
    let table = Table::new(buffer, rule, max_heap, Some(&mut progress));
    verdict?;
    Ok(table?)
}

/// The most tokens that a misère search takes on, under any rule.
pub const SEARCH_TOKENS: u64 = 65_535;

pub fn misere<'a>(memory: &'a mut Memory, rule: &Rule, tokens: u64) -> Result<Misere<'a>> {
    let buffer = memory.reserve(Misere::size(rule, tokens))?;
    let mut bar = Bar::new("values");
    Ok(Misere::new(buffer, rule, tokens, Some(&mut bar))?)
}

/// Adds the limit to a refusal of the misère search.
pub fn explain_search(error: Error) -> Failure {
    match error {
        Error::SearchTooLarge => refused!(
            "{error}: no theorem covers its misère play, and the limit is about 786,000 positions \
             and 100 tokens, or {SEARCH_TOKENS} tokens under a rule that never splits"
        ),
        _ => error.into(),
    }
}
