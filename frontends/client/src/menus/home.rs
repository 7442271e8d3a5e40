//! Home: a card for each game, and the ways to the other screens.

use huebox_core::GameId;
use huebox_core::ports::{SaveId, Standing};
use huebox_text::{catalogue, text};

use super::controls::Offer;
use super::{scores, wording};
use crate::client::Client;
use crate::screen::{CodeState, Screen};

#[derive(Clone, Debug)]
pub enum Message {
    OpenGame(GameId),
    Continue(SaveId),
    Daily,
    Scores,
    Code,
    Online,
    ToggleSound,
    Settings,
}

pub struct GameCard {
    pub game: GameId,
    /// Opens the game's setup. Its label is the game's title.
    pub open: Offer<Message>,
    /// The player's best result, if there is one.
    pub best: Option<String>,
    /// Continues the game's latest unfinished play. Its label names that play's mode.
    pub resume: Option<Offer<Message>>,
}

pub fn game_cards(client: &Client) -> Vec<GameCard> {
    let mut cards = Vec::new();
    for &game in GameId::ALL {
        cards.push(GameCard {
            game,
            open: Offer::labelled(format!("game-{game}"), catalogue::game_title(game), Message::OpenGame(game)),
            best: best_line(client, game),
            resume: client.overview().waiting(game).map(continue_offer),
        });
    }
    cards
}

pub fn links() -> Vec<Offer<Message>> {
    vec![
        Offer::new("daily", Message::Daily),
        Offer::new("scores", Message::Scores),
        Offer::new("code", Message::Code),
        Offer::new("online", Message::Online),
    ]
}

pub(super) fn update(client: &mut Client, message: Message) {
    match message {
        Message::OpenGame(game) => {
            client.last_setup = client.overview().last_setup(game);
            client.push(Screen::Setup(client.last_setup.clone()));
        }
        Message::Continue(save) => client.continue_play(save),
        Message::Daily => client.push(Screen::Daily),
        Message::Scores => client.show_scores(scores::first_table(client, last_played_game(client))),
        Message::Code => client.push(Screen::Code(CodeState::default())),
        Message::Online => client.push(client.online_screen()),
        Message::ToggleSound => client.change_settings(|settings| settings.muted = !settings.muted),
        Message::Settings => client.push(Screen::Settings),
    }
}

fn continue_offer(unfinished: &Standing) -> Offer<Message> {
    let game = unfinished.setup.game();
    let label = text!("continue-mode", mode = catalogue::mode_title(game, unfinished.setup.mode()));
    Offer::labelled(format!("continue-{game}"), label, Message::Continue(unfinished.save))
}

/// Words the best result in the setup that was played last, or else in any other under the newest rules.
fn best_line(client: &Client, game: GameId) -> Option<String> {
    let overview = client.overview();
    let in_any_setup = overview.bests.iter().find(|best| best.setup.game() == game && !best.setup.has_earlier_rules());
    let best = overview.best(&overview.last_setup(game)).or(in_any_setup)?;
    Some(text!("home-best", result = wording::result_of(best), mode = catalogue::mode_title(game, best.setup.mode())))
}

fn last_played_game(client: &Client) -> GameId {
    let latest = client.overview().latest.iter().max_by_key(|latest| latest.date);
    latest.map_or(GameId::ALL[0], |latest| latest.setup.game())
}
