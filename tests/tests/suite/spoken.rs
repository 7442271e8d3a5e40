//! Looks up what a screen reader is told, by the widgets' ids.

use accesskit::{Node, NodeId, TreeUpdate};
use huebox_core::Cell;
use huebox_tests::Player;

/// Returns what a screen reader is told of the widget with an id.
#[track_caller]
pub(crate) fn node_with_id<'a>(tree: &'a TreeUpdate, id: &str) -> &'a Node {
    let (_, node) = find(tree, id);
    node
}

/// Returns the number by which AccessKit knows the widget with an id.
#[track_caller]
pub(crate) fn accesskit_id(tree: &TreeUpdate, id: &str) -> NodeId {
    let (number, _) = find(tree, id);
    *number
}

#[track_caller]
fn find<'a>(tree: &'a TreeUpdate, id: &str) -> &'a (NodeId, Node) {
    let Some(found) = tree.nodes.iter().find(|(_, node)| node.author_id() == Some(id)) else {
        panic!("a screen reader is not told of {id}");
    };
    found
}

/// Returns the name that a screen reader says for a widget.
#[track_caller]
pub(crate) fn spoken_name(player: &Player, id: &str) -> String {
    let tree = player.app.accessibility_tree();
    node_with_id(&tree, id).label().unwrap_or_default().to_owned()
}

/// Returns the id of the widget that a screen reader's focus is on.
pub(crate) fn spoken_focus(player: &Player) -> String {
    let tree = player.app.accessibility_tree();
    let (_, node) = tree.nodes.iter().find(|(id, _)| *id == tree.focus).unwrap();
    node.author_id().unwrap_or_default().to_owned()
}

/// Returns the id of one of the first seat's cells.
pub(crate) fn cell_id(cell: Cell) -> String {
    format!("cell-0-{}-{}", cell.row, cell.col)
}

/// Returns what a screen reader is told of the first widget whose id starts with some words.
#[track_caller]
pub(crate) fn spoken_node<'a>(tree: &'a TreeUpdate, id_start: &str) -> &'a Node {
    let mut nodes = tree.nodes.iter().map(|(_, node)| node);
    let found = nodes.find(|node| node.author_id().is_some_and(|id| id.starts_with(id_start)));
    found.unwrap_or_else(|| panic!("a screen reader is not told of {id_start}"))
}

/// Returns what a screen reader says of the last move.
#[track_caller]
pub(crate) fn narration(player: &Player) -> String {
    let tree = player.app.accessibility_tree();
    let node = spoken_node(&tree, "narration-");
    assert!(node.live().is_some(), "a screen reader would not say it unasked");
    node.label().unwrap().to_owned()
}
