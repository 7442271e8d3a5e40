//! Frames that stand still, for pictures.

use huebox_core::doubles::{CountingEntropy, ManualClock, MemoryStore, NoteRecorder};
use huebox_core::ports::input::Input;
use huebox_core::ports::{Clock, Frame, Snapshot};
use huebox_core::{Millis, Play, Service, art};

use super::App;
use crate::table::Table;
use crate::ui::art::coarse;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::Rect;
use crate::ui::theme::{CAPTION, LIGHT, WHITE};
use crate::{Screen, Settings};

/// A play's screen, standing still, for a picture of a size in pixels.
pub fn still(play: &Play, size: [u32; 2], dark: bool) -> Frame {
    let clock = ManualClock::default();
    let arcade = Service::new(clock.clone(), CountingEntropy(0), MemoryStore::default());
    let mut app =
        App::new(arcade, clock.clone(), NoteRecorder::default(), Settings { dark: Some(dark), ..Settings::default() });
    app.input(Input::Resized { size, scale: 1.0 });
    app.world.table = Table::new(Snapshot::of(play), clock.now());
    app.stack.push(Screen::Play);
    clock.pass(Millis::seconds(10));
    app.with_board(|board, cx| board.tick(cx));
    app.effects.clear();
    app.frame()
}

/// Up to 40 of the core's pictures at the size of their files, numbered and not named.
pub fn contact_sheet(names: &[&str]) -> Frame {
    let mut canvas = Canvas::new(&LIGHT, Millis::ZERO);
    for ((number, name), mut cell) in (1..).zip(names).zip(Rect::new(0.0, 0.0, 1920.0, 1300.0).split(8, 5, 4.0)) {
        canvas.centred(format!("{number}"), cell.cut_bottom(20.0), CAPTION, LIGHT.soft_ink);
        let size = art::picture(name).map(|picture| coarse(picture.size)).unwrap_or_default();
        canvas.art(name, cell.at_most(size.x, size.y), &[]);
    }
    Frame { size: [1920, 1300], scale: 1.0, background: WHITE, layers: canvas.finish().0 }
}
