//! The result as one JSON object. Its lists are streamed, since they may have millions of items.

use std::borrow::Cow;

use divnim::tree::Node;
use itertools::Itertools;
use serde::Serialize;
use serde_json::json;

use super::view::{View, winner};
use super::{explain, walk};
use crate::failure::Result;
use crate::parse::tree::Form;
use crate::render::choice;
use crate::render::json::{Object, stream};

/// Lists up to `most` lines of perfect play, and the steps of the induction if `explained`.
pub fn write(view: &View<'_>, most: usize, explained: bool, object: &mut Object<'_>) -> Result<()> {
    let (solution, root) = (view.solution, view.solution.root());
    let (numbers, action) = (view.numbers(root), |node| view.action(node));
    object.extend(match (view.form(), numbers[0]) {
        (None, utility) => {
            json!({"winner": choice::name(winner(root)), "utility": utility.numer()})
        }
        (Some(Form::Minimax), max) => {
            json!({"value": max.to_string(), "payoffs": [max.to_string(), (-max).to_string()]})
        }
        _ => json!({"payoffs": numbers.iter().map(ToString::to_string).collect_vec()}),
    })?;
    object.entry("path", stream(solution.path().skip(1).map(action)))?;
    object.extend(json!({
        "unique": solution.is_unique(),
        "nodes": view.nodes(),
        "leaves": solution.leaf_count(),
        "moves": solution.nodes().len() - 1,
        "players": view.players,
        "line_count": walk::count_lines(solution)?,
    }))?;
    walk::lines(solution).take(most).process_results(|lines| {
        let lines = lines.map(|line| stream(line.into_iter().skip(1).map(action)));
        object.entry("lines", stream(lines))
    })??;
    if explained {
        let steps = explain::steps(view)?.map(|(node, chosen)| step(view, node, chosen));
        object.entry("steps", stream(steps))?;
    }
    Ok(())
}

#[derive(Serialize)]
struct Step<'a, Actions> {
    node: u32,
    name: Cow<'a, str>,
    player: &'a str,
    choice: Cow<'a, str>,
    actions: Actions,
}

fn step<'a>(view: &'a View<'a>, node: Node<'a>, chosen: Node<'a>) -> impl Serialize {
    let action = |child: Node<'a>| {
        let (id, value) = (child.original().id(), view.worth(child).to_string());
        json!({"action": view.action(child), "node": id, "value": value, "best": child.is_best()})
    };
    Step {
        node: node.id(),
        name: view.name(node),
        player: view.player(node),
        choice: view.action(chosen),
        actions: stream(node.children().map(action)),
    }
}
