//! Seeded random input to the window's screens, which must never panic, and must always leave a way home.

use huebox_client::{Opening, ScreenKind};
use huebox_core::ports::Command;
use huebox_core::ports::input::{Input, Key, Phase, Pointer};
use huebox_core::{Day, Dir, GameId, Millis, Rng, Seed, Setup, Skill, autoplay};
use huebox_tests::online::KeptToken;
use huebox_tests::{Player, setup};

use crate::friends::party::Party;
use crate::window::WIDE;

const TODAY: Day = Day(20_800);
/// No screen is further from home than this many presses of Escape and of a question's button.
const MOST_STEPS_HOME: u32 = 12;
const PASTED: [&str; 5] =
    ["https://a.test/#level=klink-3", "https://a.test/#device=AB12-CD34", "AB12C", "\u{1b}[2J語\n", "~/plays.json"];

/// Somebody who does anything at all.
struct Monkey {
    rng: Rng,
    size: [u32; 2],
    /// How many of a hundred inputs press a button. With none, it mostly stays on the board.
    percent_buttons: u32,
}

impl Monkey {
    fn on_the_board(seed: u64) -> Self {
        Self { rng: Rng::new(Seed(seed)), size: WIDE, percent_buttons: 0 }
    }

    fn in_the_menus(seed: u64) -> Self {
        Self { percent_buttons: 30, ..Self::on_the_board(seed) }
    }

    /// Gives the player some inputs, and then checks that they can get home.
    fn play(mut self, player: &mut Player, inputs: u32) {
        player.frame_time = 100;
        for _ in 0..inputs {
            self.do_anything(player);
        }
        go_home_by_hand(player);
    }

    fn do_anything(&mut self, player: &mut Player) {
        let rng = &mut self.rng;
        if rng.below(100) < self.percent_buttons {
            // A new screen ignores a click that comes at once.
            player.wait(700);
            match rng.pick(&player.app.controls()) {
                Some((_, centre)) => player.click(*centre),
                None => player.key(Key::Escape),
            }
            return;
        }
        // Some are a little outside the window.
        let at = self.size.map(|side| rng.below(side + 20) as f32 - 10.0);
        match rng.below(100) {
            0 => {
                self.size = [rng.below(2000), rng.below(2000)];
                player.input(Input::Resized { size: self.size, scale: *rng.pick(&[1.0, 1.5, 2.0]).unwrap() });
            }
            1 => player.app.paste(rng.pick(&PASTED).unwrap()),
            2 => player.input(Input::Typed(*rng.pick(&['a', '7', ' ', '語']).unwrap())),
            3 => player.input(Input::Pinch { at, factor: rng.below(300) as f32 / 100.0 }),
            4..6 => player.input(Input::Wheel { at, turns: rng.below(9) as f32 - 4.0 }),
            6..32 => player.key(any_key(rng)),
            32..46 => player.wait(rng.below(300).into()),
            _ => {
                let pointer = *rng.pick(&[Pointer::Mouse, Pointer::Finger(1), Pointer::Finger(2)]).unwrap();
                let phase = *rng.pick(&[Phase::Down, Phase::Move, Phase::Move, Phase::Up, Phase::Cancel]).unwrap();
                player.pointer(pointer, phase, at);
            }
        }
    }
}

fn any_key(rng: &mut Rng) -> Key {
    let mut keys = vec![Key::Space, Key::Enter, Key::Tab, Key::Backspace, Key::Delete, Key::PageDown, Key::SelectAll];
    keys.extend(Dir::ALL.map(Key::Arrow));
    keys.extend("wasdhurx".chars().map(Key::Letter));
    *rng.pick(&keys).unwrap()
}

/// Presses Escape, and says yes to each question, until the player is at home.
fn go_home_by_hand(player: &mut Player) {
    player.input(Input::Resized { size: WIDE, scale: 1.0 });
    for _ in 0..MOST_STEPS_HOME {
        player.wait(1000);
        if player.has("confirm") {
            player.press("confirm");
        } else if player.screen() == ScreenKind::Home {
            return;
        } else {
            player.key(Key::Escape);
        }
    }
    panic!("there is no way home from {:?}: {:?}", player.screen(), player.texts());
}

#[test]
fn in_every_mode_over_a_slow_network() {
    for (seed, setup) in (0..).zip(Setup::every_mode()) {
        eprintln!("{setup}");
        let delay = if seed % 2 == 0 { Millis::ZERO } else { Millis(120) };
        let mut player = Player::with_delay(WIDE, delay);
        player.start(setup, seed);
        Monkey::on_the_board(seed).play(&mut player, 1200);
    }
}

#[test]
fn in_the_last_level_of_every_chapter_and_against_every_rival() {
    let mut setups = Vec::new();
    for &game in GameId::ALL {
        setups.extend(Setup::every_level(game).skip(9).step_by(10));
    }
    for rung in &Player::new(WIDE).app.client().overview().career.ladder {
        setups.push(setup(&format!("switch versus rival={}", rung.rival)));
    }
    for (seed, setup) in (0..).zip(setups) {
        eprintln!("{setup}");
        let mut player = Player::new(WIDE);
        player.start(setup, seed);
        Monkey::on_the_board(seed).play(&mut player, 400);
    }
}

#[test]
fn in_each_games_daily_puzzles_and_replay() {
    for (seed, &game) in (0..).zip(GameId::ALL) {
        let mut player = Player::new(WIDE);
        player.clock.pass(TODAY.start());
        let recorded = autoplay(Setup::new(game), Seed(seed), Skill::Good);
        for opening in [
            Opening::Play(Command::Daily(game)),
            Opening::Play(Command::PastDaily(game, Day(TODAY.0 - 3))),
            Opening::Replay(Box::new(recorded)),
        ] {
            eprintln!("{game}");
            player.open(opening);
            Monkey::on_the_board(seed).play(&mut player, 200);
        }
    }
}

#[test]
fn in_the_menus_and_lessons_of_a_newcomer() {
    for seed in 0..10 {
        eprintln!("seed {seed}");
        let mut player = Player::newcomer(WIDE);
        player.clock.pass(TODAY.start());
        Monkey::in_the_menus(seed).play(&mut player, 400);
    }
}

#[test]
fn in_the_result_of_a_level_and_all_that_it_leads_to() {
    for (seed, words) in (0..).zip(["klink journey", "switch journey", "clench journey", "match3 journey"]) {
        eprintln!("{words}");
        let mut player = Player::new(WIDE);
        player.frame_time = 500;
        player.play_out(setup(words), seed, Skill::Best);
        Monkey::in_the_menus(seed).play(&mut player, 300);
    }
}

/// The inputs are seeded, though the server's answers come when they will.
#[test]
fn on_both_sides_of_an_online_match() {
    for (seed, mode) in (0..).zip(["classic", "versus", "dice"]) {
        eprintln!("{mode}");
        let party = Party::new();
        let mut players = party.round_of(mode, party.server.address(), &KeptToken::default());
        let mut monkeys = [Monkey::in_the_menus(seed), Monkey::on_the_board(seed)];
        for _ in 0..300 {
            for (monkey, player) in monkeys.iter_mut().zip(&mut players) {
                player.frame_time = 100;
                monkey.do_anything(player);
            }
        }
        for player in &mut players {
            player.go_home();
            player.live_until_on(ScreenKind::Home);
        }
    }
}
