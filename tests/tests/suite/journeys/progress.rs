//! A journey through the window's screens: from home into a level, its stars, and the levels that open.

use std::time::Duration;

use huebox_client::{Opening, ScreenKind};
use huebox_core::doubles::MemoryStore;
use huebox_core::log::Assist;
use huebox_core::ports::Command;
use huebox_core::{Action, Events, GameId, Play, Seat, Seed, Setup, Skill, Status, autoplay};
use huebox_tests::stored::store_play;
use huebox_tests::{Device, Network, Player, online, setup};

use crate::window::{LONG_FRAME, WIDE};

fn stars_of(player: &Player, game: GameId, level: u32) -> u8 {
    player.app.client().overview().career.journey(game).unwrap().record(level).stars
}

/// Plays the open level as the best bot would, up to its result.
fn win(player: &mut Player) {
    let snapshot = player.snapshot();
    let recorded = autoplay(snapshot.setup.clone(), snapshot.seed.unwrap(), Skill::Best);
    player.follow_from_now(recorded.entries(), Device::Pointer);
    player.wait_for(ScreenKind::Result);
    assert_eq!(player.snapshot().outcomes[0].status, Status::Won);
}

/// Returns a play of a level of Switch that is lost by sliding one block to and fro.
fn lost_play(level: u32) -> Play {
    let mut play = Play::new(Setup::of_level(GameId::Switch, level).unwrap(), Seed(1));
    let unheard = &mut Events::ignored();
    let dealt = play.legal(Seat::FIRST);
    while !play.is_over() {
        play.act(Seat::FIRST, dealt[0].clone(), unheard).unwrap();
        let leads_back = |slide: &Action| {
            let mut trial = play.clone();
            trial.act(Seat::FIRST, slide.clone(), &mut Events::ignored()).unwrap();
            trial.is_over() || trial.legal(Seat::FIRST) == dealt
        };
        if let Some(back) = play.legal(Seat::FIRST).into_iter().find(leads_back) {
            play.act(Seat::FIRST, back, unheard).unwrap();
        }
    }
    assert_eq!(play.outcome(Seat::FIRST).status, Status::Lost);
    play
}

#[test]
fn a_newcomer_is_playing_after_one_click_and_each_win_leads_to_the_next_level() {
    for game in [GameId::Klink, GameId::Switch, GameId::Clench, GameId::Match3] {
        let mut player = Player::newcomer(WIDE);
        player.frame_time = LONG_FRAME;
        player.press(&format!("play-{game}"));
        assert_eq!(player.screen(), ScreenKind::Play);
        assert_eq!(Some(&player.snapshot().setup), Setup::of_level(game, 1).as_ref());
        assert!(!player.has("lesson-skip"), "the level is the lesson");

        win(&mut player);
        assert!(stars_of(&player, game, 1) > 0, "{game}");
        player.press_each(&["next-level", "play"]);
        assert_eq!(player.snapshot().setup.level(), Some(2));

        let mut player = Player::returning(WIDE, player.store);
        player.press(&format!("play-{game}"));
        assert_eq!(player.snapshot().setup.level(), Some(2), "{game} is remembered by its plays alone");
    }
}

#[test]
fn a_first_level_waits_for_a_player_who_reads_for_ten_minutes() {
    for game in [GameId::Klink, GameId::Switch, GameId::Clench, GameId::Match3] {
        let mut player = Player::newcomer(WIDE);
        player.draws = false;
        player.press(&format!("play-{game}"));
        player.wait(600_000);
        assert_eq!(player.screen(), ScreenKind::Play, "{game}");
        assert_eq!(player.snapshot().outcomes[0].status, Status::Playing, "{game}");
    }
}

#[test]
fn the_map_shows_a_levels_goal_and_starts_only_an_open_one() {
    let mut player = Player::new(WIDE);
    player.press("map-switch");
    assert!(player.shows("The Playroom") && player.shows("0 of 120 stars"));
    player.press("level-2");
    assert!(player.shows("Win level 1 to open this one.") && !player.has("play"));
    player.press("next-chapter");
    assert!(player.shows("The Walled Garden") && player.has("level-20"));

    player.press_each(&["previous-chapter", "play"]);
    win(&mut player);
    player.press("map");
    assert!(player.shows("3 of 120 stars"));
    player.press_each(&["level-2", "play"]);
    assert_eq!(player.snapshot().setup, setup("switch journey level=2"));
}

#[test]
fn a_win_in_par_with_a_hint_earns_two_stars_and_opens_the_next_level() {
    let mut player = Player::new(WIDE);
    player.press("play-switch");
    player.assist(Assist::Hint);
    win(&mut player);
    assert_eq!(stars_of(&player, GameId::Switch, 1), 2);
    assert!(player.shows("A third star takes a win with no hint and no undo.") && player.has("next-level"));
}

#[test]
fn the_banner_gives_up_the_third_star_once_par_is_out_of_reach() {
    let mut player = Player::new(WIDE);
    player.press("play-switch");
    let wasted_slides = lost_play(1);
    player.follow_from_now(&wasted_slides.entries()[..1], Device::Keyboard);
    assert!(player.shows("Within 2 moves"));
    player.follow_from_now(&wasted_slides.entries()[1..2], Device::Keyboard);
    assert!(!player.shows("Within 2 moves"));
}

#[test]
fn each_level_keeps_its_own_unfinished_try() {
    let mut player = Player::new(WIDE);
    for level in [2, 1] {
        player.start(Setup::of_level(GameId::Switch, level).unwrap(), 1);
        player.follow(&lost_play(level).entries()[..1], Device::Keyboard);
    }
    player.go_home();
    store_play(&player.store, &autoplay(setup("switch journey level=1"), Seed(1), Skill::Best));

    let mut player = Player::returning(WIDE, player.store);
    player.press("play-switch");
    assert_eq!(player.snapshot().setup.level(), Some(2));
    assert_eq!(player.snapshot().outcomes[0].moves, 1);
}

#[test]
fn a_level_and_a_ladder_race_start_while_a_server_does_not_answer() {
    let server = online::server();
    let network = Network::to(server.address(), Duration::ZERO);
    network.cut();
    for words in ["switch journey level=5", "switch versus rival=snail"] {
        let mut player = Player::new(WIDE);
        player.app.client_mut().connect("there", Box::new(online::client(network.address, "Ann")));
        player.open(Opening::Play(Command::Start { setup: setup(words), seed: None, rival: None }));
        assert_eq!(player.screen(), ScreenKind::Play, "{words}");
        assert_eq!(player.snapshot().rival.is_some(), words.contains("rival"), "a named rival is a bot");
    }
}

#[test]
fn a_level_can_be_passed_over_after_the_third_loss() {
    let store = MemoryStore::default();
    for level in 1..=4 {
        store_play(&store, &autoplay(Setup::of_level(GameId::Switch, level).unwrap(), Seed(1), Skill::Best));
    }
    let mut player = Player::returning(WIDE, store);
    player.frame_time = LONG_FRAME;
    player.press("play-switch");
    for losses in 1..=3 {
        assert_eq!(player.snapshot().setup.level(), Some(5));
        player.follow_from_now(lost_play(5).entries(), Device::Keyboard);
        player.wait_for(ScreenKind::Result);
        assert_eq!(player.has("pass-over"), losses == 3);
        if losses < 3 {
            player.press("try-again");
        }
    }
    player.press_each(&["pass-over", "play"]);
    assert_eq!(player.snapshot().setup.level(), Some(6));
    win(&mut player);

    player.go_home();
    player.press("play-switch");
    assert_eq!(player.snapshot().setup.level(), Some(7));
    assert_eq!(stars_of(&player, GameId::Switch, 5), 0);
}

#[test]
fn a_journey_stays_on_this_machine_while_a_server_is_connected() {
    let server = online::server();
    let mut player = Player::online(WIDE, server.address(), "Ann");
    player.press_each(&["back", "play-switch"]);
    assert!(player.snapshot().hosting.is_none());
    win(&mut player);
    assert_eq!(stars_of(&player, GameId::Switch, 1), 3);

    player.press_each(&["map", "modes", "play"]);
    player.live_until(|player| player.screen() == ScreenKind::Play);
    assert!(player.snapshot().hosting.is_some(), "the other modes are the server's");

    let offline = Player::returning(WIDE, player.store);
    assert_eq!(stars_of(&offline, GameId::Switch, 1), 3);
}
