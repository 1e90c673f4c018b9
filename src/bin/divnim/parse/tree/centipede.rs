//! The centipede game, as the payoffs of each "down" and then of the last "across":
//! `1,1 0,4 3,3 2,5`, or `(1, 1), (0, 4), …`. As many players take turns as an ending has payoffs.
//! The rows of a spreadsheet will do too, with tabs or semicolons for the commas.

use super::outline::{Branch, Label, MAX_PLAYERS, too_many_players};
use super::{Form, Outline, Payoff, check_commas, payoff};
use crate::failure::{Failure, Result, bad_input, quoted};
use crate::parse::line_of;

pub fn parse(text: &str) -> Result<Outline> {
    check_commas(text)?;
    let separator = separator(text);
    let mut rest = skip_gap(text, separator);
    let too_few = || {
        bad_input!(
            "a centipede needs at least two endings, apart by spaces: the payoffs of each \"down\" \
             and then of the last \"across\", as in 1,1 0,4 3,3 2,5"
        )
    };
    let mut outline = None;
    let mut across = Branch::default();
    for turn in 0.. {
        if rest.is_empty() {
            break;
        }
        let start = rest;
        let mut add = || {
            let payoffs = ending(&mut rest, separator)?;
            rest = skip_gap(rest, separator);
            let outline = match &mut outline {
                Some(outline) => outline,
                None => outline.insert(start_outline(payoffs.len())?),
            };
            across = add_ending(outline, across, turn, &payoffs, rest.is_empty())?;
            Ok(())
        };
        add().map_err(|failure: Failure| match text.trim().contains('\n') {
            true => failure.on_line(line_of(text, start)),
            false => failure.at(format_args!("ending {}", turn + 1)),
        })?;
    }
    let outline = outline.filter(|outline| outline.entries.len() > 1);
    outline.ok_or_else(too_few)
}

fn start_outline(players: usize) -> Result<Outline> {
    let players = (1..=players).map(|number| format!("Player {number}"));
    Outline::new(Form::Centipede, "Centipede", players.collect())
}

/// Adds the turn whose "down" pays `payoffs`, or else the `last` leaf. Returns the next branch.
fn add_ending(
    outline: &mut Outline,
    at: Branch,
    turn: usize,
    payoffs: &[Payoff],
    last: bool,
) -> Result<Branch> {
    let players = outline.players.len();
    if payoffs.len() != players {
        return Err(bad_input!(
            "{} payoffs, but the first ending has {players}",
            payoffs.len()
        ));
    }
    if last {
        return outline.leaf(at, Label::default(), payoffs).map(|()| at);
    }
    let parent = Some(outline.decision(at, Label::default(), (turn % players) as u32)?);
    let mut branch = |side: usize| -> Result<Branch> {
        Ok(Branch {
            parent,
            number: side as u32 + 1,
            action: outline.label(&action(turn, side))?,
        })
    };
    let (down, across) = (branch(0)?, branch(1)?);
    outline.leaf(down, Label::default(), payoffs)?;
    Ok(across)
}

/// The textbook names of "down" and "across", and after those numbered ones.
fn action(turn: usize, side: usize) -> String {
    const NAMES: [[&str; 2]; 3] = [["D", "A"], ["d", "a"], ["δ", "α"]];
    match NAMES.get(turn) {
        Some(names) => names[side].into(),
        None => format!("{}{}", NAMES[turn % 2][side], turn + 1),
    }
}

/// What parts the payoffs of an ending. Where there is a comma it is that, so that a table with
/// decimal commas, such as `1,5;2,5`, is refused.
fn separator(text: &str) -> char {
    let mut separators = [',', ';', '\t'].into_iter();
    separators.find(|&c| text.contains(c)).unwrap_or(',')
}

fn skip_gap(text: &str, separator: char) -> &str {
    text.trim_start_matches(|c: char| c.is_whitespace() || c == separator)
}

/// Reads the payoffs of one ending off the front of `rest`.
fn ending(rest: &mut &str, separator: char) -> Result<Vec<Payoff>> {
    let list;
    (list, *rest) = match rest.strip_prefix('(') {
        Some(inside) => (inside.split_once(')'))
            .ok_or_else(|| bad_input!("this parenthesis is never closed"))?,
        None => rest.split_at(bare_length(rest, separator)),
    };
    let cells = list.trim_end_matches(|c: char| c.is_whitespace() || c == separator);
    let items = cells.split(separator).take(MAX_PLAYERS + 1);
    let payoffs = items.map(|item| payoff::parse(item.trim()));
    let payoffs = payoffs.collect::<Result<Vec<_>>>()?;
    match payoffs.len() {
        ..2 => Err(bad_input!(
            "{} needs a payoff for each player, as in 0,4",
            quoted(list)
        )),
        2..=MAX_PLAYERS => Ok(payoffs),
        _ => Err(too_many_players()),
    }
}

/// An ending without parentheses runs to the end of its line, or to a space that follows no
/// separator.
fn bare_length(text: &str, separator: char) -> usize {
    let mut after_separator = false;
    let end = text.find(|c: char| {
        after_separator = c == separator || after_separator && c.is_whitespace();
        c == '\n' || c.is_whitespace() && !after_separator
    });
    end.unwrap_or(text.len())
}
