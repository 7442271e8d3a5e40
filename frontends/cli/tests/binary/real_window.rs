//! A player at the real window, who knows where things are from a simulated twin of its screens.

use std::time::Duration;

use huebox_core::log::{Assist, Step};
use huebox_core::ports::input::Input;
use huebox_core::{Action, Events, GameId, Play, Seat};
use huebox_tests::online::eventually;
use huebox_tests::{Device, Gesture, Hands, Player, setup};

use crate::desktop::{Desktop, Viewport};

/// A program that does nothing for this long is asleep.
const STILLNESS: Duration = Duration::from_millis(400);

pub(crate) struct RealWindow {
    pub(crate) desktop: Desktop,
    /// The same screens at the same size, in this process.
    pub(crate) twin: Player,
    hands: Hands,
    /// The game whose stored plays are looked at.
    game: GameId,
}

impl RealWindow {
    /// Runs the program with some arguments, on a desktop of its own.
    pub(crate) fn new(game: GameId, arguments: &str, viewport: Viewport) -> Self {
        let mut twin = Player::newcomer(viewport.pixels);
        twin.input(Input::Resized { size: viewport.pixels, scale: viewport.scale });
        let mut desktop = Desktop::new();
        desktop.launch(arguments, viewport);
        Self { desktop, twin, hands: Hands::default(), game }
    }

    /// Runs `huebox play` on a setup such as `"match3 moves size=6"`.
    pub(crate) fn playing(words: &str, seed: u64, viewport: Viewport) -> Self {
        let setup = setup(words);
        let mut arguments = format!("play {} --mode {} --seed {seed}", setup.game(), setup.mode().name);
        for (option, value) in setup.options() {
            arguments += &format!(" --set {}={value}", option.name);
        }
        let mut window = Self::new(setup.game(), &arguments, viewport);
        window.twin.start(setup, seed);
        window
    }

    /// Clicks a control in the window and in its twin.
    pub(crate) fn press(&mut self, id: &str) {
        self.desktop.wait_out_double_press();
        self.desktop.perform(&Gesture::Stroke(vec![self.twin.control(id)]));
        self.twin.press(id);
    }

    pub(crate) fn press_each(&mut self, ids: &[&str]) {
        for id in ids {
            self.press(id);
        }
    }

    /// Says yes to the question that a new game asks before it ends an unfinished one.
    ///
    /// The twin is left as it is.
    pub(crate) fn confirm_new_game(&self) {
        self.wait_until_asleep();
        for key in ["Tab", "Right", "Return"] {
            self.desktop.key(key);
        }
    }

    /// Waits until the game has a stored play, and returns the latest, as the program has stored it so far.
    pub(crate) fn stored(&self) -> Play {
        eventually("the play to be stored", || self.desktop.stored(self.game))
    }

    /// Makes an action in the window alone, and waits for exactly that to be stored.
    pub(crate) fn act(&mut self, seat: Seat, action: &Action, device: Device) {
        let before = self.stored();
        for gesture in self.hands.gestures(&self.twin.app, &before.view(Seat::FIRST), seat, action, device) {
            self.desktop.perform(&gesture);
        }
        let next_entry = || self.stored().entries().get(before.entries().len()).cloned();
        let entry = eventually(&format!("{action:?}"), next_entry);
        assert_eq!(entry.seat, seat);
        assert_eq!(entry.step, Step::Do(action.clone()));
    }

    /// Makes the move that a hint would show, without asking the program for one.
    pub(crate) fn make_a_good_move(&mut self, device: Device) {
        let hint = self.stored().assist(Seat::FIRST, Assist::Hint, &mut Events::ignored()).unwrap().unwrap();
        self.act(Seat::FIRST, &hint, device);
    }

    /// Waits until the program has gone to sleep, and stays asleep. One that spins never gets there.
    pub(crate) fn wait_until_asleep(&self) {
        eventually("the program to sleep", || {
            let before = self.desktop.activity();
            std::thread::sleep(STILLNESS);
            (self.desktop.activity() == before).then_some(())
        });
    }
}
