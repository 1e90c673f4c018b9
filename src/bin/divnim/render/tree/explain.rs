//! Backward induction, step by step: who chooses what at each node, and against which payoffs.

use std::io::{Result, Write};
use std::iter;

use divnim::tree::Node;
use itertools::Itertools;

use super::view::View;
use super::{twins, walk};
use crate::render::escape::visible;

/// A node is named by at most this many of the actions that lead to it, each of them clipped, so
/// that the text stays linear in the size of the tree.
const LONGEST_ROUTE: usize = 6;
const LONGEST_ACTION: usize = twins::COMPARED;

/// Each decision with the child that it chooses, after the decisions that follow from it.
pub fn steps<'a>(view: &View<'a>) -> Result<impl Iterator<Item = (Node<'a>, Node<'a>)>> {
    Ok(walk::bottom_up(view.solution)?.filter_map(|node| Some((node, node.best_child()?))))
}

pub fn write(view: &View<'_>, out: &mut impl Write) -> Result<()> {
    writeln!(out, "Backward induction, with what each action is worth:")?;
    for ((node, chosen), number) in steps(view)?.zip(1..) {
        let option = |child| {
            format!(
                "{} ({})",
                action(view, child, usize::MAX),
                view.worth(child)
            )
        };
        let others = node.children().filter(|child| child.id() != chosen.id());
        let mut sentence = format!("{}, {} chooses ", place(view, node), view.player(node));
        sentence += &option(chosen);
        for (words, best) in [(", as good as ", true), (" over ", false)] {
            let options = others.clone().filter(|child| child.is_best() == best);
            if options.clone().next().is_some() {
                sentence = sentence + words + &options.map(option).join(", ");
            }
        }
        if others.count() == 0 {
            sentence += ", the only move";
        }
        let (noun, value) = (view.noun(), view.value(node));
        writeln!(out, "{number:>3}. {}: {noun} {value}.", visible(&sentence))?;
    }
    writeln!(out)
}

/// An action that goes by a number says so, lest it be taken for a payoff.
fn action(view: &View<'_>, child: Node<'_>, longest: usize) -> String {
    match view.action(child, longest) {
        number if view.form().is_some() && number.parse::<u32>().is_ok() => {
            format!("move {number}")
        }
        action => action,
    }
}

fn place(view: &View<'_>, node: Node<'_>) -> String {
    if view.form().is_none() {
        return format!("At {}", view.name(node));
    }
    let upward = iter::successors(Some(node), |node| node.parent());
    let moves = upward.filter(|node| node.parent().is_some());
    let mut route: Vec<String> = (moves.take(LONGEST_ROUTE + 1))
        .map(|node| action(view, node, LONGEST_ACTION))
        .collect();
    if let Some(earlier) = route.get_mut(LONGEST_ROUTE) {
        *earlier = "…".into();
    }
    match route.is_empty() {
        true => "At the root".into(),
        false => format!("After {}", route.iter().rev().join(" → ")),
    }
}
