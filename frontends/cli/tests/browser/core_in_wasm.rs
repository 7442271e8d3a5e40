//! The core and the store, built for wasm32, give what they give natively.

use std::fs;
use std::path::PathBuf;

use huebox_tests::browser::{Chromium, Tab};
use serde_json::json;

use crate::site::{Site, built, copy_folder, version_folder, workspace};

/// Opens a page that has the tests' own module as `checks`, with all the art.
fn open_checks(browser: &mut Chromium, site: &Site) -> Tab {
    let folder = site.folder().join("checks");
    copy_folder(&version_folder(&site.folder()), &folder);
    copy_folder(&built("web-checks"), &folder);
    fs::write(folder.join("index.html"), "<!doctype html><title>Checks</title>").unwrap();
    let mut tab = browser.new_tab();
    tab.go_to(&format!("{}checks/", site.address()));
    tab.wait_for("document.title === 'Checks'");
    tab.run(
        "(async () => {
            globalThis.checks = await import('./checks.js');
            await checks.default();
            for (const pack of ['scenery.art', 'kromatika.art']) {
                checks.addArt(new Uint8Array(await (await fetch(pack)).arrayBuffer()));
            }
        })()",
    );
    tab
}

fn paths_in(folder: PathBuf) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

#[test]
fn every_fixture_replays_to_its_snapshot() {
    let site = Site::new();
    let mut browser = Chromium::start(&[]);
    let mut tab = open_checks(&mut browser, &site);
    let fixtures = workspace().join("fixtures/replays");
    let snapshots = workspace().join("tests/snapshots");
    let mut replayed = 0;
    for log in paths_in(fixtures.clone()).flat_map(paths_in).flat_map(paths_in) {
        let name = log.strip_prefix(&fixtures).unwrap().with_extension("snap");
        let snapshot = fs::read_to_string(snapshots.join(name.to_string_lossy().replace(['/', '\\'], "."))).unwrap();
        // insta's own header comes first, between two lines of dashes.
        let expected = snapshot.splitn(3, "---\n").last().unwrap();
        let text = tab.run(&format!("checks.snapshot({})", json!(fs::read_to_string(&log).unwrap())));
        assert_eq!(text.as_str().unwrap().trim_end(), expected.trim_end(), "{}", name.display());
        replayed += 1;
    }
    let of_logs = paths_in(snapshots).filter(|path| path.is_file());
    assert_eq!(replayed, of_logs.count());
}

#[test]
fn the_store_on_indexed_db_keeps_the_contract_and_another_tab_reads_its_plays() {
    let site = Site::new();
    let mut browser = Chromium::start(&[]);
    let mut tab = open_checks(&mut browser, &site);
    // The contract leaves ten plays of one player, which two listings find, and one of another.
    assert_eq!(tab.run("checks.checkStore()"), 10 + 10 + 1);
}
