//! Klink It's board.

use huebox_core::games::klink::{Action, Event, View};
use huebox_core::ports::Snapshot;
use huebox_core::ports::input::Key;
use huebox_core::{Cell, Mark, Millis, Seat};
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::BorderType;

use super::board::{Board, Input, Moment, Start};
use crate::paint::{self, ACCENT, CHOSEN, CURSOR, FAINT, Grid, HINTED, SOFT, cut_top};
use huebox_client::games::{Figure, GameButton, GameChoice, Outbox};
use huebox_core::events;

pub(super) fn new_board(snapshot: &Snapshot, _start: Start) -> Option<Box<dyn Board>> {
    let huebox_core::View::Klink(view) = &snapshot.view else { return None };
    let (cursor, (path, hint, answer_until, grid)) =
        (Cell::new(view.puzzle.size() / 2, view.puzzle.size() / 2), Default::default());
    Some(Box::new(KlinkBoard { view: View::clone(view), cursor, path, hint, answer_until, grid }))
}

struct KlinkBoard {
    view: View,
    cursor: Cell,
    path: Vec<Cell>,
    hint: Vec<Cell>,
    /// Until when the puzzle that was missed is shown, with its answer.
    answer_until: Millis,
    grid: Grid,
}

impl KlinkBoard {
    /// Going back to a cell of the path takes back the steps after it. A path as long as the target is offered.
    fn step_to(&mut self, cell: Cell) -> Option<(Seat, huebox_core::Action)> {
        self.cursor = cell;
        self.path.truncate(self.path.iter().position(|other| *other == cell).unwrap_or(usize::MAX));
        self.path.push(cell);
        let is_whole = self.path.len() == self.view.puzzle.target.len();
        is_whole.then(|| (Seat::FIRST, huebox_core::Action::Klink(Action::Trace(std::mem::take(&mut self.path)))))
    }
}

impl KlinkBoard {
    fn take_in(&mut self, snapshot: &Snapshot, now: Millis) -> Option<String> {
        let huebox_core::View::Klink(view) = &snapshot.view else { return None };
        if view.puzzle != self.view.puzzle {
            (self.path, self.hint) = Default::default();
        }
        if let Some(huebox_core::Action::Klink(Action::Trace(path))) = &snapshot.hint {
            self.hint.clone_from(path);
        }
        self.view = View::clone(view);
        let cost = |cost: &Option<Millis>| cost.map(|cost| format!(": −{} s", cost.0 / 1000)).unwrap_or_default();
        let event = events!(snapshot, Klink).next_back()?;
        Some(match event {
            Event::Right { points, .. } => format!("Found: +{points}"),
            Event::Wrong { cost: lost, .. } => format!("That spells something else{}", cost(lost)),
            _ => {
                self.answer_until = now + Millis(1500);
                "It was here".to_owned()
            }
        })
    }

    fn action_for(&mut self, input: Input) -> Option<(Seat, huebox_core::Action)> {
        self.answer_until = Millis::ZERO;
        match input {
            Input::Key(Key::Arrow(dir)) => {
                self.cursor = self.cursor.step(dir, self.view.puzzle.size())?;
                (!self.path.is_empty()).then(|| self.step_to(self.cursor))?
            }
            Input::Key(Key::Space | Key::Enter) if self.path.is_empty() => self.step_to(self.cursor),
            Input::Key(Key::Space | Key::Enter) => {
                self.path.clear();
                None
            }
            Input::Press(at) => {
                let cell = self.grid.cell_at(at)?;
                if self.path.last().is_some_and(|last| !last.touches(cell)) {
                    self.path.clear();
                }
                self.step_to(cell)
            }
            Input::Drag(at) => self.step_to(
                self.grid.cell_at(at).filter(|cell| self.path.last().is_some_and(|last| last.touches(*cell)))?,
            ),
            _ => None,
        }
    }
}

impl Board for KlinkBoard {
    fn show(&mut self, snapshot: &Snapshot, now: Millis, outbox: &mut Outbox) {
        outbox.remark = self.take_in(snapshot, now);
    }

    fn input(&mut self, input: Input, _now: Millis, outbox: &mut Outbox) {
        outbox.actions.extend(self.action_for(input));
    }

    fn draw(&mut self, buffer: &mut Buffer, mut area: Rect, Moment { now, age, .. }: Moment) -> Option<Millis> {
        let missed = self.view.missed.as_ref().filter(|_| now < self.answer_until);
        let (puzzle, path) = missed.map_or((&self.view.puzzle, &self.path), |missed| (&missed.puzzle, &missed.path));
        let banner = paint::middle(cut_top(&mut area, 3), 5 * puzzle.target.len() as u16 + 4, 3);
        let shapes = puzzle.target.iter().enumerate().flat_map(|(place, shape)| {
            let mark = paint::mark(Mark { hue: shape.hue(), ringed: false });
            [if place == 0 { "" } else { "──" }.fg(SOFT), if place < path.len() { mark.reversed() } else { mark }]
        });
        paint::frame(buffer, banner, BorderType::Rounded, ACCENT);
        paint::centred(buffer, banner, shapes.collect::<Line<'_>>());
        let clock = cut_top(&mut area, 1);
        if let Some((left, allowed)) = self.view.time_left.zip(self.view.time_allowed) {
            paint::centred(buffer, clock, paint::bar((left - age).0 as f32 / allowed.0 as f32, 30, ACCENT));
        }
        self.grid = Grid::fit(area, puzzle.size(), puzzle.size(), 11);
        for (cell, shape) in Cell::all(puzzle.size()).filter_map(|cell| Some((cell, puzzle.shape(cell)?))) {
            let (rect, is_framed) = (self.grid.cell(cell), self.grid.height >= 3);
            let place = |path: &[Cell]| path.iter().position(|other| *other == cell);
            match (place(path), place(&self.hint)) {
                (Some(_), _) => paint::outline(buffer, rect, CHOSEN, ACCENT),
                _ if cell == self.cursor => paint::outline(buffer, rect, CURSOR, ACCENT),
                (_, Some(_)) => paint::outline(buffer, rect, HINTED, SOFT),
                _ if is_framed => _ = paint::frame(buffer, rect, BorderType::Rounded, FAINT),
                _ => {}
            }
            paint::shape(buffer, rect.inner(Margin::new(1, is_framed.into())), shape.hue());
            if let Some(place) = place(path).or(place(&self.hint)) {
                paint::write(buffer, rect.x + rect.width / 2, rect.y, (place + 1).to_string().fg(ACCENT).bold());
            }
        }
        missed.map(|_| self.answer_until - now)
    }

    fn figures(&self, Moment { age, .. }: Moment) -> Vec<Figure> {
        let View { score, streak, solved, guests, time_left, .. } = self.view;
        let found = guests.map_or_else(
            || Figure::count("found".to_owned(), solved),
            |guests| Figure::words("fed".to_owned(), format!("{solved}/{guests}")),
        );
        [Figure::count("score".to_owned(), score), Figure::count("streak".to_owned(), streak), found]
            .into_iter()
            .chain(time_left.map(|left| Figure::countdown(left - age)))
            .collect()
    }

    fn advice(&self) -> String {
        "Drag, or space and the arrows".to_owned()
    }

    fn buttons(&self) -> Vec<GameButton> {
        vec![GameButton { id: "terminal-skip", key: 's', choice: GameChoice::new(Action::Skip), is_enabled: true }]
    }

    fn choose(&mut self, choice: &GameChoice, _now: Millis, outbox: &mut Outbox) {
        if let Some(action) = choice.get::<Action>() {
            outbox.act(huebox_core::Action::Klink(action.clone()));
        }
    }
}
