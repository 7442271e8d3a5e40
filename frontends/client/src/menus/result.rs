//! Result: how the play ended, and what to do next.

use huebox_core::ports::Snapshot;
use huebox_core::{Outcome, Ranking, Setup, Status};
use huebox_text::text;

use super::controls::Offer;
use super::{level, lobby, sharing};
use crate::client::Client;
use crate::games::{self, Suggestion, Verdict};
use crate::open_play::{OpenPlay, beats_an_earlier_best};
use crate::screen::JourneyState;

#[derive(Clone, Debug)]
pub enum Message {
    PlayAgain,
    /// Plays the setup that the verdict suggests.
    Try(Setup),
    /// Goes to the map, with a level picked.
    Level(u32),
    SameDeal,
    Watch,
    /// Watches the rival whose play has this spectator code.
    WatchRival(String),
    Share,
    SaveLog,
    /// Goes to the screen that the play was started from.
    Back,
    Home,
    /// Shows the buttons that few people want.
    More,
}

/// How the result compares with the player's others.
pub enum Comparison {
    Record(String),
    NotRanked(String),
    EarlierBest(String),
}

pub fn verdict(snapshot: &Snapshot) -> Verdict {
    games::profile(snapshot.setup.game()).verdict(snapshot)
}

/// Returns the game's verdict, or in a match the round's: who won and why, or who is still playing.
pub fn shown_verdict(client: &Client, play: &OpenPlay) -> Verdict {
    let own = verdict(&play.snapshot);
    match (&play.round_verdict, client.round()) {
        (Some(round), _) if round.detail.is_empty() => Verdict { headline: round.headline.clone(), ..own },
        (Some(round), _) => round.clone(),
        (None, Some(joined)) if joined.setup().mode().races => Verdict { detail: joined.waiting_words(), ..own },
        (None, _) => own,
    }
}

/// Words an outcome by its mode's measure. A time or a count of moves means nothing unless it won, so a play that did
/// not win shows its score.
pub fn measure(outcome: &Outcome, setup: &Setup) -> String {
    let ranking = setup.mode().ranking;
    if outcome.status == Status::Won || ranking == Ranking::Match {
        huebox_text::result(outcome, ranking)
    } else {
        huebox_text::number(outcome.score)
    }
}

pub fn comparison(client: &Client, snapshot: &Snapshot) -> Option<Comparison> {
    if let Some(rung) = client.overview().career.rung_of(&snapshot.setup).filter(|_| snapshot.rival.is_some()) {
        return Some(Comparison::EarlierBest(text!("rival-record-in-full", wins = rung.wins, losses = rung.losses)));
    }
    if snapshot.setup.level().is_some() && snapshot.best.is_none() {
        return None;
    }
    if snapshot.past_day.is_some() {
        return Some(Comparison::NotRanked(text!("daily-past-not-ranked")));
    }
    if beats_an_earlier_best(snapshot) {
        return Some(Comparison::Record(text!("new-record")));
    }
    if snapshot.assisted {
        return Some(Comparison::NotRanked(text!("not-ranked")));
    }
    // A play that was given up may have beaten the best, and is no record.
    let ranking = snapshot.setup.mode().ranking;
    let is_beaten = |best: &Outcome| ranking.is_by_score() && snapshot.outcomes[0].score > best.score;
    let best = snapshot.best.filter(|best| !is_beaten(best))?;
    let result = huebox_text::result(&best, ranking);
    Some(Comparison::EarlierBest(text!("your-best", result = result)))
}

/// Returns the likeliest next step, and then the verdict's suggestion if it has one.
pub fn main_offers(client: &Client, snapshot: &Snapshot) -> Vec<Offer<Message>> {
    if let Some(joined) = client.round() {
        let watch = lobby::watch_offers(joined, Message::WatchRival).into_iter().next();
        return watch.into_iter().chain([Offer::new("standings", Message::Back)]).collect();
    }
    if snapshot.is_watched || snapshot.in_match() {
        return vec![Offer::new("done", Message::Back)];
    }
    if snapshot.is_daily {
        return vec![Offer::new("daily-puzzles", Message::Back)];
    }
    if snapshot.setup.level().is_some() {
        return offers_after_a_level(client, snapshot);
    }
    let mut offers = vec![Offer::new("play-again", Message::PlayAgain)];
    if let Some(Suggestion { label, setup }) = verdict(snapshot).suggestion {
        offers.push(Offer::labelled("suggestion", label, Message::Try(setup)));
    }
    offers
}

fn offers_after_a_level(client: &Client, snapshot: &Snapshot) -> Vec<Offer<Message>> {
    let is_won = snapshot.outcomes[0].status == Status::Won;
    let again = Offer::new(if is_won { "play-again" } else { "try-again" }, Message::PlayAgain);
    match level::open_level_after(client, snapshot) {
        Some(next) if is_won => vec![Offer::new("next-level", Message::Level(next)), again],
        Some(next) => vec![again, Offer::new("pass-over", Message::Level(next))],
        None if is_won => vec![Offer::labelled("journey-end", text!("map"), Message::Back), again],
        None => vec![again],
    }
}

/// Returns the other buttons. Those that few people want are behind More, until that is pressed.
pub fn shown_other_offers(play: &OpenPlay) -> Vec<Offer<Message>> {
    let mut offers = other_offers(&play.snapshot);
    if !play.shows_more {
        offers.retain(|offer| is_much_wanted(&offer.message, &play.snapshot));
        offers.push(Offer::new("more", Message::More));
    }
    offers
}

/// Returns whether a small button is shown without a press of More.
fn is_much_wanted(message: &Message, snapshot: &Snapshot) -> bool {
    match message {
        Message::Share | Message::Home => true,
        Message::SameDeal => has_ghost(snapshot),
        Message::Back => snapshot.setup.level().is_some(),
        _ => false,
    }
}

/// Returns whether the same deal again would be a race against the player's best run.
fn has_ghost(snapshot: &Snapshot) -> bool {
    snapshot.setup.mode().ghost && snapshot.hosting.is_none()
}

pub fn other_offers(snapshot: &Snapshot) -> Vec<Offer<Message>> {
    let is_own = !snapshot.in_match() && !snapshot.is_watched;
    let has_seed = snapshot.seed.is_some();
    let has_log = has_seed && !snapshot.is_watched;
    let same_deal_key = if has_ghost(snapshot) { "race-ghost" } else { "same-deal" };
    let back_key = if snapshot.setup.level().is_some() { "map" } else { "options" };
    vec![
        Offer::new(same_deal_key, Message::SameDeal).enabled_if(is_own && has_seed),
        Offer::new("watch", Message::Watch).enabled_if(has_log),
        Offer::new("share", Message::Share).enabled_if(has_seed),
        Offer::new(back_key, Message::Back).enabled_if(is_own && !snapshot.is_daily),
        Offer::new("save-log", Message::SaveLog).enabled_if(has_log),
        Offer::new("home", Message::Home),
    ]
}

pub(super) fn update(client: &mut Client, message: Message) {
    let Some(snapshot) = client.snapshot() else {
        return;
    };
    match message {
        Message::PlayAgain => client.play_again(snapshot.setup.renewed(), None),
        Message::Try(setup) => client.play_again(setup.renewed(), None),
        Message::Level(level) => client.show_map(JourneyState { game: snapshot.setup.game(), level }),
        // A daily puzzle did not take the place of its mode's unfinished play, and its deal played again would.
        Message::SameDeal if snapshot.is_daily => client.start_play(snapshot.setup.clone(), snapshot.seed),
        Message::SameDeal => client.play_again(snapshot.setup.clone(), snapshot.seed),
        Message::Watch => client.watch_open_play(),
        Message::WatchRival(code) => client.spectate(code),
        Message::Share => sharing::copy_share_code(client),
        Message::SaveLog => client.save_log(),
        Message::Back => client.back(),
        Message::Home => client.go_home(),
        Message::More => {
            if let Some(play) = client.shown_play_mut() {
                play.shows_more = true;
            }
        }
    }
}
