//! A duel: flips that come early, the toss, and what a screen reader gets.

use accesskit::Role;
use huebox_client::games::kromatika::names;
use huebox_core::games::kromatika::Action::Flip;
use huebox_core::games::kromatika::duel::SIDE;
use huebox_core::ports::input::Key;
use huebox_core::{Cell, Dir};

use super::common::{act, duel};
use crate::spoken::{cell_id, narration, spoken_node};
use crate::window::{moves, start};

#[test]
fn flips_made_while_a_turn_is_acted_out_are_kept() {
    let mut player = start("kromatika duel boss=green");
    for turn in [[0, 1], [2, 3]] {
        for column in turn {
            act(&mut player, Flip(Cell::new(0, column)));
        }
        player.wait(400);
    }
    player.wait(5000);
    assert_eq!(moves(&player), 4);
}

#[test]
fn no_card_turns_under_the_toss_or_the_book() {
    let mut player = start("kromatika duel-turns");
    act(&mut player, Flip(Cell::new(0, 0)));
    assert_eq!(moves(&player), 0);
    player.press("kromatika-coin-tails");
    player.wait(10_000);

    player.press("kromatika-book");
    act(&mut player, Flip(Cell::new(0, 0)));
    player.wait(1000);
    assert_eq!(moves(&player), 1, "the only move is the call of the coin");
}

#[test]
fn escape_closes_the_book_and_only_then_leaves_the_duel() {
    let mut player = start("kromatika duel");
    player.press("kromatika-book");
    assert!(player.has("kromatika-close-book"));

    player.key(Key::Escape);
    assert!(!player.has("kromatika-close-book"));
    assert!(player.has("kromatika-book"));

    player.key(Key::Escape);
    assert!(!player.has("kromatika-book"));
}

#[test]
fn a_screen_reader_gets_every_card_but_no_face_that_is_down() {
    let player = start("kromatika duel");
    let tree = player.app.accessibility_tree();
    let cells = tree.nodes.iter().filter(|(_, node)| node.role() == Role::GridCell);
    assert_eq!(cells.count(), 25);
    assert!(spoken_node(&tree, "cells-0").label().unwrap().contains("You have 100 HP, and Lady Muddle has 100"));

    for cell in Cell::all(SIDE) {
        let spoken = spoken_node(&tree, &cell_id(cell)).label().unwrap();
        match duel(&player).card(cell) {
            Some(card) => assert!(spoken.contains(&names::card(card)), "{spoken}"),
            None => assert!(spoken.contains("Face down"), "{spoken}"),
        }
    }
}

#[test]
fn a_screen_reader_follows_the_cursor_and_is_told_what_a_turn_did() {
    let mut player = start("kromatika duel boss=blue");
    player.key(Key::Arrow(Dir::Up));
    player.key(Key::Space);
    let first_card = names::card(duel(&player).card(Cell::new(1, 2)).unwrap());
    assert_eq!(narration(&player), format!("You turn {first_card} at row 2, column 3."));
    let tree = player.app.accessibility_tree();
    let (_, focused) = tree.nodes.iter().find(|(id, _)| *id == tree.focus).unwrap();
    assert!(focused.label().unwrap().contains(&format!("{first_card}, turned")), "{focused:?}");

    player.key(Key::Arrow(Dir::Left));
    player.key(Key::Space);
    player.wait(500);
    let told = narration(&player);
    let [player_hp, boss_hp] = duel(&player).hp;
    assert!(told.contains("at row 2, column 2. No pair. You lose 14 HP to the miss."), "{told}");
    assert!(told.ends_with(&format!("You have {player_hp} HP, and Admiral Barnacle has {boss_hp}.")), "{told}");
}

#[test]
fn the_banner_says_whose_turn_it_is_and_what_the_trick_means() {
    let mut player = start("kromatika duel-turns boss=red first=player");
    player.wait(500);
    assert!(player.shows("Your turn") && player.shows("Turning a hot card costs you 5 HP"), "{:?}", player.texts());
    act(&mut player, Flip(Cell::new(0, 0)));
    player.wait(500);
    assert!(player.shows("find its pair"));

    act(&mut player, Flip(Cell::new(0, 1)));
    player.wait_until(|player| player.shows("Old Bellows's turn"));
    player.wait_until(|player| !player.app.is_catching_up());
    assert!(player.shows("Your turn"));
}

#[test]
fn a_card_under_water_is_refused_and_the_duel_goes_on() {
    let mut player = start("kromatika duel boss=blue");
    act(&mut player, Flip(Cell::new(0, 0)));
    player.wait(300);
    assert!(player.shows("under water until the tide moves on"), "{:?}", player.texts());
    act(&mut player, Flip(Cell::new(1, 0)));
    player.wait(300);
    assert_eq!(moves(&player), 1);
}
