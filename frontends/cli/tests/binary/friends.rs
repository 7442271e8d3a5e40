//! Two real programs with empty data folders play on the server that one of them runs, though both are killed.

use std::net::TcpListener;

use huebox_core::games::switch;
use huebox_core::log::{Assist, Step};
use huebox_core::{Action, Events, Seat, Status};
use huebox_tests::online::eventually;
use huebox_tests::pty::Pty;
use huebox_text::text;
use tempfile::TempDir;

use crate::hosted::{link_on, stored_by_host};
use crate::process::{huebox, signal};
use crate::terminal::ARROWS;

/// The guest joined second, and so has the second play.
const GUESTS_PLAY: i64 = 2;

fn open(home: &TempDir, listen: &str, arguments: &[&str]) -> Pty {
    let mut command = huebox();
    command.arg("tui").args(arguments).env("HUEBOX_HOME", home.path()).env("HUEBOX_LISTEN", listen);
    Pty::new(command.env("TERM", "xterm-256color"))
}

fn kill(pty: Pty) {
    signal(pty.id(), "KILL");
}

/// Makes the guest's best slide, and waits until it is stored.
fn slide(guest: &mut Pty, hosts_home: &TempDir) {
    let stored = || stored_by_host(hosts_home.path(), GUESTS_PLAY);
    let mut before = stored();
    let moves = before.entries().len();
    let hint = before.assist(Seat::FIRST, Assist::Hint, &mut Events::ignored()).unwrap();
    let Some(Action::Switch(switch::Action::Slide { dir, .. })) = hint else { panic!("that is no slide") };
    guest.send(ARROWS[dir as usize]);
    eventually("the slide", || (stored().entries().len() > moves).then_some(()));
}

#[test]
fn a_guest_who_is_killed_rejoins_and_wins_though_the_host_is_killed_too() {
    let listen = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
    let [hosts_home, guests_home] = [(); 2].map(|()| TempDir::new().unwrap());
    let mut host = open(&hosts_home, &listen, &[]);
    host.click(&text!("online"));
    host.shows(&text!("your-name"));
    assert!(TcpListener::bind(&listen).is_ok(), "nothing listens until it is asked to");
    host.send("Ann\r\r");
    host.shows("Only this computer can join");
    host.send(&format!("{}{}", ARROWS[1], ARROWS[3]));
    host.shows("Switch · Classic");
    // The time trial has three boards, so no deal is solved before the slides below are made.
    host.send(&format!("{}{}", ARROWS[1], ARROWS[3].repeat(3)));
    host.shows("Switch · Time trial");

    let mut guest = open(&guests_home, &listen, &[&link_on(&host.screen())]);
    guest.shows("You are invited");
    guest.send("Ann\r");
    guest.shows("already called Ann");
    guest.send("e\r");
    guest.shows("Switch · Time trial");
    for pty in [&mut guest, &mut host] {
        pty.shows("Anne");
        pty.click(&text!("lobby-ready"));
    }
    guest.shows("moves 0");
    slide(&mut guest, &hosts_home);

    kill(guest);
    host.shows("Anne has dropped");
    let mut guest = open(&guests_home, &listen, &[]);
    guest.click(&text!("rejoin"));
    host.shows("Anne is back.");
    guest.shows("moves 1");
    slide(&mut guest, &hosts_home);

    kill(host);
    guest.shows(&text!("cannot-reach-server"));
    let mut host = open(&hosts_home, &listen, &[]);
    host.click(&text!("rejoin"));
    host.shows("moves 0");
    while !stored_by_host(hosts_home.path(), GUESTS_PLAY).is_over() {
        slide(&mut guest, &hosts_home);
    }
    let played = stored_by_host(hosts_home.path(), GUESTS_PLAY);
    assert_eq!(played.outcome(Seat::FIRST).status, Status::Won);
    assert!(played.entries().iter().all(|entry| entry.step != Step::Leave));

    host.shows("Anne has finished");
    host.send("p");
    host.click(&text!("give-up"));
    host.shows(&text!("ask-give-up-title"));
    host.send(&format!("{}\r", ARROWS[0]));
    guest.shows("You win");
    guest.shows("Ann gave up.");
    host.shows("Anne wins");
    host.send("\x03");
    assert_eq!(host.ends_restored(), 0);
    guest.shows(&text!("match-ended-by-host"));
}

#[test]
fn an_address_that_cannot_be_listened_on_is_named_and_the_game_goes_on() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let home = TempDir::new().unwrap();
    for (listen, cause) in
        [(taken.local_addr().unwrap().to_string(), "cannot listen on"), ("here".to_owned(), "HUEBOX_LISTEN")]
    {
        let mut host = open(&home, &listen, &[]);
        host.click(&text!("online"));
        host.shows(&text!("your-name"));
        host.send("\r\r");
        host.shows(cause);
        host.shows(&text!("your-name"));
    }
}
