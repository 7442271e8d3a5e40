//! Kromatika's story in the terminal: its pages, and the ways out of a room and a duel.

use huebox_core::View;
use huebox_core::games::kromatika::StageView;
use huebox_terminal::ratatui::crossterm::event::KeyCode;
use huebox_tests::Typist;

use super::common::{assert_shows, playing};

/// Each of the first land's three rooms takes ten actions: going in, eight finds, and going out.
const ACTIONS_IN_FIRST_ROOMS: usize = 3 * 10;

fn stage(typist: &Typist) -> &StageView {
    let View::Kromatika(view) = &typist.snapshot().view else { panic!("not Kromatika") };
    &view.stage
}

#[test]
fn the_map_key_asks_before_it_throws_away_a_room_at_seven_of_eight() {
    // One action goes into the room, and seven find things.
    let mut typist = playing("kromatika story", 1 + 7);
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
    // The last two actions challenge the boss and turn a card.
    let mut typist = playing("kromatika story", ACTIONS_IN_FIRST_ROOMS + 2);
    typist.type_text("m");
    assert_shows(&typist, "Lady Muddle has 100 HP left");
    typist.choose("cancel");
    assert!(matches!(stage(&typist), StageView::Duel(duel) if duel.turned.is_some()));
}

#[test]
fn a_won_room_stays_in_sight_and_then_offers_the_next() {
    let mut typist = playing("kromatika story", 1 + 8);
    assert!(!typist.has_item("kromatika-next-room"));
    typist.wait(2000);
    assert_shows(&typist, "Colour floods back");
    typist.choose("kromatika-next-room");
    assert_shows(&typist, "The Kitchen");
}

#[test]
fn after_a_lands_last_room_its_duel_is_offered_and_escape_goes_back_to_the_map() {
    let mut typist = playing("kromatika story", ACTIONS_IN_FIRST_ROOMS);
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
