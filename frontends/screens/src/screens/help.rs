//! Help: a picture of each of a game's rules, its controls, and its lessons.

use huebox_client::menus::help::{self, Message, Rule};
use huebox_core::GameId;
use huebox_text::{catalogue, text};
use huebox_ui::icons::Icon;
use huebox_ui::theme::{CAPTION, GAP, LABEL, TIGHT};
use huebox_ui::widgets::{ButtonStyle, Ink, Widget, button, card, column, grid, heading, icon, paragraph, row};

use super::inputs::Inputs;
use super::page;

const WIDTH: f32 = 1060.0;
const WIDE_COLUMNS: usize = 4;
const UPRIGHT_COLUMNS: usize = 2;
const PICTURE_ASPECT: f32 = 1.6;
const CONTROL_ICON: f32 = 34.0;

pub(super) fn view(inputs: Inputs<'_>, game: GameId) -> Widget<'_, Message> {
    let columns = if inputs.is_wide() { WIDE_COLUMNS } else { UPRIGHT_COLUMNS };
    let gap = if inputs.is_wide() { GAP } else { TIGHT };
    let widest = if inputs.is_wide() { WIDTH } else { page::NARROW };
    let width = widest.min(inputs.window.size.x - 2.0 * page::margin(inputs));
    let picture_height = ((width + gap) / columns as f32 - gap - 2.0 * TIGHT) / PICTURE_ASPECT;
    let rules = help::rules(game).into_iter().map(|rule| rule_card(rule, picture_height)).collect();
    let controls = vec![control_card(game, "pointer", Icon::Pointer), control_card(game, "keys", Icon::Keyboard)];

    let header = page::header(inputs, Message::Back, catalogue::game_title(game), text!("help-subtitle"));
    let lessons = lesson_buttons(inputs, game);
    let content = if inputs.is_wide() && lessons.len() == 1 {
        column().child(header.children(lessons))
    } else {
        column().child(header).child(page::equal_row(lessons).gap(TIGHT))
    };
    let content = content.gap(gap).child(grid(rules, columns, gap)).child(grid(controls, columns / 2, gap));
    page::page(inputs, WIDTH, page::FIT_CONTENT, content)
}

fn rule_card<'a>(rule: Rule, picture_height: f32) -> Widget<'a, Message> {
    card()
        .padding(TIGHT)
        .gap(TIGHT / 2.0)
        .child(page::art(format!("help/{}", rule.name)).height(picture_height))
        .child(heading(rule.title, LABEL).on_several_lines().centred())
        .child(paragraph(rule.about, CAPTION).ink(Ink::Soft).centred())
}

fn control_card<'a>(game: GameId, device: &str, symbol: Icon) -> Widget<'a, Message> {
    let words = column()
        .flex(1.0)
        .child(heading(text!(&format!("help-{device}-heading")), LABEL))
        .child(paragraph(text!(&format!("{game}-help-{device}")), CAPTION).ink(Ink::Soft));
    card()
        .padding(GAP)
        .child(row().gap(GAP).centre_across().child(icon(symbol, CONTROL_ICON, Ink::Accent)).child(words))
}

/// Makes a button for each lesson. The first is the main one.
fn lesson_buttons(inputs: Inputs<'_>, game: GameId) -> Vec<Widget<'_, Message>> {
    let lessons = help::lessons(inputs.client, game);
    let are_several = lessons.len() > 1;
    let mut buttons = Vec::new();
    for mut offer in lessons {
        // Where there are several, each title is a topic, and does not say by itself that it is a lesson.
        if are_several && inputs.is_wide() {
            offer.label = text!("lesson-named", title = offer.label);
        }
        let style = if are_several && !inputs.is_wide() {
            ButtonStyle::Tab(Icon::Book)
        } else if buttons.is_empty() {
            ButtonStyle::Main(Icon::Book)
        } else {
            ButtonStyle::Plain(Icon::Book)
        };
        buttons.push(button(offer, style));
    }
    buttons
}
