//! The toss that decides who starts: the panel on which the coin is called, and then the coin in the air.

use std::f32::consts::PI;

use glam::{Affine2, Vec2, vec2};
use huebox_client::games::kromatika::{Choice, Toss, names};
use huebox_core::games::kromatika::duel::Coin;
use huebox_core::{Hue, Millis};
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::Rect;
use huebox_ui::icons::Icon;
use huebox_ui::motion::{arch, ease_out};
use huebox_ui::theme::{self, GAP, HEADING, PAD, Tint};
use huebox_ui::widgets::{ButtonStyle, Widget, button, column, paragraph, picture, row};

use super::layout::Layout;
use crate::boards::kromatika::raised_card::raised_card;

/// The panel keeps this size when its buttons go, so that it does not jump as the coin flies.
const PANEL_WIDTH: f32 = 300.0;
const LEAST_PANEL_HEIGHT: f32 = 230.0;

const COIN_RADIUS: f32 = 42.0;
const COIN_RIM: f32 = 6.0;
const COIN_SHADING: f32 = 0.2;
const EMBLEM_SIDE: f32 = 46.0;
const EMBLEM_DARKENING: f32 = 0.6;
/// A coin that is seen on its edge still has this fraction of its height.
const COIN_THICKNESS: f32 = 0.08;

const FLIGHT_MS: u64 = 900;
const FLIGHT_HEIGHT: f32 = 60.0;
const HALF_TURNS_IN_FLIGHT: f32 = 7.0;

pub(crate) fn toss_panel<'a>(toss: Toss, area: Rect) -> Widget<'a, Choice> {
    let coin = picture(|canvas, rect| draw_coin(canvas, rect.centre(), Coin::Heads, 1.0));
    let buttons = row()
        .gap(GAP)
        .child(button(toss.heads, ButtonStyle::Main(emblem_of(Coin::Heads))).flex(1.0))
        .child(button(toss.tails, ButtonStyle::Plain(emblem_of(Coin::Tails))).flex(1.0));
    let panel = coin_card(toss.title, coin).child(buttons);
    let over_table = column().centre_along().child(panel).pinned_at(Layout::new(area).table);
    column().child(over_table)
}

/// Makes the panel of a coin that was tossed at a time. It names the side that is up once the coin has landed.
pub(super) fn tossed_coin<'a, M: 'a>(coin: Coin, since: Millis, now: Millis) -> Widget<'a, M> {
    let has_landed = now >= since + Millis(FLIGHT_MS);
    let title = if has_landed { names::coin(coin) } else { String::new() };
    let flying_coin = picture(move |canvas, rect| {
        let flown = canvas.progress(since, FLIGHT_MS);
        draw_coin(canvas, rect.centre(), coin, flown);
    });
    column().centre_along().child(coin_card(title, flying_coin))
}

fn coin_card<'a, M: 'a>(title: String, coin: Widget<'a, M>) -> Widget<'a, M> {
    raised_card("kromatika-toss", title.clone())
        .width_up_to(PANEL_WIDTH)
        .min_height(LEAST_PANEL_HEIGHT)
        .padding(PAD)
        .gap(GAP)
        .child(paragraph(title, HEADING).centred())
        .child(coin.min_height(2.0 * COIN_RADIUS).grow())
}

fn emblem_of(coin: Coin) -> Icon {
    match coin {
        Coin::Heads => Icon::Sun,
        Coin::Tails => Icon::Moon,
    }
}

/// Draws a coin that will land with a side up, some fraction of the way through its flight.
fn draw_coin(canvas: &mut Canvas, resting_place: Vec2, landing_side: Coin, flown: f32) {
    let half_turns_left = (1.0 - ease_out(flown)) * HALF_TURNS_IN_FLIGHT;
    // This is 1 while the landing side faces the player, and -1 while the other does.
    let facing = (half_turns_left * PI).cos();
    let side_in_sight = match landing_side {
        _ if facing > 0.0 => landing_side,
        Coin::Heads => Coin::Tails,
        Coin::Tails => Coin::Heads,
    };
    let squash = vec2(1.0, facing.abs().max(COIN_THICKNESS));
    let centre = resting_place - vec2(0.0, arch(flown) * FLIGHT_HEIGHT);
    let gold = theme::hue(Hue::Yellow);
    canvas.within(Affine2::from_scale_angle_translation(squash, 0.0, centre), 1.0, |canvas| {
        canvas.add(Primitive::circle(Vec2::ZERO, COIN_RADIUS, gold.darker(COIN_SHADING)));
        canvas.add(Primitive::circle(Vec2::ZERO, COIN_RADIUS - COIN_RIM, gold.lighter(COIN_SHADING)).down_to(gold));
        canvas.icon(emblem_of(side_in_sight), Vec2::ZERO, EMBLEM_SIDE, gold.darker(EMBLEM_DARKENING));
    });
}
