//! Home: a card for each game, and the ways to the other screens.

use huebox_core::ports::Standing;
use huebox_core::{GameId, Setup};
use huebox_text::{catalogue, text};

use super::controls::Offer;
use super::{scores, setup, wording};
use crate::client::Client;
use crate::screen::{CodeState, DailyState, Screen};

#[derive(Clone, Debug)]
pub enum Message {
    OpenMap(GameId),
    OpenModes(GameId),
    /// Plays the next level of a game's journey.
    Play(GameId),
    Continue(Box<Standing>),
    Daily,
    /// Plays today's puzzle of a game.
    PlayDaily(GameId),
    Badges,
    Scores,
    Code,
    Online,
    Rejoin,
    ToggleSound,
    Settings,
}

pub struct GameCard {
    pub game: GameId,
    pub title: String,
    /// Opens the map of the game's journey, or its setup if it has no journey.
    pub open: Offer<Message>,
    /// Goes straight into the journey's next level, or opens the setup of a game that has no journey.
    pub play: Offer<Message>,
    /// Opens the other modes of a game that has a journey.
    pub modes: Option<Offer<Message>>,
    /// How far the journey has come, or the player's best result if they last played another mode.
    pub note: Option<String>,
    /// Continues an unfinished play of another mode, unless a level has been played since. Its label names the mode.
    pub resume: Option<Offer<Message>>,
    /// Whether it is the game that was played last, or for a newcomer the first. None is while a match waits.
    pub is_likeliest: bool,
}

pub fn game_cards(client: &Client) -> Vec<GameCard> {
    GameId::ALL.iter().map(|game| game_card(client, *game)).collect()
}

fn game_card(client: &Client, game: GameId) -> GameCard {
    let overview = client.overview();
    let title = catalogue::game_title(game);
    let latest = overview.latest.iter().find(|latest| latest.setup.game() == game);
    let is_on_its_journey = latest.is_some_and(|latest| latest.setup.level().is_some());
    let unfinished = overview.waiting(game).filter(|waiting| waiting.setup.level().is_none() && !is_on_its_journey);
    let mut card = GameCard {
        game,
        open: Offer::labelled(format!("game-{game}"), title.clone(), Message::OpenModes(game)),
        title,
        play: Offer::labelled(format!("play-{game}"), text!("play"), Message::OpenModes(game)),
        modes: None,
        note: if is_on_its_journey { None } else { best_line(client, game) },
        resume: unfinished.map(continue_offer),
        is_likeliest: game == last_played_game(client) && !client.can_rejoin(),
    };
    if Setup::of_level(game, 1).is_some() {
        let level = client.at_next_level(game).level;
        let stars = client.progress_in(game).stars();
        match card.note {
            // The note is of another mode, so the button says where it leads.
            Some(_) => card.play.label = text!("level-number", level = level),
            None => card.note = Some(text!("home-journey", level = level, stars = stars)),
        }
        card.modes = Some(Offer { label: text!("modes-of", game = &card.title), ..card.open });
        card.open = Offer::labelled(format!("map-{game}"), text!("map-of", game = &card.title), Message::OpenMap(game));
        card.play.message = Message::Play(game);
    }
    card
}

/// Returns the button that opens the calendar.
pub fn daily() -> Offer<Message> {
    Offer::new("daily", Message::Daily)
}

/// Returns the button that goes back to the match that the player was in, if there is one.
pub fn rejoin(client: &Client) -> Option<Offer<Message>> {
    client.can_rejoin().then(|| Offer::new("rejoin", Message::Rejoin))
}

pub fn links() -> Vec<Offer<Message>> {
    vec![
        Offer::new("badges", Message::Badges),
        Offer::new("scores", Message::Scores),
        Offer::new("code", Message::Code),
        Offer::new("online", Message::Online),
    ]
}

pub(super) fn update(client: &mut Client, message: Message) {
    match message {
        Message::OpenMap(game) => client.push(Screen::Journey(client.at_next_level(game))),
        Message::OpenModes(game) => setup::open(client, game),
        Message::Play(game) => client.play_level(client.at_next_level(game)),
        Message::Continue(unfinished) => client.continue_play(&unfinished),
        Message::Daily => client.push(Screen::Daily(DailyState::default())),
        Message::PlayDaily(game) => client.start_daily(game),
        Message::Badges => client.show_badges(),
        Message::Scores => client.show_scores_of(scores::first_table(client, last_played_game(client)), true),
        Message::Code => client.push(Screen::Code(CodeState::default())),
        Message::Online => client.push(client.online_screen()),
        Message::Rejoin => client.rejoin_last_match(),
        Message::ToggleSound => client.change_settings(|settings| settings.muted = !settings.muted),
        Message::Settings => client.push(Screen::Settings),
    }
}

fn continue_offer(unfinished: &Standing) -> Offer<Message> {
    let game = unfinished.setup.game();
    let label = text!("continue-mode", mode = catalogue::mode_title(game, unfinished.setup.mode()));
    Offer::labelled(format!("continue-{game}"), label, Message::Continue(Box::new(unfinished.clone())))
}

/// Words the best result in the setup that was played last, or else in any other, under the newest rules if there is one.
fn best_line(client: &Client, game: GameId) -> Option<String> {
    let overview = client.overview();
    let bests = overview.bests.iter().filter(|best| best.setup.game() == game && best.setup.level().is_none());
    let in_any_setup = bests.min_by_key(|best| best.setup.has_earlier_rules());
    let best = overview.best(&client.last_free_setup(game)).or(in_any_setup)?;
    let key = if best.setup.has_earlier_rules() { "home-best-earlier-rules" } else { "home-best" };
    Some(text!(key, result = wording::result_of(best), mode = catalogue::mode_title(game, best.setup.mode())))
}

fn last_played_game(client: &Client) -> GameId {
    let latest = client.overview().latest.iter().max_by_key(|latest| latest.date);
    latest.map_or(GameId::ALL[0], |latest| latest.setup.game())
}
