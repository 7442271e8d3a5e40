//! Times one step of a move, such as a swap or a fall, and says where each piece is drawn during it.

use glam::{FloatExt, Vec2, vec2};
use huebox_client::games::match3::{Arrival, Piece, Pieces, Step};
use huebox_core::Cell;
use huebox_ui::geometry::place;
use huebox_ui::motion::{arch, ease_both, overshoot};

// How long each kind of step takes, in milliseconds.
const SWAP_TIME: f32 = 140.0;
const CHARGE_TIME: f32 = 300.0;
const MATCH_TIME: f32 = 170.0;
const BLAST_TIME: f32 = 250.0;
const SHUFFLE_TIME: f32 = 600.0;
const UNLOCK_TIME: f32 = 320.0;
const INK_TIME: f32 = 260.0;
const FINALE_TIME: f32 = 700.0;
/// A finale turns its spare moves into stripes one at a time, and so more quickly.
const ONE_CHARGE_TIME: f32 = 90.0;
const DEAL_TIME: f32 = 350.0;
/// A fall of one cell takes this many milliseconds. A longer one takes longer by the square root, as real things do.
const ONE_CELL_FALL_TIME: f32 = 135.0;
const BOUNCE_TIME: f32 = 70.0;

/// A tile bounces this high as it lands, in cells.
const BOUNCE_HEIGHT: f32 = 0.06;
/// New tiles start this much higher, in cells, so that the tray's rim hides them.
const ENTRY_MARGIN: f32 = 0.2;
/// In a level, a new tile grows to its full size over this many cells.
const ENTRY_GROWTH: f32 = 0.8;
/// Of two tiles that pass each other, one grows by this fraction and the other shrinks.
const PASSING_SWELL: f32 = 0.12;
/// A tile swells by this fraction before it bursts.
const BURST_SWELL: f32 = 0.15;

// These are fractions of a step's length.
const GROWING_FRACTION: f32 = 0.5;
/// A new special waits for the match that made it to burst.
const SPECIAL_DELAY: f32 = 0.25;
/// A deal runs across the board from the top left, one diagonal after another.
const DELAY_PER_DIAGONAL: f32 = 1.0 / 36.0;

/// The step that is being shown. The default is one that is over.
#[derive(Default)]
pub(super) struct Animation {
    /// The milliseconds that the step takes, and those that have passed.
    length: f32,
    elapsed: f32,
    /// The pieces that the step destroyed, which shrink away.
    bursting: Vec<Piece>,
}

/// Where and how big a piece is drawn.
#[derive(Clone, Copy)]
pub(super) struct Pose {
    /// Its place counted in cells, where whole numbers are the centres of cells.
    pub(super) place: Vec2,
    pub(super) scale: f32,
}

impl Animation {
    pub(super) fn of_deal() -> Self {
        Self { length: DEAL_TIME, ..Self::default() }
    }

    pub(super) fn is_running(&self) -> bool {
        self.elapsed < self.length
    }

    pub(super) fn pass(&mut self, milliseconds: f32) {
        if self.is_running() {
            self.elapsed += milliseconds;
        }
    }

    /// Starts to show a step. `pieces` are as they stand after it.
    ///
    /// It takes over the time by which the last step overran, so that a cascade is no slower for slow frames.
    pub(super) fn start(&mut self, step: Step, pieces: &Pieces) {
        self.elapsed -= self.length;
        self.length = length_of(&step, pieces);
        self.bursting = match step {
            Step::Cleared(clearing) => clearing.destroyed,
            Step::Unlocked { keys: pieces, .. } | Step::Inked(pieces) => pieces,
            _ => Vec::new(),
        };
    }

    pub(super) fn bursting(&self) -> &[Piece] {
        &self.bursting
    }

    /// Returns the pose of a piece that is on the board.
    pub(super) fn pose(&self, piece: &Piece) -> Pose {
        let home = place(piece.cell);
        match piece.arrival {
            Arrival::Stayed => Pose { place: home, scale: 1.0 },
            Arrival::SlidFrom(from) => self.sliding(place(from), home),
            Arrival::Fell { .. } | Arrival::DroppedIn { .. } => self.falling(home, fall_height(piece)),
            Arrival::Tumbled { ref path, rows_above } => self.tumbling(path, rows_above, fall_height(piece)),
            Arrival::Charged => self.growing(home, 0.0),
            Arrival::Made => self.growing(home, SPECIAL_DELAY),
            Arrival::Dealt => self.growing(home, home.element_sum() * DELAY_PER_DIAGONAL),
        }
    }

    pub(super) fn bursting_pose(&self, piece: &Piece) -> Pose {
        let progress = self.progress();
        let swell = 1.0 + BURST_SWELL * arch(progress);
        Pose { place: place(piece.cell), scale: overshoot(1.0 - progress) * swell }
    }

    /// Returns how far the step has come, from 0 to 1.
    fn progress(&self) -> f32 {
        if self.is_running() { self.elapsed / self.length } else { 1.0 }
    }

    /// Returns the pose of a tile that slides. One that goes right or down grows as the other shrinks, and so seems to
    /// pass over it.
    fn sliding(&self, from: Vec2, home: Vec2) -> Pose {
        let progress = self.progress();
        let over_or_under = (home - from).element_sum().signum();
        let scale = 1.0 + PASSING_SWELL * arch(progress) * over_or_under;
        Pose { place: from.lerp(home, ease_both(progress)), scale }
    }

    fn falling(&self, home: Vec2, height: f32) -> Pose {
        let fallen = (self.elapsed / ONE_CELL_FALL_TIME).powi(2);
        let still_to_fall = (height - fallen).max(0.0);
        let since_landing = self.elapsed - fall_time(height);
        let bounce = BOUNCE_HEIGHT * arch(since_landing / BOUNCE_TIME);
        Pose { place: home - vec2(0.0, still_to_fall + bounce), scale: 1.0 }
    }

    /// Returns the pose of a piece that falls along a path, which goes down a row with each cell. A new one grows into
    /// sight as it enters its first cell, since a level's tray has no rim there to hide it.
    fn tumbling(&self, path: &[Cell], rows_above: u8, height: f32) -> Pose {
        let first = place(path[0]);
        let mut pose = self.falling(place(path[path.len() - 1]), height);
        let rows_down = pose.place.y - first.y;
        let column_at = |row: f32| f32::from(path[(row.max(0.0) as usize).min(path.len() - 1)].col);
        pose.place.x = column_at(rows_down).lerp(column_at(rows_down + 1.0), rows_down - rows_down.floor());
        if rows_above > 0 {
            pose.scale = (1.0 + rows_down / ENTRY_GROWTH).clamp(0.0, 1.0);
        }
        pose
    }

    fn growing(&self, home: Vec2, delay: f32) -> Pose {
        Pose { place: home, scale: overshoot((self.progress() - delay) / GROWING_FRACTION) }
    }
}

fn length_of(step: &Step, pieces: &Pieces) -> f32 {
    match step {
        Step::Swapped => SWAP_TIME,
        Step::Charged => {
            let charged = pieces.all().iter().filter(|piece| piece.arrival == Arrival::Charged);
            if charged.count() == 1 { ONE_CHARGE_TIME } else { CHARGE_TIME }
        }
        Step::Unlocked { .. } => UNLOCK_TIME,
        Step::Inked(_) => INK_TIME,
        Step::Finale { .. } => FINALE_TIME,
        Step::Cleared(clearing) if clearing.blasts.is_empty() => MATCH_TIME,
        Step::Cleared(_) => BLAST_TIME,
        Step::Refilled => {
            let longest_fall = pieces.all().iter().map(fall_height).fold(0.0, f32::max);
            fall_time(longest_fall) + BOUNCE_TIME
        }
        Step::Shuffled => SHUFFLE_TIME,
        Step::Dealt => DEAL_TIME,
        Step::SwapAbandoned => 0.0,
    }
}

/// Returns how far above its cell a piece starts the step, in cells.
fn fall_height(piece: &Piece) -> f32 {
    match piece.arrival {
        Arrival::Fell { rows } => f32::from(rows),
        Arrival::DroppedIn { rows } => f32::from(rows) + ENTRY_MARGIN,
        Arrival::Tumbled { ref path, rows_above } => (path.len() - 1) as f32 + f32::from(rows_above),
        _ => 0.0,
    }
}

fn fall_time(height: f32) -> f32 {
    ONE_CELL_FALL_TIME * height.sqrt()
}
