//! Payoffs saved or copied from a spreadsheet: a row for each ending and a column for each player.
//! A first row of words names the players. A comma inside a cell is a decimal comma.

use csv::{ReaderBuilder, StringRecord};
use itertools::Itertools;

use super::outline::{MAX_PLAYERS, too_many_players};
use super::{Payoff, has_decimal_comma, payoff};
use crate::failure::{Result, bad_input, quoted, warn};

/// What stands between the cells, if `text` is a spreadsheet. Rows with only commas in them need
/// not be told from a list of endings, since they mean the same.
pub fn delimiter(text: &str) -> Option<u8> {
    let mut rows = text
        .lines()
        .filter(|row| row.contains(char::is_alphanumeric));
    let last = rows.clone().next_back()?.trim();
    let delimiter = b"\t;,"
        .iter()
        .copied()
        .find(|&it| last.contains(char::from(it)))?;
    let is_cell = |cell: &str| has_decimal_comma(cell) || !cell.contains([',', ' ', '(', '[', '{']);
    let is_row = |row: &str| {
        let mut cells = row.split(char::from(delimiter)).map(str::trim);
        cells.clone().filter(|cell| !cell.is_empty()).count() > 1 && cells.all(is_cell)
    };
    let is_marked = text.contains('"') || rows.clone().next().is_some_and(is_name);
    let is_plain = delimiter != b',' && rows.clone().nth(1).is_some() && rows.all(is_row);
    (is_marked || is_plain).then_some(delimiter)
}

fn is_name(cell: &str) -> bool {
    cell.trim_start().starts_with(char::is_alphabetic)
}

/// Passes each row of payoffs to `add`, and returns the players' names if there are any.
pub fn read(
    text: &str,
    delimiter: u8,
    mut add: impl FnMut(Vec<Payoff>) -> Result<()>,
) -> Result<Option<Vec<String>>> {
    let mut format = ReaderBuilder::new();
    format
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true);
    let (mut reader, mut record) = (format.from_reader(text.as_bytes()), StringRecord::new());
    let mut sheet = Sheet {
        is_numbered: true,
        is_all_commas: delimiter != b',' && !text.contains('"'),
        ..Sheet::default()
    };
    while reader
        .read_record(&mut record)
        .map_err(|error| bad_input!("{error}"))?
    {
        let added = sheet
            .row(&record)
            .and_then(|row| row.map_or(Ok(()), &mut add));
        // A record's own position is that of the empty lines before it.
        let end = text.as_bytes()[..reader.position().byte() as usize].trim_ascii_end();
        added.map_err(|failure| failure.on_line(end.split(|&byte| byte == b'\n').count()))?;
    }
    Ok(sheet.finish())
}

#[derive(Default)]
struct Sheet {
    names: Option<Vec<String>>,
    rows: i64,
    /// Whether the first column counts the rows, from 0 or from 1.
    is_numbered: bool,
    first: Payoff,
    /// Whether each cell could also be an ending of its own.
    is_all_commas: bool,
}

impl Sheet {
    /// The payoffs in `record`, unless it is empty or holds the names.
    fn row(&mut self, record: &StringRecord) -> Result<Option<Vec<Payoff>>> {
        // Spreadsheets pad a table with empty columns on both sides.
        let cells = record
            .iter()
            .map(str::trim)
            .skip_while(|cell| cell.is_empty());
        let padding = record
            .iter()
            .rev()
            .take_while(|cell| cell.trim().is_empty())
            .count();
        let width = cells.clone().count().saturating_sub(padding);
        if width > MAX_PLAYERS {
            return Err(too_many_players());
        }
        let cells = cells.take(width).collect_vec();
        match (&cells[..], &self.names) {
            ([], _) => return Ok(None),
            ([cell], _) => {
                return Err(bad_input!(
                    "{} is alone in its row, which needs a cell for each player",
                    quoted(cell)
                ));
            }
            (_, None) if self.rows == 0 && cells.iter().all(|cell| is_name(cell)) => {
                self.names = Some(cells.into_iter().map(String::from).collect());
                return Ok(None);
            }
            (_, Some(names)) if names.len() != width => {
                return Err(bad_input!(
                    "{width} payoffs, but the first row names {} players",
                    names.len()
                ));
            }
            _ => {}
        }
        let payoffs: Vec<_> = cells.iter().map(|text| cell(text)).try_collect()?;
        if self.rows == 0 {
            self.first = payoffs[0];
        }
        let counts_from =
            |start: i64| self.first == start.into() && payoffs[0] == (start + self.rows).into();
        self.is_numbered &= width > 2 && (counts_from(0) || counts_from(1));
        self.is_all_commas &= cells.into_iter().all(has_decimal_comma);
        self.rows += 1;
        Ok(Some(payoffs))
    }

    fn finish(self) -> Option<Vec<String>> {
        match &self.names {
            Some(names) if self.is_numbered => warn(format!(
                "the column {} is read as a player's payoffs; if it numbers the rows, delete it",
                quoted(&names[0])
            )),
            None if self.is_all_commas => warn(
                "each line is read as one ending, and 0,4 as 0.4; if each such cell is an ending \
                 with two payoffs, write it as (0, 4)",
            ),
            _ => {}
        }
        self.names
    }
}

fn cell(text: &str) -> Result<Payoff> {
    let digits = text.trim_start_matches(['-', '−', '+']);
    match digits.split_once(',').filter(|_| has_decimal_comma(text)) {
        None if text.is_empty() => Err(bad_input!("a cell is empty")),
        None => payoff::parse(text),
        Some((whole, part)) if whole.len() <= 3 && part.len() == 3 && !whole.starts_with('0') => {
            Err(bad_input!(
                "the comma in {} could mark thousands or decimals: drop it, or make it a point",
                quoted(text)
            ))
        }
        Some(_) => payoff::parse(&text.replace(',', ".")),
    }
}
