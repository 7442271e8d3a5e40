//! A simulated player at the window's screens, with a double behind every port.

use huebox_client::{Client, CountIn, HostRequest, Opening, Press, ScreenKind, Settings, games};
use huebox_core::doubles::{CountingEntropy, ManualClock, MemoryStore, NoteRecorder, SlowArcade};
use huebox_core::ports::frame::Point;
use huebox_core::ports::input::{Input, Key, Phase, Pointer};
use huebox_core::ports::{Clock, Command, Frame, Snapshot, Store};
use huebox_core::{GameId, Millis, Seed, Service, Setup};
use huebox_screens::App;
use huebox_store_sqlite::SqliteStore;

use crate::gestures::{Device, Gesture, Hands};

/// How many milliseconds [`Player::wait_until`] waits between looks, and how many times it looks.
const LOOK_EVERY: u64 = 50;
const MOST_LOOKS: u32 = 20_000;
/// No screen has more controls than this.
const MOST_TABS: u32 = 100;

/// The window's app, with a manual clock and a store in memory, and a person who works its controls by their ids.
pub struct Player {
    pub app: App,
    pub clock: ManualClock,
    pub store: MemoryStore,
    pub notes: NoteRecorder,
    /// Milliseconds between frames while something moves.
    pub frame_time: u64,
    pub frames_drawn: u32,
    /// Whether frames are drawn at all. A test that never looks at the screen runs faster with none.
    pub draws: bool,
    /// Every gesture made so far, so that a real window can be given the same.
    pub made: Vec<Gesture>,
    /// Where the keyboard left the cursor in one of Kromatika's rooms, counted in the cursor's steps from the corner.
    pub(crate) room_cursor: Option<[i32; 2]>,
    pub(crate) hands: Hands,
    /// The clock's time when the play began, from which [`follow`](Self::follow) counts a log's times.
    pub(crate) began: Millis,
    last_frame: Option<Frame>,
}

/// Returns the settings of a player who needs no lesson.
pub fn experienced() -> Settings {
    let mut settings = Settings::default();
    for &game in GameId::ALL {
        for lesson in games::profile(game).lessons() {
            settings.taught.insert(lesson.name.to_owned());
        }
    }
    settings
}

impl Player {
    /// Makes a player who needs no lesson and has no plays, at home in a window of this size in pixels.
    pub fn new(size: [u32; 2]) -> Self {
        Self::returning(size, MemoryStore::default())
    }

    /// Makes a player who has had no lesson.
    pub fn newcomer(size: [u32; 2]) -> Self {
        Self::with_settings(size, MemoryStore::default(), Millis::ZERO, Settings::default())
    }

    /// Makes a player who opens the game again, with the settings that it had.
    pub fn reopening(size: [u32; 2], settings: Settings) -> Self {
        Self::with_settings(size, MemoryStore::default(), Millis::ZERO, settings)
    }

    /// Makes a player who comes back to the plays that are in a store.
    pub fn returning(size: [u32; 2], store: MemoryStore) -> Self {
        Self::with_settings(size, store, Millis::ZERO, experienced())
    }

    /// Makes a player whose commands each take `delay` to reach the arcade, and whose replies take as long again.
    pub fn with_delay(size: [u32; 2], delay: Millis) -> Self {
        Self::with_settings(size, MemoryStore::default(), delay, experienced())
    }

    /// Makes a player who comes back to the plays that are in a database. Their own `store` stays empty.
    pub fn on_database(size: [u32; 2], database: SqliteStore) -> Self {
        Self::on_any_store(size, database, Millis::ZERO, experienced())
    }

    fn with_settings(size: [u32; 2], store: MemoryStore, delay: Millis, settings: Settings) -> Self {
        let mut player = Self::on_any_store(size, store.clone(), delay, settings);
        player.store = store;
        player
    }

    fn on_any_store(size: [u32; 2], store: impl Store + 'static, delay: Millis, settings: Settings) -> Self {
        let clock = ManualClock::default();
        let notes = NoteRecorder::default();
        let service = Service::new(clock.clone(), CountingEntropy(1), store);
        let arcade = SlowArcade::new(service, clock.clone(), delay);
        let client = Client::new(arcade, clock.clone(), settings);
        let mut player = Self {
            app: App::new(client, notes.clone()),
            clock,
            store: MemoryStore::default(),
            notes,
            frame_time: 16,
            frames_drawn: 0,
            draws: true,
            made: Vec::new(),
            room_cursor: None,
            hands: Hands::default(),
            began: Millis::ZERO,
            last_frame: None,
        };
        player.input(Input::Resized { size, scale: 1.0 });
        // Home needs the answer to the client's first command.
        let round_trip = delay + delay;
        player.wait(round_trip.0);
        player
    }

    /// Starts a play as the command line does, in place of any unfinished one, and waits until it is on the screen.
    pub fn start(&mut self, setup: Setup, seed: u64) {
        self.hands = Hands::default();
        self.room_cursor = None;
        self.go_home();
        self.open(Opening::Play(Command::Start { setup, seed: Some(Seed(seed)), rival: None }));
        self.began = self.clock.now();
        let has_begun = |player: &Self| matches!(player.screen(), ScreenKind::Play | ScreenKind::CountIn);
        self.wait_until(|player| has_begun(player) || player.has("confirm"));
        if self.has("confirm") {
            self.press("confirm");
            self.began = self.clock.now();
            self.wait_until(has_begun);
        }
        self.sit_out_count_in();
        self.wait_for(ScreenKind::Play);
    }

    /// Waits until a timed play has been counted in, if one is being counted.
    pub fn sit_out_count_in(&mut self) {
        if let Some(count_in) = self.app.client().count_in() {
            let left = count_in.since + CountIn::LENGTH - self.clock.now();
            self.make(Gesture::Wait(left));
            self.began = self.clock.now();
        }
    }

    /// Asks the client to open a play or a replay. It does not wait for a slow arcade's answer.
    pub fn open(&mut self, opening: Opening) {
        self.app.client_mut().open(opening);
        self.wait(0);
    }

    /// Closes whatever is open, with no question, as closing the window does, and waits until the arcade has done so.
    ///
    /// It does not wait for a server, whose answer takes real time. [`live_until`](Self::live_until) does that.
    pub fn go_home(&mut self) {
        self.app.client_mut().close();
        self.wait(0);
        let is_on_a_server = self.app.client().connection().is_some();
        if !is_on_a_server {
            self.wait_until(|player| !player.app.client().is_closing());
        }
    }

    pub fn input(&mut self, input: Input) {
        self.app.input(input);
        self.wait(0);
    }

    /// Lets time pass as a window does: it sleeps for as long as the app allows, and draws when asked.
    ///
    /// `wait(0)` takes no time, but still updates the app and draws what has changed.
    pub fn wait(&mut self, millis: u64) {
        let until = self.clock.now() + Millis(millis);
        loop {
            if self.app.update().redraw && self.draws {
                self.last_frame = Some(self.app.frame());
                self.frames_drawn += 1;
            }
            // The app learns when its next frame is due by drawing one, so it is asked again.
            let needs = self.app.update();
            let mut sleep = until - self.clock.now();
            if sleep == Millis::ZERO {
                return;
            }
            if let Some(update_after) = needs.update_after {
                sleep = sleep.min(update_after);
            }
            if needs.redraw {
                sleep = sleep.min(Millis(self.frame_time));
            }
            self.clock.pass(sleep);
        }
    }

    /// Lets the manual clock run until `is_done` is true of the player, and panics if it never is.
    #[track_caller]
    pub fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        self.wait(0);
        for _ in 0..MOST_LOOKS {
            if is_done(self) {
                return;
            }
            self.wait(LOOK_EVERY);
        }
        panic!("still on {:?} with {:?}", self.screen(), self.texts());
    }

    #[track_caller]
    pub fn wait_for(&mut self, screen: ScreenKind) {
        self.wait_until(|player| player.screen() == screen);
    }

    pub fn pointer(&mut self, pointer: Pointer, phase: Phase, at: Point) {
        self.input(Input::Pointer { pointer, phase, at });
    }

    /// Presses a key at once, even if a new screen will ignore it.
    pub fn key(&mut self, key: Key) {
        self.input(Input::Key(key));
    }

    /// Clicks at once, even if a new screen will ignore it.
    pub fn click(&mut self, at: Point) {
        self.pointer(Pointer::Mouse, Phase::Down, at);
        self.pointer(Pointer::Mouse, Phase::Up, at);
    }

    /// Types as a keyboard does: each key, and then its character.
    pub fn write(&mut self, text: &str) {
        for letter in text.chars() {
            self.key(if letter == ' ' { Key::Space } else { Key::Letter(letter.to_ascii_lowercase()) });
            self.input(Input::Typed(letter));
        }
    }

    /// Makes a gesture as a person does, who looks at a new screen before pressing anything on it.
    pub fn make(&mut self, gesture: Gesture) {
        self.wait_until_ready_for(&gesture);
        self.made.push(gesture.clone());
        match gesture {
            Gesture::Key(key) => self.key(key),
            Gesture::Wait(time) => self.wait(time.0),
            Gesture::Stroke(points) => {
                self.pointer(Pointer::Mouse, Phase::Down, points[0]);
                for point in &points[1..] {
                    self.pointer(Pointer::Mouse, Phase::Move, *point);
                }
                self.pointer(Pointer::Mouse, Phase::Up, points[points.len() - 1]);
            }
        }
    }

    /// Waits for as long as the client's press guard would ignore a gesture, and adds that wait to `made`.
    fn wait_until_ready_for(&mut self, gesture: &Gesture) {
        let press = match gesture {
            Gesture::Key(Key::Enter) => Press::Enter,
            Gesture::Key(Key::Space) => Press::Space,
            Gesture::Stroke(points) => Press::Pointer(self.app.to_units(points[0]).into()),
            _ => return,
        };
        let since = self.clock.now();
        while self.app.client().would_ignore(press) {
            self.wait(LOOK_EVERY);
        }
        if self.clock.now() > since {
            self.made.push(Gesture::Wait(self.clock.now() - since));
        }
    }

    /// Returns whether a control with this id can be worked.
    pub fn has(&self, id: &str) -> bool {
        self.app.controls().iter().any(|(other, _)| other == id)
    }

    /// Returns the centre of a control, in pixels.
    #[track_caller]
    pub fn control(&self, id: &str) -> Point {
        let controls = self.app.controls();
        match controls.iter().find(|(other, _)| other == id) {
            Some((_, centre)) => *centre,
            None => panic!("no {id:?} among {controls:?}"),
        }
    }

    /// Clicks the control with an id, once the screen will take the click. If that starts a count-in, it sits that out.
    #[track_caller]
    pub fn press(&mut self, id: &str) {
        // A server's answer may move the control during this wait, so it is looked for again afterwards.
        self.wait_until_ready_for(&Gesture::Stroke(vec![self.control(id)]));
        self.make(Gesture::Stroke(vec![self.control(id)]));
        self.sit_out_count_in();
    }

    #[track_caller]
    pub fn press_each(&mut self, ids: &[&str]) {
        for id in ids {
            self.press(id);
        }
    }

    /// Clicks a control, or tabs to it and presses Enter.
    #[track_caller]
    pub fn choose(&mut self, id: &str, device: Device) {
        match device {
            Device::Pointer => self.press(id),
            Device::Keyboard => {
                self.tab_to(id);
                self.make(Gesture::Key(Key::Enter));
                self.sit_out_count_in();
            }
        }
    }

    #[track_caller]
    pub fn choose_each(&mut self, ids: &[&str], device: Device) {
        for id in ids {
            self.choose(id, device);
        }
    }

    #[track_caller]
    pub fn tab_to(&mut self, id: &str) {
        for _ in 0..MOST_TABS {
            if self.app.focus() == Some(id) {
                return;
            }
            self.make(Gesture::Key(Key::Tab));
        }
        panic!("Tab does not reach {id:?} among {:?}", self.app.controls());
    }

    pub fn screen(&self) -> ScreenKind {
        self.app.screen()
    }

    #[track_caller]
    pub fn snapshot(&self) -> &Snapshot {
        self.app.client().snapshot().expect("a play is open")
    }

    /// Returns what the client has asked of its host since this was last called.
    pub fn host_requests(&mut self) -> Vec<HostRequest> {
        self.app.client_mut().take_host_requests()
    }

    /// Presses Save log, and returns the log.
    #[track_caller]
    pub fn save_log(&mut self) -> String {
        if self.has("more") {
            self.press("more");
        }
        self.press("save-log");
        match self.host_requests().pop() {
            Some(HostRequest::SaveLog { log, .. }) => log,
            other => panic!("no log, but {other:?}"),
        }
    }

    /// Returns the frame that was drawn last.
    pub fn frame(&self) -> &Frame {
        self.last_frame.as_ref().expect("the app draws as it starts")
    }

    /// Returns each text in the frame that was drawn last.
    pub fn texts(&self) -> Vec<&str> {
        self.frame().layers.iter().flat_map(|layer| &layer.texts).map(|text| text.text.as_str()).collect()
    }

    /// Returns whether some words are part of any one text in the frame that was drawn last.
    pub fn shows(&self, text: &str) -> bool {
        self.texts().iter().any(|shown| shown.contains(text))
    }
}
