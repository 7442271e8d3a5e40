//! The window's menus that all the games share: scores, daily puzzles, codes, settings and help.

use std::cmp::Reverse;
use std::collections::{BTreeSet, VecDeque};

use huebox_client::{HostRequest, ScreenKind};
use huebox_core::log::Step;
use huebox_core::ports::frame::Item;
use huebox_core::ports::input::{Input, Key};
use huebox_core::{Deal, Dir, Millis, Seat, Skill, autoplay};
use huebox_tests::{Device, Player, days, setup};

use crate::window::{LONG_FRAME, PAR_23_SEED, PHONE, WIDE};

#[test]
fn scores_are_listed_best_first_under_the_players_name_each_with_its_replay() {
    let mut player = Player::new(WIDE);
    player.frame_time = LONG_FRAME;
    player.press_each(&["settings", "your-name"]);
    player.write("Ada L'); --");
    let mut scores = Vec::new();
    for (seed, skill) in (1..).zip(Skill::ALL) {
        player.play_out(setup("switch classic"), seed, skill);
        scores.push(player.snapshot().outcomes[0].score);
    }
    scores.sort_by_key(|score| Reverse(*score));
    player.play_out(setup("switch classic size=4"), 1, Skill::Best);

    player.press_each(&["home", "scores"]);
    assert!(player.shows("Board size 4") && !player.has("watch-2"));
    player.press("table-previous");
    // The numbers up to 10 are places.
    let numbers = player.texts().into_iter().filter_map(|text| text.replace(',', "").parse::<u64>().ok());
    let scores_shown: Vec<u64> = numbers.filter(|number| *number > 10).collect();
    assert_eq!(scores_shown[..3], scores);
    assert!(player.shows("Ada L'); --") && player.shows("last 3 results"));

    player.press("watch-2");
    player.wait_until(|player| player.snapshot().is_over());
    assert_eq!(player.snapshot().outcomes[0].score, scores[1]);
    player.key(Key::Escape);
    assert_eq!(player.screen(), ScreenKind::Scores);
}

/// Lets some days pass, and opens Switch's daily puzzle.
fn open_daily(player: &mut Player, days_later: u32) -> Deal {
    player.clock.pass(days(days_later));
    player.go_home();
    player.press_each(&["daily", "daily-switch"]);
    player.snapshot().deal().unwrap()
}

/// Lets some days pass, solves Switch's daily puzzle, and goes back to the list.
fn solve_daily(player: &mut Player, days_later: u32) -> Deal {
    let deal = open_daily(player, days_later);
    for entry in autoplay(deal.setup.clone(), deal.seed, Skill::Best).entries() {
        let Step::Do(action) = &entry.step else { panic!("the bot gave up") };
        player.act(Seat::FIRST, action, Device::Keyboard);
    }
    player.wait_for(ScreenKind::Result);
    player.press("daily-puzzles");
    deal
}

#[test]
fn a_daily_puzzle_is_the_same_for_everyone_and_its_streak_counts_days() {
    let mut player = Player::new(WIDE);
    let first = solve_daily(&mut player, 100);
    assert!(player.shows("1 day in a row") && player.shows("Done: "));

    let mut quitter = Player::new(WIDE);
    assert_eq!(open_daily(&mut quitter, 100), first);
    quitter.end_game();
    quitter.wait_for(ScreenKind::Result);
    quitter.press("daily-puzzles");
    assert!(!quitter.shows("in a row"), "giving up is not playing");

    assert_eq!(solve_daily(&mut player, 0), first);
    assert!(player.shows("1 day in a row"));
    for streak in 2..=20 {
        assert_ne!(solve_daily(&mut player, 1), first);
        assert!(player.shows(&format!("{streak} days in a row")));
    }
    solve_daily(&mut player, 2);
    assert!(player.shows("1 day in a row"));
}

#[test]
fn the_daily_screen_turns_to_the_new_day_at_midnight_by_itself() {
    let mut player = Player::new(WIDE);
    player.press("daily");
    player.wait(days(1).0 - 1);
    assert!(player.shows("1 Jan 1970"));
    assert_eq!(player.app.update().update_after, Some(Millis(1)));
    player.wait(1);
    assert!(player.shows("2 Jan 1970"));
}

#[test]
fn a_code_is_copied_pasted_and_played() {
    let mut player = Player::new(WIDE);
    player.press_each(&["game-match3", "mode-target", "custom", "option-colours-previous", "play", "pause", "share"]);
    let Some(HostRequest::Copy(code)) = player.host_requests().pop() else { panic!("nothing was copied") };

    let mut friend = Player::new(WIDE);
    friend.press("code");
    friend.write(&code[1..]);
    assert!(friend.shows("a letter is wrong or missing") && !friend.has("play"));
    friend.key(Key::Paste);
    assert_eq!(friend.host_requests(), [HostRequest::Paste]);
    friend.app.paste(&format!("  {}\r\n", code.to_lowercase().replace('-', " ")));
    friend.key(Key::Enter);
    assert_eq!(friend.snapshot().setup, setup("match3 target colours=5"));
    assert_eq!(friend.snapshot().view, player.snapshot().view);
}

#[test]
fn a_name_is_edited_at_its_caret_and_an_input_method_is_told_where_that_is() {
    let mut player = Player::new(WIDE);
    player.press("settings");
    assert_eq!(player.app.update().text_caret, None);
    player.press("your-name");
    player.write("Ana");
    let caret_at_end = player.app.update().text_caret.unwrap();
    player.key(Key::Arrow(Dir::Left));
    assert!(player.app.update().text_caret.unwrap().min[0] < caret_at_end.min[0]);
    player.write("n");
    assert_eq!(player.app.client().settings().name, "Anna");

    player.key(Key::SelectAll);
    player.key(Key::Copy);
    assert_eq!(player.host_requests().pop(), Some(HostRequest::Copy("Anna".to_owned())));
}

fn has_particles_at_a_win(mut player: Player) -> bool {
    player.play_out(setup("switch classic"), PAR_23_SEED, Skill::Best);
    player.frame().layers.iter().flat_map(|layer| &layer.items).any(|item| matches!(item, Item::Burst(_)))
}

#[test]
fn each_setting_takes_effect_and_is_remembered() {
    let mut player = Player::new(WIDE);
    player.press("settings");
    let full_volume = player.notes.take()[0].volume;
    player.press_each(&["volume-previous"; 5]);
    assert_eq!(player.notes.take()[4].volume, full_volume / 2);

    player.press_each(&["theme-dark", "high-contrast", "reduced-motion", "full-screen", "your-name"]);
    assert_eq!(player.frame().background.0, [0, 0, 0, 255]);
    // A name takes 32 characters.
    player.write(&"é".repeat(40));
    player.key(Key::Backspace);
    let Some(HostRequest::SaveSettings(settings)) = player.host_requests().pop() else { panic!("nothing is saved") };
    assert_eq!((settings.volume, settings.dark, settings.name.chars().count()), (50, Some(true), 31));
    assert!(settings.high_contrast && settings.reduced_motion && settings.full_screen);

    assert!(has_particles_at_a_win(Player::new(WIDE)));
    assert!(!has_particles_at_a_win(player));
}

#[test]
fn help_that_does_not_fit_a_phone_scrolls() {
    let top_of_last_topic = |player: &Player| {
        let mut texts = player.frame().layers.iter().flat_map(|layer| &layer.texts);
        texts.find(|text| text.text == "Keyboard").unwrap().area.min[1]
    };
    let mut player = Player::new(PHONE);
    player.press_each(&["game-kromatika", "help"]);
    player.wait(400);
    assert!(top_of_last_topic(&player) > 640.0);
    player.input(Input::Wheel { at: [180.0, 300.0], turns: -20.0 });
    assert!(top_of_last_topic(&player) < 560.0);
}

/// Tries every control of every screen. The lobby is reached in the tests that have a server.
#[test]
fn every_screen_is_reached_and_left_by_keyboard_alone() {
    for size in [WIDE, PHONE] {
        let mut reached = BTreeSet::new();
        let mut paths = VecDeque::from([Vec::<String>::new()]);
        while let Some(path) = paths.pop_front() {
            let mut player = Player::new(size);
            player.frame_time = LONG_FRAME;
            for id in &path {
                player.choose(id, Device::Keyboard);
            }
            // A level's pause offers other things than that of the other modes.
            let is_in_a_level = player.app.client().snapshot().is_some_and(|shown| shown.setup.level().is_some());
            let is_asking = player.app.client().is_asking();
            if !reached.insert((player.screen(), is_asking, is_in_a_level, player.has("more"))) {
                continue;
            }
            for (id, _) in player.app.controls() {
                // The viewer's timeline is worked by the digits, and Tab passes it by.
                if id != "timeline" {
                    let mut longer_path = path.clone();
                    longer_path.push(id);
                    paths.push_back(longer_path);
                }
            }
            // No screen is more than this many steps from home.
            for _ in 0..6 {
                player.key(Key::Escape);
            }
            assert_eq!(player.screen(), ScreenKind::Home, "{path:?}");
        }

        use ScreenKind::*;
        let screens: BTreeSet<_> = reached.into_iter().map(|(screen, ..)| screen).collect();
        let of_a_play = [Journey, Setup, Custom, Play, Pause, Result, Help, Watch];
        let others = [Home, Scores, Daily, Badges, Code, Settings, Transfer, Online];
        assert_eq!(screens, of_a_play.into_iter().chain(others).collect());
    }
}
