//! The `tree` command.

use crate::failure::{Failure, Result};
use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args, _: &mut Output) -> Result<()> {
    Err(Failure::refused("not built yet"))
}
