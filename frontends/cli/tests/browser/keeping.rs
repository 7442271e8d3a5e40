//! Nothing is lost: to a reload, to a second tab, to storage that fails, or on the way to the desktop and back.

use std::fs;

use huebox_core::{Events, Play, Seat, Status};
use huebox_tests::browser::{Chromium, Tab};
use huebox_tests::online::eventually;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::process::huebox;
use crate::site::{QUIET_GAME, Site, actions_of, bots_play, link_to, start, workspace};

/// Goes on with a play that has come back paused.
pub(crate) fn resume(tab: &mut Tab) {
    tab.press("resume");
    tab.wait_for_screen("Play");
}

#[test]
fn each_move_is_stored_as_it_is_made_and_a_reload_goes_on_with_the_play() {
    let site = Site::new();
    let mut browser = Chromium::start(&[]);
    let mut tab = start(&mut browser, &site.address(), QUIET_GAME);
    let solution = bots_play(QUIET_GAME);
    let (early, late) = solution.entries().split_at(3);

    // A deal with no move yet comes back too.
    tab.reload();
    resume(&mut tab);
    for (made, entry) in (1..).zip(early) {
        tab.make_moves(std::slice::from_ref(entry));
        assert_eq!(actions_of(&tab.last_stored_play()), actions_of(&solution)[..made]);
    }
    tab.reload();
    resume(&mut tab);
    tab.make_moves(late);
    tab.wait_for_screen("Result");
    assert_eq!(tab.stored_plays().iter().map(actions_of).collect::<Vec<_>>(), [actions_of(&solution)]);
}

#[test]
fn a_reload_goes_back_to_its_own_deal_though_another_tab_has_played_the_mode_since() {
    let site = Site::new();
    let mut browser = Chromium::start(&[]);
    let mut first = start(&mut browser, &site.address(), QUIET_GAME);
    let mut second = browser.open_game(&site.address());
    second.press_each(&["game-switch", "play"]);
    second.wait_for_screen("Play");
    let other_deal = second.last_stored_play();
    second.wait_for("!huebox.isCatchingUp()");
    second.act(&other_deal.legal(Seat::FIRST)[0]);

    first.call("Page.bringToFront", json!({}));
    first.reload();
    resume(&mut first);
    first.make_moves(bots_play(QUIET_GAME).entries());
    first.wait_for_screen("Result");
    assert_eq!(actions_of(&first.last_stored_play()), actions_of(&bots_play(QUIET_GAME)));
}

#[test]
fn two_tabs_that_go_on_with_one_play_both_keep_their_moves() {
    let site = Site::new();
    let mut browser = Chromium::start(&[]);
    let mut first = start(&mut browser, &site.address(), QUIET_GAME);
    let solution = bots_play(QUIET_GAME);
    let (early, late) = solution.entries().split_at(2);
    first.make_moves(early);

    let mut second = browser.open_game(&site.address());
    first.wait_for_screen("Pause");
    second.press("continue-switch");
    resume(&mut second);
    let mut after_early = Play::new(solution.setup().clone(), solution.seed());
    for entry in early {
        after_early.take(entry.seat, entry.step.clone(), &mut Events::ignored()).unwrap();
    }
    let mut detours = after_early.legal(Seat::FIRST);
    detours.retain(|action| *action != actions_of(&solution)[early.len()]);
    second.wait_for("!huebox.isCatchingUp()");
    second.act(&detours[0]);

    first.call("Page.bringToFront", json!({}));
    resume(&mut first);
    first.make_moves(late);
    first.wait_for_screen("Result");

    let stored: Vec<_> = first.stored_plays().iter().map(actions_of).collect();
    assert!(stored.contains(&actions_of(&solution)), "{stored:?}");
    assert!(stored.contains(&[&actions_of(&solution)[..early.len()], &detours[..1]].concat()), "{stored:?}");
    assert_eq!(stored.len(), 2);
}

#[test]
fn with_storage_full_the_game_says_so_goes_on_and_stores_it_all_when_there_is_room() {
    let site = Site::new();
    let mut browser = Chromium::start(&[]);
    let mut tab = browser.new_tab();
    let origin = site.address().trim_end_matches('/').to_owned();
    tab.skip_lessons();
    tab.open_game(&link_to(&site.address(), QUIET_GAME));
    tab.wait_for("navigator.serviceWorker.controller !== null");
    tab.call("Storage.overrideQuotaForOrigin", json!({ "origin": origin, "quotaSize": 1 }));
    tab.press("play");
    tab.wait_for_words("the browser's storage is full");
    tab.keep_picture("storage-full");
    let solution = bots_play(QUIET_GAME);
    tab.make_moves(solution.entries());
    tab.wait_for_screen("Result");
    assert_eq!(tab.stored_plays().len(), 0);

    tab.call("Storage.overrideQuotaForOrigin", json!({ "origin": origin }));
    let stored = eventually("the play to be stored", || tab.stored_plays().pop());
    assert_eq!(stored.outcome(Seat::FIRST).status, Status::Won);
    assert_eq!(actions_of(&stored), actions_of(&solution));
}

#[test]
fn with_storage_denied_the_game_says_so_and_goes_on() {
    let site = Site::new();
    let mut browser = Chromium::start(&[]);
    let mut tab = browser.new_tab();
    // This is what a browser does when it is told to block all of a site's data.
    tab.before_each_page(
        "for (const name of ['indexedDB', 'localStorage', 'sessionStorage']) {
            Object.defineProperty(window, name, { get: deny });
        }
        Object.defineProperty(navigator, 'serviceWorker', { get: deny });
        function deny() { throw new DOMException('denied', 'SecurityError') }",
    );
    tab.open_game(&link_to(&site.address(), QUIET_GAME));
    tab.press_each(&["play", "lesson-skip"]);
    tab.wait_for_words("does not let this site store anything");
    tab.make_moves(bots_play(QUIET_GAME).entries());
    tab.wait_for_screen("Result");
    assert_eq!(tab.errors(), Vec::<String>::new());
}

#[test]
fn a_file_of_plays_goes_from_the_desktop_through_the_browser_and_back() {
    let site = Site::new();
    let downloads = TempDir::new().unwrap();
    let mut browser = Chromium::start(&[]);
    browser.call("Browser.setDownloadBehavior", json!({ "behavior": "allow", "downloadPath": downloads.path() }));
    let mut tab = browser.open_game(&site.address());
    let from_desktop = workspace().join("fixtures/data/plays-1.json").canonicalize().unwrap();
    let file: Value = fs::read_to_string(&from_desktop).unwrap().parse().unwrap();
    let count = file["plays"].as_array().unwrap().len();

    tab.call("Page.setInterceptFileChooserDialog", json!({ "enabled": true }));
    tab.run("document.getElementById('file').onclick = () => { globalThis.isPicking = true }");
    tab.press_each(&["settings", "transfer", "import"]);
    tab.wait_for("globalThis.isPicking");
    let picker = tab.call("Runtime.evaluate", json!({ "expression": "document.getElementById('file')" }));
    tab.call("DOM.setFileInputFiles", json!({ "files": [from_desktop], "objectId": picker["result"]["objectId"] }));
    tab.wait_for_words(&format!("Added {count} plays"));

    tab.reload();
    tab.press_each(&["settings", "transfer", "export"]);
    tab.wait_for_words(&format!("Wrote {count} plays"));
    tab.keep_picture("exported");
    let from_browser = downloads.path().join("huebox-plays.json");
    eventually("the download", || from_browser.exists().then_some(()));

    let export_after_importing = |file| {
        let home = TempDir::new().unwrap();
        assert!(huebox().env("HUEBOX_HOME", home.path()).arg("import").arg(file).output().unwrap().status.success());
        huebox().env("HUEBOX_HOME", home.path()).args(["export", "-"]).output().unwrap().stdout
    };
    assert_eq!(export_after_importing(&from_browser), export_after_importing(&from_desktop));
}
