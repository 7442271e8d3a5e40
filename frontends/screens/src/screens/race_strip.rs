//! A round's standings above the play: as many leaders as fit, and always the player and anyone who has dropped.

use huebox_client::JoinedMatch;
use huebox_core::Millis;
use huebox_core::ports::Entrant;
use huebox_ui::canvas::Primitive;
use huebox_ui::theme::{CAPTION, GAP, TIGHT};
use huebox_ui::widgets::{Ink, Widget, column, label, row};

use super::inputs::Inputs;
use super::place::place_disc;

const CHIP_HEIGHT: f32 = 40.0;
const NARROWEST_CHIP: f32 = 160.0;
const WIDEST_CHIP: f32 = 230.0;
const CHIP_LIFT: f32 = 2.0;
const OWN_CHIP_OUTLINE: f32 = 2.0;

pub(super) fn view<'a, M: 'a>(inputs: Inputs<'a>) -> Option<Widget<'a, M>> {
    let race = inputs.client.round()?;
    let width = inputs.window.size.x - 2.0 * GAP;
    let most_chips = ((width / NARROWEST_CHIP) as usize).max(1);
    let mut entrants = race.ranked();
    let may_be_left_out = |entrant: &&Entrant| !entrant.is_you && race.time_to_return(entrant, inputs.now).is_none();
    while entrants.len() > most_chips {
        let last_rival = || entrants.iter().rposition(|entrant| !entrant.is_you);
        let Some(left_out) = entrants.iter().rposition(may_be_left_out).or_else(last_rival) else { break };
        entrants.remove(left_out);
    }
    let chips = entrants.into_iter().map(|entrant| chip(race, entrant, inputs.now));
    Some(row().padding_xy(GAP, 0.0).space_above(TIGHT).gap(TIGHT).centre_along().children(chips))
}

fn chip<'a, M: 'a>(race: &JoinedMatch, entrant: &Entrant, now: Millis) -> Widget<'a, M> {
    let is_you = entrant.is_you;
    let name = label(huebox_text::player_name(&entrant.name), CAPTION).ink(Ink::Soft).elided();
    let ink = if race.time_to_return(entrant, now).is_some() { Ink::Danger } else { Ink::Accent };
    let news = race.news_of(entrant, now).map(|news| label(news, CAPTION).ink(ink).elided());
    // The boards of two who play head to head show how they stand, so their chips have the series.
    let is_a_race = race.lobby.setup.mode().races;
    let place = entrant.place.filter(|_| is_a_race);
    let figure = if is_a_race { race.result_of(entrant) } else { race.wins_of(entrant).unwrap_or_default() };
    row()
        .flex(1.0)
        .max_width(WIDEST_CHIP)
        .height(CHIP_HEIGHT)
        .padding_xy(if place.is_some() { TIGHT } else { GAP }, 0.0)
        .gap(TIGHT)
        .centre_across()
        .children(place.map(|place| place_disc(place.into())))
        .child(column().flex(1.0).child(name).children(news))
        .child(label(figure, CAPTION))
        .painted(move |canvas, rect| {
            canvas.card(rect, CHIP_HEIGHT / 2.0, CHIP_LIFT, canvas.theme.card);
            if is_you {
                canvas.add(Primitive::rect(rect, CHIP_HEIGHT / 2.0, canvas.theme.accent).outline(OWN_CHIP_OUTLINE));
            }
        })
}
