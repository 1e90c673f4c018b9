//! The centipede game, as the payoffs of each "down" and then of the last "across":
//! `1,1 0,4 3,3 2,5`, or `(1, 1), (0, 4), …`. As many players take turns as an ending has payoffs.

use super::outline::{Branch, Label, MAX_PLAYERS, too_many_players};
use super::{Form, Outline, Payoff, payoff, place};
use crate::failure::{Failure, Result, quoted};

pub fn parse(text: &str) -> Result<Outline> {
    let mut rest = skip_gap(text);
    let too_few = || {
        Failure::bad_input(
            "a centipede needs at least two endings, apart by spaces: the payoffs of each \"down\" \
             and then of the last \"across\", as in 1,1 0,4 3,3 2,5",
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
            let payoffs = ending(&mut rest)?;
            rest = skip_gap(rest);
            let outline = match &mut outline {
                Some(outline) => outline,
                None => outline.insert(start_outline(payoffs.len())?),
            };
            across = add_ending(outline, across, turn, &payoffs, rest.is_empty())?;
            Ok(())
        };
        add().map_err(|failure: Failure| match text.trim().contains('\n') {
            true => failure.at(format_args!("line {}", place(text, start).0)),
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
        return Err(Failure::bad_input(format!(
            "{} payoffs, but the first ending has {players}",
            payoffs.len()
        )));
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

fn skip_gap(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_whitespace() || c == ',')
}

/// Reads the payoffs of one ending off the front of `rest`.
fn ending(rest: &mut &str) -> Result<Vec<Payoff>> {
    let list;
    (list, *rest) = match rest.strip_prefix('(') {
        Some(inside) => (inside.split_once(')'))
            .ok_or_else(|| Failure::bad_input("this parenthesis is never closed"))?,
        None => rest.split_at(bare_length(rest)),
    };
    let items = list.split(',').take(MAX_PLAYERS + 1);
    let payoffs = items.map(|item| payoff::parse(item.trim()));
    let payoffs = payoffs.collect::<Result<Vec<_>>>()?;
    match payoffs.len() {
        ..2 => Err(Failure::bad_input(format!(
            "{} needs a payoff for each player, as in 0,4",
            quoted(list)
        ))),
        2..=MAX_PLAYERS => Ok(payoffs),
        _ => Err(too_many_players()),
    }
}

/// An ending without parentheses runs to the end of its line, or to a space that follows no comma.
fn bare_length(text: &str) -> usize {
    let mut after_comma = false;
    let end = text.find(|c: char| {
        after_comma = c == ',' || after_comma && c.is_whitespace();
        c == '\n' || c.is_whitespace() && !after_comma
    });
    end.unwrap_or(text.len())
}
