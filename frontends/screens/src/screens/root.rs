//! Puts together all that the window shows: the backdrop, the top screen, any question over it, and the notice.

use huebox_client::Screen;
use huebox_client::menus::{self, Message as ForScreen};
use huebox_ui::widgets::{Widget, column, empty};

use super::inputs::{Inputs, Message};
use super::{
    backdrop, badges, code, count_in, custom, daily, devices, help, home, invitation, journey, lobby, notice, online,
    pause, play, question, result, scores, settings, setup, transfer,
};

/// How far a new screen rises as it fades in.
const RISE: f32 = 14.0;

pub(crate) fn view(inputs: Inputs<'_>) -> Widget<'_, Message> {
    let client = inputs.client;
    let mut root = column().child(backdrop::view(client));
    // A play whose clock has stopped must not be studied.
    if !client.is_paused_for_question() {
        root = root.child(screen(inputs).covering_parent());
    }
    if let Some(dialog) = menus::question::dialog(client) {
        root = root.child(question::view(inputs, dialog).map(ForScreen::Question).map(Message::Client));
    }
    root.children(notice::at_foot_of_window(inputs))
}

fn screen(inputs: Inputs<'_>) -> Widget<'_, Message> {
    match inputs.client.screen() {
        // The board must be where the pointer will find it from the first frame, so it does not rise.
        Screen::Play | Screen::Watch => {
            column().child(play::view(inputs).covering_parent()).child(backdrop::fading_away(inputs.client))
        }
        Screen::Result => column().child(play::view(inputs).covering_parent().frozen()).child(entering_menu(inputs)),
        _ => entering_menu(inputs),
    }
}

/// Makes the top screen's menu. While that fades in it is an overlay, so that what lies under it is drawn only once.
fn entering_menu(inputs: Inputs<'_>) -> Widget<'_, Message> {
    let since = inputs.client.screen_since();
    let menu = menu(inputs).map(Message::Client).covering_parent().entering(since, RISE);
    column().covering_parent().child(menu).painted(move |canvas, _| {
        if canvas.entrance(since) < 1.0 {
            canvas.overlay();
        }
    })
}

fn menu(inputs: Inputs<'_>) -> Widget<'_, ForScreen> {
    match inputs.client.screen() {
        Screen::Home => home::view(inputs).map(ForScreen::Home),
        Screen::Journey(state) => journey::view(inputs, *state).map(ForScreen::Journey),
        Screen::Setup(chosen) => setup::view(inputs, chosen).map(ForScreen::Setup),
        Screen::Pause => pause::view(inputs).map(ForScreen::Pause),
        Screen::Result => result::view(inputs).map(ForScreen::Result),
        Screen::Help(game) => help::view(inputs, *game).map(ForScreen::Help),
        Screen::Scores(state) => scores::view(inputs, state).map(ForScreen::Scores),
        Screen::Custom => custom::view(inputs).map(ForScreen::Setup),
        Screen::CountIn(setup) => count_in::view(inputs, setup),
        Screen::Daily(state) => daily::view(inputs, *state).map(ForScreen::Daily),
        Screen::Badges => badges::view(inputs),
        Screen::Transfer(state) => transfer::view(inputs, state).map(ForScreen::Transfer),
        Screen::Code(state) => code::view(inputs, state).map(ForScreen::Code),
        Screen::Settings => settings::view(inputs).map(ForScreen::Settings),
        Screen::Online(state) => online::view(inputs, state).map(ForScreen::Online),
        Screen::Lobby => lobby::view(inputs).map(ForScreen::Lobby),
        Screen::Invitation => invitation::view(inputs).map(ForScreen::Lobby),
        Screen::Devices(state) => devices::view(inputs, state).map(ForScreen::Devices),
        Screen::Play | Screen::Watch => empty(),
    }
}
