//! The real window as a whole: its scale, its sleep, the clipboard, a match between two, and the terminal beside it.

use std::fs;
use std::time::Duration;

use huebox_client::Opening;
use huebox_core::games::switch::{self, SwitchBot};
use huebox_core::log::{self, Assist, Step};
use huebox_core::ports::input::Key;
use huebox_core::{Action, Bot, Events, Play, Rng, Seat, Seed, Skill, Status, View, autoplay};
use huebox_tests::online::{KeptToken, eventually};
use huebox_tests::pty::Pty;
use huebox_tests::{COUNT_IN, Device, Gesture, Player, online, setup};

use crate::desktop::{Desktop, SMALL, Viewport, WIDE};
use crate::hosted::stored_by_host;
use crate::real_window::RealWindow;

#[test]
fn the_pointer_lands_true_at_scales_of_one_and_a_half_and_two() {
    for viewport in [Viewport { pixels: [1500, 960], scale: 1.5 }, Viewport { pixels: [720, 1280], scale: 2.0 }] {
        let mut window = RealWindow::playing("match3 moves", 4, viewport);
        window.wait_until_asleep();
        window.make_a_good_move(Device::Pointer);
        assert_eq!(window.stored().outcome(Seat::FIRST).moves, 1);
    }
}

#[test]
fn a_hidden_window_pauses_and_sleeps_and_a_killed_one_continues() {
    let mut window = RealWindow::playing("match3 timed", 4, WIDE);
    window.wait_until_asleep();
    window.make_a_good_move(Device::Pointer);
    window.desktop.resize([1, 1]);
    window.desktop.run_on_window("windowunmap");
    let moved_at = window.stored().entries()[0].at;
    eventually("the pause to be stored", || (window.stored().now() > moved_at).then_some(()));
    window.wait_until_asleep();

    window.desktop.launch("", WIDE);
    window.wait_until_asleep();
    window.twin.follow(window.stored().entries(), Device::Pointer);
    window.twin.wait(3000);
    window.twin.go_home();
    window.press("continue-match3");
    window.wait_until_asleep();
    window.desktop.key("Return");
    window.twin.key(Key::Enter);
    window.wait_until_asleep();
    window.make_a_good_move(Device::Keyboard);
    assert_eq!(window.stored().outcome(Seat::FIRST).moves, 2);
}

#[test]
fn a_display_with_no_graphics_adapter_gets_advice() {
    let desktop = Desktop::new();
    let mut command = desktop.command();
    command.env("WGPU_BACKEND", "vulkan");
    command.env("VK_ICD_FILENAMES", "/nonexistent");
    command.env("VK_DRIVER_FILES", "/nonexistent");
    let output = command.output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8(output.stderr).unwrap().contains("apt install mesa-vulkan-drivers"));
}

#[test]
fn a_share_code_goes_through_the_clipboard_and_the_window_keeps_its_size() {
    let mut window = RealWindow::playing("switch dice size=4", 4_000_000_000, SMALL);
    let dealt = window.stored();
    let wait_for_same_deal = |window: &RealWindow| {
        eventually("the same deal", || {
            let play = window.stored();
            (play.entries().is_empty() && play.setup() == dealt.setup() && play.seed() == dealt.seed()).then_some(())
        });
    };
    window.make_a_good_move(Device::Keyboard);
    // A play to continue changes where home has its buttons, so the twin needs one too.
    window.twin.follow(window.stored().entries(), Device::Keyboard);
    window.press_each(&["pause", "share"]);
    let code = eventually("the code", || window.desktop.copied());

    window.press_each(&["home", "code"]);
    window.desktop.key("ctrl+v");
    window.wait_until_asleep();
    window.desktop.key("Return");
    window.confirm_new_game();
    window.twin.app.paste(&code);
    window.twin.key(Key::Enter);
    window.twin.press("confirm");
    // Sliding has a lesson, and so have dice.
    window.press_each(&["lesson-skip", "lesson-skip"]);
    wait_for_same_deal(&window);

    window.make_a_good_move(Device::Keyboard);
    window.desktop.launch_at_own_size(&format!("play {}", code.to_lowercase().replace('-', " ")));
    window.confirm_new_game();
    wait_for_same_deal(&window);
    assert_eq!(window.desktop.size(), "1000x700");
}

/// Runs the program on the window's data folder, and returns what it prints.
fn printed_by(window: &RealWindow, arguments: &str) -> String {
    let output = window.desktop.command().args(arguments.split(' ')).output().unwrap();
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn a_watched_log_is_taken_over_and_its_score_is_printed_only_if_it_was_unaided() {
    let mut window = RealWindow::playing("match3 target goal=1", 3, WIDE);
    window.make_a_good_move(Device::Pointer);
    let printed = printed_by(&window, "scores");
    assert!(printed.starts_with("Match 3 · Target · Goal 1\n   1      1 move"), "{printed}");
    assert_eq!(printed_by(&window, "scores klink"), "No scores yet.\n");
    let json: serde_json::Value = printed_by(&window, "scores match3 --json").parse().unwrap();
    assert_eq!(json[0]["options"]["goal"], 1);
    assert_eq!(json[0]["scores"][0]["score"], window.stored().outcome(Seat::FIRST).score);

    let recorded = autoplay(setup("match3 moves"), Seed(3), Skill::Good);
    let path = window.desktop.home().join("watched.jsonl");
    fs::write(&path, log::export(&recorded)).unwrap();
    window.desktop.launch(&format!("watch {}", path.display()), WIDE);
    window.twin.open(Opening::Replay(Box::new(recorded.clone())));
    for key in ["space", "0", "Right", "Right", "Right"] {
        window.desktop.key(key);
    }
    window.press("take-over");
    let taken = eventually("the play", || Some(window.stored()).filter(Play::is_assisted));
    // The fourth entry marks the play as assisted.
    assert_eq!(taken.entries().len(), 4);
    assert_eq!(taken.entries()[..3], recorded.entries()[..3]);
}

/// The clicks that lead into a match. Their places come from the same screens, run in this process on another server.
struct MatchClicks {
    online: Gesture,
    name_field: Gesture,
    invitation_field: Gesture,
    host: Gesture,
    /// They choose Switch's versus.
    pick_versus: [Gesture; 2],
    copy_invitation: Gesture,
    ready: Gesture,
}

impl MatchClicks {
    fn rehearse() -> Self {
        let place = |twin: &Player, id: &str| Gesture::Stroke(vec![twin.control(id)]);
        let press = |twin: &mut Player, id: &str| {
            let gesture = place(twin, id);
            twin.press(id);
            gesture
        };
        let server = online::server();
        let mut twin = Player::new(SMALL.pixels);
        let online = press(&mut twin, "online");
        let name_field = place(&twin, "your-name");
        let invitation_field = place(&twin, "invitation");
        let host = press(&mut twin, "host");
        twin.serve_connection(server.address(), &KeptToken::default());
        twin.live_until(|twin| twin.has("ready"));
        let copy_invitation = place(&twin, "copy-code");
        let pick_versus = ["game-switch", "mode-versus"].map(|id| press(&mut twin, id));
        Self { online, name_field, invitation_field, host, pick_versus, copy_invitation, ready: place(&twin, "ready") }
    }

    /// Waits until a window is in a lobby, and returns the match's link.
    fn link_from(&self, desktop: &Desktop) -> String {
        eventually("the lobby's link", || {
            desktop.perform(&self.copy_invitation);
            desktop.copied()
        })
    }
}

#[test]
fn two_real_windows_finish_a_versus_match_that_one_of_them_hosts() {
    let mut host = Desktop::new();
    let mut guest = host.another_machine();
    let clicks = MatchClicks::rehearse();
    for (desktop, name) in [(&mut host, "Ann"), (&mut guest, "Bo")] {
        desktop.launch("", SMALL);
        desktop.perform(&clicks.online);
        desktop.perform(&clicks.name_field);
        desktop.type_text(name);
    }
    host.perform(&clicks.host);
    let link = clicks.link_from(&host);
    for click in &clicks.pick_versus {
        host.perform(click);
    }
    guest.perform(&clicks.invitation_field);
    guest.type_text(&link);
    guest.key("Return");
    let has_joined = || std::fs::read_to_string(guest.home().join("settings.json")).ok()?.find("last_match");
    // Each press turns readiness on or off, so the guest's lobby must be there first.
    eventually("the guest's lobby", has_joined);
    host.perform(&clicks.ready);
    guest.perform(&clicks.ready);
    stored_by_host(host.home(), 1);

    play_versus([&host, &guest]);
    let played = stored_by_host(host.home(), 1);
    let hosts = played.outcome(Seat(0));
    let guests = played.outcome(Seat(1));
    assert!(played.is_over() && hosts.status != guests.status, "{played}");
    assert!(hosts.moves >= 3 && guests.moves >= 3, "{played}");
    assert!(played.entries().iter().all(|entry| entry.step != Step::Leave));
}

/// Plays the first play of the first desktop's server to its end, with two moves by the second seat for each by the first.
fn play_versus(desktops: [&Desktop; 2]) {
    const MOST_TURNS: usize = 900;
    const WAIT_FOR_FIRST_KEY: Duration = Duration::from_millis(700);

    std::thread::sleep(Duration::from_millis(COUNT_IN.0));
    let mut bots = [0, 1].map(|seat| SwitchBot::new(Skill::Best, Seat(seat), Rng::new(Seed(1))));
    for seat in [0, 1, 1].into_iter().cycle().take(MOST_TURNS) {
        let mut before = stored_by_host(desktops[0].home(), 1);
        if before.is_over() {
            return;
        }
        before.advance(before.now().max(COUNT_IN), &mut Events::ignored()).unwrap();
        let View::Switch(view) = before.view(Seat::FIRST) else { panic!("not Switch") };
        let Some(switch::Action::Slide { dir, .. }) = bots[seat].choose(&view) else { panic!("no slide") };
        desktops[seat].perform(&Gesture::Key(Key::Arrow(dir)));
        // A window's first key may come before its play has opened, and then it is pressed again in the next turn.
        if before.outcome(Seat(seat as u8)).moves == 0 {
            std::thread::sleep(WAIT_FOR_FIRST_KEY);
        } else {
            eventually("the slide", || {
                (stored_by_host(desktops[0].home(), 1).entries().len() > before.entries().len()).then_some(())
            });
        }
    }
}

#[test]
fn a_play_that_was_begun_in_the_window_is_finished_in_the_terminal() {
    let mut window = RealWindow::playing("switch classic", 118, WIDE);
    for _ in 0..4 {
        window.make_a_good_move(Device::Pointer);
    }
    let mut terminal = Pty::new(window.desktop.command().arg("tui"));
    terminal.click("Continue Classic");
    terminal.click("Resume");
    for moves in 4..23 {
        terminal.shows(&format!("moves {moves}"));
        let mut play = eventually("the slide", || Some(window.stored()).filter(|play| play.entries().len() == moves));
        let hint = play.assist(Seat::FIRST, Assist::Hint, &mut Events::ignored());
        let Ok(Some(Action::Switch(switch::Action::Slide { dir, .. }))) = hint else { panic!("no hint") };
        terminal.send(crate::terminal::ARROWS[dir as usize]);
    }
    terminal.shows("Prism medal");
    assert!(terminal.screen().contains("23 moves"));
    eventually("the win to be stored", || (window.stored().outcome(Seat::FIRST).status == Status::Won).then_some(()));
}
