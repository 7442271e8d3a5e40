//! A game's picture on a panel of its colour.

use glam::Vec2;
use huebox_client::games;
use huebox_client::menus::Pick;
use huebox_core::GameId;
use huebox_ui::canvas::Primitive;
use huebox_ui::theme::{self, TIGHT, TOUCH_TARGET, Tint};
use huebox_ui::widgets::{Widget, column, picture, picture_pick, row};

use crate::boards::{self, GameLook};

/// How much of the game's colour the panel takes.
const TINT: f32 = 0.15;
/// The panel's corners and its border round the picture, as fractions of its shorter side.
const CORNER_FRACTION: f32 = 0.2;
const BORDER_FRACTION: f32 = 0.1;
const LARGEST_CORNER: f32 = 16.0;
const TAB_HEIGHT: f32 = 56.0;

/// Returns a game's picture on a tinted panel. The caller must give it a size.
pub(super) fn emblem<'a, M: 'a>(game: GameId) -> Widget<'a, M> {
    picture(move |canvas, rect| {
        let side = rect.size.min_element();
        let game_colour = theme::hue(games::profile(game).hue());
        let panel_colour = canvas.theme.card.mix(game_colour, TINT);
        let corner_radius = (side * CORNER_FRACTION).min(LARGEST_CORNER);
        canvas.add(Primitive::rect(rect, corner_radius, panel_colour));
        canvas.fitted(
            rect.inset(side * BORDER_FRACTION),
            Vec2::splat(GameLook::PICTURE_SIDE),
            boards::look(game).picture,
        );
    })
}

/// Makes a row of choices, each of which is a game's picture.
pub(super) fn game_tabs<'a, M: 'a>(picks: impl Iterator<Item = (GameId, Pick<M>)>) -> Widget<'a, M> {
    row().wrapping().gap(TIGHT).children(picks.map(|(game, pick)| game_tab(game, pick).height(TAB_HEIGHT)))
}

fn game_tab<'a, M: 'a>(game: GameId, pick: Pick<M>) -> Widget<'a, M> {
    let content = column().padding(TIGHT / 2.0).child(emblem(game).grow());
    picture_pick(pick.offer, pick.is_picked, content).flex(1.0).min_width(TOUCH_TARGET)
}
