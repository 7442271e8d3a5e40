//! Color Clench's input model, which turns letters and presses into toggles, and shows each toggle at once.

use std::collections::{BTreeMap, VecDeque};

use huebox_core::games::clench::{Action, Departure, Depot, Event, Tile, Track, Train, View};
use huebox_core::ports::Snapshot;
use huebox_core::{Cell, Millis, events};
use huebox_text::text;

use crate::games::board_parts::Outbox;
use crate::games::figure::Figure;

/// The junctions' letters, from the root outward. H and P are kept for Hint and Pause, and I and O look like digits.
const JUNCTION_LETTERS: &str = "abcdefgjklmnrstuvwxyz";
/// How long a hint shows. The trains move on, so it is soon out of date.
const HINT_LASTS: Millis = Millis(1200);

/// A junction as the player should see it, with the toggles that the rules have yet to answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Junction {
    pub cell: Cell,
    /// The letter that toggles it, in lower case.
    pub key: char,
    /// The neighbour that trains come from.
    pub entry: Cell,
    pub open_branch: Cell,
    pub closed_branch: Cell,
    /// Whether it is plain, springs back, or has a partner.
    pub track: Track,
}

/// The junction that a hint says to toggle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hint {
    pub cell: Cell,
    /// How much of its time on show has passed, from 0 to 1.
    pub progress: f32,
}

/// A train's coming to a station.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrival {
    /// When it was shown, by the client's clock.
    pub at: Millis,
    /// Whether the station was its own.
    pub is_home: bool,
}

struct GivenHint {
    cell: Cell,
    given_at: Millis,
}

/// Holds all that Color Clench's boards decide alike in every frontend.
///
/// Each `time` that its methods take is the time of play, which runs on between snapshots.
pub struct ClenchModel {
    view: View,
    /// The time of play that the view shows.
    viewed_at: Millis,
    /// The toggles that the rules have yet to answer, oldest first.
    unanswered: VecDeque<Cell>,
    hint: Option<GivenHint>,
    /// The last train that came to each station.
    arrivals: BTreeMap<Cell, Arrival>,
}

impl ClenchModel {
    /// Makes the model of a play, or returns `None` if the snapshot is of another game.
    pub fn new(snapshot: &Snapshot) -> Option<Self> {
        let huebox_core::View::Clench(view) = &snapshot.view else {
            return None;
        };
        Some(Self {
            view: View::clone(view),
            viewed_at: snapshot.at,
            unanswered: VecDeque::new(),
            hint: None,
            arrivals: BTreeMap::new(),
        })
    }

    /// Takes in the next snapshot of the play.
    pub fn show(&mut self, snapshot: &Snapshot, now: Millis) {
        let huebox_core::View::Clench(view) = &snapshot.view else {
            return;
        };
        for event in events!(snapshot, Clench) {
            match *event {
                Event::Toggled(cell) if self.unanswered.front() == Some(&cell) => {
                    self.unanswered.pop_front();
                }
                Event::Arrived { cell, right, .. } => {
                    self.arrivals.insert(cell, Arrival { at: now, is_home: right });
                }
                _ => {}
            }
        }
        if let Some(huebox_core::Action::Clench(Action::Toggle(cell))) = snapshot.hint {
            self.hint = Some(GivenHint { cell, given_at: snapshot.at });
        }
        self.view.clone_from(view);
        self.viewed_at = snapshot.at;
    }

    /// Forgets the oldest unanswered toggle, which will not be made.
    pub fn drop_toggle(&mut self) {
        self.unanswered.pop_front();
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn last_arrival(&self, station: Cell) -> Option<Arrival> {
        self.arrivals.get(&station).copied()
    }

    /// Returns the junctions, from the root outward.
    pub fn junctions(&self) -> impl Iterator<Item = Junction> {
        let tiles = self.view.tiles.iter().filter(|tile| tile.is_junction());
        tiles.zip(JUNCTION_LETTERS.chars()).filter_map(|(tile, key)| self.junction(tile, key))
    }

    /// Returns the way on from a tile, with the toggles that the rules have yet to answer.
    pub fn onward(&self, tile: &Tile) -> Option<Cell> {
        let toggled = self.unanswered.iter().filter_map(|cell| self.view.tile(*cell));
        let toggles = toggled.filter(|junction| tile.moves_with(junction)).count();
        tile.onward_after(toggles)
    }

    /// Returns the trains as they are at a time. The next view may be late, and until it comes they follow the track
    /// as the rules last showed it.
    pub fn trains(&self, time: Millis) -> impl Iterator<Item = Train> {
        let passed = time - self.viewed_at;
        self.view.trains.iter().map(move |train| self.view.train_after(*train, passed))
    }

    /// Returns each depot with the train that waits to leave it, as that is at a time.
    pub fn depots(&self, time: Millis) -> Vec<Depot> {
        let passed = if self.awaited_junction().is_some() { Millis::ZERO } else { time - self.viewed_at };
        let mut depots = self.view.depots();
        for depot in &mut depots {
            depot.next_train = depot.next_train.map(|viewed| Departure { eta: viewed.eta - passed, ..viewed });
        }
        depots
    }

    /// Returns the junction that the trains wait for, while a level teaches.
    pub fn awaited_junction(&self) -> Option<Cell> {
        self.view.level.as_ref()?.guide
    }

    /// Returns the last hint, while it is fresh and has not been followed.
    pub fn hint(&self, time: Millis) -> Option<Hint> {
        let given = self.hint.as_ref()?;
        let age = time - given.given_at;
        if age >= HINT_LASTS {
            return None;
        }
        Some(Hint { cell: given.cell, progress: age.0 as f32 / HINT_LASTS.0 as f32 })
    }

    /// Returns the cell of the junction that a letter toggles.
    pub fn junction_with_key(&self, letter: char) -> Option<Cell> {
        let junction = self.junctions().find(|junction| junction.key == letter)?;
        Some(junction.cell)
    }

    /// Sends a toggle of the junction on a cell, and shows it as made at once. A hint at that junction goes.
    pub fn toggle(&mut self, cell: Cell, outbox: &mut Outbox) {
        if self.hint.as_ref().is_some_and(|hint| hint.cell == cell) {
            self.hint = None;
        }
        self.unanswered.push_back(cell);
        outbox.act(huebox_core::Action::Clench(Action::Toggle(cell)));
    }

    pub fn figures(&self, time: Millis) -> Vec<Figure> {
        let view = &self.view;
        if let (Some(level), Some(trains), Some(lives)) = (&view.level, view.goal, view.lives) {
            return vec![
                Figure::score(level.score),
                Figure::words(text!("clench-figure-multiplier"), text!("clench-multiplier", times = level.multiplier)),
                Figure::count(text!("clench-figure-to-go"), trains.saturating_sub(view.right + view.missed)),
                Figure::lives(lives),
            ];
        }
        let mut home = Figure::count(text!("clench-figure-home"), view.right);
        if let Some(goal) = view.goal {
            home = home.with_progress(view.right as f32 / goal as f32);
        }
        let losses = match view.lives {
            Some(lives) => Figure::lives(lives),
            None => Figure::count(text!("clench-figure-missed"), view.missed),
        };
        let mut figures = vec![home, losses];
        if let Some(time_left) = view.time_left {
            figures.push(Figure::countdown(time_left - (time - self.viewed_at), self.viewed_at + time_left));
        }
        figures
    }

    fn junction(&self, tile: &Tile, key: char) -> Option<Junction> {
        let entry = self.view.before(tile.cell)?.cell;
        let open_branch = self.onward(tile)?;
        let closed_branch = *tile.next().iter().find(|branch| **branch != open_branch)?;
        Some(Junction { cell: tile.cell, key, entry, open_branch, closed_branch, track: tile.track })
    }
}
