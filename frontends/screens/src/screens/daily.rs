//! Daily: a card for each game's puzzle of the day, with its streak.

use huebox_client::menus::daily::{self, DailyCard, Message};
use huebox_core::Hue;
use huebox_text::{catalogue, text};
use huebox_ui::icons::Icon;
use huebox_ui::theme::{self, CAPTION, GAP, HEADING, LABEL, TIGHT};
use huebox_ui::widgets::{ButtonStyle, Ink, Widget, button, card, column, heading, icon, label, row};

use super::emblem::emblem;
use super::inputs::Inputs;
use super::page;

const WIDTH: f32 = 680.0;
const HEIGHT: f32 = 580.0;
const CARD_PADDING: f32 = 10.0;
const WORDS_GAP: f32 = 2.0;
const EMBLEM_SIDE: f32 = 68.0;
const PLAY_WIDTH: f32 = 124.0;
const FLAME_SIDE: f32 = 17.0;

pub(super) fn view(inputs: Inputs<'_>) -> Widget<'_, Message> {
    let header = page::header(inputs, Message::Back, text!("daily-puzzles"), daily::subtitle(inputs.client));
    let cards = daily::cards(inputs.client).into_iter().map(|daily| daily_card(inputs, daily));
    page::page(inputs, WIDTH, HEIGHT, column().gap(GAP).child(header).children(cards))
}

fn daily_card<'a>(inputs: Inputs<'_>, daily: DailyCard) -> Widget<'a, Message> {
    let title = catalogue::game_title(daily.game);
    let flame_ink = if daily.has_streak { Ink::Fixed(theme::hue(Hue::Orange)) } else { Ink::Disabled };
    let streak = row()
        .gap(TIGHT / 2.0)
        .child(icon(Icon::Flame, FLAME_SIDE, flame_ink))
        .child(label(daily.streak, CAPTION).ink(if daily.has_streak { Ink::Normal } else { Ink::Soft }));
    let words = column()
        .flex(1.0)
        .gap(WORDS_GAP)
        .child(heading(&title, if inputs.is_wide() { HEADING } else { LABEL }))
        .child(label(daily.status, CAPTION).ink(if daily.is_done { Ink::Success } else { Ink::Soft }))
        .child(streak);

    let mut line = row().gap(GAP).centre_across().child(emblem(daily.game).square(EMBLEM_SIDE)).child(words);
    let play_name = text!("daily-play", label = &daily.play.label, game = title);
    let play_icon = if daily.is_done { Icon::Again } else { Icon::Play };
    if inputs.is_wide() {
        let style = if daily.is_done { ButtonStyle::Plain(play_icon) } else { ButtonStyle::Main(play_icon) };
        line = line
            .child(button(daily.scores, ButtonStyle::Round(Icon::Trophy)))
            .child(button(daily.play, style).named(play_name).width(PLAY_WIDTH));
    } else {
        line = line.child(button(daily.play, ButtonStyle::Round(play_icon)).named(play_name));
    }
    card().padding(CARD_PADDING).child(line)
}
