//! A round's standings above the play: as many leaders as fit, and always the player and anyone who has dropped.

use huebox_client::JoinedMatch;
use huebox_client::games::Figure;
use huebox_core::Millis;
use huebox_core::ports::Entrant;
use huebox_text::text;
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
    let deadline = race.deadline(&inputs.board?.figures(inputs.moment()), inputs.now);
    let width = inputs.window.size.x - 2.0 * GAP;
    let most_chips = ((width / NARROWEST_CHIP) as usize).max(1);
    let mut entrants = race.ranked();
    let may_be_left_out = |entrant: &&Entrant| !entrant.is_you && race.time_to_return(entrant, inputs.now).is_none();
    while entrants.len() > most_chips {
        let last_rival = || entrants.iter().rposition(|entrant| !entrant.is_you);
        let Some(left_out) = entrants.iter().rposition(may_be_left_out).or_else(last_rival) else { break };
        entrants.remove(left_out);
    }
    let chips = entrants.into_iter().map(|entrant| chip(race, entrant, deadline.as_ref(), inputs.now));
    Some(row().padding_xy(GAP, 0.0).space_above(TIGHT).gap(TIGHT).centre_along().children(chips))
}

fn chip<'a, M: 'a>(race: &JoinedMatch, entrant: &Entrant, deadline: Option<&Figure>, now: Millis) -> Widget<'a, M> {
    let is_you = entrant.is_you;
    let name = label(huebox_text::player_name(&entrant.name), CAPTION).ink(Ink::Soft).elided();
    let news = news(race, entrant, deadline, now).map(|(words, ink)| label(words, CAPTION).ink(ink).elided());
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

/// Returns the line under a name: what has become of the entrant, or for the player, when the round ends.
fn news(race: &JoinedMatch, entrant: &Entrant, deadline: Option<&Figure>, now: Millis) -> Option<(String, Ink)> {
    let ink = |is_urgent| if is_urgent { Ink::Danger } else { Ink::Accent };
    if let Some(news) = race.news_of(entrant, now) {
        return Some((news, ink(race.time_to_return(entrant, now).is_some())));
    }
    let deadline = deadline.filter(|_| entrant.is_you)?;
    Some((text!("entrant-ends-in", time = deadline.value.to_words()), ink(deadline.is_urgent)))
}
