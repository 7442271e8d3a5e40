//! A player at the screens, with a double behind every port.

use huebox_core::doubles::{CountingEntropy, FrameRecorder, ManualClock, MemoryStore, NoteRecorder, SlowArcade};
use huebox_core::games::kromatika;
use huebox_core::log::{Entry, Step};
use huebox_core::ports::frame::Point;
use huebox_core::ports::input::{Input, Key, Phase, Pointer};
use huebox_core::ports::{Clock, Frame, Renderer, Snapshot};
use huebox_core::{Action, GameId, Millis, Seat, Seed, Service, Setup, View};
use huebox_screens::{App, Screen, Settings};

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
        let (clock, notes) = (ManualClock::default(), NoteRecorder::default());
        let service = Service::new(clock.clone(), CountingEntropy(1), store.clone());
        let app =
            App::new(SlowArcade::new(service, clock.clone(), delay), clock.clone(), notes.clone(), Settings::default());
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
        self.app.start(setup, Some(Seed(seed)), None);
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
