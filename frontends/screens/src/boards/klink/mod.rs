//! Klink It's board: turns drags and keys into traces.

mod kitchen;
mod sheet;

use glam::{Vec2, vec2};
use huebox_core::games::klink::{Action, Event, Shape, Solution, View};
use huebox_core::ports::input::{Key, Phase, Pointer};
use huebox_core::ports::{Snapshot, Voice};
use huebox_core::{Cell, Millis, Seat, Status};

use self::kitchen::Kitchen;
use self::sheet::{Layout, Sheet};
use super::board::{Board, Context, GameLook, Moment};
use huebox_client::games::Figure;
use huebox_client::games::{GameButton, GameChoice};
use huebox_core::events;
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::{Rect, place};
use huebox_ui::icons::Icon;
use huebox_ui::motion::{Counter, shake};
use huebox_ui::theme::{self, Tint};

pub(super) const LOOK: GameLook = GameLook {
    picture,
    new_board: |snapshot, now| {
        let huebox_core::View::Klink(view) = &snapshot.view else { return None };
        let answer = view.missed.clone().filter(|_| snapshot.outcomes[0].status.is_over()).map(|missed| (missed, now));
        Some(Box::new(KlinkBoard {
            view: View::clone(view),
            viewed_at: snapshot.at,
            score: Counter::at(view.score),
            kitchen: view.guests.map(|_| Kitchen::new(now)),
            path: Vec::new(),
            drag: None,
            cursor: None,
            submitted: false,
            dealt: now,
            wrong: None,
            hint: Vec::new(),
            answer,
            is_over: snapshot.outcomes[0].status.is_over(),
        }))
    },
};

/// How long the answer to a missed puzzle stays, unless the player presses on.
const ANSWER_STAYS: Millis = Millis(1700);

fn picture(canvas: &mut Canvas) {
    use Shape::{Circle, Diamond, Square, Star, Triangle};
    let point = |cell| place(cell) * 33.0 + 17.0;
    for pair in [[0, 0], [1, 0], [1, 1], [1, 2], [2, 2]].map(Cell::from).windows(2) {
        canvas.add(Primitive::line(
            point(pair[0]),
            point(pair[1]),
            30.0,
            canvas.theme.card.mix(canvas.theme.accent, 0.3),
        ));
    }
    for (cell, shape) in Cell::all(3).zip([Star, Square, Diamond, Circle, Triangle, Square, Diamond, Star, Circle]) {
        canvas.gem(shape.hue(), point(cell), 10.0);
    }
}

struct KlinkBoard {
    view: View,
    viewed_at: Millis,
    score: Counter,
    /// Only at the Witch's Ball.
    kitchen: Option<Kitchen>,
    path: Vec<Cell>,
    drag: Option<Drag>,
    /// The keyboard's cell, once the keyboard has been used.
    cursor: Option<Cell>,
    /// Whether the path is with the rules, and waits for their answer.
    submitted: bool,
    dealt: Millis,
    wrong: Option<(Vec<Cell>, Millis)>,
    hint: Vec<Cell>,
    answer: Option<(Solution, Millis)>,
    is_over: bool,
}

struct Drag {
    pointer: Pointer,
    at: Vec2,
    /// A path that was tapped out stays when the pointer lifts; one that was dragged does not.
    has_moved_on: bool,
}

impl KlinkBoard {
    fn layout(&self, area: Rect) -> Layout {
        Layout::new(area, &self.view.puzzle, self.kitchen.is_some())
    }

    fn is_full(&self) -> bool {
        self.path.len() == self.view.puzzle.target.len()
    }

    /// Steps back or on to a cell, and gives whether that changed the path.
    fn reach(&mut self, cell: Cell, cx: &mut Context<'_>) -> bool {
        match self.path[..] {
            [.., before, _] if before == cell => drop(self.path.pop()),
            [.., last] if self.is_full() || !last.touches(cell) || self.path.contains(&cell) => return false,
            _ => self.path.push(cell),
        }
        cx.sounds.note(Voice::Mallet, 2 + self.path.len() as i32, 55);
        true
    }

    fn submit_if_full(&mut self, cx: &mut Context<'_>) {
        if self.is_full() {
            self.submitted = true;
            cx.outbox.act(huebox_core::Action::Klink(Action::Trace(self.path.clone())));
        }
    }

    /// Puts away the last puzzle's answer, and gives whether it was showing.
    fn uncover(&mut self, now: Millis) -> bool {
        let was_showing = self.answer.take().is_some_and(|(_, since)| now < since + ANSWER_STAYS);
        if was_showing {
            self.dealt = now;
        }
        was_showing
    }

    fn react(&mut self, event: &Event, next: &View, cx: &mut Context<'_>) {
        let layout = self.layout(cx.area);
        let charge = |cost: Option<Millis>, cx: &mut Context<'_>| {
            cost.into_iter()
                .for_each(|cost| cx.effects.float(layout.grid.rect.centre(), format!("−{} s", cost.0 / 1000)));
        };
        match event {
            Event::Right { path, points } => {
                let shapes = path.iter().copied().zip(self.view.puzzle.target.iter().copied());
                for (cell, shape) in shapes.clone() {
                    cx.effects.sparks(layout.grid.centre(cell), theme::hue(shape.hue()), layout.grid.pitch() * 0.7, 12);
                }
                self.kitchen.iter_mut().for_each(|kitchen| kitchen.serve(shapes.clone().collect(), cx.now));
                cx.effects.float(layout.strip.at(0.5, 1.0), format!("+{points}"));
                let streak = next.streak.min(8) as i32;
                cx.sounds.tune(Voice::Chime, &[4 + streak, 7 + streak], 70, 50);
                (self.dealt, self.hint) = (cx.now, Vec::new());
            }
            Event::Wrong { path, cost } => {
                self.wrong = Some((path.clone(), cx.now));
                cx.outbox.say("That spells something else".to_owned());
                cx.sounds.refusal();
                charge(*cost, cx);
            }
            Event::Skipped { cost } => {
                cx.sounds.note(Voice::Whoosh, 3, 45);
                charge(*cost, cx);
            }
            _ => cx.sounds.note(Voice::Thud, -5, 70),
        }
        if matches!(event, Event::Skipped { .. } | Event::TimeUp) {
            (self.answer, self.hint) = (next.missed.clone().map(|missed| (missed, cx.now)), Vec::new());
            self.dealt = cx.now + ANSWER_STAYS;
            cx.outbox.say("It was here".to_owned());
        }
        (self.path, self.drag, self.submitted) = (Vec::new(), None, false);
    }
}

impl Board for KlinkBoard {
    fn show(&mut self, snapshot: &Snapshot, cx: &mut Context<'_>) {
        let huebox_core::View::Klink(view) = &snapshot.view else { return };
        events!(snapshot, Klink).for_each(|event| self.react(event, view, cx));
        if let Some(huebox_core::Action::Klink(Action::Trace(path))) = &snapshot.hint {
            self.hint.clone_from(path);
        }
        self.score.count_to(view.score, cx.now);
        (self.view, self.viewed_at, self.is_over) =
            (View::clone(view), snapshot.at, snapshot.outcomes[0].status.is_over());
    }

    fn action_dropped(&mut self, _cx: &mut Context<'_>) {
        (self.path, self.submitted) = (Vec::new(), false);
    }

    fn pointer(&mut self, pointer: Pointer, phase: Phase, at: Vec2, cx: &mut Context<'_>) -> bool {
        let grid = self.layout(cx.area).grid;
        match (phase, self.drag.take_if(|drag| drag.pointer == pointer)) {
            (Phase::Down, _) if self.drag.is_none() && !self.submitted => {
                self.uncover(cx.now);
                let cell = grid.cell_at(at);
                if !cell.is_some_and(|cell| self.path.last() == Some(&cell) || self.reach(cell, cx)) {
                    self.path.clear();
                    cell.into_iter().for_each(|cell| _ = self.reach(cell, cx));
                }
                (self.cursor, self.drag) = (None, cell.map(|_| Drag { pointer, at, has_moved_on: false }));
            }
            (Phase::Move, Some(mut drag)) => {
                // A quick drag can cross a whole cell between two events.
                for point in (1..=24).map(|step| drag.at.lerp(at, step as f32 / 24.0)) {
                    let cell =
                        grid.cell_at(point).filter(|cell| grid.centre(*cell).distance(point) < grid.pitch() * 0.46);
                    drag.has_moved_on |= cell.is_some_and(|cell| self.reach(cell, cx));
                }
                self.drag = Some(Drag { at, ..drag });
            }
            (Phase::Up, Some(drag)) if drag.has_moved_on && !self.is_full() => {
                cx.outbox.say(format!("Trace all {} shapes", self.view.puzzle.target.len()));
                self.path.clear();
            }
            (Phase::Up, Some(_)) => self.submit_if_full(cx),
            (Phase::Cancel, Some(_)) => self.path.clear(),
            _ => return false,
        }
        true
    }

    fn key(&mut self, key: Key, cx: &mut Context<'_>) {
        self.uncover(cx.now);
        if self.submitted {
            return;
        }
        let size = self.view.puzzle.size();
        let cursor = self.path.last().copied().or(self.cursor).unwrap_or(Cell::new(size / 2, size / 2));
        (self.cursor, self.drag) = (Some(cursor), None);
        match key {
            Key::Arrow(dir) => {
                let next = cursor.step(dir, size).filter(|next| self.path.is_empty() || self.reach(*next, cx));
                self.cursor = next.or(self.cursor);
                self.submit_if_full(cx);
            }
            Key::Space | Key::Enter if self.path.is_empty() => _ = self.reach(cursor, cx),
            Key::Space | Key::Enter | Key::Backspace => self.path.clear(),
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, time: Millis) {
        canvas.count(self.score);
        let (theme, layout) = (canvas.theme, self.layout(area));
        let mut sheet = Sheet {
            layout,
            puzzle: &self.view.puzzle,
            path: &self.path,
            colour: theme.accent,
            dealt: self.dealt,
            as_ingredients: self.kitchen.is_some(),
        };
        let wrong = self
            .wrong
            .as_ref()
            .map(|(path, since)| (path, canvas.progress(*since, 400)))
            .filter(|(_, t)| *t < 1.0 && self.path.is_empty());
        match (self.answer.as_ref().filter(|(_, since)| self.is_over || canvas.now < *since + ANSWER_STAYS), wrong) {
            (Some((answer, since)), _) => {
                let shown = 1 + (canvas.progress(*since, 450) * (answer.path.len() - 1) as f32) as usize;
                if !self.is_over {
                    canvas.redraw_in(*since + ANSWER_STAYS - canvas.now);
                }
                Sheet {
                    puzzle: &answer.puzzle,
                    path: &answer.path[..shown],
                    colour: theme.success,
                    dealt: Millis::ZERO,
                    ..sheet
                }
                .draw(canvas, None, &[]);
            }
            (None, Some((path, t))) => {
                sheet.layout.grid.rect = layout.grid.rect.moved(vec2(shake(t) * 9.0, 0.0));
                Sheet { path, colour: theme.danger, ..sheet }.draw(canvas, None, &self.hint);
            }
            (None, None) => {
                sheet.draw(canvas, self.drag.as_ref().map(|drag| drag.at).filter(|_| !self.is_full()), &self.hint);
                if let Some(cursor) = self.cursor {
                    let rect = layout.grid.cell(cursor).inset(layout.grid.pitch() * 0.02);
                    canvas.add(Primitive::rect(rect, layout.grid.pitch() * 0.24, theme.ink.fade(0.9)).outline(3.0));
                }
            }
        }
        if let (Some(kitchen), Some(left), Some(allowed)) = (&self.kitchen, self.view.time_left, self.view.time_allowed)
        {
            let patience = (left - (time - self.viewed_at)).0 as f32 / allowed.0 as f32;
            kitchen.draw(canvas, layout, self.view.solved, patience);
        }
    }

    fn figures(&self, moment: Moment) -> Vec<Figure> {
        let time = moment.time;
        let view = &self.view;
        let third = match (view.guests, view.time_left) {
            (Some(guests), _) => Figure::words("Guests fed".to_owned(), format!("{}/{guests}", view.solved)),
            (None, Some(left)) => Figure::countdown(left - (time - self.viewed_at)),
            (None, None) => Figure::count("Found".to_owned(), view.solved),
        };
        vec![
            Figure::count("Score".to_owned(), moment.count(self.score)),
            Figure::count("Streak".to_owned(), view.streak),
            third,
        ]
    }

    fn buttons(&self) -> Vec<(GameButton, Icon)> {
        vec![(GameButton { id: "skip", key: 's', choice: GameChoice::new(()), is_enabled: true }, Icon::Skip)]
    }

    fn result_picture(&self, snapshot: &Snapshot) -> Option<fn(&mut Canvas, Rect)> {
        match snapshot.outcomes[0].status {
            Status::Won => Some(kitchen::feast),
            Status::Lost => Some(kitchen::cooked),
            _ => None,
        }
    }

    /// A puzzle that is still behind the last one's answer is uncovered, not skipped.
    fn choose(&mut self, _choice: &GameChoice, cx: &mut Context<'_>) {
        if !self.uncover(cx.now) && !self.submitted {
            self.submitted = true;
            cx.outbox.act(huebox_core::Action::Klink(Action::Skip));
        }
    }

    fn advice(&self) -> String {
        match self.cursor {
            Some(_) => "Space starts the trace, and the arrows lead it on.",
            None => "Drag through cells that touch, in the order shown.",
        }
        .to_owned()
    }

    fn aspect(&self, screen: Rect) -> Option<f32> {
        Some(Layout::aspect(screen, self.kitchen.is_some()))
    }

    fn settles_at(&self) -> Option<Millis> {
        (!self.submitted).then(|| self.answer.as_ref().map_or(Millis::ZERO, |(_, since)| *since + ANSWER_STAYS))
    }

    fn locate(&self, _seat: Seat, cell: Cell, area: Rect) -> Vec2 {
        self.layout(area).grid.centre(cell)
    }
}
