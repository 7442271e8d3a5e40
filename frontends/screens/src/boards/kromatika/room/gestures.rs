//! Follows the pointers that are down on a room, and tells a click from a drag and a pinch.

use glam::Vec2;
use huebox_core::ports::input::Pointer;

/// How far a pointer may stray on the screen and still be a click.
const CLICK_SLOP: f32 = 7.0;
/// Two fingers count as at least this far apart, so that a pinch never divides by zero.
const LEAST_SPAN: f32 = 1.0;

/// What a moving pointer does to the room.
pub(super) struct Drag {
    /// What was at this point of the screen should come to `to`.
    pub(super) from: Vec2,
    pub(super) to: Vec2,
    /// How much further apart two fingers have moved. It is 1 for a single pointer.
    pub(super) stretch: f32,
}

struct Touch {
    pointer: Pointer,
    at: Vec2,
}

#[derive(Default)]
pub(super) struct Gestures {
    touches: Vec<Touch>,
    /// Where the only pointer came down, for as long as that may be a click.
    click_at: Option<Vec2>,
}

impl Gestures {
    pub(super) fn is_following(&self, pointer: Pointer) -> bool {
        self.touches.iter().any(|touch| touch.pointer == pointer)
    }

    pub(super) fn press(&mut self, pointer: Pointer, at: Vec2) {
        self.touches.retain(|touch| touch.pointer != pointer);
        self.click_at = self.touches.is_empty().then_some(at);
        self.touches.push(Touch { pointer, at });
    }

    /// Returns `None` if the pointer is not down, or has strayed so little that it may still be a click.
    pub(super) fn move_to(&mut self, pointer: Pointer, at: Vec2) -> Option<Drag> {
        if self.click_at.is_some_and(|click_at| click_at.distance(at) <= CLICK_SLOP) {
            return None;
        }
        let touch = self.touches.iter_mut().find(|touch| touch.pointer == pointer)?;
        let before = touch.at;
        touch.at = at;
        self.click_at = None;

        let Some(other) = self.touches.iter().find(|touch| touch.pointer != pointer) else {
            return Some(Drag { from: before, to: at, stretch: 1.0 });
        };
        let stretch = at.distance(other.at) / before.distance(other.at).max(LEAST_SPAN);
        Some(Drag { from: before.midpoint(other.at), to: at.midpoint(other.at), stretch })
    }

    /// Stops following a pointer. Returns where it clicked, unless it dragged or pinched.
    pub(super) fn release(&mut self, pointer: Pointer) -> Option<Vec2> {
        self.touches.retain(|touch| touch.pointer != pointer);
        self.click_at.take()
    }
}
