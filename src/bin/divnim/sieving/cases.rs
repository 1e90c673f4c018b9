//! `solve --judge`: answers a file of cases, and checks the answers that it states.

use std::io::Write;
use std::iter::zip;
use std::path::Path;
use std::time::Duration;

use divnim::Counts;
use serde_json::Value;

use super::job::{Job, Need};
use super::judge::{self, Case};
use super::resources::Resources;
use super::solve::counts_to_json;
use crate::failure::{Failure, Result};
use crate::output::Output;
use crate::{input, memory};

/// The most wrong answers that get a message each. The rest are counted.
const MAX_MISMATCHES: usize = 1000;

pub fn run(file: Option<&Path>, resources: Resources, out: &mut Output) -> Result<()> {
    let cases = judge::parse(&input::read(file)?)?;
    let mut answers = memory::with_capacity(cases.len())?;
    for (case, job) in zip(&cases, plan(&cases, resources)?) {
        answers.push(job.counts(&case.board)?);
    }
    let printed = print(&cases, &answers, out);
    // A wrong answer decides the status even if nobody reads the output.
    check(&cases, &answers).and(printed)
}

/// A job for each case, unless together they would take too long.
fn plan(cases: &[Case], resources: Resources) -> Result<Vec<Job>> {
    let (mut jobs, mut estimate) = (memory::with_capacity(cases.len())?, Duration::ZERO);
    for case in cases {
        let job = Job::new(case.window, resources, Need::Counts)?;
        estimate = estimate.saturating_add(job.estimate());
        resources.time.allow(estimate)?;
        jobs.push(job);
    }
    Ok(jobs)
}

fn print(cases: &[Case], answers: &[Counts], out: &mut Output) -> Result<()> {
    if out.is_json() {
        out.json_list("cases", zip(cases, answers).map(to_json))?;
    } else {
        for &counts in answers {
            writeln!(out, "Returns: {}", judge::print(counts))?;
        }
    }
    Ok(out.flush()?)
}

fn to_json((case, &counts): (&Case, &Counts)) -> Value {
    let mut object = counts_to_json(counts);
    if let Some((_, stated)) = case.returns {
        object["matches"] = (stated == counts).into();
    }
    object
}

fn check(cases: &[Case], answers: &[Counts]) -> Result<()> {
    let mut mismatches = zip(cases, answers).filter_map(mismatch);
    let mut messages: Vec<_> = mismatches.by_ref().take(MAX_MISMATCHES).collect();
    if let more @ 1.. = mismatches.count() {
        messages.push(format!("and {more} more"));
    }
    match messages.is_empty() {
        true => Ok(()),
        false => Err(Failure::refused(messages.join("\nerror: "))),
    }
}

fn mismatch((case, &counts): (&Case, &Counts)) -> Option<String> {
    let (line, stated) = case.returns.filter(|&(_, stated)| stated != counts)?;
    let (stated, counts) = (judge::print(stated), judge::print(counts));
    Some(format!(
        "line {line}: the file says {stated}, but the answer is {counts}"
    ))
}
