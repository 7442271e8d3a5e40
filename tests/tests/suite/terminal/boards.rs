//! The terminal's boards, by keyboard and by mouse.

use huebox_client::{ScreenKind, Settings};
use huebox_core::games::kromatika::{self, StageView};
use huebox_core::games::{klink, match3};
use huebox_core::log::Step;
use huebox_core::{Action, Cell, GameId, Rng, Seat, Seed, Setup, Skill, Status, View, autoplay};
use huebox_terminal::Colours;
use huebox_terminal::ratatui::crossterm::event::{Event, KeyCode, MouseButton, MouseEventKind};
use huebox_terminal::ratatui::style::Color;
use huebox_tests::{Typist, setup};

use super::common::{SEED, SMALL, moves, playing};

/// A board's cells on the screen, as its snapshot shows them.
struct Cells {
    /// Where the cursor is drawn at first, which is on the middle cell.
    middle_at: [u16; 2],
    /// The row and the column of that cell.
    middle: u16,
    width: u16,
    height: u16,
}

impl Cells {
    fn place_of(&self, cell: Cell) -> [u16; 2] {
        let [x, y] = self.middle_at;
        let left = x - self.width * self.middle;
        let top = y - self.height * self.middle;
        [left + self.width * u16::from(cell.col), top + self.height * u16::from(cell.row)]
    }
}

fn best_first_step(words: &str) -> Step {
    autoplay(setup(words), Seed(SEED), Skill::Best).entries()[0].step.clone()
}

#[track_caller]
fn click_first_of(typist: &mut Typist, texts: &[&str]) {
    let Some(place) = texts.iter().find_map(|text| typist.find(text)) else {
        panic!("none of {texts:?} is in\n{}", typist.screen())
    };
    typist.stroke(&[place]);
}

#[test]
fn every_mode_is_played_to_its_end_by_keyboard() {
    for setup in Setup::every_mode() {
        let recorded = autoplay(setup.clone(), Seed(SEED), Skill::Best);
        let mut typist = Typist::in_play(SMALL, setup.clone(), SEED);
        typist.follow(recorded.entries());
        typist.wait(recorded.now().0);
        if typist.has_item("kromatika-skip-scene") {
            typist.choose("kromatika-skip-scene");
        }
        typist.wait(5000);
        assert_eq!(typist.snapshot().outcomes[0], recorded.outcome(Seat::FIRST), "{setup}");
        assert!(typist.has_item("play-again"), "{}", typist.screen());
    }
}

#[test]
fn every_mode_but_a_journey_can_be_given_up_at_once() {
    for setup in Setup::every_mode().filter(|setup| !setup.mode().is_journey()) {
        let way_out = if setup.mode().seats > 1 { "player-1-gives-up" } else { "end-game" };
        let mut typist = Typist::in_play(SMALL, setup, SEED);
        typist.type_text("p");
        typist.choose(way_out);
        typist.choose("confirm");
        assert!(typist.has_item("play-again"), "{}", typist.screen());
    }
}

/// Starts a play of Klink It, and returns its player with the places on the screen that spell the first string.
fn klink_with_its_answer(words: &str) -> (Typist, Vec<[u16; 2]>) {
    let typist = playing(words, 0);
    let Step::Do(Action::Klink(klink::Action::Trace(path))) = best_first_step(words) else { panic!("no trace") };
    let cells = Cells { middle_at: typist.find("┏").unwrap(), middle: 1, width: 13, height: 6 };
    let places = path.iter().map(|cell| cells.place_of(*cell)).collect();
    (typist, places)
}

#[test]
fn klink_is_played_by_mouse() {
    let (mut typist, places) = klink_with_its_answer("klink zen");
    typist.stroke(&places);
    assert_eq!(typist.snapshot().outcomes[0].score, 30);
}

#[test]
fn a_backward_trace_against_the_clock_is_told_with_its_cost() {
    let (mut typist, mut places) = klink_with_its_answer("klink classic");
    places.reverse();
    typist.stroke(&places);
    assert!(typist.find("That is backwards").is_some() && typist.find("(−2 s)").is_some(), "{}", typist.screen());
}

#[test]
fn match3_is_played_by_mouse() {
    let mut typist = playing("match3 moves", 0);
    let Step::Do(Action::Match3(match3::Action::Swap(pair))) = best_first_step("match3 moves") else {
        panic!("no swap")
    };
    let cells = Cells { middle_at: typist.find("[").unwrap(), middle: 4, width: 5, height: 2 };
    for cell in pair {
        typist.stroke(&[cells.place_of(cell)]);
    }
    assert_eq!(moves(&typist), 1);
}

#[test]
fn switch_is_played_by_mouse() {
    /// No board of 3×3 needs more.
    const MOST_MOVES: u32 = 31;
    let mut typist = playing("switch classic", 0);
    while !typist.snapshot().is_over() {
        assert!(moves(&typist) < MOST_MOVES);
        let moves_before = moves(&typist);
        typist.click("hint");
        if typist.client().is_asking() {
            typist.click("confirm");
        }
        typist.wait(3000);
        click_first_of(&mut typist, &["↑ ", "↓ ", "← ", "→ "]);
        assert_eq!(moves(&typist), moves_before + 1);
        typist.wait(3000);
    }
    assert_eq!(typist.snapshot().outcomes[0].status, Status::Won);
}

#[test]
fn clench_is_played_by_mouse() {
    let mut typist = playing("clench classic", 0);
    click_first_of(&mut typist, &["A↑", "A↓", "A←", "A→"]);
    assert_eq!(moves(&typist), 1);
}

#[test]
fn a_duel_is_played_by_mouse() {
    let mut typist = playing("kromatika duel", 0);
    click_first_of(&mut typist, &["░"]);
    assert_eq!(moves(&typist), 1);
}

#[test]
fn a_room_is_searched_by_mouse() {
    let mut typist = playing("kromatika room", 0);
    let at_first = typist.screen();
    typist.stroke(&[[40, 10], [30, 10]]);
    let panned = typist.screen();
    assert_ne!(panned, at_first);
    for _ in 0..3 {
        typist.mouse(MouseEventKind::ScrollUp, [40, 10]);
    }
    assert_ne!(typist.screen(), panned);
    assert_eq!(moves(&typist), 0);

    // A hint leaves the aim five dots to the right of a listed thing, and five below it.
    typist.click("hint");
    let [x, y] = typist.find("+").unwrap();
    typist.stroke(&[[x - 3, y - 2]]);
    let View::Kromatika(view) = &typist.snapshot().view else { panic!("not Kromatika") };
    assert!(matches!(&view.stage, StageView::Room(room) if room.found.len() == 1), "{}", typist.screen());
}

#[test]
fn a_missed_pair_of_cards_is_shown_and_then_hidden() {
    let mut typist = Typist::in_play(SMALL, setup("kromatika duel rules=1 boss=blue"), 1);
    let card_backs = |typist: &Typist| typist.screen().matches('░').count();
    let all = card_backs(&typist);
    for cell in [Cell::new(0, 0), Cell::new(0, 1)] {
        typist.act(Seat::FIRST, &Action::Kromatika(kromatika::Action::Flip(cell)));
    }
    assert_eq!(card_backs(&typist), all * 23 / 25, "{}", typist.screen());
    assert!(typist.find("to the miss").is_some(), "{}", typist.screen());
    typist.wait(1400);
    assert_eq!(card_backs(&typist), all);
}

#[test]
fn a_board_grows_with_the_terminal_and_is_paused_when_that_is_too_small() {
    let mut typist = playing("match3 timed", 0);
    let framed_rows = |typist: &Typist| typist.screen().lines().filter(|line| line.contains('│')).count();
    assert!(framed_rows(&typist) < 20);
    typist.resize([160, 62]);
    assert!(framed_rows(&typist) > 50);

    typist.resize([79, 24]);
    assert!(typist.screen().contains("80×24"));
    typist.resize(SMALL);
    assert!(typist.has_item("resume"));
    assert!(!typist.snapshot().running);
}

#[test]
fn a_board_is_paused_and_covered_when_the_terminal_loses_focus() {
    let mut typist = playing("match3 timed", 0);
    assert!(typist.screen().contains('♥'));
    typist.send(Event::FocusLost);
    assert!(typist.has_item("resume"));
    assert!(!typist.screen().contains('♥'));
    assert!(!typist.snapshot().running);
}

#[test]
fn a_key_works_in_a_layout_for_another_script() {
    let mut typist = playing("match3 timed", 0);
    // This is what the key with P on it types in Russian.
    typist.type_text("з");
    assert!(typist.client().is_on(ScreenKind::Pause));
}

#[test]
fn with_no_colour_every_mark_is_still_its_own() {
    let mut settings = Settings::default();
    settings.taught.insert("switch".to_owned());
    let mut typist = Typist::with_settings(SMALL, settings, Colours::Unused);
    for id in ["game-switch", "option-size", "play"] {
        typist.choose(id);
    }
    assert!(typist.buffer.content.iter().all(|cell| cell.fg == Color::Reset && cell.bg == Color::Reset));

    // Each of the 15 blocks has its mark, and so has its base and its place in the goal.
    let board: String = typist.screen().lines().skip(1).map(|line| format!("{line} ")).collect();
    let marks = "♥▲★■●✚◆✿".chars().flat_map(|glyph| [format!(" {glyph} "), format!("({glyph})")]);
    assert_eq!(marks.filter(|mark| board.matches(mark).count() == 3).count(), 15, "{}", typist.screen());
}

#[test]
fn random_input_finds_no_panic_and_no_dead_end() {
    let mut keys = vec![KeyCode::Up, KeyCode::Down, KeyCode::Left, KeyCode::Right, KeyCode::Enter, KeyCode::Tab];
    keys.extend([KeyCode::Backspace, KeyCode::Home, KeyCode::End, KeyCode::PageUp, KeyCode::PageDown]);
    keys.extend(" wasdbhurmtp5+-é語".chars().map(KeyCode::Char));
    let mouse_kinds = [
        MouseEventKind::Down(MouseButton::Left),
        MouseEventKind::Drag(MouseButton::Left),
        MouseEventKind::Up(MouseButton::Left),
        MouseEventKind::ScrollUp,
        MouseEventKind::ScrollDown,
    ];
    let last_levels = GameId::ALL.iter().filter_map(|game| Setup::every_level(*game).last());
    for (seed, setup) in (0..).zip(Setup::every_mode().chain(last_levels)) {
        let mut rng = Rng::new(Seed(seed));
        let mut typist = Typist::in_play(SMALL, setup, seed);
        for turn in 0..2000 {
            // Some places are just off the screen.
            let area = typist.buffer.area;
            let at = [area.width, area.height].map(|side| rng.below(u32::from(side) + 2) as u16);
            // The first half stays on the board, and the second roams the pages.
            if turn < 1000 && typist.client().is_on(ScreenKind::Pause) {
                typist.key(KeyCode::Esc);
            }
            match rng.below(100) {
                0 => {
                    typist.resize([rng.below(100) as u16, rng.below(30) as u16]);
                    typist.resize([80 + rng.below(90) as u16, 24 + rng.below(40) as u16]);
                }
                1..45 => typist.key(*rng.pick(&keys).unwrap()),
                45..55 => typist.wait(rng.below(1000).into()),
                _ => typist.mouse(*rng.pick(&mouse_kinds).unwrap(), at),
            }
        }
        for _ in 0..8 {
            typist.key(KeyCode::Esc);
        }
        assert!(typist.client().is_on(ScreenKind::Home), "{}", typist.screen());
    }
}
