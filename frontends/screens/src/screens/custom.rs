//! Custom: a mode's options, beside a board that is dealt with them.

use huebox_client::menus::setup::{self, Message};
use huebox_text::{catalogue, text};
use huebox_ui::icons::Icon;
use huebox_ui::theme::{GAP, ROOMY, TIGHT};
use huebox_ui::widgets::{ButtonStyle, Role, Widget, button, column, empty, grid, picture, row};

use super::inputs::Inputs;
use super::{option_tiles, page};
use crate::boards;

const WIDTH: f32 = 1040.0;
const HEIGHT: f32 = 680.0;
const UPRIGHT_HEIGHT: f32 = 860.0;
const TILES_WIDTH: f32 = 420.0;
const TILES_IN_A_ROW: usize = 2;
const LOWEST_PREVIEW: f32 = 150.0;
/// A wide window has room for pictures of this height if there are only one or two.
const LARGE_PICTURE: f32 = 140.0;
const WIDE_PICTURE: f32 = 76.0;
const UPRIGHT_PICTURE: f32 = 46.0;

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

    let options = setup::options(chosen);
    let (columns, height) = match options.len() {
        _ if !inputs.is_wide() => (TILES_IN_A_ROW, UPRIGHT_PICTURE),
        ..=TILES_IN_A_ROW => (1, LARGE_PICTURE),
        _ => (TILES_IN_A_ROW, WIDE_PICTURE),
    };
    let tiles =
        options.into_iter().map(|(name, option)| option_tiles::tile(name, option, chosen, inputs.signs(game), height));
    let icon = if inputs.client.joined_match().is_some() { Icon::Tick } else { Icon::Play };
    let play = button(setup::play(inputs.client, chosen), ButtonStyle::Main(icon));
    let play = play.min_height(page::LARGE_BUTTON);
    let story_height = if inputs.is_wide() { LARGE_PICTURE } else { WIDE_PICTURE };
    let tiles = match option_tiles::story_cards(chosen, story_height) {
        Some(cards) => grid(cards, TILES_IN_A_ROW, TIGHT),
        None => grid(tiles.collect(), columns, TIGHT),
    };
    let tiles = column().gap(GAP).child(tiles);

    let content = column().gap(GAP).child(header);
    if inputs.is_wide() {
        let body = row().grow().gap(ROOMY).child(preview).child(tiles.child(play).width(TILES_WIDTH).centre_along());
        return page::page(inputs, WIDTH, HEIGHT, content.child(body));
    }
    let content = content.gap(TIGHT).child(preview.min_height(LOWEST_PREVIEW)).child(tiles);
    page::over_button(inputs, UPRIGHT_HEIGHT, content, play)
}
