//! Reads a file or standard input as text, however it was saved.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{CoderResult, Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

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
        Err(error) if error.kind() == io::ErrorKind::OutOfMemory => Err(Failure::no_memory()),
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
    let text = match marked {
        Some((encoding, mark)) => transcode(encoding, &bytes[mark..])?,
        None => {
            String::from_utf8(bytes).or_else(|error| transcode(WINDOWS_1252, error.as_bytes()))?
        }
    };
    let text = unify_line_ends(text);
    if text.contains('\0') {
        let cause = format!("{} is not text: save the file as UTF-8", quoted("\0"));
        return Err(at_first('\0', &text, cause));
    }
    Ok(text)
}

fn transcode(encoding: &'static Encoding, mut bytes: &[u8]) -> Result<String> {
    let mut decoder = encoding.new_decoder_without_bom_handling();
    let mut text = String::new();
    loop {
        // The decoder stalls unless it has room for a character of 4 bytes.
        text.try_reserve_exact(bytes.len() + 4)?;
        match decoder.decode_to_string(bytes, &mut text, true) {
            (_, _, true) => {
                let cause = format!("the text is not valid {}", encoding.name());
                return Err(at_first(char::REPLACEMENT_CHARACTER, &text, cause));
            }
            (CoderResult::InputEmpty, ..) => return Ok(text),
            (CoderResult::OutputFull, read, _) => bytes = &bytes[read..],
        }
    }
}

/// Works in place, as there may be no room for a second copy.
fn unify_line_ends(text: String) -> String {
    if !text.contains('\r') {
        return text;
    }
    let (mut bytes, mut previous) = (text.into_bytes(), 0);
    bytes.retain_mut(|byte| {
        let ends_a_pair = (previous, *byte) == (b'\r', b'\n');
        previous = *byte;
        if *byte == b'\r' {
            *byte = b'\n';
        }
        !ends_a_pair
    });
    String::from_utf8(bytes).expect("only ASCII has changed")
}

fn at_first(culprit: char, text: &str, cause: String) -> Failure {
    let before = text.split(culprit).next().unwrap_or_default();
    let line = before.matches('\n').count() + 1;
    Failure::BadInput(cause).at(format_args!("line {line}"))
}
