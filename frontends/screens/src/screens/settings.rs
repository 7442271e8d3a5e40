//! Settings: a picture for each thing that can be changed.

use huebox_client::Channel;
use huebox_client::menus::settings::{self, Message};
use huebox_client::menus::{OptionRow, Pick};
use huebox_core::Hue;
use huebox_core::ports::FULL_VOLUME;
use huebox_text::text;
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::Rect;
use huebox_ui::theme::{self, CAPTION, GAP, LABEL, TIGHT};
use huebox_ui::widgets::{
    Ink, Widget, card, column, grid, label, option_around, paragraph, picture, picture_pick, pressable_card, row,
    text_field, toggle_card,
};

use super::inputs::Inputs;
use super::page;

const WIDTH: f32 = 960.0;
const WIDE_PICTURE: f32 = 104.0;
const UPRIGHT_PICTURE: f32 = 54.0;
const PICTURE_ASPECT: f32 = 4.0 / 3.0;
const METER_HEIGHT: f32 = 26.0;
/// A meter has a bar for each step of the volume.
const METER_BARS: u8 = 10;
const METER_GAP: f32 = 3.0;
/// Its first bar is this fraction of the height of its last.
const LOWEST_BAR: f32 = 0.3;

pub(super) fn view(inputs: Inputs<'_>) -> Widget<'_, Message> {
    let chosen = inputs.client.settings();
    let (height, gap) = if inputs.is_wide() { (WIDE_PICTURE, GAP) } else { (UPRIGHT_PICTURE, TIGHT) };
    let volumes = settings::volumes(chosen).map(|(channel, option)| {
        let name = if channel == Channel::Music { "gramophone" } else { "speaker" };
        card().child(beside_picture(name, height, volume(option, chosen.audible_volume(channel))))
    });
    let mut tiles: Vec<_> = settings::themes(chosen).into_iter().map(|theme| theme_tile(theme, height)).collect();
    for (option, name) in settings::toggles(chosen).into_iter().zip(["contrast", "snail", "full-screen"]) {
        let content = tile(name, &option.title, height);
        tiles.push(toggle_card(option, content));
    }

    let name = column()
        .gap(TIGHT / 2.0)
        .child(page::caption(text!("settings-name-caption")))
        .child(text_field(settings::name_entry(chosen)));
    let transfer = settings::transfer();
    let words = column()
        .child(label(&transfer.label, LABEL))
        .child(paragraph(text!("transfer-subtitle"), CAPTION).ink(Ink::Soft));
    let player = vec![
        card().child(beside_picture("name-tag", height, name)),
        pressable_card(transfer).child(beside_picture("suitcase", height, words)),
    ];

    let halves = if inputs.is_wide() { 2 } else { 1 };
    let content = column()
        .gap(gap)
        .child(page::header(inputs, Message::Back, text!("settings"), String::new()))
        .child(grid(volumes.into(), halves, gap))
        .child(grid(tiles, 3 * halves, gap))
        .child(grid(player, halves, gap));
    page::page(inputs, WIDTH, page::FIT_CONTENT, content)
}

fn beside_picture<'a>(name: &str, height: f32, content: Widget<'a, Message>) -> Widget<'a, Message> {
    let picture = page::art(format!("menus/{name}")).height(height).width(height * PICTURE_ASPECT);
    row().grow().padding(TIGHT).gap(TIGHT).centre_across().child(picture).child(content.flex(1.0))
}

fn tile<'a>(name: &str, title: &str, height: f32) -> Widget<'a, Message> {
    column()
        .padding(TIGHT)
        .gap(TIGHT / 2.0)
        .child(page::art(format!("menus/{name}")).height(height))
        .child(paragraph(title, if height < WIDE_PICTURE { CAPTION } else { LABEL }).centred())
}

fn theme_tile<'a>(theme: Pick<Message>, height: f32) -> Widget<'a, Message> {
    let content = tile(&theme.offer.id, &theme.offer.label, height);
    picture_pick(theme.offer, theme.is_picked, content)
}

fn volume<'a>(option: OptionRow<Message>, percent: u8) -> Widget<'a, Message> {
    let title = option.title.clone();
    option_around(option, |shown| {
        let words = row().gap(TIGHT).centre_along().centre_across().child(label(title, LABEL));
        let meter = picture(move |canvas, rect| paint_meter(canvas, rect, percent)).height(METER_HEIGHT);
        column().padding_xy(TIGHT / 2.0, 0.0).child(words.child(label(shown, CAPTION).ink(Ink::Soft))).child(meter)
    })
}

/// Paints bars that rise from left to right, and are lit up to a volume.
fn paint_meter(canvas: &mut Canvas, rect: Rect, percent: u8) {
    let hues = Hue::ALL.into_iter().cycle();
    for ((bar, mut place), hue) in (1..=METER_BARS).zip(rect.split(METER_BARS.into(), 1, METER_GAP)).zip(hues) {
        let fraction = f32::from(bar) / f32::from(METER_BARS);
        let is_lit = (bar - 1) * (FULL_VOLUME / METER_BARS) < percent;
        let shape = place.cut_bottom(rect.size.y * (LOWEST_BAR + (1.0 - LOWEST_BAR) * fraction));
        canvas.add(Primitive::rect(shape, METER_GAP, if is_lit { theme::hue(hue) } else { canvas.theme.well }));
    }
}
