//! The picture as SVG. Its font has a fixed pitch, so a label's width is known without measuring.

use std::io::{self, Write};

use divnim::tree::Node;
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::graph::graph;
use super::layout::{self, ARROW, Extent, Place, Point, Size};
use super::{Card, INK, Stroke, action, heading};
use crate::failure::{Result, refused};
use crate::parse::tree::Form;
use crate::render::escape::xml;
use crate::render::tree::view::View;
use crate::render::tree::walk::is_original;

/// The most nodes in a picture. In a graph, each move counts once for every row that it descends.
const MAX_DRAWN: usize = 200_000;

const FONT: &str = r#"font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15""#;
/// The size of a character. Those fonts are 0.55 to 0.602 of their size wide.
const COLUMN: i64 = 9;
const LINE: i64 = 18;
/// From the top of a line to its baseline.
const ASCENT: i64 = 14;
/// Around the text of a box or a label.
const PADDING: Size = Size {
    width: 8,
    height: 4,
};
const MARGIN: i64 = 20;

pub fn svg(view: &View<'_>, out: &mut impl Write) -> Result<()> {
    let too_large =
        || refused!("the picture is beyond the limit of {MAX_DRAWN} nodes and bends; try --dot");
    let solution = view.solution;
    if solution.nodes().len() > MAX_DRAWN {
        return Err(too_large());
    }
    let extent = |node| Extent {
        card: measure(Card::of(view, node).lines()),
        label: measure(&action(view, node)),
    };
    let extents: Vec<_> = solution.nodes().map(extent).collect();
    let places = match (view.form(), solution.repeat_count()) {
        (Some(Form::Centipede), _) => layout::centipede(&extents),
        (_, 0) => layout::tree(solution, &extents),
        (_, 1..) => graph(solution, &extents, MAX_DRAWN)?.ok_or_else(too_large)?,
    };
    let drawing = Drawing {
        view,
        extents,
        places,
    };
    Ok(drawing.write(out)?)
}

/// The size of some lines with their padding. No lines take no room.
fn measure<'a>(lines: impl IntoIterator<Item = &'a String>) -> Size {
    lines.into_iter().fold(Size::default(), |size, line| Size {
        // An even width has a middle pixel.
        width: (size.width).max((line.width() as i64 * COLUMN + 1) / 2 * 2 + 2 * PADDING.width),
        height: size.height.max(2 * PADDING.height) + LINE,
    })
}

struct Drawing<'a> {
    view: &'a View<'a>,
    extents: Vec<Extent>,
    places: Vec<Place>,
}

impl Drawing<'_> {
    fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let (title, key) = heading(self.view);
        let heading = measure(title.iter().chain(&key));
        let (left, right, bottom) = self.bounds();
        let width = (right - left).max(heading.width) + 2 * MARGIN;
        let height = heading.height + bottom + 3 * MARGIN;
        let (x, y) = ((left + right - width) / 2, -heading.height - 2 * MARGIN);
        let size = format!(r#"width="{width}" height="{height}""#);
        let style = format!(r#"{FONT} text-anchor="middle" fill="{INK}" xml:space="preserve""#);
        write!(out, r#"<svg xmlns="http://www.w3.org/2000/svg" {size}"#)?;
        writeln!(out, r#" viewBox="{x} {y} {width} {height}" {style}>"#)?;
        writeln!(out, "<title>{}</title>", xml(&title.join(" ")))?;
        writeln!(out, r#"<rect x="{x}" y="{y}" {size} fill="white"/>"#)?;
        let at = &mut ((left + right) / 2, y + MARGIN);
        text(&title, BOLD, at, out)?;
        text(&key, "", at, out)?;

        let mut moves: Vec<_> = self.view.solution.nodes().skip(1).collect();
        moves.sort_by_cached_key(|&child| Stroke::of(self.view, child));
        for child in moves {
            self.draw_move(child, out)?;
        }
        for node in self.view.solution.nodes().filter(|&node| is_original(node)) {
            self.draw_card(node, out)?;
        }
        writeln!(out, "</svg>")
    }

    /// The least and the greatest x, and the greatest y. The least y is 0.
    fn bounds(&self) -> (i64, i64, i64) {
        let (mut left, mut right, mut bottom) = (i64::MAX, i64::MIN, 0);
        for (place, extent) in self.places.iter().zip(&self.extents) {
            let ((x, y), half) = (place.card, extent.width() / 2);
            let bends = place.route.iter().map(|&(x, _)| x);
            for x in bends.chain([x - half, x + half]) {
                (left, right) = (left.min(x), right.max(x));
            }
            bottom = bottom.max(y + extent.card.height);
        }
        (left, right, bottom)
    }

    fn draw_move(&self, child: Node<'_>, out: &mut impl Write) -> io::Result<()> {
        let (place, extent) = self.find(child);
        let (colour, width) = Stroke::of(self.view, child).colour_and_width();
        let mut route = place.route.clone();
        if self.view.solution.repeat_count() > 0
            && let Some(end) = route.last_mut()
        {
            let head = arrowhead(end);
            writeln!(
                out,
                r#"<polygon points="{}" fill="{colour}"/>"#,
                points(&head)
            )?;
        }
        let stroke = format!(r#"stroke="{colour}" stroke-width="{width}" stroke-linejoin="round""#);
        writeln!(
            out,
            r#"<polyline points="{}" fill="none" {stroke}/>"#,
            points(&route)
        )?;
        let (x, bottom) = place.label;
        let at = &mut (x, bottom - extent.label.height + PADDING.height);
        text(&action(self.view, child), "", at, out)
    }

    fn draw_card(&self, node: Node<'_>, out: &mut impl Write) -> io::Result<()> {
        let (place, extent) = self.find(node);
        let card = Card::of(self.view, node);
        let ((middle, y), Size { width, height }) = (place.card, extent.card);
        let (x, radius) = (middle - width / 2, if card.rounded { 14 } else { 0 });
        let Card { fill, border, .. } = card;
        let shape = format!(r#"x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}""#);
        let paint = format!(r#"fill="{fill}" stroke="{border}" stroke-width="1.5""#);
        writeln!(out, "<rect {shape} {paint}/>")?;
        let at = &mut (middle, y + PADDING.height);
        text(&card.name, "", at, out)?;
        text(&card.player, &format!(r#" fill="{border}""#), at, out)?;
        text(&[card.value], BOLD, at, out)
    }

    fn find(&self, node: Node<'_>) -> (&Place, Extent) {
        let id = node.id() as usize;
        (&self.places[id], self.extents[id])
    }
}

fn points(points: &[Point]) -> String {
    points.iter().map(|(x, y)| format!("{x},{y}")).join(" ")
}

/// A head that points down at `end`, which is drawn back so that the line does not blunt it.
fn arrowhead(end: &mut Point) -> [Point; 3] {
    let (x, y) = *end;
    end.1 -= ARROW.height - 1;
    let (half, base) = (ARROW.width / 2, y - ARROW.height);
    [(x, y), (x - half, base), (x + half, base)]
}

const BOLD: &str = r#" font-weight="bold""#;

/// Writes centred `lines` downward from `at`, and moves that below them.
fn text(lines: &[String], style: &str, at: &mut Point, out: &mut impl Write) -> io::Result<()> {
    for line in lines {
        let (x, y) = (at.0, at.1 + ASCENT);
        writeln!(out, r#"<text x="{x}" y="{y}"{style}>{}</text>"#, xml(line))?;
        at.1 += LINE;
    }
    Ok(())
}
