//! Reads a file or standard input as text, however it was saved.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::failure::{Failure, Result, quoted};

const MAX_MIB: u64 = 128;

/// The text of `file`, or of standard input if that is absent or `-`. Lines end in `\n`.
pub fn read(file: Option<&Path>) -> Result<String> {
    let file = file.filter(|&path| path != Path::new("-"));
    let name = file.map_or("standard input".into(), |path| format!("{path:?}"));
    let mut bytes = Vec::new();
    let mut slurp =
        |source: &mut dyn Read| source.take((MAX_MIB << 20) + 1).read_to_end(&mut bytes);
    let size = match file {
        Some(path) => File::open(path).and_then(|mut file| slurp(&mut file)),
        None => slurp(&mut io::stdin()),
    };
    match size {
        Ok(size) if size as u64 <= MAX_MIB << 20 => decode(bytes),
        Ok(_) => Err(Failure::refused(format!(
            "{name} is larger than the limit of {MAX_MIB} MiB"
        ))),
        Err(error) if error.kind() == io::ErrorKind::OutOfMemory => {
            Err(Failure::refused(format!("not enough memory for {name}")))
        }
        Err(error) => Err(Failure::bad_input(format!("cannot read {name}: {error}"))),
    }
}

/// Decodes UTF-8 or UTF-16, with or without a byte-order mark, and unifies the line ends.
/// Anything else is taken as Windows-1252, which can only affect labels: all syntax is ASCII.
pub fn decode(bytes: Vec<u8>) -> Result<String> {
    // Every format starts with an ASCII character, so a zero byte there gives UTF-16 away.
    let marked = Encoding::for_bom(&bytes).or(match bytes[..] {
        [1..=255, 0, ..] => Some((UTF_16LE, 0)),
        [0, 1..=255, ..] => Some((UTF_16BE, 0)),
        _ => None,
    });
    let mut text = match marked {
        Some((encoding, mark)) => {
            let (text, damaged) = encoding.decode_without_bom_handling(&bytes[mark..]);
            if damaged {
                let cause = format!("the text is not valid {}", encoding.name());
                return Err(at_first(char::REPLACEMENT_CHARACTER, &text, cause));
            }
            text.into_owned()
        }
        None => String::from_utf8(bytes)
            .unwrap_or_else(|error| WINDOWS_1252.decode(error.as_bytes()).0.into_owned()),
    };
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    if text.contains('\0') {
        let cause = format!("{} is not text: save the file as UTF-8", quoted("\0"));
        return Err(at_first('\0', &text, cause));
    }
    Ok(text)
}

fn at_first(culprit: char, text: &str, cause: String) -> Failure {
    let before = text.split(culprit).next().unwrap_or_default();
    let line = before.matches('\n').count() + 1;
    Failure::BadInput(cause).at(format_args!("line {line}"))
}
