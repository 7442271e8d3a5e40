//! A widget tree that has been laid out, and the ways to look things up in it.

use glam::Vec2;

use super::widget::{Content, Properties};
use crate::geometry::Rect;

/// A screen's widgets, each in its place.
///
/// Its nodes are in the order of painting, so a parent comes before its children, and the root is first.
pub struct Tree<'a, M> {
    pub(super) nodes: Vec<Node<'a, M>>,
}

/// A widget in its place.
pub(super) struct Node<'a, M> {
    pub(super) properties: Box<Properties<'a>>,
    pub(super) content: Content<'a, M>,
    pub(super) rect: Rect,
    pub(super) parent: Option<usize>,
    pub(super) children: Vec<usize>,
    /// Set if it scrolls and its children do not fit.
    pub(super) scroll: Option<Scroll>,
}

#[derive(Clone, Copy)]
pub(super) struct Scroll {
    /// How far its children are moved up.
    pub(super) offset: f32,
    /// The offset at which the last of them is in sight.
    pub(super) most_offset: f32,
}

impl<M> Node<'_, M> {
    pub(super) fn id(&self) -> Option<&str> {
        self.properties.id.as_deref()
    }

    /// Returns whether a pointer can work it.
    pub(super) fn is_control(&self) -> bool {
        self.takes_focus() || matches!(self.content, Content::Slider(_))
    }

    /// Returns whether the keyboard can go to it. A slider's screen has its own keys for it.
    pub(super) fn takes_focus(&self) -> bool {
        !self.properties.is_only_for_show && matches!(self.content, Content::Button(Some(_)) | Content::Field(_))
    }
}

impl<'a, M> Tree<'a, M> {
    /// Returns where a widget is, in units. It may be scrolled out of sight, or covered by a modal widget.
    pub fn rect_of(&self, id: &str) -> Option<Rect> {
        self.nodes.iter().rfind(|node| node.id() == Some(id)).map(|node| node.rect)
    }

    /// Returns the id and the place of each control that can be worked now.
    pub fn controls(&self) -> Vec<(&str, Rect)> {
        let controls = self.reachable().filter(|node| node.is_control());
        controls.filter_map(|node| Some((node.id()?, node.rect))).collect()
    }

    /// Returns the index of the first node that no modal widget covers.
    pub(super) fn first_reachable(&self) -> usize {
        self.nodes.iter().rposition(|node| node.properties.is_modal).unwrap_or(0)
    }

    /// Returns the nodes that no modal widget covers.
    pub(super) fn reachable(&self) -> std::slice::Iter<'_, Node<'a, M>> {
        self.nodes[self.first_reachable()..].iter()
    }

    /// Returns the widget with an id, unless a modal widget covers it.
    pub(super) fn find(&self, id: &str) -> Option<&Node<'a, M>> {
        self.reachable().find(|node| node.id() == Some(id))
    }

    /// Returns the topmost control at a point, even one that is greyed out, since that too hides what is under it.
    pub(super) fn control_at(&self, point: Vec2) -> Option<&Node<'a, M>> {
        let mut controls =
            self.reachable().filter(|node| node.is_control() || matches!(node.content, Content::Button(_)));
        controls.rfind(|node| self.visible_part(node).contains(point))
    }

    /// Returns the innermost widget at a point that has more than it shows.
    pub(super) fn scroller_at(&self, point: Vec2) -> Option<&Node<'a, M>> {
        self.reachable().rfind(|node| node.scroll.is_some() && node.rect.contains(point))
    }

    /// Returns the nearest widget round a node that has more than it shows.
    pub(super) fn scroller_of(&self, node: &Node<'a, M>) -> Option<&Node<'a, M>> {
        let parent_index = node.parent?;
        let parent = &self.nodes[parent_index];
        if parent.scroll.is_some() { Some(parent) } else { self.scroller_of(parent) }
    }

    fn visible_part(&self, node: &Node<'a, M>) -> Rect {
        match self.scroller_of(node) {
            Some(scroller) => node.rect.intersection(self.visible_part(scroller)),
            None => node.rect,
        }
    }
}
