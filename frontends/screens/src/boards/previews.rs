//! Small pictures of the journeys' levels: one for a level's card, and a contact sheet of them all.

use glam::Vec2;
use huebox_core::ports::{Frame, Snapshot};
use huebox_core::tuning::LEVELS_IN_A_CHAPTER;
use huebox_core::{GameId, Millis, Play, Seed, Setup};
use huebox_text::{journeys, text};
use huebox_ui::canvas::Canvas;
use huebox_ui::geometry::Rect;
use huebox_ui::theme::{CAPTION, GAP, LIGHT, ROOMY};

use super::board::GameLook;

/// A board is laid out in a square of this side, and then scaled to its preview.
const ROOM: f32 = 420.0;
/// The side of one level's place on a contact sheet.
const SHEET_PITCH: u32 = 220;
/// By this time, every board has dealt itself out.
const AT_REST: Millis = Millis::seconds(60);

/// Paints a level's own board, standing still. One that can lie either way lies on its side.
pub(crate) fn paint_preview(canvas: &mut Canvas, rect: Rect, look: &GameLook, snapshot: &Snapshot) {
    let Some(board) = (look.new_board)(snapshot, Millis::ZERO) else {
        return;
    };
    let room = Rect::new(0.0, 0.0, ROOM, ROOM);
    let size = room.fit(board.aspect(room).unwrap_or(1.0)).size;
    canvas.frozen(|canvas| {
        canvas.fitted(rect, size, |canvas| board.draw_preview(canvas, Rect { min: Vec2::ZERO, size }));
    });
}

pub(super) fn level_sheet(game: GameId, look: &GameLook) -> Frame {
    let levels: Vec<Setup> = Setup::every_level(game).collect();
    let chapters = (levels.len() as u32).div_ceil(LEVELS_IN_A_CHAPTER);
    let size = [LEVELS_IN_A_CHAPTER * SHEET_PITCH, chapters * SHEET_PITCH];
    let sheet = Rect::new(0.0, 0.0, size[0] as f32, size[1] as f32).inset(GAP);

    let mut canvas = Canvas::new(&LIGHT, AT_REST);
    let places = sheet.split(LEVELS_IN_A_CHAPTER as usize, chapters as usize, GAP);
    for ((level, setup), mut place) in (1..).zip(levels).zip(places) {
        let title = text!("level-caption-with-title", caption = level, title = journeys::level_title(game, level));
        canvas.centred(title, place.cut_bottom(ROOMY), CAPTION, LIGHT.ink);
        paint_preview(&mut canvas, place, look, &Snapshot::of(&Play::new(setup, Seed(level.into()))));
    }
    let (layers, _) = canvas.finish();
    Frame { size, scale: 1.0, background: LIGHT.paper, layers }
}
