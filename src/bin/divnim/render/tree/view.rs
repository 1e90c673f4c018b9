//! What every form of output says of a solved tree, in plain words that are not yet escaped.

use std::borrow::Cow;

use divnim::games::{Play, Player};
use divnim::tree::{Node, Solution};
use itertools::Itertools;

use super::walk;
use crate::memory;
use crate::parse::tree::{Form, Outline, Payoff};

#[derive(Clone, Copy)]
pub enum Subject<'a> {
    /// A game on heaps, in which a win for player `max` has utility 1.
    Heaps {
        rule: &'a str,
        play: Play,
        max: u32,
    },
    Outline(&'a Outline),
}

pub struct View<'a> {
    pub solution: Solution<'a>,
    pub subject: Subject<'a>,
    pub players: &'a [String],
    on_a_line: Vec<bool>,
}

impl<'a> View<'a> {
    pub fn new(
        solution: Solution<'a>,
        subject: Subject<'a>,
        players: &'a [String],
    ) -> memory::Result<Self> {
        Ok(Self {
            solution,
            subject,
            players,
            on_a_line: walk::on_a_line(solution)?,
        })
    }

    /// How the tree was written, unless it came from rules.
    pub fn form(&self) -> Option<Form> {
        match self.subject {
            Subject::Heaps { .. } => None,
            Subject::Outline(outline) => Some(outline.form),
        }
    }

    pub fn title(&self) -> Cow<'a, str> {
        match self.subject {
            Subject::Heaps { rule, play, .. } => {
                let heaps = self.name(self.solution.root());
                match play {
                    Play::Normal => format!("{rule} {heaps}, normal play").into(),
                    Play::Misere => format!("{rule} {heaps}, misère play").into(),
                }
            }
            Subject::Outline(outline) => outline.text(outline.title).into(),
        }
    }

    /// A sentence on what the values mean.
    pub fn key(&self) -> String {
        let players = self.players;
        match self.subject {
            Subject::Heaps { max, .. } => {
                let (min, max) = (&players[1 - max as usize], &players[max as usize]);
                format!("Utility 0 is a win for {min}, and 1 for {max}.")
            }
            _ if self.form() == Some(Form::Minimax) => {
                let (max, min) = (&players[0], &players[1]);
                format!("{max} raises the value, and {min} lowers it.")
            }
            _ => format!("Payoffs are in the order ({}).", players.join(", ")),
        }
    }

    /// The position at `node`, or the name that its file gives it. It may be empty.
    pub fn name(&self, node: Node<'_>) -> Cow<'a, str> {
        match self.subject {
            Subject::Heaps { .. } if node.position().is_empty() => "0".into(),
            Subject::Heaps { .. } => node.position().iter().join("-").into(),
            Subject::Outline(outline) => {
                (outline.text(outline.entries[node.id() as usize].name)).into()
            }
        }
    }

    /// The move to `child`: the position that it leaves, or its label, or else its number.
    pub fn action(&self, child: Node<'_>) -> Cow<'a, str> {
        let Subject::Outline(outline) = self.subject else {
            return self.name(child);
        };
        let branch = outline.entries[child.id() as usize].branch;
        match outline.text(branch.action) {
            "" => branch.number.to_string().into(),
            label => label.into(),
        }
    }

    /// The name of the player to move. Only the leaves of an outline have none.
    pub fn player(&self, node: Node<'_>) -> &'a str {
        (node.player()).map_or("", |player| &self.players[player as usize])
    }

    /// The name of the player who wins a game on heaps from `node`.
    pub fn winner_name(&self, node: Node<'_>) -> &'a str {
        &self.players[usize::from(winner(node) == Player::Second)]
    }

    /// The value of `node`, as one number for each player or as one that both look at.
    pub fn numbers(&self, node: Node<'_>) -> Cow<'a, [Payoff]> {
        match self.subject {
            Subject::Heaps { max, .. } => {
                let utility = i128::from(node.value()[max as usize] > 0);
                vec![utility.into()].into()
            }
            Subject::Outline(outline) => outline.payoffs[outline.row(node.outcome().id())].into(),
        }
    }

    /// The number that the player who can move to `child` compares.
    pub fn worth(&self, child: Node<'_>) -> Payoff {
        let chooser = child.parent().and_then(Node::player).unwrap_or_default();
        match &self.numbers(child)[..] {
            [shared] => *shared,
            payoffs => payoffs[chooser as usize],
        }
    }

    pub fn value(&self, node: Node<'_>) -> String {
        match &self.numbers(node)[..] {
            [shared] => shared.to_string(),
            payoffs => format!("({})", payoffs.iter().format(", ")),
        }
    }

    /// What a value is called.
    pub fn noun(&self) -> &'static str {
        match self.form() {
            None => "utility",
            Some(Form::Minimax) => "value",
            Some(Form::Centipede | Form::Efg) => "payoffs",
        }
    }

    /// Whether `node` is the root, or a line of perfect play takes the move to it.
    pub fn is_played(&self, node: Node<'_>) -> bool {
        let on_a_line = |parent| self.on_a_line[walk::slot(parent)];
        (node.parent()).is_none_or(|parent| on_a_line(parent) && walk::is_perfect(node))
    }

    /// How many nodes there are, not counting repeats.
    pub fn nodes(&self) -> usize {
        self.solution.nodes().len() - self.solution.repeat_count() as usize
    }
}

/// Who wins a game on heaps from `node`: the player who moved first at the root, or the other.
pub fn winner(node: Node<'_>) -> Player {
    match node.value()[0] {
        1.. => Player::First,
        _ => Player::Second,
    }
}
