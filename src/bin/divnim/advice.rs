//! Who wins and what to play, as the commands for impartial games ask and say it.

use std::io::Write;

use divnim::games::{Choice, Move, Play, Player};
use serde_json::json;

use crate::failure::Result;
use crate::output::Output;

#[derive(clap::Args, Clone, Copy)]
pub struct Mode {
    /// Misère play: a player who cannot move wins
    #[arg(long)]
    misere: bool,
}

impl Mode {
    pub fn play(self) -> Play {
        if self.misere {
            Play::Misere
        } else {
            Play::Normal
        }
    }
}

pub fn name(player: Player) -> &'static str {
    match player {
        Player::First => "first",
        Player::Second => "second",
    }
}

pub fn print(out: &mut Output, choice: Choice, play: Play) -> Result<()> {
    print_with(out, choice, play, |Move { index, from, to }| {
        let json = json!({"index": index, "from": from, "to": to});
        (format!("{from} → {to} at index {index}"), json)
    })
}

/// Prints a choice of any kind of move, which `describe` gives as text and as JSON.
pub fn print_with<M>(
    out: &mut Output,
    choice: Choice<M>,
    play: Play,
    describe: impl FnOnce(M) -> (String, serde_json::Value),
) -> Result<()> {
    let winner = choice.winner(play);
    let (text, json) = choice.into_move().map(describe).unzip();
    if out.is_json() {
        return out.json(&json!({"winner": name(winner), "move": json}));
    }
    writeln!(out, "The {} player wins.", name(winner))?;
    Ok(match (text, winner) {
        (Some(text), Player::First) => writeln!(out, "Winning move: {text}"),
        (Some(text), Player::Second) => writeln!(out, "Stubborn move: {text}"),
        (None, _) => writeln!(out, "No move is left."),
    }?)
}
