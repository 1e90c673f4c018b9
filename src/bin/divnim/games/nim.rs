//! `divnim nim`.

use std::io::Write;
use std::path::Path;

use divnim::games::{Play, Player, nim};
use serde_json::{Value, json};

use super::judge;
use crate::advice::{self, Mode};
use crate::failure::{Failure, Result};
use crate::output::Output;
use crate::{input, number};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    mode: Mode,
    /// Read the number of piles and then the piles, and print "Player 1" or "Player 2"
    #[arg(long)]
    judge: bool,
    /// As --judge, but first read a number of games, and print "first" or "second" for each
    #[arg(long)]
    cases: bool,
    /// The piles; with --judge or --cases, the file to read instead of standard input
    #[arg(required_unless_present_any = ["judge", "cases"], allow_negative_numbers = true)]
    piles: Vec<String>,
}

pub fn run(args: Args, out: &mut Output) -> Result<()> {
    let play = args.mode.play();
    if !args.judge && !args.cases {
        let piles = number::parse_list(&args.piles)?;
        return advice::print(out, nim::best_move(&piles, play), play);
    }
    if args.piles.len() > 1 {
        return Err(Failure::bad_input(
            "--judge and --cases read the piles from one file, or from standard input",
        ));
    }
    let text = input::read(args.piles.first().map(Path::new))?;
    if args.cases {
        judge_cases(&text, play, out)
    } else {
        judge_one(&text, play, out)
    }
}

fn judge_one(text: &str, play: Play, out: &mut Output) -> Result<()> {
    match nim::winner(&judge::nim(text)?, play) {
        winner if out.is_json() => out.json(&json!({"winner": advice::name(winner)})),
        Player::First => Ok(writeln!(out, "Player 1")?),
        Player::Second => Ok(writeln!(out, "Player 2")?),
    }
}

fn judge_cases(text: &str, play: Play, out: &mut Output) -> Result<()> {
    let winners = judge::nim_cases(text, |piles| nim::winner(piles, play))?;
    let mut names = winners.into_iter().map(advice::name);
    if out.is_json() {
        return out.json_list("winners", names.map(Value::from));
    }
    Ok(names.try_for_each(|name| writeln!(out, "{name}"))?)
}
