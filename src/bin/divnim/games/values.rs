//! `divnim values`.

use std::io::Write;

use divnim::games::Player;
use divnim::games::heap::{Period, Rule, Table};
use serde_json::json;

use super::misere::{self, explain_search};
use super::{parse_rule, table};
use crate::bar::Bar;
use crate::failure::{Failure, Result};
use crate::memory::{self, Memory};
use crate::number;
use crate::output::Output;
use crate::time_limit::TimeLimit;

const MAX_N: u64 = 100_000_000;

#[derive(clap::Args)]
pub struct Args {
    /// What a move may do to a heap
    rule: String,
    /// The last heap, at most 10^8. The first is 0
    #[arg(value_parser = number::parse, allow_negative_numbers = true)]
    n: u64,
    /// Print a letter for each heap: W if the player to move wins it, and L if not
    #[arg(long)]
    outcomes: bool,
    /// Give the outcomes of misère play: a player who cannot move wins
    #[arg(long, requires = "outcomes")]
    misere: bool,
    #[command(flatten)]
    time: TimeLimit,
}

pub fn run(args: Args, out: &mut Output) -> Result<()> {
    let (rule, n) = (parse_rule(&args.rule)?, args.n);
    if n > MAX_N {
        return Err(Failure::refused(format!(
            "{n} is beyond the limit of {MAX_N} values; `divnim heaps` answers for one large heap"
        )));
    }
    // A search may refuse, so it comes before any output.
    let misere = args.misere.then(|| misere_outcomes(&rule, n)).transpose()?;
    let mut memory = Memory::default();
    let table = table::build(&mut memory, &rule, n, args.time, |_| Ok(()))?;
    let write_outcomes = |out: &mut Output| -> Result<()> {
        match &misere {
            Some(letters) => Ok(out.write_all(letters)?),
            None => {
                (0..=n).try_for_each(|heap| Ok(out.write_all(&[letter(table.winner(&[heap])?)])?))
            }
        }
    };

    if out.is_json() {
        // Written piece by piece, as a JSON value would take many times the memory of the table.
        write!(out, "{{\"values\":[")?;
        write_values(out, &table, n, ",")?;
        let (period, preperiod) = table.period().map(|it| (it.period, it.preperiod)).unzip();
        write!(
            out,
            "],\"period\":{},\"preperiod\":{}",
            json!(period),
            json!(preperiod)
        )?;
        if args.outcomes {
            write!(out, ",\"outcomes\":\"")?;
            write_outcomes(out)?;
            write!(out, "\"")?;
        }
        write!(out, "}}")?;
    } else if args.outcomes {
        write_outcomes(out)?;
    } else {
        write_values(out, &table, n, " ")?;
        match table.period() {
            Some(Period { period, preperiod }) => {
                write!(out, "\nPeriod {period}, from heap {preperiod} on.")
            }
            // Only a closed form needs no memory, and it knows the values of all heaps.
            None if Table::size(&rule, n) == 0 => write!(out, "\nThis rule has no period."),
            None => write!(out, "\nThese values prove no period."),
        }?;
    }
    Ok(writeln!(out)?)
}

fn write_values(out: &mut Output, table: &Table, n: u64, separator: &str) -> Result<()> {
    write!(out, "{}", table.value(0)?)?;
    (1..=n).try_for_each(|heap| Ok(write!(out, "{separator}{}", table.value(heap)?)?))
}

fn letter(winner: Player) -> u8 {
    match winner {
        Player::First => b'W',
        Player::Second => b'L',
    }
}

fn misere_outcomes(rule: &Rule, n: u64) -> Result<Vec<u8>> {
    let mut memory = Memory::default();
    let mut misere = misere::solver(&mut memory, rule, n)?;
    let mut letters = memory::with_capacity(n as usize + 1)?;
    let mut bar = Bar::new("positions");
    // The tallest heap is the first to be refused, and its search settles most of the others.
    for heap in (0..=n).rev() {
        let winner = misere.winner(&[heap], Some(&mut bar));
        letters.push(letter(winner.map_err(explain_search)?));
    }
    letters.reverse();
    Ok(letters)
}
