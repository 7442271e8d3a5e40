//! How the simulated player makes moves, follows a log, and takes a lesson.

use huebox_client::ScreenKind;
use huebox_core::games::kromatika::{self, KromatikaBot};
use huebox_core::games::{clench, klink};
use huebox_core::log::{Assist, Entry, Step};
use huebox_core::ports::Clock;
use huebox_core::ports::input::Key;
use huebox_core::{Action, Bot, Event, GameId, Rng, Seat, Seed, Setup, Skill, View, autoplay};

use crate::gestures::{Device, Gesture, Hands};
use crate::player::Player;

/// No lesson takes more moves than this, even for a bot that is learning a duel's cards.
const MOST_LESSON_MOVES: u32 = 400;
/// How many milliseconds the player waits before each move of a lesson.
const THINKING_TIME: u64 = 900;
/// How many cards a duel has.
const ALL_CARDS: usize = 25;

impl Player {
    /// Makes an action by the gestures that a person would use.
    pub fn act(&mut self, seat: Seat, action: &Action, device: Device) {
        let view = self.snapshot().view.clone();
        if let (View::Kromatika(view), Action::Kromatika(action)) = (&view, action)
            && !matches!(action, kromatika::Action::Flip(_))
        {
            self.hands = Hands::default();
            self.act_in_kromatika(view, action, device);
            return;
        }
        for gesture in self.hands.gestures(&self.app, &view, seat, action, device) {
            self.make(gesture);
        }
    }

    /// Asks for an assist by its key, and presses the key again if that brings up a question.
    pub fn assist(&mut self, assist: Assist) {
        let first_letter = assist.to_string().remove(0);
        let key = Key::Letter(first_letter);
        self.make(Gesture::Key(key));
        if self.app.client().is_asking() {
            self.make(Gesture::Key(key));
        }
    }

    /// Ends the open play from its pause screen.
    pub fn end_game(&mut self) {
        self.press_each(&["pause", "end-game", "confirm"]);
    }

    /// Does what a log's entries did, each at its time or as soon after as the board shows it.
    pub fn follow(&mut self, entries: &[Entry], device: Device) {
        for entry in entries {
            // A difference of `Millis` stops at zero, so an entry that is overdue is not waited for.
            let until_due = self.began + entry.at - self.clock.now();
            self.wait(until_due.0);
            self.catch_up();
            if self.snapshot().setup.game() == GameId::Kromatika {
                // Each room has its own clock, which must not pay for the cut scenes before it.
                self.began = self.clock.now() - entry.at;
            }
            match &entry.step {
                Step::Do(action) => self.act(entry.seat, action, device),
                Step::Assist(assist) => self.assist(*assist),
                Step::Leave => self.end_game(),
            }
        }
    }

    /// Waits until the board has shown all that has happened, and turns each page of any cut scene that comes.
    pub fn catch_up(&mut self) {
        const NEXT_PAGE: &str = "kromatika-next-page";

        loop {
            self.wait_until(|player| player.has(NEXT_PAGE) || !player.app.is_catching_up());
            if !self.has(NEXT_PAGE) {
                return;
            }
            self.press(NEXT_PAGE);
        }
    }

    /// Follows a log in a play that has just been opened through the screens.
    pub fn follow_from_now(&mut self, entries: &[Entry], device: Device) {
        self.hands = Hands::default();
        self.began = self.clock.now();
        self.follow(entries, device);
    }

    /// Plays a whole game as a bot did, up to its result.
    pub fn play_out(&mut self, setup: Setup, seed: u64, skill: Skill) {
        self.start(setup.clone(), seed);
        self.follow(autoplay(setup, Seed(seed), skill).entries(), Device::Pointer);
        self.catch_up();
        self.wait_for(ScreenKind::Result);
    }

    /// Does what the open lesson asks, up to its farewell.
    pub fn study(&mut self, device: Device) {
        let mut bot = KromatikaBot::remembering(ALL_CARDS, Rng::new(Seed(1)));
        self.hands = Hands::default();
        self.room_cursor = None;
        for _ in 0..MOST_LESSON_MOVES {
            self.wait(THINKING_TIME);
            self.wait_until(|player| !player.app.is_catching_up());
            let Some(step) = self.app.client().lesson().and_then(|lesson| lesson.step()) else {
                return;
            };
            if let Some(action) = self.move_for_step(step.name, &mut bot) {
                self.act(Seat::FIRST, &action, device);
            }
            for event in &self.snapshot().events {
                if let Event::Kromatika(event) = event {
                    bot.notice(event);
                }
            }
        }
        panic!("the lesson does not end: {:?}", self.texts());
    }

    /// Returns the move that a lesson's step asks for. For most steps it asks the game for a hint, and returns that.
    fn move_for_step(&mut self, step: &str, bot: &mut KromatikaBot) -> Option<Action> {
        match (&self.snapshot().view, step) {
            (View::Klink(_), "skip") => Some(Action::Klink(klink::Action::Skip)),
            (View::Clench(view), "toggle") => {
                let junction = view.junctions().next()?;
                Some(Action::Clench(clench::Action::Toggle(junction)))
            }
            (View::Kromatika(_), "hint") => Some(Action::Kromatika(kromatika::Action::Hint)),
            (View::Kromatika(view), _) => bot.choose(view).map(Action::Kromatika),
            _ => {
                if self.snapshot().hint.is_none() {
                    self.assist(Assist::Hint);
                }
                self.snapshot().hint.clone()
            }
        }
    }
}
