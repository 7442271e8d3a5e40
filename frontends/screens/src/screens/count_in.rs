//! The count before a timed play: a large number, in a ring that runs down.

use glam::Vec2;
use huebox_client::CountIn;
use huebox_client::menus::{Message, Offer};
use huebox_core::ports::frame::Form;
use huebox_core::{Hue, Setup};
use huebox_text::{catalogue, text};
use huebox_ui::canvas::Primitive;
use huebox_ui::icons::Icon;
use huebox_ui::theme::{self, Font, GAP, HEADING, HERO, LABEL, PAD};
use huebox_ui::widgets::{ButtonStyle, Widget, button, column, empty, heading, label, row};

use super::inputs::Inputs;
use super::page;

const DISC_SIDE: f32 = 220.0;
const DISC_LIFT: f32 = 10.0;
const RING_INSET: f32 = 10.0;
const RING_HALF_WIDTH: f32 = 7.0;
const NUMBER: Font = Font { size: 110.0, ..HERO };
const SIGN_WIDTH: f32 = 290.0;
/// The ring's colour at each number, from "Go" up.
const HUES: [Hue; CountIn::FROM as usize + 1] = [Hue::Green, Hue::Yellow, Hue::Orange, Hue::Red];

pub(super) fn view<'a>(inputs: Inputs<'a>, setup: &Setup) -> Widget<'a, Message> {
    let Some(count_in) = inputs.client.count_in() else {
        return empty();
    };
    let number = count_in.number(inputs.now);
    let began = count_in.beat_began(inputs.now);
    let words = label(count_in.words(inputs.now), if number == 0 { HERO } else { NUMBER });
    let disc =
        column().square(DISC_SIDE).centre_along().child(words.id(format!("count-{number}")).centred().announced());
    let disc = disc.painted(move |canvas, rect| {
        let sweep = 1.0 - canvas.progress(began, CountIn::BEAT.0);
        let colour = theme::hue(HUES[number as usize]);
        let radius = DISC_SIDE / 2.0 - RING_INSET;
        canvas.card(rect, DISC_SIDE / 2.0, DISC_LIFT, canvas.theme.card);
        canvas.add(Primitive::circle(rect.centre(), radius, canvas.theme.well).outline(2.0 * RING_HALF_WIDTH));
        canvas.add(Primitive::new(Form::Arc { sweep }, rect.centre(), radius, RING_HALF_WIDTH, colour));
        for (index, hue) in (0_u8..).zip(Hue::ALL) {
            let angle = f32::from(index) / Hue::ALL.len() as f32 * std::f32::consts::TAU;
            canvas.gem(hue, rect.centre() + Vec2::from_angle(angle) * (radius + 4.0 * RING_INSET), RING_INSET);
        }
    });

    let signs = inputs.signs(setup.game());
    let sign = column()
        .width(SIGN_WIDTH)
        .padding(PAD)
        .child(heading(text!("count-in-ready"), HEADING).ink(signs.inks().value).centred())
        .child(label(catalogue::game_and_mode(setup), LABEL).ink(signs.inks().label).centred())
        .painted(move |canvas, rect| signs.paint(canvas, rect));
    let middle = column().covering_parent().centre_along().centre_across().gap(4.0 * PAD).child(sign).child(disc);
    let back = button(Offer::new("back", Message::Back), ButtonStyle::Round(Icon::Back));
    column().child(middle).child(row().padding(page::margin(inputs).min(GAP)).child(back))
}
