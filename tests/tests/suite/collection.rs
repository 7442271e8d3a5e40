//! What the games share on the screens: lessons, scores, daily puzzles, codes, the viewer and settings.

use std::collections::{BTreeSet, VecDeque};

use huebox_core::doubles::MemoryStore;
use huebox_core::log::{self, Assist, Step};
use huebox_core::ports::frame::Item;
use huebox_core::ports::input::Key;
use huebox_core::ports::{Listing, PlayerId, Store};
use huebox_core::{Day, Dir, GameId, Millis, Seat, Seed, Skill, autoplay, words};
use huebox_screens::{Effect, Opening, Screen, Settings};
use huebox_tests::{Device, Gesture, Player, setup};

const WIDE: [u32; 2] = [1280, 800];

fn newcomer(size: [u32; 2]) -> Player {
    Player::with_settings(size, MemoryStore::default(), Millis::ZERO, Settings::default())
}

fn press(player: &mut Player, labels: &[&str]) {
    labels.iter().for_each(|label| player.press(label));
}

fn stored_plays(player: &Player) -> usize {
    player.store.list(Listing::Seated { player: PlayerId::LOCAL }, 0..usize::MAX).unwrap().len()
}

#[test]
fn every_lesson_comes_once_before_a_first_play_and_is_finished_by_making_its_moves() {
    for (device, size) in [(Device::Pointer, [360, 640]), (Device::Keyboard, WIDE)] {
        let mut player = newcomer(size);
        player.frame_time = 100;
        let firsts = [
            ("Klink It", "Zen", 1),
            ("Switch", "Dice", 1),
            ("Switch", "Versus", 1),
            ("Color Clench", "Classic", 1),
            ("Kromatika", "Story", 2),
            ("Match 3", "Timed", 1),
        ];
        for (played, (game, mode, lessons)) in firsts.into_iter().enumerate() {
            [game, mode, "Play"].into_iter().for_each(|label| player.choose(label, device));
            for _ in 0..lessons {
                player.wait(30_000);
                assert!(player.has("Skip lesson"), "{game}: waiting finishes no lesson");
                player.study(device);
                assert_eq!(stored_plays(&player), played, "a lesson is not stored");
                player.choose("Go on", device);
            }
            assert!(
                !player.has("Skip lesson") && player.snapshot().setup.mode().title == mode && player.snapshot().running
            );
            player.app.close();
        }
        assert_eq!(player.app.settings().taught, Settings::experienced().taught);
    }
}

#[test]
fn a_lesson_can_be_skipped_and_taken_again_and_one_that_runs_out_is_dealt_again() {
    let mut player = newcomer(WIDE);
    player.frame_time = 200;
    press(&mut player, &["Color Clench", "Play", "Skip lesson"]);
    assert!(!player.has("Skip lesson") && player.snapshot().setup == setup("clench classic"));
    player.key(Key::Escape);
    player.press("Play");
    assert!(!player.has("Skip lesson"));
    press(&mut player, &["Pause", "Help"]);
    assert!(player.shows("The third miss ends it"));
    player.press("Take the lesson");
    player.wait(150_000);
    assert!(player.has("Skip lesson") && player.snapshot().running);
    player.study(Device::Pointer);
    player.press("Done");
    assert_eq!(player.app.screen(), Screen::Setup);
}

#[test]
fn scores_are_listed_best_first_under_the_players_name_each_with_its_replay() {
    let mut player = Player::new(WIDE);
    player.frame_time = 200;
    press(&mut player, &["Settings", "Your name"]);
    player.write("Ada L'); --");
    let mut scores: Vec<u64> = (1..=3)
        .zip(Skill::ALL)
        .map(|(seed, skill)| {
            player.play_out(setup("switch classic"), seed, skill);
            player.snapshot().outcomes[0].score
        })
        .collect();
    player.play_out(setup("switch classic size=4"), 1, Skill::Best);
    scores.sort_by_key(|score| std::cmp::Reverse(*score));
    press(&mut player, &["Home", "Scores"]);
    assert!(player.shows("Board size 4") && !player.has("Watch 2nd"));
    player.press("Previous table");
    let shown: Vec<&str> =
        player.texts().into_iter().filter(|text| text.parse::<u64>().is_ok_and(|number| number > 10)).collect();
    assert_eq!(shown[..3], scores.iter().map(|score| words::number(*score)).collect::<Vec<_>>());
    assert!(player.shows("Ada L'); --") && player.shows("last 3 results"));
    player.press("Watch 2nd");
    player.wait_until(|player| player.snapshot().is_over());
    assert_eq!(player.snapshot().outcomes[0].score, scores[1]);
    player.key(Key::Escape);
    assert_eq!(player.app.screen(), Screen::Scores);
}

#[test]
fn a_daily_puzzle_is_the_same_for_everyone_and_its_streak_counts_days() {
    let daily = |player: &mut Player, days: u32, is_played: bool| {
        player.clock.pass(Day(days).start());
        player.app.close();
        press(player, &["Daily", "Daily Switch"]);
        let deal = player.snapshot().deal().unwrap();
        match is_played {
            true => autoplay(deal.setup.clone(), deal.seed, Skill::Best).entries().iter().for_each(|entry| {
                let Step::Do(action) = &entry.step else { panic!("the bot gave up") };
                player.act(Seat::FIRST, action, Device::Keyboard);
            }),
            false => press(player, &["Pause", "End game"]),
        }
        player.wait_until(|player| player.app.screen() == Screen::Result);
        player.press("Daily puzzles");
        deal
    };
    let (mut player, mut other) = (Player::new(WIDE), Player::new(WIDE));
    let first = daily(&mut player, 100, true);
    assert!(first == daily(&mut other, 100, false) && player.shows("1 day in a row") && player.shows("Done: "));
    assert!(!other.shows("in a row"), "giving up is not playing");
    assert!(daily(&mut player, 0, true) == first && player.shows("1 day in a row"));
    for days in 2..=20 {
        assert!(daily(&mut player, 1, true) != first && player.shows(&format!("{days} days in a row")));
    }
    daily(&mut player, 2, true);
    assert!(player.shows("1 day in a row"));
}

#[test]
fn a_code_is_copied_pasted_and_played() {
    let mut player = Player::new(WIDE);
    press(&mut player, &["Match 3", "Target", "Colours: less", "Play", "Pause", "Share"]);
    let Some(Effect::Copy(code)) = player.app.take_effects().pop() else { panic!("nothing was copied") };
    let mut friend = Player::new(WIDE);
    friend.press("Code");
    friend.write(&code[1..]);
    assert!(friend.shows("a letter is wrong or missing") && !friend.has("Play"));
    friend.key(Key::Paste);
    assert_eq!(friend.app.take_effects(), [Effect::Paste]);
    friend.app.paste(&format!("  {}\r\n", code.to_lowercase().replace('-', " ")));
    friend.key(Key::Enter);
    assert_eq!(
        (&friend.snapshot().setup, &friend.snapshot().view),
        (&setup("match3 target colours=5"), &player.snapshot().view)
    );
}

#[test]
fn the_viewer_plays_pauses_steps_scrubs_and_exports() {
    let (mut player, recorded) = (Player::new(WIDE), autoplay(setup("match3 moves"), Seed(3), Skill::Good));
    let (times, moves) = (recorded.entries().iter().map(|entry| entry.at.0).collect::<Vec<_>>(), |player: &Player| {
        player.snapshot().outcomes[0].moves
    });
    player.frame_time = 50;
    player.app.start(Opening::Replay(Box::new(recorded.clone())));
    player.wait(times[4] + 60);
    player.key(Key::Space);
    player.wait(20_000);
    assert_eq!(moves(&player), 5);
    press(&mut player, &["Step on", "Step on"]);
    assert_eq!(moves(&player), 7);
    player.key(Key::Arrow(Dir::Left));
    assert_eq!(player.snapshot().view, recorded.at(Millis(times[5])).unwrap().view(Seat::FIRST));
    press(&mut player, &["Speed", "Speed", "Play or pause"]);
    player.wait((times[25] - times[5]) / 4 + 60);
    assert!(player.shows("4×") && moves(&player) == 26);

    let [left, right] = ["Speed", "Save log"].map(|label| player.control(label));
    player.make(Gesture::Stroke(vec![[left[0] + 100.0, left[1]], right]));
    assert!(player.snapshot().is_over() && !player.has("Take over"));
    player.key(Key::Letter('5'));
    assert_eq!(player.snapshot().view, recorded.at(Millis(times[99] / 2)).unwrap().view(Seat::FIRST));
    player.press("Save log");
    assert_eq!(
        player.app.take_effects(),
        [Effect::SaveLog { name: "match3-moves".to_owned(), log: log::export(&recorded) }]
    );
}

#[test]
fn every_fixture_can_be_watched_to_its_end() {
    for (name, recorded) in crate::replays::fixtures() {
        let mut player = Player::new(WIDE);
        player.frame_time = 400;
        player.app.start(Opening::Replay(Box::new(recorded.clone())));
        (0..3).for_each(|_| player.key(Key::Arrow(Dir::Up)));
        player.wait(recorded.now().0 / 8 + 2000);
        assert_eq!(player.snapshot().outcomes[0], recorded.outcome(Seat::FIRST), "{name}");
    }
}

#[test]
fn a_replay_that_is_taken_over_goes_on_unranked_and_leaves_the_original_alone() {
    let mut player = Player::new(WIDE);
    player.play_out(setup("switch classic"), 118, Skill::Best);
    let (best, recorded) = (player.snapshot().outcomes[0], autoplay(setup("switch classic"), Seed(118), Skill::Best));
    press(&mut player, &["Watch", "Step on", "Step on", "Take over"]);
    for entry in &recorded.entries()[2..] {
        let Step::Do(action) = &entry.step else { panic!("the bot gave up") };
        player.act(Seat::FIRST, action, Device::Keyboard);
    }
    player.wait_until(|player| player.app.screen() == Screen::Result);
    assert!(player.snapshot().outcomes[0].time < best.time && player.shows("not ranked"));
    player.press("Save log");
    let Some(Effect::SaveLog { log, .. }) = player.app.take_effects().pop() else { panic!("no log") };
    assert_eq!(log::replay(log.as_bytes()).unwrap().entries()[2].step, Step::Assist(Assist::Pause));
    press(&mut player, &["Home", "Scores"]);
    assert!(player.has("Watch 1st") && !player.has("Watch 2nd"));
}

#[test]
fn each_setting_takes_effect_and_is_remembered() {
    let mut player = Player::new(WIDE);
    player.press("Settings");
    let loud = player.notes.take()[0].volume;
    press(&mut player, &["Volume: less"; 5]);
    assert_eq!(player.notes.take()[4].volume, loud / 2);
    press(&mut player, &["Theme: less", "High contrast", "Reduced motion", "Full screen", "Your name"]);
    player.write(&"é".repeat(40));
    player.key(Key::Backspace);
    assert_eq!(player.frame().background.0, [0, 0, 0, 255]);
    let Some(Effect::Remember(settings)) = player.app.take_effects().pop() else { panic!("nothing is remembered") };
    assert_eq!((settings.volume, settings.dark, settings.name.chars().count()), (50, Some(true), 31));
    assert!(settings.high_contrast && settings.reduced_motion && settings.full_screen);

    let has_particles = |mut player: Player| {
        player.play_out(setup("switch classic"), 118, Skill::Best);
        player.frame().layers.iter().flat_map(|layer| &layer.items).any(|item| matches!(item, Item::Burst(_)))
    };
    assert!(has_particles(Player::new(WIDE)) && !has_particles(player));
}

#[test]
fn a_play_that_was_closed_while_the_store_failed_is_stored_when_it_works_again() {
    let mut player = Player::new(WIDE);
    player.store.fail_writes(Some("the disk is full"));
    player.play_out(setup("switch classic"), 118, Skill::Best);
    assert!(player.shows("cannot be saved: the disk is full"));
    player.press("Home");
    player.store.fail_writes(None);
    player.start(setup("klink zen"), 1);
    assert_eq!(player.store.list(Listing::Bests { player: PlayerId::LOCAL }, 0..9).unwrap().len(), 1);
}

/// Tries every control of every screen. The online screens are reached in the tests that have a server.
#[test]
fn every_screen_is_reached_and_left_by_keyboard_alone() {
    for size in [WIDE, [360, 640]] {
        let (mut reached, mut paths) = (BTreeSet::new(), VecDeque::from([Vec::<String>::new()]));
        while let Some(path) = paths.pop_front() {
            let mut player = Player::new(size);
            player.frame_time = 200;
            path.iter().for_each(|label| player.choose(label, Device::Keyboard));
            if !reached.insert(player.app.screen()) {
                continue;
            }
            paths.extend(player.app.controls().into_iter().map(|(label, _)| [path.clone(), vec![label]].concat()));
            for _ in 0..6 {
                player.key(Key::Escape);
            }
            assert_eq!(player.app.screen(), Screen::Home, "{path:?}");
        }
        use Screen::*;
        assert_eq!(
            Vec::from_iter(reached),
            [Home, Setup, Play, Pause, Result, Help, Scores, Daily, Code, Settings, Watch, Online]
        );
    }
    for game in GameId::ALL {
        assert_eq!(game.info().help.len(), 4, "the help screen has room for four of {game}'s topics, and its controls");
    }
}

#[test]
fn the_daily_screen_turns_to_the_new_day_at_midnight_by_itself() {
    let mut player = Player::new(WIDE);
    player.press("Daily");
    player.wait(Day(1).start().0 - 1);
    assert!(player.shows("1 Jan 1970"));
    assert_eq!(player.app.update().update_after, Some(huebox_core::Millis(1)));
    player.wait(1);
    assert!(player.shows("2 Jan 1970"));
}
