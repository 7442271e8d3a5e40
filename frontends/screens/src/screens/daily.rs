//! Daily: the calendar, the streak, and a picture card for each puzzle of the day that is picked.

use huebox_client::DailyState;
use huebox_client::menus::daily::{self, DailyCard, Message};
use huebox_core::Day;
use huebox_text::{catalogue, text};
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::Rect;
use huebox_ui::icons::Icon;
use huebox_ui::theme::{CAPTION, GAP, HEADING, LABEL, PAD, TIGHT};
use huebox_ui::widgets::{
    self, ButtonStyle, Ink, Widget, button, card, column, grid, heading, paragraph, pressable_card, row,
};

use super::inputs::Inputs;
use super::{calendar, page, today};

const WIDTH: f32 = 1100.0;
const HEIGHT: f32 = 660.0;
const CALENDAR_FRACTION: f32 = 0.54;
const WIDE_COLUMNS: usize = 2;
const UPRIGHT_COLUMNS: usize = 3;
const UPRIGHT_PICTURE: f32 = 64.0;

pub(super) fn view(inputs: Inputs<'_>, state: DailyState) -> Widget<'_, Message> {
    let client = inputs.client;
    let header = page::header(inputs, Message::Back, text!("daily-puzzles"), daily::subtitle(client, state));
    let month = calendar::view(huebox_client::menus::calendar::of(client, state));

    let cards = daily::cards(client, state);
    let next_to_play = cards.iter().find(|card| !card.is_done).map(|card| card.game);
    let mut cells = vec![streak_card(inputs)];
    for card in cards {
        let is_next = Some(card.game) == next_to_play;
        cells.push(puzzle_card(inputs, card, daily::picked_day(client, state), is_next));
    }

    if inputs.is_wide() {
        let puzzles = column().flex(1.0 - CALENDAR_FRACTION).child(grid(cells, WIDE_COLUMNS, GAP).grow());
        let body = row().grow().gap(PAD).child(month.flex(CALENDAR_FRACTION)).child(puzzles);
        page::page(inputs, WIDTH, HEIGHT, column().gap(GAP).child(header).child(body))
    } else {
        let content = column().gap(TIGHT).child(header).child(grid(cells, UPRIGHT_COLUMNS, TIGHT)).child(month);
        page::page(inputs, WIDTH, page::FIT_CONTENT, content)
    }
}

fn streak_card<'a>(inputs: Inputs<'_>) -> Widget<'a, Message> {
    let flame = today::flame(daily::streak(inputs.client)).min_height(UPRIGHT_PICTURE).grow();
    let words = paragraph(daily::streak_line(inputs.client), if inputs.is_wide() { HEADING } else { CAPTION });
    card().padding(TIGHT).child(flame).child(words.id("streak").centred())
}

fn puzzle_card<'a>(inputs: Inputs<'_>, daily: DailyCard, day: Day, is_next: bool) -> Widget<'a, Message> {
    let title = catalogue::game_title(daily.game);
    let picture = page::mode_picture(&day.setup(daily.game)).min_height(UPRIGHT_PICTURE).grow();
    let sign = if is_next { widgets::picture(paint_play_sign) } else { today::sign(&daily) };
    let picture = picture.child(sign.covering_parent());
    let status = paragraph(&daily.status, CAPTION).ink(if daily.is_done { Ink::Success } else { Ink::Soft });
    let name = text!("today-puzzle", game = &title, status = &daily.status);
    let name = text!("daily-play", label = &daily.play.label, game = name);
    let ink = if is_next { Ink::Accent } else { Ink::Normal };
    let title = heading(title, if inputs.is_wide() { LABEL } else { CAPTION }).on_several_lines().ink(ink);

    let card = pressable_card(daily.play).named(name).padding(TIGHT).gap(TIGHT / 2.0).child(picture);
    let card = if is_next { card.main() } else { card };
    if !inputs.is_wide() {
        return card.child(column().child(title.centred()).child(status.centred()));
    }
    let scores = daily.scores.map(|scores| button(scores, ButtonStyle::Round(Icon::Trophy)));
    let words = column().flex(1.0).padding_xy(TIGHT, 0.0).child(title).child(status);
    card.child(row().centre_across().child(words).children(scores))
}

/// Marks the puzzle to play next.
fn paint_play_sign(canvas: &mut Canvas, rect: Rect) {
    /// Its radius is this fraction of the picture's height.
    const RADIUS: f32 = 0.26;
    const RIM: f32 = 3.0;

    let radius = rect.size.y * RADIUS;
    canvas.add(Primitive::circle(rect.centre(), radius + RIM, canvas.theme.card));
    canvas.add(Primitive::circle(rect.centre(), radius, canvas.theme.accent));
    canvas.icon(Icon::Play, rect.centre(), radius, Ink::OnAccent.colour(canvas.theme));
}
