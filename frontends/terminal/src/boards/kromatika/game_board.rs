//! Kromatika's board. It hands input and drawing to the stage that the play is on, and shows any panel as a page.

use huebox_client::games::kromatika::{CLOCK_LETTER, Choice, KromatikaInput, clock_remark, last_pick, room_remark};
use huebox_client::games::{Figure, GameButton, GameChoice, Outbox};
use huebox_core::games::kromatika::{Event, StageView};
use huebox_core::ports::Snapshot;
use huebox_core::ports::input::Key;
use huebox_core::{Millis, events};
use huebox_text::text;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::duel::DuelStage;
use super::pages;
use super::room::RoomStage;
use crate::boards::board::{Board, Input, Moment, Start};
use crate::page::Page;

/// How long a won room, or a finished room or duel of the story, stays in sight, before a page covers it.
const ENDING_STAYS: Millis = Millis(2000);
/// The letter that asks to be told what is under the cursor.
const NAMES_LETTER: char = 'n';

struct KromatikaBoard {
    model: KromatikaInput,
    stage: Stage,
    /// When the room or the duel will have been in sight for long enough, once it is over.
    stage_settles_at: Millis,
    /// Somebody who only watches is shown no cut scene.
    is_watched: bool,
}

/// What is drawn under any page.
enum Stage {
    Map,
    Room(Box<RoomStage>),
    Duel(Box<DuelStage>),
}

pub(crate) fn new_board(snapshot: &Snapshot, start: Start) -> Option<Box<dyn Board>> {
    let mut model = KromatikaInput::new(snapshot, start.now)?;
    if !start.deals_itself_out {
        model.skip_scene();
    }
    let stage = Stage::new(&model.view().stage);
    Some(Box::new(KromatikaBoard { model, stage, stage_settles_at: Millis::ZERO, is_watched: snapshot.is_watched }))
}

impl Stage {
    fn new(view: &StageView) -> Self {
        match view {
            StageView::Map => Self::Map,
            StageView::Room(room) => Self::Room(Box::new(RoomStage::new(room))),
            StageView::Duel(duel) => Self::Duel(Box::new(DuelStage::new(duel))),
        }
    }
}

impl Board for KromatikaBoard {
    fn show(&mut self, snapshot: &Snapshot, now: Millis, outbox: &mut Outbox) {
        let was_stage_over = self.model.is_stage_over();
        let has_travelled = self.model.show(snapshot);
        let view = self.model.view();
        if has_travelled {
            self.stage = Stage::new(&view.stage);
        }
        let has_colours_to_show = matches!(&view.stage, StageView::Room(room) if room.stars.is_some());
        if self.model.is_stage_over() && !was_stage_over && (view.story.is_some() || has_colours_to_show) {
            self.stage_settles_at = now + ENDING_STAYS;
        }

        if let (Stage::Room(stage), Some(point)) = (&mut self.stage, last_pick(events!(snapshot, Kromatika)))
            && self.is_watched
        {
            stage.look_at(point);
        }
        for event in events!(snapshot, Kromatika) {
            match (event, &mut self.stage, &view.stage) {
                (Event::Duel(event), Stage::Duel(stage), StageView::Duel(duel)) => {
                    stage.note_shown_event(duel, *event, now)
                }
                (Event::ClockSet(clock), _, _) => outbox.say(clock_remark(*clock)),
                (Event::Room(event), _, _) => {
                    if let Some(remark) = room_remark(event) {
                        // A streak is told after its find, and must not take that one's place.
                        match outbox.remark.take() {
                            Some(earlier) => outbox.say(format!("{earlier} · {remark}")),
                            None => outbox.say(remark),
                        }
                    }
                }
                _ => {}
            }
        }
        self.carry_on(now, outbox);
    }

    fn action_dropped(&mut self) {
        if let Stage::Duel(duel) = &mut self.stage {
            duel.action_dropped();
        }
    }

    fn carry_on(&mut self, _now: Millis, outbox: &mut Outbox) {
        if let (Stage::Duel(stage), StageView::Duel(duel)) = (&mut self.stage, &self.model.view().stage) {
            stage.send_waiting_flip(duel, outbox);
        }
    }

    fn tick(&mut self, now: Millis) {
        self.model.advance(now, Some(self.stage_settles_at));
        if self.is_watched {
            self.model.skip_scene();
        }
    }

    fn input(&mut self, input: Input, now: Millis, outbox: &mut Outbox) {
        let choice = match input {
            Input::Key(Key::Letter(NAMES_LETTER)) if self.model.offers_names() => Some(Choice::NameThings),
            Input::Key(Key::Letter(CLOCK_LETTER)) => self.model.clock_switch().map(|switch| switch.message),
            _ => None,
        };
        if let Some(choice) = choice {
            self.model.choose(&choice, now, outbox);
            return;
        }
        match (&mut self.stage, &self.model.view().stage) {
            (Stage::Room(stage), StageView::Room(room)) => stage.input(input, room, outbox),
            (Stage::Duel(stage), StageView::Duel(duel)) => stage.input(input, duel, outbox),
            _ => {}
        }
    }

    fn choose(&mut self, choice: &GameChoice, now: Millis, outbox: &mut Outbox) {
        if let Some(choice) = choice.get::<Choice>() {
            self.model.choose(choice, now, outbox);
        }
    }

    fn draw(&mut self, buffer: &mut Buffer, area: Rect, moment: Moment) -> Option<Millis> {
        let mut offers = Vec::new();
        if self.model.offers_names() {
            offers.push(text!("kromatika-names-offer"));
        }
        if self.model.clock_switch().is_some() {
            offers.push(text!("kromatika-clock-offer"));
        }
        let mut change_times = Vec::new();
        change_times.extend(self.model.next_due(Some(self.stage_settles_at)));
        match (&mut self.stage, &self.model.view().stage) {
            (Stage::Room(stage), StageView::Room(room)) => stage.draw(buffer, area, room, &offers),
            (Stage::Duel(stage), StageView::Duel(duel)) => {
                stage.draw(buffer, area, duel, moment.now);
                change_times.extend(stage.next_change(moment.now));
            }
            _ => {}
        }
        let soonest = change_times.into_iter().filter(|time| *time > moment.now).min()?;
        Some(soonest - moment.now)
    }

    fn figures(&self, moment: Moment) -> Vec<Figure> {
        self.model.figures(moment.play_time)
    }

    fn advice(&self) -> String {
        match self.stage {
            Stage::Room(_) if !self.model.has_panel() => text!("kromatika-room-advice-terminal"),
            Stage::Duel(_) if !self.model.has_panel() => text!("kromatika-duel-advice-terminal"),
            _ => text!("kromatika-page-advice-terminal"),
        }
    }

    fn buttons(&self) -> Vec<GameButton> {
        self.model.buttons()
    }

    fn page(&self, _now: Millis) -> Option<Page> {
        self.model.panel().map(pages::page_of)
    }

    fn settles_at(&self, _now: Millis) -> Option<Millis> {
        self.model.settles_at(Some(self.stage_settles_at))
    }
}
