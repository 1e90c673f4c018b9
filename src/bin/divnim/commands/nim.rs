//! `divnim nim`.

use std::io::Write;
use std::path::Path;

use divnim::games::{Play, Player, nim};
use serde_json::json;

use super::mode::Mode;
use crate::failure::{Result, bad_input};
use crate::parse::{counted, file, number};
use crate::render::json::stream;
use crate::render::{Output, choice};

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
        let piles = number::list(&args.piles.join(" "))?;
        return choice::write(nim::best_move(&piles, play), play, out);
    }
    if args.piles.len() > 1 {
        return Err(bad_input!(
            "--judge and --cases read the piles from one file, or from standard input"
        ));
    }
    let text = file::read(args.piles.first().map(Path::new))?;
    if args.cases {
        judge_cases(&text, play, out)
    } else {
        judge_one(&text, play, out)
    }
}

fn judge_one(text: &str, play: Play, out: &mut Output) -> Result<()> {
    match nim::winner(&counted::nim(text)?, play) {
        winner if out.is_json() => out.json(json!({"winner": choice::name(winner)})),
        Player::First => Ok(writeln!(out, "Player 1")?),
        Player::Second => Ok(writeln!(out, "Player 2")?),
    }
}

fn judge_cases(text: &str, play: Play, out: &mut Output) -> Result<()> {
    let winners = counted::nim_cases(text, |piles| nim::winner(piles, play))?;
    let mut names = winners.into_iter().map(choice::name);
    if out.is_json() {
        return out.object(|object| object.entry("winners", stream(names)));
    }
    Ok(names.try_for_each(|name| writeln!(out, "{name}"))?)
}
