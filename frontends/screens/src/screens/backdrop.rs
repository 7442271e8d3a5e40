//! The place that a screen stands in: its game's, or else home's.

use huebox_client::{Client, Screen};
use huebox_core::Setup;
use huebox_ui::widgets::{Widget, picture};

use crate::boards;

/// Returns the setup whose game the top screen belongs to, if it belongs to one.
pub(crate) fn setup_on_screen(client: &Client) -> Option<Setup> {
    match client.screen() {
        Screen::Journey(state) => Setup::of_level(state.game, state.level),
        Screen::Setup(setup) | Screen::CountIn(setup) => Some(setup.clone()),
        Screen::Scores(state) => Some(state.table.setup.clone()),
        Screen::Lobby | Screen::Invitation | Screen::Custom => client.chosen_setup().cloned(),
        Screen::Help(game) => Some(client.snapshot().map_or_else(|| Setup::new(*game), |play| play.setup.clone())),
        _ => client.snapshot().map(|snapshot| snapshot.setup.clone()),
    }
}

pub(super) fn view<'a, M: 'a>(client: &Client) -> Widget<'a, M> {
    let name = match setup_on_screen(client) {
        Some(setup) => (boards::look(setup.game()).backdrop)(&setup),
        None => "home".to_owned(),
    };
    let backdrop = picture(move |canvas, window| {
        if !canvas.theme.is_high_contrast() {
            canvas.backdrop(&format!("backdrops/{name}{}", canvas.theme.light_or_dark("", "-dark")), window);
        }
    });
    backdrop.covering_parent()
}
