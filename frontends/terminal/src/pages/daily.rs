//! Daily: the day's puzzle in each game, and then each one's scores.

use huebox_client::menus::{Message, Offer, daily};
use huebox_client::{Client, games};
use huebox_text::{catalogue, text};

use crate::page::{Item, Page};

const WIDTH: u16 = 62;

pub(super) fn page(client: &Client) -> Page {
    let mut page = Page::new("daily", text!("daily-puzzles")).with_width(WIDTH);
    page.say_softly(daily::subtitle(client));

    let mut score_offers = Vec::new();
    for card in daily::cards(client) {
        let note = if card.has_streak { format!("{} · {}", card.status, card.streak) } else { card.status };
        let play = Offer { label: catalogue::game_title(card.game), ..card.play };
        page.add(Item::offer(play, Message::Daily).with_hue(games::profile(card.game).hue()).with_note(note));
        score_offers.push(card.scores);
    }
    page.add_gap();
    for offer in score_offers {
        page.add(Item::offer(offer, Message::Daily));
    }
    page.add(Item::back());
    page
}
