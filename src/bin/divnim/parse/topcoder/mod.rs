//! DivNim's cases as TopCoder prints them.
//!
//! ```text
//! 2)
//! 10
//! 30
//! {12, 16, 29, 24, 28}
//! Returns: {6, 6 }
//! A remark may follow.
//! ```
//!
//! Only lo, hi and the board are required, and line breaks among them mean nothing.

mod prose;

use divnim::omega::Window;
use divnim::{Counts, Error};

use self::prose::Prose;
use crate::failure::{Failure, Result, bad_input, quoted, refused};
use crate::memory;
use crate::parse::number;

/// Bounds the memory that a file can ask for.
const MAX_CASES: usize = 1_000_000;

pub struct Case {
    pub window: Window,
    pub board: Vec<u64>,
    /// The answer that the file states, and its line.
    pub returns: Option<(usize, Counts)>,
}

impl Case {
    /// Checks a case, so that a long job is not refused at its end.
    pub fn new(lo: u64, hi: u64, board: Vec<u64>) -> Result<Self> {
        let window = Window::new(lo, hi)?;
        if board.contains(&0) {
            return Err(Error::ZeroOnBoard.into());
        }
        Ok(Self {
            window,
            board,
            returns: None,
        })
    }
}

pub fn parse(text: &str) -> Result<Vec<Case>> {
    let mut reader = Reader::default();
    for (mut rest, line) in text.lines().zip(1..) {
        while !rest.trim().is_empty() {
            let step = reader.step(rest.trim(), line);
            rest = step.map_err(|failure| failure.on_line(line))?;
        }
    }
    match reader.open {
        Some(open) => Err(bad_input!(
            "line {}: the input ends before this is complete: a case is lo, hi and a {{board}}",
            open.line
        )),
        None if reader.cases.is_empty() => Err(bad_input!(
            "the input holds no case: a case is lo, hi and a {{board}}"
        )),
        None => Ok(reader.cases),
    }
}

#[derive(Default)]
struct Reader {
    cases: Vec<Case>,
    open: Option<Item>,
    /// Whether the last line was a heading that awaits its figure.
    under_limit: bool,
}

/// A case or a `Returns:`, as far as it has been read.
#[derive(Default)]
struct Item {
    line: usize,
    is_returns: bool,
    before_brace: Vec<u64>,
    in_braces: Option<Vec<u64>>,
}

impl Reader {
    /// Reads something from the front of `text`, which is part of one line, and returns the rest.
    fn step<'a>(&mut self, text: &'a str, line: usize) -> Result<&'a str> {
        let Some(item) = &mut self.open else {
            return self.begin(text, line);
        };
        let brace = if item.in_braces.is_some() { '}' } else { '{' };
        let (words, rest) = text
            .split_once(brace)
            .map_or((text, None), |(words, rest)| (words, Some(rest)));
        if let Some(numbers) = &mut item.in_braces {
            number::extend(numbers, words, true)?;
            if let Some(item) = self.open.take_if(|_| rest.is_some()) {
                self.finish(item)?;
            }
            return Ok(rest.unwrap_or_default());
        }
        let wanted = if item.is_returns { 0 } else { 2 };
        for number in number::each(words, false).take(wanted + 1) {
            item.before_brace.push(number?);
        }
        let found = item.before_brace.len();
        if found > wanted || (found < wanted && rest.is_some()) {
            let expected = if item.is_returns {
                "Returns: {normal, misere}"
            } else {
                "lo, hi and then a {board}"
            };
            return Err(bad_input!(
                "expected {expected}, but found {}",
                quoted(text)
            ));
        }
        item.in_braces = rest.map(|_| Vec::new());
        Ok(rest.unwrap_or_default())
    }

    /// Between items: skips a label or a remark, or opens an item.
    fn begin<'a>(&mut self, text: &'a str, line: usize) -> Result<&'a str> {
        let is_figure = std::mem::take(&mut self.under_limit) && prose::is_figure(text);
        if is_figure || text == "." {
            return Ok("");
        }
        let unnumbered = text.trim_start_matches(|digit: char| digit.is_ascii_digit());
        if let Some(rest) = unnumbered
            .strip_prefix(')')
            .or(text.strip_prefix([',', ';']))
        {
            return Ok(rest);
        }
        let (is_returns, rest) = match prose::read(text, self.cases.is_empty()) {
            None => (false, text),
            Some(Prose::Case(rest)) => (false, rest),
            Some(Prose::Answer(rest)) => (true, rest),
            Some(Prose::Remark) => return Ok(""),
            Some(Prose::Limit) => {
                self.under_limit = true;
                return Ok("");
            }
            Some(Prose::Doubtful) => return Err(doubtful(text)),
        };
        self.open = Some(Item {
            line,
            is_returns,
            ..Item::default()
        });
        Ok(rest)
    }

    fn finish(&mut self, item: Item) -> Result<()> {
        let numbers = item.in_braces.unwrap_or_default();
        if let [lo, hi] = item.before_brace[..] {
            if self.cases.len() == MAX_CASES {
                return Err(refused!(
                    "there are more than {MAX_CASES} cases, which is the limit"
                ));
            }
            return Ok(memory::push(&mut self.cases, Case::new(lo, hi, numbers)?)?);
        }
        let Some(case @ Case { returns: None, .. }) = self.cases.last_mut() else {
            return Err(bad_input!("this Returns: follows no case"));
        };
        let [normal, misere] = numbers[..] else {
            return Err(bad_input!("Returns: takes two counts, normal and misere"));
        };
        case.returns = Some((item.line, Counts { normal, misere }));
        Ok(())
    }
}

fn doubtful(text: &str) -> Failure {
    bad_input!(
        "{} could be a case, an answer or a remark: write lo, hi and a {{board}}, or Returns: \
         {{normal, misere}}, or start the line with #",
        quoted(text)
    )
}
