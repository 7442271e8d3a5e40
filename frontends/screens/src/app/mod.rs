//! The app: the stack of screens, joined to an arcade, a clock and a speaker.

mod choices;
mod input;
mod lessons;
mod notices;
mod stack;
mod stills;
mod updates;
mod venues;

use glam::{Affine2, Vec2, vec2};
use huebox_core::ports::frame::Point;
use huebox_core::ports::input::Pointer;
use huebox_core::ports::{Arcade, Clock, Command, Frame, Snapshot, Speaker, Ticket};
use huebox_core::{Cell, Millis, Play, Seat, Timekeeper};

use self::notices::{Notice, Notices};
pub use self::stills::{contact_sheet, still};
use self::venues::{Tempo, Venues};
use crate::Settings;
use crate::games::{Board, Context};
use crate::screens::{Choice, Screen, World, play};
use crate::table::{Room, Table};
use crate::ui::canvas::Canvas;
use crate::ui::controls::Menu;
use crate::ui::effects::Effects;
use crate::ui::geometry::Rect;
use crate::ui::motion::ease_out;
use crate::ui::sound::Sounds;
use crate::ui::theme::Theme;

pub struct App {
    venues: Venues,
    clock: Tempo,
    timekeeper: Timekeeper,
    speaker: Box<dyn Speaker>,
    world: World,
    /// The screens above home.
    stack: Vec<Screen>,
    menu: Menu,
    /// Whether the keyboard was used last, so that a new screen shows its focus.
    keyboard: bool,
    /// The pointers that are down on the board.
    held: Vec<Pointer>,
    effects: Effects,
    sounds: Sounds,
    notices: Notices,
    /// The commands whose answers are awaited, and what each is for.
    asked: Vec<(Ticket, Purpose)>,
    /// When the open play ended.
    ended: Option<Millis>,
    pixels: [u32; 2],
    /// Pixels in a unit.
    scale: f32,
    redraw_at: Option<Millis>,
    outbox: Vec<Effect>,
}

#[derive(PartialEq)]
enum Purpose {
    Open,
    Save {
        name: String,
    },
    /// The log of a play that is being put away.
    Closing,
    /// The last command before the window closes.
    Quitting,
    Watch,
    Scores,
    Match,
}

/// What to go straight into.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Opening {
    /// The play that a command opens.
    Play(Command),
    Replay(Box<Play>),
}

/// What only the host can do.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Effect {
    /// The player asked to keep a log. `name` is safe in a file name.
    SaveLog {
        name: String,
        log: String,
    },
    /// A play in which something happened was put away, with this log.
    Closed {
        log: String,
    },
    /// The same, but a server keeps its log back.
    ClosedWithSecretSeed,
    Remember(Settings),
    /// Put this on the clipboard.
    Copy(String),
    /// Give the clipboard's text to [`App::paste`].
    Paste,
    /// Give [`App::connect`] an arcade on this server. The name is for registering, if that is needed.
    Connect {
        server: String,
        name: String,
    },
}

/// What the app needs of its host next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Needs {
    pub redraw: bool,
    /// When to call [`App::update`] again, if no input comes first.
    pub update_after: Option<Millis>,
}

impl App {
    pub fn new(
        mut arcade: impl Arcade + 'static,
        clock: impl Clock + 'static,
        speaker: impl Speaker + 'static,
        settings: Settings,
    ) -> Self {
        arcade.submit(Command::Rename(settings.name.parse().unwrap_or_default()));
        arcade.submit(Command::Overview);
        let world = World::new(settings, clock.now());
        Self {
            venues: Venues { local: Box::new(arcade), online: None, practice: None },
            timekeeper: Timekeeper::new(&clock),
            clock: Tempo::new(clock),
            speaker: Box::new(speaker),
            world,
            stack: Vec::new(),
            menu: Menu::default(),
            keyboard: false,
            held: Vec::new(),
            effects: Effects::default(),
            sounds: Sounds::default(),
            notices: Notices::default(),
            asked: Vec::new(),
            ended: None,
            pixels: [1280, 800],
            scale: 1.0,
            redraw_at: Some(Millis::ZERO),
            outbox: Vec::new(),
        }
    }

    /// No lesson comes first.
    pub fn start(&mut self, opening: Opening) {
        match opening {
            Opening::Play(command) => self.open(command),
            Opening::Replay(recorded) => self.watch(*recorded),
        }
    }

    /// Plays on a server from now on, until the player goes offline.
    pub fn connect(&mut self, server: &str, arcade: Box<dyn Arcade>) {
        self.move_to(Some((server.to_owned(), arcade)));
    }

    pub fn settings(&self) -> &Settings {
        &self.world.settings
    }

    /// Puts the open play away and leaves any match, as when the window closes.
    pub fn close(&mut self) {
        self.choose(Choice::Home);
        if self.asked.extract_if(.., |(_, purpose)| *purpose == Purpose::Match).count() > 0 {
            self.submit(Command::Withdraw);
        }
        // Commands are carried out in order, so once this is answered, all of that has been done.
        self.ask(Command::Overview, Purpose::Quitting);
        self.update();
    }

    /// Whether a server that can be reached has yet to answer what [`close`](Self::close) asked of it.
    pub fn is_closing(&self) -> bool {
        self.world.is_connected != Some(false) && self.asked.iter().any(|(_, purpose)| *purpose == Purpose::Quitting)
    }

    /// Shows a message for a few seconds.
    pub fn tell(&mut self, message: impl Into<String>) {
        self.notices.tell(message.into(), self.clock.now());
        self.changed();
    }

    /// Shows a message that must not be missed.
    pub fn warn(&mut self, message: impl Into<String>) {
        self.notices.warn(message.into(), self.clock.now());
        self.changed();
    }

    /// Has the window open at this size next time, in points, unless it is full screen.
    pub fn keep_window_size(&mut self, window: [u32; 2]) {
        if !self.world.settings.full_screen && window != self.world.settings.window {
            self.remember(Settings { window, ..self.world.settings.clone() });
        }
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.outbox)
    }

    pub fn screen(&self) -> Screen {
        self.stack.last().copied().unwrap_or(Screen::Home)
    }

    /// The open play or replay, as last heard of.
    pub fn snapshot(&self) -> Option<&Snapshot> {
        self.world.shown().map(|table| &table.snapshot)
    }

    /// Whether the board is still acting out what has happened, and so shows less than the snapshot.
    pub fn is_catching_up(&self) -> bool {
        self.world.shown().is_some_and(|table| table.board.settles_at().is_none_or(|at| at > self.clock.now()))
    }

    /// The label and the centre, in pixels, of each control that can be pressed.
    pub fn controls(&self) -> Vec<(String, Point)> {
        let usable = self.screen().controls(&self.world).into_iter().filter(|control| control.choice.is_some());
        usable.map(|control| (control.label, (control.rect.centre() * self.scale).into())).collect()
    }

    /// Where a cell of the open play is drawn, in pixels.
    pub fn locate(&self, seat: Seat, cell: Cell) -> Option<Point> {
        self.world.table.as_ref().map(|table| (table.locate(seat, cell, self.world.stage()) * self.scale).into())
    }

    /// Where a point of a scene that pans and zooms would be drawn, in pixels. That may be out of sight.
    pub fn locate_point(&self, point: [i32; 2]) -> Option<Point> {
        let table = self.world.table.as_ref()?;
        table
            .board
            .locate_point(point, play::Layout::new(self.world.stage(), table).board)
            .map(|at| (at * self.scale).into())
    }

    /// The label of the control that has the keyboard.
    pub fn focus(&self) -> Option<&str> {
        self.menu.focus()
    }

    pub fn frame(&mut self) -> Frame {
        let theme = Theme::of(self.world.is_dark(), self.world.settings.high_contrast);
        let mut canvas = Canvas::new(theme, self.clock.now());
        canvas.is_calm = self.world.settings.reduced_motion;
        if self.screen() == Screen::Result {
            canvas.frozen(|canvas| Screen::Play.draw(canvas, &self.world, &Menu::default()));
            canvas.layer(None);
        }
        let shown = ease_out(0.15 + canvas.progress(self.world.entered, 220));
        // The board must be where the pointer will find it from the first frame, so it only fades in.
        let rise = if self.screen() == Screen::Play { 0.0 } else { 14.0 * (1.0 - shown) };
        canvas.within(Affine2::from_translation(vec2(0.0, rise)), shown, |canvas| {
            self.screen().draw(canvas, &self.world, &self.menu)
        });
        self.effects.draw(&mut canvas);
        let (screen, now) = (self.world.screen, canvas.now);
        let place = screen.at(0.5, 1.0) - vec2(0.0, 36.0);
        match &self.notices.shown {
            Some(Notice { text, since, lasts }) if now < *since + *lasts + Millis(200) => {
                play::notice(&mut canvas, text, place, *since, *lasts, screen);
            }
            _ if self.world.is_connected == Some(false) => canvas.frozen(|canvas| {
                play::notice(
                    canvas,
                    "Cannot reach the server. Trying again…",
                    place,
                    Millis::ZERO,
                    now + Millis(1),
                    screen,
                );
            }),
            _ => {}
        }
        let layers;
        (layers, self.redraw_at) = canvas.finish();
        Frame { size: self.pixels, scale: self.scale, background: theme.paper, layers }
    }

    fn submit(&mut self, command: Command) -> Ticket {
        self.venues.current().submit(command)
    }

    fn changed(&mut self) {
        self.redraw_at = Some(Millis::ZERO);
    }

    /// Layouts are made for windows from 960×600 to 1280×800 when wide, and from 360×640 to 600×900 when upright.
    /// Beyond those, everything is scaled.
    fn resize(&mut self, pixels: [u32; 2], system_scale: f32) {
        let size = vec2(pixels[0] as f32, pixels[1] as f32).max(Vec2::ONE);
        let (least, most) = match (Rect { min: Vec2::ZERO, size }).is_wide() {
            true => (vec2(960.0, 600.0), vec2(1280.0, 800.0)),
            false => (vec2(360.0, 640.0), vec2(600.0, 900.0)),
        };
        self.scale = system_scale.max((size / most).min_element()).min((size / least).min_element());
        (self.pixels, self.world.screen.size) = (pixels, size / self.scale);
    }

    fn with_board<R>(&mut self, work: impl FnOnce(&mut dyn Board, &mut Context<'_>) -> R) -> Option<R> {
        self.table().map(|(table, room)| table.with_board(room, work))
    }

    /// The open replay or else the open play, and what it needs to be lent.
    fn table(&mut self) -> Option<(&mut Table, Room<'_>)> {
        let Self { venues, clock, world, effects, sounds, .. } = self;
        effects.tick(clock.now());
        let room = Room { now: clock.now(), screen: world.stage(), arcade: venues.current(), effects, sounds };
        Some((world.viewer.as_mut().map(|viewer| &mut viewer.table).or(world.table.as_mut())?, room))
    }
}
