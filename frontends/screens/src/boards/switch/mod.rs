//! Switch's board: turns swipes and keys into slides, for one seat or two.

mod dice;
mod elements;
mod tray;

use std::collections::VecDeque;

use glam::{Affine2, Vec2, vec2};
use huebox_core::games::switch::{Action, Element, Event, View};
use huebox_core::ports::frame::Align;
use huebox_core::ports::input::{Key, Phase, Pointer};
use huebox_core::ports::{Snapshot, Voice};
use huebox_core::{Cell, Dir, Hue, Mark, Millis, Seat, words};

use self::tray::Tray;
use super::board::{Board, Context, GameLook, Moment};
use huebox_client::games::Figure;
use huebox_core::events;
use huebox_ui::canvas::{Canvas, Primitive, about};
use huebox_ui::geometry::{Rect, place, swipe};
use huebox_ui::motion::{arch, ease_both};
use huebox_ui::theme::{self, GAP, LABEL, Tint};

pub(super) const LOOK: GameLook = GameLook {
    picture,
    new_board: |snapshot, now| {
        let huebox_core::View::Switch(view) = &snapshot.view else { return None };
        let trays = view
            .seats
            .iter()
            .chain(ghost(snapshot).map(|ghost| &ghost.seats[0]))
            .map(|board| Tray::new(board, now))
            .collect();
        let (grabs, pending, flights) = Default::default();
        let (view, names, ghost_round) =
            (View::clone(view), words::seats(snapshot), ghost(snapshot).map(|ghost| ghost.round));
        Some(Box::new(SwitchBoard {
            view,
            trays,
            names,
            is_shared: snapshot.is_shared(),
            ghost_round,
            grabs,
            pending,
            flights,
            leaving: None,
            by_keys: false,
            settles: now,
        }))
    },
};

/// How long an element takes to cross to the rival.
const FLIGHT: u64 = 550;
/// The height of the name over a tray, when there are two.
const NAME: f32 = 28.0;

fn picture(canvas: &mut Canvas) {
    use Hue::{Blue, Green, Indigo, Orange, Pink, Red, Violet, Yellow};
    canvas.add(Primitive::rect(Rect::new(0.0, 0.0, 100.0, 100.0), 12.0, canvas.theme.card));
    for (cell, hue) in Cell::all(3)
        .filter(|cell| *cell != Cell::new(1, 2))
        .zip([Red, Yellow, Blue, Green, Violet, Indigo, Pink, Orange])
    {
        let sliding = if hue == Violet { vec2(13.0, 0.0) } else { Vec2::ZERO };
        canvas.token(Mark { hue, ringed: false }, Rect::square(place(cell) * 31.0 + 19.0 + sliding, 27.0), 7.0);
    }
}

fn ghost(snapshot: &Snapshot) -> Option<&View> {
    if let Some(huebox_core::View::Switch(view)) = &snapshot.ghost { Some(view) } else { None }
}

struct SwitchBoard {
    view: View,
    /// One for each seat, and then the ghost's.
    trays: Vec<Tray>,
    names: [String; 2],
    /// Whether two players have this keyboard.
    is_shared: bool,
    ghost_round: Option<u8>,
    /// Each pointer that is down on a block, with where it came down.
    grabs: Vec<(Pointer, Seat, Cell, Vec2)>,
    /// Slides that the rules have yet to answer.
    pending: VecDeque<(Seat, Cell, Dir)>,
    flights: Vec<Flight>,
    /// A trial's finished board, on its way out.
    leaving: Option<(Tray, Millis)>,
    by_keys: bool,
    settles: Millis,
}

struct Flight {
    element: Element,
    from: (Seat, Cell),
    /// `None` if the rival has no room for it yet.
    to: Option<Cell>,
    since: Millis,
}

impl SwitchBoard {
    /// Whether the second tray is only for watching, and so may be small.
    fn is_watching(&self) -> bool {
        !self.is_shared
    }

    /// The second tray's side, as a share of the first's.
    fn second_share(&self, is_wide: bool) -> f32 {
        match (self.is_watching(), is_wide) {
            (true, false) => 0.42,
            (true, true) if self.ghost_round.is_some() => 0.55,
            _ => 1.0,
        }
    }

    fn pane(&self, area: Rect, index: usize) -> Rect {
        if self.trays.len() == 1 {
            return area;
        }
        let (share, mut area) = (self.second_share(area.is_wide()), area);
        let panes = if area.is_wide() {
            [area.cut_left(area.size.x / (1.0 + share)), area].map(|pane| pane.inset_xy(GAP, 0.0))
        } else {
            [area.cut_bottom((area.size.y - 2.0 * NAME) / (1.0 + share) + NAME), area]
        };
        let mut pane = panes[index.min(1)];
        pane.cut_top(NAME);
        pane.fit(1.0)
    }

    fn seats_here(&self) -> u8 {
        if self.is_shared { self.view.seats.len() as u8 } else { 1 }
    }

    fn slide(&mut self, seat: Seat, from: Cell, dir: Dir, cx: &mut Context<'_>) {
        self.pending.push_back((seat, from, dir));
        self.trays[usize::from(seat.0)].lean(from, dir, cx.now);
        cx.outbox.actions.push((seat, huebox_core::Action::Switch(Action::Slide { from, dir })));
    }

    /// Where the gap will be if the slides that are on their way are accepted.
    fn gap(&self, seat: Seat) -> Cell {
        let last = self.pending.iter().rfind(|(other, ..)| *other == seat);
        last.map_or_else(|| self.view.seats[usize::from(seat.0)].gap(), |(_, from, _)| *from)
    }

    fn react(&mut self, event: &Event, cx: &mut Context<'_>) {
        let area = cx.area;
        let reach = |board: &Self, seat: Seat| board.trays[0].grid(board.pane(area, seat.0.into())).pitch();
        match *event {
            Event::Slid { seat, from, dir } => {
                self.pending.pop_front_if(|front| *front == (seat, from, dir));
                let volume = if seat.0 < self.seats_here() { 55 } else { 14 };
                cx.sounds.note(Voice::Tap, [4, 1, 2, 3][dir as usize], volume);
            }
            Event::Placed { seat, cell, element, sent } => {
                let flight = self.flights.iter_mut().find(|flight| {
                    sent && flight.since == cx.now && flight.element == element && flight.from.0 != seat
                });
                let lands = flight.map_or(cx.now, |flight| {
                    flight.to = Some(cell);
                    cx.now + Millis(FLIGHT)
                });
                self.trays[usize::from(seat.0)].land(element, cell, lands);
                cx.sounds.note(
                    if element == Element::Ice { Voice::Chime } else { Voice::Whoosh },
                    10 - 10 * element as i32,
                    40,
                );
            }
            Event::Cleared { seat, cell, element, sent } => {
                elements::burst(element, self.locate(seat, cell, area), reach(self, seat), cx);
                self.flights.retain(|flight| cx.now < flight.since + Millis(FLIGHT));
                self.flights.extend(sent.then_some(Flight { element, from: (seat, cell), to: None, since: cx.now }));
            }
            Event::BurntOut { seat, cell } => {
                cx.effects.ring(self.locate(seat, cell, area), reach(self, seat) * 1.6, theme::hue(Hue::Red));
                cx.effects.sparks(self.locate(seat, cell, area), theme::hue(Hue::Orange), reach(self, seat) * 1.5, 32);
                cx.sounds.note(Voice::Thud, -7, 90);
                self.settles = cx.now + Millis(500);
            }
            Event::Solved { seat, points, ref board } => {
                for (cell, mark) in Cell::all(board.size()).filter_map(|cell| Some((cell, board.block(cell)?))) {
                    cx.effects.sparks(self.locate(seat, cell, area), theme::hue(mark.hue), reach(self, seat) * 0.8, 10);
                }
                cx.effects.float(self.pane(area, seat.0.into()).centre(), format!("+{points}"));
                cx.sounds.tune(Voice::Mallet, &[5, 7, 8, 10], 60, 55);
                if self.view.round < self.view.rounds {
                    self.leaving = Some((Tray::new(board, Millis::ZERO), cx.now));
                } else {
                    self.settles = cx.now + Millis(400);
                }
            }
            _ => {}
        }
    }

    fn name(&self, index: usize) -> String {
        match (index, self.ghost_round) {
            (1, Some(round)) => format!("Ghost · board {round}"),
            _ if self.is_shared => format!("{} · {}", self.names[index], ["WASD", "Arrows"][index]),
            _ => self.names[index].clone(),
        }
    }
}

impl Board for SwitchBoard {
    fn show(&mut self, snapshot: &Snapshot, cx: &mut Context<'_>) {
        let huebox_core::View::Switch(view) = &snapshot.view else { return };
        let boards = view.seats.iter().chain(ghost(snapshot).map(|ghost| &ghost.seats[0]));
        let homecomings =
            self.trays.iter_mut().zip(boards).map(|(tray, board)| tray.show(board, cx.now)).collect::<Vec<_>>();
        if let Some(home) = homecomings[0] {
            cx.sounds.note(Voice::Mallet, 2 + home * 8 / i32::from(view.seats[0].size()).pow(2), 45);
        }
        events!(snapshot, Switch).for_each(|event| self.react(event, cx));
        if let Some(huebox_core::Action::Switch(Action::Slide { from, dir })) = snapshot.hint {
            self.trays[0].hint = Some((from, dir));
        }
        (self.view, self.ghost_round) = (View::clone(view), ghost(snapshot).map(|ghost| ghost.round));
    }

    fn action_dropped(&mut self, cx: &mut Context<'_>) {
        if let Some((seat, from, dir)) = self.pending.pop_front() {
            self.trays[usize::from(seat.0)].lean(from, dir, cx.now);
        }
    }

    fn pointer(&mut self, pointer: Pointer, phase: Phase, at: Vec2, cx: &mut Context<'_>) -> bool {
        let grid = |seat: Seat| self.trays[0].grid(self.pane(cx.area, seat.0.into()));
        if phase == Phase::Down {
            let grab =
                (0..self.seats_here()).map(Seat).find_map(|seat| Some((pointer, seat, grid(seat).cell_at(at)?, at)));
            self.grabs.retain(|grab| grab.0 != pointer);
            self.grabs.extend(grab);
            self.by_keys = false;
            return true;
        }
        let Some(&(_, seat, cell, from)) = self.grabs.iter().find(|grab| grab.0 == pointer) else { return false };
        match (phase, at.distance(from) > grid(seat).pitch() * 0.18) {
            (Phase::Move, false) => return false,
            (Phase::Cancel, _) => {}
            (_, true) => self.slide(seat, cell, swipe(at - from), cx),
            // A tap pushes the block towards the gap.
            (_, false) => self.slide(seat, cell, swipe(place(self.gap(seat)) - place(cell)), cx),
        }
        self.grabs.retain(|grab| grab.0 != pointer);
        true
    }

    fn key(&mut self, key: Key, cx: &mut Context<'_>) {
        let (seat, dir) = match key {
            Key::Arrow(dir) => (Seat(self.seats_here() - 1), dir),
            Key::Letter(letter) => match "wsad".find(letter) {
                Some(index) => (Seat::FIRST, Dir::ALL[index]),
                None => return,
            },
            _ => return,
        };
        self.by_keys = true;
        match self.gap(seat).step(dir.opposite(), self.view.seats[0].size()) {
            Some(from) => self.slide(seat, from, dir, cx),
            None => {
                cx.outbox.say("No block can slide that way".to_owned());
                cx.sounds.refusal();
            }
        }
    }

    fn steers(&self) -> bool {
        true
    }

    fn repeats(&self, _key: Key) -> bool {
        false
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _time: Millis) {
        for (index, tray) in self.trays.iter().enumerate() {
            let pane = self.pane(area, index);
            let held = self.grabs.iter().find(|grab| usize::from(grab.1.0) == index).map(|grab| grab.2);
            tray.draw(canvas, pane, held);
            if index == self.view.seats.len() {
                canvas.add(Primitive::rect(pane, theme::CARD_CORNER, canvas.theme.paper.fade(0.45)));
            }
            if self.trays.len() > 1 {
                let mut name = Rect::new(pane.min.x, pane.min.y - NAME, pane.size.x, NAME - 2.0);
                elements::queue(canvas, tray.view(), &mut name);
                canvas.text(self.name(index), name, LABEL, canvas.theme.ink, Align::Left);
            }
        }
        canvas.layer(None);
        if let Some((tray, since)) = &self.leaving {
            let (t, pane) = (canvas.progress(*since, 380), self.pane(area, 0));
            if t < 1.0 {
                canvas.within(about(pane.centre(), 1.0 + 0.06 * t, 0.0), 1.0 - ease_both(t), |canvas| {
                    tray.draw(canvas, pane, None)
                });
            }
        }
        for &Flight { element, from: (seat, cell), to, since } in &self.flights {
            let (t, rival) = (canvas.progress(since, FLIGHT), Seat(1 - seat.0));
            let (start, pane) = (self.locate(seat, cell, area), self.pane(area, rival.0.into()));
            let end = to.map_or(pane.at(0.95, 0.0) - vec2(0.0, NAME / 2.0), |cell| self.locate(rival, cell, area));
            let along = |t: f32| start.lerp(end, ease_both(t)) - vec2(0.0, arch(t) * area.size.y * 0.16);
            for behind in (0..5).rev().map(|step| step as f32).filter(|_| t < 1.0) {
                let radius = area.size.min_element() * 0.085 * (1.0 - behind * 0.17);
                canvas.within(Affine2::IDENTITY, 1.0 - behind * 0.2, |canvas| {
                    elements::emblem(canvas, element, along(t - behind * 0.04), radius)
                });
            }
        }
    }

    fn figures(&self, moment: Moment) -> Vec<Figure> {
        let time = moment.time;
        let View { seats, round, rounds, .. } = &self.view;
        let [first, second] = if self.is_shared { ["Player 1", "Player 2"] } else { ["Moves", "Rival"] };
        let mut stats = vec![Figure::count(first.to_owned(), seats[0].moves), Figure::stopwatch(time)];
        stats.extend(match (&seats[..], seats[0].par) {
            ([_, rival], _) => Some(Figure::count(second.to_owned(), rival.moves)),
            _ if *rounds > 1 => Some(Figure::words("Board".to_owned(), format!("{round}/{rounds}"))),
            (_, par) => par.map(|par| Figure::count("Par".to_owned(), par)),
        });
        stats
    }

    fn advice(&self) -> String {
        let board = &self.view.seats[0];
        match (board.fire, board.ice.is_empty(), self.by_keys) {
            (Some(_), ..) => "Slide the burning block onto its own base before its fuse runs out.",
            (None, false, _) => "Slide a frozen block onto the blank base to smash its ice.",
            _ if board.dice.is_some() => "Dice roll as they slide. Finish with high faces on top.",
            (.., true) => "An arrow slides a block that way, into the gap.",
            (.., false) => "Swipe blocks into the gap until each is on its own colour.",
        }
        .to_owned()
    }

    fn aspect(&self, screen: Rect) -> Option<f32> {
        let both = 1.0 + self.second_share(screen.is_wide());
        Some(match (self.trays.len(), screen.is_wide()) {
            (1, _) => 1.0,
            (_, true) => both,
            (_, false) => 1.0 / (both + 0.17),
        })
    }

    fn settles_at(&self) -> Option<Millis> {
        Some(self.settles)
    }

    fn locate(&self, seat: Seat, cell: Cell, area: Rect) -> Vec2 {
        self.trays[0].grid(self.pane(area, seat.0.into())).centre(cell)
    }
}
