//! Daily: the day's puzzle in each game, and then each one's scores.

use huebox_client::menus::{Message, Offer, daily, merit};
use huebox_client::{Client, DailyState, games};
use huebox_text::{catalogue, text};

use crate::page::{Item, Page};

const WIDTH: u16 = 62;

pub(super) fn page(client: &Client, state: DailyState) -> Page {
    let mut page = Page::new("daily", text!("daily-puzzles")).with_width(WIDTH);
    page.say_softly(daily::subtitle(client, state));
    page.say(daily::streak_line(client));

    let mut score_offers = Vec::new();
    for card in daily::cards(client, state) {
        let note = match card.medal {
            Some(medal) => format!("{} · {}", card.status, merit::medal_title(medal)),
            None => card.status,
        };
        let play = Offer { label: catalogue::game_title(card.game), ..card.play };
        page.add(Item::offer(play, Message::Daily).with_hue(games::profile(card.game).hue()).with_note(note));
        score_offers.extend(card.scores);
    }
    page.add(Item::option(daily::day_stepper(client, state), Message::Daily));
    page.add_gap();
    for offer in score_offers {
        page.add(Item::offer(offer, Message::Daily));
    }
    page.add(Item::back());
    page
}
