//! Switch's board, which feeds gestures to the input model and shows what comes of them on one tray or two.

use glam::Vec2;
use huebox_client::games::switch::{Slide, SwitchModel};
use huebox_client::games::{Figure, GameChoice};
use huebox_core::games::switch::Event;
use huebox_core::ports::Snapshot;
use huebox_core::ports::input::{Key, Phase, Pointer};
use huebox_core::{Cell, Millis, Seat, events};
use huebox_ui::canvas::{Canvas, Primitive, about};
use huebox_ui::geometry::{Rect, swipe};
use huebox_ui::motion::ease_both;
use huebox_ui::theme::{CARD_CORNER, Tint};
use huebox_ui::widgets::Widget;

use super::flights::Flights;
use super::panes::Panes;
use super::tray::Tray;
use super::{count_in, feedback, goal, names, pieces};
use crate::boards::board::{Board, Context, Moment, Painter};

/// A pointer that moves this fraction of a cell has swiped, and not tapped.
const SWIPE_DISTANCE: f32 = 0.18;
/// How much of the paper's colour lies over the ghost's tray.
const GHOST_PALENESS: f32 = 0.45;

// How long the result waits for the sparks of each ending.
const SOLVED_PAUSE: Millis = Millis(700);
const BURNT_OUT_PAUSE: Millis = Millis(500);

// A trial's finished tray grows by a fraction as it fades from over the next.
const FADE_MS: u64 = 380;
const FADE_GROWTH: f32 = 0.06;

struct SwitchBoard {
    model: SwitchModel,
    /// One tray for each of the model's boards.
    trays: Vec<Tray>,
    grabs: Vec<Grab>,
    flights: Flights,
    finished: Option<FinishedTray>,
    settles_at: Millis,
}

/// A pointer that is down on a cell.
#[derive(Clone, Copy)]
struct Grab {
    pointer: Pointer,
    seat: Seat,
    cell: Cell,
    /// Where it came down.
    start: Vec2,
}

/// A trial's solved tray, on its way out.
struct FinishedTray {
    tray: Tray,
    since: Millis,
}

pub(super) fn new_board(snapshot: &Snapshot, dealt_at: Millis) -> Option<Box<dyn Board>> {
    let model = SwitchModel::new(snapshot)?;
    let trays = model.boards().map(|board| Tray::new(board, dealt_at)).collect();
    let board = SwitchBoard {
        model,
        trays,
        grabs: Vec::new(),
        flights: Flights::default(),
        finished: None,
        settles_at: dealt_at,
    };
    Some(Box::new(board))
}

impl Board for SwitchBoard {
    fn show(&mut self, snapshot: &Snapshot, cx: &mut Context<'_>) {
        self.model.show(snapshot);
        let own_board = &self.model.view().seats[0];
        if self.trays[0].gains_a_block_home(own_board) {
            feedback::came_home(own_board, cx);
        }
        for (tray, board) in self.trays.iter_mut().zip(self.model.boards()) {
            tray.show(board, cx.now);
        }
        for event in events!(snapshot, Switch) {
            self.show_event(event, snapshot, cx);
        }
    }

    fn action_dropped(&mut self, cx: &mut Context<'_>) {
        if let Some(slide) = self.model.drop_slide() {
            self.lean(slide, cx.now);
        }
    }

    fn pointer(&mut self, pointer: Pointer, phase: Phase, at: Vec2, cx: &mut Context<'_>) -> bool {
        let panes = Panes::new(&self.model, cx.area);
        if phase == Phase::Down {
            self.grab(pointer, at, panes);
            return true;
        }
        let Some(grab) = self.grabs.iter().copied().find(|grab| grab.pointer == pointer) else {
            return false;
        };
        let has_swiped = at.distance(grab.start) > panes.grid_of(grab.seat).pitch() * SWIPE_DISTANCE;
        if phase == Phase::Move && !has_swiped {
            return false;
        }

        self.release(pointer);
        if phase == Phase::Cancel {
            return true;
        }
        let slide = if has_swiped {
            self.model.swipe(grab.seat, grab.cell, swipe(at - grab.start), &mut cx.outbox)
        } else {
            self.model.tap(grab.seat, grab.cell, &mut cx.outbox)
        };
        self.lean(slide, cx.now);
        true
    }

    fn key(&mut self, key: Key, cx: &mut Context<'_>) {
        let Some(slide_key) = self.model.slide_key(key) else {
            return;
        };
        match self.model.press(slide_key, &mut cx.outbox) {
            Some(slide) => self.lean(slide, cx.now),
            None => cx.sounds.refusal(),
        }
    }

    fn steers(&self) -> bool {
        true
    }

    fn repeats(&self, _key: Key) -> bool {
        false
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _time: Millis) {
        let panes = Panes::new(&self.model, area);
        for (index, tray) in self.trays.iter().enumerate() {
            let grab = self.grabs.iter().find(|grab| usize::from(grab.seat.0) == index);
            tray.draw(canvas, panes.pane(index), grab.map(|grab| grab.cell));
        }
        if self.model.has_ghost() {
            canvas.add(Primitive::rect(panes.pane(1), CARD_CORNER, canvas.theme.paper.fade(GHOST_PALENESS)));
        }
        if let Some(hint) = self.model.hint() {
            pieces::draw_hint(canvas, panes.grid_of(hint.seat), hint.from, hint.dir);
        }

        // What follows must cover the numbers on the fuses.
        canvas.layer(None);
        if let Some(finished) = &self.finished {
            finished.draw(canvas, panes.pane(0));
        }
        self.flights.draw(canvas, panes, area);
    }

    fn widgets(&self, area: Rect, moment: Moment) -> Option<Widget<'_, GameChoice>> {
        if !self.model.has_two_boards() {
            return None;
        }
        let count_in = self.model.starts_in(moment.play_time).map(|starts_in| count_in::view(area, starts_in));
        Some(names::name_strips(&self.model, Panes::new(&self.model, area)).children(count_in))
    }

    fn goal_picture(&self) -> Option<Painter<'_>> {
        Some(Box::new(|canvas, rect| goal::draw_goal(canvas, rect, &self.model.view().seats[0])))
    }

    fn figures(&self, moment: Moment) -> Vec<Figure> {
        self.model.figures(moment.play_time)
    }

    /// It rises as the blocks come home.
    fn excitement(&self) -> f32 {
        const WITH_ALL_HOME: f32 = 0.7;

        let board = &self.model.view().seats[0];
        WITH_ALL_HOME * board.cells().filter(|cell| board.is_home(*cell)).count() as f32 / board.cells().count() as f32
    }

    fn advice(&self) -> String {
        self.model.advice()
    }

    fn aspect(&self, screen: Rect) -> Option<f32> {
        Some(Panes::aspect(&self.model, screen))
    }

    fn settles_at(&self) -> Option<Millis> {
        Some(self.settles_at)
    }

    /// Returns the gap, since every key slides a block into that.
    fn cursor(&self) -> Option<(Seat, Cell)> {
        Some((Seat::FIRST, self.model.view().seats[0].gap()))
    }

    fn locate(&self, seat: Seat, cell: Cell, area: Rect) -> Vec2 {
        Panes::new(&self.model, area).centre(seat, cell)
    }
}

impl SwitchBoard {
    fn show_event(&mut self, event: &Event, snapshot: &Snapshot, cx: &mut Context<'_>) {
        let panes = Panes::new(&self.model, cx.area);
        match *event {
            Event::Slid { seat, dir, .. } => {
                let is_own = self.model.own_seats().contains(&seat);
                let volume = if is_own { feedback::OWN_SLIDE_VOLUME } else { feedback::RIVAL_SLIDE_VOLUME };
                feedback::slid(dir, volume, cx);
            }
            Event::Placed { seat, cell, element, sent } => {
                let lands_at = if sent { self.flights.aim(element, seat, cell, cx.now) } else { cx.now };
                self.tray_of(seat).land(element, cell, lands_at);
                feedback::placed(element, cx);
            }
            Event::Cleared { seat, cell, element, sent } => {
                feedback::cleared(element, panes.grid_of(seat), cell, cx);
                if sent {
                    self.flights.launch(element, seat, cell, cx.now);
                }
            }
            Event::BurntOut { seat, cell } => {
                feedback::burnt_out(panes.grid_of(seat), cell, cx);
                self.settles_at = cx.now + BURNT_OUT_PAUSE;
            }
            Event::Solved { seat, points, ref board } => {
                feedback::solved(board, points, panes.grid_of(seat), cx);
                if self.model.own_seats().contains(&seat) {
                    feedback::praise_solve(board, panes.pane_of(seat), cx);
                }
                if snapshot.is_over() {
                    self.tray_of(seat).celebrate(cx.now);
                    self.settles_at = cx.now + SOLVED_PAUSE;
                } else {
                    self.finished = Some(FinishedTray { tray: Tray::new(board, Millis::ZERO), since: cx.now });
                }
            }
            Event::Started => feedback::started(cx),
            _ => {}
        }
    }

    /// Takes hold of the cell under a pointer, if it is on a tray that is played from here.
    fn grab(&mut self, pointer: Pointer, at: Vec2, panes: Panes) {
        self.release(pointer);
        // The arrow looks like a button, and half of it lies over the gap.
        if let Some(Slide { seat, from, dir }) = self.model.hint()
            && pieces::is_on_hint(at, panes.grid_of(seat), from, dir)
        {
            self.grabs.push(Grab { pointer, seat, cell: from, start: at });
            return;
        }
        for &seat in self.model.own_seats() {
            if let Some(cell) = panes.grid_of(seat).cell_at(at) {
                self.grabs.push(Grab { pointer, seat, cell, start: at });
            }
        }
    }

    fn release(&mut self, pointer: Pointer) {
        self.grabs.retain(|grab| grab.pointer != pointer);
    }

    fn lean(&mut self, slide: Slide, now: Millis) {
        self.tray_of(slide.seat).lean(slide.from, slide.dir, now);
    }

    fn tray_of(&mut self, seat: Seat) -> &mut Tray {
        &mut self.trays[usize::from(seat.0)]
    }
}

impl FinishedTray {
    fn draw(&self, canvas: &mut Canvas, pane: Rect) {
        let progress = canvas.progress(self.since, FADE_MS);
        if progress < 1.0 {
            let grown = about(pane.centre(), 1.0 + FADE_GROWTH * progress, 0.0);
            canvas.within(grown, 1.0 - ease_both(progress), |canvas| self.tray.draw(canvas, pane, None));
        }
    }
}
