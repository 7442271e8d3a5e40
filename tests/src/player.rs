//! A player at the screens, with a double behind every port.

use huebox_core::doubles::{CountingEntropy, FrameRecorder, ManualClock, MemoryStore, NoteRecorder, SlowArcade};
use huebox_core::games::kromatika::{self, KromatikaBot};
use huebox_core::games::{clench, klink};
use huebox_core::log::{Entry, Step};
use huebox_core::ports::frame::Point;
use huebox_core::ports::input::{Input, Key, Phase, Pointer};
use huebox_core::ports::{Clock, Command, Frame, Renderer, Snapshot};
use huebox_core::{Action, Bot, Event, GameId, Millis, Rng, Seat, Seed, Service, Setup, Skill, View, autoplay};
use huebox_screens::{App, Opening, Screen, Settings};

use crate::{Device, Gesture, Hands};

pub struct Player {
    pub app: App,
    pub clock: ManualClock,
    pub store: MemoryStore,
    pub notes: NoteRecorder,
    /// Milliseconds between frames while something moves.
    pub frame_time: u64,
    pub frames_drawn: u32,
    /// A test that never looks at the screen runs faster without.
    pub draws: bool,
    /// Every gesture made so far, so that a real window can be given the same.
    pub made: Vec<Gesture>,
    /// Where the keyboard left a room's cursor, in its steps.
    pub(crate) room_cursor: Option<[i32; 2]>,
    screen: FrameRecorder,
    hands: Hands,
    /// The clock's time when the play began.
    began: Millis,
}

impl Player {
    pub fn new(size: [u32; 2]) -> Self {
        Self::returning(size, MemoryStore::default(), Millis::ZERO)
    }

    /// With what is in a store, and an arcade that lies `delay` away.
    pub fn returning(size: [u32; 2], store: MemoryStore, delay: Millis) -> Self {
        Self::with_settings(size, store, delay, Settings::experienced())
    }

    pub fn with_settings(size: [u32; 2], store: MemoryStore, delay: Millis, settings: Settings) -> Self {
        let (clock, notes) = (ManualClock::default(), NoteRecorder::default());
        let service = Service::new(clock.clone(), CountingEntropy(1), store.clone());
        let app = App::new(SlowArcade::new(service, clock.clone(), delay), clock.clone(), notes.clone(), settings);
        let (made, room_cursor, screen, hands, began) = Default::default();
        let mut player = Self {
            app,
            clock,
            store,
            notes,
            frame_time: 16,
            frames_drawn: 0,
            draws: true,
            made,
            room_cursor,
            screen,
            hands,
            began,
        };
        player.input(Input::Resized { size, scale: 1.0 });
        player.wait(2 * delay.0);
        player
    }

    /// Starts a play, and returns the moment that it opens.
    pub fn start(&mut self, setup: Setup, seed: u64) {
        self.app.start(Opening::Play(Command::Start { setup, seed: Some(Seed(seed)), rival: None }));
        (self.hands, self.room_cursor, self.began) = (Hands::default(), None, self.clock.now());
        self.wait_until(|player| player.app.screen() == Screen::Play);
    }

    pub fn input(&mut self, input: Input) {
        self.app.input(input);
        self.wait(0);
    }

    /// Lets time pass as a window does: it sleeps for as long as the app allows, and draws when asked.
    pub fn wait(&mut self, millis: u64) {
        let until = self.clock.now() + Millis(millis);
        loop {
            if self.app.update().redraw && self.draws {
                self.screen.draw(&self.app.frame()).unwrap_or_else(|never| match never {});
                self.frames_drawn += 1;
            }
            let (needs, left) = (self.app.update(), until - self.clock.now());
            if left == Millis::ZERO {
                return;
            }
            self.clock.pass(
                needs
                    .update_after
                    .into_iter()
                    .chain(needs.redraw.then_some(Millis(self.frame_time)))
                    .fold(left, Millis::min),
            );
        }
    }

    #[track_caller]
    pub fn wait_until(&mut self, done: impl Fn(&Self) -> bool) {
        self.wait(0);
        for _ in 0..20_000 {
            if done(self) {
                return;
            }
            self.wait(50);
        }
        panic!("still on {:?} with {:?}", self.app.screen(), self.texts());
    }

    pub fn pointer(&mut self, pointer: Pointer, phase: Phase, at: Point) {
        self.input(Input::Pointer { pointer, phase, at });
    }

    pub fn key(&mut self, key: Key) {
        self.input(Input::Key(key));
    }

    /// Types as a keyboard does: each key, and then its character.
    pub fn write(&mut self, text: &str) {
        for letter in text.chars() {
            self.key(if letter == ' ' { Key::Space } else { Key::Letter(letter.to_ascii_lowercase()) });
            self.input(Input::Typed(letter));
        }
    }

    pub fn has(&self, label: &str) -> bool {
        self.app.controls().iter().any(|(name, _)| name == label)
    }

    /// Plays a whole game as a bot did, up to its result.
    pub fn play_out(&mut self, setup: Setup, seed: u64, skill: Skill) {
        self.start(setup.clone(), seed);
        self.follow(autoplay(setup, Seed(seed), skill).entries(), Device::Pointer);
        self.wait_until(|player| player.app.screen() == Screen::Result);
    }

    /// Does what the open lesson asks, up to its farewell.
    pub fn study(&mut self, device: Device) {
        let mut bot = KromatikaBot::remembering(25, Rng::new(Seed(1)));
        (self.hands, self.room_cursor) = (Hands::default(), None);
        for _ in 0..400 {
            self.wait(900);
            self.wait_until(|player| !player.app.is_catching_up());
            if !self.has("Skip lesson") {
                return;
            }
            let snapshot = self.snapshot().clone();
            let action = match &snapshot.view {
                _ if self.shows("press Skip") => Some(Action::Klink(klink::Action::Skip)),
                _ if self.shows("press the bulb") => Some(Action::Kromatika(kromatika::Action::Hint)),
                View::Clench(view) if self.shows("The discs") => {
                    view.junctions().next().map(|cell| Action::Clench(clench::Action::Toggle(cell)))
                }
                View::Kromatika(view) => bot.choose(view).map(Action::Kromatika),
                _ => snapshot.hint.or_else(|| {
                    self.key(Key::Letter('h'));
                    self.snapshot().hint.clone()
                }),
            };
            action.iter().for_each(|action| self.act(Seat::FIRST, action, device));
            for event in &self.snapshot().events {
                if let Event::Kromatika(event) = event {
                    bot.notice(event);
                }
            }
        }
        panic!("the lesson does not end: {:?}", self.texts());
    }

    pub fn make(&mut self, gesture: Gesture) {
        self.made.push(gesture.clone());
        match gesture {
            Gesture::Key(key) => self.key(key),
            Gesture::Stroke(points) => {
                self.pointer(Pointer::Mouse, Phase::Down, points[0]);
                points[1..].iter().for_each(|point| self.pointer(Pointer::Mouse, Phase::Move, *point));
                self.pointer(Pointer::Mouse, Phase::Up, points[points.len() - 1]);
            }
        }
    }

    #[track_caller]
    pub fn control(&self, label: &str) -> Point {
        let controls = self.app.controls();
        let Some((_, centre)) = controls.iter().find(|(name, _)| name == label) else {
            panic!("no {label:?} among {controls:?}")
        };
        *centre
    }

    #[track_caller]
    pub fn press(&mut self, label: &str) {
        self.make(Gesture::Stroke(vec![self.control(label)]));
    }

    /// Presses a control, or tabs to it.
    #[track_caller]
    pub fn choose(&mut self, label: &str, device: Device) {
        if device == Device::Pointer {
            return self.press(label);
        }
        self.control(label);
        while self.app.focus() != Some(label) {
            self.make(Gesture::Key(Key::Tab));
        }
        self.make(Gesture::Key(Key::Enter));
    }

    pub fn act(&mut self, seat: Seat, action: &Action, device: Device) {
        let view = self.snapshot().view.clone();
        if let (View::Kromatika(view), Action::Kromatika(action)) = (&view, action)
            && !matches!(action, kromatika::Action::Flip(_))
        {
            self.hands = Hands::default();
            return self.adventure(view, action, device);
        }
        for gesture in self.hands.gestures(&self.app, &view, seat, action, device) {
            self.make(gesture);
        }
    }

    /// Does what a log's entries did, each at its time or as soon after as the board shows it, through the screens' own input.
    pub fn follow(&mut self, entries: &[Entry], device: Device) {
        for entry in entries {
            self.wait((self.began + entry.at - self.clock.now()).0);
            self.wait_until(|player| !player.app.is_catching_up());
            if self.snapshot().setup.game() == GameId::Kromatika {
                // Each room has its own clock, which must not pay for the cut scenes before it.
                self.began = self.clock.now() - entry.at;
            }
            match &entry.step {
                Step::Do(action) => self.act(entry.seat, action, device),
                Step::Assist(assist) => self.key(Key::Letter(assist.to_string().remove(0))),
                Step::Leave => {
                    self.press("Pause");
                    self.press("End game");
                }
            }
        }
    }

    #[track_caller]
    pub fn snapshot(&self) -> &Snapshot {
        self.app.snapshot().expect("a play is open")
    }

    /// The frame that was drawn last.
    pub fn frame(&self) -> &Frame {
        self.screen.0.as_ref().expect("the app draws as it starts")
    }

    pub fn texts(&self) -> Vec<&str> {
        self.frame().layers.iter().flat_map(|layer| &layer.texts).map(|text| text.text.as_str()).collect()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.texts().iter().any(|shown| shown.contains(text))
    }
}
