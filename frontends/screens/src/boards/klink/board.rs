//! Klink It's board, which feeds gestures to the game's model and shows what the model holds.

use glam::{Vec2, vec2};
use huebox_client::games::klink::{Answer, KlinkModel};
use huebox_client::games::{Figure, GameButton, GameChoice};
use huebox_core::games::klink::{Event, Order, Puzzle};
use huebox_core::ports::Snapshot;
use huebox_core::ports::input::{Key, Phase, Pointer};
use huebox_core::{Cell, Millis, Seat, Status, events};
use huebox_text::text;
use huebox_ui::canvas::Canvas;
use huebox_ui::effects::Praise;
use huebox_ui::geometry::Rect;
use huebox_ui::icons::Icon;
use huebox_ui::motion::{Counter, shake};

use super::banquet::{self, PLACES, Place};
use super::feedback::Find;
use super::kitchen::Kitchen;
use super::layout::Layout;
use super::necklace::{self, Necklace};
use super::retracing::Retracing;
use super::shapes::ShapeStyle;
use super::sheet::Sheet;
use super::{feedback, night};
use crate::boards::board::{Board, Context, Moment};

/// A quick drag can cross a whole cell between two events, so this many points along its way are looked at.
const POINTS_ALONG_A_DRAG: u8 = 24;
/// A drag must come this near to a cell's centre, in cells, so that cutting a corner does not take the cell there.
const DRAG_REACH: f32 = 0.46;

/// An answer's path draws itself in this many milliseconds.
const ANSWER_TRACING_MS: u64 = 450;
/// After a wrong trace the cells shake for this many milliseconds, and by this many units.
const SHAKE_MS: u64 = 400;
const SHAKE_REACH: f32 = 9.0;

struct KlinkBoard {
    model: KlinkModel,
    score: Counter,
    /// The kitchen, which only the Witch's Ball has.
    kitchen: Option<Kitchen>,
    /// The places at a banquet's table, and the cells that its last dish used up.
    places: [Place; PLACES],
    used_up: Option<Vec<Cell>>,
    /// When the present puzzle came into sight, or will.
    dealt_at: Millis,
    last_drag: Option<Drag>,
    wrong_trace: Option<WrongTrace>,
    /// Whether it is a replay or another's play, whose finds come whole and must be traced out.
    is_watched: bool,
    retracing: Option<Retracing>,
}

#[derive(Clone, Copy)]
struct Drag {
    pointer: Pointer,
    at: Vec2,
}

struct WrongTrace {
    path: Vec<Cell>,
    since: Millis,
}

pub(super) fn new_board(snapshot: &Snapshot, now: Millis) -> Option<Box<dyn Board>> {
    let model = KlinkModel::new(snapshot, now)?;
    Some(Box::new(KlinkBoard {
        score: Counter::at(model.view().score),
        kitchen: (model.view().guests.is_some() && !model.view().is_banquet()).then(|| Kitchen::new(now)),
        places: [Place { seated_at: now, ordered_at: now }; PLACES],
        used_up: None,
        model,
        dealt_at: now,
        last_drag: None,
        wrong_trace: None,
        is_watched: snapshot.is_watched,
        retracing: None,
    }))
}

impl Board for KlinkBoard {
    fn show(&mut self, snapshot: &Snapshot, cx: &mut Context<'_>) {
        let last_puzzle = self.model.view().puzzle.clone();
        let last_layout = self.layout(cx.area);
        self.model.show(snapshot, cx.now, &mut cx.outbox);
        for event in events!(snapshot, Klink) {
            self.act_out(event, &last_puzzle, last_layout, cx);
        }
        self.score.count_to(self.model.view().score, cx.now);
    }

    fn action_dropped(&mut self, _cx: &mut Context<'_>) {
        self.model.drop_action();
    }

    fn pointer(&mut self, pointer: Pointer, phase: Phase, at: Vec2, cx: &mut Context<'_>) -> bool {
        let drag = self.drag();
        // One finger traces at a time.
        if drag.is_some_and(|drag| drag.pointer != pointer) {
            return false;
        }
        match (phase, drag) {
            (Phase::Down, _) => self.press(at, cx),
            (_, None) => return false,
            (Phase::Move, Some(drag)) => self.drag_along(drag.at, at, cx),
            (Phase::Up, Some(_)) => self.model.release(&mut cx.outbox),
            (Phase::Cancel, Some(_)) => self.model.cancel_drag(),
        }
        self.last_drag = Some(Drag { pointer, at });
        true
    }

    fn key(&mut self, key: Key, cx: &mut Context<'_>) {
        if self.model.key(key, &mut cx.outbox) {
            feedback::stepped(self.model.trace(), cx);
        }
        self.deal_if_uncovered(cx.now);
    }

    fn tick(&mut self, cx: &mut Context<'_>) {
        if self.retracing.as_ref().is_some_and(|retracing| cx.now >= retracing.until()) {
            self.finish_retracing(cx);
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, time: Millis) {
        // This keeps frames coming while the score counts up.
        canvas.count(self.score);

        let layout = self.layout(area);
        let orders = self.model.orders(time);
        let is_fading = orders.iter().any(|order| order.fades_in.is_some()) && !self.model.is_clock_waiting();
        if self.model.view().is_banquet() || is_fading {
            canvas.keep_moving();
        }
        if self.model.view().is_banquet() {
            banquet::draw(canvas, layout.kitchen, &orders, &self.places, self.model.view().length());
        }
        let present = self.sheet(canvas, layout, orders);
        let sheet = if let Some(retracing) = &self.retracing {
            retracing.sheet(canvas, present)
        } else if let Some(answer) = self.model.answer(canvas.now) {
            sheet_of_answer(canvas, present, answer)
        } else if let Some(wrong_trace) = self.shaking_trace(canvas) {
            sheet_of_wrong_trace(canvas, present, wrong_trace)
        } else {
            present
        };
        sheet.draw_cells(canvas);
        if let Some(kitchen) = &self.kitchen
            && let Some(patience) = self.model.fraction_of_time_left(time)
        {
            kitchen.draw(canvas, layout, self.model.view().solved, patience);
            canvas.layer(None);
        }
        // The string comes last, so that nothing covers it on its way to the cauldron.
        sheet.draw_order(canvas);
    }

    fn figures(&self, moment: Moment) -> Vec<Figure> {
        self.model.figures(moment.count(self.score), moment.play_time)
    }

    fn buttons(&self) -> Vec<(GameButton, Icon)> {
        vec![(self.model.skip_button(), Icon::Skip)]
    }

    fn choose(&mut self, _choice: &GameChoice, cx: &mut Context<'_>) {
        self.model.skip(cx.now, &mut cx.outbox);
        self.deal_if_uncovered(cx.now);
    }

    fn excitement(&self) -> f32 {
        f32::from(necklace::praise_for(self.model.view().streak).level()) / f32::from(Praise::Legendary.level())
    }

    fn advice(&self) -> String {
        self.model.advice()
    }

    fn aspect(&self, screen: Rect) -> Option<f32> {
        Some(Layout::aspect(screen, self.model.view()))
    }

    fn settles_at(&self) -> Option<Millis> {
        self.model.settles_at()
    }

    fn result_picture(&self, snapshot: &Snapshot) -> Option<fn(&mut Canvas, Rect)> {
        // Outside the journey, only the Witch's Ball can be won or lost.
        match snapshot.outcomes[0].status {
            _ if snapshot.setup.level().is_some() => None,
            Status::Won => Some(night::draw_feast),
            Status::Lost => Some(night::draw_cooked_witch),
            _ => None,
        }
    }

    fn cursor(&self) -> Option<(Seat, Cell)> {
        self.model.cursor().map(|cell| (Seat::FIRST, cell))
    }

    fn selection(&self) -> Vec<Cell> {
        self.model.trace().to_vec()
    }

    fn locate(&self, _seat: Seat, cell: Cell, area: Rect) -> Vec2 {
        self.layout(area).grid.centre(cell)
    }
}

impl KlinkBoard {
    fn layout(&self, area: Rect) -> Layout {
        Layout::new(area, self.model.view())
    }

    /// Returns the pointer that is tracing. The model ends a drag by itself when the puzzle changes under it.
    fn drag(&self) -> Option<Drag> {
        self.last_drag.filter(|_| self.model.is_pointer_down())
    }

    fn press(&mut self, at: Vec2, cx: &mut Context<'_>) {
        let cell = self.layout(cx.area).grid.cell_at(at);
        if self.model.press(cell) {
            feedback::stepped(self.model.trace(), cx);
        }
        self.deal_if_uncovered(cx.now);
    }

    fn drag_along(&mut self, from: Vec2, to: Vec2, cx: &mut Context<'_>) {
        let grid = self.layout(cx.area).grid;
        for step in 1..=POINTS_ALONG_A_DRAG {
            let point = from.lerp(to, f32::from(step) / f32::from(POINTS_ALONG_A_DRAG));
            let Some(cell) = grid.cell_at(point) else {
                continue;
            };
            let is_near_centre = grid.centre(cell).distance(point) < grid.pitch() * DRAG_REACH;
            if is_near_centre && self.model.drag_to(cell) {
                feedback::stepped(self.model.trace(), cx);
            }
        }
    }

    /// Brings the deal forward, if the player has just put away the answer that covered the puzzle.
    fn deal_if_uncovered(&mut self, now: Millis) {
        if self.model.answer(now).is_none() {
            self.dealt_at = self.dealt_at.min(now);
        }
    }

    /// Shows an event that the model has just taken in. The puzzle and the layout are those from before it.
    fn act_out(&mut self, event: &Event, last_puzzle: &Puzzle, layout: Layout, cx: &mut Context<'_>) {
        match event {
            Event::Right { path, points } => {
                let shapes = path.iter().filter_map(|cell| Some((*cell, last_puzzle.shape(*cell)?))).collect();
                let find = Find { shapes, points: *points, streak: self.model.view().streak };
                self.finish_retracing(cx);
                if self.is_watched {
                    let puzzle = last_puzzle.clone();
                    self.retracing = Some(Retracing { find, puzzle, path: path.clone(), since: cx.now });
                } else {
                    self.show_find(find, layout, cx);
                }
            }
            Event::Wrong { path, cost } => {
                self.finish_retracing(cx);
                feedback::traced_wrongly(*cost, layout, cx);
                self.wrong_trace = Some(WrongTrace { path: path.clone(), since: cx.now });
                self.deal_if_uncovered(cx.now);
            }
            Event::Skipped { cost } => {
                self.finish_retracing(cx);
                feedback::skipped(*cost, layout, cx);
                self.used_up = None;
                self.dealt_at = self.model.answer(cx.now).map_or(cx.now, Answer::until);
            }
            Event::TimeUp => feedback::time_ran_out(cx),
            Event::Left { is_fed: false, .. } => feedback::time_ran_out(cx),
            Event::TimeBonus { points } => {
                cx.effects.float(layout.tray.centre(), text!("klink-time-bonus", points = *points));
                cx.effects.shimmer(layout.tray);
            }
            Event::Served { place } | Event::Seated { place, .. } => {
                if let Some(place) = self.places.get_mut(usize::from(*place)) {
                    place.ordered_at = cx.now;
                    if matches!(event, Event::Seated { .. }) {
                        place.seated_at = cx.now;
                    }
                }
            }
            _ => {}
        }
    }

    fn show_find(&mut self, find: Find, layout: Layout, cx: &mut Context<'_>) {
        let cells = || find.shapes.iter().map(|(cell, _)| *cell).collect();
        self.used_up = self.model.view().is_banquet().then(cells);
        feedback::found(&find, layout, cx);
        if let Some(kitchen) = &mut self.kitchen {
            kitchen.serve(find.shapes, cx.now);
        }
        self.dealt_at = cx.now;
    }

    fn finish_retracing(&mut self, cx: &mut Context<'_>) {
        if let Some(retracing) = self.retracing.take() {
            self.show_find(retracing.find, self.layout(cx.area), cx);
        }
    }

    /// Returns the picture of the present puzzle, with the player's trace on it.
    fn sheet(&self, canvas: &Canvas, layout: Layout, mut orders: Vec<Order>) -> Sheet<'_> {
        let view = self.model.view();
        let pointer = self.drag().map(|drag| drag.at);
        Sheet {
            layout,
            puzzle: &view.puzzle,
            holes: view.holes(),
            wilds: view.wilds(),
            order: orders.pop().filter(|_| !self.model.view().is_banquet()),
            length: view.length(),
            renewed: self.used_up.as_deref(),
            style: if view.guests.is_some() { ShapeStyle::Ingredients } else { ShapeStyle::Gems },
            dealt_at: self.dealt_at,
            necklace: Necklace { streak: view.streak, since: self.dealt_at },
            path: self.model.trace(),
            path_colour: canvas.theme.accent,
            loose_end: pointer.filter(|_| !self.model.is_trace_full()),
            hint: self.model.hint(),
            cursor: self.model.cursor(),
        }
    }

    /// Returns the last wrong trace while it shakes, unless the player has begun another.
    fn shaking_trace(&self, canvas: &mut Canvas) -> Option<&WrongTrace> {
        let wrong_trace = self.wrong_trace.as_ref()?;
        let is_shaking = canvas.progress(wrong_trace.since, SHAKE_MS) < 1.0;
        (is_shaking && self.model.trace().is_empty()).then_some(wrong_trace)
    }
}

/// Returns a missed puzzle in place of the present one, with its solution tracing itself out.
fn sheet_of_answer<'a>(canvas: &mut Canvas, present: Sheet<'a>, answer: &'a Answer) -> Sheet<'a> {
    if canvas.now < answer.until() {
        canvas.redraw_in(answer.until() - canvas.now);
    }
    let path = &answer.solution.path;
    let progress = canvas.progress(answer.since, ANSWER_TRACING_MS);
    let cells_to_come = ((1.0 - progress) * path.len().saturating_sub(1) as f32).ceil() as usize;
    Sheet {
        puzzle: &answer.solution.puzzle,
        order: Some(answer.solution.puzzle.order()),
        dealt_at: Millis::ZERO,
        path: &path[..path.len() - cells_to_come],
        path_colour: canvas.theme.success,
        loose_end: None,
        hint: &[],
        cursor: None,
        ..present
    }
}

fn sheet_of_wrong_trace<'a>(canvas: &mut Canvas, present: Sheet<'a>, wrong_trace: &'a WrongTrace) -> Sheet<'a> {
    let swing = shake(canvas.progress(wrong_trace.since, SHAKE_MS)) * SHAKE_REACH;
    let mut layout = present.layout;
    layout.grid.rect = layout.grid.rect.moved(vec2(swing, 0.0));
    Sheet { layout, path: &wrong_trace.path, path_colour: canvas.theme.danger, cursor: None, ..present }
}
