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
use crate::parse::{line_of, number};

/// Goes by the form of `word`, so that it means the same in any folder. A tree that is written out
/// opens with a bracket or a number.
pub fn names_a_file(word: &str) -> bool {
    let ends_number = |c: char| c.is_whitespace() || "[(,;".contains(c);
    let first = word
        .trim_start()
        .split(ends_number)
        .next()
        .unwrap_or_default();
    let is_digit = |c: char| c.is_ascii_digit();
    let is_number = first
        .trim_start_matches(['+', '-', '−', '.'])
        .starts_with(is_digit)
        && first.chars().all(|c| is_digit(c) || "+-−./eE".contains(c));
    !first.is_empty() && !is_number
}

/// Refuses `1,000`, which would be read as two payoffs.
fn check_commas(text: &str) -> Result<()> {
    match number::find_thousands(text) {
        Some(run) => Err(at(text, &text[run.start..], number::ambiguous(&text[run]))),
        None => Ok(()),
    }
}

/// Says that `failure` happened where `rest` starts in `text`, of which it is the end.
fn at(text: &str, rest: &str, failure: Failure) -> Failure {
    let before = text[..text.len() - rest.len()].chars().rev();
    let column = before.take_while(|&c| c != '\n').count() + 1;
    failure.at(format_args!(
        "line {}, column {column}",
        line_of(text, rest)
    ))
}
