//! Color Clench's board: track in box-drawing lines, with the closed branch of each junction broken.

use huebox_core::games::clench::{Action, Event, View};
use huebox_core::ports::Snapshot;
use huebox_core::ports::input::Key;
use huebox_core::words::JUNCTION_KEYS;
use huebox_core::{Cell, Dir, Millis, Seat};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Stylize;

use super::board::{Board, Input, Moment, Start};
use crate::paint::{self, ACCENT, FAINT, Grid, SOFT};
use huebox_client::games::{Figure, Outbox};
use huebox_core::events;

pub(super) fn new_board(snapshot: &Snapshot, _start: Start) -> Option<Box<dyn Board>> {
    let huebox_core::View::Clench(view) = &snapshot.view else { return None };
    Some(Box::new(ClenchBoard {
        view: View::clone(view),
        grid: Grid::default(),
        hint: None,
        arrivals: Vec::new(),
        is_running: snapshot.running,
    }))
}

const FLASH: Millis = Millis(600);

struct ClenchBoard {
    view: View,
    grid: Grid,
    hint: Option<Cell>,
    /// Where and when trains have lately arrived, and whether rightly.
    arrivals: Vec<(Cell, Millis, bool)>,
    is_running: bool,
}

impl ClenchBoard {
    fn junctions(&self) -> impl Iterator<Item = (char, Cell)> {
        JUNCTION_KEYS.chars().zip(self.view.junctions())
    }

    fn centre(&self, cell: Cell) -> Position {
        let rect = self.grid.cell(cell);
        Position::new(rect.x + rect.width / 2, rect.y + rect.height.saturating_sub(1) / 2)
    }

    fn way(&self, from: Cell, to: Cell) -> Dir {
        paint::direction(self.centre(from), self.centre(to))
    }

    fn draw_track(&self, buffer: &mut Buffer) {
        for tile in &self.view.tiles {
            for &next in tile.next() {
                let (from, to, is_open) = (self.centre(tile.cell), self.centre(next), tile.onward() == Some(next));
                let rail = [["┆", "┄"], ["│", "─"]][usize::from(is_open)][usize::from(from.y == to.y)];
                let between =
                    Rect::new(from.x.min(to.x), from.y.min(to.y), from.x.abs_diff(to.x) + 1, from.y.abs_diff(to.y) + 1);
                between
                    .positions()
                    .filter(|at| *at != from)
                    .for_each(|at| paint::write(buffer, at.x, at.y, rail.fg(if is_open { SOFT } else { FAINT })));
            }
        }
        for tile in &self.view.tiles {
            let ends = tile.next().iter().copied().chain(self.view.before(tile.cell).map(|before| before.cell));
            let (at, ways) =
                (self.centre(tile.cell), ends.fold(0, |ways, end| ways | 1 << self.way(tile.cell, end) as usize));
            "   │ ╯╮  ╰╭ ─"
                .chars()
                .nth(ways)
                .into_iter()
                .for_each(|rail| paint::write(buffer, at.x, at.y, rail.to_string().fg(SOFT)));
        }
    }
}

impl ClenchBoard {
    fn take_in(&mut self, snapshot: &Snapshot, now: Millis) -> Option<String> {
        let huebox_core::View::Clench(view) = &snapshot.view else { return None };
        (self.view, self.is_running) = (View::clone(view), snapshot.running);
        self.arrivals.retain(|(_, since, _)| now < *since + FLASH);
        for event in events!(snapshot, Clench) {
            match *event {
                Event::Arrived { cell, right, .. } => self.arrivals.push((cell, now, right)),
                Event::Toggled(_) => self.hint = None,
                _ => {}
            }
        }
        if let Some(huebox_core::Action::Clench(Action::Toggle(cell))) = snapshot.hint {
            self.hint = Some(cell);
        }
        None
    }

    fn action_for(&mut self, input: Input) -> Option<(Seat, huebox_core::Action)> {
        let (_, cell) = self.junctions().find(|(letter, cell)| match input {
            Input::Press(at) => self.grid.cell_at(at) == Some(*cell),
            _ => input == Input::Key(Key::Letter(*letter)),
        })?;
        Some((Seat::FIRST, huebox_core::Action::Clench(Action::Toggle(cell))))
    }
}

impl Board for ClenchBoard {
    fn show(&mut self, snapshot: &Snapshot, now: Millis, outbox: &mut Outbox) {
        outbox.remark = self.take_in(snapshot, now);
    }

    fn input(&mut self, input: Input, _now: Millis, outbox: &mut Outbox) {
        outbox.actions.extend(self.action_for(input));
    }

    fn draw(&mut self, buffer: &mut Buffer, area: Rect, Moment { now, age, .. }: Moment) -> Option<Millis> {
        self.grid = Grid::fit(area, self.view.rows, self.view.columns, 6);
        self.draw_track(buffer);
        let label = |buffer: &mut Buffer, at: Position, span: ratatui::text::Span<'_>| {
            paint::write(buffer, at.x.saturating_sub(span.width() as u16 / 2), at.y, span)
        };
        for (cell, station) in self.view.tiles.iter().filter_map(|tile| Some((tile.cell, tile.station?))) {
            let (at, colour) = (self.centre(cell), paint::colour(station.hue));
            match self.grid.height {
                3.. => {
                    _ = paint::frame(
                        buffer,
                        Rect::new(at.x.saturating_sub(2), at.y.saturating_sub(1), 5, 3),
                        ratatui::widgets::BorderType::Rounded,
                        colour,
                    )
                }
                _ => label(buffer, at, "[   ]".fg(colour)),
            }
            let flash = self.arrivals.iter().rfind(|(other, since, _)| *other == cell && now < *since + FLASH);
            label(
                buffer,
                at,
                flash.map_or_else(
                    || paint::mark(station),
                    |(.., right)| if *right { " ✓ " } else { " ✗ " }.fg(colour).bold(),
                ),
            );
        }
        let waiting = self.view.next_train.map_or_else(|| "   ".into(), |train| paint::mark(train.colour));
        label(buffer, self.centre(self.view.root), "▐   ▌".fg(SOFT));
        label(buffer, self.centre(self.view.root), waiting);
        for train in &self.view.trains {
            let (from, to, left) = (
                self.centre(train.from),
                self.centre(train.to),
                (train.eta - age).0 as f32 / self.view.tile_time.0 as f32,
            );
            let between =
                |from: u16, to: u16| (f32::from(to) + (f32::from(from) - f32::from(to)) * left).round() as u16;
            label(
                buffer,
                Position::new(between(from.x, to.x), between(from.y, to.y)),
                paint::mark(train.colour).reversed(),
            );
        }
        for (letter, cell) in self.junctions() {
            let arrow = self
                .view
                .tile(cell)
                .and_then(|tile| tile.onward())
                .map_or(' ', |onward| ['↑', '↓', '←', '→'][self.way(cell, onward) as usize]);
            let text = format!("{}{arrow}", letter.to_ascii_uppercase()).fg(ACCENT).bold();
            label(buffer, self.centre(cell), if self.hint == Some(cell) { text.reversed() } else { text });
        }
        self.is_running.then_some(Millis(40))
    }

    fn figures(&self, Moment { age, .. }: Moment) -> Vec<Figure> {
        let View { right, missed, lives, time_left, .. } = self.view;
        let losses = lives.map_or_else(
            || Figure::count("missed".to_owned(), missed),
            |lives| Figure::count("lives".to_owned(), lives),
        );
        [Figure::count("home".to_owned(), right), losses]
            .into_iter()
            .chain(time_left.map(|left| Figure::countdown(left - age)))
            .collect()
    }

    fn advice(&self) -> String {
        "Press a junction's letter, or click it".to_owned()
    }
}
