//! Setup: a game's mode and options, and the ways to play it.

use huebox_client::Client;
use huebox_client::menus::{Message, Pick, daily, setup};
use huebox_core::Setup;
use huebox_text::{catalogue, text};

use crate::page::{Item, Page};

const WIDTH: u16 = 58;

pub(super) fn page(client: &Client, chosen: &Setup) -> Page {
    let game = chosen.game();
    let mut page = Page::new(format!("setup-{game}"), catalogue::game_title(game)).with_width(WIDTH);
    page.say_softly(catalogue::mode_about(game, chosen.mode()));

    page.add(Item::picker("mode", setup::modes(chosen), Message::Setup));
    let presets = setup::presets(chosen);
    if !presets.is_empty() {
        page.add(Item::picker("terminal-preset", presets, Message::Setup));
    }
    let rivals: Vec<_> = setup::ladder(client, chosen).into_iter().map(|rung| with_record(rung.pick)).collect();
    if !rivals.is_empty() {
        page.add(Item::picker("switch-option-rival", rivals, Message::Setup));
    }
    for row in setup::options(chosen).into_iter().map(|(_, row)| row).chain(setup::friend(client, chosen)) {
        page.add(Item::option(row, Message::Setup));
    }
    page.add_gap();

    add_ways_to_play(&mut page, client, chosen);
    page.add(
        Item::message("todays-puzzle", Message::Setup(setup::Message::Daily)).with_note(daily::streak_line(client)),
    );
    if client.connection().is_some() && chosen.mode().has_matches() {
        page.add(Item::message("terminal-host-match", Message::Setup(setup::Message::Host)));
    }
    if let Some(map) = setup::map(chosen) {
        page.add(Item::offer(map, Message::Setup));
    }
    page.add(Item::message("scores", Message::Setup(setup::Message::Scores)));
    page.add(Item::message("help", Message::Setup(setup::Message::Help)));
    page.add(Item::back());
    page
}

/// Returns the options alone, for a match's host.
pub(super) fn options_page(chosen: &Setup) -> Page {
    let mut page = Page::new("options", catalogue::game_and_mode(chosen)).with_width(WIDTH);
    for (_, row) in setup::options(chosen) {
        page.add(Item::option(row, Message::Setup));
    }
    page.add_gap();
    page.add(Item::message("done", Message::Back));
    page
}

fn with_record(mut rival: Pick<setup::Message>) -> Pick<setup::Message> {
    rival.offer.label = text!("rival-with-record", rival = &rival.offer.label, record = &rival.about);
    rival
}

/// Adds Play, and before it Continue if the mode has an unfinished play. The likelier one has the focus.
fn add_ways_to_play(page: &mut Page, client: &Client, chosen: &Setup) {
    let best = setup::best_line(client, chosen).unwrap_or_default();
    let play = Item::offer(setup::play(client, chosen), Message::Setup).with_note(best);
    let Some(unfinished) = setup::unfinished(client, chosen) else {
        page.add_focused(play);
        return;
    };
    page.say_softly(unfinished.description);
    let resume = Item::offer(unfinished.resume, Message::Setup);
    if unfinished.has_same_options {
        page.add_focused(resume);
        page.add(play);
    } else {
        page.add(resume);
        page.add_focused(play);
    }
}
