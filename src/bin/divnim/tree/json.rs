//! The result as one JSON object. It is streamed, since a list may have millions of items.

use std::io::{Result, Write};

use divnim::tree::Node;

use super::escape::json;
use super::parse::Form;
use super::view::{View, winner};
use super::{explain, walk};
use crate::advice;

/// Lists up to `most` lines of perfect play, and the steps of the induction if `explained`.
pub fn write(view: &View<'_>, most: usize, explained: bool, out: &mut dyn Write) -> Result<()> {
    let solution = view.solution;
    write!(out, "{{")?;
    verdict(view, out)?;
    write!(out, r#","path":"#)?;
    actions(view, solution.path(), out)?;
    let (unique, nodes, leaves) = (solution.is_unique(), view.nodes(), solution.leaf_count());
    let moves = solution.nodes().len() - 1;
    write!(
        out,
        r#","unique":{unique},"nodes":{nodes},"leaves":{leaves},"moves":{moves}"#
    )?;
    write!(out, r#","players":"#)?;
    strings(view.players, out)?;
    let count = serde_json::Value::from(walk::count_lines(solution)?);
    write!(out, r#","line_count":{count},"lines":"#)?;
    list(walk::lines(solution).take(most), out, |line, out| {
        actions(view, line?, out)
    })?;
    if explained {
        write!(out, r#","steps":"#)?;
        list(explain::steps(view)?, out, |(node, chosen), out| {
            step(view, node, chosen, out)
        })?;
    }
    writeln!(out, "}}")
}

fn verdict(view: &View<'_>, out: &mut dyn Write) -> Result<()> {
    let root = view.solution.root();
    let mut numbers = view.numbers(root).into_owned();
    let value = numbers[0];
    match view.form() {
        None => {
            let winner = advice::name(winner(root));
            return write!(out, r#""winner":"{winner}","utility":{value}"#);
        }
        Some(Form::Minimax) => {
            write!(out, r#""value":"{value}","#)?;
            numbers.push(-value);
        }
        Some(Form::Centipede | Form::Efg) => {}
    }
    write!(out, r#""payoffs":"#)?;
    strings(numbers.iter().map(ToString::to_string), out)
}

fn step(view: &View<'_>, node: Node<'_>, chosen: Node<'_>, out: &mut dyn Write) -> Result<()> {
    let (id, name, player) = (node.id(), json(&view.name(node)), json(view.player(node)));
    let choice = json(&view.action(chosen));
    write!(
        out,
        r#"{{"node":{id},"name":{name},"player":{player},"choice":{choice},"actions":"#
    )?;
    list(node.children(), out, |child, out| {
        let (action, id) = (json(&view.action(child)), child.original().id());
        let (value, best) = (view.worth(child), child.is_best());
        write!(
            out,
            r#"{{"action":{action},"node":{id},"value":"{value}","best":{best}}}"#
        )
    })?;
    write!(out, "}}")
}

/// The moves along a `line` of nodes that starts at the root.
fn actions<'a>(
    view: &View<'_>,
    line: impl IntoIterator<Item = Node<'a>>,
    out: &mut dyn Write,
) -> Result<()> {
    strings(line.into_iter().skip(1).map(|node| view.action(node)), out)
}

fn strings(items: impl IntoIterator<Item: AsRef<str>>, out: &mut dyn Write) -> Result<()> {
    list(items, out, |text, out| {
        out.write_all(json(text.as_ref()).as_bytes())
    })
}

fn list<T>(
    items: impl IntoIterator<Item = T>,
    out: &mut dyn Write,
    write_item: impl Fn(T, &mut dyn Write) -> Result<()>,
) -> Result<()> {
    write!(out, "[")?;
    for (index, item) in items.into_iter().enumerate() {
        if index > 0 {
            write!(out, ",")?;
        }
        write_item(item, out)?;
    }
    write!(out, "]")
}
