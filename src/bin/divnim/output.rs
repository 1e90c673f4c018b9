//! Standard output, as text or as one JSON object.

use std::io::{self, BufWriter, StdoutLock, Write};

use serde_json::Value;

use crate::failure::Result;

pub struct Output {
    stdout: BufWriter<StdoutLock<'static>>,
    json: bool,
}

impl Output {
    pub fn new(json: bool) -> Self {
        let stdout = BufWriter::with_capacity(1 << 16, io::stdout().lock());
        Self { stdout, json }
    }

    /// Whether `--json` was given.
    pub fn is_json(&self) -> bool {
        self.json
    }

    /// Prints `object` on one line.
    pub fn json(&mut self, object: &Value) -> Result<()> {
        Ok(writeln!(self, "{object}")?)
    }

    /// Prints an object whose one `key` lists the `items`. It goes piece by piece, as the whole
    /// would take many times the memory of the input.
    pub fn json_list(&mut self, key: &str, items: impl Iterator<Item = Value>) -> Result<()> {
        write!(self, "{{\"{key}\":[")?;
        for (index, item) in items.enumerate() {
            write!(self, "{}{item}", if index == 0 { "" } else { "," })?;
        }
        Ok(writeln!(self, "]}}")?)
    }

    pub fn finish(mut self) -> Result<()> {
        Ok(self.flush()?)
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stdout.write(bytes)
    }

    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.stdout.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stdout.flush()
    }
}
