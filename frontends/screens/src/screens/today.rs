//! Today's puzzles on home, with the streak, and the pictures of a streak and of a puzzle that the calendar shares.

use glam::Vec2;
use huebox_client::DailyState;
use huebox_client::menus::Offer;
use huebox_client::menus::daily::{self, DailyCard};
use huebox_client::menus::home::{self, Message};
use huebox_text::{catalogue, text};
use huebox_ui::canvas::Primitive;
use huebox_ui::geometry::Rect;
use huebox_ui::icons::Icon;
use huebox_ui::theme::{CAPTION, LABEL, TIGHT, TOUCH_TARGET};
use huebox_ui::widgets::{Ink, Widget, card, column, label, picture, region, row};

use super::emblem::emblem;
use super::inputs::Inputs;
use super::medals;

const WIDE_PUZZLE: f32 = 56.0;
/// The sign that a puzzle is done is this fraction of its picture's side, at its lower right.
const SIGN_SIDE: f32 = 0.58;
const TICK_RADIUS: f32 = 0.38;

/// Makes the strip on home. Its streak opens the calendar, and each puzzle starts at a press.
pub(super) fn strip(inputs: Inputs<'_>) -> Widget<'_, Message> {
    let client = inputs.client;
    let side = if inputs.is_wide() { WIDE_PUZZLE } else { TOUCH_TARGET };
    let streak_line = daily::streak_line(client);
    let mut streak = row().gap(TIGHT).centre_across().centre_along();
    if inputs.is_wide() {
        let words = column().flex(1.0).child(label(text!("daily-today"), LABEL));
        streak = streak.child(flame(daily::streak(client)).square(side));
        streak = streak.child(words.child(label(&streak_line, CAPTION).ink(Ink::Accent)));
    } else {
        let count = label(text!("daily-streak-brief", days = daily::streak(client)), CAPTION).ink(Ink::Accent);
        let words = column().flex(1.0).child(label(text!("daily"), LABEL).centred()).child(count.centred());
        streak = streak.child(words);
    }
    let name = text!("daily-play", label = text!("daily-puzzles"), game = streak_line);
    let calendar = region(home::daily()).named(name).flex(1.0).centre_along().child(streak);

    let mut line = row().gap(if inputs.is_wide() { TIGHT } else { TIGHT / 2.0 }).child(calendar);
    for card in daily::cards(client, DailyState::default()) {
        let name = text!("today-puzzle", game = catalogue::game_title(card.game), status = &card.status);
        let play = Offer::labelled(format!("today-{}", card.game), name, Message::PlayDaily(card.game));
        line = line.child(region(play).square(side).child(puzzle(&card).grow()));
    }
    card().padding(TIGHT).child(line)
}

/// Makes the picture of a streak, whose fire grows with it.
pub(super) fn flame<'a, M: 'a>(days: u32) -> Widget<'a, M> {
    picture(move |canvas, rect| match days {
        0 => canvas.art("badges/early-bird", rect, &[]),
        1..7 => canvas.art("badges/kindling", rect, &[]),
        7..30 => canvas.art("badges/bonfire", rect, &[]),
        _ => canvas.art("badges/eternal-flame", rect, &[]),
    })
}

/// Makes a puzzle's picture, with its medal or a tick once it is done.
fn puzzle<'a, M: 'a>(card: &DailyCard) -> Widget<'a, M> {
    emblem(card.game).child(sign(card).covering_parent())
}

/// Makes the medal or the tick that goes over the picture of a puzzle that is done.
pub(super) fn sign<'a, M: 'a>(card: &DailyCard) -> Widget<'a, M> {
    let DailyCard { medal, is_done, .. } = *card;
    picture(move |canvas, rect| {
        let size = Vec2::splat(rect.size.min_element() * SIGN_SIDE);
        let place = Rect { min: rect.max() - size + TIGHT / 2.0, size };
        if let Some(medal) = medal {
            medals::paint(canvas, place, medal, true);
        } else if is_done {
            canvas.add(Primitive::circle(place.centre(), size.x * TICK_RADIUS, canvas.theme.success));
            canvas.icon(Icon::Tick, place.centre(), size.x * SIGN_SIDE, canvas.theme.card);
        }
    })
}
