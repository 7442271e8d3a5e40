//! Plays back the rules' events one at a time, so that a board can show each step of a cascade.

use std::collections::VecDeque;

use huebox_core::Cell;
use huebox_core::games::match3::{Blast, Event, Hit, Layers, LevelView, Obstacle, View};

use super::pieces::{Piece, Pieces};

/// One thing for a board to show. Each piece's `arrival` says what the step did to it.
#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    /// Two tiles changed places, or went back.
    Swapped,
    /// A prism or a finale turned some tiles into specials.
    Charged,
    Cleared(Clearing),
    /// Tiles fell into the holes, and new ones came in from above.
    Refilled,
    /// The board had no move, so its tiles were shuffled, or dealt afresh.
    Shuffled,
    /// Some tiles were replaced, as by an undo.
    Dealt,
    /// These keys left by their doors.
    Unlocked {
        keys: Vec<Piece>,
        points: u32,
    },
    /// Ink swallowed this tile.
    Inked(Vec<Piece>),
    /// The level is won, and its spare moves are about to go off.
    Finale {
        points: u32,
    },
    /// A swap that waited for a cascade was not made, because its tiles no longer touch. Nothing has moved.
    SwapAbandoned,
}

/// One explosion of a cascade.
#[derive(Clone, Debug, PartialEq)]
pub struct Clearing {
    /// Its place in the cascade, counted from 1.
    pub number: u32,
    pub points: u32,
    /// The pieces that it took off the board.
    pub destroyed: Vec<Piece>,
    pub blasts: Vec<Blast>,
    /// The obstacles that it hit, in a level.
    pub hits: Vec<Hit>,
}

enum Queued {
    Event(Event),
    /// A view to end up at, which is all that an undo gives.
    View(Box<View>),
}

/// The board as far as it has been shown, and the events that are still to be shown.
pub(super) struct Playback {
    pieces: Pieces,
    score: u64,
    /// A level's goals and obstacles. Its keys are among the pieces, and are not kept up here.
    level: Option<LevelView>,
    queue: VecDeque<Queued>,
    /// A swap that has been shown already, and that the rules have yet to answer. Its cells are in reading order.
    predicted_swap: Option<[Cell; 2]>,
}

impl Playback {
    pub(super) fn new(view: &View) -> Self {
        Self {
            pieces: Pieces::new(view),
            score: view.score,
            level: view.level.clone(),
            queue: VecDeque::new(),
            predicted_swap: None,
        }
    }

    pub(super) fn pieces(&self) -> &Pieces {
        &self.pieces
    }

    pub(super) fn score(&self) -> u64 {
        self.score
    }

    pub(super) fn level(&self) -> Option<&LevelView> {
        self.level.as_ref()
    }

    /// Returns how many events and views are still to be shown.
    pub(super) fn backlog(&self) -> usize {
        self.queue.len()
    }

    /// Returns whether the pieces are as the rules have them, with nothing to show and no answer to wait for.
    pub(super) fn is_up_to_date(&self) -> bool {
        self.queue.is_empty() && self.predicted_swap.is_none()
    }

    /// Swaps two pieces ahead of the rules, so that the player does not wait on a slow arcade.
    pub(super) fn predict_swap(&mut self, [first, second]: [Cell; 2]) {
        self.pieces.swap([first, second]);
        self.predicted_swap = Some([first.min(second), first.max(second)]);
    }

    /// Has the predicted swap, if there is one, slide back.
    pub(super) fn take_back_prediction(&mut self) {
        if let Some(cells) = self.predicted_swap.take() {
            self.queue.push_back(Queued::Event(Event::Swapped(cells)));
        }
    }

    /// Queues some events, and the view that they lead to.
    pub(super) fn queue(&mut self, mut events: Vec<Event>, view: &View) {
        if let Some(cells) = self.predicted_swap
            && events.first() == Some(&Event::Swapped(cells))
        {
            events.remove(0);
            self.predicted_swap = None;
        }
        // A prediction that is left has been overtaken by something else, such as an undo.
        self.take_back_prediction();
        self.queue.extend(events.into_iter().map(Queued::Event));
        self.queue.push_back(Queued::View(Box::new(view.clone())));
    }

    /// Changes the pieces by the next thing in the queue that can be seen, and says what that was.
    pub(super) fn next_step(&mut self) -> Option<Step> {
        self.pieces.settle();
        while let Some(queued) = self.queue.pop_front() {
            let step = match queued {
                Queued::Event(event) => self.apply_event(event),
                Queued::View(view) => self.apply_view(&view),
            };
            if step.is_some() {
                return step;
            }
        }
        None
    }

    fn apply_event(&mut self, event: Event) -> Option<Step> {
        match event {
            Event::Swapped(cells) => {
                self.pieces.swap(cells);
                Some(Step::Swapped)
            }
            Event::Charged { cells, special } => {
                self.pieces.charge(&cells, special);
                Some(Step::Charged)
            }
            Event::Cleared { step, points, cells, blasts, made } => {
                let destroyed = self.pieces.clear(&cells, &made);
                self.score += u64::from(points);
                let hits = self.take_hits();
                Some(Step::Cleared(Clearing { number: step, points, destroyed, blasts, hits }))
            }
            Event::Refilled(new_tiles) => {
                self.pieces.refill(&new_tiles);
                Some(Step::Refilled)
            }
            Event::Shuffled(moves) => {
                self.pieces.slide(&moves);
                Some(Step::Shuffled)
            }
            Event::Dealt(tiles) => {
                self.pieces.replace(tiles.into_iter());
                Some(Step::Shuffled)
            }
            Event::Fell(falls) => {
                self.pieces.tumble(&falls);
                Some(Step::Refilled)
            }
            Event::Unlocked { cells, points } => {
                self.score += u64::from(points);
                Some(Step::Unlocked { keys: self.pieces.clear(&cells, &[]), points })
            }
            Event::Inked(cell) => {
                self.level.as_mut()?.ink.push(cell);
                Some(Step::Inked(self.pieces.clear(&[cell], &[])))
            }
            Event::Counted(goals) => {
                self.level.as_mut()?.goals = goals;
                None
            }
            Event::Finale { points, .. } => {
                self.score += u64::from(points);
                Some(Step::Finale { points })
            }
            _ => None,
        }
    }

    /// Applies the hits that come next in the queue, if any do, so that they are shown with the step that made them.
    fn take_hits(&mut self) -> Vec<Hit> {
        let (Some(level), Some(Queued::Event(Event::Hit(hits)))) = (&mut self.level, self.queue.front()) else {
            return Vec::new();
        };
        for hit in hits {
            match hit.obstacle {
                Obstacle::Frost => strip(&mut level.frost, hit),
                Obstacle::Crate => strip(&mut level.crates, hit),
                Obstacle::Chain => level.chains.retain(|cell| *cell != hit.cell),
                Obstacle::Ink => level.ink.retain(|cell| *cell != hit.cell),
                _ => {}
            }
        }
        hits.clone()
    }

    fn apply_view(&mut self, view: &View) -> Option<Step> {
        self.score = view.score;
        self.level.clone_from(&view.level);
        let has_changed = self.pieces.match_view(view);
        has_changed.then_some(Step::Dealt)
    }
}

fn strip(layered: &mut Vec<Layers>, hit: &Hit) {
    layered.retain(|layers| layers.cell != hit.cell);
    if hit.layers_left > 0 {
        layered.push(Layers { cell: hit.cell, layers: hit.layers_left });
    }
}
