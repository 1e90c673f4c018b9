//! Why the command stops without an answer, and with which exit status.

use std::collections::TryReserveError;
use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use divnim::Error;

pub type Result<T> = std::result::Result<T, Failure>;

#[derive(Debug)]
pub enum Failure {
    /// The input is wrong: status 2.
    BadInput(String),
    /// The input is fine, but the job cannot be done: status 1.
    Refused(String),
    /// Nobody is reading any more, which is not worth a message.
    ClosedPipe,
}

impl Failure {
    pub fn bad_input(cause: impl Display) -> Self {
        Self::BadInput(cause.to_string())
    }

    pub fn refused(cause: impl Display) -> Self {
        Self::Refused(cause.to_string())
    }

    pub fn no_memory() -> Self {
        Self::refused("not enough memory")
    }

    /// Says where it happened, as in `line 3`.
    pub fn at(self, place: impl Display) -> Self {
        match self {
            Self::BadInput(cause) => Self::BadInput(format!("{place}: {cause}")),
            Self::Refused(cause) => Self::Refused(format!("{place}: {cause}")),
            Self::ClosedPipe => self,
        }
    }

    pub fn report(self) -> ExitCode {
        let (cause, status) = match self {
            Self::BadInput(cause) => (cause, 2),
            Self::Refused(cause) => (cause, 1),
            Self::ClosedPipe => return ExitCode::SUCCESS,
        };
        // If stderr is closed too, the status still tells.
        let _ = writeln!(io::stderr(), "error: {cause}");
        ExitCode::from(status)
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::BufferTooSmall
            | Error::Cancelled
            | Error::BeyondLimit
            | Error::ValueTooLarge
            | Error::HeapBeyondTable
            | Error::SearchTooLarge
            | Error::TreeFull => Self::refused(error),
            _ => Self::bad_input(error),
        }
    }
}

impl From<TryReserveError> for Failure {
    fn from(_: TryReserveError) -> Self {
        Self::no_memory()
    }
}

/// An error in writing the answer. Errors in reading are named where they arise.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            io::ErrorKind::OutOfMemory => Self::no_memory(),
            _ => Self::refused(format!("cannot write the output: {error}")),
        }
    }
}

/// A user's text as it appears in a message: quoted, short, and with nothing that a terminal obeys.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    let shown: String = text.chars().take(LONGEST).collect();
    let rest = if shown.len() < text.len() { "…" } else { "" };
    format!("'{}{rest}'", shown.escape_debug())
}
