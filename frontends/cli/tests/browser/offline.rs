//! The game installs, works with no network, and takes a new version only between plays.

use std::fs;

use huebox_tests::browser::Chromium;
use serde_json::json;

use crate::keeping::resume;
use crate::site::{QUIET_GAME, Site, actions_of, bots_play, link_to, start, version_folder};

const IS_INSTALLED: &str = "navigator.serviceWorker.controller !== null";

#[test]
fn with_the_server_gone_a_reload_goes_on_with_the_play_and_a_room_opens() {
    let mut site = Site::new();
    let mut browser = Chromium::start(&[]);
    let mut tab = start(&mut browser, &site.address(), QUIET_GAME);
    let solution = bots_play(QUIET_GAME);
    let (early, late) = solution.entries().split_at(2);
    tab.make_moves(early);
    tab.wait_for(IS_INSTALLED);
    assert_eq!(tab.call("Page.getInstallabilityErrors", json!({}))["installabilityErrors"], json!([]));

    site.served.kill();
    tab.call("Network.clearBrowserCache", json!({}));
    tab.reload();
    resume(&mut tab);
    tab.make_moves(late);
    tab.wait_for_screen("Result");
    assert_eq!(actions_of(&tab.last_stored_play()), actions_of(&solution));

    let mut another = start(&mut browser, &site.address(), "kromatika room");
    another.make_moves(&bots_play("kromatika room").entries()[..1]);
    assert_eq!(actions_of(&another.last_stored_play()).len(), 1);
}

/// Gives a site another version, whose page has another title.
fn release_new_version(site: &Site) {
    let old_folder = version_folder(&site.folder());
    let old_version = old_folder.file_name().unwrap().to_str().unwrap();
    fs::rename(&old_folder, old_folder.with_file_name("next")).unwrap();
    for name in ["index.html", "service-worker.js"] {
        let path = site.folder().join(name);
        let text = fs::read_to_string(&path).unwrap().replace(old_version, "next");
        fs::write(&path, text.replace("<title>Huebox", "<title>Next")).unwrap();
        for compressed in ["br", "gz"] {
            fs::remove_file(path.with_added_extension(compressed)).unwrap();
        }
    }
}

#[test]
fn a_new_version_waits_for_the_play_in_each_tab() {
    let site = Site::new();
    let mut browser = Chromium::start(&[]);
    let mut playing = start(&mut browser, &site.address(), QUIET_GAME);
    let solution = bots_play(QUIET_GAME);
    let (early, late) = solution.entries().split_at(2);
    playing.wait_for(IS_INSTALLED);
    release_new_version(&site);
    playing.run("navigator.serviceWorker.ready.then((registration) => registration.update()).then(() => {})");
    playing.wait_for("navigator.serviceWorker.ready.then((registration) => registration.waiting !== null)");
    playing.make_moves(early);
    assert_eq!(playing.run("document.title"), "Huebox");

    let mut at_home = browser.new_tab();
    at_home.go_to(&site.address());
    at_home.wait_for("document.title === 'Next'");
    at_home.wait_until_whole();

    playing.call("Page.bringToFront", json!({}));
    resume(&mut playing);
    playing.make_moves(late);
    playing.wait_for_screen("Result");
    assert_eq!(playing.run("document.title"), "Huebox");
    playing.press("home");
    playing.wait_for("document.title === 'Next'");
    playing.wait_until_whole();
    assert_eq!(actions_of(&playing.last_stored_play()), actions_of(&solution));
}

#[test]
fn the_other_games_play_while_kromatikas_art_is_still_to_come() {
    let site = Site::new();
    let folder = version_folder(&site.folder());
    for name in ["kromatika.art", "kromatika.art.br", "kromatika.art.gz"] {
        fs::rename(folder.join(name), folder.join(format!("late-{name}"))).unwrap();
    }
    let mut browser = Chromium::start(&[]);
    let mut tab = browser.new_tab();
    tab.skip_lessons();
    tab.go_to(&link_to(&site.address(), QUIET_GAME));
    tab.wait_for_words("Some pictures cannot be fetched");
    tab.press("play");
    tab.wait_for_screen("Play");
    tab.make_moves(bots_play(QUIET_GAME).entries());
    tab.wait_for_screen("Result");

    tab.press_each(&["home", "play-kromatika", "mode-room", "custom", "play"]);
    tab.wait_for_words("pictures are still on their way");
    tab.go_to(&link_to(&site.address(), "kromatika room"));
    tab.wait_for_screen("Code");
    fs::rename(folder.join("late-kromatika.art"), folder.join("kromatika.art")).unwrap();
    tab.wait_until_whole();
    tab.press("play");
    tab.wait_for_screen("Play");
    assert_eq!(tab.errors(), Vec::<String>::new());
}
