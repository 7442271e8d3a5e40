//! Says how a room, a duel or the whole story ended, and what may follow.

use huebox_core::games::kromatika::{Action, Boss, Land, StageView, View};
use huebox_core::{Millis, Status};
use huebox_text::text;

use super::choice::Choice;
use super::figures::{GEMS, gems_won};
use super::names;
use crate::games::profile::Verdict;
use crate::menus::Offer;

/// The panel that follows a room or a duel of the story.
pub struct Conclusion {
    pub headline: String,
    pub detail: String,
    /// The next room, or the same room or duel again, if either makes sense.
    pub next_step: Option<Offer<Choice>>,
    pub to_map: Offer<Choice>,
}

impl Conclusion {
    pub(super) fn new(stage: &StageView) -> Self {
        let Verdict { headline, detail, .. } = stage_verdict(stage);
        let to_map = Offer::new("kromatika-to-map", Choice::Act(Action::Map));
        Self { headline, detail, next_step: next_step(stage), to_map }
    }
}

/// Returns whether a room or a duel is in view and has ended.
pub(super) fn is_over(stage: &StageView) -> bool {
    match stage {
        StageView::Map => false,
        StageView::Room(room) => room.status.is_over(),
        StageView::Duel(duel) => duel.status.is_over(),
    }
}

/// Says how a whole play ended, after some time of play.
pub(super) fn play_verdict(view: &View, time: Millis) -> Verdict {
    let Some(story) = &view.story else {
        return stage_verdict(&view.stage);
    };
    if story.is_beaten(Boss::Final) {
        verdict("kromatika-story-won-headline", text!("kromatika-story-won-detail", time = huebox_text::clock(time)))
    } else {
        verdict("kromatika-left-headline", text!("kromatika-story-left-detail", gems = gems_won(story), total = GEMS))
    }
}

/// Says how a room or a duel ended.
pub(super) fn stage_verdict(stage: &StageView) -> Verdict {
    match stage {
        StageView::Room(room) if room.status == Status::Won => {
            let detail = text!("kromatika-room-won-detail", found = room.found.len(), score = room.score);
            verdict("kromatika-room-won-headline", detail)
        }
        StageView::Room(room) if room.status == Status::Lost => {
            let detail = text!("kromatika-room-lost-detail", found = room.found.len(), hiding = room.list.len());
            verdict("kromatika-room-lost-headline", detail)
        }
        StageView::Duel(duel) if duel.status == Status::Won => {
            let detail = text!("kromatika-quotation", words = names::words_in_defeat(duel.opponent));
            verdict("kromatika-duel-won-headline", detail)
        }
        StageView::Duel(duel) if duel.status == Status::Lost => {
            let detail = text!("kromatika-quotation", words = names::gloat(duel.opponent));
            verdict("kromatika-duel-lost-headline", detail)
        }
        _ => verdict("kromatika-left-headline", String::new()),
    }
}

fn verdict(headline_key: &str, detail: String) -> Verdict {
    Verdict { headline: text!(headline_key), detail, suggestion: None }
}

fn next_step(stage: &StageView) -> Option<Offer<Choice>> {
    let offer = |key, action| Some(Offer::new(key, Choice::Act(action)));
    match stage {
        StageView::Room(room) if room.status == Status::Lost => {
            offer("kromatika-try-again", Action::Enter { land: room.land, room: room.room })
        }
        StageView::Room(room) if room.room < Land::ROOMS => {
            offer("kromatika-next-room", Action::Enter { land: room.land, room: room.room + 1 })
        }
        StageView::Duel(duel) if duel.status == Status::Lost => {
            offer("kromatika-try-again", Action::Challenge { boss: duel.opponent, colour: duel.colour })
        }
        _ => None,
    }
}
