//! The story: its cut scenes, its map, and the ways out of a room and a duel.

use huebox_client::ScreenKind;
use huebox_core::games::kromatika::{self, Boss, StageView};
use huebox_core::ports::input::Key;
use huebox_core::{Cell, Millis, Seat, Seed, Skill, Status, autoplay};
use huebox_tests::{Device, Gesture, Player, setup};

use super::common::{act, duel, forgetful_bot, make_move_of, room, view};
use crate::fixtures::fixtures;
use crate::window::{LONG_FRAME, WIDE, start};

const RELAXED_STORY: &str = "kromatika story relaxed=true";
/// Each of the first land's three rooms takes ten actions: going in, eight finds, and going out. Then comes the
/// challenge.
const ACTIONS_TO_FIRST_DUEL: usize = 3 * 10 + 1;

/// Starts a story, and makes the best bot's first few actions in it.
fn story_after(actions: usize, device: Device) -> Player {
    let mut player = Player::new(WIDE);
    player.frame_time = LONG_FRAME;
    player.start(setup(RELAXED_STORY), 1);
    player.follow(&autoplay(setup(RELAXED_STORY), Seed(1), Skill::Best).entries()[..actions], device);
    player
}

/// The fixture is the log of a bot that played through the screens, and this plays it that way again.
#[test]
fn the_story_is_played_from_opening_to_ending_losing_a_room_and_a_duel_on_the_way() {
    let (_, recorded) = fixtures().into_iter().find(|(name, _)| name == "kromatika/story/through-the-screens").unwrap();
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
    player.press("kromatika-skip-scene");
    player.wait_for(ScreenKind::Result);
    assert!(player.shows("Dudak is home"));
    assert!(view(&player).story.unwrap().is_beaten(Boss::Final));
    assert_eq!(player.snapshot().outcomes[0].score, recorded.outcome(Seat::FIRST).score);
}

#[test]
fn a_story_that_is_put_away_in_a_room_continues_there_with_no_cut_scene() {
    let mut player = start("kromatika story");
    player.follow(&autoplay(setup("kromatika story"), Seed(1), Skill::Best).entries()[..3], Device::Keyboard);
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
    let mut player = story_after(ACTIONS_TO_FIRST_DUEL, Device::Pointer);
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
    // One action goes into the room, and seven find things.
    let mut player = story_after(1 + 7, Device::Pointer);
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
    let mut player = story_after(ACTIONS_TO_FIRST_DUEL, Device::Pointer);
    act(&mut player, kromatika::Action::Flip(Cell::new(0, 0)));
    player.press("kromatika-map");
    player.wait(300);
    assert!(player.shows("Lady Muddle has 100 HP left"), "{:?}", player.texts());

    player.press("cancel");
    act(&mut player, kromatika::Action::Flip(Cell::new(0, 1)));
    player.wait(1000);
    assert_eq!(duel(&player).round, 2);
}
