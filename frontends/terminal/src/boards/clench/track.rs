//! Draws the track in box-drawing lines, with the closed branch of each junction broken.

use huebox_client::games::clench::ClenchModel;
use huebox_core::games::clench::{Track, View};
use huebox_core::{Cell, Dir};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Stylize};

use crate::paint::{self, FAINT, Grid, SOFT};

const HILL_COLOUR: Color = Color::Indexed(65);

/// Returns the character of a cell that the track runs through.
pub(super) fn centre(grid: Grid, cell: Cell) -> Position {
    let rect = grid.cell(cell);
    Position::new(rect.x + rect.width / 2, rect.y + rect.height.saturating_sub(1) / 2)
}

/// Returns the way from a cell to its neighbour.
pub(super) fn direction(grid: Grid, from: Cell, to: Cell) -> Dir {
    paint::direction(centre(grid, from), centre(grid, to))
}

pub(super) fn draw_track(buffer: &mut Buffer, grid: Grid, model: &ClenchModel) {
    let view = model.view();
    for tile in &view.tiles {
        for &next in tile.next() {
            let is_open = model.onward(tile) == Some(next);
            draw_rail(buffer, centre(grid, tile.cell), centre(grid, next), is_open);
        }
    }
    // The rails meet in the centres of the tiles. Those of stations, junctions and the root are covered later.
    for tile in &view.tiles {
        if let (Some(before), &[next]) = (view.leading_to(tile), tile.next()) {
            let ways = [before.cell, next].map(|cell| direction(grid, tile.cell, cell));
            let joint = if tile.track.is_a_crossing() { "╪" } else { joint(ways[0], ways[1]) };
            let at = centre(grid, tile.cell);
            paint::write(buffer, at.x, at.y, joint.fg(SOFT));
        }
    }
}

/// Fills each cell of a tunnel, over any train that is in it.
pub(super) fn draw_tunnels(buffer: &mut Buffer, grid: Grid, view: &View) {
    for tile in view.tiles.iter().filter(|tile| tile.track == Track::Tunnel) {
        for at in grid.cell(tile.cell).positions() {
            buffer[at].reset();
            paint::write(buffer, at.x, at.y, "▓".fg(HILL_COLOUR));
        }
    }
}

/// Draws a straight rail from just after one tile's centre to the next tile's.
fn draw_rail(buffer: &mut Buffer, from: Position, to: Position, is_open: bool) {
    let is_level = from.y == to.y;
    let rail = match (is_open, is_level) {
        (true, true) => "─".fg(SOFT),
        (true, false) => "│".fg(SOFT),
        (false, true) => "┄".fg(FAINT),
        (false, false) => "┆".fg(FAINT),
    };
    let stretch = Rect::new(from.x, from.y, 1, 1).union(Rect::new(to.x, to.y, 1, 1));
    for at in stretch.positions() {
        if at != from {
            paint::write(buffer, at.x, at.y, rail.clone());
        }
    }
}

/// Returns the piece of track that leads two ways from the centre of a tile.
fn joint(one_way: Dir, other_way: Dir) -> &'static str {
    match (one_way, other_way) {
        (Dir::Up, Dir::Left) | (Dir::Left, Dir::Up) => "╯",
        (Dir::Up, Dir::Right) | (Dir::Right, Dir::Up) => "╰",
        (Dir::Down, Dir::Left) | (Dir::Left, Dir::Down) => "╮",
        (Dir::Down, Dir::Right) | (Dir::Right, Dir::Down) => "╭",
        (Dir::Up | Dir::Down, Dir::Up | Dir::Down) => "│",
        (Dir::Left | Dir::Right, Dir::Left | Dir::Right) => "─",
    }
}
