//! Switch's board, for one seat or two.

use std::collections::VecDeque;

use huebox_core::games::switch::{Action, BoardView, Element, Event, View};
use huebox_core::ports::Snapshot;
use huebox_core::{Cell, Dir, Hue, Mark, Millis, Seat, words};
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::widgets::BorderType;

use super::{Board, Face, Figure, Input, count, events, heading};
use crate::paint::{self, ACCENT, FAINT, Grid, SOFT, cut_left, cut_top};

pub(super) const FACE: Face = Face {
    hue: Hue::Orange,
    controls: "The arrows, or W, A, S and D, slide a block that way; or click it. A frame is a base, and is thick when its block is home. With a friend, you have WASD and they have the arrows.",
    board: |snapshot| {
        let huebox_core::View::Switch(view) = &snapshot.view else { return None };
        let (names, is_shared, (ghost, hint, grids, pending, grab)) =
            (words::seats(snapshot), snapshot.is_shared(), Default::default());
        let mut board = SwitchBoard { view: View::clone(view), names, is_shared, ghost, hint, grids, pending, grab };
        board.show(snapshot, Millis::ZERO);
        Some(Box::new(board))
    },
};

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

impl Board for SwitchBoard {
    fn show(&mut self, snapshot: &Snapshot, _now: Millis) -> Option<String> {
        let huebox_core::View::Switch(view) = &snapshot.view else { return None };
        self.ghost =
            if let Some(huebox_core::View::Switch(ghost)) = &snapshot.ghost { Some(View::clone(ghost)) } else { None };
        self.hint = match snapshot.hint {
            Some(huebox_core::Action::Switch(Action::Slide { from, dir })) => Some((from, dir)),
            _ => self.hint.filter(|_| view.seats[0].blocks == self.view.seats[0].blocks),
        };
        self.view = View::clone(view);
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

    fn answered(&mut self) {
        self.pending.pop_front();
    }

    fn input(&mut self, input: Input) -> Option<(Seat, huebox_core::Action)> {
        let last = Seat(self.is_shared.into());
        match input {
            Input::Arrow(dir) => self.push(last, dir),
            Input::Letter(letter) => self.push(Seat::FIRST, Dir::ALL["wsad".find(letter)?]),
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
                self.slide(seat, cell, heading(from, to))
            }
            _ => None,
        }
    }

    fn draw(&mut self, buffer: &mut Buffer, mut area: Rect, _now: Millis, _age: Millis) -> Option<Millis> {
        let boards: Vec<&BoardView> =
            self.view.seats.iter().chain(self.ghost.as_ref().map(|ghost| &ghost.seats[0])).collect();
        let width = area.width / boards.len() as u16;
        self.grids.clear();
        for (index, board) in boards.iter().enumerate() {
            let mut pane = cut_left(&mut area, width);
            let caption = cut_top(&mut pane, u16::from(boards.len() > 1));
            let grid = Grid::fit(pane.inner(Margin::new(1, 0)), (board.size(), board.size()), 11);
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

    fn figures(&self, time: Millis, _age: Millis) -> Vec<Figure> {
        let View { seats, round, rounds, .. } = &self.view;
        let other = match (&seats[..], seats[0].par) {
            ([_, rival], _) => Some(count("rival", rival.moves)),
            _ if *rounds > 1 => Some(("board", format!("{round}/{rounds}"))),
            (_, par) => par.map(|par| count("par", par)),
        };
        [count("moves", seats[0].moves)].into_iter().chain(other).chain([("time", words::clock(time))]).collect()
    }

    fn advice(&self) -> &'static str {
        match &self.view.seats[0] {
            BoardView { fire: Some(_), .. } => "Take the fire to its own base",
            BoardView { ice, .. } if !ice.is_empty() => "Take the ice to the blank base",
            _ => "The arrows slide, or click",
        }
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
