//! Acts out Match 3's events one after another: swaps, explosions, falls and shuffles.

use std::collections::VecDeque;

use glam::{Vec2, vec2};
use huebox_core::games::match3::{Blast, BlastShape, Event, Line, Tile, View};
use huebox_core::ports::Voice;
use huebox_core::{Cell, Hue, Millis};

use super::tiles;
use crate::boards::board::Context;
use huebox_ui::canvas::Canvas;
use huebox_ui::geometry::{Grid, place};
use huebox_ui::motion::{Counter, arch, ease_both, overshoot};
use huebox_ui::theme;

/// How much faster everything goes while a swap is waiting.
const HURRY: f32 = 5.0;
/// Milliseconds to fall one cell. Further falls take longer by the square root, as under gravity.
const DROP: f32 = 135.0;
const BOUNCE: f32 = 70.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PieceId(u32);

struct Piece {
    id: PieceId,
    tile: Tile,
    /// Where it will be when the beat ends.
    cell: Cell,
    motion: Motion,
}

#[derive(Clone, Copy)]
enum Motion {
    Still,
    Slide(Vec2),
    Fall(f32),
    /// Grows into place, after a share of the beat.
    Appear(f32),
    Vanish,
}

enum Beat {
    Event(Event),
    /// Makes the stage agree with a view, which is all that an undo gives.
    Match(Box<View>),
}

pub(super) struct Stage {
    pieces: Vec<Piece>,
    made: u32,
    beats: VecDeque<Beat>,
    /// Milliseconds into the present beat, and its length.
    elapsed: f32,
    length: f32,
    ticked: Millis,
    /// A swap that is shown already, and that the rules have yet to answer.
    tried: Option<[Cell; 2]>,
    pub(super) score: Counter,
}

impl Stage {
    pub(super) fn new(view: &View, now: Millis) -> Self {
        let score = Counter::at(view.score);
        let mut stage = Self {
            pieces: Vec::new(),
            made: 0,
            beats: VecDeque::new(),
            elapsed: 0.0,
            length: 0.0,
            ticked: now,
            tried: None,
            score,
        };
        stage.length = stage.replace(view.tiles());
        stage
    }

    pub(super) fn is_at_rest(&self) -> bool {
        self.length == 0.0 && self.beats.is_empty() && self.tried.is_none()
    }

    pub(super) fn cell_of(&self, id: PieceId) -> Option<Cell> {
        self.standing().find(|piece| piece.id == id).map(|piece| piece.cell)
    }

    /// Where a tile is drawn now.
    pub(super) fn place_of(&self, id: PieceId) -> Option<Vec2> {
        self.standing().find(|piece| piece.id == id).map(|piece| self.pose(piece).0)
    }

    /// The tile that is drawn at a place.
    pub(super) fn piece_near(&self, place: Vec2) -> Option<PieceId> {
        let apart = |piece: &&Piece| (self.pose(piece).0 - place).abs().max_element();
        let nearest = self.standing().min_by(|a, b| apart(a).total_cmp(&apart(b)));
        nearest.filter(|piece| apart(piece) <= 0.55 && place.y > -0.55).map(|piece| piece.id)
    }

    fn standing(&self) -> impl Iterator<Item = &Piece> {
        self.pieces.iter().filter(|piece| !matches!(piece.motion, Motion::Vanish))
    }

    /// Shows a swap at once, so that the player does not wait on a slow arcade.
    pub(super) fn try_swap(&mut self, pair: [Cell; 2], cx: &mut Context<'_>) {
        self.length = self.swap(pair, cx);
        self.tried = Some(pair);
    }

    pub(super) fn swap_back(&mut self) {
        self.beats.extend(self.tried.take().map(|pair| Beat::Event(Event::Swapped(pair))));
    }

    pub(super) fn queue(&mut self, events: impl Iterator<Item = Event>, view: &View) {
        let mut events = events.peekable();
        let tried = self.tried.map(|[a, b]| Event::Swapped([a.min(b), a.max(b)]));
        if events.next_if(|event| Some(event) == tried.as_ref()).is_some() {
            self.tried = None;
        }
        // Anything else, such as an undo, has overtaken the swap.
        self.swap_back();
        self.beats.extend(events.map(Beat::Event));
        self.beats.push_back(Beat::Match(Box::new(view.clone())));
    }

    pub(super) fn advance(&mut self, grid: Grid, hurried: bool, cx: &mut Context<'_>) {
        let passed = (cx.now - std::mem::replace(&mut self.ticked, cx.now)).0 as f32;
        if self.length > 0.0 {
            self.elapsed += passed * if hurried || self.beats.len() > 16 { HURRY } else { 1.0 };
        }
        while self.elapsed >= self.length {
            self.pieces
                .retain_mut(|piece| !matches!(std::mem::replace(&mut piece.motion, Motion::Still), Motion::Vanish));
            let Some(beat) = self.beats.pop_front() else {
                (self.elapsed, self.length) = (0.0, 0.0);
                break;
            };
            self.elapsed -= self.length;
            self.length = self.begin(beat, grid, cx);
        }
    }

    /// Starts a beat, and gives its length.
    fn begin(&mut self, beat: Beat, grid: Grid, cx: &mut Context<'_>) -> f32 {
        match beat {
            Beat::Event(Event::Swapped(pair)) => self.swap(pair, cx),
            Beat::Event(Event::Charged { cells, special }) => {
                for piece in self.pieces.iter_mut().filter(|piece| cells.contains(&piece.cell)) {
                    (piece.tile.special, piece.motion) = (Some(special), Motion::Appear(0.0));
                }
                cx.sounds.tune(Voice::Chime, &[7, 8, 9, 10], 45, 40);
                300.0
            }
            Beat::Event(Event::Cleared { step, points, cells, blasts, made }) => {
                self.explode(&cells, grid, cx);
                blasts.iter().for_each(|blast| self.blast(blast, grid, cx));
                made.into_iter().for_each(|(cell, tile)| self.add(cell, tile, Motion::Appear(0.25)));
                let middle = cells.iter().map(|cell| grid.centre(*cell)).sum::<Vec2>() / cells.len() as f32;
                cx.effects.float(middle, format!("+{points}"));
                cx.sounds.tune(Voice::Mallet, &[2 + step as i32, 4 + step as i32], 55, 65);
                self.score.count_to(self.score.to + u64::from(points), cx.now);
                if blasts.is_empty() { 170.0 } else { 250.0 }
            }
            Beat::Event(Event::Refilled(tiles)) => self.fall(&tiles, grid.size),
            Beat::Event(Event::Shuffled(moves)) => {
                self.slide(&moves);
                cx.outbox.say("No swaps left, so the tiles are shuffled".to_owned());
                cx.sounds.note(Voice::Whoosh, 0, 60);
                600.0
            }
            Beat::Event(Event::Dealt(tiles)) => self.replace(tiles.into_iter()),
            Beat::Event(_) => 0.0,
            Beat::Match(view) => {
                self.score.count_to(view.score, cx.now);
                self.replace(view.tiles())
            }
        }
    }

    fn add(&mut self, cell: Cell, tile: Tile, motion: Motion) {
        self.made += 1;
        self.pieces.push(Piece { id: PieceId(self.made), tile, cell, motion });
    }

    fn swap(&mut self, [a, b]: [Cell; 2], cx: &mut Context<'_>) -> f32 {
        self.slide(&[(a, b), (b, a)]);
        cx.sounds.note(Voice::Whoosh, 5, 25);
        140.0
    }

    fn slide(&mut self, moves: &[(Cell, Cell)]) {
        for piece in &mut self.pieces {
            if let Some((from, to)) = moves.iter().find(|(from, _)| *from == piece.cell) {
                (piece.cell, piece.motion) = (*to, Motion::Slide(place(*from)));
            }
        }
    }

    /// Swaps in whichever of these tiles differ from those shown.
    fn replace(&mut self, tiles: impl Iterator<Item = (Cell, Tile)>) -> f32 {
        let mut length = 0.0;
        for (cell, tile) in tiles {
            if !self.pieces.iter().any(|piece| (piece.cell, piece.tile) == (cell, tile)) {
                self.pieces.retain(|piece| piece.cell != cell);
                self.add(cell, tile, Motion::Appear(f32::from(cell.row + cell.col) / 36.0));
                length = 350.0;
            }
        }
        length
    }

    fn explode(&mut self, cells: &[Cell], grid: Grid, cx: &mut Context<'_>) {
        for piece in self.pieces.iter_mut().filter(|piece| cells.contains(&piece.cell)) {
            piece.motion = Motion::Vanish;
            let colour = piece.tile.hue.map_or(theme::WHITE, theme::hue);
            cx.effects.sparks(
                grid.centre(piece.cell),
                colour,
                grid.pitch() * 1.05,
                if cells.len() > 20 { 5 } else { 10 },
            );
        }
    }

    fn blast(&self, blast: &Blast, grid: Grid, cx: &mut Context<'_>) {
        let (origin, pitch) = (grid.centre(blast.origin), grid.pitch());
        let source = self.pieces.iter().find(|piece| piece.cell == blast.origin).and_then(|piece| piece.tile.hue);
        let colour = theme::hue(source.unwrap_or(Hue::Yellow));
        let edges = grid.rect.inset(pitch / 2.0);
        let row = [origin.with_x(edges.min.x), origin.with_x(edges.max().x)];
        let column = [origin.with_y(edges.min.y), origin.with_y(edges.max().y)];
        let mut beams = |ends: &[Vec2], width: f32, colour| {
            ends.iter().for_each(|end| cx.effects.beam(origin, *end, width * pitch, colour))
        };
        match blast.shape {
            BlastShape::Line(Line::Row) => beams(&row, 0.7, colour),
            BlastShape::Line(Line::Column) => beams(&column, 0.7, colour),
            BlastShape::Cross { reach } => beams(&[row, column].concat(), 0.7 + 1.8 * f32::from(reach), colour),
            BlastShape::Colour(hue) => {
                beams(&blast.cells.iter().map(|cell| grid.centre(*cell)).collect::<Vec<_>>(), 0.16, theme::hue(hue))
            }
            BlastShape::Square { reach } => cx.effects.ring(origin, pitch * (f32::from(reach) + 0.9), colour),
            BlastShape::Board => cx.effects.ring(origin, grid.rect.size.x * 0.7, colour),
        }
        match blast.shape {
            BlastShape::Line(_) | BlastShape::Cross { .. } => cx.sounds.note(Voice::Whoosh, 10, 55),
            BlastShape::Square { .. } | BlastShape::Board => cx.sounds.note(Voice::Thud, -5, 85),
            BlastShape::Colour(_) => cx.sounds.tune(Voice::Chime, &[10, 12, 13, 15], 40, 40),
        }
    }

    fn fall(&mut self, new: &[(Cell, Tile)], size: u8) -> f32 {
        let mut furthest = 0_u8;
        self.pieces.sort_by_key(|piece| std::cmp::Reverse(piece.cell));
        for col in 0..size {
            let mut free = size;
            for piece in self.pieces.iter_mut().filter(|piece| piece.cell.col == col) {
                free = free.saturating_sub(1);
                if piece.cell.row < free {
                    (piece.motion, piece.cell.row) = (Motion::Fall(f32::from(free - piece.cell.row)), free);
                }
            }
            for (cell, tile) in new.iter().filter(|(cell, _)| cell.col == col) {
                self.add(*cell, *tile, Motion::Fall(f32::from(free) + 0.2));
            }
            furthest = furthest.max(free);
        }
        DROP * (f32::from(furthest) + 0.2).sqrt() + BOUNCE
    }

    /// Where a tile is drawn, and how big.
    fn pose(&self, piece: &Piece) -> (Vec2, f32) {
        let (home, t) = (place(piece.cell), self.elapsed / self.length.max(1.0));
        match piece.motion {
            Motion::Still => (home, 1.0),
            Motion::Slide(from) => {
                (from.lerp(home, ease_both(t)), 1.0 + 0.12 * arch(t) * (home - from).element_sum().signum())
            }
            Motion::Fall(height) => {
                let (fallen, landed) = ((self.elapsed / DROP).powi(2), self.elapsed - DROP * height.sqrt());
                (home - vec2(0.0, (height - fallen).max(0.0) + 0.06 * arch(landed / BOUNCE)), 1.0)
            }
            Motion::Appear(wait) => (home, overshoot((t - wait) / 0.5)),
            Motion::Vanish => (home, overshoot(1.0 - t) * (1.0 + 0.15 * arch(t))),
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, grid: Grid, selected: Option<PieceId>, nudges: &[(Cell, Vec2)]) {
        if self.length > 0.0 {
            canvas.keep_moving();
        }
        for piece in &self.pieces {
            let (place, size) = self.pose(piece);
            let nudge = nudges.iter().find(|(cell, _)| *cell == piece.cell).map_or(Vec2::ZERO, |(_, nudge)| *nudge);
            let size = size * if selected == Some(piece.id) { 1.12 } else { 1.0 };
            tiles::draw(canvas, piece.tile, grid.point(place + nudge), grid.pitch() * 0.36 * size);
        }
    }
}
