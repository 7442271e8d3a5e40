//! Setup: choose a mode and its options, and play.

use huebox_core::ports::Standing;
use huebox_core::{GameId, Setup, Value};
use huebox_text::{catalogue, journeys, text};

use super::controls::{Offer, OptionRow, OptionValue, Pick};
use super::wording;
use crate::client::Client;
use crate::games::{self, USUAL_RIVAL};
use crate::screen::{ScoreTable, Screen};

#[derive(Clone, Debug)]
pub enum Message {
    Back,
    Help,
    Scores,
    Change(Setup),
    /// Opens the options.
    Custom,
    /// Races a rival from the ladder, or else a friend at this keyboard.
    Rival(Option<&'static str>),
    /// Opens the map of the game's journey.
    Map,
    Play,
    Continue(Box<Standing>),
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

/// One rival of the ladder.
pub struct LadderRung {
    /// The rival's machine name, which its pictures have too.
    pub rival: &'static str,
    /// Picks the rival. Its sentence is the player's record against them.
    pub pick: Pick<Message>,
    pub is_beaten: bool,
}

/// Opens a game's setup as the player last left it.
pub(super) fn open(client: &mut Client, game: GameId) {
    client.last_setup = with_a_rival(client, client.last_free_setup(game));
    client.push(Screen::Setup(client.last_setup.clone()));
}

/// Returns the button for the map, if the game has a journey.
pub fn map(setup: &Setup) -> Option<Offer<Message>> {
    Setup::of_level(setup.game(), 1).map(|_| Offer::new("journey", Message::Map))
}

/// Returns the game's modes but for its journey, which has the map.
pub fn modes(setup: &Setup) -> Vec<Pick<Message>> {
    let game = setup.game();
    let mut picks = Vec::new();
    for mode in game.info().modes.iter().filter(|mode| !mode.is_journey()) {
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
        picks.push(Pick::plain(offer, is_picked));
    }
    picks
}

/// Returns the button for the options, if the mode has any.
pub fn custom(setup: &Setup) -> Option<Offer<Message>> {
    setup.options().next().map(|_| Offer::new("custom", Message::Custom))
}

/// Returns a row for each option, with the option's name.
pub fn options(setup: &Setup) -> Vec<(&'static str, OptionRow<Message>)> {
    let game = setup.game();
    let mut rows = Vec::new();
    // The ladder stands for the option that names a rival.
    for (option, value) in setup.options().filter(|(option, _)| option.name != "rival") {
        let previous = setup.stepped(option.name, false).map(Message::Change);
        let next = setup.stepped(option.name, true).map(Message::Change);
        let value = match value {
            Value::Flag(is_on) => OptionValue::Toggle { is_on, flip: next },
            _ => OptionValue::Stepper { shown: catalogue::option_value(game, option, value), previous, next },
        };
        let id = format!("option-{}", option.name);
        rows.push((option.name, OptionRow { id, title: catalogue::option_title(game, option), value }));
    }
    rows
}

/// Returns the switch between a bot and a friend at this keyboard, in a mode with two seats.
pub fn friend(client: &Client, setup: &Setup) -> Option<OptionRow<Message>> {
    let next_rival = client.overview().career.next_rival().map(|rung| rung.rival);
    let is_on = client.rival.is_none();
    let flip = Message::Rival(next_rival.filter(|_| is_on));
    (setup.mode().seats > 1).then(|| OptionRow::toggle("with-a-friend", is_on, flip))
}

/// Returns the rivals from the slowest to the quickest, in a mode that has a ladder.
pub fn ladder(client: &Client, setup: &Setup) -> Vec<LadderRung> {
    let mut rungs = Vec::new();
    for rung in client.overview().career.ladder.iter().filter(|rung| setup.against(Some(rung.rival)).rival().is_some())
    {
        let message = Message::Rival(Some(rung.rival));
        let pick = Pick {
            offer: Offer::labelled(format!("rival-{}", rung.rival), journeys::rival_name(rung.rival), message),
            is_picked: client.rival.is_some() && setup.rival() == Some(rung.rival),
            about: text!("rival-record", wins = rung.wins, losses = rung.losses),
        };
        rungs.push(LadderRung { rival: rung.rival, pick, is_beaten: rung.wins > 0 });
    }
    rungs
}

pub fn unfinished(client: &Client, setup: &Setup) -> Option<Unfinished> {
    let unfinished = client.overview().unfinished_in(setup)?;
    Some(Unfinished {
        description: text!("setup-unfinished", play = wording::describe_unfinished(unfinished)),
        resume: Offer::new("continue", Message::Continue(Box::new(unfinished.clone()))),
        has_same_options: unfinished.setup == *setup,
    })
}

/// Returns the button that starts a play. Beside Continue it is called "New game". Over a lobby, it only goes back.
pub fn play(client: &Client, setup: &Setup) -> Offer<Message> {
    if client.joined_match().is_some() {
        return Offer::new("done", Message::Back);
    }
    let label = match client.overview().unfinished_in(setup) {
        Some(_) => text!("new-game"),
        None => text!("play"),
    };
    Offer::labelled("play", label, Message::Play)
}

/// Names the options that are not the mode's usual ones, which Custom would otherwise hide.
pub fn changed_options(setup: &Setup) -> Option<String> {
    // The ladder shows the rival.
    let setup = setup.against(None);
    let is_usual = setup.options().all(|(option, value)| value == option.default);
    (!is_usual).then(|| catalogue::variant(&setup))
}

pub fn best_line(client: &Client, setup: &Setup) -> Option<String> {
    let best = client.overview().best(setup)?;
    Some(text!("your-best", result = wording::result_of(best)))
}

pub(super) fn update(client: &mut Client, message: Message) {
    let Some(setup) = client.chosen_setup().cloned() else {
        return;
    };
    match message {
        Message::Back => client.back(),
        Message::Custom => client.push(Screen::Custom),
        Message::Help => client.push(Screen::Help(setup.game())),
        Message::Scores => client.show_scores(ScoreTable::of(setup)),
        Message::Change(changed) if client.joined_match().is_some() => client.change_match(changed),
        Message::Change(changed) => client.choose_setup(with_a_rival(client, changed)),
        Message::Rival(rival) => {
            client.rival = rival.map(|_| USUAL_RIVAL);
            client.choose_setup(setup.against(rival));
        }
        Message::Map => client.show_map(client.at_next_level(setup.game())),
        Message::Play => client.start_play(setup, None),
        Message::Continue(unfinished) => client.continue_play(&unfinished),
        Message::Daily => client.start_daily(setup.game()),
        Message::Host => client.host_match(setup),
    }
}

/// Returns a setup with the ladder's next rival, if a bot is to play and none has been picked.
fn with_a_rival(client: &Client, setup: Setup) -> Setup {
    if client.rival.is_none() {
        return setup.against(None);
    }
    let next_rival = client.overview().career.next_rival().map(|rung| rung.rival);
    setup.against(setup.rival().or(next_rival))
}

/// Makes a button that changes the setup. It is greyed out if the rules do not allow the change.
fn change_offer(id: String, label: String, changed: Option<Setup>, present: &Setup) -> Offer<Message> {
    let is_allowed = changed.is_some();
    let setup = changed.unwrap_or_else(|| present.clone());
    Offer::labelled(id, label, Message::Change(setup)).enabled_if(is_allowed)
}
