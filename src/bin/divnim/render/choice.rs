//! Who wins an impartial game, and what to play.

use std::io::Write;

use divnim::games::{Choice, Move, Play, Player, heap};
use itertools::Itertools;
use serde_json::{Value, json};

use super::Output;
use crate::failure::Result;

/// A move of any game, as its index, the heap before it, and what is left as text and as JSON.
pub struct Shown(usize, u64, String, Value);

impl From<Move> for Shown {
    fn from(Move { index, from, to }: Move) -> Self {
        Self(index, from, to.to_string(), to.into())
    }
}

impl From<heap::Move> for Shown {
    fn from(heap::Move { index, from, to }: heap::Move) -> Self {
        match to.is_empty() {
            true => Self(index, from, "nothing".into(), json!([])),
            false => Self(index, from, to.iter().join(" + "), json!(*to)),
        }
    }
}

pub fn name(player: Player) -> &'static str {
    match player {
        Player::First => "first",
        Player::Second => "second",
    }
}

pub fn write(choice: Choice<impl Into<Shown>>, play: Play, out: &mut Output) -> Result<()> {
    let (winner, shown) = (choice.winner(play), choice.into_move().map(Into::into));
    if out.is_json() {
        let shown = shown.map(|it| json!({"index": it.0, "from": it.1, "to": it.3}));
        return out.json(json!({"winner": name(winner), "move": shown}));
    }
    writeln!(out, "The {} player wins.", name(winner))?;
    let text = shown.map(|Shown(index, from, to, _)| format!("{from} → {to} at index {index}"));
    Ok(match (text, winner) {
        (Some(text), Player::First) => writeln!(out, "Winning move: {text}"),
        (Some(text), Player::Second) => writeln!(out, "Stubborn move: {text}"),
        (None, _) => writeln!(out, "No move is left."),
    }?)
}
