//! `divnim heaps`.

use divnim::Error;
use divnim::games::heap::{Move, Rule, Table};
use divnim::games::{Choice, Play};
use serde_json::json;

use super::parse_rule;
use super::solver::{Memory, explain_search};
use crate::advice::{self, Mode};
use crate::bar::Bar;
use crate::failure::{Failure, Result};
use crate::number;
use crate::output::Output;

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
    /// form, or a period that is proved by then
    #[arg(long, value_name = "HEAP", default_value = "2^20", value_parser = number::parse)]
    limit: u64,
}

pub fn run(args: Args, out: &mut Output) -> Result<()> {
    let rule = parse_rule(&args.rule)?;
    let heaps = number::parse_list(&args.heaps)?;
    let (play, limit) = (args.mode.play(), args.limit);
    if limit > Table::MAX_HEAP {
        return Err(Failure::refused(format!(
            "--limit is at most {}",
            Table::MAX_HEAP
        )));
    }
    let choice = best_move(&rule, &heaps, play, limit)?;
    advice::print_with(out, choice, play, |Move { index, from, to }| {
        let parts: Vec<_> = to.iter().map(u64::to_string).collect();
        let left = if to.is_empty() {
            "nothing".into()
        } else {
            parts.join(" + ")
        };
        let json = json!({"index": index, "from": from, "to": *to});
        (format!("{from} → {left} at index {index}"), json)
    })
}

fn best_move(rule: &Rule, heaps: &[u64], play: Play, limit: u64) -> Result<Choice<Move>> {
    let tallest = heaps.iter().copied().max().unwrap_or(0);
    let tokens = heaps.iter().fold(0, |sum, heap| heap.saturating_add(sum));
    let mut memory = Memory::default();
    let choice = match play {
        // No table proves a period of Grundy's game, so the work would be in vain.
        Play::Normal if tallest > limit && "grundy".parse() == Ok(*rule) => {
            Err(Error::HeapBeyondTable)
        }
        Play::Normal => memory.table(rule, tallest.min(limit))?.best_move(heaps),
        Play::Misere => {
            let mut misere = memory.misere(rule, tokens.min(limit))?;
            misere.best_move(heaps, Some(&mut Bar::new("positions")))
        }
    };
    choice.map_err(|error| match error {
        Error::HeapBeyondTable => Failure::refused(format!(
            "heap {tallest} is beyond the table's limit of {limit}, and no period of {rule} is \
             proved by then; --limit raises it"
        )),
        _ => explain_search(error),
    })
}
