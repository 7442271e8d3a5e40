//! The strip under a room: a chip for each thing that is still to find, and the buttons that zoom.

use huebox_client::games::kromatika::names;
use huebox_client::menus::Offer;
use huebox_core::Millis;
use huebox_core::games::kromatika::room::View;
use huebox_text::text;
use huebox_ui::canvas::Primitive;
use huebox_ui::icons::Icon;
use huebox_ui::measure;
use huebox_ui::theme::{self, CAPTION, Font, LABEL, TIGHT, TOUCH_TARGET, Tint};
use huebox_ui::widgets::{ButtonStyle, Role, Widget, button, column, label, picture, row, scrolling};

use super::camera::Camera;
use super::layout::Layout;

const CHIP_GAP: f32 = 4.0;
const CHIP_CORNER: f32 = 10.0;
const CHIP_LIFT: f32 = 1.5;
/// The space at each side of a chip's name.
const CHIP_PADDING: f32 = 6.0;
const GLOW_MILLIS: u64 = 600;

/// Either grid has a slot for each of the longest list's twelve things.
const WIDE_GRID: ChipGrid = ChipGrid { columns: 6.0, rows: 2.0, font: LABEL };
const UPRIGHT_GRID: ChipGrid = ChipGrid { columns: 3.0, rows: 4.0, font: CAPTION };

/// What a zoom button stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Zoom {
    In,
    Out,
}

struct ChipGrid {
    columns: f32,
    rows: f32,
    font: Font,
}

/// Returns the list of things to find. `last_find` is when the player last found a thing.
pub(super) fn view<'a>(
    room: &View,
    camera: &Camera,
    layout: Layout,
    last_find: Option<Millis>,
    now: Millis,
) -> Widget<'a, Zoom> {
    let buttons_width = if layout.is_wide { 2.0 * TOUCH_TARGET + CHIP_GAP } else { TOUCH_TARGET };
    let chips_width = layout.list.size.x - buttons_width - TIGHT;
    let grid = if layout.is_wide { WIDE_GRID } else { UPRIGHT_GRID };
    let chip_height = slot_length(layout.list.size.y, grid.rows);
    let least_chip_width = least_chip_width(room, slot_length(chips_width, grid.columns), grid.font);

    let mut chips: Vec<Widget<'a, Zoom>> = room.list.iter().map(|name| chip(name, grid.font)).collect();
    if let Some(found_at) = last_find.filter(|found_at| now < *found_at + Millis(GLOW_MILLIS)) {
        chips.push(freed_slot(room, found_at));
    }
    let chips = chips.into_iter().map(|chip| chip.min_width(least_chip_width).height(chip_height));
    let list = scrolling("kromatika-list")
        .described_as(Role::List, text!("kromatika-list"))
        .width(chips_width)
        .child(row().wrapping().gap(CHIP_GAP).children(chips));

    let mut strip = row().gap(TIGHT).child(list);
    if !room.status.is_over() {
        let buttons = if layout.is_wide { row().centre_across() } else { column().centre_along() };
        strip = strip.child(buttons.width(buttons_width).gap(CHIP_GAP).children(zoom_buttons(camera)));
    }
    strip
}

/// Returns the length of each of some equal slots along a line, in whole units so that the last one still fits.
fn slot_length(line_length: f32, slots: f32) -> f32 {
    ((line_length + CHIP_GAP) / slots - CHIP_GAP).floor()
}

/// Returns how narrow a chip may be: a whole slot if every name fits one, and otherwise only what a finger needs.
///
/// The things that have been found count too, so that the list keeps its look to the end.
fn least_chip_width(room: &View, slot_width: f32, font: Font) -> f32 {
    let fits_slot = |name: &&str| measure::width(&names::thing(name), font) + 2.0 * CHIP_PADDING <= slot_width;
    if room.list.iter().chain(&room.found).all(fits_slot) { slot_width } else { TOUCH_TARGET }
}

fn chip<'a>(machine_name: &str, font: Font) -> Widget<'a, Zoom> {
    let name = label(names::thing(machine_name), font).centred().id(format!("kromatika-thing-{machine_name}"));
    column()
        .padding_xy(CHIP_PADDING, 0.0)
        .centre_along()
        .child(name)
        .painted(|canvas, rect| canvas.card(rect, CHIP_CORNER, CHIP_LIFT, canvas.theme.card))
}

/// Makes the slot that has just come free, which glows in the land's colour and fades.
fn freed_slot<'a>(room: &View, found_at: Millis) -> Widget<'a, Zoom> {
    let colour = theme::hue(room.land.hue());
    picture(move |canvas, rect| {
        let faded = canvas.progress(found_at, GLOW_MILLIS);
        canvas.add(Primitive::rect(rect, CHIP_CORNER, colour.fade(1.0 - faded)));
    })
}

fn zoom_buttons<'a>(camera: &Camera) -> [Widget<'a, Zoom>; 2] {
    let zoom_in = Offer::new("kromatika-zoom-in", Zoom::In).enabled_if(camera.can_zoom_in());
    let zoom_out = Offer::new("kromatika-zoom-out", Zoom::Out).enabled_if(camera.can_zoom_out());
    [button(zoom_in, ButtonStyle::Round(Icon::Plus)), button(zoom_out, ButtonStyle::Round(Icon::Minus))]
}
