//! Moves the keyboard's focus among the controls, and scrolls it into sight.

use glam::Vec2;
use huebox_core::Dir;

use super::interaction::Interaction;
use super::text_editor::TextEditor;
use super::tree::{Node, Tree};
use super::widget::Content;
use crate::geometry::{Rect, heading};
use crate::theme::ROOMY;

/// A control must lie at least this far in a direction to count as lying in it.
const LEAST_STEP: f32 = 4.0;
// An arrow goes to the control that costs least. Each unit of distance ahead costs 1, and these are the costs of each
// unit sideways: between the two controls' edges, and between their centres.
const COST_OF_GAP_ASIDE: f32 = 5.0;
const COST_OF_OFFSET_ASIDE: f32 = 0.1;

impl Interaction {
    /// Puts the keyboard on a control, with the caret at the end if it is a text field.
    pub fn focus_on<M>(&mut self, tree: &Tree<'_, M>, id: &str) {
        let Some(node) = tree.find(id).filter(|node| node.takes_focus()) else {
            return;
        };
        if self.focus() != Some(id) {
            self.focus = Some(id.to_owned());
            self.editor = match &node.content {
                Content::Field(field) => TextEditor::at_end_of(&field.text),
                _ => TextEditor::default(),
            };
        }
        self.scroll_into_sight(tree, id);
    }

    /// Puts the keyboard on the main control, or else the first, unless it is on one that still takes it.
    pub fn ensure_focus<M>(&mut self, tree: &Tree<'_, M>) {
        if self.focused(tree).is_some() {
            return;
        }
        match starting_control(tree).and_then(Node::id) {
            Some(id) => self.focus_on(tree, id),
            None => self.clear_focus(),
        }
    }

    /// Returns whether the keyboard is on a control that is there and can be worked.
    pub fn has_focus_in<M>(&self, tree: &Tree<'_, M>) -> bool {
        self.focused(tree).is_some()
    }

    /// Scrolls as little as it takes for a widget to be seen whole.
    pub(super) fn scroll_into_sight<M>(&mut self, tree: &Tree<'_, M>, id: &str) {
        let Some(node) = tree.find(id) else {
            return;
        };
        let Some(scroller) = tree.scroller_of(node) else {
            return;
        };
        let hidden_above = scroller.rect.min.y - (node.rect.min.y - ROOMY);
        let hidden_below = (node.rect.max().y + ROOMY) - scroller.rect.max().y;
        if hidden_above > 0.0 {
            self.scroll_by(scroller, -hidden_above);
        } else if hidden_below > 0.0 {
            self.scroll_by(scroller, hidden_below);
        }
    }

    /// Scrolls a widget down by a distance, or up if that is negative.
    pub(super) fn scroll_by<M>(&mut self, scroller: &Node<'_, M>, distance: f32) {
        if let (Some(id), Some(scroll)) = (scroller.id(), scroller.scroll) {
            self.scroll_offsets.insert(id.to_owned(), (scroll.offset + distance).clamp(0.0, scroll.most_offset));
        }
    }

    pub(super) fn focused<'t, 'a, M>(&self, tree: &'t Tree<'a, M>) -> Option<&'t Node<'a, M>> {
        let id = self.focus()?;
        tree.find(id).filter(|node| node.takes_focus())
    }
}

/// Returns the control on which the keyboard starts: the main one, or else the first.
pub(super) fn starting_control<'t, 'a, M>(tree: &'t Tree<'a, M>) -> Option<&'t Node<'a, M>> {
    let main = tree.reachable().find(|node| node.takes_focus() && node.properties.is_main);
    main.or_else(|| tree.reachable().find(|node| node.takes_focus()))
}

/// Returns the ids of the other controls in the order that Tab visits them, going round from one.
pub(super) fn tab_order_after<'t, M>(tree: &'t Tree<'_, M>, id: &str) -> Vec<&'t str> {
    let mut ids: Vec<&str> = tree.reachable().filter(|node| node.takes_focus()).filter_map(Node::id).collect();
    if let Some(place) = ids.iter().position(|other| *other == id) {
        ids.rotate_left(place);
        ids.remove(0);
    }
    ids
}

/// Returns the id of the control that lies most nearly in a direction.
pub(super) fn nearest<'t, M>(tree: &'t Tree<'_, M>, from: Rect, dir: Dir) -> Option<&'t str> {
    let controls = tree.reachable().filter(|node| node.takes_focus());
    let costs = controls.filter_map(|node| cost_of_step(from, node.rect, dir).zip(node.id()));
    costs.min_by(|(one, _), (other, _)| one.total_cmp(other)).map(|(_, id)| id)
}

/// Returns how poor a step from one control to another is, or `None` if that one does not lie in the direction.
fn cost_of_step(from: Rect, to: Rect, dir: Dir) -> Option<f32> {
    let offset = to.centre() - from.centre();
    let ahead = offset.dot(heading(dir));
    if ahead <= LEAST_STEP {
        return None;
    }
    let sideways = heading(dir).perp().abs();
    let gap = (offset.abs() - (from.size + to.size) / 2.0).max(Vec2::ZERO);
    Some(ahead + COST_OF_GAP_ASIDE * gap.dot(sideways) + COST_OF_OFFSET_ASIDE * offset.abs().dot(sideways))
}
