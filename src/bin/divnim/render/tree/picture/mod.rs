//! Pictures. This file says what they show; DOT and SVG say it alike.

mod dot;
mod graph;
mod layout;
mod svg;

pub use dot::dot;
pub use svg::svg;

use divnim::tree::Node;

use super::view::View;
use crate::parse::tree::Form;
use crate::render::escape::{clip, visible};

/// A label shows at most this many characters.
const LONGEST_LABEL: usize = 200;

const INK: &str = "#1f2328";

/// The lines of a label.
fn lines(label: &str) -> Vec<String> {
    let label = clip(label.trim(), LONGEST_LABEL);
    label.lines().map(|line| visible(line).into()).collect()
}

/// The box of a node. Players differ in colour, and neighbours in the order of play also in shape.
struct Card {
    name: Vec<String>,
    player: Vec<String>,
    /// One line, which is never clipped.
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
        let chooser = node.player().filter(|_| !node.is_leaf());
        let colours = chooser.map(|player| COLOURS[player as usize % COLOURS.len()]);
        let (fill, border) = colours.unwrap_or(LEAF_COLOURS);
        let player = match view.form() {
            None if node.is_leaf() => &format!("{} wins", view.winner_name(node)),
            _ => view.player(node),
        };
        Self {
            name: lines(&view.name(node)),
            player: lines(player),
            // Under a position, a bare utility would look like one more heap.
            value: match view.form() {
                None => format!("= {}", view.value(node)),
                Some(_) => view.value(node),
            },
            rounded: chooser.is_some_and(|player| player % 2 == 0),
            fill,
            border,
        }
    }

    fn lines(&self) -> impl Iterator<Item = &String> {
        self.name.iter().chain(&self.player).chain([&self.value])
    }
}

/// The label of the move to `child`. Positions and the items of a list need none.
fn action(view: &View<'_>, child: Node<'_>) -> Vec<String> {
    match child.parent().and(view.form()) {
        Some(Form::Centipede | Form::Efg) => lines(&view.action(child)),
        Some(Form::Minimax) | None => Vec::new(),
    }
}

/// How a move is drawn, from the faintest to the boldest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stroke {
    Worse,
    Best,
    Played,
}

impl Stroke {
    fn of(view: &View<'_>, child: Node<'_>) -> Self {
        match (view.is_played(child), child.is_best()) {
            (true, _) => Self::Played,
            (false, true) => Self::Best,
            (false, false) => Self::Worse,
        }
    }

    fn colour_and_width(self) -> (&'static str, f32) {
        match self {
            Self::Worse => ("#a8b1ba", 1.0),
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
    key.push(strokes.into());
    (lines(&view.title()), key)
}
