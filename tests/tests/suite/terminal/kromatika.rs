//! Kromatika's story in the terminal: its pages, and the ways out of a room and a duel.

use std::collections::HashSet;

use huebox_client::games::kromatika::names;
use huebox_core::View;
use huebox_core::games::kromatika::StageView;
use huebox_terminal::ratatui::crossterm::event::KeyCode;
use huebox_tests::{Typist, actions_until};

use super::common::{SEED, assert_shows, playing};
use crate::kromatika_moments::{has_one_thing_left, has_won_a_room, is_in_a_duel};

const STORY: &str = "kromatika story";

fn stage(typist: &Typist) -> &StageView {
    let View::Kromatika(view) = &typist.snapshot().view else { panic!("not Kromatika") };
    &view.stage
}

#[test]
fn the_map_key_asks_before_it_throws_away_a_room_at_seven_of_eight() {
    let mut typist = playing(STORY, actions_until(STORY, SEED, has_one_thing_left));
    typist.type_text("m");
    assert_shows(&typist, "You have found 7 of 8");
    typist.choose("cancel");
    assert!(matches!(stage(&typist), StageView::Room(room) if room.found.len() == 7));

    typist.type_text("m");
    typist.choose("confirm");
    assert_eq!(*stage(&typist), StageView::Map);
}

#[test]
fn the_map_key_asks_before_it_throws_away_a_duel() {
    // The last action turns a card.
    let mut typist = playing(STORY, actions_until(STORY, SEED, is_in_a_duel) + 1);
    typist.type_text("m");
    assert_shows(&typist, "Lady Muddle has 100 HP left");
    typist.choose("cancel");
    assert!(matches!(stage(&typist), StageView::Duel(duel) if duel.turned.is_some()));
}

#[test]
fn a_won_room_stays_in_sight_and_then_offers_the_next() {
    let mut typist = playing(STORY, actions_until(STORY, SEED, has_won_a_room));
    assert!(!typist.has_item("kromatika-next-room"));
    typist.wait(2500);
    assert_shows(&typist, "Colour floods back");
    assert_shows(&typist, "★★★");
    typist.choose("kromatika-next-room");
    assert_shows(&typist, "The Kitchen");
}

#[test]
fn after_a_lands_last_room_its_duel_is_offered_and_escape_goes_back_to_the_map() {
    let mut typist = playing(STORY, actions_until(STORY, SEED, is_in_a_duel) - 1);
    assert_eq!(typist.app.focused_id().unwrap(), "kromatika-challenge");
    typist.key(KeyCode::Esc);
    assert!(typist.has_item("kromatika-place-violet"), "{}", typist.screen());
}

#[test]
fn the_book_of_spells_opens_and_closes_by_its_key() {
    let mut typist = playing("kromatika duel", 0);
    typist.type_text("b");
    assert_shows(&typist, "Fireball yours Damage ×2");
    typist.type_text("b");
    assert!(!typist.has_item("kromatika-close-book"));
}

#[test]
fn what_is_under_the_cursor_is_named_only_once_the_rank_is_given_up() {
    let mut typist = playing("kromatika room", 1);
    let StageView::Room(room) = stage(&typist) else { panic!("not in a room") };
    let name = names::thing(room.found[0]);
    // The cursor is on what was just found.
    let times_named = |typist: &Typist| typist.screen().replace('\u{a0}', " ").matches(&name).count();
    typist.wait(10_000);
    let before = times_named(&typist);

    typist.type_text("n");
    assert_shows(&typist, "is not ranked");
    typist.choose("cancel");
    assert!(!typist.snapshot().assisted);
    assert_eq!(times_named(&typist), before);

    typist.type_text("n");
    typist.choose("confirm");
    assert!(typist.snapshot().assisted);
    assert_eq!(times_named(&typist), before + 1, "{}", typist.screen());
}

#[test]
fn the_clock_key_asks_and_then_turns_the_storys_clock_off() {
    let mut typist = playing(STORY, 1);
    typist.type_text("c");
    typist.choose("confirm");
    assert!(matches!(stage(&typist), StageView::Room(room) if room.time_left.is_none()));
    assert_shows(&typist, "The clock is off");
}

#[test]
fn no_spell_has_the_sign_of_a_heart() {
    let mut typist = playing("kromatika duel", 0);
    typist.type_text("b");
    assert_shows(&typist, "✹ Fireball");
    assert_shows(&typist, "✚ Regeneration");
    assert!(!typist.screen().contains('♥'));
}

#[test]
fn a_room_has_its_own_colours_once_it_is_won_and_none_before() {
    let grounds = |moves| {
        let typist = playing(STORY, moves);
        typist.buffer.content.iter().map(|cell| cell.bg).collect::<HashSet<_>>().len()
    };
    let last_find = actions_until(STORY, SEED, has_won_a_room);
    assert_eq!(grounds(last_find - 1), 1);
    assert!(grounds(last_find) >= 5);
}
