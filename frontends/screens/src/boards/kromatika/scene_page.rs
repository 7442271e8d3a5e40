//! A page of a cut scene: its picture, its caption, and the buttons that turn or skip it.

use huebox_client::games::kromatika::{Choice, ScenePage};
use huebox_core::{Hue, Millis};
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::Rect;
use huebox_ui::icons::Icon;
use huebox_ui::motion::ease_out;
use huebox_ui::theme::{self, BODY, Font, GAP, TIGHT, TITLE, Tint};
use huebox_ui::widgets::{ButtonStyle, Widget, button, card, column, paragraph, picture, row};

use super::colours::{PAPER, line_art_palette};
use super::pictures::draw_framed;

const PICTURE_ASPECT: f32 = 16.0 / 9.0;
/// The space round the picture, which its frame needs.
const PICTURE_MARGIN: f32 = 4.0;
const FADE_IN_MS: u64 = 250;

const CAPTION_FONT: Font = Font { size: 18.0, weight: 500 };
const WIDEST_CAPTION: f32 = 720.0;
/// A short caption takes as much height as a long one, so that the picture stays put from page to page.
const WIDE_CAPTION_HEIGHT: f32 = 66.0;
const UPRIGHT_CAPTION_HEIGHT: f32 = 138.0;
/// How far below its place a caption starts.
const CAPTION_RISE: f32 = 6.0;
const BUTTONS_WIDTH: f32 = 300.0;

pub(super) fn view<'a>(page: ScenePage, area: Rect) -> Widget<'a, Choice> {
    let ScenePage { picture: name, accent, caption, credits, since, next, skip } = page;
    let illustration = picture(move |canvas, rect| draw_illustration(canvas, rect, name, accent, Some(since)));

    // Each page's caption has an id of its own, so that a screen reader says it.
    let (font, page_name) = if credits.is_empty() { (CAPTION_FONT, name) } else { (TITLE, "credits") };
    let words = paragraph(caption, font).centred().id(format!("kromatika-caption-{page_name}")).announced();
    let credits = credits.into_iter().map(|line| paragraph(line, BODY).centred());
    let caption_height = if area.is_wide() { WIDE_CAPTION_HEIGHT } else { UPRIGHT_CAPTION_HEIGHT };
    let caption = card().width(area.size.x.min(WIDEST_CAPTION)).min_height(caption_height).padding_xy(GAP, TIGHT);

    let buttons = row()
        .width_up_to(BUTTONS_WIDTH)
        .gap(GAP)
        .children(skip.map(|skip| button(skip, ButtonStyle::Plain(Icon::Skip)).flex(1.0)))
        .child(button(next, ButtonStyle::Main(Icon::Next)).flex(1.0));
    column()
        .gap(TIGHT)
        .centre_along()
        .centre_across()
        .child(illustration.width(area.size.x).height(area.size.x / PICTURE_ASPECT).shrink_to(0.0))
        .child(caption.centre_along().gap(TIGHT).child(words).children(credits).entering(since, CAPTION_RISE))
        .child(buttons)
}

/// Draws the picture that the story ends on.
pub(super) fn draw_last_picture(canvas: &mut Canvas, slot: Rect) {
    draw_illustration(canvas, slot, ScenePage::LAST_PICTURE, Some(ScenePage::LAST_ACCENT), None);
}

fn draw_illustration(canvas: &mut Canvas, slot: Rect, name: &str, accent: Option<Hue>, since: Option<Millis>) {
    let rect = slot.inset(PICTURE_MARGIN).fit(PICTURE_ASPECT);
    let shown = since.map_or(1.0, |since| ease_out(canvas.progress(since, FADE_IN_MS)));
    draw_framed(canvas, rect, |canvas| {
        canvas.art(&format!("scenes/{name}"), rect, &line_art_palette(accent.map(theme::hue)));
        canvas.add(Primitive::rect(rect, 0.0, PAPER.fade(1.0 - shown)));
    });
}
