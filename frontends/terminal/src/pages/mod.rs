//! A page for each of the client's screens, and one for its question.

mod badges;
mod code;
mod count_in;
mod daily;
mod devices;
mod help;
mod home;
mod invitation;
mod journey;
mod lobby;
mod online;
mod pause;
mod question;
mod result;
mod scores;
mod settings;
mod setup;
mod transfer;

use huebox_client::{Client, Screen, menus};

pub(crate) use self::home::HOME_ID;
use crate::page::Page;

/// Returns the page of the question that is up, or else of the screen. A screen that is a board has none.
pub(crate) fn page(client: &Client) -> Option<Page> {
    if let Some(dialog) = menus::question::dialog(client) {
        return Some(question::page(dialog));
    }
    let page = match client.screen() {
        Screen::Home => home::page(client),
        Screen::Journey(state) => journey::page(client, *state)?,
        Screen::Setup(setup) => setup::page(client, setup),
        Screen::Pause => pause::page(client, client.snapshot()?),
        Screen::Result => result::page(client, client.shown_play()?),
        Screen::Help(game) => help::page(client, *game),
        Screen::Scores(state) => scores::page(client, state),
        Screen::Daily(state) => daily::page(client, *state),
        // The terminal's setup has the options on it already.
        Screen::Custom if client.joined_match().is_some() => setup::options_page(client.chosen_setup()?),
        Screen::Custom => setup::page(client, client.chosen_setup()?),
        Screen::CountIn(setup) => count_in::page(client, setup),
        Screen::Badges => badges::page(client),
        Screen::Transfer(state) => transfer::page(state),
        Screen::Code(state) => code::page(client, state),
        Screen::Settings => settings::page(client.settings()),
        Screen::Online(state) => online::page(client, state),
        Screen::Lobby => lobby::page(client, client.joined_match()?),
        Screen::Invitation => invitation::page(client)?,
        Screen::Devices(state) => devices::page(client, state),
        Screen::Play | Screen::Watch => return None,
    };
    Some(page)
}
