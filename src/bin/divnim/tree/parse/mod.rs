//! Trees that are written out in full. Each parser turns text into an [`Outline`].

pub mod centipede;
pub mod efg;
pub mod minimax;
mod outline;
mod payoff;
mod tokens;

pub use outline::{Form, MAX_NODES, Outline};
pub use payoff::{Payoff, integers};

use crate::failure::{Failure, Result};
use crate::number;

/// Refuses `1,000`, which would be read as two payoffs.
fn check_commas(text: &str) -> Result<()> {
    match number::find_thousands(text) {
        Some(run) => Err(at(text, &text[run.start..], number::ambiguous(&text[run]))),
        None => Ok(()),
    }
}

/// Says that `failure` happened where `rest` starts in `text`.
fn at(text: &str, rest: &str, failure: Failure) -> Failure {
    let (line, column) = place(text, rest);
    failure.at(format_args!("line {line}, column {column}"))
}

/// The line and the column, from 1, at which `rest` starts in `text`, of which it is the end.
fn place(text: &str, rest: &str) -> (usize, usize) {
    let before = &text[..text.len() - rest.len()];
    let last = before.rsplit('\n').next().unwrap_or_default();
    (before.matches('\n').count() + 1, last.chars().count() + 1)
}
