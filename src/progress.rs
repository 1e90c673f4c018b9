//! Watching and cancelling long calls.

use core::ops::ControlFlow;

use crate::{Error, Result};

/// Hears from a long call at bounded intervals, and may cancel it.
///
/// Any `FnMut(u64, u64) -> ControlFlow<()>` is one.
pub trait Progress {
    /// `done` of `total` units of work are finished. Within a call `total` is fixed, and `done`
    /// neither falls nor exceeds it. `Break` ends the call with [`Error::Cancelled`].
    fn report(&mut self, done: u64, total: u64) -> ControlFlow<()>;
}

impl<F: FnMut(u64, u64) -> ControlFlow<()>> Progress for F {
    fn report(&mut self, done: u64, total: u64) -> ControlFlow<()> {
        self(done, total)
    }
}

/// Reports to `progress`, if there is one, and turns a cancellation into an error.
pub(crate) fn report(
    progress: &mut Option<&mut (impl Progress + ?Sized)>,
    done: u64,
    total: u64,
) -> Result<()> {
    match progress.as_mut().map(|to| to.report(done, total)) {
        Some(ControlFlow::Break(())) => Err(Error::Cancelled),
        _ => Ok(()),
    }
}
