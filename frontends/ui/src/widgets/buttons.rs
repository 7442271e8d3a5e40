//! What a pointer presses or drags: buttons, choices, cards, parts of a picture, and the slider.

use accesskit::Role;
use huebox_client::menus::{Offer, Pick};

use super::containers::{column, icon, picture, row};
use super::text::{label, paragraph};
use super::widget::{Content, Ink, SliderContent, Widget, WidgetState};
use crate::canvas::{Canvas, Primitive};
use crate::geometry::Rect;
use crate::icons::Icon;
use crate::theme::{BUTTON_CORNER, BUTTON_HEIGHT, CAPTION, CARD_CORNER, GAP, LABEL, PAD, TIGHT, TOUCH_TARGET, Tint};

const ICON_SIDE: f32 = 21.0;
const TAB_HEIGHT: f32 = 54.0;
/// The room between a small button's edge and its label.
const SNUG: f32 = 3.0;
/// How far a button stands above the paper. The mouse raises it by as much again.
const LIFT: f32 = 2.5;
const LIFT_WHILE_HELD: f32 = 1.0;
/// How much a button shrinks on each side while it is held.
const SQUEEZE: f32 = 1.5;
/// How much of the accent colour a button takes under the mouse.
const HOVER_TINT: f32 = 0.07;
const PICKED_OUTLINE: f32 = 2.5;
const PLAIN_OUTLINE: f32 = 1.0;
const PLAIN_OUTLINE_OPACITY: f32 = 0.7;
const REGION_OUTLINE: f32 = 3.0;

/// The main button stands this much higher than the others, and is this much whiter under the mouse.
const MAIN_EXTRA_LIFT: f32 = 1.0;
const MAIN_HOVER_LIGHTENING: f32 = 0.1;
/// The darker edge under its face, which a press pushes in.
const MAIN_LIP: f32 = 4.0;
const MAIN_LIP_DARKNESS: f32 = 0.4;

/// A card stands this many times as high as a button, and grows by this much on each side under the mouse.
const CARD_LIFT_FACTOR: f32 = 2.2;
const CARD_HOVER_GROWTH: f32 = 2.0;

const SLIDER_TRACK_WIDTH: f32 = 6.0;
const SLIDER_KNOB_RADIUS: f32 = 9.0;
const SLIDER_KNOB_RIM: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ButtonStyle {
    /// The likeliest next step, in the accent colour. The keyboard starts on it.
    Main(Icon),
    Plain(Icon),
    /// An icon over a small label.
    Tab(Icon),
    /// Only an icon. Its label is for screen readers.
    Round(Icon),
    /// The same, filled with the accent colour.
    RoundMain(Icon),
    /// Only a label.
    Text,
}

pub fn button<'a, M: 'a>(offer: Offer<M>, style: ButtonStyle) -> Widget<'a, M> {
    let is_enabled = offer.is_enabled;
    let words = offer.label.clone();
    let ink = if is_enabled { Ink::Normal } else { Ink::Disabled };
    let button = pressable(offer, BUTTON_CORNER).centre_along();
    match style {
        ButtonStyle::Main(symbol) if is_enabled => {
            button.main().painted_by_state(paint_main_surface).child(button_face(symbol, words, Ink::OnAccent))
        }
        ButtonStyle::Main(symbol) => button.main().painted(paint_sunk_surface).child(button_face(symbol, words, ink)),
        ButtonStyle::Plain(symbol) => button.with_plain_surface().child(button_face(symbol, words, ink)),
        ButtonStyle::Tab(symbol) => {
            let tab = button.with_plain_surface().min_height(TAB_HEIGHT).padding(SNUG).gap(SNUG);
            tab.child(row().centre_along().child(icon(symbol, ICON_SIDE, ink)))
                .child(paragraph(words, CAPTION).ink(ink).centred())
        }
        ButtonStyle::Round(symbol) => button.with_round_look(symbol, ink),
        ButtonStyle::RoundMain(symbol) => {
            let round = button.with_corner(TOUCH_TARGET).square(TOUCH_TARGET).centre_across();
            round.child(icon(symbol, TOUCH_TARGET / 2.0, Ink::OnAccent)).painted_by_state(|canvas, rect, state| {
                canvas.card(squeezed(rect, state), TOUCH_TARGET, lift(state), canvas.theme.accent);
            })
        }
        ButtonStyle::Text => {
            let words = paragraph(words, LABEL).ink(ink).centred();
            button.with_plain_surface().min_height(TOUCH_TARGET).padding_xy(2.0 * SNUG, 0.0).child(words)
        }
    }
}

/// Makes what is written on a button: an icon, and a label beside it.
fn button_face<'a, M: 'a>(symbol: Icon, words: String, ink: Ink) -> Widget<'a, M> {
    let face = row().min_height(BUTTON_HEIGHT).padding_xy(GAP, 0.0).gap(TIGHT).centre_along().centre_across();
    face.child(icon(symbol, ICON_SIDE, ink)).child(paragraph(words, LABEL).ink(ink))
}

/// Makes one of several choices. It shows its sentence if it has one.
pub fn pick<'a, M: 'a>(pick: Pick<M>) -> Widget<'a, M> {
    let Pick { offer, is_picked, about } = pick;
    let ink = match (is_picked, offer.is_enabled) {
        (true, _) => Ink::Accent,
        (false, true) => Ink::Normal,
        (false, false) => Ink::Disabled,
    };
    let title = offer.label.clone();
    let choice = pressable(offer, BUTTON_CORNER).picked(is_picked).min_height(TOUCH_TARGET).centre_along();
    let choice = choice.painted_by_state(move |canvas, rect, state| {
        let rect = paint_raised_surface(canvas, rect, BUTTON_CORNER, state);
        if is_picked {
            canvas.add(Primitive::rect(rect, BUTTON_CORNER, canvas.theme.accent).outline(PICKED_OUTLINE));
        }
    });
    if about.is_empty() {
        return choice.padding_xy(2.0 * SNUG, 0.0).child(paragraph(title, LABEL).ink(ink).centred());
    }
    let words = column()
        .flex(1.0)
        .gap(SNUG)
        .child(label(title, LABEL).ink(ink))
        .child(paragraph(about, CAPTION).ink(Ink::Soft));
    let tick = is_picked.then(|| icon(Icon::Tick, ICON_SIDE, ink));
    choice.padding_xy(PAD, TIGHT).child(row().centre_across().child(words).children(tick))
}

/// Makes a card that can be pressed, for a screen to fill.
pub fn pressable_card<'a, M: 'a>(offer: Offer<M>) -> Widget<'a, M> {
    pressable(offer, CARD_CORNER).painted_by_state(|canvas, rect, state| {
        let grown = squeezed(rect, state).inset(-CARD_HOVER_GROWTH * state.hover);
        canvas.card(grown, CARD_CORNER, CARD_LIFT_FACTOR * lift(state), canvas.theme.card);
    })
}

/// Makes a card that is one of several choices, for a screen to fill. The one that is picked has a ring and a tick.
pub fn picture_pick<'a, M: 'a>(offer: Offer<M>, is_picked: bool, content: Widget<'a, M>) -> Widget<'a, M> {
    pressable_card(offer).picked(is_picked).child(content.grow()).child(ring_and_tick(is_picked))
}

pub(super) fn ring_and_tick<'a, M: 'a>(is_shown: bool) -> Widget<'a, M> {
    const RING_WIDTH: f32 = 3.5;
    const TICK_RADIUS: f32 = 12.0;
    const TICK_RIM: f32 = 2.5;
    const TICK_INSET: f32 = 8.0;

    let mark = picture(move |canvas, rect| {
        if !is_shown {
            return;
        }
        let theme = canvas.theme;
        let centre = rect.inset(TICK_INSET).at(1.0, 0.0);
        canvas.add(Primitive::rect(rect, CARD_CORNER, theme.accent).outline(RING_WIDTH));
        canvas.add(Primitive::circle(centre, TICK_RADIUS + TICK_RIM, theme.card));
        canvas.add(Primitive::circle(centre, TICK_RADIUS, theme.accent));
        canvas.icon(Icon::Tick, centre, 1.5 * TICK_RADIUS, theme.on_accent);
    });
    mark.covering_parent()
}

/// Makes a part of a picture that can be pressed. It shows only as an outline under the mouse.
pub fn region<'a, M: 'a>(offer: Offer<M>) -> Widget<'a, M> {
    pressable(offer, CARD_CORNER).painted_by_state(|canvas, rect, state| {
        let colour = canvas.theme.accent.fade(state.hover);
        canvas.add(Primitive::rect(squeezed(rect, state), CARD_CORNER, colour).outline(REGION_OUTLINE));
    })
}

/// Makes a track with a knob at a fraction of its length, which a pointer drags.
pub fn slider<'a, M: 'a>(id: &str, name: String, fraction: f32, on_slide: impl Fn(f32) -> M + 'a) -> Widget<'a, M> {
    let content = SliderContent { fraction, on_slide: Box::new(on_slide) };
    let slider = Widget::new(Content::Slider(content));
    slider.id(id).described_as(Role::Slider, name).height(TOUCH_TARGET).painted(move |canvas, rect| {
        let theme = canvas.theme;
        let start = rect.at(0.0, 0.5);
        let knob = rect.at(fraction, 0.5);
        canvas.add(Primitive::line(start, rect.at(1.0, 0.5), SLIDER_TRACK_WIDTH, theme.line));
        canvas.add(Primitive::line(start, knob, SLIDER_TRACK_WIDTH, theme.accent));
        canvas.add(Primitive::circle(knob, SLIDER_KNOB_RADIUS + SLIDER_KNOB_RIM, theme.card));
        canvas.add(Primitive::circle(knob, SLIDER_KNOB_RADIUS, theme.accent));
    })
}

/// Makes a round button, which is greyed out if it has no message.
pub(super) fn round_button<'a, M: 'a>(id: String, name: String, symbol: Icon, message: Option<M>) -> Widget<'a, M> {
    let ink = if message.is_some() { Ink::Normal } else { Ink::Disabled };
    Widget::new(Content::Button(message)).id(id).described_as(Role::Button, name).with_round_look(symbol, ink)
}

/// Makes a button with no look yet.
fn pressable<'a, M: 'a>(offer: Offer<M>, corner: f32) -> Widget<'a, M> {
    let message = offer.is_enabled.then_some(offer.message);
    Widget::new(Content::Button(message)).id(offer.id).described_as(Role::Button, offer.label).with_corner(corner)
}

impl<'a, M: 'a> Widget<'a, M> {
    fn with_corner(mut self, corner: f32) -> Self {
        self.properties.corner = corner;
        self
    }

    fn with_round_look(self, symbol: Icon, ink: Ink) -> Self {
        let round = self.with_corner(TOUCH_TARGET).with_plain_surface().square(TOUCH_TARGET);
        round.centre_along().centre_across().child(icon(symbol, TOUCH_TARGET / 2.0, ink))
    }

    fn with_plain_surface(self) -> Self {
        let corner = self.properties.corner;
        self.painted_by_state(move |canvas, rect, state| {
            let rect = paint_raised_surface(canvas, rect, corner, state);
            let colour = canvas.theme.line.fade(PLAIN_OUTLINE_OPACITY);
            canvas.add(Primitive::rect(rect, corner, colour).outline(PLAIN_OUTLINE));
        })
    }
}

/// Paints a button's surface, and returns where it is.
fn paint_raised_surface(canvas: &mut Canvas, rect: Rect, corner: f32, state: WidgetState) -> Rect {
    let rect = squeezed(rect, state);
    let colour = canvas.theme.card.mix(canvas.theme.accent, HOVER_TINT * state.hover);
    canvas.card(rect, corner, lift(state), colour);
    rect
}

fn paint_main_surface(canvas: &mut Canvas, rect: Rect, state: WidgetState) {
    let colour = canvas.theme.accent.lighter(MAIN_HOVER_LIGHTENING * state.hover);
    let mut face = squeezed(rect, state);
    canvas.card(face, BUTTON_CORNER, lift(state) + MAIN_EXTRA_LIFT, colour.darker(MAIN_LIP_DARKNESS));
    if !state.is_held {
        face.cut_bottom(MAIN_LIP);
    }
    canvas.add(Primitive::rect(face, BUTTON_CORNER, colour));
}

fn paint_sunk_surface(canvas: &mut Canvas, rect: Rect) {
    canvas.add(Primitive::rect(rect, BUTTON_CORNER, canvas.theme.well));
}

fn squeezed(rect: Rect, state: WidgetState) -> Rect {
    if state.is_held { rect.inset(SQUEEZE) } else { rect }
}

fn lift(state: WidgetState) -> f32 {
    if state.is_held { LIFT_WHILE_HELD } else { LIFT * (1.0 + state.hover) }
}
