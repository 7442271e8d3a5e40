//! Custom: a mode's options, beside a board that is dealt with them.

use huebox_client::menus::setup::{self, Message};
use huebox_client::menus::{OptionRow, OptionValue};
use huebox_core::{Setup, Value, Values};
use huebox_text::{catalogue, text};
use huebox_ui::canvas::Primitive;
use huebox_ui::icons::Icon;
use huebox_ui::theme::{CAPTION, GAP, HEADING, LABEL, PAD, ROOMY, TIGHT};
use huebox_ui::widgets::{
    ButtonStyle, Ink, Role, Widget, button, column, empty, label, option_around, option_control, paragraph, picture,
    row,
};

use super::inputs::Inputs;
use super::page;
use crate::boards::{self, Signs};

const WIDTH: f32 = 1040.0;
const HEIGHT: f32 = 680.0;
const UPRIGHT_HEIGHT: f32 = 860.0;
const DIALS_WIDTH: f32 = 320.0;
const LOWEST_PREVIEW: f32 = 150.0;
const WIDE_DIAL: f32 = 80.0;
const UPRIGHT_DIAL: f32 = 52.0;
/// An option with more values than this has no row of pips.
const MOST_PIPS: u32 = 12;
const PIP_PITCH: f32 = 11.0;
const PIP_RADIUS: f32 = 3.5;

pub(super) fn view(inputs: Inputs<'_>) -> Widget<'_, Message> {
    let Some(chosen) = inputs.client.chosen_setup() else {
        return empty();
    };
    let game = chosen.game();
    let mode = catalogue::mode_title(game, chosen.mode());
    let subtitle = text!("custom-subtitle", game = catalogue::game_title(game), mode = mode);
    let header = page::header(inputs, Message::Back, text!("custom"), subtitle);
    let preview = picture(move |canvas, rect| boards::paint_preview(canvas, rect, boards::look(game), chosen));
    let preview = preview.id("preview").described_as(Role::Image, catalogue::variant(chosen)).flex(1.0);

    let (height, has_pips) = if inputs.is_wide() { (WIDE_DIAL, true) } else { (UPRIGHT_DIAL, false) };
    let options = setup::options(chosen).into_iter();
    let dials = options.map(|option| dial(option, chosen, inputs.signs(game), has_pips).min_height(height));
    let play = button(setup::play(inputs.client, chosen), ButtonStyle::Main(Icon::Play));
    let play = play.min_height(page::LARGE_BUTTON);
    let dials = column().gap(TIGHT).children(dials);

    let content = column().gap(GAP).child(header);
    if inputs.is_wide() {
        let body = row().grow().gap(ROOMY).child(preview).child(dials.child(play).width(DIALS_WIDTH).centre_along());
        return page::page(inputs, WIDTH, HEIGHT, content.child(body));
    }
    // The options scroll if they must, and Play stays in sight under them.
    let content = content.gap(TIGHT).child(preview.min_height(LOWEST_PREVIEW)).child(dials);
    let height = UPRIGHT_HEIGHT.min(inputs.window.size.y - page::LARGE_BUTTON - TIGHT - 2.0 * page::margin(inputs));
    let foot = column().padding_xy(page::margin(inputs), 0.0).height(page::LARGE_BUTTON + TIGHT);
    let scrolled = page::page(inputs, WIDTH, height, content).flex(1.0);
    column().child(scrolled).child(foot.child(play.width_up_to(page::NARROW)))
}

/// Makes one option on a sign of the game's own.
fn dial<'a>(option: OptionRow<Message>, chosen: &Setup, signs: Signs, has_pips: bool) -> Widget<'a, Message> {
    let inks = signs.inks();
    let sign = column()
        .centre_along()
        .padding_xy(PAD + TIGHT / 2.0, 0.0)
        .painted(move |canvas, rect| signs.paint(canvas, rect));
    if matches!(option.value, OptionValue::Toggle { .. }) {
        let title = paragraph(&option.title, LABEL).ink(inks.value).flex(1.0);
        return sign.child(row().centre_across().child(title).child(option_control(option)));
    }
    let title = label(&option.title, CAPTION).ink(inks.label).centred();
    let pips =
        place_in_range(chosen, &option.id).filter(|_| has_pips).map(|(place, count)| pips(place, count, inks.label));
    sign.child(option_around(option, |shown| {
        column().child(title).child(label(shown, HEADING).ink(inks.value).centred()).children(pips)
    }))
}

/// Returns the place of a number among its option's few values, counted from 0, and how many those are.
fn place_in_range(chosen: &Setup, id: &str) -> Option<(u32, u32)> {
    let (option, value) = chosen.options().find(|(option, _)| id.strip_prefix("option-") == Some(option.name))?;
    let (Values::Range { min, max }, Value::Number(number)) = (option.values, value) else {
        return None;
    };
    Some((number - min, max - min + 1)).filter(|(_, count)| *count <= MOST_PIPS)
}

fn pips<'a>(place: u32, count: u32, ink: Ink) -> Widget<'a, Message> {
    const EMPTY_OUTLINE: f32 = 1.2;

    let pips = picture(move |canvas, rect| {
        let places = rect.at_most(count as f32 * PIP_PITCH, PIP_PITCH).split(count as usize, 1, 0.0);
        for (index, pip) in (0..).zip(places) {
            let disc = Primitive::circle(pip.centre(), PIP_RADIUS, ink.colour(canvas.theme));
            canvas.add(if index <= place { disc } else { disc.outline(EMPTY_OUTLINE) });
        }
    });
    pips.height(PIP_PITCH)
}
