//! The terminal's pages: their focus, their scrolling and their text fields.

use huebox_client::{HostRequest, Screen, ScreenKind, Settings};
use huebox_core::log::Step;
use huebox_core::{GameId, Name, Seed, Setup, Skill, autoplay};
use huebox_terminal::ratatui::crossterm::event::{Event, KeyCode, MouseEventKind};
use huebox_tests::Typist;
use huebox_text::catalogue;

use super::common::{SEED, SMALL, assert_shows, moves, playing};

/// Returns a player at home, who has left a play of every mode after its first move.
fn with_every_mode_unfinished() -> Typist {
    let mut typist = Typist::new(SMALL);
    for setup in Setup::every_mode() {
        let recorded = autoplay(setup.clone(), Seed(SEED), Skill::Best);
        typist.start(setup, SEED);
        for entry in recorded.entries() {
            if let Step::Do(action) = &entry.step
                && moves(&typist) == 0
            {
                typist.wait(entry.at.0);
                typist.act(entry.seat, action);
            }
        }
        go_home(&mut typist);
    }
    typist
}

fn go_home(typist: &mut Typist) {
    while !typist.client().is_on(ScreenKind::Home) {
        typist.key(KeyCode::Esc);
    }
}

#[track_caller]
fn last_saved_settings(typist: &mut Typist) -> Settings {
    match typist.app.client_mut().take_host_requests().pop() {
        Some(HostRequest::SaveSettings(settings)) => settings,
        other => panic!("the last request is {other:?}"),
    }
}

#[test]
fn home_names_every_game_and_keeps_its_focus_for_the_way_back() {
    let mut typist = Typist::new(SMALL);
    assert_shows(&typist, "█▀▀█");
    for &game in GameId::ALL {
        let id = format!("game-{game}");
        typist.go_to(&id);
        assert_shows(&typist, &catalogue::game_title(game));
        typist.choose(&id);
        assert!(matches!(typist.client().screen(), Screen::Setup(setup) if setup.game() == game));
        typist.choose("play");
        go_home(&mut typist);
        assert_eq!(typist.app.focused_id(), Some(id));
    }
}

#[test]
fn each_mode_continues_its_own_play() {
    let mut typist = with_every_mode_unfinished();
    for setup in Setup::every_mode() {
        if setup.mode().is_journey() {
            typist.choose(&format!("play-{}", setup.game()));
        } else {
            typist.choose(&format!("game-{}", setup.game()));
            for _ in setup.game().info().modes {
                if !matches!(typist.client().screen(), Screen::Setup(chosen) if chosen.mode() == setup.mode()) {
                    typist.choose("mode");
                }
            }
            typist.choose("continue");
        }
        assert_eq!(typist.snapshot().setup, setup);
        assert_eq!(moves(&typist), 1, "{setup}");
        go_home(&mut typist);
    }
}

#[test]
fn every_item_of_the_fullest_home_is_reached_by_keyboard_and_by_mouse() {
    let mut typist = with_every_mode_unfinished();
    let ids = typist.app.item_ids();
    let last = ids.last().unwrap();
    for id in &ids {
        typist.go_to(id);
        assert_eq!(typist.find("▸").unwrap()[1], typist.app.place_of(id).unwrap().y);
    }

    typist.key(KeyCode::Home);
    assert!(typist.find("█  █ █  █").is_some(), "the top of the logo is in sight");
    for _ in &ids {
        typist.mouse(MouseEventKind::ScrollDown, [40, 10]);
    }
    typist.click(last);
    assert!(typist.app.has_quit());
}

#[test]
fn the_focus_stays_on_its_item_as_others_come_and_go() {
    let mut typist = Typist::new(SMALL);
    typist.choose("game-kromatika");
    typist.go_to("mode");
    let at_first = typist.app.item_ids();
    typist.key(KeyCode::Right);
    assert_ne!(typist.app.item_ids(), at_first);
    assert_eq!(typist.app.focused_id().unwrap(), "mode");
    typist.key(KeyCode::Left);
    assert_eq!(typist.app.item_ids(), at_first);
}

#[test]
fn a_name_is_edited_at_its_caret_and_saved() {
    let mut typist = Typist::new(SMALL);
    typist.choose("settings");
    typist.type_text("Ana");
    typist.key(KeyCode::Left);
    typist.type_text("n");
    assert_eq!(last_saved_settings(&mut typist).name, "Anna");

    // Elsewhere these keys quit and move, and the Cyrillic one stands for P.
    typist.key(KeyCode::Home);
    typist.key(KeyCode::Delete);
    typist.type_text("qjз ");
    assert_eq!(last_saved_settings(&mut typist).name, "qjз nna");
    assert!(!typist.app.has_quit());

    typist.send(Event::Paste(format!("\u{1b}\n{}", "x".repeat(100))));
    let name = last_saved_settings(&mut typist).name;
    assert_eq!(name, format!("qjз {}nna", "x".repeat(Name::LONGEST - 7)));
}

#[test]
fn the_windows_settings_can_be_changed() {
    let mut typist = Typist::new(SMALL);
    typist.choose("settings");
    typist.choose("high-contrast");
    typist.go_to("volume");
    typist.key(KeyCode::Left);
    let saved = last_saved_settings(&mut typist);
    assert!(saved.high_contrast);
    assert_eq!(saved.volume, 90);
}

#[test]
fn a_share_code_is_shown_copied_pasted_and_played() {
    let mut sharer = playing("klink stew size=5", 0);
    let deal = sharer.snapshot().deal().unwrap();
    sharer.type_text("p");
    assert_shows(&sharer, &deal.to_string());
    sharer.choose("share");
    assert_eq!(sharer.app.client_mut().take_host_requests(), [HostRequest::Copy(deal.to_string())]);

    let mut friend = Typist::new(SMALL);
    friend.choose("code");
    friend.type_text("wrong");
    friend.send(Event::Paste(format!(" {deal}\n")));
    friend.key(KeyCode::Enter);
    friend.sit_out_count_in();
    assert_eq!(friend.snapshot().deal(), Some(deal));
}

#[test]
fn todays_puzzle_is_played_from_daily_and_from_setup() {
    for &game in GameId::ALL {
        for way in [["daily", &format!("daily-{game}")], [&format!("game-{game}"), "todays-puzzle"]] {
            let mut typist = Typist::new(SMALL);
            for id in way {
                typist.choose(id);
            }
            assert!(typist.snapshot().is_daily);
            assert_eq!(typist.snapshot().setup.game(), game);
        }
    }
}
