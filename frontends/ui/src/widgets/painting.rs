//! Paints a laid out tree on a canvas.

use glam::{Affine2, vec2};
use huebox_core::Millis;

use super::field;
use super::interaction::Interaction;
use super::tree::{Node, Scroll, Tree};
use super::widget::{Content, Entrance, TextContent, TextOverflow, WidgetState};
use crate::canvas::{Canvas, Primitive};
use crate::geometry::Rect;
use crate::measure;
use crate::motion::ease_out;
use crate::theme::{TIGHT, Tint};

const ENTRANCE_MS: u64 = 220;
/// An entrance starts this far along, so that the very first frame already answers the press.
const ENTRANCE_HEAD_START: f32 = 0.15;
const HOVER_MS: u64 = 120;
const FOCUS_RING_GAP: f32 = 5.0;
const FOCUS_RING_WIDTH: f32 = 2.5;
const SCROLL_BAR_WIDTH: f32 = 4.0;
const SCROLL_BAR_OPACITY: f32 = 0.5;

impl Canvas {
    /// Returns how much shows of a screen that began to fade in at some time, from 0 to 1.
    pub fn entrance(&mut self, since: Millis) -> f32 {
        ease_out(ENTRANCE_HEAD_START + self.progress(since, ENTRANCE_MS))
    }
}

impl<M> Tree<'_, M> {
    pub fn paint(&self, canvas: &mut Canvas, interaction: &Interaction) {
        self.paint_subtree(0, canvas, interaction);
    }

    fn paint_subtree(&self, index: usize, canvas: &mut Canvas, interaction: &Interaction) {
        let properties = &self.nodes[index].properties;
        if properties.is_in_front {
            canvas.layer(None);
        }
        if properties.is_frozen {
            canvas.frozen(|canvas| self.paint_node(index, canvas, interaction));
        } else if let Some(Entrance { since, rise }) = properties.entrance {
            let shown = canvas.entrance(since);
            let lowered = Affine2::from_translation(vec2(0.0, rise * (1.0 - shown)));
            canvas.within(lowered, shown, |canvas| self.paint_node(index, canvas, interaction));
        } else {
            self.paint_node(index, canvas, interaction);
        }
    }

    fn paint_node(&self, index: usize, canvas: &mut Canvas, interaction: &Interaction) {
        let node = &self.nodes[index];
        let mut state = WidgetState::default();
        if index >= self.first_reachable() {
            state = state_of(node, canvas, interaction);
        }
        if let Some(painter) = &node.properties.painter {
            painter(canvas, node.rect, state);
        }
        match &node.content {
            Content::Text(text) => paint_text(canvas, node.rect, text),
            Content::Field(content) => {
                let placeholder = node.properties.name.as_deref().unwrap_or_default();
                let editor = state.has_focus.then_some(&interaction.editor);
                field::paint(canvas, node.rect, &content.text, placeholder, editor);
            }
            _ => {}
        }

        if let Some(scroll) = node.scroll {
            canvas.clipped(node.rect, |canvas| self.paint_children(node, canvas, interaction));
            paint_scroll_bar(canvas, node.rect, scroll);
        } else {
            self.paint_children(node, canvas, interaction);
        }

        // A text field shows that it has the keyboard by its own border.
        if state.has_focus && matches!(node.content, Content::Button(_)) {
            let ring = node.rect.inset(-FOCUS_RING_GAP);
            let corner = node.properties.corner + FOCUS_RING_GAP;
            canvas.add(Primitive::rect(ring, corner, canvas.theme.ink).outline(FOCUS_RING_WIDTH));
        }
    }

    fn paint_children(&self, node: &Node<'_, M>, canvas: &mut Canvas, interaction: &Interaction) {
        for &child in &node.children {
            self.paint_subtree(child, canvas, interaction);
        }
    }
}

fn state_of<M>(node: &Node<'_, M>, canvas: &mut Canvas, interaction: &Interaction) -> WidgetState {
    let mut state = WidgetState::default();
    let Some(id) = node.id().filter(|_| node.is_control()) else {
        return state;
    };
    if let Some(hover) = interaction.hover.as_ref().filter(|hover| hover.id == id) {
        state.hover = ease_out(canvas.progress(hover.since, HOVER_MS));
    }
    state.is_held = interaction.hold.as_ref().is_some_and(|hold| hold.control.as_deref() == Some(id));
    state.has_focus = interaction.focus() == Some(id);
    state
}

fn paint_text(canvas: &mut Canvas, rect: Rect, content: &TextContent) {
    let TextContent { text, font, ink, align, overflow } = content;
    let colour = ink.colour(canvas.theme);
    match overflow {
        TextOverflow::Wrap => {
            canvas.paragraph(text, rect, measure::font_for_whole_words(text, *font, rect.size.x), colour, *align);
        }
        TextOverflow::Shrink => canvas.text(text, rect, *font, colour, *align),
        TextOverflow::Elide => canvas.text(measure::elide(text, *font, rect.size.x), rect, *font, colour, *align),
    }
}

/// Paints a bar whose length and place show how much of the content is in sight, and which part.
fn paint_scroll_bar(canvas: &mut Canvas, rect: Rect, scroll: Scroll) {
    let track = rect.inset_xy(SCROLL_BAR_WIDTH, TIGHT);
    let content_height = rect.size.y + scroll.most_offset;
    let top = track.at(1.0, scroll.offset / content_height);
    let bottom = track.at(1.0, (scroll.offset + rect.size.y) / content_height);
    canvas.add(Primitive::line(top, bottom, SCROLL_BAR_WIDTH, canvas.theme.soft_ink.fade(SCROLL_BAR_OPACITY)));
}
