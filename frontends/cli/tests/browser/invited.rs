//! A phone opens the invitation of an installed game, which serves it the site and hosts the match.

use std::fs;
use std::process::Command;

use huebox_core::{Skill, autoplay};
use huebox_tests::browser::Chromium;
use huebox_tests::pty::Pty;
use huebox_text::text;
use tempfile::TempDir;

use crate::hosted::{link_on, stored_by_host};
use crate::process::huebox;
use crate::site::{built, copy_folder};

const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const UP: &str = "\x1b[A";

/// Lays the program and the site out as a release's archive has them, and returns a command for that program.
fn installed_in(folder: &TempDir) -> Command {
    let usual = huebox();
    let program = folder.path().join("bin/huebox");
    fs::create_dir(folder.path().join("bin")).unwrap();
    fs::hard_link(usual.get_program(), &program).unwrap();
    copy_folder(&built("web"), &folder.path().join("share/huebox/web"));
    let mut command = Command::new(program);
    command.envs(usual.get_envs().filter_map(|(name, value)| Some((name, value?))));
    command.arg("tui").env("HUEBOX_HOME", folder.path()).env("TERM", "xterm-256color");
    command
}

#[test]
fn a_phone_with_nothing_installed_wins_a_round_by_the_link_and_is_told_when_the_host_ends_the_match() {
    let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let mut browser = Chromium::start(&[]);
    let mut host = Pty::new(&installed_in(&folder));
    host.click(&text!("online"));
    host.shows(&text!("your-name"));
    host.send("Ann\r\r");
    host.shows(&text!("terminal-show-qr-code"));
    host.send(&format!("{DOWN}{RIGHT}"));
    host.shows("Switch · Classic");

    // To a phone the host is another machine on plain HTTP, where a browser holds some of its features back.
    let mut phone = browser.open_game(&link_on(&host.screen()).replace("127.0.0.1", "home.test"));
    phone.write("your-name", "Bo");
    phone.press("give-name");
    phone.wait_for_words("Ann picks the game");
    phone.press("ready");
    host.shows(&text!("entrant-ready"));
    host.click(&text!("lobby-ready"));

    let dealt = stored_by_host(folder.path(), 2);
    phone.wait_for_screen("Play");
    host.shows("moves 0");
    host.send("p");
    host.click(&text!("give-up"));
    host.shows(&text!("ask-give-up-title"));
    host.send(&format!("{UP}\r"));
    phone.make_moves(autoplay(dealt.setup().clone(), dealt.seed(), Skill::Best).entries());
    phone.wait_for_words("You win");
    host.shows("Bo wins");

    assert_eq!(phone.errors(), Vec::<String>::new());
    host.send("\x03");
    phone.wait_for_words(&text!("match-ended-by-host"));
}
