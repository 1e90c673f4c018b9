//! Building a table of values, for as long as that is reasonable.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use divnim::games::heap::{Rule, Table};

use super::forecast::Forecast;
use crate::bar::Bar;
use crate::failure::Result;
use crate::memory::Memory;
use crate::time_limit::TimeLimit;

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
