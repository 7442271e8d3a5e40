//! Match 3's board, which feeds gestures to the game's model and shows each step that the model takes.

use glam::Vec2;
use huebox_client::games::Figure;
use huebox_client::games::match3::{Match3Model, Piece, PieceId, Step};
use huebox_core::ports::Snapshot;
use huebox_core::ports::input::{Key, Phase, Pointer};
use huebox_core::{Cell, Millis, Seat};
use huebox_ui::canvas::Canvas;
use huebox_ui::effects::Praise;
use huebox_ui::geometry::{Grid, Rect, heading, place, swipe};
use huebox_ui::motion::{Counter, shake};

use super::animation::{Animation, Pose};
use super::layout::Layout;
use super::{feedback, level, tiles, tray};
use crate::boards::board::{Board, Context, Moment};

/// Steps go this many times faster while the model is in a hurry.
const HURRY: f32 = 5.0;
/// A new hint's tiles lean towards each other for this many milliseconds.
const HINT_MS: u64 = 900;
/// The greatest moves shake the tiles for this many milliseconds, and this far in cells.
const QUAKE_MS: u64 = 260;
const QUAKE_REACH: Vec2 = Vec2::new(0.09, 0.04);
/// The result waits this long for a finale's fireworks.
const FINALE_TIME: Millis = Millis(800);
const SELECTED_SCALE: f32 = 1.12;
/// A chained tile is drawn smaller, so that its whole shape shows within the chain's ring.
const CHAINED_SCALE: f32 = 0.74;
/// Tiles are cut off this many units inside the tray's edge, as they fall in.
const CLIP_INSET: f32 = 2.0;

// These lengths are in cells.
const TILE_RADIUS: f32 = 0.36;
const HINT_LEAN: f32 = 0.16;
/// A pointer that moves this far is dragging its tile.
const DRAG_DISTANCE: f32 = 0.35;
/// A press this near to a tile's centre, across and down, is on that tile.
const PRESS_REACH: f32 = 0.55;

struct Match3Board {
    model: Match3Model,
    animation: Animation,
    /// When the animation was last moved on.
    ticked_at: Millis,
    score: Counter,
    hinted_at: Millis,
    last_press: Option<PointerDown>,
    /// The praise of the latest step that cleared tiles, and when that began.
    praise: Praise,
    praised_at: Millis,
    finale: Finale,
}

/// The fireworks at the end of a play that has earned a medal. A level has a finale in its rules instead.
#[derive(Clone, Copy, PartialEq)]
enum Finale {
    NotDue,
    /// It waits for the last cascade.
    Due,
    Until(Millis),
}

#[derive(Clone, Copy)]
struct PointerDown {
    pointer: Pointer,
    at: Vec2,
}

pub(super) fn new_board(snapshot: &Snapshot, now: Millis) -> Option<Box<dyn Board>> {
    let model = Match3Model::new(snapshot)?;
    Some(Box::new(Match3Board {
        score: Counter::at(model.score()),
        model,
        animation: Animation::of_deal(),
        ticked_at: now,
        hinted_at: now,
        last_press: None,
        praise: Praise::Plain,
        praised_at: now,
        finale: Finale::NotDue,
    }))
}

impl Board for Match3Board {
    fn show(&mut self, snapshot: &Snapshot, cx: &mut Context<'_>) {
        if snapshot.hint.is_some() {
            self.hinted_at = cx.now;
        }
        if self.finale == Finale::NotDue && snapshot.medal().is_some() {
            self.finale = Finale::Due;
        }
        self.model.show(snapshot);
        self.tick(cx);
    }

    fn action_dropped(&mut self, cx: &mut Context<'_>) {
        self.model.drop_action();
        self.tick(cx);
    }

    fn pointer(&mut self, pointer: Pointer, phase: Phase, at: Vec2, cx: &mut Context<'_>) -> bool {
        if phase == Phase::Down {
            self.press(PointerDown { pointer, at }, cx);
        } else if !self.follow_grab(pointer, phase, at, self.grid(cx.area)) {
            return false;
        }
        self.tick(cx);
        true
    }

    fn key(&mut self, key: Key, cx: &mut Context<'_>) {
        let selected_before = self.model.selected();
        self.model.key(key);
        if self.model.selected() != selected_before {
            self.sound_selection(cx);
        }
        self.tick(cx);
    }

    fn tick(&mut self, cx: &mut Context<'_>) {
        let speed = if self.model.should_hurry() { HURRY } else { 1.0 };
        self.animation.pass((cx.now - self.ticked_at).0 as f32 * speed);
        self.ticked_at = cx.now;

        while !self.animation.is_running() {
            let Some(step) = self.model.next_step(&mut cx.outbox) else {
                self.animation = Animation::default();
                break;
            };
            feedback::step_began(&step, self.grid(cx.area), cx);
            if let Step::Cleared(clearing) = &step {
                self.praise = feedback::praise_for(clearing);
                self.praised_at = cx.now;
            }
            self.animation.start(step, self.model.pieces());
        }
        self.score.count_to(self.model.score(), cx.now);
        if self.finale == Finale::Due && self.is_at_rest() {
            self.finale = Finale::Until(cx.now + FINALE_TIME);
            feedback::celebrate(self.grid(cx.area), cx);
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _time: Millis) {
        if self.animation.is_running() {
            canvas.keep_moving();
        }
        // This keeps frames coming while the score counts up.
        canvas.count(self.score);

        let layout = Layout::new(&self.model, area);
        let mut grid = layout.grid;
        self.draw_floor(canvas, layout);
        if self.praise >= Praise::Superb {
            let swing = shake(canvas.progress(self.praised_at, QUAKE_MS));
            grid.rect = grid.rect.moved(QUAKE_REACH * swing * grid.pitch());
        }
        if let Some(cells) = self.shown_hint() {
            let progress = canvas.progress(self.hinted_at, HINT_MS);
            tray::draw_hint(canvas, grid, cells, progress);
        }
        if let Some(place) = self.model.selected().and_then(|piece| self.place_of(piece)) {
            tray::draw_selection(canvas, grid, place);
        } else if let Some(cursor) = self.model.cursor() {
            tray::draw_cursor(canvas, grid, cursor);
        }
        canvas.layer(Some(layout.tray.inset(CLIP_INSET)));
        self.draw_pieces(canvas, grid);
        if let Some(level) = self.model.level() {
            canvas.layer(None);
            level::draw_obstacles(canvas, grid, level);
        }
    }

    fn draw_preview(&self, canvas: &mut Canvas, area: Rect) {
        let layout = Layout::new(&self.model, area);
        self.draw_floor(canvas, layout);
        for piece in self.model.pieces().all() {
            draw_piece(canvas, layout.grid, piece, Pose { place: place(piece.cell), scale: 1.0 });
        }
        if let Some(level) = self.model.level() {
            level::draw_obstacles(canvas, layout.grid, level);
        }
    }

    fn aspect(&self, _screen: Rect) -> Option<f32> {
        Some(Layout::aspect(&self.model))
    }

    fn figures(&self, moment: Moment) -> Vec<Figure> {
        self.model.figures(moment.count(self.score), moment.play_time)
    }

    fn excitement(&self) -> f32 {
        f32::from(self.praise.level()) / f32::from(Praise::Legendary.level())
    }

    fn advice(&self) -> String {
        self.model.advice()
    }

    /// Once it is at rest, it counts as settled since its score last changed.
    fn settles_at(&self) -> Option<Millis> {
        match self.finale {
            Finale::Until(end) => Some(end),
            Finale::NotDue | Finale::Due => self.is_at_rest().then_some(self.score.since),
        }
    }

    fn cursor(&self) -> Option<(Seat, Cell)> {
        self.model.cursor().map(|cell| (Seat::FIRST, cell))
    }

    fn selection(&self) -> Vec<Cell> {
        let cell = self.model.selected().and_then(|piece| self.model.pieces().cell_of(piece));
        cell.into_iter().collect()
    }

    fn locate(&self, _seat: Seat, cell: Cell, area: Rect) -> Vec2 {
        self.grid(area).centre(cell)
    }
}

impl Match3Board {
    fn grid(&self, area: Rect) -> Grid {
        Layout::new(&self.model, area).grid
    }

    /// Draws all that lies under the tiles, and a level's goals.
    fn draw_floor(&self, canvas: &mut Canvas, layout: Layout) {
        let Some(level) = self.model.level() else {
            tray::draw(canvas, layout.tray, layout.grid);
            return;
        };
        let cells: Vec<Cell> = Cell::all(self.model.size()).filter(|cell| self.model.has_cell(*cell)).collect();
        tray::draw_shaped(canvas, layout, &cells);
        level::draw_frost(canvas, layout.grid, level);
        level::draw_goals(canvas, layout.goals, &level.goals);
    }

    fn is_at_rest(&self) -> bool {
        self.model.is_up_to_date() && !self.animation.is_running()
    }

    fn shown_hint(&self) -> Option<[Cell; 2]> {
        self.model.hint().filter(|_| self.is_at_rest())
    }

    fn press(&mut self, press: PointerDown, cx: &mut Context<'_>) {
        let grid = self.grid(cx.area);
        let place = (press.at - grid.centre(Cell::new(0, 0))) / grid.pitch();
        self.model.press(self.piece_drawn_at(place));
        self.last_press = Some(press);
        self.sound_selection(cx);
    }

    /// Follows a pointer that moves or lifts, and returns whether that dragged its tile or let go of it.
    fn follow_grab(&mut self, pointer: Pointer, phase: Phase, at: Vec2, grid: Grid) -> bool {
        let Some(press) = self.last_press.filter(|press| press.pointer == pointer) else {
            return false;
        };
        let Some(grabbed) = self.model.grabbed() else {
            return false;
        };
        let is_dragged = phase != Phase::Cancel && at.distance(press.at) > grid.pitch() * DRAG_DISTANCE;
        if is_dragged {
            // The player aims at the neighbour that they see, which in a cascade may still be falling.
            let way = heading(swipe(at - press.at));
            let neighbour = self.place_of(grabbed).and_then(|place| self.piece_drawn_at(place + way));
            self.model.drag_onto(neighbour);
            return true;
        }
        if phase == Phase::Move {
            return false;
        }
        self.model.release();
        true
    }

    fn sound_selection(&self, cx: &mut Context<'_>) {
        if self.model.selected().is_some() {
            feedback::selected(cx.sounds);
        }
    }

    /// Returns where a piece is drawn just now, counted in cells.
    fn place_of(&self, id: PieceId) -> Option<Vec2> {
        let piece = self.model.pieces().get(id)?;
        Some(self.animation.pose(piece).place)
    }

    /// Returns the piece that is drawn at a place counted in cells. One that is still above the tray does not count.
    fn piece_drawn_at(&self, place: Vec2) -> Option<PieceId> {
        if place.y <= -PRESS_REACH {
            return None;
        }
        let distance = |piece: &Piece| (self.animation.pose(piece).place - place).abs().max_element();
        let nearest = self.model.pieces().all().iter().min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        (distance(nearest) <= PRESS_REACH).then_some(nearest.id)
    }

    fn draw_pieces(&self, canvas: &mut Canvas, grid: Grid) {
        for piece in self.animation.bursting() {
            draw_piece(canvas, grid, piece, self.animation.bursting_pose(piece));
        }
        for piece in self.model.pieces().all() {
            let mut pose = self.animation.pose(piece);
            if let Some(partner) = self.hinted_partner(piece.cell) {
                let lean = shake(canvas.progress(self.hinted_at, HINT_MS)).abs() * HINT_LEAN;
                pose.place += (place(partner) - place(piece.cell)) * lean;
            }
            if self.model.selected() == Some(piece.id) {
                pose.scale *= SELECTED_SCALE;
            }
            if self.model.level().is_some_and(|level| level.chains.contains(&piece.cell)) {
                pose.scale *= CHAINED_SCALE;
            }
            draw_piece(canvas, grid, piece, pose);
        }
    }

    /// Returns the cell that the hint would swap this one with.
    fn hinted_partner(&self, cell: Cell) -> Option<Cell> {
        match self.shown_hint()? {
            [first, second] if first == cell => Some(second),
            [first, second] if second == cell => Some(first),
            _ => None,
        }
    }
}

fn draw_piece(canvas: &mut Canvas, grid: Grid, piece: &Piece, pose: Pose) {
    let centre = grid.point(pose.place);
    if piece.is_key() {
        canvas.art("pieces/key", Rect::square(centre, grid.pitch() * level::KEY_SIDE * pose.scale), &[]);
    } else {
        tiles::draw(canvas, piece.tile, centre, grid.pitch() * TILE_RADIUS * pose.scale);
    }
}
