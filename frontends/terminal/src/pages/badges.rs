//! Badges: the lifetime figures, and a row for each badge.

use huebox_client::Client;
use huebox_client::menus::{badges, merit};
use huebox_text::text;

use crate::choice::Choice;
use crate::page::{Item, Page};

const WIDTH: u16 = 80;

pub(super) fn page(client: &Client) -> Page {
    let mut page = Page::new("badges", text!("badges")).with_width(WIDTH);
    page.say(badges::subtitle(client));
    let figures = badges::figures(client).into_iter().map(|figure| format!("{} {}", figure.label, figure.value));
    page.say_softly(figures.collect::<Vec<_>>().join(" · "));
    let medals = badges::medal_counts(client).map(|(medal, count)| format!("{} {count}", merit::medal_title(medal)));
    page.say_softly(medals.collect::<Vec<_>>().join(" · "));
    for card in badges::cards(client) {
        let label = format!("{} {}", if card.is_earned { '★' } else { '·' }, card.title);
        // The arrows go only to rows that can be chosen, and they must scroll through them all.
        page.add(Item::button(card.name, label, Some(Choice::Back)).with_note(card.about));
    }
    page.add_gap();
    page.add(Item::back());
    page
}
