//! What the app keeps, and the ways for a host or a test to read it.

use glam::{Vec2, vec2};
use huebox_client::{Client, ScreenKind};
use huebox_core::ports::frame::Point;
use huebox_core::ports::input::Pointer;
use huebox_core::ports::{Music, Speaker};
use huebox_core::{Cell, Millis, Seat};
use huebox_ui::effects::Effects;
use huebox_ui::geometry::Rect;
use huebox_ui::sound::Sounds;
use huebox_ui::widgets::Interaction;

use super::tree_source::TreeSource;

/// The size that the window is taken to have until the host says, in pixels and in units.
const FIRST_SIZE: Vec2 = vec2(1280.0, 800.0);

/// Shows a [`Client`] as widgets and a board, and turns the player's input into its messages.
pub struct App {
    pub(super) source: TreeSource,
    pub(super) interaction: Interaction,
    /// Where the board was when it was last laid out.
    pub(super) board_area: Rect,
    /// The pointers that are down on the board.
    pub(super) pointers_on_board: Vec<Pointer>,
    /// Whether the board was waiting for one of its widgets when that was last looked at.
    pub(super) was_board_asking: bool,
    /// Whether the player has moved the focus on this screen. Until then it follows the main button as that changes.
    pub(super) has_moved_focus: bool,
    pub(super) effects: Effects,
    pub(super) sounds: Sounds,
    /// What plays the sounds. An app that only draws a still picture has no speaker.
    pub(super) speaker: Option<Box<dyn Speaker>>,
    /// The music that the speaker was last told to play.
    pub(super) music: Option<Music>,
    pub(super) attention: Attention,
    /// Whether the window is hidden or has lost the keyboard, so that the music rests.
    pub(super) is_away: bool,
    pub(super) system_is_dark: bool,
    pub(super) size_in_pixels: [u32; 2],
    /// Pixels in a unit.
    pub(super) scale: f32,
    /// When the picture next changes, by the client's clock.
    pub(super) redraw_at: Option<Millis>,
}

/// What the player has done lately, and has been told.
#[derive(Default)]
pub(super) struct Attention {
    /// When the player will be nudged, unless they do something first.
    pub(super) nudge_at: Option<Millis>,
    /// How many moves the player had made when the play last changed.
    pub(super) moves: u32,
    /// The second of the clock that was last ticked off.
    pub(super) ticked_second: Option<u64>,
}

impl App {
    pub fn new(client: Client, speaker: impl Speaker + 'static) -> Self {
        Self { speaker: Some(Box::new(speaker)), ..Self::without_sound(client) }
    }

    pub(super) fn without_sound(client: Client) -> Self {
        Self {
            source: TreeSource {
                client,
                board: None,
                followed_advice: None,
                uses_keyboard: false,
                window: Rect { min: Vec2::ZERO, size: FIRST_SIZE },
            },
            interaction: Interaction::default(),
            board_area: Rect::default(),
            pointers_on_board: Vec::new(),
            was_board_asking: false,
            has_moved_focus: false,
            effects: Effects::default(),
            sounds: Sounds::default(),
            speaker: None,
            music: None,
            attention: Attention::default(),
            is_away: false,
            system_is_dark: false,
            size_in_pixels: FIRST_SIZE.as_uvec2().into(),
            scale: 1.0,
            redraw_at: Some(Millis::ZERO),
        }
    }

    pub fn client(&self) -> &Client {
        &self.source.client
    }

    /// Lets a host open a play, connect, or show a message. The app catches up with that in its next update.
    pub fn client_mut(&mut self) -> &mut Client {
        &mut self.source.client
    }

    pub fn screen(&self) -> ScreenKind {
        self.source.client.screen().kind()
    }

    /// Returns whether the board is still acting out what has happened, and so shows less than the snapshot.
    pub fn is_catching_up(&self) -> bool {
        let now = self.source.client.now();
        self.source.board.as_ref().is_some_and(|board| board.settles_at().is_none_or(|at| at > now))
    }

    /// Returns the id and the centre, in pixels, of each control that can be worked.
    pub fn controls(&self) -> Vec<(String, Point)> {
        let tree = self.source.tree(&self.interaction);
        tree.controls().into_iter().map(|(id, rect)| (id.to_owned(), self.to_pixels(rect.centre()))).collect()
    }

    /// Returns the id of the control that has the keyboard.
    pub fn focus(&self) -> Option<&str> {
        self.interaction.focus()
    }

    /// Returns where a cell of the open play is drawn, in pixels.
    pub fn locate(&self, seat: Seat, cell: Cell) -> Option<Point> {
        let board = self.source.board.as_ref()?;
        Some(self.to_pixels(board.locate(seat, cell, self.board_area)))
    }

    /// Returns where a point of a scene that pans and zooms would be drawn, in pixels. That may be out of sight.
    pub fn locate_point(&self, point: [i32; 2]) -> Option<Point> {
        let board = self.source.board.as_ref()?;
        let in_units = board.locate_point(point, self.board_area)?;
        Some(self.to_pixels(in_units))
    }

    /// Notes that the picture has changed, so that the next update asks the host for a frame.
    pub fn redraw_now(&mut self) {
        self.redraw_at = Some(Millis::ZERO);
    }
}
