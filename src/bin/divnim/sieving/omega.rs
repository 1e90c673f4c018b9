//! `omega`: the histogram of Ω over a window, or its values one by one.

use std::io::Write;

use divnim::omega::{Histogram, Window};
use serde_json::{Value, json};

use super::job::{Job, Need};
use super::list;
use super::resources::Resources;
use crate::failure::Result;
use crate::number;
use crate::output::Output;

/// Columns of the longest bar.
const BAR_WIDTH: u64 = 48;

#[derive(clap::Args)]
pub struct Args {
    /// The first number, at least 1
    #[arg(value_parser = number::parse)]
    lo: u64,
    /// The last number, at most 2^64-1
    #[arg(value_parser = number::parse)]
    hi: u64,
    /// Print n<TAB>Ω(n) for each number
    #[arg(long)]
    list: bool,
    /// Keep only the K-almost primes, the numbers with Ω(n) = K
    #[arg(short, value_parser = parse_k)]
    k: Option<u8>,
    #[command(flatten)]
    resources: Resources,
}

fn parse_k(text: &str) -> std::result::Result<u8, String> {
    match number::parse(text)? {
        k @ ..64 => Ok(k as u8),
        _ => Err("Ω is below 64 for every number up to 2^64-1".into()),
    }
}

pub fn run(args: Args, out: &mut Output) -> Result<()> {
    let window = Window::new(args.lo, args.hi)?;
    let need = if args.list {
        Need::EachNumber
    } else {
        Need::Counts
    };
    let job = Job::new(window, args.resources, need)?;
    args.resources.time.allow(job.estimate())?;
    if args.list {
        let label = |omega: u8| args.k.is_none_or(|k| k == omega).then(|| omega.into());
        return list::print(out, &job, label, |histogram| Ok(summary(histogram, args.k)));
    }
    let histogram = job.histogram()?;
    match args.k {
        _ if out.is_json() => out.json(&summary(&histogram, args.k)),
        Some(k) => Ok(writeln!(out, "{}", histogram[usize::from(k)])?),
        None => draw(out, window, &histogram),
    }
}

fn summary(histogram: &Histogram, k: Option<u8>) -> Value {
    let mut summary = json!({"histogram": histogram[..], "liouville": liouville(histogram)});
    if let Some(k) = k {
        summary["count"] = histogram[usize::from(k)].into();
    }
    summary
}

/// The sum of (−1)^Ω(n). It is far smaller than its terms, so wrapping on the way is harmless.
fn liouville(histogram: &Histogram) -> i64 {
    let pairs = histogram
        .chunks(2)
        .map(|pair| pair[0].wrapping_sub(pair[1]));
    pairs.fold(0, u64::wrapping_add) as i64
}

fn draw(out: &mut Output, window: Window, histogram: &Histogram) -> Result<()> {
    let most = histogram.iter().copied().max().unwrap_or(1);
    let width = most.to_string().len().max("count".len());
    writeln!(out, " Ω  {:>width$}", "count")?;
    for (omega, &count) in histogram
        .iter()
        .enumerate()
        .filter(|&(_, &count)| count > 0)
    {
        writeln!(out, "{omega:>2}  {count:>width$}  {}", bar(count, most))?;
    }
    writeln!(out, "Numbers: {}", window.width())?;
    Ok(writeln!(out, "Liouville sum: {}", liouville(histogram))?)
}

/// A bar in eighths of a column, rounded up so that every count shows.
fn bar(count: u64, most: u64) -> String {
    const PARTS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let eighths = (u128::from(count) * u128::from(8 * BAR_WIDTH)).div_ceil(most.into()) as usize;
    "█".repeat(eighths / 8) + PARTS[eighths % 8]
}
