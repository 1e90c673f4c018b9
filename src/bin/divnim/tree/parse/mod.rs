//! Trees that are written out in full. Each parser turns text into an [`Outline`].

pub mod centipede;
pub mod efg;
pub mod minimax;
mod outline;
mod payoff;
mod tokens;

pub use outline::{Form, MAX_NODES, Outline};
pub use payoff::{Payoff, integers};

/// The line and the column, from 1, at which `rest` starts in `text`, of which it is the end.
fn place(text: &str, rest: &str) -> (usize, usize) {
    let before = &text[..text.len() - rest.len()];
    let last = before.rsplit('\n').next().unwrap_or_default();
    (before.matches('\n').count() + 1, last.chars().count() + 1)
}
