//! One slip in the window loses nothing: the questions, each mode's unfinished play, and presses that were meant for
//! another screen.

use huebox_client::{Opening, ScreenKind};
use huebox_core::log::Assist;
use huebox_core::ports::input::Key;
use huebox_core::{Dir, Millis, Seed, Skill, autoplay};
use huebox_tests::{Device, Player, online, setup};

use crate::window::{LONG_FRAME, WIDE, moves, shapes_drawn};

/// Starts a play, makes the best bot's first few moves in it, and waits for the board to settle.
fn begin(player: &mut Player, words: &str, move_count: usize) {
    let recorded = autoplay(setup(words), Seed(1), Skill::Best);
    player.start(setup(words), 1);
    player.follow(&recorded.entries()[..move_count], Device::Pointer);
    player.wait(3000);
}

fn player_in(words: &str, move_count: usize) -> Player {
    let mut player = Player::new(WIDE);
    player.frame_time = LONG_FRAME;
    begin(&mut player, words, move_count);
    player
}

#[test]
fn no_run_of_down_and_enter_on_the_pause_screen_ends_a_story() {
    for downs in 1..=2 {
        let mut player = player_in("kromatika story relaxed=true", 3);
        player.key(Key::Letter('p'));
        for _ in 0..downs {
            player.key(Key::Arrow(Dir::Down));
        }
        player.key(Key::Enter);
        assert!(player.has("confirm"));
        player.wait(1000);
        player.key(Key::Enter);
        player.wait(1000);
        assert_eq!(player.screen(), ScreenKind::Pause);
        assert_eq!(moves(&player), 3);
        assert!(!player.snapshot().is_over());
    }
}

#[test]
fn restart_deals_the_same_board_again_once_it_is_confirmed() {
    let mut player = player_in("switch classic", 0);
    let dealt = player.snapshot().view.clone();
    begin(&mut player, "switch classic", 3);
    player.press_each(&["pause", "restart", "cancel"]);
    assert_eq!(moves(&player), 3);

    player.press_each(&["restart", "confirm"]);
    assert_eq!(player.screen(), ScreenKind::Play);
    assert_eq!(player.snapshot().view, dealt);
    player.go_home();
    assert!(!player.has("continue-switch"), "the play that was restarted is not offered again");
}

#[test]
fn a_new_game_asks_before_it_replaces_an_unfinished_one_even_over_a_slow_network() {
    for delay in [0, 300] {
        let mut player = Player::with_delay(WIDE, Millis(delay));
        begin(&mut player, "switch classic", 3);
        player.key(Key::Escape);
        player.press("play");
        player.wait(1000);
        assert!(player.shows("Classic, 3 moves in") && player.has("confirm"), "{:?}", player.texts());

        player.press_each(&["cancel", "continue"]);
        player.wait(1000);
        assert_eq!(moves(&player), 3);

        player.press("home");
        player.wait(1000);
        player.press_each(&["game-switch", "play", "confirm"]);
        player.wait_for(ScreenKind::Play);
        assert_eq!(moves(&player), 0);
        player.go_home();
        assert!(!player.has("continue-switch"), "the play that was replaced is not offered again");
    }
}

#[test]
fn a_daily_puzzle_and_its_modes_own_unfinished_play_leave_each_other_alone() {
    let mut player = player_in("klink classic", 2);
    player.go_home();
    player.press_each(&["daily", "daily-klink", "klink-skip"]);
    assert_eq!(player.snapshot().setup.mode().name, "classic");
    player.go_home();

    player.press_each(&["game-klink", "continue"]);
    assert!(!player.snapshot().is_daily);
    assert_eq!(moves(&player), 2);
    player.press_each(&["restart", "confirm"]);
    player.go_home();
    player.press_each(&["daily", "daily-klink"]);
    assert!(player.snapshot().is_daily && !player.snapshot().is_over());
    assert_eq!(moves(&player), 1);
}

#[test]
fn each_mode_keeps_its_own_unfinished_play_and_continue_says_which() {
    let mut player = player_in("kromatika story relaxed=true", 3);
    begin(&mut player, "kromatika room", 1);
    player.go_home();
    assert!(player.shows("Continue One room"));

    player.press_each(&["game-kromatika", "mode-duel"]);
    assert!(!player.has("continue"));
    player.press("mode-story");
    assert!(player.shows("Unfinished: Story"), "{:?}", player.texts());
    player.press("continue");
    assert_eq!(player.snapshot().setup, setup("kromatika story relaxed=true"));
    assert_eq!(moves(&player), 3);
}

#[test]
fn a_hint_or_an_undo_warns_once_with_the_clock_stopped_and_the_board_covered() {
    for id in ["hint", "undo"] {
        let mut player = player_in("match3 endless", 1);
        let shapes_with_board = shapes_drawn(&player);
        player.press(id);
        let asked_at = player.snapshot().at;
        player.wait(20_000);
        assert!(player.shows("not ranked") && shapes_drawn(&player) < shapes_with_board / 3);

        player.key(Key::Escape);
        assert_eq!(player.snapshot().at, asked_at);
        assert!(player.snapshot().running && !player.snapshot().assisted);

        player.press_each(&[id, "confirm"]);
        assert!(player.snapshot().assisted);
        player.press("hint");
        assert!(!player.has("confirm") && player.snapshot().hint.is_some());
    }
}

#[test]
fn the_key_that_asked_for_a_hint_confirms_it() {
    let mut player = player_in("klink classic", 0);
    player.assist(Assist::Hint);
    assert!(player.snapshot().hint.is_some() && player.snapshot().running);
}

#[test]
fn on_a_server_pausing_and_leaving_warn_that_the_play_will_not_be_ranked() {
    let server = online::server();
    let mut player = Player::online(WIDE, server.address(), "Ann");
    player.press_each(&["back", "game-switch", "play"]);
    player.live_until(|player| player.screen() == ScreenKind::Play);
    for dir in Dir::ALL {
        player.key(Key::Arrow(dir));
    }
    player.live_until(|player| moves(player) > 0);

    for key in [Key::Letter('p'), Key::Escape] {
        player.key(key);
        player.wait(300);
        assert!(player.shows("ranked") && player.has("confirm"));
        player.press("cancel");
        assert!(player.screen() == ScreenKind::Play && !player.snapshot().assisted);
    }
}

#[test]
fn on_a_server_escape_asks_before_it_costs_a_daily_puzzle_its_rank_even_before_a_move() {
    let server = online::server();
    let mut player = Player::online(WIDE, server.address(), "Ann");
    player.press_each(&["back", "daily"]);
    player.live_until(|player| player.has("daily-switch"));
    player.press("daily-switch");
    player.live_until(|player| player.screen() == ScreenKind::Play);
    player.key(Key::Escape);
    assert!(player.has("confirm"));
}

#[test]
fn taking_over_a_replay_asks_before_it_ends_the_modes_unfinished_play() {
    let mut player = player_in("switch classic", 3);
    player.go_home();
    player.open(Opening::Replay(Box::new(autoplay(setup("switch classic"), Seed(2), Skill::Best))));
    player.press("take-over");
    assert!(player.has("confirm"));
}

#[test]
fn a_double_press_on_resume_flips_no_card() {
    let mut player = player_in("kromatika duel", 0);
    player.press("pause");
    let resume = player.control("resume");
    player.click(resume);
    player.wait(120);
    player.click(resume);
    player.wait(1000);
    assert_eq!((player.screen(), moves(&player)), (ScreenKind::Play, 0));

    player.key(Key::Letter('p'));
    player.key(Key::Enter);
    player.wait(120);
    player.key(Key::Enter);
    player.wait(1000);
    assert_eq!((player.screen(), moves(&player)), (ScreenKind::Play, 0));

    // There is a card under the button, so the second click would have flipped it.
    player.click(resume);
    player.wait(1000);
    assert_eq!(moves(&player), 1);
}

#[test]
fn tapping_space_as_time_runs_out_does_not_skip_the_result() {
    let mut player = player_in("match3 timed", 1);
    player.wait(170_000);
    while player.screen() == ScreenKind::Play {
        player.key(Key::Space);
        player.wait(180);
    }
    for _ in 0..8 {
        player.key(Key::Space);
        player.wait(180);
        assert_eq!(player.screen(), ScreenKind::Result);
    }

    player.wait(700);
    player.key(Key::Space);
    assert_eq!(player.screen(), ScreenKind::CountIn);
}
