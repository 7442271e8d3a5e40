//! Small pictures of boards: one of a setup for a menu, and a contact sheet of a journey's levels.

use std::cell::RefCell;

use glam::{Vec2, vec2};
use huebox_core::ports::{Frame, Snapshot};
use huebox_core::tuning::LEVELS_IN_A_CHAPTER;
use huebox_core::{Events, GameId, Millis, Play, Seed, Setup, art};
use huebox_text::{journeys, text};
use huebox_ui::canvas::Canvas;
use huebox_ui::geometry::Rect;
use huebox_ui::theme::{CAPTION, GAP, LIGHT, ROOMY};

use super::board::{Board, GameLook};

/// A board is laid out in a square of this side, and then scaled to its preview.
const ROOM: f32 = 420.0;
const WIDE_ROOM: Vec2 = vec2(720.0, ROOM);
/// A mode's preview is of this moment, by which some trains are on their way and no clock has run out.
const INTO_THE_PLAY: Millis = Millis::seconds(9);
/// The side of one level's place on a contact sheet.
const SHEET_PITCH: u32 = 220;
/// By this time, every board has dealt itself out.
const AT_REST: Millis = Millis::seconds(60);

/// A setup's board, with the setup that it was dealt for.
struct Preview {
    setup: Setup,
    board: Option<Box<dyn Board>>,
}

thread_local! {
    /// The preview that was painted last. A menu paints the same one in every frame, and dealing it may be slow.
    static LAST_PREVIEW: RefCell<Option<Preview>> = const { RefCell::new(None) };
}

/// Paints a board that is dealt with a setup, standing still. One that can lie either way lies on its side.
pub(crate) fn paint_preview(canvas: &mut Canvas, rect: Rect, look: &GameLook, setup: &Setup) {
    if setup.game() == GameId::Kromatika && !art::is_whole() {
        // A browser is still fetching what a room is dealt from.
        return;
    }
    LAST_PREVIEW.with_borrow_mut(|last| {
        if last.as_ref().is_some_and(|last| last.setup != *setup) {
            *last = None;
        }
        let preview = last.get_or_insert_with(|| Preview { setup: setup.clone(), board: dealt_board(look, setup) });
        let Some(board) = &preview.board else {
            return;
        };
        let room = Rect { min: Vec2::ZERO, size: if rect.is_wide() { WIDE_ROOM } else { Vec2::splat(ROOM) } };
        let size = board.aspect(room).map_or(WIDE_ROOM, |aspect| room.fit(aspect).size);
        let now = std::mem::replace(&mut canvas.now, AT_REST);
        canvas.frozen(|canvas| {
            canvas.fitted(rect, size, |canvas| board.draw_preview(canvas, Rect { min: Vec2::ZERO, size }));
        });
        canvas.now = now;
    });
}

fn dealt_board(look: &GameLook, setup: &Setup) -> Option<Box<dyn Board>> {
    let mut play = Play::new(setup.clone(), Seed(setup.level().unwrap_or(1).into()));
    if setup.level().is_none() {
        // This is not refused, since it is within the longest play.
        let _ = play.advance(INTO_THE_PLAY, &mut Events::ignored());
    }
    (look.new_board)(&Snapshot::of(&play), Millis::ZERO)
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
        paint_preview(&mut canvas, place, look, &setup);
    }
    let (layers, _) = canvas.finish();
    Frame { size, scale: 1.0, background: LIGHT.paper, layers }
}
