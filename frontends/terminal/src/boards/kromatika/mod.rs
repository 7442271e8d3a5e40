//! Kromatika's board: a room or a duel, and the pages of the story between them.

mod braille;
mod duel;
mod room;
mod story;

use huebox_core::games::kromatika::{Action, Boss, Event, StageView, View};
use huebox_core::ports::Snapshot;
use huebox_core::words::kromatika as lore;
use huebox_core::{Hue, Millis, Seat};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use self::duel::DuelStage;
use self::room::RoomStage;
use super::{Board, Face, Figure, Input, Request, count, countdown, events};
use crate::app::Choice;
use crate::page::Page;
use crate::table::Shortcut;

pub(super) const FACE: Face = Face {
    hue: Hue::Violet,
    controls: "In a room, drag or use W, A, S and D to look around, and the wheel or + and − to zoom. Click a thing, or aim with the arrows and press Space. Cards are turned the same way.",
    board: |snapshot| {
        let huebox_core::View::Kromatika(view) = &snapshot.view else { return None };
        let opens = view.story.is_some() && snapshot.outcomes[0].moves == 0 && snapshot.running;
        let (scenes, stage) = (if opens { lore::OPENING } else { &[] }, Stage::new(view));
        Some(Box::new(KromatikaBoard {
            view: View::clone(view),
            stage,
            scenes,
            opened: None,
            colour: usize::MAX,
            ended: Millis::ZERO,
        }))
    },
};

/// How long a finished room or duel of the story stays in sight.
const LINGER: Millis = Millis(1200);

struct KromatikaBoard {
    view: View,
    stage: Stage,
    /// The pages of a cut scene that are still to show.
    scenes: &'static [lore::Page],
    /// The place on the map that is open, by its boss. In a duel, anything means the book of spells.
    opened: Option<usize>,
    /// Which of the won colours is to be taken into a duel. Past the end means the latest.
    colour: usize,
    ended: Millis,
}

enum Stage {
    Map,
    Room(Box<RoomStage>),
    Duel(DuelStage),
}

impl Stage {
    fn new(view: &View) -> Self {
        match &view.stage {
            StageView::Map => Self::Map,
            StageView::Room(room) => Self::Room(Box::new(RoomStage::new(room))),
            StageView::Duel(duel) => Self::Duel(DuelStage::new(duel)),
        }
    }
}

fn act(action: Action) -> Choice {
    Choice::Act(Seat::FIRST, huebox_core::Action::Kromatika(action))
}

fn is_over(stage: &StageView) -> bool {
    match stage {
        StageView::Map => false,
        StageView::Room(room) => room.status.is_over(),
        StageView::Duel(duel) => duel.status.is_over(),
    }
}

impl Board for KromatikaBoard {
    fn show(&mut self, snapshot: &Snapshot, now: Millis) -> Option<String> {
        let huebox_core::View::Kromatika(view) = &snapshot.view else { return None };
        let before = std::mem::replace(&mut self.view, View::clone(view));
        if events!(snapshot, Kromatika).any(|event| *event == Event::Travelled) {
            (self.stage, self.opened) = (Stage::new(view), None);
        }
        if is_over(&view.stage) && !is_over(&before.stage) {
            self.ended = now;
        }
        if let Some((before, story)) =
            before.story.zip(view.story.as_ref()).filter(|(before, story)| before.bosses_beaten < story.bosses_beaten)
        {
            self.scenes = lore::boss(Boss::ALL[usize::from(before.bosses_beaten.min(story.bosses_beaten))]).scenes;
        }
        events!(snapshot, Kromatika).fold(None, |remark, event| match (&mut self.stage, &view.stage, event) {
            (Stage::Duel(stage), StageView::Duel(duel), Event::Duel(event)) => {
                stage.notice(duel, *event, now);
                remark
            }
            (_, _, Event::Room(event)) => room::remark(event).or(remark),
            _ => remark,
        })
    }

    fn input(&mut self, input: Input) -> Option<(Seat, huebox_core::Action)> {
        let action = match &mut self.stage {
            _ if is_over(&self.view.stage) => None,
            Stage::Map => None,
            Stage::Room(room) => room.input(input),
            Stage::Duel(duel) => duel.input(input),
        };
        action.map(|action| (Seat::FIRST, huebox_core::Action::Kromatika(action)))
    }

    fn draw(&mut self, buffer: &mut Buffer, area: Rect, now: Millis, _age: Millis) -> Option<Millis> {
        match (&mut self.stage, &self.view.stage) {
            (Stage::Room(stage), StageView::Room(room)) => stage.draw(buffer, area, room),
            (Stage::Duel(stage), StageView::Duel(duel)) => return stage.draw(buffer, area, duel, now),
            _ => {}
        }
        None
    }

    fn figures(&self, _time: Millis, age: Millis) -> Vec<Figure> {
        match (&self.view.stage, &self.view.story) {
            (StageView::Room(room), _) => {
                let found = ("found", format!("{}/{}", room.found.len(), room.found.len() + room.list.len()));
                let age = if room.status.is_over() { Millis::ZERO } else { age };
                [found, count("hints", room.hints)].into_iter().chain(countdown(room.time_left, age)).collect()
            }
            (StageView::Duel(duel), _) => vec![count("score", duel.score), count("round", duel.round)],
            (_, story) => story
                .iter()
                .flat_map(|story| [count("score", story.score), ("gems", format!("{}/7", story.bosses_beaten.min(7)))])
                .collect(),
        }
    }

    fn advice(&self) -> &'static str {
        match self.stage {
            Stage::Map => "↑↓ move   enter choose",
            Stage::Room(_) => "wasd look  +− zoom  ←↑↓→ aim  space pick",
            Stage::Duel(_) => "Click a card, or arrows and space",
        }
    }

    fn shortcuts(&self) -> Vec<Shortcut> {
        let own = match self.stage {
            Stage::Map => return Vec::new(),
            Stage::Room(_) => ('h', "hint", act(Action::Hint)),
            Stage::Duel(_) => {
                ('b', "spells", Choice::Ask(if self.opened.is_some() { Request::Close } else { Request::Open(0) }))
            }
        };
        [own].into_iter().chain(self.view.story.as_ref().map(|_| ('m', "map", act(Action::Map)))).collect()
    }

    fn page(&self, now: Millis) -> Option<Page> {
        let is_lingering = is_over(&self.view.stage) && now < self.ended + LINGER;
        match (&self.view.stage, &self.view.story, self.scenes) {
            // The ending must not be overtaken by the result.
            (_, story, [(.., caption), ..])
                if !is_lingering || story.as_ref().is_some_and(|story| story.is_beaten(Boss::Final)) =>
            {
                Some(story::scene(caption))
            }
            (StageView::Map, Some(story), _) => Some(match self.opened.and_then(|place| Boss::ALL.get(place)) {
                Some(boss) => story::place(story, *boss, self.colour),
                None => story::map(story),
            }),
            (stage, Some(story), _) if is_over(stage) && !is_lingering && !story.is_beaten(Boss::Final) => {
                Some(story::conclusion(stage))
            }
            (StageView::Duel(view), ..) if self.opened.is_some() => Some(duel::book(view)),
            (StageView::Duel(view), ..) if view.toss => Some(duel::toss()),
            _ => None,
        }
    }

    fn request(&mut self, request: Request) {
        match (request, self.scenes) {
            (Request::Open(_), [_, rest @ ..]) => self.scenes = rest,
            (Request::Open(place), []) => self.opened = Some(place),
            (Request::Select(colour), _) => self.colour = colour,
            (Request::Close, _) => (self.scenes, self.opened) = (&[], None),
        }
    }
}
