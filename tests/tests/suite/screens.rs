//! The screens of every mode, driven by input alone.

use huebox_core::doubles::MemoryStore;
use huebox_core::ports::input::{Input, Key, Phase, Pointer};
use huebox_core::{Cell, Dir, GameId, Millis, Rng, Seat, Seed, Setup, Skill, autoplay, log};
use huebox_screens::{Effect, Needs, Screen};
use huebox_tests::{Device, Player, setup};

const WIDE: [u32; 2] = [1280, 800];

#[test]
fn every_mode_is_played_to_its_result_by_pointer_and_by_keyboard() {
    for setup in Setup::every_mode() {
        let recorded = autoplay(setup.clone(), Seed(2), Skill::Good);
        for (device, size, scale) in
            [(Device::Pointer, [1920, 1200], 1.5), (Device::Pointer, [720, 1280], 2.0), (Device::Keyboard, WIDE, 1.0)]
        {
            eprintln!("{setup} by {device:?} at {size:?}");
            let mut player = Player::new(size);
            player.frame_time = 200;
            player.input(Input::Resized { size, scale });
            player.start(setup.clone(), 2);
            player.follow(recorded.entries(), device);
            player.wait_until(|player| player.app.screen() == Screen::Result);
            player.press("Save log");
            let Some(Effect::SaveLog { log, .. }) = player.app.take_effects().pop() else { panic!("no log") };
            let (played, expected) =
                (log::replay(log.as_bytes()).unwrap().outcome(Seat::FIRST), recorded.outcome(Seat::FIRST));
            assert_eq!((played.status, played.score, played.moves), (expected.status, expected.score, expected.moves));
            assert!(!player.notes.take().is_empty());
            player.wait(5000);
            assert_eq!(player.app.update(), Needs { redraw: false, update_after: None }, "a result comes to rest");
        }
    }
}

#[test]
fn a_new_player_is_in_any_game_in_two_clicks_and_escape_leads_back() {
    for game in GameId::ALL {
        let mut player = Player::new(WIDE);
        player.press(game.info().title);
        player.press("Play");
        assert_eq!((player.app.screen(), player.snapshot().setup.game()), (Screen::Play, *game));
        player.key(Key::Letter('p'));
        for screen in [Screen::Pause, Screen::Play, Screen::Setup, Screen::Home] {
            assert_eq!(player.app.screen(), screen);
            player.key(Key::Escape);
        }
    }
}

#[test]
fn the_keyboard_alone_chooses_a_mode_and_an_option() {
    let mut player = Player::new(WIDE);
    player.press("Match 3");
    // The first press shows the focus, on Play. Tab then wraps round to Back, and goes past Help and Scores..
    (0..7).for_each(|_| player.key(Key::Tab));
    player.key(Key::Space);
    (0..2).for_each(|_| player.key(Key::Tab));
    player.key(Key::Arrow(Dir::Right));
    player.key(Key::Enter);
    (0..5).for_each(|_| player.key(Key::Arrow(Dir::Down)));
    player.key(Key::Enter);
    assert_eq!(player.snapshot().setup, setup("match3 moves size=9"));
}

#[test]
fn losing_focus_pauses_the_clock_and_covers_the_board() {
    let mut player = Player::new(WIDE);
    player.start(setup("match3 timed"), 1);
    player.wait(2000);
    let items = |player: &Player| player.frame().layers.iter().map(|layer| layer.items.len()).sum::<usize>();
    let with_board = items(&player);
    player.input(Input::Away);
    player.wait(60_000);
    assert!(player.shows("Paused") && items(&player) < with_board / 3);
    player.press("Resume");
    player.wait(500);
    assert!(player.shows("2:58"), "{:?}", player.texts());
}

#[test]
fn a_drag_does_not_outlive_a_pause_and_a_held_key_makes_one_slide() {
    for words in ["match3 endless", "switch classic", "klink zen"] {
        let mut player = Player::new(WIDE);
        player.start(setup(words), 1);
        player.wait(1000);
        let at = |player: &Player, col| player.app.locate(Seat::FIRST, Cell::new(1, col)).unwrap();
        player.pointer(Pointer::Mouse, Phase::Down, at(&player, 0));
        (0..2).for_each(|_| player.key(Key::Letter('p')));
        player.notes.take();
        (1..3).for_each(|col| player.pointer(Pointer::Mouse, Phase::Move, at(&player, col)));
        Dir::ALL.into_iter().for_each(|dir| player.input(Input::Repeat(Key::Arrow(dir))));
        assert!(
            player.snapshot().outcomes[0].moves == 0 && (words.starts_with("match3") || player.notes.take().is_empty()),
            "{words}"
        );
    }
}

#[test]
fn home_offers_continue_and_the_best_score_to_a_returning_player() {
    let recorded = autoplay(setup("match3 moves"), Seed(1), Skill::Good);
    let mut player = Player::new(WIDE);
    assert!(!player.shows("Continue") && !player.shows("Best"));
    player.start(setup("match3 moves"), 1);
    player.follow(&recorded.entries()[..2], Device::Pointer);
    player.wait(3000);
    let (view, score) = (player.snapshot().view.clone(), player.snapshot().outcomes[0].score);

    let mut player = Player::returning(WIDE, player.store, Millis::ZERO);
    player.press("Continue Match 3");
    assert_eq!((player.app.screen(), &player.snapshot().view), (Screen::Pause, &view));
    player.press("End game");
    player.wait(1000);
    assert!(player.shows("New record"));
    player.press("Home");
    assert!(player.shows(&format!("Best {score} · Moves")) && !player.shows("Continue"), "{:?}", player.texts());
}

#[test]
fn a_still_screen_asks_for_no_frames_and_a_clock_for_one_a_second() {
    for (words, frames) in [("match3 endless", 0), ("match3 timed", 10)] {
        let mut player = Player::new(WIDE);
        player.start(setup(words), 1);
        player.wait(2500);
        let before = player.frames_drawn;
        player.pointer(Pointer::Mouse, Phase::Move, [3.0, 3.0]);
        player.wait(10_000);
        assert_eq!(player.frames_drawn - before, frames, "{words}");
    }
}

#[test]
fn muting_silences_the_game_and_is_remembered() {
    let mut player = Player::new(WIDE);
    player.press("Sound");
    player.press("Settings");
    assert_eq!(player.notes.take(), []);
    assert!(matches!(player.app.take_effects().pop(), Some(Effect::Remember(settings)) if settings.muted ));
}

#[test]
fn a_store_that_fails_is_owned_up_to_and_the_game_goes_on() {
    let mut player = Player::new(WIDE);
    player.store.fail_writes(Some("the disk is full"));
    player.start(setup("match3 moves"), 1);
    player.wait(300);
    assert!(player.shows("cannot be saved: the disk is full") && player.app.screen() == Screen::Play);
}

#[test]
fn random_input_over_a_slow_network_finds_no_panic_and_no_dead_end() {
    let keys = [Key::Space, Key::Enter, Key::Tab, Key::Backspace].into_iter().chain(Dir::ALL.map(Key::Arrow));
    let keys: Vec<Key> = keys.chain("wasdhurx".chars().map(Key::Letter)).collect();
    for (seed, setup) in (0..).zip(Setup::every_mode()) {
        let (mut rng, mut size) = (Rng::new(Seed(seed)), WIDE);
        let mut player = Player::returning(size, MemoryStore::default(), Millis(seed % 2 * 120));
        player.frame_time = 50;
        player.start(setup, seed);
        for _ in 0..1500 {
            let at = size.map(|side| rng.below(side + 20) as f32 - 10.0);
            let pointer = *rng.pick(&[Pointer::Mouse, Pointer::Finger(1), Pointer::Finger(2)]).unwrap();
            match rng.below(100) {
                0 => {
                    size = [rng.below(2000), rng.below(2000)];
                    player.input(Input::Resized { size, scale: *rng.pick(&[1.0, 1.5, 2.0]).unwrap() });
                }
                1..30 => player.key(*rng.pick(&keys).unwrap()),
                30..45 => player.wait(rng.below(300).into()),
                _ => player.pointer(
                    pointer,
                    *rng.pick(&[Phase::Down, Phase::Move, Phase::Move, Phase::Up, Phase::Cancel]).unwrap(),
                    at,
                ),
            }
        }
        player.wait(1000);
        (0..3).for_each(|_| player.key(Key::Escape));
        assert_eq!(player.app.screen(), Screen::Home);
    }
}
