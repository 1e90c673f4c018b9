//! The picture in Graphviz's language, which leaves the layout to `dot`.

use std::io::{Result, Write};

use super::{Card, INK, Stroke, action, heading};
use crate::tree::escape;
use crate::tree::parse::Form;
use crate::tree::view::{View, join};
use crate::tree::walk::is_original;

pub fn dot(view: &View<'_>, out: &mut impl Write) -> Result<()> {
    let (title, key) = heading(view);
    let font = format!(r#"fontname="Helvetica", fontcolor="{INK}""#);
    let heading = label(title.iter().chain(&key).chain([&String::from(" ")]));
    // A tree keeps its actions in order. In a graph that would only make more moves cross.
    let order = if view.solution.repeat_count() == 0 {
        "ordering=out, "
    } else {
        ""
    };
    writeln!(out, "digraph tree {{")?;
    writeln!(
        out,
        "  graph [label={heading}, labelloc=t, {order}pad=0.2, {font}];"
    )?;
    writeln!(out, "  node [shape=box, {font}];")?;
    writeln!(out, "  edge [arrowhead=none, {font}];")?;
    for node in view.solution.nodes() {
        let id = node.original().id();
        if is_original(node) {
            let card = Card::of(view, node);
            let (text, fill, border) = (label(card.lines()), card.fill, card.border);
            let style = if card.rounded {
                "filled,rounded"
            } else {
                "filled"
            };
            writeln!(
                out,
                r#"  n{id} [label={text}, style="{style}", fillcolor="{fill}", color="{border}"];"#
            )?;
        }
        if let Some(parent) = node.parent() {
            let (colour, width) = Stroke::of(view, node).colour_and_width();
            write!(
                out,
                r#"  n{} -> n{id} [color="{colour}", penwidth={width}"#,
                parent.id()
            )?;
            // Graphviz sets a label against its edge; the spaces keep the two apart.
            let padded: Vec<_> =
                (action(view, node).iter().map(|line| format!(" {line} "))).collect();
            if !padded.is_empty() {
                write!(out, ", label={}", label(&padded))?;
            }
            writeln!(out, "];")?;
            if view.form() == Some(Form::Centipede) && node.next_sibling().is_none() {
                writeln!(out, "  {{ rank=same; n{}; n{id} }}", parent.id())?;
            }
        }
    }
    writeln!(out, "}}")
}

fn label<'a>(lines: impl IntoIterator<Item = &'a String>) -> String {
    let lines = lines.into_iter().map(|line| escape::dot(line));
    format!("\"{}\"", join(lines, r"\n"))
}
