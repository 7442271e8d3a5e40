//! Setup: choose a mode and its options, and play.

use huebox_core::ports::SaveId;
use huebox_core::{Setup, Skill, Value};
use huebox_text::{catalogue, text};

use super::controls::{Offer, OptionRow, OptionValue, Pick};
use super::wording;
use crate::client::Client;
use crate::games;
use crate::screen::{ScoreTable, Screen};

const RIVALS: [Option<Skill>; 4] = [None, Some(Skill::Random), Some(Skill::Good), Some(Skill::Best)];

#[derive(Clone, Debug)]
pub enum Message {
    Back,
    Help,
    Scores,
    Change(Setup),
    Rival(Option<Skill>),
    Play,
    Continue(SaveId),
    /// Plays the game's daily puzzle.
    Daily,
    /// Hosts a match with this setup.
    Host,
}

/// The unfinished play of the mode that is picked.
pub struct Unfinished {
    /// Says what the play is, and how far it has come.
    pub description: String,
    pub resume: Offer<Message>,
    /// Whether it has the options that are chosen now, so that continuing is the likelier wish.
    pub has_same_options: bool,
}

pub fn modes(setup: &Setup) -> Vec<Pick<Message>> {
    let game = setup.game();
    let mut picks = Vec::new();
    for mode in game.info().modes {
        let changed = setup.clone().with_mode(mode.name).ok();
        picks.push(Pick {
            offer: change_offer(format!("mode-{}", mode.name), catalogue::mode_title(game, mode), changed, setup),
            is_picked: mode == setup.mode(),
            about: catalogue::mode_about(game, mode),
        });
    }
    picks
}

pub fn presets(setup: &Setup) -> Vec<Pick<Message>> {
    let mut picks = Vec::new();
    for preset in games::profile(setup.game()).presets() {
        let changed = preset.applied_to(setup);
        let is_picked = changed.as_ref() == Some(setup);
        let offer = change_offer(format!("preset-{}", preset.name), preset.title(setup), changed, setup);
        picks.push(Pick { offer, is_picked, about: String::new() });
    }
    picks
}

pub fn options(client: &Client, setup: &Setup) -> Vec<OptionRow<Message>> {
    let game = setup.game();
    let mut rows = Vec::new();
    for (option, value) in setup.options() {
        let previous = setup.stepped(option.name, false).map(Message::Change);
        let next = setup.stepped(option.name, true).map(Message::Change);
        let value = match value {
            Value::Flag(is_on) => OptionValue::Toggle { is_on, flip: next },
            _ => OptionValue::Stepper { shown: catalogue::option_value(game, option, value), previous, next },
        };
        rows.push(OptionRow {
            id: format!("option-{}", option.name),
            title: catalogue::option_title(game, option),
            value,
        });
    }
    if setup.mode().seats > 1 {
        let shown = catalogue::rival(client.rival);
        rows.push(OptionRow::cycle("rival", shown, &RIVALS, &client.rival, |rival| Some(Message::Rival(rival))));
    }
    rows
}

pub fn unfinished(client: &Client, setup: &Setup) -> Option<Unfinished> {
    let unfinished = client.overview().unfinished_in(setup)?;
    Some(Unfinished {
        description: text!("setup-unfinished", play = wording::describe_unfinished(unfinished)),
        resume: Offer::new("continue", Message::Continue(unfinished.save)),
        has_same_options: unfinished.setup == *setup,
    })
}

/// Returns the button that starts a play. Beside Continue it is called "New game".
pub fn play(client: &Client, setup: &Setup) -> Offer<Message> {
    let label = match client.overview().unfinished_in(setup) {
        Some(_) => text!("new-game"),
        None => text!("play"),
    };
    Offer::labelled("play", label, Message::Play)
}

pub fn best_line(client: &Client, setup: &Setup) -> Option<String> {
    let best = client.overview().best(setup)?;
    Some(text!("your-best", result = wording::result_of(best)))
}

pub(super) fn update(client: &mut Client, message: Message) {
    let Screen::Setup(setup) = client.screen().clone() else {
        return;
    };
    match message {
        Message::Back => client.back(),
        Message::Help => client.push(Screen::Help(setup.game())),
        Message::Scores => client.show_scores(ScoreTable::of(setup)),
        Message::Change(changed) => {
            client.last_setup = changed.clone();
            if let Some(Screen::Setup(chosen)) = client.screen_mut() {
                *chosen = changed;
            }
        }
        Message::Rival(rival) => client.rival = rival,
        Message::Play => client.start_play(setup, None),
        Message::Continue(save) => client.continue_play(save),
        Message::Daily => client.start_daily(setup.game()),
        Message::Host => client.host_match(setup),
    }
}

/// Makes a button that changes the setup. It is greyed out if the rules do not allow the change.
fn change_offer(id: String, label: String, changed: Option<Setup>, present: &Setup) -> Offer<Message> {
    let is_allowed = changed.is_some();
    let setup = changed.unwrap_or_else(|| present.clone());
    Offer::labelled(id, label, Message::Change(setup)).enabled_if(is_allowed)
}
