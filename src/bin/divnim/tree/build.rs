//! Finds the memory for a tree, fills it and solves it.

use divnim::Error;
use divnim::tree::{Repeats, Solution, Tree};

use super::parse::{self, Form, MAX_NODES, Outline};
use crate::failure::{Failure, Result};

/// How many heaps the positions may hold in all, for each node that there is room for.
const WORDS_PER_NODE: usize = 10;

/// Each try has this many times the room of the one before, so the failed ones cost a third of the
/// last.
const GROWTH: u32 = 4;

/// Lends an empty tree to `job`.
fn with_tree<T>(
    players: u32,
    nodes: u32,
    words: usize,
    job: impl FnOnce(Tree<'_>) -> Result<T>,
) -> Result<T> {
    let mut bytes = Vec::<u8>::new();
    let room = bytes.try_reserve_exact(Tree::size(players, nodes, words));
    room.map_err(|_| Failure::refused(format!("not enough memory for {nodes} nodes")))?;
    job(Tree::new(bytes.spare_capacity_mut(), players, nodes)?)
}

/// Expands `game` in ever larger buffers until it fits, and shows its solution.
pub fn from_rules(
    game: &str,
    repeats: Repeats,
    expand: impl Fn(&mut Tree<'_>) -> divnim::Result<()>,
    mut show: impl FnMut(Solution<'_>) -> Result<()>,
) -> Result<()> {
    for shrink in (0..6).rev() {
        let nodes = MAX_NODES / GROWTH.pow(shrink);
        let words = nodes as usize * WORDS_PER_NODE;
        let fitted = with_tree(2, nodes, words, |mut tree| match expand(&mut tree) {
            Ok(()) => show(tree.solve()?).map(|()| true),
            Err(Error::TreeFull) => Ok(false),
            Err(error) => Err(error.into()),
        })?;
        if fitted {
            return Ok(());
        }
    }
    Err(too_large(game, repeats))
}

fn too_large(game: &str, repeats: Repeats) -> Failure {
    let (nodes, merge) = match repeats {
        Repeats::Expand => ("nodes", "--merge, which joins equal positions, or "),
        Repeats::Merge => ("moves", ""),
    };
    let solver = match game {
        "nim" => "`divnim nim` or `divnim heaps`",
        "divnim" => "`divnim move`",
        _ => "`divnim heaps`",
    };
    let words = MAX_NODES as usize * WORDS_PER_NODE;
    Failure::refused(format!(
        "the tree is beyond the limit of {MAX_NODES} {nodes}, or of {words} heaps in all; \
         try {merge}{solver} for the winner and a best move without a tree"
    ))
}

/// Builds the tree of `outline`, whose nodes keep their numbers, and shows its solution.
pub fn from_outline(outline: &Outline, show: impl FnOnce(Solution<'_>) -> Result<()>) -> Result<()> {
    let integers = parse::integers(&outline.payoffs);
    let (players, nodes) = (outline.players.len() as u32, outline.entries.len() as u32);
    with_tree(players, nodes, 0, |mut tree| {
        for (entry, node) in outline.entries.iter().zip(0..) {
            let (parent, payoffs) = (entry.branch.parent, &integers[outline.row(node)]);
            match (outline.player(node), outline.form) {
                (Some(player), _) => tree.add_decision(parent, player),
                // The complement reverses the order as negation does, and cannot overflow.
                (None, Form::Minimax) => tree.add_leaf(parent, &[payoffs[0], !payoffs[0]]),
                (None, _) => tree.add_leaf(parent, payoffs),
            }?;
        }
        drop(integers);
        show(tree.solve()?)
    })
}
