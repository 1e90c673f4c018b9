//! The progress bar, drawn on stderr when that is a terminal and the job is not over at once.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A job shorter than this shows no bar.
const PATIENCE: Duration = Duration::from_millis(300);

/// Clones draw the same bar, which is cleared when the last is dropped.
#[derive(Clone)]
pub struct Bar(ProgressBar);

impl Bar {
    pub fn new(label: &'static str) -> Self {
        let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}%, {eta} left")
            .expect("the template is valid");
        let bar = ProgressBar::no_length().with_style(style);
        Self(
            bar.with_message(label)
                .with_finish(ProgressFinish::AndClear),
        )
    }

    /// A bar for a job that prints as it goes. It stays hidden if both would share a terminal.
    pub fn beside_output(label: &'static str) -> Self {
        if io::stdout().is_terminal() {
            Self(ProgressBar::hidden())
        } else {
            Self::new(label)
        }
    }

    pub fn show(&self, done: u64, total: u64) {
        if !self.0.is_hidden() && self.0.elapsed() > PATIENCE {
            self.0.update(|state| {
                state.set_len(total);
                state.set_pos(done);
            });
        }
    }
}

impl divnim::Progress for Bar {
    fn report(&mut self, done: u64, total: u64) -> ControlFlow<()> {
        self.show(done, total);
        ControlFlow::Continue(())
    }
}
