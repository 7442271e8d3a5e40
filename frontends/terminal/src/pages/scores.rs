//! Scores: the best plays of one table. Choosing one opens its replay.

use huebox_client::menus::{Message, Offer, scores};
use huebox_client::{Client, ScoresState};
use huebox_text::text;

use crate::page::{Item, Page};

const WIDTH: u16 = 70;

pub(super) fn page(client: &Client, state: &ScoresState) -> Page {
    let mut page = Page::new("scores", scores::title(client)).with_width(WIDTH);
    if state.scores.is_none() {
        page.say_softly(text!("terminal-scores-coming"));
    } else {
        page.say_softly(scores::advice_if_empty(client, state).unwrap_or_else(|| text!("terminal-scores-advice")));
    }

    page.add(Item::picker("game", scores::games(client, state), Message::Scores));
    let sources = scores::sources(client, state);
    if !sources.is_empty() {
        page.add(Item::picker("scores-place", sources, Message::Scores));
    }
    page.add_focused(Item::option(scores::table_stepper(client, state), Message::Scores));
    page.add_gap();
    for row in scores::rows(state) {
        let label = format!("{:>2}{:>11}  {}", row.place, row.result, row.name);
        page.add(Item::offer(Offer { label, ..row.watch }, Message::Scores).with_note(row.date));
    }
    page.add_gap();
    page.add(Item::back());
    page
}
