//! Match 3's board. Each step of a cascade shows for a moment, as its events tell it.

use std::collections::{BTreeMap, VecDeque};

use huebox_core::games::match3::{Action, Event, Line, Special, Tile, View};
use huebox_core::ports::Snapshot;
use huebox_core::ports::input::Key;
use huebox_core::{Cell, Dir, Millis, Seat};
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;
use ratatui::widgets::BorderType;

use super::board::{Board, Input, Moment, Start};
use crate::paint::{self, ACCENT, CHOSEN, CURSOR, FAINT, Grid, HINTED, SOFT};
use huebox_client::games::{Figure, Outbox};
use huebox_core::events;

pub(super) fn new_board(snapshot: &Snapshot, _start: Start) -> Option<Box<dyn Board>> {
    let huebox_core::View::Match3(view) = &snapshot.view else { return None };
    let (cursor, (held, hint, frames, grid)) = (Cell::new(view.size() / 2, view.size() / 2), Default::default());
    Some(Box::new(Match3Board { view: View::clone(view), cursor, held, hint, frames, grid }))
}

const STEP: Millis = Millis(130);

/// A cell with no tile is bursting.
type Tiles = BTreeMap<Cell, Tile>;

struct Match3Board {
    view: View,
    cursor: Cell,
    held: Option<Cell>,
    hint: Option<[Cell; 2]>,
    /// The boards on the way to the view, each with the time until which it shows.
    frames: VecDeque<(Millis, Tiles)>,
    grid: Grid,
}

impl Match3Board {
    fn swap(&mut self, to: Cell) -> Option<(Seat, huebox_core::Action)> {
        self.cursor = to;
        Some((Seat::FIRST, huebox_core::Action::Match3(Action::Swap([self.held.take()?, to]))))
    }

    fn act_out(&self, tiles: &mut Tiles, event: &Event) {
        match event {
            Event::Swapped([a, b]) => {
                let pair = [(*b, tiles.remove(a)), (*a, tiles.remove(b))];
                tiles.extend(pair.into_iter().filter_map(|(cell, tile)| Some((cell, tile?))));
            }
            Event::Cleared { cells, made, .. } => {
                tiles.retain(|cell, _| !cells.contains(cell));
                tiles.extend(made.iter().copied());
            }
            Event::Refilled(new) => {
                let fallen = |(cell, tile): (&Cell, &Tile)| {
                    let below = std::iter::successors(Some(*cell), |cell| cell.step(Dir::Down, self.view.size()));
                    (
                        Cell::new(cell.row + below.filter(|cell| !tiles.contains_key(cell)).count() as u8, cell.col),
                        *tile,
                    )
                };
                *tiles = tiles.iter().map(fallen).chain(new.iter().copied()).collect();
            }
            _ => {}
        }
    }
}

impl Match3Board {
    fn take_in(&mut self, snapshot: &Snapshot, now: Millis) -> Option<String> {
        let huebox_core::View::Match3(view) = &snapshot.view else { return None };
        if view.board != self.view.board {
            let mut tiles: Tiles = self.view.tiles().collect();
            (self.frames, self.hint) = (VecDeque::new(), None);
            for (step, event) in (1..).zip(events!(snapshot, Match3)) {
                self.act_out(&mut tiles, event);
                self.frames.push_back((now + Millis(step * STEP.0), tiles.clone()));
            }
        }
        if let Some(huebox_core::Action::Match3(Action::Swap(pair))) = snapshot.hint {
            self.hint = Some(pair);
        }
        let gained = view.score.saturating_sub(std::mem::replace(&mut self.view, View::clone(view)).score);
        let was_stuck = events!(snapshot, Match3).any(|event| matches!(event, Event::Shuffled(_) | Event::Dealt(_)));
        was_stuck
            .then(|| "No moves left, so the board is shuffled".to_owned())
            .or((gained >= 20).then(|| format!("+{gained}")))
    }

    fn action_for(&mut self, input: Input) -> Option<(Seat, huebox_core::Action)> {
        if !matches!(input, Input::Drag(_) | Input::Release(_)) {
            self.frames.clear();
        }
        match input {
            Input::Key(Key::Arrow(dir)) => self.swap(self.cursor.step(dir, self.view.size())?),
            Input::Key(Key::Space | Key::Enter) => {
                self.held.replace(self.cursor).and_then(|_| self.held.take()).and(None)
            }
            Input::Press(at) | Input::Drag(at) => {
                let cell = self.grid.cell_at(at)?;
                if self.held.is_some_and(|held| held.touches(cell)) {
                    return self.swap(cell);
                }
                if input == Input::Press(at) {
                    (self.cursor, self.held) = (cell, Some(cell).filter(|_| self.held != Some(cell)));
                }
                None
            }
            _ => None,
        }
    }
}

impl Board for Match3Board {
    fn show(&mut self, snapshot: &Snapshot, now: Millis, outbox: &mut Outbox) {
        outbox.remark = self.take_in(snapshot, now);
    }

    fn input(&mut self, input: Input, _now: Millis, outbox: &mut Outbox) {
        outbox.actions.extend(self.action_for(input));
    }

    fn draw(&mut self, buffer: &mut Buffer, area: Rect, Moment { now, .. }: Moment) -> Option<Millis> {
        while self.frames.pop_front_if(|(until, _)| *until <= now).is_some() {}
        let tiles = self.frames.front().map_or_else(|| self.view.tiles().collect(), |(_, tiles)| tiles.clone());
        self.grid = Grid::fit(area.inner(Margin::new(2, 1)), self.view.size(), self.view.size(), 7);
        // An even cell has its glyph in its lower half, so the frame reaches a row further down.
        let rect = self.grid.rect;
        let height = rect.height + 2 + u16::from(self.grid.height == 2);
        paint::frame(
            buffer,
            Rect::new(rect.x.saturating_sub(2), rect.y.saturating_sub(1), rect.width + 4, height).intersection(area),
            BorderType::Rounded,
            FAINT,
        );
        for cell in Cell::all(self.view.size()) {
            let rect = self.grid.cell(cell);
            let colour = |tile: &Tile| tile.hue.map_or(ACCENT, paint::colour);
            match tiles.get(&cell).map(|tile| (tile, tile.special, tile.hue.map_or('✺', paint::glyph))) {
                None => paint::centred(buffer, rect, "✦".fg(SOFT)),
                Some((Tile { hue: Some(hue), .. }, None, _)) if rect.height >= 6 => {
                    paint::shape(buffer, rect.inner(Margin::new(1, 1)), *hue)
                }
                Some((tile, special, glyph)) => {
                    let [left, right] = match special {
                        Some(Special::Stripe(Line::Row)) => ['═'; 2],
                        Some(Special::Stripe(Line::Column)) => ['║'; 2],
                        Some(Special::Bomb) => ['‹', '›'],
                        _ => [' '; 2],
                    };
                    let style = Style::new().fg(colour(tile)).bold().reversed();
                    if rect.height >= 5 {
                        buffer.set_style(rect.inner(Margin::new(2, 1)), style);
                    }
                    paint::centred(buffer, rect, Span::styled(format!("{left}{glyph}{right}"), style));
                }
            }
            match cell {
                _ if self.held == Some(cell) => paint::outline(buffer, rect, CHOSEN, ACCENT),
                _ if self.cursor == cell => paint::outline(buffer, rect, CURSOR, ACCENT),
                _ if self.hint.is_some_and(|pair| pair.contains(&cell)) => paint::outline(buffer, rect, HINTED, SOFT),
                _ => {}
            }
        }
        self.frames.front().map(|(until, _)| *until - now)
    }

    fn figures(&self, Moment { age, .. }: Moment) -> Vec<Figure> {
        let View { score, moves, moves_left, time_left, goal, .. } = self.view;
        let moves = moves_left.map_or_else(
            || Figure::count("moves".to_owned(), moves),
            |left| Figure::count("moves left".to_owned(), left),
        );
        [Figure::count("score".to_owned(), score)]
            .into_iter()
            .chain(goal.map(|goal| Figure::count("goal".to_owned(), goal)))
            .chain([moves])
            .chain(time_left.map(|left| Figure::countdown(left - age)))
            .collect()
    }

    fn advice(&self) -> String {
        "Drag, or space and an arrow".to_owned()
    }
}
