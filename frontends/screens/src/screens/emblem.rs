//! A game's picture on a panel of its colour.

use glam::Vec2;
use huebox_client::games;
use huebox_core::GameId;
use huebox_ui::canvas::Primitive;
use huebox_ui::theme::{self, Tint};
use huebox_ui::widgets::{Widget, picture};

use crate::boards::{self, GameLook};

/// How much of the game's colour the panel takes.
const TINT: f32 = 0.15;
/// The panel's corners and its border round the picture, as fractions of its shorter side.
const CORNER_FRACTION: f32 = 0.2;
const BORDER_FRACTION: f32 = 0.1;
const LARGEST_CORNER: f32 = 16.0;

/// It needs to be given a size.
pub(super) fn emblem<'a, M: 'a>(game: GameId) -> Widget<'a, M> {
    picture(move |canvas, rect| {
        let side = rect.size.min_element();
        let colour = canvas.theme.card.mix(theme::hue(games::profile(game).hue()), TINT);
        canvas.add(Primitive::rect(rect, (side * CORNER_FRACTION).min(LARGEST_CORNER), colour));
        canvas.fitted(
            rect.inset(side * BORDER_FRACTION),
            Vec2::splat(GameLook::PICTURE_SIDE),
            boards::look(game).picture,
        );
    })
}
