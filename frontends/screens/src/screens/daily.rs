//! Daily: the streak, the calendar, and a row for each puzzle of the day that is picked.

use huebox_client::DailyState;
use huebox_client::menus::daily::{self, DailyCard, Message};
use huebox_text::{catalogue, text};
use huebox_ui::icons::Icon;
use huebox_ui::theme::{CAPTION, GAP, HEADING, LABEL, PAD, TIGHT, TOUCH_TARGET};
use huebox_ui::widgets::{ButtonStyle, Ink, Widget, button, card, column, heading, label, row};

use super::inputs::Inputs;
use super::{calendar, page, today};

const WIDTH: f32 = 1020.0;
const HEIGHT: f32 = 620.0;
const PUZZLES_WIDTH: f32 = 420.0;
const WIDE_EMBLEM: f32 = 60.0;
const PLAY_WIDTH: f32 = 112.0;
const FLAME_SIDE: f32 = 52.0;

pub(super) fn view(inputs: Inputs<'_>, state: DailyState) -> Widget<'_, Message> {
    let client = inputs.client;
    let header = page::header(inputs, Message::Back, text!("daily-puzzles"), daily::subtitle(client, state));
    let month = calendar::view(huebox_client::menus::calendar::of(client, state), TOUCH_TARGET);
    let streak = row()
        .gap(GAP)
        .centre_across()
        .child(today::flame(daily::streak(client)).square(if inputs.is_wide() { FLAME_SIDE } else { TOUCH_TARGET }))
        .child(label(daily::streak_line(client), HEADING).id("streak").flex(1.0));

    let cards = daily::cards(client, state);
    let next_to_play = cards.iter().find(|card| !card.is_done).map(|card| card.game);
    let mut puzzles = card().padding(GAP).gap(TIGHT).child(streak);
    for card in cards {
        let is_next = Some(card.game) == next_to_play;
        puzzles = puzzles.child(puzzle_row(inputs, card, is_next).grow());
    }

    let content = column().gap(GAP).child(header);
    if inputs.is_wide() {
        let body = row().grow().gap(PAD).child(month.flex(1.0)).child(puzzles.width(PUZZLES_WIDTH));
        page::page(inputs, WIDTH, HEIGHT, content.child(body))
    } else {
        page::page(inputs, WIDTH, page::FIT_CONTENT, content.gap(TIGHT).child(month).child(puzzles))
    }
}

fn puzzle_row<'a>(inputs: Inputs<'_>, daily: DailyCard, is_next: bool) -> Widget<'a, Message> {
    let title = catalogue::game_title(daily.game);
    let picture = today::puzzle(&daily).square(if inputs.is_wide() { WIDE_EMBLEM } else { TOUCH_TARGET });
    let words = column()
        .flex(1.0)
        .child(heading(&title, LABEL))
        .child(label(daily.status, CAPTION).ink(if daily.is_done { Ink::Success } else { Ink::Soft }));
    let line = row().gap(GAP).centre_across().child(picture).child(words);

    let play_name = text!("daily-play", label = &daily.play.label, game = title);
    let play_icon = if daily.is_done { Icon::Again } else { Icon::Play };
    let style = if is_next { ButtonStyle::Main(play_icon) } else { ButtonStyle::Plain(play_icon) };
    let scores =
        daily.scores.filter(|_| inputs.is_wide()).map(|scores| button(scores, ButtonStyle::Round(Icon::Trophy)));
    line.children(scores).child(button(daily.play, style).named(play_name).width(PLAY_WIDTH))
}
