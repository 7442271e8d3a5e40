//! Single frames to save as pictures: a play at rest, and a sheet of the core's art.

use huebox_client::{Client, Settings};
use huebox_core::ports::{Frame, Snapshot};
use huebox_core::{Millis, Play, art};
use huebox_ui::art::coarse;
use huebox_ui::canvas::Canvas;
use huebox_ui::geometry::Rect;
use huebox_ui::theme::{CAPTION, LIGHT, WHITE};

use super::state::App;

const SHEET_SIZE: [u32; 2] = [1920, 1300];
const SHEET_COLUMNS: usize = 8;
const SHEET_ROWS: usize = 5;
const SHEET_GAP: f32 = 4.0;
const NUMBER_HEIGHT: f32 = 20.0;

/// Returns a play's screen at rest, for a picture of a size in pixels.
pub fn still(play: &Play, size: [u32; 2], is_dark: bool) -> Frame {
    let mut app = App::without_sound(Client::showing(Snapshot::of(play), Settings::default()));
    app.system_is_dark = is_dark;
    app.resize(size, 1.0);
    app.take_client_events();
    app.tick_board();
    app.effects.clear();
    app.frame()
}

/// Returns up to 40 of the core's pictures at the size of their files, numbered and not named.
pub fn contact_sheet(names: &[&str]) -> Frame {
    let mut canvas = Canvas::new(&LIGHT, Millis::ZERO);
    let sheet = Rect::new(0.0, 0.0, SHEET_SIZE[0] as f32, SHEET_SIZE[1] as f32);
    let cells = sheet.split(SHEET_COLUMNS, SHEET_ROWS, SHEET_GAP);
    for (index, (name, mut cell)) in names.iter().zip(cells).enumerate() {
        canvas.centred((index + 1).to_string(), cell.cut_bottom(NUMBER_HEIGHT), CAPTION, LIGHT.soft_ink);
        let size = art::picture(name).map(|picture| coarse(picture.size)).unwrap_or_default();
        canvas.art(name, cell.at_most(size.x, size.y), &[]);
    }
    let (layers, _) = canvas.finish();
    Frame { size: SHEET_SIZE, scale: 1.0, background: WHITE, layers }
}
