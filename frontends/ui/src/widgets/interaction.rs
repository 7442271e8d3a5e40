//! What the player is doing to a screen's widgets. It outlives each frame's tree, and knows widgets by their ids.

use std::collections::BTreeMap;

use glam::Vec2;
use huebox_core::Millis;
use huebox_core::ports::input::{Modifiers, Pointer};

use super::text_editor::TextEditor;

#[derive(Default)]
pub struct Interaction {
    /// The control that has the keyboard.
    pub(super) focus: Option<String>,
    /// The caret and the selection, if that control is a text field.
    pub(super) editor: TextEditor,
    pub(super) modifiers: Modifiers,
    pub(super) hover: Option<Hover>,
    pub(super) hold: Option<Hold>,
    /// When a text field was last clicked, by which a double click is recognised.
    pub(super) field_clicked_at: Option<Millis>,
    pub(super) scroll_offsets: BTreeMap<String, f32>,
}

/// The control that the mouse is on.
pub(super) struct Hover {
    pub(super) id: String,
    pub(super) since: Millis,
}

/// A pointer that went down on a control, or on something that scrolls.
pub(super) struct Hold {
    pub(super) pointer: Pointer,
    /// The control that it went down on. It is dropped when the pointer turns out to be scrolling.
    pub(super) control: Option<String>,
    /// What it scrolls if it moves up or down.
    pub(super) scroller: Option<String>,
    pub(super) start: Vec2,
    pub(super) offset_at_start: f32,
}

impl Interaction {
    pub fn focus(&self) -> Option<&str> {
        self.focus.as_deref()
    }

    pub fn hovered(&self) -> Option<&str> {
        self.hover.as_ref().map(|hover| hover.id.as_str())
    }

    /// Returns whether a pointer is down on a widget, so that its moves are not for whatever lies under that.
    pub fn is_held_by(&self, pointer: Pointer) -> bool {
        self.hold.as_ref().is_some_and(|hold| hold.pointer == pointer)
    }

    pub fn set_modifiers(&mut self, modifiers: Modifiers) {
        self.modifiers = modifiers;
    }

    pub fn clear_focus(&mut self) {
        self.focus = None;
        self.editor = TextEditor::default();
    }

    /// Forgets all that belonged to a screen that has gone.
    pub fn reset(&mut self) {
        *self = Self { modifiers: self.modifiers, ..Self::default() };
    }

    pub(super) fn scroll_offset(&self, id: &str) -> f32 {
        self.scroll_offsets.get(id).copied().unwrap_or(0.0)
    }
}
