//! Kromatika's board: a room or a duel, and the pages of the story between them.

mod braille;
mod choices;
mod duel;
mod room;
mod story;

use huebox_core::games::kromatika::{Action, Boss, Event, StageView, View};
use huebox_core::ports::Snapshot;
use huebox_core::words::kromatika as lore;
use huebox_core::{Millis, Seat, Status};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use self::choices::Request;
use self::duel::DuelStage;
use self::room::RoomStage;
use crate::boards::board::{Board, Input, Moment, Start};
use crate::page::Page;
use huebox_client::games::{Figure, GameButton, GameChoice, Outbox};
use huebox_core::events;

pub(super) fn new_board(snapshot: &Snapshot, start: Start) -> Option<Box<dyn Board>> {
    let huebox_core::View::Kromatika(view) = &snapshot.view else { return None };
    let opens = start.is_arrival
        && view.story.is_some()
        && snapshot.outcomes[0].moves == 0
        && snapshot.running
        && !snapshot.is_watched;
    let (scenes, stage) = (if opens { lore::OPENING } else { &[] }, Stage::new(view));
    Some(Box::new(KromatikaBoard {
        view: View::clone(view),
        stage,
        scenes,
        opened: None,
        colour: usize::MAX,
        ended: Millis::ZERO,
        is_won: false,
    }))
}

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
    is_won: bool,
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

fn is_over(stage: &StageView) -> bool {
    match stage {
        StageView::Map => false,
        StageView::Room(room) => room.status.is_over(),
        StageView::Duel(duel) => duel.status.is_over(),
    }
}

impl KromatikaBoard {
    fn take_in(&mut self, snapshot: &Snapshot, now: Millis) -> Option<String> {
        let huebox_core::View::Kromatika(view) = &snapshot.view else { return None };
        self.is_won = snapshot.outcomes[0].status == Status::Won;
        let before = std::mem::replace(&mut self.view, View::clone(view));
        if events!(snapshot, Kromatika).any(|event| *event == Event::Travelled) {
            (self.stage, self.opened) = (Stage::new(view), None);
        }
        if is_over(&view.stage) && !is_over(&before.stage) {
            self.ended = now;
        }
        if let Some((before, story)) = before
            .story
            .zip(view.story.as_ref())
            .filter(|(before, story)| before.bosses_beaten < story.bosses_beaten && !snapshot.is_watched)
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

    fn action_for(&mut self, input: Input) -> Option<(Seat, huebox_core::Action)> {
        let action = match &mut self.stage {
            _ if is_over(&self.view.stage) => None,
            Stage::Map => None,
            Stage::Room(room) => room.input(input),
            Stage::Duel(duel) => duel.input(input),
        };
        action.map(|action| (Seat::FIRST, huebox_core::Action::Kromatika(action)))
    }
}

impl Board for KromatikaBoard {
    fn show(&mut self, snapshot: &Snapshot, now: Millis, outbox: &mut Outbox) {
        outbox.remark = self.take_in(snapshot, now);
    }

    fn input(&mut self, input: Input, _now: Millis, outbox: &mut Outbox) {
        outbox.actions.extend(self.action_for(input));
    }

    fn draw(&mut self, buffer: &mut Buffer, area: Rect, Moment { now, .. }: Moment) -> Option<Millis> {
        let mut changes_in = None;
        match (&mut self.stage, &self.view.stage) {
            (Stage::Room(stage), StageView::Room(room)) => stage.draw(buffer, area, room),
            (Stage::Duel(stage), StageView::Duel(duel)) => changes_in = stage.draw(buffer, area, duel, now),
            _ => {}
        }
        let page_in = (now < self.ended + LINGER).then(|| self.ended + LINGER - now);
        changes_in.into_iter().chain(page_in).min()
    }

    fn figures(&self, Moment { age, .. }: Moment) -> Vec<Figure> {
        match (&self.view.stage, &self.view.story) {
            (StageView::Room(room), _) => {
                let found = Figure::words(
                    "found".to_owned(),
                    format!("{}/{}", room.found.len(), room.found.len() + room.list.len()),
                );
                let age = if room.status.is_over() { Millis::ZERO } else { age };
                [found, Figure::count("hints".to_owned(), room.hints)]
                    .into_iter()
                    .chain(room.time_left.map(|left| Figure::countdown(left - age)))
                    .collect()
            }
            (StageView::Duel(duel), _) => {
                vec![Figure::count("score".to_owned(), duel.score), Figure::count("round".to_owned(), duel.round)]
            }
            (_, story) => story
                .iter()
                .flat_map(|story| {
                    [
                        Figure::count("score".to_owned(), story.score),
                        Figure::words("gems".to_owned(), format!("{}/7", story.bosses_beaten.min(7))),
                    ]
                })
                .collect(),
        }
    }

    fn advice(&self) -> String {
        match self.stage {
            Stage::Map => "↑↓ move   enter choose",
            Stage::Room(_) => "wasd look  +− zoom  ←↑↓→ aim  space pick",
            Stage::Duel(_) => "Click a card, or arrows and space",
        }
        .to_owned()
    }

    fn buttons(&self) -> Vec<GameButton> {
        let button = |id, key, request| GameButton { id, key, choice: GameChoice::new(request), is_enabled: true };
        let own = match self.stage {
            Stage::Map => return Vec::new(),
            Stage::Room(_) => button("hint", 'h', Request::Act(Action::Hint)),
            Stage::Duel(_) if self.opened.is_some() => button("terminal-spells", 'b', Request::Close),
            Stage::Duel(_) => button("terminal-spells", 'b', Request::Open(0)),
        };
        let map = self.view.story.as_ref().map(|_| button("terminal-map", 'm', Request::Act(Action::Map)));
        [own].into_iter().chain(map).collect()
    }

    fn settles_at(&self, now: Millis) -> Option<Millis> {
        // Only a win may have more to tell, in a page of the board's own.
        if self.is_won && self.page(now).is_some() { None } else { Some(Millis::ZERO) }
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

    fn choose(&mut self, choice: &GameChoice, _now: Millis, outbox: &mut Outbox) {
        let Some(request) = choice.get::<Request>() else { return };
        match (request.clone(), self.scenes) {
            (Request::Act(action), _) => outbox.act(huebox_core::Action::Kromatika(action)),
            (Request::Open(_), [_, rest @ ..]) => self.scenes = rest,
            (Request::Open(place), []) => self.opened = Some(place),
            (Request::Select(colour), _) => self.colour = colour,
            (Request::Close, _) => (self.scenes, self.opened) = (&[], None),
        }
    }
}
