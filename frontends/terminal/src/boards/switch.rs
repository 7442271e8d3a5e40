//! Switch's board, for one seat or two.

use std::collections::VecDeque;

use huebox_core::games::switch::{Action, BoardView, Element, Event, View};
use huebox_core::ports::Snapshot;
use huebox_core::ports::input::Key;
use huebox_core::{Cell, Dir, Hue, Mark, Millis, Seat, words};
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::widgets::BorderType;

use super::board::{Board, Input, Moment, Start};
use crate::paint::{self, ACCENT, FAINT, Grid, SOFT, cut_left, cut_top};
use huebox_client::games::{Figure, Outbox};
use huebox_core::events;

pub(super) fn new_board(snapshot: &Snapshot, start: Start) -> Option<Box<dyn Board>> {
    let huebox_core::View::Switch(view) = &snapshot.view else { return None };
    let (names, is_shared, (ghost, hint, grids, pending, grab)) =
        (words::seats(snapshot), snapshot.is_shared(), Default::default());
    let mut board = SwitchBoard { view: View::clone(view), names, is_shared, ghost, hint, grids, pending, grab };
    board.take_in(snapshot, start.now);
    Some(Box::new(board))
}

struct SwitchBoard {
    view: View,
    names: [String; 2],
    is_shared: bool,
    ghost: Option<View>,
    hint: Option<(Cell, Dir)>,
    grids: Vec<Grid>,
    /// Slides that the rules have yet to answer.
    pending: VecDeque<(Seat, Cell)>,
    grab: Option<(Seat, Cell, Position)>,
}

impl SwitchBoard {
    /// Where the gap will be if the slides that are on their way are accepted.
    fn gap(&self, seat: Seat) -> Cell {
        self.pending
            .iter()
            .rfind(|(other, _)| *other == seat)
            .map_or_else(|| self.view.seats[usize::from(seat.0)].gap(), |(_, from)| *from)
    }

    fn slide(&mut self, seat: Seat, from: Cell, dir: Dir) -> Option<(Seat, huebox_core::Action)> {
        self.pending.push_back((seat, from));
        Some((seat, huebox_core::Action::Switch(Action::Slide { from, dir })))
    }

    fn push(&mut self, seat: Seat, dir: Dir) -> Option<(Seat, huebox_core::Action)> {
        self.slide(seat, self.gap(seat).step(dir.opposite(), self.view.seats[0].size())?, dir)
    }
}

impl SwitchBoard {
    fn take_in(&mut self, snapshot: &Snapshot, _now: Millis) -> Option<String> {
        let huebox_core::View::Switch(view) = &snapshot.view else { return None };
        self.ghost =
            if let Some(huebox_core::View::Switch(ghost)) = &snapshot.ghost { Some(View::clone(ghost)) } else { None };
        self.hint = match snapshot.hint {
            Some(huebox_core::Action::Switch(Action::Slide { from, dir })) => Some((from, dir)),
            _ => self.hint.filter(|_| view.seats[0].blocks == self.view.seats[0].blocks),
        };
        self.view = View::clone(view);
        for event in events!(snapshot, Switch) {
            if let Event::Slid { seat, from, .. } = *event {
                self.pending.pop_front_if(|pending| *pending == (seat, from));
            }
        }
        let name = |element: &Element| ["Ice", "Fire"][*element as usize];
        events!(snapshot, Switch).rev().find_map(|event| match event {
            Event::Placed { seat, element, sent: true, .. } => {
                Some(format!("{} crosses to the {}", name(element), ["left", "right"][usize::from(seat.0 % 2)]))
            }
            Event::Cleared { seat: Seat::FIRST, element, .. } => Some(format!("{} cleared", name(element))),
            Event::Solved { points, .. } => Some(format!("All home: +{points}")),
            Event::BurntOut { .. } => Some("The fuse ran out".to_owned()),
            _ => None,
        })
    }

    fn action_for(&mut self, input: Input) -> Option<(Seat, huebox_core::Action)> {
        let last = Seat(self.is_shared.into());
        match input {
            Input::Key(Key::Arrow(dir)) => self.push(last, dir),
            Input::Key(Key::Letter(letter)) => self.push(Seat::FIRST, Dir::ALL["wsad".find(letter)?]),
            Input::Press(at) => {
                self.grab =
                    (0..=last.0).zip(&self.grids).find_map(|(seat, grid)| Some((Seat(seat), grid.cell_at(at)?, at)));
                None
            }
            Input::Release(at) => {
                let (seat, cell, from) = self.grab.take()?;
                let grid = self.grids.get(usize::from(seat.0))?;
                // A click pushes the block towards the gap.
                let is_click = grid.cell_at(at) == Some(cell);
                let [from, to] = if is_click {
                    [cell, self.gap(seat)].map(|cell| grid.cell(cell).as_position())
                } else {
                    [from, at]
                };
                self.slide(seat, cell, paint::direction(from, to))
            }
            _ => None,
        }
    }
}

impl Board for SwitchBoard {
    fn show(&mut self, snapshot: &Snapshot, now: Millis, outbox: &mut Outbox) {
        outbox.remark = self.take_in(snapshot, now);
    }

    fn input(&mut self, input: Input, _now: Millis, outbox: &mut Outbox) {
        outbox.actions.extend(self.action_for(input));
    }

    fn action_dropped(&mut self) {
        self.pending.pop_front();
    }

    fn draw(&mut self, buffer: &mut Buffer, mut area: Rect, _moment: Moment) -> Option<Millis> {
        let boards: Vec<&BoardView> =
            self.view.seats.iter().chain(self.ghost.as_ref().map(|ghost| &ghost.seats[0])).collect();
        let width = area.width / boards.len() as u16;
        self.grids.clear();
        for (index, board) in boards.iter().enumerate() {
            let mut pane = cut_left(&mut area, width);
            let caption = cut_top(&mut pane, u16::from(boards.len() > 1));
            let grid = Grid::fit(pane.inner(Margin::new(1, 0)), board.size(), board.size(), 11);
            let name = match &self.ghost {
                Some(ghost) if index == 1 => format!("Ghost · board {}", ghost.round),
                _ if self.is_shared => format!("{} · {}", self.names[index], ["WASD", "arrows"][index]),
                _ => self.names[index.min(1)].clone(),
            };
            let waiting = [(board.ice_waiting, "ice"), (board.fire_waiting, "fire")]
                .into_iter()
                .filter(|(waiting, _)| *waiting > 0);
            let name = waiting.fold(name, |name, (waiting, element)| format!("{name} · {waiting} {element} waiting"));
            paint::centred(buffer, Rect { y: grid.rect.y.saturating_sub(1), ..caption }, name.bold());
            Cell::all(board.size()).for_each(|cell| draw_cell(buffer, grid.cell(cell), board, cell));
            self.grids.push(grid);
        }
        if let Some((cell, dir)) = self.hint {
            let rect = self.grids[0].cell(cell);
            paint::centred(
                buffer,
                paint::cut_bottom(&mut { rect }, 1),
                [" ↑ ", " ↓ ", " ← ", " → "][dir as usize].fg(ACCENT).bold().reversed(),
            );
        }
        None
    }

    fn figures(&self, Moment { play_time, .. }: Moment) -> Vec<Figure> {
        let View { seats, round, rounds, .. } = &self.view;
        let other = match (&seats[..], seats[0].par) {
            ([_, rival], _) => Some(Figure::count("rival".to_owned(), rival.moves)),
            _ if *rounds > 1 => Some(Figure::words("board".to_owned(), format!("{round}/{rounds}"))),
            (_, par) => par.map(|par| Figure::count("par".to_owned(), par)),
        };
        [Figure::count("moves".to_owned(), seats[0].moves)]
            .into_iter()
            .chain(other)
            .chain([Figure::stopwatch(play_time)])
            .collect()
    }

    fn advice(&self) -> String {
        match &self.view.seats[0] {
            BoardView { fire: Some(_), .. } => "Take the fire to its own base",
            BoardView { ice, .. } if !ice.is_empty() => "Take the ice to the blank base",
            _ => "The arrows slide, or click",
        }
        .to_owned()
    }
}

/// The base is the frame, with its mark in the corner, and the block lies inside.
fn draw_cell(buffer: &mut Buffer, rect: Rect, board: &BoardView, cell: Cell) {
    let (base, block) = (board.base(cell), board.block(cell));
    let kind = match base {
        None => BorderType::LightDoubleDashed,
        _ if base == block => BorderType::Thick,
        _ => BorderType::Rounded,
    };
    let inner = paint::frame(buffer, rect, kind, base.map_or(FAINT, |base| paint::colour(base.hue)));
    base.into_iter().for_each(|base| paint::write(buffer, rect.x + 1, rect.y, paint::mark(base)));
    let Some(block @ Mark { hue, .. }) = block else { return };
    let body =
        inner.inner(Margin::new(u16::from(inner.width > 7) + u16::from(inner.width > 11), u16::from(inner.height > 4)));
    buffer.set_style(body, Style::new().fg(paint::colour(hue)).reversed());
    let die = board.die(cell).map(|die| die.top.to_string().bold());
    paint::centred(buffer, body, [paint::mark(block)].into_iter().chain(die).collect::<Vec<_>>());
    let burden = match board.fire.filter(|fire| fire.cell == cell) {
        Some(fire) => format!(" fire {} ", fire.fuse).fg(paint::colour(Hue::Red)),
        None if board.ice.contains(&cell) => " ❄ ice ".fg(ratatui::style::Color::Indexed(123)),
        None => board.die(cell).map(|die| format!(" ↑{} →{} ", die.north, die.east)).unwrap_or_default().fg(SOFT),
    };
    paint::centred(buffer, paint::cut_bottom(&mut { rect }, 1), burden.bold());
}
