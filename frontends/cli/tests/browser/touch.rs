//! Each game is played by touch on a phone's screen.

use huebox_core::{GameId, Seat, Skill, Status, autoplay};
use huebox_tests::browser::{Chromium, Tab};
use huebox_tests::online::eventually;

use crate::site::{Site, actions_of, bots_play, link_to, start};

const ROOM: &str = "kromatika room";

/// Waits for the result, and checks that the stored play was won.
fn check_win(tab: &mut Tab, name: &str) {
    tab.wait_for_screen("Result");
    tab.control("share");
    tab.keep_picture(&format!("{name}-result"));
    assert_eq!(tab.last_stored_play().outcome(Seat::FIRST).status, Status::Won, "{name}");
    assert_eq!(tab.errors(), Vec::<String>::new());
}

fn win_first_level(game: GameId) {
    let site = Site::new();
    let mut browser = Chromium::start(&[]);
    let mut tab = browser.open_game(&site.address());
    tab.press_each(&[&format!("map-{game}"), "play"]);
    tab.wait_for_screen("Play");
    let dealt = tab.last_stored_play();
    assert_eq!(dealt.setup().level(), Some(1));
    let solution = autoplay(dealt.setup().clone(), dealt.seed(), Skill::Best);
    if game == GameId::Clench {
        tab.make_moves_in_time(solution.entries());
    } else {
        tab.make_moves(solution.entries());
    }
    check_win(&mut tab, &game.to_string());
    assert_eq!(actions_of(&tab.last_stored_play()), actions_of(&solution));
}

#[test]
fn a_level_of_klink_it_is_won() {
    win_first_level(GameId::Klink);
}

#[test]
fn a_level_of_switch_is_won() {
    win_first_level(GameId::Switch);
}

#[test]
fn a_level_of_color_clench_is_won() {
    win_first_level(GameId::Clench);
}

#[test]
fn a_level_of_match_3_is_won() {
    win_first_level(GameId::Match3);
}

#[test]
fn a_room_is_cleared() {
    let site = Site::new();
    let mut browser = Chromium::start(&[]);
    let mut tab = start(&mut browser, &site.address(), ROOM);
    tab.make_moves(bots_play(ROOM).entries());
    check_win(&mut tab, "room");
}

#[test]
fn two_fingers_zoom_the_room_and_not_the_page() {
    let site = Site::new();
    let mut browser = Chromium::start(&[]);
    let mut tab = start(&mut browser, &site.address(), ROOM);
    let width_of_room = |tab: &mut Tab| tab.locate_in_room([1000, 0]).x - tab.locate_in_room([0, 0]).x;
    tab.wait_for("!huebox.isCatchingUp()");
    let before = width_of_room(&mut tab);
    tab.touch("touchStart", &[[145.0, 350.0], [245.0, 350.0]]);
    tab.touch("touchMove", &[[130.0, 350.0], [260.0, 350.0]]);
    tab.touch("touchMove", &[[120.0, 350.0], [270.0, 350.0]]);
    tab.touch("touchEnd", &[]);

    let zoom = width_of_room(&mut tab) / before;
    assert!((zoom - 1.5).abs() < 0.01, "the fingers moved 1.5 times as far apart, and the room grew by {zoom}");
    assert_eq!(tab.run("[visualViewport.scale, scrollX, scrollY].join()"), "1,0,0");
    assert_eq!(actions_of(&tab.last_stored_play()), []);
}

#[test]
fn a_duel_is_played_to_its_end() {
    const DUEL: &str = "kromatika duel";
    let site = Site::new();
    let mut browser = Chromium::start(&[]);
    let mut tab = start(&mut browser, &site.address(), DUEL);
    let solution = bots_play(DUEL);
    tab.make_moves(solution.entries());
    check_win(&mut tab, "duel");
    assert_eq!(actions_of(&tab.last_stored_play()), actions_of(&solution));
}

#[test]
fn every_other_mode_opens_and_takes_a_move() {
    let site = Site::new();
    let mut browser = Chromium::start(&[]);
    let mut tab = browser.open_game(&site.address());
    for &game in GameId::ALL {
        for mode in game.info().modes.iter().filter(|mode| !mode.is_journey()) {
            let words = format!("{game} {}", mode.name);
            tab.go_to(&link_to(&site.address(), &words));
            tab.wait_for_screen("Code");
            tab.press("play");
            tab.wait_for_screen("Play");
            if mode.name == "story" {
                tab.press_each(&["kromatika-skip-scene", "kromatika-place-violet", "kromatika-enter-1"]);
            } else {
                let first_move = bots_play(&words).entries().iter().find(|entry| entry.seat == Seat::FIRST).cloned();
                tab.make_moves_in_time(&[first_move.unwrap()]);
            }
            eventually(&words, || {
                let play = tab.last_stored_play();
                let has_moved = play.entries().iter().any(|entry| entry.seat == Seat::FIRST);
                (play.setup().mode() == mode && has_moved).then_some(())
            });
        }
    }
    assert_eq!(tab.errors(), Vec::<String>::new());
}
