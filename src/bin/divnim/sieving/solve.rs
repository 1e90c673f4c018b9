//! `solve`: DivNim's two counts, for one case or for a file of the judge's.

use std::ffi::OsString;
use std::io::Write;
use std::path::Path;

use divnim::Counts;
use divnim::games::Play;
use divnim::omega::factor;
use serde_json::{Value, json};

use super::job::{Job, Need};
use super::judge::Case;
use super::resources::Resources;
use super::{cases, list};
use crate::failure::{Failure, Result};
use crate::number;
use crate::output::Output;

#[derive(clap::Args)]
#[command(
    override_usage = "divnim solve [OPTIONS] <LO> <HI> [BOARD]...\n       divnim solve [OPTIONS] --judge [FILE]"
)]
pub struct Args {
    /// The least N, at least 1; with --judge, the file to read instead of standard input
    #[arg(required_unless_present = "judge")]
    lo: Option<OsString>,
    /// The greatest N, at most 2^64-1
    #[arg(value_parser = number::parse, required_unless_present = "judge")]
    hi: Option<u64>,
    /// The numbers on the board, apart or as {12, 16, 29}
    board: Vec<String>,
    /// Show the board's heights, and which Ω wins
    #[arg(long)]
    explain: bool,
    /// Print each winning N, and the mode in which it wins: normal, misere or both
    #[arg(long)]
    list: bool,
    /// Answer the cases in FILE or standard input, written as TopCoder prints them, and check
    /// their "Returns:" lines
    #[arg(long, conflicts_with_all = ["hi", "explain", "list"])]
    judge: bool,
    #[command(flatten)]
    resources: Resources,
}

pub fn run(args: Args, out: &mut Output) -> Result<()> {
    let (Some(lo), Some(hi)) = (&args.lo, args.hi) else {
        return cases::run(args.lo.as_deref().map(Path::new), args.resources, out);
    };
    let lo = number::parse(&lo.to_string_lossy()).map_err(Failure::BadInput)?;
    let Case { window, board, .. } = Case::new(lo, hi, number::parse_list(&args.board)?)?;
    let need = if args.list {
        Need::EachNumber
    } else {
        Need::Counts
    };
    let job = Job::new(window, args.resources, need)?;
    args.resources.time.allow(job.estimate())?;

    if args.explain && !out.is_json() {
        explain(out, &board)?;
    }
    let to_json = |counts| {
        let mut object = counts_to_json(counts);
        if args.explain {
            let heights = board.iter().map(|&x| divnim::omega::omega(x));
            let [normal, misere] = winning_omegas(&board)?;
            object["heights"] = heights.collect::<divnim::Result<Vec<_>>>()?.into();
            object["winning_omega"] = json!({"normal": normal, "misere": misere});
        }
        Ok(object)
    };
    if args.list {
        let [normal, misere] = winning_omegas(&board)?;
        let label = |omega| match (omega == normal, omega == misere) {
            (true, true) => Some("both".into()),
            (true, false) => Some("normal".into()),
            (false, true) => Some("misere".into()),
            (false, false) => None,
        };
        let summary = |histogram: &_| to_json(divnim::solve_histogram(histogram, &board)?);
        return list::print(out, &job, label, summary);
    }
    let counts = job.counts(&board)?;
    if out.is_json() {
        return out.json(&to_json(counts)?);
    }
    Ok(writeln!(
        out,
        "normal: {}\nmisere: {}",
        counts.normal, counts.misere
    )?)
}

pub fn counts_to_json(Counts { normal, misere }: Counts) -> Value {
    json!({"normal": normal, "misere": misere})
}

fn winning_omegas(board: &[u64]) -> Result<[u8; 2]> {
    let wins = |play| divnim::winning_omega(board, play);
    Ok([wins(Play::Normal)?, wins(Play::Misere)?])
}

fn explain(out: &mut Output, board: &[u64]) -> Result<()> {
    writeln!(
        out,
        "Each number is a Nim pile whose height is Ω, its count of prime factors."
    )?;
    let width = board.iter().max().map_or(0, |x| x.to_string().len());
    for &x in board {
        let factors = factor(x)?;
        let terms = factors.iter().map(|power| match power.exponent {
            1 => power.prime.to_string(),
            exponent => format!("{}^{exponent}", power.prime),
        });
        let row = format!(
            "  Ω({x:>width$}) = {:<2}  {}",
            factors.omega(),
            terms.collect::<Vec<_>>().join(" · ")
        );
        writeln!(out, "{}", row.trim_end())?;
    }
    let [normal, misere] = winning_omegas(board)?;
    writeln!(
        out,
        "The heights xor to {normal}, so in normal play N wins when Ω(N) = {normal}."
    )?;
    let reason = if normal == misere {
        "Some height is above 1, so in misère play it is the same"
    } else {
        "No height is above 1, so in misère play the last bit flips"
    };
    Ok(writeln!(out, "{reason}: Ω(N) = {misere}.\n")?)
}
