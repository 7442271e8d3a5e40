//! Draws what stands on the track: stations, the depot, trains and junctions.

use huebox_client::games::clench::Junction;
use huebox_core::games::clench::{Depot, Track, Train};
use huebox_core::{Cell, Mark, Millis};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Stylize;
use ratatui::text::Span;
use ratatui::widgets::BorderType;

use super::track::{centre, direction};
use crate::paint::{self, ACCENT, Grid, SOFT};

// The size of the box round a station's mark.
const STATION_WIDTH: u16 = 5;
const STATION_HEIGHT: u16 = 3;

/// What a station shows: its own mark, or for a moment whether a train came to it rightly.
#[derive(Clone, Copy)]
pub(super) enum StationSign {
    Mark,
    Tick,
    Cross,
}

/// Draws a station in a box, or between brackets where the cells are too low for that.
pub(super) fn draw_station(buffer: &mut Buffer, grid: Grid, cell: Cell, mark: Mark, sign: StationSign) {
    let at = centre(grid, cell);
    let colour = paint::colour(mark.hue);
    if grid.cell_height >= STATION_HEIGHT {
        let left = at.x.saturating_sub(STATION_WIDTH / 2);
        let top = at.y.saturating_sub(STATION_HEIGHT / 2);
        paint::frame(buffer, Rect::new(left, top, STATION_WIDTH, STATION_HEIGHT), BorderType::Rounded, colour);
    } else {
        write_around(buffer, at, "[   ]".fg(colour));
    }
    let sign = match sign {
        StationSign::Mark => paint::mark(mark),
        StationSign::Tick => " ✓ ".fg(colour).bold(),
        StationSign::Cross => " ✗ ".fg(colour).bold(),
    };
    write_around(buffer, at, sign);
}

/// Draws the tunnel at the root of the track, with the next train in it.
pub(super) fn draw_depot(buffer: &mut Buffer, grid: Grid, depot: Depot) {
    let at = centre(grid, depot.cell);
    write_around(buffer, at, "▐   ▌".fg(SOFT));
    if let Some(departure) = depot.next_train {
        write_around(buffer, at, paint::mark(departure.colour));
    }
}

/// Draws a train on its way between two tiles, which takes `tile_time`.
pub(super) fn draw_train(buffer: &mut Buffer, grid: Grid, train: Train, tile_time: Millis) {
    let from = centre(grid, train.from);
    let to = centre(grid, train.to);
    let fraction_to_go = train.eta.0 as f32 / tile_time.0 as f32;
    let at = Position::new(between(to.x, from.x, fraction_to_go), between(to.y, from.y, fraction_to_go));
    write_around(buffer, at, paint::mark(train.colour).reversed());
}

/// Draws a junction as its letter and an arrow to its open branch, then `~` for a spring or the number of its pair.
pub(super) fn draw_junction(buffer: &mut Buffer, grid: Grid, junction: Junction, is_hinted: bool) {
    let letter = junction.key.to_ascii_uppercase();
    let arrow = paint::arrow(direction(grid, junction.cell, junction.open_branch));
    let kind = match junction.track {
        Track::Spring => "~".to_owned(),
        Track::Paired(pair) => pair.to_string(),
        _ => String::new(),
    };
    let mut sign = format!("{letter}{arrow}{kind}").fg(ACCENT).bold();
    if is_hinted {
        sign = sign.reversed();
    }
    write_around(buffer, centre(grid, junction.cell), sign);
}

/// Returns the column or the row that is a fraction of the way from one to another.
fn between(start: u16, end: u16, fraction: f32) -> u16 {
    let start = f32::from(start);
    let end = f32::from(end);
    (start + (end - start) * fraction).round() as u16
}

/// Writes some characters with their middle at a place.
fn write_around(buffer: &mut Buffer, middle: Position, span: Span<'_>) {
    let left = middle.x.saturating_sub(span.width() as u16 / 2);
    paint::write(buffer, left, middle.y, span);
}
