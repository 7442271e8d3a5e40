//! The terminal's screens, with no terminal.

use huebox_core::doubles::{CountingEntropy, ManualClock, MemoryStore};
use huebox_core::games::kromatika::{self, StageView};
use huebox_core::games::{klink, match3};
use huebox_core::log::Step;
use huebox_core::{Action, Cell, Rng, Seat, Seed, Service, Setup, Skill, Status, View, autoplay};
use huebox_terminal::Launch;
use huebox_terminal::ratatui::crossterm::event::{Event, KeyCode, MouseButton, MouseEventKind};
use huebox_terminal::ratatui::style::Color;
use huebox_tests::online::{self, eventually};
use huebox_tests::{Typist, setup};

const SMALL: [u16; 2] = [80, 24];

fn moves(typist: &Typist) -> u32 {
    typist.snapshot().outcomes[0].moves
}

#[test]
fn each_screen_matches_its_snapshot() {
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(crate::workspace().join("tests/snapshots/terminal"));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    let _settings = settings.bind_to_scope();
    let mut typist = Typist::new(SMALL, None);
    insta::assert_snapshot!("home", typist.screen());
    typist.choose("Kromatika");
    insta::assert_snapshot!("setup", typist.screen());
    typist.choose("Rules");
    insta::assert_snapshot!("rules", typist.screen());
    for (name, words, entries) in [
        ("klink", "klink classic", 2),
        ("klink-big", "klink stew size=7 length=9", 1),
        ("switch", "switch dice elements=true", 3),
        ("switch-versus", "switch versus size=4", 6),
        ("clench", "clench classic size=14", 5),
        ("kromatika-map", "kromatika story", 10),
        ("kromatika-room", "kromatika room", 0),
        ("kromatika-duel", "kromatika duel", 7),
        ("match3", "match3 moves", 9),
    ] {
        let mut typist = Typist::new(SMALL, Some((setup(words), 7)));
        typist.follow(&autoplay(setup(words), Seed(7), Skill::Best).entries()[..entries]);
        typist.wait(2100);
        insta::assert_snapshot!(name, typist.screen());
    }
}

#[test]
fn every_mode_is_played_to_its_end_by_keyboard() {
    for setup in Setup::every_mode() {
        let (recorded, mut typist) =
            (autoplay(setup.clone(), Seed(7), Skill::Best), Typist::new(SMALL, Some((setup.clone(), 7))));
        typist.follow(recorded.entries());
        typist.wait(recorded.now().0);
        if typist.find("Skip").is_some() {
            typist.choose("Skip");
        }
        typist.wait(1000);
        assert_eq!(typist.snapshot().outcomes[0], recorded.outcome(Seat::FIRST), "{setup}");
        assert!(typist.find("Play again").is_some(), "{}", typist.screen());
    }
}

#[test]
fn every_mode_can_be_given_up_at_once() {
    for setup in Setup::every_mode() {
        let mut typist = Typist::new(SMALL, Some((setup, 7)));
        [KeyCode::Char('p'), KeyCode::Down, KeyCode::Enter].into_iter().for_each(|key| typist.key(key));
        assert!(typist.find("Play again").is_some(), "{}", typist.screen());
    }
}

#[test]
fn every_game_is_played_by_mouse() {
    let open = |words: &str| {
        (
            Typist::new(SMALL, Some((setup(words), 7))),
            autoplay(setup(words), Seed(7), Skill::Best).entries()[0].step.clone(),
        )
    };
    // Each board's cursor starts on its middle cell, and the cells' pitch is in the snapshots.
    let place = |[x, y]: [u16; 2], middle: u8, [across, down]: [u16; 2], cell: &Cell| {
        [
            x + across * u16::from(cell.col) - across * u16::from(middle),
            y + down * u16::from(cell.row) - down * u16::from(middle),
        ]
    };
    let (mut typist, Step::Do(Action::Klink(klink::Action::Trace(path)))) = open("klink zen") else {
        panic!("no trace")
    };
    typist.stroke(&path.iter().map(|cell| place(typist.find("┏").unwrap(), 1, [13, 6], cell)).collect::<Vec<_>>());
    assert_eq!(typist.snapshot().outcomes[0].score, 30);

    let (mut typist, Step::Do(Action::Match3(match3::Action::Swap(pair)))) = open("match3 moves") else {
        panic!("no swap")
    };
    pair.map(|cell| place(typist.find("[").unwrap(), 4, [5, 2], &cell))
        .into_iter()
        .for_each(|place| typist.stroke(&[place]));
    assert_eq!(moves(&typist), 1);

    let (mut typist, _) = open("switch classic");
    for _ in 0..31 {
        typist.wait(2000);
        if !typist.snapshot().is_over() {
            typist.click("hint");
            typist.stroke(&[["↑ ", "↓ ", "← ", "→ "].iter().find_map(|arrow| typist.find(arrow)).unwrap()]);
        }
    }
    assert_eq!(typist.snapshot().outcomes[0].status, Status::Won);

    let (mut typist, _) = open("clench classic");
    typist.stroke(&[["A↑", "A↓", "A←", "A→"].iter().find_map(|junction| typist.find(junction)).unwrap()]);
    let (mut duellist, _) = open("kromatika duel");
    duellist.click("░");
    assert_eq!([moves(&typist), moves(&duellist)], [1, 1]);

    // A hint leaves the aim five dots to the right of a listed thing, and five below it.
    let (mut typist, _) = open("kromatika room");
    let before = typist.screen();
    typist.stroke(&[[40, 10], [30, 10]]);
    let panned = typist.screen();
    (0..3).for_each(|_| typist.mouse(MouseEventKind::ScrollUp, [40, 10]));
    assert!(moves(&typist) == 0 && before != panned && panned != typist.screen());
    typist.click("h hint");
    let [x, y] = typist.find("+").unwrap();
    typist.stroke(&[[x - 3, y - 2]]);
    let View::Kromatika(view) = &typist.snapshot().view else { panic!("not Kromatika") };
    assert!(matches!(&view.stage, StageView::Room(room) if room.found.len() == 1), "{}", typist.screen());
}

#[test]
fn a_missed_pair_of_cards_is_shown_and_then_hidden() {
    let mut typist = Typist::new(SMALL, Some((setup("kromatika duel boss=blue"), 1)));
    let hidden = |typist: &Typist| typist.screen().matches('░').count();
    let all = hidden(&typist);
    [Cell::new(0, 0), Cell::new(0, 1)]
        .into_iter()
        .for_each(|cell| typist.act(Seat::FIRST, &Action::Kromatika(kromatika::Action::Flip(cell))));
    assert!(hidden(&typist) == all * 23 / 25 && typist.find("to the miss").is_some(), "{}", typist.screen());
    typist.wait(1400);
    assert_eq!(hidden(&typist), all);
}

#[test]
fn a_board_grows_with_the_terminal_and_is_paused_and_covered_when_that_is_too_small_or_loses_focus() {
    let mut typist = Typist::new(SMALL, Some((setup("match3 timed"), 1)));
    let resize = |typist: &mut Typist, width, height| {
        typist.resize([width, height]);
        typist.screen().lines().filter(|line| line.contains('│')).count()
    };
    assert!(resize(&mut typist, 80, 24) < 20 && resize(&mut typist, 160, 62) > 50);
    resize(&mut typist, 79, 24);
    assert!(typist.screen().contains("80×24") && resize(&mut typist, 80, 24) > 0 && !typist.snapshot().running);
    typist.choose("Resume");
    typist.send(Event::FocusLost);
    assert!(typist.screen().contains("Paused") && !typist.screen().contains('♥') && !typist.snapshot().running);
}

#[test]
fn with_no_colour_every_mark_is_still_its_own() {
    let (mut launch, clock) = (Launch::default(), ManualClock::default());
    launch.is_colourless = true;
    let mut typist = Typist::at(
        Box::new(Service::new(clock.clone(), CountingEntropy(1), MemoryStore::default())),
        clock,
        SMALL,
        launch,
    );
    ["Switch", "Board size", "Play"].into_iter().for_each(|label| typist.choose(label));
    assert!(typist.buffer.content.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)));
    let marks = "♥▲★■●✚◆✿".chars().flat_map(|glyph| [format!(" {glyph} "), format!("({glyph})")]);
    let board: String = typist.screen().lines().skip(1).collect();
    assert_eq!(marks.filter(|mark| board.matches(mark).count() == 2).count(), 15, "{}", typist.screen());
}

#[test]
fn random_input_finds_no_panic_and_no_dead_end() {
    let keys = [KeyCode::Up, KeyCode::Down, KeyCode::Left, KeyCode::Right, KeyCode::Enter, KeyCode::Tab];
    let keys: Vec<_> = keys.into_iter().chain(" wasdbhurm+-é".chars().map(KeyCode::Char)).collect();
    let kinds = [MouseEventKind::Down, MouseEventKind::Drag, MouseEventKind::Up].map(|kind| kind(MouseButton::Left));
    let kinds = [&kinds[..], &[MouseEventKind::ScrollUp, MouseEventKind::ScrollDown]].concat();
    for (seed, setup) in (0..).zip(Setup::every_mode()) {
        let (mut rng, mut typist) = (Rng::new(Seed(seed)), Typist::new(SMALL, Some((setup, seed))));
        for _ in 0..1000 {
            let area = typist.buffer.area;
            let at = [area.width, area.height].map(|side| rng.below(u32::from(side) + 2) as u16);
            match rng.below(100) {
                0 => {
                    typist.resize([rng.below(100) as u16, rng.below(30) as u16]);
                    typist.resize([80 + rng.below(90) as u16, 24 + rng.below(40) as u16]);
                }
                1..45 => typist.key(*rng.pick(&keys).unwrap()),
                45..55 => typist.wait(rng.below(1000).into()),
                _ => typist.mouse(*rng.pick(&kinds).unwrap(), at),
            }
        }
        (0..4).for_each(|_| typist.key(KeyCode::Esc));
        assert!(typist.find("five puzzles").is_some(), "{}", typist.screen());
    }
}

#[test]
fn two_terminals_race_on_a_server() {
    let server = online::server();
    let [mut host, mut guest] = ["Ann", "Bo"].map(|name| {
        let mut launch = Launch::default();
        launch.server = Some("there".to_owned());
        Typist::at(Box::new(online::client(server.address(), name)), ManualClock::default(), SMALL, launch)
    });
    let until = |typist: &mut Typist, text: &str| {
        eventually(text, || {
            typist.wait(4);
            typist.screen().split_once(text).map(|(_, rest)| rest.to_owned())
        })
    };
    ["Klink It", "Host a match"].into_iter().for_each(|label| host.choose(label));
    guest.choose("Join a match");
    until(&mut host, "the code ").chars().take(5).for_each(|letter| guest.key(KeyCode::Char(letter)));
    guest.choose("Join the match");
    for typist in [&mut guest, &mut host] {
        until(typist, "Bo");
        typist.choose("Ready");
    }
    for typist in [&mut guest, &mut host] {
        until(typist, "place 1/2");
        typist.key(KeyCode::Char('p'));
        typist.choose("Give up");
        until(typist, "Standings");
    }
    host.choose("Standings");
    until(&mut host, "Rematch");
}

#[cfg(unix)]
#[test]
fn a_panic_gives_the_terminal_back_with_its_message_in_sight() {
    let mut pty = huebox_tests::pty::Pty::new(
        std::process::Command::new(env!("CARGO_BIN_EXE_panicker")).env("RUST_BACKTRACE", "0"),
    );
    pty.click("Klink It");
    pty.click("Play");
    assert_eq!(pty.ends_restored(), 101);
    pty.shows("the arcade broke");
}
