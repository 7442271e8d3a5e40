//! Result: how the play ended, and what to do next.

use huebox_core::ports::Snapshot;
use huebox_core::{Outcome, Ranking, Setup, Status};
use huebox_text::text;

use super::controls::Offer;
use super::sharing;
use crate::client::Client;
use crate::games::{self, Suggestion, Verdict};

#[derive(Clone, Debug)]
pub enum Message {
    PlayAgain,
    /// Plays the setup that the verdict suggests.
    Try(Setup),
    SameDeal,
    Watch,
    Share,
    SaveLog,
    /// Goes to the screen that the play was started from.
    Back,
    Home,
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

pub fn comparison(snapshot: &Snapshot) -> Option<Comparison> {
    if snapshot.is_record {
        return Some(Comparison::Record(text!("new-record")));
    }
    if snapshot.assisted {
        return Some(Comparison::NotRanked(text!("not-ranked")));
    }
    let best = snapshot.best?;
    let result = huebox_text::result(&best, snapshot.setup.mode().ranking);
    Some(Comparison::EarlierBest(text!("your-best", result = result)))
}

/// Returns the likeliest next step, and then the verdict's suggestion if it has one.
pub fn main_offers(snapshot: &Snapshot) -> Vec<Offer<Message>> {
    if snapshot.is_watched {
        return vec![Offer::new("done", Message::Back)];
    }
    if snapshot.in_match() {
        return vec![Offer::new("standings", Message::Back)];
    }
    if snapshot.is_daily {
        return vec![Offer::new("daily-puzzles", Message::Back)];
    }
    let mut offers = vec![Offer::new("play-again", Message::PlayAgain)];
    if let Some(Suggestion { label, setup }) = verdict(snapshot).suggestion {
        offers.push(Offer::labelled("suggestion", label, Message::Try(setup)));
    }
    offers
}

pub fn other_offers(snapshot: &Snapshot) -> Vec<Offer<Message>> {
    let is_own = !snapshot.in_match() && !snapshot.is_watched;
    let has_seed = snapshot.seed.is_some();
    let has_log = has_seed && !snapshot.is_watched;
    let has_ghost = snapshot.setup.mode().ghost && snapshot.hosting.is_none();
    let same_deal_key = if has_ghost { "race-ghost" } else { "same-deal" };
    vec![
        Offer::new(same_deal_key, Message::SameDeal).enabled_if(is_own && has_seed),
        Offer::new("watch", Message::Watch).enabled_if(has_log),
        Offer::new("share", Message::Share).enabled_if(has_seed),
        Offer::new("options", Message::Back).enabled_if(is_own && !snapshot.is_daily),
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
        // A daily puzzle did not take the place of its mode's unfinished play, and its deal played again would.
        Message::SameDeal if snapshot.is_daily => client.start_play(snapshot.setup.clone(), snapshot.seed),
        Message::SameDeal => client.play_again(snapshot.setup.clone(), snapshot.seed),
        Message::Watch => client.watch_open_play(),
        Message::Share => sharing::copy_share_code(client),
        Message::SaveLog => client.save_log(),
        Message::Back => client.back(),
        Message::Home => client.go_home(),
    }
}
