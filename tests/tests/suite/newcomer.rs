//! What a new player does by mistake or by instinct, and what the screens answer.

use huebox_core::games::klink;
use huebox_core::log::Assist;
use huebox_core::ports::input::{Key, Phase, Pointer};
use huebox_core::{Action, Cell, Dir, Seat, Skill};
use huebox_tests::{Device, Gesture, Player, setup};

use crate::window::WIDE;

#[test]
fn a_string_that_is_traced_backwards_is_said_to_be_backwards() {
    let mut player = Player::new(WIDE);
    player.start(setup("klink zen"), 1);
    player.assist(Assist::Hint);
    let right = player.snapshot().hint.clone();
    let Some(Action::Klink(klink::Action::Trace(mut path))) = right else { panic!("{right:?}") };
    path.reverse();
    player.act(Seat::FIRST, &Action::Klink(klink::Action::Trace(path)), Device::Pointer);
    player.wait(200);
    assert!(player.shows("That is backwards"), "{:?}", player.texts());
}

#[test]
fn a_click_on_the_half_of_switchs_arrow_that_is_over_the_gap_makes_its_slide() {
    let mut player = Player::new(WIDE);
    player.start(setup("switch journey"), 1);
    // The first level's first arrow points up from the bottom left cell.
    let [x, block] = player.app.locate(Seat::FIRST, Cell::new(1, 0)).unwrap();
    let [_, gap] = player.app.locate(Seat::FIRST, Cell::new(0, 0)).unwrap();
    player.make(Gesture::Stroke(vec![[x, 0.6 * gap + 0.4 * block]]));
    assert_eq!(player.snapshot().outcomes[0].moves, 1);
}

#[test]
fn a_lesson_names_keys_only_while_the_keyboard_is_in_use() {
    let mut player = Player::newcomer(WIDE);
    player.press_each(&["game-match3", "play"]);
    player.wait(1000);
    assert!(player.shows("Drag one of the marked tiles") && !player.shows("Space"), "{:?}", player.texts());
    player.key(Key::Arrow(Dir::Left));
    assert!(player.shows("with the arrows, press Space"), "{:?}", player.texts());
}

#[test]
fn a_click_on_a_cut_scenes_picture_turns_the_page() {
    let mut player = Player::new(WIDE);
    player.start(setup("kromatika story"), 1);
    player.wait(1000);
    assert!(player.shows("school library"));
    player.make(Gesture::Stroke(vec![[640.0, 300.0]]));
    player.wait(1000);
    assert!(!player.shows("school library") && player.has("kromatika-next-page"));
}

#[test]
fn a_click_that_began_before_a_cut_scene_does_not_turn_its_page() {
    let mut player = Player::new(WIDE);
    player.start(setup("kromatika story"), 1);
    player.wait(1000);
    player.pointer(Pointer::Mouse, Phase::Up, [640.0, 300.0]);
    player.wait(1000);
    assert!(player.shows("school library"));
}

#[test]
fn a_card_at_home_names_the_level_that_its_button_plays_whatever_was_played_last() {
    let mut player = Player::new(WIDE);
    player.frame_time = 1000;
    player.play_out(setup("switch classic"), 1, Skill::Best);
    player.press("home");
    player.wait(1000);
    assert_eq!(player.texts().iter().filter(|text| **text == "Level 1").count(), 4);
}
