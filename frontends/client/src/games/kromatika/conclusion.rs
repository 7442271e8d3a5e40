//! Says how a room, a duel or the whole story ended, and what may follow.

use huebox_core::games::kromatika::duel::Decider;
use huebox_core::games::kromatika::room::{HINTS, MOST_MISSES_FOR_A_STAR};
use huebox_core::games::kromatika::{Action, Boss, ClockSetting, Land, StageView, View, duel, room};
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
    /// The line of the story that a won room tells.
    pub story_line: Option<String>,
    pub stars: Option<u8>,
    /// The next room, or the same room or duel again, if either makes sense.
    pub next_step: Option<Offer<Choice>>,
    /// The same room without the clock, after its time has run out.
    pub untimed: Option<Offer<Choice>>,
    pub to_map: Offer<Choice>,
    /// When it came up.
    pub since: Millis,
}

impl Conclusion {
    pub(super) fn new(view: &View, since: Millis) -> Self {
        let Verdict { headline, detail, .. } = stage_verdict(&view.stage);
        let mut conclusion = Self {
            headline,
            detail,
            story_line: None,
            stars: None,
            next_step: next_step(&view.stage),
            untimed: None,
            to_map: Offer::new("kromatika-to-map", Choice::Act(Action::Map)),
            since,
        };
        let can_stop_the_clock = view.story.as_ref().is_some_and(|story| story.clock == Some(ClockSetting::On));
        match &view.stage {
            StageView::Room(room) if room.stars.is_some() => {
                conclusion.story_line = Some(names::room_won(room.land, room.room));
                conclusion.stars = room.stars;
                conclusion.detail =
                    text!("kromatika-two-sentences", first = conclusion.detail, second = on_stars(room));
            }
            StageView::Room(room) if room.status == Status::Lost && can_stop_the_clock => {
                let choice = Choice::EnterUntimed { land: room.land, room: room.room };
                conclusion.untimed = Some(Offer::new("kromatika-try-untimed", choice));
            }
            _ => {}
        }
        conclusion
    }
}

/// Says what the stars that a won room lacks would take.
fn on_stars(room: &room::View) -> String {
    let took_a_hint = room.hints < HINTS;
    let missed_too_often = room.misses > MOST_MISSES_FOR_A_STAR;
    let key = if took_a_hint && missed_too_often {
        "kromatika-stars-need-both"
    } else if took_a_hint {
        "kromatika-stars-need-no-hint"
    } else if missed_too_often {
        "kromatika-stars-need-few-misses"
    } else {
        "kromatika-stars-all"
    };
    text!(key, misses = MOST_MISSES_FOR_A_STAR)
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
            verdict("kromatika-duel-won-headline", on_duel(duel, names::words_in_defeat(duel.opponent)))
        }
        StageView::Duel(duel) if duel.status == Status::Lost => {
            verdict("kromatika-duel-lost-headline", on_duel(duel, names::gloat(duel.opponent)))
        }
        _ => verdict("kromatika-left-headline", String::new()),
    }
}

/// Says why a duel was won or lost, and then what the boss has to say about it.
fn on_duel(duel: &duel::View, last_words: String) -> String {
    let quotation = text!("kromatika-quotation", words = last_words);
    let (key, [player, boss]) = match duel.decided_by {
        Some(Decider::Knockout) => ("kromatika-decided-by-knockout", duel.hp),
        Some(Decider::Hp) => ("kromatika-decided-by-hp", duel.hp),
        Some(Decider::Matches) => ("kromatika-decided-by-pairs", duel.matches),
        Some(Decider::Tie) => ("kromatika-decided-by-tie", duel.hp),
        _ => return quotation,
    };
    let winner = if duel.status == Status::Won { "player" } else { "boss" };
    let reason = text!(key, side = winner, boss = names::boss(duel.opponent), yours = player, theirs = boss);
    text!("kromatika-two-sentences", first = reason, second = quotation)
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
