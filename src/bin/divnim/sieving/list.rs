//! `--list`: numbers streamed in constant memory, as lines or inside one JSON object.

use std::io::Write;

use divnim::omega::Histogram;
use serde_json::Value;

use super::job::Job;
use crate::failure::Result;
use crate::output::Output;

/// Lists each number whose Ω has a `label`: as `n<TAB>label`, or in JSON as `[n, label]` under
/// the key `list`, followed by the keys of the `summary` of the whole window.
pub fn print(
    out: &mut Output,
    job: &Job,
    label: impl Fn(u8) -> Option<Value>,
    summary: impl FnOnce(&Histogram) -> Result<Value>,
) -> Result<()> {
    let json = out.is_json();
    let ending = |label| match label {
        label if json => format!(",{label}]"),
        Value::String(word) => format!("\t{word}\n"),
        label => format!("\t{label}\n"),
    };
    let endings: Vec<Option<String>> = (0..64).map(|omega| label(omega).map(ending)).collect();
    let (mut opening, later) = if json { ("[", ",[") } else { ("", "") };
    if json {
        write!(out, "{{\"list\":[")?;
    }
    let mut histogram = [0; _];
    job.for_each_block(|lo, omegas| {
        for (offset, &omega) in (0..).zip(omegas) {
            histogram[usize::from(omega)] += 1;
            if let Some(ending) = &endings[usize::from(omega)] {
                write!(out, "{opening}{}{ending}", lo + offset)?;
                opening = later;
            }
        }
        // A reader that waits for a rare number should not also wait for a full buffer.
        Ok(out.flush()?)
    })?;
    if json {
        let summary = summary(&histogram)?.to_string();
        writeln!(out, "],{}", summary.trim_start_matches('{'))?;
    }
    Ok(())
}
