//! Share gives links, which open in a browser and on the desktop, and a dropped log opens in the viewer.

use std::fs;

use huebox_core::{Challenge, Seat, log};
use huebox_tests::browser::Chromium;
use tempfile::TempDir;

use crate::process::huebox;
use crate::site::{QUIET_GAME, Site, bots_play, built, copy_folder, link_to, start, take_copied, watch_clipboard};

#[test]
fn under_any_path_of_a_static_host_a_deal_a_challenge_and_a_level_have_links_that_open() {
    let site = Site::new();
    copy_folder(&built("web"), &site.folder().join("some/where"));
    let address = format!("{}some/where/", site.address());
    let mut browser = Chromium::start(&[]);
    let mut tab = start(&mut browser, &address, QUIET_GAME);
    watch_clipboard(&mut tab);
    tab.press_each(&["pause", "share"]);
    let deal_link = take_copied(&mut tab);
    assert_eq!(deal_link, link_to(&address, QUIET_GAME));
    let desktops_log = huebox().args(["bot", &deal_link, "--skill", "best"]).output().unwrap().stdout;
    let solution = bots_play(QUIET_GAME);
    assert_eq!(String::from_utf8(desktops_log).unwrap(), log::export(&solution));

    tab.press("resume");
    tab.make_moves(solution.entries());
    tab.wait_for_screen("Result");
    tab.press("share");
    let message = take_copied(&mut tab);
    let challenge_link = message.split_whitespace().last().unwrap();
    let challenge: Challenge = challenge_link.strip_prefix(&format!("{address}#play=")).unwrap().parse().unwrap();
    assert_eq!(challenge.to_beat, Some(tab.last_stored_play().outcome(Seat::FIRST).score));
    let mut friend = browser.open_game(challenge_link);
    friend.wait_for_words("To beat");
    friend.keep_picture("challenge");

    friend.go_to(&format!("{address}#level=switch-1"));
    friend.wait_for_screen("Journey");
    watch_clipboard(&mut friend);
    friend.press_each(&["play", "pause", "share"]);
    assert_eq!(take_copied(&mut friend), format!("{address}#level=switch-1"));

    // No server hosts this copy, so Online asks for an address.
    friend.press_each(&["home", "online"]);
    friend.control("server");
    friend.keep_picture("online-static");
    friend.go_to(&format!("{address}#play=WRONG"));
    friend.wait_for_words("That is no share code");
}

#[test]
fn on_plain_http_at_home_the_game_plays_and_share_copies() {
    let site = Site::new();
    let address = format!("http://home.test:{}/", site.served.port());
    let mut browser = Chromium::start(&[]);
    let mut tab = start(&mut browser, &address, QUIET_GAME);
    assert_eq!(tab.run("isSecureContext"), false);
    tab.run("addEventListener('copy', (event) => { globalThis.copied = event.clipboardData.getData('text/plain') })");
    tab.press_each(&["pause", "share"]);
    assert_eq!(take_copied(&mut tab), link_to(&address, QUIET_GAME));
    assert_eq!(tab.errors(), Vec::<String>::new());
}

#[test]
fn a_dropped_log_opens_in_the_viewer_and_any_other_file_is_explained() {
    let site = Site::new();
    let folder = TempDir::new().unwrap();
    let mut browser = Chromium::start(&[]);
    let mut tab = browser.open_game(&site.address());
    let file = folder.path().join("play.jsonl");
    fs::write(&file, [0xff, 0xd8, 0xff, 0]).unwrap();
    tab.drop_file(&file);
    tab.wait_for_words("line 1");
    fs::write(&file, log::export(&bots_play("kromatika room"))).unwrap();
    tab.drop_file(&file);
    tab.wait_for_screen("Watch");
}
