//! Switch's input model, which turns keys, swipes and taps into slides for one seat or two.

use std::collections::VecDeque;

use huebox_core::games::switch::{Action, BoardView, Event, View};
use huebox_core::ports::Snapshot;
use huebox_core::{Cell, Dir, Millis, Seat, events};
use huebox_text::text;

use super::snapshots::{ghost_of, view_of};
use crate::games::board_parts::Outbox;
use crate::games::figure::Figure;
use crate::games::seats::seat_names;

const SECOND_SEAT: Seat = Seat(1);

/// A push on one block of a seat's board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    pub seat: Seat,
    pub from: Cell,
    pub dir: Dir,
}

pub struct SwitchModel {
    view: View,
    /// Where the player's best run on this deal stood at the same time.
    ghost: Option<View>,
    names: [String; 2],
    /// Whether two players have this keyboard.
    is_shared: bool,
    /// The slides that the rules have yet to answer, oldest first.
    unanswered: VecDeque<Slide>,
    hint: Option<Slide>,
    /// Whether the last slide was made with a key, which decides what the advice speaks of.
    is_played_by_keys: bool,
}

impl Slide {
    fn action(self) -> Action {
        Action::Slide { from: self.from, dir: self.dir }
    }
}

impl SwitchModel {
    /// Makes the model of a play, or returns `None` if the snapshot is of another game.
    pub fn new(snapshot: &Snapshot) -> Option<Self> {
        Some(Self {
            view: view_of(snapshot)?.clone(),
            ghost: ghost_of(snapshot).cloned(),
            names: seat_names(snapshot),
            is_shared: snapshot.is_shared(),
            unanswered: VecDeque::new(),
            hint: hint_of(snapshot),
            is_played_by_keys: false,
        })
    }

    /// Takes in the next snapshot of the play.
    pub fn show(&mut self, snapshot: &Snapshot) {
        let Some(view) = view_of(snapshot) else {
            return;
        };
        for event in events!(snapshot, Switch) {
            if let Event::Slid { seat, from, dir } = *event
                && self.unanswered.front() == Some(&Slide { seat, from, dir })
            {
                self.unanswered.pop_front();
            }
        }
        let has_block_moved = view.seats[0].blocks != self.view.seats[0].blocks;
        if snapshot.hint.is_some() || has_block_moved {
            self.hint = hint_of(snapshot);
        }
        self.view.clone_from(view);
        self.ghost = ghost_of(snapshot).cloned();
    }

    /// Forgets the oldest unanswered slide, which will not be made, and returns it.
    pub fn drop_slide(&mut self) -> Option<Slide> {
        self.unanswered.pop_front()
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    /// Returns the boards to show: one for each seat, and then the ghost's.
    pub fn boards(&self) -> impl Iterator<Item = &BoardView> {
        let ghost_board = self.ghost.as_ref().map(|ghost| &ghost.seats[0]);
        self.view.seats.iter().chain(ghost_board)
    }

    pub fn has_ghost(&self) -> bool {
        self.ghost.is_some()
    }

    /// Returns whether two players have this keyboard.
    pub fn is_shared(&self) -> bool {
        self.is_shared
    }

    /// Returns the seats whose blocks can be slid from here.
    pub fn own_seats(&self) -> &'static [Seat] {
        if self.is_shared { &[Seat::FIRST, SECOND_SEAT] } else { &[Seat::FIRST] }
    }

    /// Returns the slide that the last hint gave, until a block moves.
    pub fn hint(&self) -> Option<Slide> {
        self.hint
    }

    /// Returns where a seat's gap will be once the rules have answered its slides. Keys go by this, so that none is
    /// lost on a slow connection.
    pub fn gap(&self, seat: Seat) -> Cell {
        let slides = self.unanswered.iter().filter(|slide| slide.seat == seat);
        self.board(seat).gap_after(slides.map(|slide| slide.action()))
    }

    /// Slides a block the way of an arrow key. With a friend, the arrows are the second player's.
    ///
    /// Returns `None`, and says why, if no block can slide that way.
    pub fn press_arrow(&mut self, dir: Dir, outbox: &mut Outbox) -> Option<Slide> {
        let seat = if self.is_shared { SECOND_SEAT } else { Seat::FIRST };
        self.slide_by_key(seat, dir, outbox)
    }

    /// Returns the direction of W, A, S or D.
    pub fn direction_of(letter: char) -> Option<Dir> {
        match letter {
            'w' => Some(Dir::Up),
            'a' => Some(Dir::Left),
            's' => Some(Dir::Down),
            'd' => Some(Dir::Right),
            _ => None,
        }
    }

    /// Does as [`Self::press_arrow`] for the direction of W, A, S or D, which are always the first player's.
    pub fn press_letter_key(&mut self, dir: Dir, outbox: &mut Outbox) -> Option<Slide> {
        self.slide_by_key(Seat::FIRST, dir, outbox)
    }

    /// Pushes a block the way that it was swiped. The rules say why, if it cannot go there.
    pub fn swipe(&mut self, slide: Slide, outbox: &mut Outbox) {
        self.is_played_by_keys = false;
        self.send(slide, outbox);
    }

    /// Pushes a block towards the gap.
    pub fn tap(&mut self, seat: Seat, cell: Cell, outbox: &mut Outbox) -> Slide {
        let slide = Slide { seat, from: cell, dir: direction_between(cell, self.gap(seat)) };
        self.swipe(slide, outbox);
        slide
    }

    /// Returns the name over one of [`Self::boards`], when there are two.
    pub fn board_name(&self, index: usize) -> String {
        let name = &self.names[index];
        match (index, &self.ghost) {
            (1, Some(ghost)) => text!("switch-ghost-name", round = ghost.round),
            (0, _) if self.is_shared => text!("switch-name-with-letters", name = name),
            _ if self.is_shared => text!("switch-name-with-arrows", name = name),
            _ => name.clone(),
        }
    }

    /// Returns the figures at a time of play.
    pub fn figures(&self, time: Millis) -> Vec<Figure> {
        let View { seats, round, rounds, .. } = &self.view;
        let own_label = if self.is_shared { self.names[0].clone() } else { text!("switch-figure-moves") };
        let mut figures = vec![Figure::count(own_label, seats[0].moves), Figure::stopwatch(time)];
        if let Some(rival) = seats.get(1) {
            let rival_label = if self.is_shared { self.names[1].clone() } else { text!("switch-figure-rival") };
            figures.push(Figure::count(rival_label, rival.moves));
        } else if *rounds > 1 {
            let which_board = text!("switch-round-of-rounds", round = *round, rounds = *rounds);
            figures.push(Figure::words(text!("switch-figure-board"), which_board));
        } else if let Some(par) = seats[0].par {
            figures.push(Figure::count(text!("switch-figure-par"), par));
        }
        figures
    }

    /// Says in a sentence or two what to do next.
    pub fn advice(&self) -> String {
        text!(&format!("switch-advice-{}", self.advice_topic()))
    }

    /// Says the same in a few words.
    pub fn brief_advice(&self) -> String {
        text!(&format!("switch-brief-advice-{}", self.advice_topic()))
    }

    fn advice_topic(&self) -> &'static str {
        let board = self.board(Seat::FIRST);
        if board.fire.is_some() {
            "fire"
        } else if !board.ice.is_empty() {
            "ice"
        } else if board.dice.is_some() {
            "dice"
        } else if self.is_played_by_keys {
            "keys"
        } else {
            "pointer"
        }
    }

    fn board(&self, seat: Seat) -> &BoardView {
        &self.view.seats[usize::from(seat.0)]
    }

    fn slide_by_key(&mut self, seat: Seat, dir: Dir, outbox: &mut Outbox) -> Option<Slide> {
        self.is_played_by_keys = true;
        let Some(from) = self.board(seat).block_to_slide(dir, self.gap(seat)) else {
            outbox.say(text!("switch-no-block-that-way"));
            return None;
        };
        let slide = Slide { seat, from, dir };
        self.send(slide, outbox);
        Some(slide)
    }

    fn send(&mut self, slide: Slide, outbox: &mut Outbox) {
        self.unanswered.push_back(slide);
        outbox.act_for(slide.seat, huebox_core::Action::Switch(slide.action()));
    }
}

fn hint_of(snapshot: &Snapshot) -> Option<Slide> {
    match snapshot.hint {
        Some(huebox_core::Action::Switch(Action::Slide { from, dir })) => Some(Slide { seat: Seat::FIRST, from, dir }),
        _ => None,
    }
}

/// Returns the direction in which one cell mostly lies from another.
fn direction_between(from: Cell, to: Cell) -> Dir {
    let is_mostly_sideways = from.col.abs_diff(to.col) > from.row.abs_diff(to.row);
    if is_mostly_sideways {
        if to.col > from.col { Dir::Right } else { Dir::Left }
    } else if to.row > from.row {
        Dir::Down
    } else {
        Dir::Up
    }
}
