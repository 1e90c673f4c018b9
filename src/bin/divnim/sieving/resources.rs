//! The memory, threads and time that a job may take.

use std::num::NonZeroUsize;
use std::time::Duration;

use divnim::omega::Sieve;
use indicatif::HumanDuration;

use crate::failure::{Failure, Result};
use crate::number;

const TIME_LIMIT: Duration = Duration::from_secs(3600);

#[derive(clap::Args, Clone, Copy)]
#[command(next_help_heading = "Resources")]
pub struct Resources {
    /// The most memory for all buffers together, such as 2048, 64KiB or 16MiB [default: no limit]
    #[arg(long, value_name = "BYTES", value_parser = parse_memory)]
    memory: Option<usize>,
    /// The most threads for a long sieve, up to 1024 [default: one for each core]
    #[arg(long, value_name = "N", value_parser = parse_threads)]
    threads: Option<usize>,
    /// Run a job even if it would take more than about an hour
    #[arg(long)]
    force: bool,
}

impl Resources {
    pub fn memory(self) -> usize {
        self.memory.unwrap_or(usize::MAX)
    }

    pub fn threads(self) -> usize {
        self.threads.unwrap_or_else(cores)
    }

    /// Refuses a job that would take too long.
    pub fn allow(self, estimate: Duration) -> Result<()> {
        if self.force || estimate <= TIME_LIMIT {
            return Ok(());
        }
        // The library's estimates stop at 2⁶⁴ ns, and a job may be shared among many threads.
        let time = match estimate.as_secs() / (365 * 86_400) {
            0..10 => format!("about {}", HumanDuration(estimate)),
            years => format!("{years} years or more"),
        };
        Err(Failure::refused(format!(
            "this would take {time}; pass --force to run it anyway"
        )))
    }
}

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, NonZeroUsize::get)
}

fn parse_memory(text: &str) -> std::result::Result<usize, String> {
    let digits = text.trim_end_matches(|letter: char| letter.is_ascii_alphabetic());
    let (digits, unit) = match text[digits.len()..].to_ascii_lowercase().as_str() {
        "b" => (digits, 1),
        "k" | "kib" => (digits, 1 << 10),
        "m" | "mib" => (digits, 1 << 20),
        "g" | "gib" => (digits, 1 << 30),
        "kb" => (digits, 1_000),
        "mb" => (digits, 1_000_000),
        "gb" => (digits, 1_000_000_000),
        _ => (text, 1),
    };
    match usize::try_from(number::parse(digits)?.saturating_mul(unit)) {
        Ok(..Sieve::MIN_SIZE) => Err(format!("a sieve needs at least {} bytes", Sieve::MIN_SIZE)),
        bytes => Ok(bytes.unwrap_or(usize::MAX)),
    }
}

fn parse_threads(text: &str) -> std::result::Result<usize, String> {
    match number::parse(text)? {
        threads @ 1..=1024 => Ok(threads as usize),
        _ => Err("the number of threads must be from 1 to 1024".into()),
    }
}
