//! Switch's input model, which turns keys, swipes and taps into slides for one seat or two.

use std::collections::VecDeque;

use huebox_core::games::switch::{Action, BoardView, Event, View};
use huebox_core::ports::Snapshot;
use huebox_core::ports::input::Key;
use huebox_core::{Cell, Dir, Millis, Ranking, Seat, events};
use huebox_text::text;

use super::allowance::Allowance;
use super::snapshots::{ghost_of, view_of};
use crate::games::board_parts::Outbox;
use crate::games::direction::direction_between;
use crate::games::figure::Figure;
use crate::games::seats::{ladder_rival, seat_names};
use crate::games::wasd;

const SECOND_SEAT: Seat = Seat(1);
/// With this many moves left or fewer, their figure is urgent.
const LAST_MOVES: u32 = 5;

/// The slide of one block on a seat's board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    pub seat: Seat,
    pub from: Cell,
    pub dir: Dir,
}

/// An arrow, or W, A, S or D. It names no block: whichever one can slide its way on its seat's board does so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SlideKey {
    pub seat: Seat,
    pub dir: Dir,
}

/// Holds all that Switch's boards decide alike in every frontend.
pub struct SwitchModel {
    view: View,
    /// Where the player's best run stood at the same time.
    ghost: Option<View>,
    /// The time of play that the view shows.
    viewed_at: Millis,
    /// The rival from the ladder that has the second seat.
    rival: Option<&'static str>,
    /// Whether the time counts towards the result.
    is_timed: bool,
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
    fn of_the_first_seat(Action::Slide { from, dir }: Action) -> Self {
        Self { seat: Seat::FIRST, from, dir }
    }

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
            viewed_at: snapshot.at,
            rival: ladder_rival(snapshot),
            is_timed: snapshot.setup.has_earlier_rules() || snapshot.setup.mode().ranking == Ranking::Time,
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
        self.viewed_at = snapshot.at;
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

    pub fn has_two_boards(&self) -> bool {
        self.boards().count() == 2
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

    /// Returns the machine name of the rival from the ladder, if the second seat has one.
    pub fn rival(&self) -> Option<&'static str> {
        self.rival
    }

    /// Returns the slide that the last hint gave, until a block moves, or else the one that the level shows.
    pub fn hint(&self) -> Option<Slide> {
        let guide = self.view.level.as_ref().and_then(|level| level.guide);
        self.hint.or(guide.map(Slide::of_the_first_seat))
    }

    /// Returns how long it is until the race starts, at a time of play, while it counts in.
    pub fn starts_in(&self, time: Millis) -> Option<Millis> {
        Some(self.view.starts_in? - (time - self.viewed_at))
    }

    /// Returns where a seat's gap will be once the rules have answered its slides. Keys go by this, so that none is
    /// lost on a slow connection.
    pub(super) fn gap(&self, seat: Seat) -> Cell {
        let slides = self.unanswered.iter().filter(|slide| slide.seat == seat);
        self.board(seat).gap_after(slides.map(|slide| slide.action()))
    }

    /// Returns what a key asks for, if it is an arrow or W, A, S or D. A friend at this keyboard has the arrows.
    pub fn slide_key(&self, key: Key) -> Option<SlideKey> {
        match key {
            Key::Arrow(dir) if self.is_shared => Some(SlideKey { seat: SECOND_SEAT, dir }),
            Key::Arrow(dir) => Some(SlideKey { seat: Seat::FIRST, dir }),
            Key::Letter(letter) => wasd::direction_of(letter).map(|dir| SlideKey { seat: Seat::FIRST, dir }),
            _ => None,
        }
    }

    /// Makes the slide that a key asks for, and returns it. If no block can slide that way, it says so.
    pub fn press(&mut self, slide_key: SlideKey, outbox: &mut Outbox) -> Option<Slide> {
        let SlideKey { seat, dir } = slide_key;
        self.is_played_by_keys = true;
        let Some(from) = self.board(seat).block_to_slide(dir, self.gap(seat)) else {
            outbox.say(text!("switch-no-block-that-way"));
            return None;
        };
        let slide = Slide { seat, from, dir };
        self.send(slide, outbox);
        Some(slide)
    }

    /// Slides a block the way that it was swiped, after any that lie between it and the gap, and returns its slide. If
    /// it cannot go there, the rules will say why.
    pub fn swipe(&mut self, seat: Seat, from: Cell, dir: Dir, outbox: &mut Outbox) -> Slide {
        self.is_played_by_keys = false;
        let slide = Slide { seat, from, dir };
        let row = self.board(seat).slides_to_push(from, self.gap(seat));
        if let [in_the_way @ .., own] = &row[..]
            && *own == slide.action()
            && self.view.starts_in.is_none()
        {
            for &Action::Slide { from, dir } in in_the_way {
                self.send(Slide { seat, from, dir }, outbox);
            }
        }
        self.send(slide, outbox);
        slide
    }

    /// Slides a tapped block in the direction of the gap, and returns the slide.
    pub fn tap(&mut self, seat: Seat, from: Cell, outbox: &mut Outbox) -> Slide {
        let dir = direction_between(from, self.gap(seat));
        self.swipe(seat, from, dir, outbox)
    }

    /// Returns the name over one of [`Self::boards`], when there are two.
    pub fn board_name(&self, index: usize) -> String {
        let name = &self.names[index];
        match (index, &self.ghost) {
            (1, Some(ghost)) => text!("switch-ghost-name", round = ghost.round),
            _ if self.is_shared => self.friends_board_name(index),
            _ => name.clone(),
        }
    }

    /// Names a friend's board with their keys, and says when its next element comes, for which no figure has room.
    fn friends_board_name(&self, index: usize) -> String {
        let key = if index == 0 { "switch-name-with-letters" } else { "switch-name-with-arrows" };
        let name = text!(key, name = &self.names[index]);
        match self.view.seats[index].coming.first() {
            Some(coming) => {
                let element = coming.element.name();
                text!("switch-name-with-coming", name = name, element = element, moves = coming.after_moves)
            }
            None => name,
        }
    }

    /// Returns the figures at a time of play. Two friends' moves stand under their names.
    pub fn figures(&self, time: Millis) -> Vec<Figure> {
        let mut own_moves = self.own_moves();
        let mut standing = self.standing();
        if self.is_shared
            && let Some(friends_moves) = &mut standing
        {
            own_moves.label = self.names[0].clone();
            friends_moves.label = self.names[1].clone();
        }
        let mut figures = vec![own_moves];
        figures.extend(self.is_timed.then(|| Figure::stopwatch(time)));
        figures.extend(standing);
        figures.extend(self.figures_of_the_board());
        figures
    }

    /// Returns the figures for a single line, where a count beside "Player 1" would be misread.
    pub fn brief_figures(&self, time: Millis) -> Vec<Figure> {
        let mut figures = vec![self.own_moves()];
        figures.extend(self.standing());
        figures.extend(self.figures_of_the_board());
        figures.extend(self.is_timed.then(|| Figure::stopwatch(time)));
        figures
    }

    /// Says in a sentence or two what to do next.
    pub fn advice(&self) -> String {
        text!(&format!("switch-advice-{}", self.advice_topic()))
    }

    /// Says in a few words what to do next.
    pub fn brief_advice(&self) -> String {
        text!(&format!("switch-brief-advice-{}", self.advice_topic()))
    }

    fn own_moves(&self) -> Figure {
        Figure::count(text!("switch-figure-moves"), self.board(Seat::FIRST).moves)
    }

    /// Returns a level's moves left, or else the total of the dice and when the next element comes. A level's blocks
    /// show what is coming to them, and the total of its dice means nothing.
    fn figures_of_the_board(&self) -> Vec<Figure> {
        if let Some(level) = &self.view.level {
            let left = Figure::count(text!("switch-figure-moves-left"), level.moves_left);
            return vec![left.urgent_if(level.moves_left <= LAST_MOVES)];
        }
        let board = self.board(Seat::FIRST);
        let mut figures = Vec::from_iter(board.pips().map(|pips| Figure::count(text!("switch-figure-pips"), pips)));
        if let Some(coming) = board.coming.first().filter(|_| !self.is_shared) {
            let label = text!("switch-figure-coming", element = coming.element.name());
            figures.push(Figure::count(label, coming.after_moves));
        }
        figures
    }

    /// Returns the figure that shows how the play stands: the rival's moves, the board of a trial, or else par.
    fn standing(&self) -> Option<Figure> {
        let View { seats, round, rounds, .. } = &self.view;
        if let Some(rival) = seats.get(1) {
            return Some(Figure::count(text!("switch-figure-rival"), rival.moves));
        }
        if *rounds > 1 {
            let which_board = text!("switch-round-of-rounds", round = *round, rounds = *rounds);
            return Some(Figure::words(text!("switch-figure-board"), which_board));
        }
        let allowance = Allowance::of(&seats[0])?;
        let label = if allowance.is_par { text!("switch-figure-par") } else { text!("switch-figure-allowed") };
        Some(Figure::count(label, allowance.moves))
    }

    fn advice_topic(&self) -> &'static str {
        let board = self.board(Seat::FIRST);
        if board.fire.is_some() {
            "fire"
        } else if !board.ice.is_empty() {
            "ice"
        } else if board.faces.is_some() {
            "faces"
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

    fn send(&mut self, slide: Slide, outbox: &mut Outbox) {
        self.unanswered.push_back(slide);
        outbox.act_for(slide.seat, huebox_core::Action::Switch(slide.action()));
    }
}

fn hint_of(snapshot: &Snapshot) -> Option<Slide> {
    match snapshot.hint {
        Some(huebox_core::Action::Switch(slide)) => Some(Slide::of_the_first_seat(slide)),
        _ => None,
    }
}
