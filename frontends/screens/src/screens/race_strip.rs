//! A race's standings above the play: as many leaders as fit, and always the player.

use huebox_client::JoinedMatch;
use huebox_core::ports::Entrant;
use huebox_ui::canvas::Primitive;
use huebox_ui::theme::{CAPTION, GAP, TIGHT};
use huebox_ui::widgets::{Ink, Widget, label, row};

use super::inputs::Inputs;
use super::place::place_disc;

const CHIP_HEIGHT: f32 = 34.0;
const NARROWEST_CHIP: f32 = 160.0;
const WIDEST_CHIP: f32 = 230.0;
const CHIP_LIFT: f32 = 2.0;
const OWN_CHIP_OUTLINE: f32 = 2.0;

pub(super) fn view<'a, M: 'a>(inputs: Inputs<'a>) -> Option<Widget<'a, M>> {
    let race = inputs.client.race()?;
    let width = inputs.window.size.x - 2.0 * GAP;
    let most_chips = ((width / NARROWEST_CHIP) as usize).max(1);
    let mut entrants = race.ranked();
    if let Some(yours) = entrants.iter().position(|entrant| entrant.is_you)
        && yours >= most_chips
    {
        entrants.swap(yours, most_chips - 1);
    }
    entrants.truncate(most_chips);

    let chips = entrants.into_iter().map(|entrant| chip(race, entrant));
    Some(row().padding_xy(GAP, 0.0).space_above(TIGHT).gap(TIGHT).centre_along().children(chips))
}

fn chip<'a, M: 'a>(race: &JoinedMatch, entrant: &Entrant) -> Widget<'a, M> {
    let is_you = entrant.is_you;
    let name = label(huebox_text::player_name(&entrant.name), CAPTION).ink(Ink::Soft).elided().flex(1.0);
    row()
        .flex(1.0)
        .max_width(WIDEST_CHIP)
        .height(CHIP_HEIGHT)
        .padding_xy(TIGHT, 0.0)
        .gap(TIGHT)
        .centre_across()
        .child(place_disc(entrant.place.unwrap_or(1).into()))
        .child(name)
        .child(label(race.result_of(entrant), CAPTION))
        .painted(move |canvas, rect| {
            canvas.card(rect, CHIP_HEIGHT / 2.0, CHIP_LIFT, canvas.theme.card);
            if is_you {
                canvas.add(Primitive::rect(rect, CHIP_HEIGHT / 2.0, canvas.theme.accent).outline(OWN_CHIP_OUTLINE));
            }
        })
}
