//! Which part of a room is in sight, and where on the screen. A point of the room is in the rules' own units.

use glam::{Vec2, vec2};
use huebox_core::art::FINE;
use ratatui::layout::{Position, Rect};

use super::braille::{DOTS_ACROSS, DOTS_DOWN, Region};

/// The factor from one zoom to the next.
const ZOOM_STEP: f32 = 1.5;
/// The room's units in a dot: at the closest zoom, and at first, which is three steps from that.
const CLOSEST_PITCH: f32 = FINE as f32;
const FIRST_PITCH: f32 = CLOSEST_PITCH * ZOOM_STEP * ZOOM_STEP * ZOOM_STEP;

pub(super) struct Viewport {
    /// Where the room was last drawn.
    pub(super) rect: Rect,
    room_size: Vec2,
    /// The point of the room that the player would have in the middle.
    wanted_middle: Vec2,
    /// The room's units in a dot.
    pitch: f32,
}

impl Viewport {
    pub(super) fn new(room_size: Vec2, wanted_middle: Vec2) -> Self {
        Self { rect: Rect::ZERO, room_size, wanted_middle, pitch: FIRST_PITCH }
    }

    pub(super) fn room_size(&self) -> Vec2 {
        self.room_size
    }

    pub(super) fn pitch(&self) -> f32 {
        self.pitch
    }

    /// Returns how much of the room one of the terminal's cells shows.
    pub(super) fn cell_size(&self) -> Vec2 {
        vec2(DOTS_ACROSS as f32, DOTS_DOWN as f32) * self.pitch
    }

    /// Returns how much of the room is in sight.
    pub(super) fn span(&self) -> Vec2 {
        vec2(self.rect.width.into(), self.rect.height.into()) * self.cell_size()
    }

    /// Returns the point of the room that is at the top left.
    pub(super) fn corner(&self) -> Vec2 {
        let cell = self.cell_size();
        // It moves by whole cells, so that the dots do not shimmer as it pans.
        let wanted = ((self.wanted_middle - self.span() / 2.0) / cell).round() * cell;
        let slack = self.room_size - self.span();
        vec2(held_in_room(wanted.x, slack.x), held_in_room(wanted.y, slack.y))
    }

    pub(super) fn region(&self) -> Region {
        Region { corner: self.corner(), pitch: self.pitch, size: self.rect.as_size() }
    }

    /// Returns the point of the room that is in the middle of a cell.
    pub(super) fn point_at(&self, at: Position) -> Vec2 {
        let cells_in = position_as_vector(at) - position_as_vector(self.rect.as_position());
        self.corner() + (cells_in + 0.5) * self.cell_size()
    }

    /// Returns the cell that shows a point of the room, if it is in sight.
    pub(super) fn position_of(&self, point: Vec2) -> Option<Position> {
        let cells_in = ((point - self.corner()) / self.cell_size()).floor();
        if cells_in.min_element() < 0.0 {
            return None;
        }
        let x = self.rect.x.saturating_add(cells_in.x as u16);
        let y = self.rect.y.saturating_add(cells_in.y as u16);
        Some(Position::new(x, y)).filter(|at| self.rect.contains(*at))
    }

    pub(super) fn centre_on(&mut self, point: Vec2) {
        self.wanted_middle = point;
    }

    /// Pans by some cells, from what is really in the middle, since the wanted middle may be past the room's edge.
    pub(super) fn pan(&mut self, cells: Vec2) {
        self.wanted_middle = self.middle() + cells * self.cell_size();
    }

    fn middle(&self) -> Vec2 {
        self.corner() + self.span() / 2.0
    }

    pub(super) fn zoom_in_about(&mut self, point: Vec2) {
        self.zoom_about(point, self.pitch / ZOOM_STEP);
    }

    pub(super) fn zoom_out_about(&mut self, point: Vec2) {
        self.zoom_about(point, self.pitch * ZOOM_STEP);
    }

    /// Zooms, while a point of the room stays put on the screen. It goes out no further than shows the room's width.
    fn zoom_about(&mut self, point: Vec2, wanted_pitch: f32) {
        let dots_across = DOTS_ACROSS as f32 * f32::from(self.rect.width.max(1));
        let pitch = wanted_pitch.min(self.room_size.x / dots_across).max(CLOSEST_PITCH);
        self.wanted_middle = point + (self.middle() - point) * pitch / self.pitch;
        self.pitch = pitch;
    }
}

pub(super) fn position_as_vector(at: Position) -> Vec2 {
    vec2(at.x.into(), at.y.into())
}

/// Keeps an edge of the viewport from showing past the room, along one axis. `slack` is how much of the room is out of
/// sight. Where there is less than none, the room is centred.
fn held_in_room(edge: f32, slack: f32) -> f32 {
    if slack < 0.0 { slack / 2.0 } else { edge.clamp(0.0, slack) }
}
