//! What the menus share: a centred page that scrolls if it must, its header, rows of buttons, and a dialog.

use huebox_client::Settings;
use huebox_client::menus::Offer;
use huebox_core::Setup;
use huebox_core::ports::frame::Colour;
use huebox_text::text;
use huebox_ui::canvas::Primitive;
use huebox_ui::icons::Icon;
use huebox_ui::theme::{
    BUTTON_CORNER, CAPTION, CARD_CORNER, Font, GAP, PAD, ROOMY, TIGHT, TITLE, TOUCH_TARGET, Tint, rgb,
};
use huebox_ui::widgets::{
    ButtonStyle, Ink, Role, Widget, button, card, column, heading, label, paragraph, picture, row, scrolling,
};

use super::inputs::Inputs;

/// The width of a page that is one column, and of every page in an upright window.
pub(super) const NARROW: f32 = 520.0;
/// The height of the button that ends a page.
pub(super) const LARGE_BUTTON: f32 = 56.0;
/// The `usual_height` of a page that is only as high as its content.
pub(super) const FIT_CONTENT: f32 = 0.0;
const VEIL: Colour = rgb(0x1b1440);
const VEIL_OPACITY: f32 = 0.62;
/// A label's pill stands this far above the backdrop.
const PILL_LIFT: f32 = 3.0;
/// How far a dialog stands above what it covers.
const DIALOG_LIFT: f32 = 14.0;
pub(super) const DIALOG_WIDTH: f32 = 400.0;
const WIDE_TITLE: Font = Font { size: 26.0, ..TITLE };
const UPRIGHT_TITLE: Font = Font { size: 19.0, ..TITLE };

/// Returns the room between a page and the window's edge.
pub(super) fn margin(inputs: Inputs<'_>) -> f32 {
    if inputs.is_wide() { ROOMY } else { PAD }
}

/// Centres a column in the window. It is at least as high as `usual_height` where the window allows, so that its header
/// stays put as its content changes.
pub(super) fn page<'a, M: 'a>(
    inputs: Inputs<'_>,
    width: f32,
    usual_height: f32,
    content: Widget<'a, M>,
) -> Widget<'a, M> {
    let margin = margin(inputs);
    let width = if inputs.is_wide() { width } else { width.min(NARROW) };
    let height = usual_height.min(inputs.window.size.y - 2.0 * margin);
    scrolling("page").padding(margin).centre_along().child(content.width_up_to(width).min_height(height))
}

/// Makes an upright page that scrolls if it must, over a button that stays in sight.
pub(super) fn over_button<'a, M: 'a>(
    inputs: Inputs<'_>,
    usual_height: f32,
    content: Widget<'a, M>,
    button: Widget<'a, M>,
) -> Widget<'a, M> {
    let height = usual_height.min(inputs.window.size.y - LARGE_BUTTON - TIGHT - 2.0 * margin(inputs));
    let foot = column().padding_xy(margin(inputs), 0.0).height(LARGE_BUTTON + TIGHT);
    column().child(page(inputs, NARROW, height, content).flex(1.0)).child(foot.child(button.width_up_to(NARROW)))
}

/// Makes a page's first row: the way back, and on a card the title over a line about it, which may be empty. Whatever
/// is added to the row stands at its right end.
pub(super) fn header<'a, M: 'a>(inputs: Inputs<'_>, back: M, title: String, subtitle: String) -> Widget<'a, M> {
    let title_font = if inputs.is_wide() { WIDE_TITLE } else { UPRIGHT_TITLE };
    let mut titles = card().centre_along().min_height(TOUCH_TARGET).child(heading(title, title_font).announced());
    titles = titles.padding_xy(if inputs.is_wide() { ROOMY } else { PAD }, TIGHT * 0.75);
    if !subtitle.is_empty() {
        titles = titles.child(paragraph(subtitle, CAPTION).ink(Ink::Soft));
    }
    let back = button(Offer::new("back", back), ButtonStyle::Round(Icon::Back));
    row().gap(TIGHT).centre_across().child(back).child(row().flex(1.0).child(titles))
}

/// Puts a few words on a pill, so that they can be read over a backdrop.
pub(super) fn pill<'a, M: 'a>(content: Widget<'a, M>) -> Widget<'a, M> {
    let pill = row().padding_xy(GAP, TIGHT / 2.0).centre_across().child(content);
    pill.painted(|canvas, rect| canvas.card(rect, BUTTON_CORNER, PILL_LIFT, canvas.theme.card))
}

/// Makes a picture from `core/art`, as large as fits. It needs to be given a size.
pub(super) fn art<'a, M: 'a>(name: impl Into<String>) -> Widget<'a, M> {
    let name = name.into();
    picture(move |canvas, rect| canvas.art(&name, rect, &[]))
}

/// Makes the picture of a setup's mode, or for a level that of its chapter. It needs to be given a size.
pub(super) fn mode_picture<'a, M: 'a>(setup: &Setup) -> Widget<'a, M> {
    match setup.chapter() {
        Some(chapter) => art(format!("journeys/{}-{chapter}", setup.game())),
        None => art(format!("modes/{}-{}", setup.game(), setup.mode().name)),
    }
}

/// Makes a line that is filled from the left to a fraction of its length.
pub(super) fn bar<'a, M: 'a>(fraction: f32, ink: Ink) -> Widget<'a, M> {
    const THICKNESS: f32 = 6.0;

    let bar = picture(move |canvas, mut rect| {
        canvas.add(Primitive::rect(rect, THICKNESS, canvas.theme.well));
        let filled = rect.cut_left(rect.size.x * fraction);
        canvas.add(Primitive::rect(filled, THICKNESS, ink.colour(canvas.theme)));
    });
    bar.height(THICKNESS)
}

/// Makes the small line that says what the next control is for.
pub(super) fn caption<'a, M: 'a>(words: String) -> Widget<'a, M> {
    row().padding_xy(TIGHT / 2.0, 0.0).child(label(words, CAPTION).ink(Ink::Soft))
}

/// Puts buttons side by side, all equally wide.
pub(super) fn equal_row<'a, M: 'a>(buttons: impl IntoIterator<Item = Widget<'a, M>>) -> Widget<'a, M> {
    row().gap(GAP).children(buttons.into_iter().map(|button| button.flex(1.0)))
}

/// Makes the round buttons for the sound and the settings.
pub(super) fn sound_and_settings<'a, M: 'a>(settings: &Settings, toggle_sound: M, open_settings: M) -> Widget<'a, M> {
    let sound = if settings.muted {
        button(Offer::labelled("sound", text!("sound-is-off"), toggle_sound), ButtonStyle::Round(Icon::Muted))
    } else {
        button(Offer::labelled("sound", text!("sound-is-on"), toggle_sound), ButtonStyle::Round(Icon::Sound))
    };
    let open = button(Offer::new("settings", open_settings), ButtonStyle::Round(Icon::Sliders));
    row().gap(GAP).child(sound).child(open)
}

/// Puts a column on a panel in the middle of the window, over a veil. `summary` is what a screen reader says of it.
pub(super) fn dialog<'a, M: 'a>(
    inputs: Inputs<'_>,
    id: &str,
    summary: String,
    width: f32,
    content: Widget<'a, M>,
) -> Widget<'a, M> {
    let is_narrow = inputs.window.size.x < DIALOG_WIDTH + 2.0 * PAD;
    let panel = content
        .id(id)
        .described_as(Role::Dialog, summary)
        .announced()
        .width_up_to(width)
        .padding(if is_narrow { PAD } else { ROOMY })
        .painted(|canvas, rect| canvas.card(rect, CARD_CORNER + TIGHT, DIALOG_LIFT, canvas.theme.card));
    let veil = scrolling(&format!("{id}-veil")).modal().covering_parent().padding_xy(PAD, TIGHT).centre_along();
    // The veil reaches past the window's edge, which it must still cover while it rises into its place.
    veil.child(panel).painted(|canvas, rect| {
        canvas.add(Primitive::rect(rect.inset(-ROOMY), 0.0, VEIL.fade(VEIL_OPACITY)));
    })
}
