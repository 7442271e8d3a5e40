//! Setup: a game's modes and options, and the button that plays it.

use huebox_client::menus::setup::{self, Message};
use huebox_client::menus::{Offer, Pick};
use huebox_core::Setup;
use huebox_text::catalogue;
use huebox_ui::icons::Icon;
use huebox_ui::theme::{CAPTION, GAP, PAD, ROOMY, TIGHT, TOUCH_TARGET};
use huebox_ui::widgets::{ButtonStyle, Ink, Widget, button, column, grid, option_panel, paragraph, pick, row, spacer};

use super::emblem::emblem;
use super::inputs::Inputs;
use super::{ladder, page};

const WIDE_WIDTH: f32 = 900.0;
const WIDE_HEIGHT: f32 = 540.0;
const UPRIGHT_HEIGHT: f32 = 760.0;
const WIDE_EMBLEM: f32 = 84.0;
const UPRIGHT_EMBLEM: f32 = 52.0;
/// An upright window narrower than this has no room for the emblem beside the title.
const LEAST_WIDTH_FOR_EMBLEM: f32 = 430.0;
const TALLEST_MODE: f32 = 92.0;
/// Two lines of the sentence about the mode, so that the options stay put as it changes.
const ABOUT_HEIGHT: f32 = 34.0;

pub(super) fn view<'a>(inputs: Inputs<'a>, chosen: &Setup) -> Widget<'a, Message> {
    if inputs.is_wide() { wide(inputs, chosen) } else { upright(inputs, chosen) }
}

/// Lays out a wide window, with the modes and their sentences on the left and the options on the right.
fn wide<'a>(inputs: Inputs<'a>, chosen: &Setup) -> Widget<'a, Message> {
    let modes = setup::modes(chosen).into_iter().map(|mode| pick(mode).grow().max_height(TALLEST_MODE));
    let body = row()
        .grow()
        .gap(ROOMY)
        .child(column().flex(1.0).gap(GAP).children(modes))
        .child(options_and_buttons(inputs, chosen).flex(1.0));
    let header = header(inputs, chosen, Some(WIDE_EMBLEM), catalogue::game_blurb(chosen.game()));
    page::page(inputs, WIDE_WIDTH, WIDE_HEIGHT, column().gap(ROOMY).child(header).child(body))
}

/// Lays out an upright window, where the modes are small buttons and only the picked one's sentence shows.
fn upright<'a>(inputs: Inputs<'a>, chosen: &Setup) -> Widget<'a, Message> {
    let mut modes = Vec::new();
    for mode in setup::modes(chosen) {
        modes.push(pick(Pick { about: String::new(), ..mode }));
    }
    // Four modes make two even rows, and two fill one.
    let columns = if matches!(modes.len(), 2 | 4) { 2 } else { 3 };
    let about = paragraph(catalogue::mode_about(chosen.game(), chosen.mode()), CAPTION);
    let emblem_side = (inputs.window.size.x >= LEAST_WIDTH_FOR_EMBLEM).then_some(UPRIGHT_EMBLEM);
    let content = column()
        .gap(TIGHT)
        .child(header(inputs, chosen, emblem_side, String::new()))
        .child(grid(modes, columns, TIGHT).space_above(TIGHT))
        .child(about.ink(Ink::Soft).centred().min_height(ABOUT_HEIGHT))
        .child(options_and_buttons(inputs, chosen).grow());
    page::page(inputs, page::NARROW, UPRIGHT_HEIGHT, content)
}

fn header<'a>(inputs: Inputs<'_>, chosen: &Setup, emblem_side: Option<f32>, subtitle: String) -> Widget<'a, Message> {
    // An upright window has no room for a third link, and its way back leads to the map or to home, which has one.
    let map = setup::map(chosen).filter(|_| inputs.is_wide()).map(|map| button(map, ButtonStyle::Round(Icon::Map)));
    let link_count = if map.is_some() { 3.0 } else { 2.0 };
    let links = row()
        .width(link_count * (TOUCH_TARGET + TIGHT) - TIGHT)
        .gap(TIGHT)
        .children(map)
        .child(button(Offer::new("help", Message::Help), ButtonStyle::Round(Icon::Help)))
        .child(button(Offer::new("scores", Message::Scores), ButtonStyle::Round(Icon::Trophy)));
    row()
        .gap(if inputs.is_wide() { PAD } else { GAP })
        .centre_across()
        .child(page::back_button(Message::Back))
        .children(emblem_side.map(|side| emblem(chosen.game()).square(side)))
        .child(page::titles(inputs, catalogue::game_title(chosen.game()), subtitle))
        .child(links)
}

fn options_and_buttons<'a>(inputs: Inputs<'_>, chosen: &Setup) -> Widget<'a, Message> {
    let mut part = column().gap(TIGHT);
    let presets = setup::presets(chosen);
    if !presets.is_empty() {
        part = part.child(page::equal_row(presets.into_iter().map(pick)).gap(TIGHT));
    }
    let rungs = setup::ladder(inputs.client, chosen);
    if !rungs.is_empty() {
        part = part.child(ladder::view(inputs, rungs));
    }
    let options = setup::options(inputs.client, chosen);
    if !options.is_empty() {
        part = part.child(option_panel(options));
    }
    part = part.child(spacer());
    if let Some(best) = setup::best_line(inputs.client, chosen) {
        part = part.child(paragraph(best, CAPTION).ink(Ink::Accent).centred());
    }

    let play = setup::play(inputs.client, chosen);
    let Some(unfinished) = setup::unfinished(inputs.client, chosen) else {
        return part.child(button(play, ButtonStyle::Main(Icon::Play)).min_height(page::LARGE_BUTTON));
    };
    let buttons = if unfinished.has_same_options {
        [button(unfinished.resume, ButtonStyle::Main(Icon::Play)), button(play, ButtonStyle::Plain(Icon::Again))]
    } else {
        [button(unfinished.resume, ButtonStyle::Plain(Icon::Play)), button(play, ButtonStyle::Main(Icon::Again))]
    };
    part.child(paragraph(unfinished.description, CAPTION).ink(Ink::Soft).centred())
        .child(page::equal_row(buttons).min_height(page::LARGE_BUTTON))
}
