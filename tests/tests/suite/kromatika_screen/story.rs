//! The story: its cut scenes, its map, and the ways out of a room and a duel.

use huebox_client::ScreenKind;
use huebox_core::games::kromatika::{self, Boss, Land, StageView};
use huebox_core::ports::input::Key;
use huebox_core::{Cell, Millis, Seat, Seed, Skill, Status, autoplay};
use huebox_tests::{Device, Gesture, Player, actions_until, setup};
use huebox_text::text;

use super::common::{act, duel, forgetful_bot, make_move_of, room, view};
use crate::fixtures::fixtures;
use crate::kromatika_moments::{has_found_two, has_one_thing_left, has_won_a_room, is_in_a_duel};
use crate::window::{LONG_FRAME, WIDE, start};

const RELAXED_STORY: &str = "kromatika story relaxed=true";

/// Starts a story, and makes the best bot's first few actions in it.
fn story_after(actions: usize, device: Device) -> Player {
    let mut player = Player::new(WIDE);
    player.frame_time = LONG_FRAME;
    player.start(setup(RELAXED_STORY), 1);
    player.follow(&autoplay(setup(RELAXED_STORY), Seed(1), Skill::Best).entries()[..actions], device);
    player
}

#[test]
fn the_story_is_played_from_opening_to_ending_losing_a_room_and_a_duel_on_the_way() {
    play_through_again("kromatika/story/through-the-screens-2");
}

#[test]
fn a_story_under_rules_1_is_played_to_its_ending_too() {
    play_through_again("kromatika/story/through-the-screens");
}

/// The fixture is the log of a bot that played through the screens, and this plays it that way again.
fn play_through_again(fixture: &str) {
    let (_, recorded) = fixtures().into_iter().find(|(name, _)| name == fixture).unwrap();
    let mut player = Player::new(WIDE);
    player.frame_time = LONG_FRAME;
    player.start(recorded.setup().clone(), recorded.seed().0);
    player.wait(300);
    assert!(player.shows("colouring book"));

    let mut gem_scenes = 0;
    let mut has_lost_a_room = false;
    let mut has_lost_a_duel = false;
    for entry in recorded.entries() {
        // A room is lost by its clock, which may run out only just before the entry.
        let before = recorded.at(entry.at - Millis(1)).unwrap().view(Seat::FIRST);
        if let huebox_core::View::Kromatika(before) = before {
            has_lost_a_room |= matches!(&before.stage, StageView::Room(room) if room.status == Status::Lost);
            has_lost_a_duel |= matches!(&before.stage, StageView::Duel(duel) if duel.status == Status::Lost);
        }
        player.follow(std::slice::from_ref(entry), Device::Pointer);
        if player.has("kromatika-skip-scene") {
            gem_scenes += 1;
        }
    }
    assert!(has_lost_a_room);
    assert!(has_lost_a_duel);
    assert_eq!(gem_scenes, 7);

    player.wait_until(|player| player.shows("finished your page"));
    player.press_each(&["kromatika-next-page", "kromatika-next-page"]);
    player.wait(60_000);
    assert!(player.shows("The End") && player.shows("Thank you for playing"), "{:?}", player.texts());
    player.press("kromatika-next-page");
    player.wait_for(ScreenKind::Result);
    assert!(player.shows("Dudak is home"));
    assert!(view(&player).story.unwrap().is_beaten(Boss::Final));
    assert_eq!(player.snapshot().outcomes[0].score, recorded.outcome(Seat::FIRST).score);
}

#[test]
fn a_story_that_is_put_away_in_a_room_continues_there_with_no_cut_scene() {
    let mut player = start("kromatika story");
    let actions = actions_until("kromatika story", 1, has_found_two);
    player.follow(&autoplay(setup("kromatika story"), Seed(1), Skill::Best).entries()[..actions], Device::Keyboard);
    let before = room(&player);
    assert_eq!(before.found.len(), 2);
    player.go_home();

    let mut player = Player::returning(WIDE, player.store);
    player.press_each(&["continue-kromatika", "resume"]);
    assert_eq!(room(&player), before);
    assert!(!player.has("kromatika-skip-scene"));
}

#[test]
fn enter_alone_leads_from_the_opening_into_the_first_room_with_the_focus_in_sight() {
    let mut player = story_after(0, Device::Keyboard);
    player.make(Gesture::Key(Key::Enter));
    for focus in ["kromatika-next-page", "kromatika-next-page", "kromatika-place-violet", "kromatika-enter-1"] {
        assert_eq!(player.app.focus(), Some(focus));
        player.make(Gesture::Key(Key::Enter));
    }
    assert_eq!(room(&player).room, 1);
}

#[test]
fn a_lost_duel_says_why_and_offers_itself_again() {
    let mut player = story_after(actions_until(RELAXED_STORY, 1, is_in_a_duel), Device::Pointer);
    let mut bot = forgetful_bot(1);
    while duel(&player).status == Status::Playing {
        make_move_of(&mut bot, &mut player);
        player.wait_until(|player| !player.app.is_catching_up());
    }
    assert!(player.shows("HP to the miss"), "{:?}", player.texts());
    assert!(player.shows("You lose the duel"), "{:?}", player.texts());

    player.make(Gesture::Key(Key::Enter));
    assert_eq!(duel(&player).hp, [100, 100]);
    player.press("kromatika-book");
    assert!(player.shows("Damage ×2"));
    assert!(player.shows("Weakened: does nothing"));
}

#[test]
fn the_map_button_asks_before_it_throws_away_a_room_at_seven_of_eight() {
    let mut player = story_after(actions_until(RELAXED_STORY, 1, has_one_thing_left), Device::Pointer);
    player.press("kromatika-map");
    player.wait(300);
    assert!(player.shows("You have found 7 of 8"), "{:?}", player.texts());
    player.press("cancel");
    assert_eq!(room(&player).found.len(), 7);

    player.key(Key::Letter('m'));
    player.press("confirm");
    assert_eq!(view(&player).stage, StageView::Map);
}

#[test]
fn the_map_button_leaves_an_untouched_room_at_once() {
    let mut player = story_after(1, Device::Pointer);
    player.press("kromatika-map");
    assert_eq!(view(&player).stage, StageView::Map);
}

#[test]
fn the_map_button_asks_before_it_throws_away_a_duel_which_then_goes_on() {
    let mut player = story_after(actions_until(RELAXED_STORY, 1, is_in_a_duel), Device::Pointer);
    act(&mut player, kromatika::Action::Flip(Cell::new(0, 0)));
    player.press("kromatika-map");
    player.wait(300);
    assert!(player.shows("Lady Muddle has 100 HP left"), "{:?}", player.texts());

    player.press("cancel");
    act(&mut player, kromatika::Action::Flip(Cell::new(0, 1)));
    player.wait(1000);
    assert_eq!(duel(&player).round, 2);
}

#[test]
fn a_won_room_tells_a_line_and_leaves_its_stars_on_the_map() {
    let mut player = story_after(actions_until(RELAXED_STORY, 1, has_won_a_room), Device::Pointer);
    player.wait_until(|player| player.has("kromatika-to-map"));
    player.wait(500);
    assert!(player.shows(&text!("kromatika-room-wisteria-1-won")), "{:?}", player.texts());

    player.press("kromatika-to-map");
    let tree = player.app.accessibility_tree();
    let three_stars = text!("stars-earned", stars = 3);
    assert_eq!(tree.nodes.iter().filter(|(_, node)| node.label() == Some(&three_stars)).count(), 1);
}

#[test]
fn the_clock_is_turned_off_in_a_room_after_a_question_and_then_time_never_runs_out() {
    let mut player = start("kromatika story");
    player.frame_time = LONG_FRAME;
    player.catch_up();
    act(&mut player, kromatika::Action::Enter { land: Land::Wisteria, room: 1 });
    player.press_each(&["kromatika-clock", "cancel"]);
    assert!(room(&player).time_left.is_some());

    player.press_each(&["kromatika-clock", "confirm"]);
    player.wait(300_000);
    assert_eq!(room(&player).status, Status::Playing);
    assert!(!player.snapshot().assisted);
}

#[test]
fn a_room_whose_time_ran_out_offers_itself_without_the_clock() {
    let mut player = start("kromatika story");
    player.frame_time = LONG_FRAME;
    player.catch_up();
    act(&mut player, kromatika::Action::Enter { land: Land::Wisteria, room: 1 });
    player.wait(241_000);
    player.press("kromatika-try-untimed");
    assert_eq!(room(&player).status, Status::Playing);
    assert_eq!(room(&player).time_left, None);
}
