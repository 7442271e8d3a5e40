//! A player at the real window.

use std::time::Duration;

use huebox_core::log::{Assist, Step};
use huebox_core::ports::input::Input;
use huebox_core::{Action, Events, GameId, Play, Seat};
use huebox_tests::{Device, Gesture, Hands, Player, setup};

use crate::desktop::{Desktop, eventually};

/// The window, and a twin of its screens that knows where everything is drawn.
pub(crate) struct Sitting {
    pub(crate) desktop: Desktop,
    pub(crate) twin: Player,
    hands: Hands,
    game: GameId,
}

impl Sitting {
    /// Opens the window, at home or with `huebox play`.
    pub(crate) fn new(game: GameId, words: &str, size: [u32; 2], scale: f32) -> Self {
        let (mut desktop, mut twin) = (Desktop::new(), Player::newcomer(size));
        twin.input(Input::Resized { size, scale });
        desktop.launch(words, size, scale);
        Self { desktop, twin, hands: Hands::default(), game }
    }

    pub(crate) fn playing(words: &str, seed: u64, size: [u32; 2], scale: f32) -> Self {
        let setup = setup(words);
        let options: String =
            setup.options().map(|(option, value)| format!(" --set {}={value}", option.name)).collect();
        let arguments = format!("play {} --mode {} --seed {seed}{options}", setup.game(), setup.mode().name);
        let mut sitting = Self::new(setup.game(), &arguments, size, scale);
        sitting.twin.start(setup, seed);
        sitting
    }

    pub(crate) fn press(&mut self, label: &str) {
        self.desktop.make(&Gesture::Stroke(vec![self.twin.control(label)]));
        self.twin.press(label);
    }

    pub(crate) fn stored(&self) -> Play {
        eventually("the play to be stored", || self.desktop.stored(self.game))
    }

    /// Makes an action, and waits for exactly that to be stored.
    pub(crate) fn act(&mut self, seat: Seat, action: &Action, device: Device) {
        let before = self.stored();
        for gesture in self.hands.gestures(&self.twin.app, &before.view(Seat::FIRST), seat, action, device) {
            self.desktop.make(&gesture);
        }
        let entry = eventually(&format!("{action:?}"), || self.stored().entries().get(before.entries().len()).cloned());
        assert_eq!((entry.seat, entry.step), (seat, Step::Do(action.clone())));
    }

    pub(crate) fn follow_hint(&mut self, device: Device) {
        let hint = self.stored().assist(Seat::FIRST, Assist::Hint, &mut Events::ignored()).unwrap().unwrap();
        self.act(Seat::FIRST, &hint, device);
    }

    /// Waits until the program has gone to sleep, and stays asleep. One that spins never gets there.
    pub(crate) fn rest(&self) {
        eventually("the program to sleep", || {
            let before = self.desktop.activity();
            std::thread::sleep(Duration::from_millis(400));
            (self.desktop.activity() == before).then_some(())
        });
    }
}
