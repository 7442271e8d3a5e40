//! The place that a screen stands in: its game's, or else home's.

use glam::Affine2;
use huebox_client::{Client, Screen};
use huebox_core::Setup;
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::Rect;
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
    let place = place_on_screen(client);
    picture(move |canvas, window| draw(canvas, &place, window)).covering_parent()
}

/// Makes a copy of the backdrop that lies over a new screen and fades away.
///
/// The screen seems to fade in, though it is drawn only once. A board is too slow to draw in every frame of a fade.
pub(super) fn fading_away<'a, M: 'a>(client: &Client) -> Widget<'a, M> {
    let place = place_on_screen(client);
    let since = client.screen_since();
    let cover = picture(move |canvas, window| {
        let opacity = 1.0 - canvas.entrance(since);
        if opacity > 0.0 {
            canvas.overlay();
            canvas.within(Affine2::IDENTITY, opacity, |canvas| draw(canvas, &place, window));
        }
    });
    cover.covering_parent()
}

fn place_on_screen(client: &Client) -> String {
    match setup_on_screen(client) {
        Some(setup) => (boards::look(setup.game()).backdrop)(&setup),
        None => "home".to_owned(),
    }
}

fn draw(canvas: &mut Canvas, place: &str, window: Rect) {
    if canvas.theme.is_high_contrast() {
        canvas.add(Primitive::rect(window, 0.0, canvas.theme.paper));
    } else {
        canvas.backdrop(&format!("backdrops/{place}{}", canvas.theme.light_or_dark("", "-dark")), window);
    }
}
