//! Setup: a picture for each of a game's modes, and the button that plays the one that is picked.

use huebox_client::menus::setup::{self, Message};
use huebox_client::menus::{Offer, Pick};
use huebox_core::Setup;
use huebox_text::{catalogue, text};
use huebox_ui::canvas::Primitive;
use huebox_ui::icons::Icon;
use huebox_ui::theme::{CAPTION, CARD_CORNER, GAP, HEADING, LABEL, PAD, TIGHT, Tint};
use huebox_ui::widgets::{
    ButtonStyle, Ink, Widget, button, card, column, grid, label, option_control, paragraph, pick, picture_pick, row,
};

use super::inputs::Inputs;
use super::{ladder, medals, page};

const WIDEST_MODE: f32 = 320.0;
const NARROWEST_PAGE: f32 = 800.0;
const WIDEST_PAGE: f32 = 1160.0;
const PICTURE_ASPECT: f32 = 4.0 / 3.0;
/// The height of all of a wide page but its pictures, which shrink to leave it room.
const HEIGHT_BESIDE_PICTURES: f32 = 400.0;
const CUSTOM_WIDTH: f32 = 130.0;
const WIDE_MEDAL: f32 = 46.0;
const UPRIGHT_MEDAL: f32 = 32.0;
const TRAY_TINT: f32 = 0.08;
/// Two lines of the sentence about the mode, so that the buttons stay put as it changes.
const ABOUT_HEIGHT: f32 = 34.0;

pub(super) fn view<'a>(inputs: Inputs<'a>, chosen: &Setup) -> Widget<'a, Message> {
    if inputs.is_wide() { wide(inputs, chosen) } else { upright(inputs, chosen) }
}

/// Lays out a wide window, where the modes stand in one row, each with its sentence.
fn wide<'a>(inputs: Inputs<'a>, chosen: &Setup) -> Widget<'a, Message> {
    let modes = setup::modes(chosen);
    let count = modes.len();
    let room = inputs.window.size - 2.0 * page::margin(inputs);
    let page_width = (count as f32 * WIDEST_MODE).clamp(NARROWEST_PAGE, WIDEST_PAGE).min(room.x);
    let picture_width = (page_width + PAD) / count as f32 - PAD - 2.0 * TIGHT;
    let picture_height = (picture_width / PICTURE_ASPECT).min(inputs.window.size.y - HEIGHT_BESIDE_PICTURES);
    let cards = modes.into_iter().map(|mode| mode_card(chosen, mode, picture_height, true)).collect();

    let goals = column().flex(1.0).gap(TIGHT).centre_along().children(difficulty_and_goals(inputs, chosen, WIDE_MEDAL));
    let buttons = column().flex(1.0).gap(TIGHT).centre_along().children(lines_and_buttons(inputs, chosen));
    let foot = card().padding(PAD).child(row().gap(PAD).child(goals).child(buttons));
    let header = header(inputs, chosen, catalogue::game_blurb(chosen.game()));
    let content = column().gap(PAD).child(header).child(grid(cards, count, PAD)).child(foot);
    page::page(inputs, page_width, page::FIT_CONTENT, content)
}

/// Lays out an upright window, where only the picked mode's sentence shows.
fn upright<'a>(inputs: Inputs<'a>, chosen: &Setup) -> Widget<'a, Message> {
    let modes = setup::modes(chosen);
    // Five modes make two rows of three, and fewer make rows of two.
    let columns = if modes.len() > 4 { 3 } else { 2 };
    let width = (inputs.window.size.x - 2.0 * page::margin(inputs)).min(page::NARROW);
    let picture_height = ((width + TIGHT) / columns as f32 - 3.0 * TIGHT) / PICTURE_ASPECT;
    let cards = modes.into_iter().map(|mode| mode_card(chosen, mode, picture_height, false)).collect();

    let about = paragraph(catalogue::mode_about(chosen.game(), chosen.mode()), CAPTION);
    let foot = card()
        .padding(GAP)
        .gap(TIGHT)
        .child(about.centred().min_height(ABOUT_HEIGHT))
        .children(difficulty_and_goals(inputs, chosen, UPRIGHT_MEDAL))
        .children(lines_and_buttons(inputs, chosen));
    let content = column().gap(TIGHT).child(header(inputs, chosen, String::new()));
    page::page(inputs, page::NARROW, page::FIT_CONTENT, content.child(grid(cards, columns, TIGHT)).child(foot))
}

fn mode_card<'a>(chosen: &Setup, mode: Pick<Message>, picture_height: f32, is_wide: bool) -> Widget<'a, Message> {
    let setup = match &mode.offer.message {
        Message::Change(changed) => changed,
        _ => chosen,
    };
    let ink = if mode.is_picked { Ink::Accent } else { Ink::Normal };
    let content = column()
        .padding(TIGHT)
        .gap(TIGHT / 2.0)
        .child(page::mode_picture(setup).height(picture_height))
        .child(label(&mode.offer.label, if is_wide { HEADING } else { LABEL }).ink(ink).centred())
        .children(is_wide.then(|| paragraph(mode.about, CAPTION).ink(Ink::Soft).centred().min_height(ABOUT_HEIGHT)));
    picture_pick(mode.offer, mode.is_picked, content)
}

fn header<'a>(inputs: Inputs<'_>, chosen: &Setup, subtitle: String) -> Widget<'a, Message> {
    // An upright window has no room for a third link, and its way back leads to the map or to home, which has one.
    let map = setup::map(chosen).filter(|_| inputs.is_wide()).map(|map| button(map, ButtonStyle::Round(Icon::Map)));
    page::header(inputs, Message::Back, catalogue::game_title(chosen.game()), subtitle)
        .children(map)
        .child(button(Offer::new("help", Message::Help), ButtonStyle::Round(Icon::Help)))
        .child(button(Offer::new("scores", Message::Scores), ButtonStyle::Round(Icon::Trophy)))
}

/// Makes whichever the mode has of presets, rivals and medals.
fn difficulty_and_goals<'a>(inputs: Inputs<'_>, chosen: &Setup, medal_side: f32) -> Vec<Widget<'a, Message>> {
    let mut parts = Vec::new();
    let presets = setup::presets(chosen);
    let has_presets = !presets.is_empty();
    if has_presets {
        parts.push(page::equal_row(presets.into_iter().map(pick)).gap(TIGHT));
    }
    let rungs = setup::ladder(inputs.client, chosen);
    if !rungs.is_empty() {
        parts.push(ladder::view(inputs, rungs));
    }
    let best = inputs.client.overview().best(chosen).map(|best| &best.outcome);
    // The medals have a tray of their own, so that they are not taken for labels of the presets.
    let tray = |marks: Widget<'a, Message>| {
        let line = row().centre_across().children(has_presets.then(|| label(text!("medals"), LABEL).ink(Ink::Accent)));
        line.child(marks.flex(1.0)).padding_xy(TIGHT, TIGHT / 2.0).painted(|canvas, rect| {
            canvas.add(Primitive::rect(rect, CARD_CORNER, canvas.theme.card.mix(canvas.theme.accent, TRAY_TINT)));
        })
    };
    parts.extend(medals::marks(chosen, best, medal_side).map(tray));
    parts
}

fn lines_and_buttons<'a>(inputs: Inputs<'_>, chosen: &Setup) -> Vec<Widget<'a, Message>> {
    let mut parts = Vec::new();
    if let Some(friend) = setup::friend(inputs.client, chosen) {
        let title = label(&friend.title, LABEL);
        parts.push(row().gap(GAP).centre_along().centre_across().child(title).child(option_control(friend)));
    }
    if let Some(options) = setup::changed_options(chosen) {
        parts.push(paragraph(options, CAPTION).ink(Ink::Soft).centred());
    }
    if let Some(best) = setup::best_line(inputs.client, chosen) {
        parts.push(paragraph(best, CAPTION).ink(Ink::Accent).centred());
    }

    let custom = setup::custom(chosen).map(|custom| button(custom, ButtonStyle::Plain(Icon::Sliders)));
    let play = setup::play(inputs.client, chosen);
    let Some(unfinished) = setup::unfinished(inputs.client, chosen) else {
        let play = button(play, ButtonStyle::Main(Icon::Play)).flex(1.0);
        let custom = custom.map(|custom| custom.width(CUSTOM_WIDTH));
        parts.push(row().gap(GAP).min_height(page::LARGE_BUTTON).children(custom).child(play));
        return parts;
    };
    let (main, other) = if unfinished.has_same_options {
        (button(unfinished.resume, ButtonStyle::Main(Icon::Play)), button(play, ButtonStyle::Plain(Icon::Again)))
    } else {
        (button(play, ButtonStyle::Main(Icon::Again)), button(unfinished.resume, ButtonStyle::Plain(Icon::Play)))
    };
    parts.push(paragraph(unfinished.description, CAPTION).ink(Ink::Soft).centred());
    parts.push(main);
    parts.push(page::equal_row(custom.into_iter().chain([other])));
    parts
}
