//! The invitation to a match, as a QR code of half blocks.

use huebox_client::menus::invitation;
use huebox_client::{Client, QrCode};
use huebox_text::text;
use ratatui::style::{Color, Stylize};

use crate::page::{Item, Page};

const WIDTH: u16 = 66;
/// These are black and white in the 256 colours, whatever a terminal's theme makes of the first sixteen.
const DARK: Color = Color::Indexed(16);
const LIGHT: Color = Color::Indexed(231);

pub(super) fn page(client: &Client) -> Option<Page> {
    let link = invitation::to_match(client)?.for_a_camera?;
    let mut page = Page::new("invitation", text!("invitation-title")).with_width(WIDTH);
    for row in QrCode::of(&link).iter().flat_map(rows_of) {
        page.say(row.fg(LIGHT).bg(DARK));
    }
    page.add(Item::back());
    Some(page)
}

/// Draws two rows of squares in each row of text. The ink is the light squares, so that the code can still be read on
/// a dark terminal that shows no colour.
fn rows_of(code: &QrCode) -> Vec<String> {
    let half_blocks = |column, row| match (code.is_dark(column, row), code.is_dark(column, row + 1)) {
        (false, false) => '█',
        (false, true) => '▀',
        (true, false) => '▄',
        (true, true) => ' ',
    };
    (0..code.side()).step_by(2).map(|row| (0..code.side()).map(|column| half_blocks(column, row)).collect()).collect()
}
