//! How a mouse, a finger and the wheel work a screen's widgets.

use glam::Vec2;
use huebox_core::Millis;
use huebox_core::ports::input::{Phase, Pointer};

use super::field;
use super::interaction::{Hold, Hover, Interaction};
use super::tree::{Node, Tree};
use super::widget::Content;

/// How far a pointer must move up or down before it is scrolling, and no longer pressing.
const SCROLL_THRESHOLD: f32 = 10.0;
/// How far one turn of the wheel scrolls.
const WHEEL_STEP: f32 = 60.0;
const DOUBLE_CLICK: Millis = Millis(400);

impl Interaction {
    /// Follows a pointer over the widgets, and returns the message that it causes.
    ///
    /// A button sends its message when the pointer goes down on it and then lifts while still on it.
    pub fn pointer<M: Clone>(
        &mut self,
        tree: &Tree<'_, M>,
        pointer: Pointer,
        phase: Phase,
        at: Vec2,
        now: Millis,
    ) -> Option<M> {
        self.update_hover(tree, pointer, at, now);
        match phase {
            Phase::Down => self.pointer_down(tree, pointer, at, now),
            Phase::Move if self.is_held_by(pointer) => self.drag(tree, at),
            Phase::Up if self.is_held_by(pointer) => self.pointer_up(tree, at),
            Phase::Cancel if self.is_held_by(pointer) => {
                self.hold = None;
                None
            }
            _ => None,
        }
    }

    /// Scrolls what is under the mouse, and returns whether there was anything to scroll.
    pub fn wheel<M>(&mut self, tree: &Tree<'_, M>, at: Vec2, turns: f32) -> bool {
        let Some(scroller) = tree.scroller_at(at) else {
            return false;
        };
        self.scroll_by(scroller, -turns * WHEEL_STEP);
        true
    }

    fn update_hover<M>(&mut self, tree: &Tree<'_, M>, pointer: Pointer, at: Vec2, now: Millis) {
        let control = tree.control_at(at).filter(|node| pointer == Pointer::Mouse && node.is_control());
        let id = control.and_then(Node::id);
        if id != self.hovered() {
            self.hover = id.map(|id| Hover { id: id.to_owned(), since: now });
        }
    }

    /// Takes hold of what is under a pointer. A text field there gets the focus, and anything else clears it.
    fn pointer_down<M>(&mut self, tree: &Tree<'_, M>, pointer: Pointer, at: Vec2, now: Millis) -> Option<M> {
        let control = tree.control_at(at);
        let scroller = tree.scroller_at(at);
        if control.is_some() || scroller.is_some() {
            self.hold = Some(Hold {
                pointer,
                control: control.and_then(Node::id).map(str::to_owned),
                scroller: scroller.and_then(Node::id).map(str::to_owned),
                start: at,
                offset_at_start: scroller.and_then(|node| node.scroll).map_or(0.0, |scroll| scroll.offset),
            });
        }
        match control {
            Some(node) if matches!(node.content, Content::Field(_)) => self.click_in_field(tree, node, at, now),
            _ => self.clear_focus(),
        }
        control.and_then(|node| slide(node, at))
    }

    fn click_in_field<M>(&mut self, tree: &Tree<'_, M>, node: &Node<'_, M>, at: Vec2, now: Millis) {
        let (Some(id), Content::Field(content)) = (node.id(), &node.content) else {
            return;
        };
        let had_focus = self.focus() == Some(id);
        self.focus_on(tree, id);
        let x = field::x_in_text(&content.text, &self.editor, node.rect, at);
        let is_double = self.field_clicked_at.is_some_and(|clicked| now < clicked + DOUBLE_CLICK);
        if had_focus && is_double {
            self.editor.select_word_at(&content.text, x);
        } else if had_focus && self.modifiers.shift {
            self.editor.extend_selection_to(&content.text, x);
        } else {
            self.editor.put_caret_at(&content.text, x);
        }
        self.field_clicked_at = Some(now);
    }

    /// Follows a held pointer, which moves a slider, selects text or scrolls. Only a slider has a message.
    fn drag<M>(&mut self, tree: &Tree<'_, M>, at: Vec2) -> Option<M> {
        let hold = self.hold.as_mut()?;
        if let Some(node) = hold.control.as_deref().and_then(|id| tree.find(id)) {
            match &node.content {
                Content::Slider(_) => return slide(node, at),
                Content::Field(content) => {
                    let x = field::x_in_text(&content.text, &self.editor, node.rect, at);
                    self.editor.extend_selection_to(&content.text, x);
                    return None;
                }
                _ => {}
            }
        }
        let scroller = hold.scroller.clone()?;
        let dragged_up = hold.start.y - at.y;
        if hold.control.is_none() || dragged_up.abs() > SCROLL_THRESHOLD {
            hold.control = None;
            self.scroll_offsets.insert(scroller, hold.offset_at_start + dragged_up);
        }
        None
    }

    fn pointer_up<M: Clone>(&mut self, tree: &Tree<'_, M>, at: Vec2) -> Option<M> {
        let held = self.hold.take()?.control?;
        let under = tree.control_at(at)?;
        match &under.content {
            Content::Button(message) if under.is_control() && under.id() == Some(&held) => message.clone(),
            _ => None,
        }
    }
}

/// Returns a slider's message for a pointer's place along it, or `None` for any other widget.
fn slide<M>(node: &Node<'_, M>, at: Vec2) -> Option<M> {
    let Content::Slider(slider) = &node.content else {
        return None;
    };
    let fraction = (at.x - node.rect.min.x) / node.rect.size.x.max(1.0);
    Some((slider.on_slide)(fraction.clamp(0.0, 1.0)))
}
