//! Gives every widget of a tree its place, by taffy's flexbox and measured text.

use glam::{Vec2, vec2};
use taffy::prelude::{length, zero};
use taffy::{AvailableSpace, FlexDirection, NodeId, Size, TaffyTree};

use super::interaction::Interaction;
use super::tree::{Node, Scroll, Tree};
use super::widget::{Content, TextOverflow, Widget};
use crate::geometry::Rect;
use crate::measure;
use crate::theme::Font;

/// taffy fails only when it is given a node of another tree.
const OWN_NODES: &str = "every node is of this taffy tree";

/// What taffy needs to have a text measured.
struct TextToMeasure {
    text: String,
    font: Font,
    wraps: bool,
}

struct Layout<'a, 'i, M> {
    taffy: TaffyTree<TextToMeasure>,
    interaction: &'i Interaction,
    nodes: Vec<Node<'a, M>>,
}

/// Lays a widget out to fill a rectangle, scrolled as the player has left it.
pub fn lay_out<'a, M>(root: Widget<'a, M>, rect: Rect, interaction: &Interaction) -> Tree<'a, M> {
    let mut layout = Layout { taffy: TaffyTree::new(), interaction, nodes: Vec::new() };
    layout.fill(root, rect, None);
    Tree { nodes: layout.nodes }
}

impl<'a, M> Layout<'a, '_, M> {
    /// Lays out a widget whose place is already known: the root, a pinned widget, or a responsive one's child.
    fn fill(&mut self, mut widget: Widget<'a, M>, rect: Rect, parent: Option<usize>) {
        widget.style.size = Size { width: length(rect.size.x), height: length(rect.size.y) };
        widget.style.min_size = Size::auto();
        widget.style.max_size = Size::auto();
        let root = self.add_to_taffy(&widget, FlexDirection::Column);
        let measured = self.taffy.compute_layout_with_measure(root, Size::max_content(), |input, _, text, style| {
            // No style here uses CSS's `calc()`, so there is nothing to resolve.
            let resolve_calc = |_, _| 0.0;
            taffy::compute_leaf_layout(input, style, resolve_calc, |_, available| measure_text(text, available.width))
        });
        measured.expect(OWN_NODES);
        self.place(widget, root, rect, parent);
    }

    /// Gives taffy a widget and all that is in it, except for pinned children, which are laid out by themselves.
    fn add_to_taffy(&mut self, widget: &Widget<'a, M>, parent_direction: FlexDirection) -> NodeId {
        let mut style = (*widget.style).clone();
        if parent_direction == FlexDirection::Row && style.size.width.is_auto() {
            // In a row that is too full, text wraps or shrinks, and nothing is pushed off the end.
            style.flex_shrink = 1.0;
            if style.min_size.width.is_auto() {
                style.min_size.width = zero();
            }
        }
        if let Content::Text(content) = &widget.content {
            let wraps = content.overflow == TextOverflow::Wrap;
            let text = TextToMeasure { text: content.text.clone(), font: content.font, wraps };
            return self.taffy.new_leaf_with_context(style, text).expect(OWN_NODES);
        }
        let mut children = Vec::new();
        for child in &widget.children {
            if child.properties.pinned_at.is_none() {
                children.push(self.add_to_taffy(child, style.flex_direction));
            }
        }
        self.taffy.new_with_children(style, &children).expect(OWN_NODES)
    }

    /// Moves a widget and all that is in it into the finished tree, at the places that taffy has worked out.
    fn place(&mut self, widget: Widget<'a, M>, taffy_node: NodeId, rect: Rect, parent: Option<usize>) {
        let Widget { mut properties, content, children, .. } = widget;
        if parent.is_some_and(|parent| self.nodes[parent].properties.is_only_for_show) {
            properties.is_only_for_show = true;
        }
        // A panel that cannot be worked must not keep input from the controls that can.
        if properties.is_only_for_show {
            properties.is_modal = false;
        }
        let taffy_children = self.taffy.children(taffy_node).expect(OWN_NODES);
        let mut scroll = None;
        if properties.scrolls
            && let Some(id) = &properties.id
        {
            scroll = self.scroll_of(id, taffy_node, &taffy_children);
        }

        let index = self.nodes.len();
        if let Some(parent) = parent {
            self.nodes[parent].children.push(index);
        }
        let mut node = Node { properties, content: Content::Box, rect, parent, children: Vec::new(), scroll };
        if let Content::Responsive(build) = content {
            self.nodes.push(node);
            self.fill(build(rect), rect, Some(index));
        } else {
            node.content = content;
            self.nodes.push(node);
        }

        let origin = rect.min - Vec2::Y * scroll.map_or(0.0, |scroll| scroll.offset);
        let mut taffy_children = taffy_children.into_iter();
        for child in children {
            if let Some(pinned_at) = child.properties.pinned_at {
                self.fill(child, pinned_at, Some(index));
            } else if let Some(taffy_child) = taffy_children.next() {
                let child_rect = self.rect_in_parent(taffy_child).moved(origin);
                self.place(child, taffy_child, child_rect, Some(index));
            }
        }
    }

    /// Returns how a scrolling widget is scrolled, or `None` if all of its children fit.
    fn scroll_of(&self, id: &str, taffy_node: NodeId, taffy_children: &[NodeId]) -> Option<Scroll> {
        let layout = self.taffy.layout(taffy_node).expect(OWN_NODES);
        let last_child = *taffy_children.last()?;
        let content_end = self.rect_in_parent(last_child).max().y + layout.padding.bottom;
        let most_offset = content_end - layout.size.height;
        // Rounding to whole units may leave a sliver that is not worth a scroll bar.
        if most_offset <= 1.0 {
            return None;
        }
        let offset = self.interaction.scroll_offset(id).clamp(0.0, most_offset).round();
        Some(Scroll { offset, most_offset })
    }

    fn rect_in_parent(&self, taffy_node: NodeId) -> Rect {
        let layout = self.taffy.layout(taffy_node).expect(OWN_NODES);
        Rect { min: vec2(layout.location.x, layout.location.y), size: vec2(layout.size.width, layout.size.height) }
    }
}

fn measure_text(text: Option<&mut TextToMeasure>, available_width: AvailableSpace) -> Size<f32> {
    let Some(TextToMeasure { text, font, wraps }) = text else {
        return Size::ZERO;
    };
    let mut size = measure::size(text, *font, None);
    if let AvailableSpace::Definite(width) = available_width
        && size.x > width
    {
        if *wraps {
            size = measure::size(text, measure::font_for_whole_words(text, *font, width), Some(width));
        }
        size.x = width;
    }
    Size { width: size.x, height: size.y }
}
