//! Serves the built site, and opens deals in it.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use huebox_core::log::Step;
use huebox_core::{Action, Deal, Play, Seed, Skill, autoplay};
use huebox_tests::browser::{Chromium, Tab};
use huebox_tests::setup;
use tempfile::TempDir;

use crate::served::Served;

/// A game with no clock, whose moves are quick to make.
pub(crate) const QUIET_GAME: &str = "switch classic";
pub(crate) const SEED: Seed = Seed(7);

pub(crate) fn workspace() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// Returns a folder under `target` that the set-up builds.
pub(crate) fn built(name: &str) -> PathBuf {
    let folder = workspace().join("target").join(name);
    assert!(folder.is_dir(), "there is no target/{name}: run `cargo xtask setup`");
    folder
}

pub(crate) fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap() {
        let entry = entry.unwrap();
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

/// Returns the folder of a site's one version.
pub(crate) fn version_folder(site: &Path) -> PathBuf {
    fs::read_dir(site.join("app")).unwrap().next().unwrap().unwrap().path()
}

/// A server with a copy of the site, which a test may change.
pub(crate) struct Site {
    pub(crate) served: Served,
}

impl Site {
    pub(crate) fn new() -> Self {
        Self::of(&built("web"), "")
    }

    pub(crate) fn of(folder: &Path, more_flags: &str) -> Self {
        let home = TempDir::new().unwrap();
        copy_folder(folder, &home.path().join("site"));
        Self { served: Served::start(Arc::new(home), &format!("--web site {more_flags}")) }
    }

    pub(crate) fn folder(&self) -> PathBuf {
        self.served.home.path().join("site")
    }

    pub(crate) fn address(&self) -> String {
        format!("http://{}/", self.served.address)
    }
}

/// Returns the link to a setup's deal on the usual seed.
pub(crate) fn link_to(site_address: &str, words: &str) -> String {
    format!("{site_address}#play={}", Deal { setup: setup(words), seed: SEED })
}

/// Opens a deal by its link in a new tab, and returns that once the play has begun.
pub(crate) fn start(browser: &mut Chromium, site_address: &str, words: &str) -> Tab {
    let mut tab = browser.open_game(&link_to(site_address, words));
    tab.press("play");
    tab.wait_for_screen("Play");
    tab
}

/// Returns the best bot's play of that deal.
pub(crate) fn bots_play(words: &str) -> Play {
    autoplay(setup(words), SEED, Skill::Best)
}

/// Returns a play's actions, without its pauses.
pub(crate) fn actions_of(play: &Play) -> Vec<Action> {
    let mut actions = Vec::new();
    for entry in play.entries() {
        if let Step::Do(action) = &entry.step {
            actions.push(action.clone());
        }
    }
    actions
}

/// Has a tab keep what the game copies in `copied`, where a test can read it.
pub(crate) fn watch_clipboard(tab: &mut Tab) {
    tab.run("navigator.clipboard.writeText = async (text) => { globalThis.copied = text }");
}

pub(crate) fn take_copied(tab: &mut Tab) -> String {
    let copied = tab.wait_for("globalThis.copied");
    tab.run("globalThis.copied = null");
    copied.as_str().unwrap().to_owned()
}

/// Returns how many bytes a first visit fetches with Brotli before its first frame, at most: all but the packs of art.
pub(crate) fn bytes_before_first_frame() -> u64 {
    let site = built("web");
    let mut bytes = 0;
    for folder in [version_folder(&site), site.join("icons"), site] {
        for file in fs::read_dir(folder).unwrap().map(Result::unwrap) {
            let name = file.file_name().into_string().unwrap();
            if name.ends_with(".br") && !name.ends_with(".art.br") {
                bytes += file.metadata().unwrap().len();
            }
        }
    }
    bytes
}
