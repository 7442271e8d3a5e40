//! Pause: covers the board. The play's clock stands still meanwhile, except in a match.

use huebox_core::Seat;
use huebox_core::ports::Snapshot;
use huebox_text::{catalogue, text};

use super::controls::Offer;
use super::sharing;
use crate::client::Client;
use crate::screen::{JourneyState, Screen};

#[derive(Clone, Debug)]
pub enum Message {
    Resume,
    Restart,
    Leave(Seat),
    /// Puts a level away, and goes to its map.
    Map,
    Help,
    Share,
    Invite,
    SaveLog,
    Home,
    ToggleSound,
    Settings,
}

pub fn title(client: &Client, snapshot: &Snapshot) -> String {
    if !snapshot.in_match() {
        text!("pause-title")
    } else if client.is_cut_off() {
        text!("lobby-cut-off")
    } else {
        text!("pause-title-in-match")
    }
}

pub fn subtitle(snapshot: &Snapshot) -> String {
    if snapshot.hosting.is_some() && snapshot.assisted {
        text!("pause-not-ranked")
    } else {
        catalogue::game_and_mode(&snapshot.setup)
    }
}

/// Returns the code by which others can watch the play, if the server would let them.
pub fn spectator_code(snapshot: &Snapshot) -> Option<String> {
    let hosting = snapshot.hosting.as_ref().filter(|_| sharing::can_be_spectated(snapshot))?;
    Some(huebox_text::printable(&hosting.spectator_code))
}

/// Returns Resume, and then the ways to end the play.
pub fn main_offers(client: &Client, snapshot: &Snapshot) -> Vec<Offer<Message>> {
    let mut offers = vec![Offer::new("resume", Message::Resume)];
    if client.lesson().is_some() {
        return offers;
    }
    // A match is not the player's alone, and only the first try at a daily puzzle counts.
    if !snapshot.in_match() && !snapshot.is_daily {
        offers.push(Offer::new("restart", Message::Restart));
    }
    if snapshot.is_shared() {
        for seat in 0..snapshot.setup.mode().seats {
            let number = seat + 1;
            let label = text!("player-gives-up", number = number);
            offers.push(Offer::labelled(format!("player-{number}-gives-up"), label, Message::Leave(Seat(seat))));
        }
    } else if snapshot.in_match() || snapshot.setup.mode().seats > 1 {
        offers.push(Offer::new("give-up", Message::Leave(Seat::FIRST)));
    } else if snapshot.setup.level().is_some() {
        offers.push(Offer::new("map", Message::Map));
    } else {
        offers.push(Offer::new("end-game", Message::Leave(Seat::FIRST)));
    }
    offers
}

pub fn other_offers(snapshot: &Snapshot) -> Vec<Offer<Message>> {
    let has_seed = snapshot.seed.is_some();
    let share_or_invite = match snapshot.hosting {
        Some(_) => Offer::new("invite", Message::Invite).enabled_if(sharing::can_be_spectated(snapshot)),
        None => Offer::new("share", Message::Share).enabled_if(has_seed),
    };
    vec![
        Offer::new("help", Message::Help),
        share_or_invite,
        Offer::new("save-log", Message::SaveLog).enabled_if(has_seed),
        Offer::new("home", Message::Home),
    ]
}

pub(super) fn update(client: &mut Client, message: Message) {
    match message {
        Message::Resume => client.back(),
        Message::Restart => client.ask_to_restart(),
        Message::Leave(seat) => client.ask_to_leave(seat),
        Message::Map => {
            if let Some(setup) = client.snapshot().map(|snapshot| &snapshot.setup)
                && let Some(level) = setup.level()
            {
                client.show_map(JourneyState { game: setup.game(), level });
            }
        }
        Message::Help => {
            if let Some(snapshot) = client.snapshot() {
                client.push(Screen::Help(snapshot.setup.game()));
            }
        }
        Message::Share => sharing::copy_share_code(client),
        Message::Invite => sharing::copy_spectator_code(client),
        Message::SaveLog => client.save_log(),
        Message::Home => client.go_home(),
        Message::ToggleSound => client.change_settings(|settings| settings.muted = !settings.muted),
        Message::Settings => client.push(Screen::Settings),
    }
}

#[cfg(test)]
mod tests {
    use huebox_core::ports::Hosting;
    use huebox_core::{GameId, Play, Seed, Setup};

    use super::*;

    #[test]
    fn a_daily_puzzle_has_no_code_to_be_watched_by() {
        let mut hosting = Hosting::default();
        hosting.spectator_code = "AB12".to_owned();
        let mut snapshot = Snapshot::of(&Play::new(Setup::new(GameId::Klink), Seed(1)));
        snapshot.hosting = Some(hosting);
        assert_eq!(spectator_code(&snapshot).as_deref(), Some("AB12"));
        snapshot.is_daily = true;
        assert_eq!(spectator_code(&snapshot), None);
    }
}
