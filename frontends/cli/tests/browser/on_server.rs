//! Takes a tab onto the server that hosts it, and reads what that server has stored.

use huebox_core::ports::{Listing, PlayerId, Store};
use huebox_core::{Cell, Play, Seat, View};
use huebox_tests::browser::{Chromium, Tab};

use crate::site::{Site, link_to};

/// Opens the game, and connects to the server that hosts it.
pub(crate) fn connect(browser: &mut Chromium, address: &str, name: &str) -> Tab {
    let mut tab = browser.open_game(address);
    tab.press("online");
    tab.write("your-name", name);
    tab.press("connect");
    tab.wait_for_words("Playing on this site");
    tab
}

/// Starts a deal on the server, in a tab that is connected.
pub(crate) fn start_online(tab: &mut Tab, address: &str, words: &str) {
    tab.go_to(&link_to(address, words));
    tab.wait_for_screen("Code");
    tab.press("play");
    tab.wait_for_screen("Play");
}

/// Replays the latest play of the server's first player.
pub(crate) fn first_players_play(site: &Site) -> Play {
    let latest = site.served.store().first(Listing::Seated { player: PlayerId(1) }).unwrap().unwrap();
    site.served.stored(latest.save.0)
}

/// Returns some of a play's junctions, going round and round them.
pub(crate) fn junctions(play: &Play, count: usize) -> Vec<Cell> {
    let View::Clench(view) = play.view(Seat::FIRST) else { panic!("that is not Color Clench") };
    let junctions: Vec<_> = view.junctions().collect();
    junctions.into_iter().cycle().take(count).collect()
}
