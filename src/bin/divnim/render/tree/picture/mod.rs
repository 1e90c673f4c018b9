//! Pictures. This file says what they show; DOT and SVG say it alike.

mod dot;
mod graph;
mod layout;
mod svg;

pub use dot::dot;
pub use svg::svg;

use divnim::tree::Node;

use super::view::View;
use crate::render::escape::{clip, visible};

/// A label shows at most this many characters.
const LONGEST_LABEL: usize = 200;

const INK: &str = "#1f2328";

/// The lines of a label, clipped.
fn lines(label: &str) -> Vec<String> {
    whole_lines(&clip(label.trim(), LONGEST_LABEL))
}

fn whole_lines(label: &str) -> Vec<String> {
    label
        .trim()
        .lines()
        .map(|line| visible(line).into())
        .collect()
}

/// The box of a node. Players differ in colour, and neighbours in the order of play also in shape.
struct Card {
    name: Vec<String>,
    player: Vec<String>,
    /// One line, which is never clipped. In an unsolved tree it is left blank, to be filled in.
    value: String,
    rounded: bool,
    fill: &'static str,
    border: &'static str,
}

/// Light and dark tones of each player's colour.
const COLOURS: [(&str, &str); 6] = [
    ("#dbeafe", "#1d4ed8"),
    ("#dcfce7", "#15803d"),
    ("#f3e8ff", "#7e22ce"),
    ("#fef9c3", "#a16207"),
    ("#ffe4e6", "#be123c"),
    ("#cffafe", "#0e7490"),
];
const LEAF_COLOURS: (&str, &str) = ("#f6f8fa", "#6e7781");

impl Card {
    fn of(view: &View<'_>, node: Node<'_>) -> Self {
        let role = (node.player().filter(|_| !node.is_leaf())).map(|player| view.role(player));
        let (fill, border) = role.map_or(LEAF_COLOURS, |role| COLOURS[role % COLOURS.len()]);
        let player = match (view.form(), node.is_leaf(), view.is_solved) {
            (None, true, true) => format!("{} wins", view.winner_name(node)).into(),
            (None, true, false) => format!("{} is stuck", view.player(node)).into(),
            _ => view.player(node),
        };
        Self {
            name: lines(&view.name(node)),
            player: lines(&player),
            value: match view.form() {
                _ if !view.shows_value(node) => " ".into(),
                // Under a position, a bare number would look like one more heap.
                None => format!("{} {}", view.noun(), view.value(node)),
                Some(_) => view.value(node),
            },
            rounded: role.is_some_and(|role| role % 2 == 0),
            fill,
            border,
        }
    }

    fn lines(&self) -> impl Iterator<Item = &String> {
        self.name.iter().chain(&self.player).chain([&self.value])
    }
}

/// The label of the move to `child`. A move to a position needs none.
fn action(view: &View<'_>, child: Node<'_>) -> Vec<String> {
    match child.parent().and(view.form()) {
        Some(_) => whole_lines(&view.action(child, LONGEST_LABEL)),
        None => Vec::new(),
    }
}

/// How a move is drawn, from the faintest to the boldest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stroke {
    Worse,
    Unsolved,
    Best,
    Played,
}

impl Stroke {
    fn of(view: &View<'_>, child: Node<'_>) -> Self {
        match (view.is_played(child), child.is_best()) {
            _ if !view.is_solved => Self::Unsolved,
            (true, _) => Self::Played,
            (false, true) => Self::Best,
            (false, false) => Self::Worse,
        }
    }

    fn colour_and_width(self) -> (&'static str, f32) {
        match self {
            Self::Worse => ("#a8b1ba", 1.0),
            Self::Unsolved => (INK, 1.0),
            Self::Best => (INK, 2.0),
            Self::Played => ("#e8590c", 4.0),
        }
    }
}

/// The lines above the picture: its title, and how to read it.
fn heading(view: &View<'_>) -> (Vec<String>, Vec<String>) {
    let mut nodes = view.solution.nodes();
    let strokes = match nodes.any(|node| Stroke::of(view, node) == Stroke::Best) {
        true => "Orange is perfect play; black is a best move off it.",
        false => "Orange is perfect play.",
    };
    let mut key = lines(&view.key());
    key.extend(view.is_solved.then(|| strokes.into()));
    (lines(&view.title()), key)
}
