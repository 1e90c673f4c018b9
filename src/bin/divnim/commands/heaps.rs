//! `divnim heaps`.

use std::time::Duration;

use divnim::Error;
use divnim::games::heap::{Move, Rule, Table};
use divnim::games::{Choice, Play};

use super::mode::Mode;
use crate::failure::{Failure, Result, refused};
use crate::memory::Memory;
use crate::parse::{number, rule};
use crate::render::{Output, choice};
use crate::work::bar::Bar;
use crate::work::table::{self, SEARCH_TOKENS, explain_search};
use crate::work::time_limit::TimeLimit;

const MAX_LIMIT: &str = "the limit is at most 1000000000";

/// Enough to prove the period of 0.56, which takes 653,570 values.
const DEFAULT_LIMIT: u64 = 1 << 20;
/// Unless `--limit` is given, the hope of a period is given up after this long. A game with no
/// sparse space would take minutes to reach the default limit.
const PATIENCE: Duration = Duration::from_secs(5);

#[derive(clap::Args)]
pub struct Args {
    /// What a move may do to a heap
    rule: String,
    #[command(flatten)]
    mode: Mode,
    /// The heaps
    #[arg(required = true, allow_negative_numbers = true)]
    heaps: Vec<String>,
    /// The heap to which the table of values may grow, at most 10^9. A larger heap needs a closed
    /// form, or a period that is proved by then. With --misere it counts as at least 65535
    /// [default: 2^20, and 5 seconds to find a period]
    #[arg(long, value_name = "HEAP", value_parser = number::within(0..=Table::MAX_HEAP, MAX_LIMIT))]
    limit: Option<u64>,
    #[command(flatten)]
    time: TimeLimit,
}

pub fn run(args: Args, out: &mut Output) -> Result<()> {
    let rule = rule::parse(&args.rule)?;
    let heaps = number::list(&args.heaps.join(" "))?;
    let play = args.mode.play();
    let choice = match play {
        Play::Normal => normal(&rule, &heaps, args.limit, args.time),
        Play::Misere => misere(&rule, &heaps, args.limit),
    }?;
    choice::write(choice, play, out)
}

fn normal(
    rule: &Rule,
    heaps: &[u64],
    given_limit: Option<u64>,
    time: TimeLimit,
) -> Result<Choice<Move>> {
    let tallest = heaps.iter().copied().max().unwrap_or(0);
    let limit = given_limit.unwrap_or(DEFAULT_LIMIT);
    // No table proves a period of Grundy's game, so the work would be in vain.
    if tallest > limit && "grundy".parse() == Ok(*rule) {
        return Err(beyond(rule, limit));
    }
    let go_on = |elapsed| {
        if tallest > limit && given_limit.is_none() && elapsed > PATIENCE {
            return Err(refused!(
                "a heap is beyond the table's limit of {limit}, and no period of {rule} was proved \
                 in {PATIENCE:?}; with --limit the table grows for longer"
            ));
        }
        Ok(())
    };
    let mut memory = Memory::default();
    let table = table::build(&mut memory, rule, tallest.min(limit), time, go_on)?;
    table.best_move(heaps).map_err(|error| match error {
        Error::HeapBeyondTable => beyond(rule, limit),
        _ => error.into(),
    })
}

fn misere(rule: &Rule, heaps: &[u64], given_limit: Option<u64>) -> Result<Choice<Move>> {
    let tokens = heaps.iter().fold(0, |sum, heap| heap.saturating_add(sum));
    // The limit is one of tables, and must not narrow a search.
    let limit = given_limit.unwrap_or(DEFAULT_LIMIT).max(SEARCH_TOKENS);
    let mut memory = Memory::default();
    let mut misere = table::misere(&mut memory, rule, tokens.min(limit))?;
    let choice = misere.best_move(heaps, Some(&mut Bar::new("positions")));
    choice.map_err(|error| match error {
        Error::HeapBeyondTable => beyond(rule, limit),
        _ => explain_search(error),
    })
}

fn beyond(rule: &Rule, limit: u64) -> Failure {
    refused!(
        "a heap is beyond the table's limit of {limit}, and no period of {rule} is proved by \
         then; --limit raises it"
    )
}
