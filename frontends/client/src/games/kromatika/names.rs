//! What a player calls Kromatika's places, cast, things and cards. Their messages are keyed by the machine names.

use huebox_core::Hue;
use huebox_core::games::kromatika::duel::{Card, Coin, Side, Spell, View};
use huebox_core::games::kromatika::{Boss, Land};
use huebox_text::text;

/// Names the place on the map where a boss lives.
pub fn place(boss: Boss) -> String {
    match boss.land() {
        Some(land) => text!(&format!("kromatika-land-{}", land.name())),
        None => text!("kromatika-tower"),
    }
}

/// Names a room. A land's rooms are numbered from 1.
pub fn room(land: Land, number: u8) -> String {
    text!(&format!("kromatika-room-{}-{number}", land.name()))
}

/// Names a thing, a cover or a toy.
pub fn thing(machine_name: &str) -> String {
    text!(&format!("kromatika-thing-{machine_name}"))
}

/// Names all three of a thing, as a list asks for them.
pub(super) fn trio(machine_name: &str) -> String {
    text!(&format!("kromatika-trio-{machine_name}"))
}

pub(super) fn riddle(land: Land, number: u8, machine_name: &str) -> String {
    text!(&format!("kromatika-riddle-{}-{number}-{machine_name}", land.name()))
}

/// Returns the line of the story that is told as a room gets its colour back.
pub(super) fn room_won(land: Land, number: u8) -> String {
    text!(&format!("kromatika-room-{}-{number}-won", land.name()))
}

pub fn boss(boss: Boss) -> String {
    text!(&format!("kromatika-boss-{}", machine_name_of(boss)))
}

/// Names who fights on a side of a duel.
pub fn fighter(duel: &View, side: Side) -> String {
    match side {
        Side::Player => text!("kromatika-heroine"),
        Side::Boss => boss(duel.opponent),
    }
}

/// Says that the turn is a side's.
pub fn turn(duel: &View, side: Side) -> String {
    match side {
        Side::Player if duel.turned.is_some() => text!("kromatika-turn-second-card"),
        Side::Player => text!("kromatika-turn-first-card"),
        Side::Boss => text!("kromatika-turn-boss", boss = boss(duel.opponent)),
    }
}

pub fn card(card: Card) -> String {
    text!(&format!("kromatika-card-{}", card.name()))
}

/// Names a card in a few letters.
pub fn card_in_short(card: Card) -> String {
    text!(&format!("kromatika-card-{}-short", card.name()))
}

pub fn spell(spell: Spell) -> String {
    card(Card::Spell(spell))
}

pub fn coin(coin: Coin) -> String {
    text!(coin_key(coin))
}

pub(super) fn coin_key(coin: Coin) -> &'static str {
    match coin {
        Coin::Heads => "kromatika-coin-heads",
        Coin::Tails => "kromatika-coin-tails",
    }
}

/// Returns a boss's value of the option `boss`, which is also its part of keys and ids.
pub(super) fn machine_name_of(boss: Boss) -> &'static str {
    boss.land().map(Land::hue).map_or("final", Hue::name)
}

/// Returns what a boss says before a duel.
pub(super) fn greeting(boss: Boss) -> String {
    text!(&format!("kromatika-boss-{}-greeting", machine_name_of(boss)))
}

/// Returns what a boss says when it has won.
pub(super) fn gloat(boss: Boss) -> String {
    text!(&format!("kromatika-boss-{}-gloat", machine_name_of(boss)))
}

/// Returns what a boss says when it has lost.
pub(super) fn words_in_defeat(boss: Boss) -> String {
    text!(&format!("kromatika-boss-{}-beaten", machine_name_of(boss)))
}

#[cfg(test)]
mod tests {
    use huebox_text::has_message;

    use super::*;

    #[test]
    fn every_room_and_every_thing_that_it_can_list_has_a_message() {
        for land in Land::ALL {
            for number in 1..=Land::ROOMS {
                // The core keeps a title for other programs, and a player should find the same one in both.
                assert_eq!(room(land, number), land.room_title(number));
                for name in land.listable(number) {
                    assert!(has_message(&format!("kromatika-thing-{name}")), "{name}");
                }
            }
        }
        assert_eq!(thing("ships-wheel"), "Ship's wheel");
    }

    #[test]
    fn every_boss_has_a_place_a_name_and_its_lines() {
        for each in Boss::ALL {
            for words in [place(each), boss(each), greeting(each), gloat(each), words_in_defeat(each)] {
                assert!(!words.starts_with("kromatika-"), "{words} has no message");
            }
        }
    }

    #[test]
    fn every_card_has_a_name_and_a_short_one() {
        let spells = Spell::ALL.map(Card::Spell);
        for each in spells.into_iter().chain([Card::Wild]) {
            assert_eq!(card(each).to_lowercase(), each.name());
            assert!(card_in_short(each).chars().count() <= 5, "{each:?}");
        }
    }
}
