//! The app: the stack of screens, joined to an arcade, a clock and a speaker.

mod choices;
mod input;
mod stills;
mod updates;

use glam::{Affine2, Vec2, vec2};
use huebox_core::ports::frame::Point;
use huebox_core::ports::input::Pointer;
use huebox_core::ports::{Arcade, Clock, Command, Frame, Overview, Snapshot, Speaker, Ticket};
use huebox_core::{Cell, GameId, Millis, Seat, Seed, Setup, Skill};

pub use self::stills::{contact_sheet, still};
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
use crate::ui::theme::{DARK, LIGHT};

const NOTICE_LASTS: Millis = Millis::seconds(5);

pub struct App {
    arcade: Box<dyn Arcade>,
    clock: Box<dyn Clock>,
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
    notice: Option<(String, Millis)>,
    /// The command that will open a play, while its answer is awaited.
    opening: Option<Ticket>,
    /// The logs that were asked for, and what each is for.
    exports: Vec<(Ticket, Export)>,
    /// When the open play ended.
    ended: Option<Millis>,
    pixels: [u32; 2],
    /// Pixels in a unit.
    scale: f32,
    redraw_at: Option<Millis>,
    outbox: Vec<Effect>,
}

enum Export {
    Save { name: String },
    Closing,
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
    Remember(Settings),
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
        arcade.submit(Command::Overview);
        let world = World {
            screen: Rect::new(0.0, 0.0, 1280.0, 800.0),
            settings,
            system_is_dark: false,
            overview: Overview::default(),
            setup: Setup::new(GameId::ALL[0]),
            rival: Some(Skill::Good),
            table: None,
            entered: clock.now(),
        };
        Self {
            arcade: Box::new(arcade),
            clock: Box::new(clock),
            speaker: Box::new(speaker),
            world,
            stack: Vec::new(),
            menu: Menu::default(),
            keyboard: false,
            held: Vec::new(),
            effects: Effects::default(),
            sounds: Sounds::default(),
            notice: None,
            opening: None,
            exports: Vec::new(),
            ended: None,
            pixels: [1280, 800],
            scale: 1.0,
            redraw_at: Some(Millis::ZERO),
            outbox: Vec::new(),
        }
    }

    /// Goes straight into a play. A second seat goes to a bot, or with no `rival` to a second player.
    pub fn start(&mut self, setup: Setup, seed: Option<Seed>, rival: Option<Skill>) {
        self.world.rival = rival;
        self.choose(Choice::Start(setup, seed));
    }

    /// Puts the open play away, as when the window closes.
    pub fn close(&mut self) {
        self.choose(Choice::Home);
        self.update();
    }

    /// Shows a message for a few seconds.
    pub fn tell(&mut self, message: impl Into<String>) {
        self.notice = Some((message.into(), self.clock.now()));
        self.changed();
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.outbox)
    }

    pub fn screen(&self) -> Screen {
        self.stack.last().copied().unwrap_or(Screen::Home)
    }

    /// The open play, as last heard of.
    pub fn snapshot(&self) -> Option<&Snapshot> {
        self.world.table.as_ref().map(|table| &table.snapshot)
    }

    /// Whether the board is still acting out what has happened, and so shows less than the snapshot.
    pub fn is_catching_up(&self) -> bool {
        self.world.table.as_ref().is_some_and(|table| table.board.settles_at().is_none_or(|at| at > self.clock.now()))
    }

    /// The label and the centre, in pixels, of each control that can be pressed.
    pub fn controls(&self) -> Vec<(String, Point)> {
        let usable = self.screen().controls(&self.world).into_iter().filter(|control| control.choice.is_some());
        usable.map(|control| (control.label, (control.rect.centre() * self.scale).into())).collect()
    }

    /// Where a cell of the open play is drawn, in pixels.
    pub fn locate(&self, seat: Seat, cell: Cell) -> Option<Point> {
        self.world.table.as_ref().map(|table| (table.locate(seat, cell, self.world.screen) * self.scale).into())
    }

    /// Where a point of a scene that pans and zooms would be drawn, in pixels. That may be out of sight.
    pub fn locate_point(&self, point: [i32; 2]) -> Option<Point> {
        let table = self.world.table.as_ref()?;
        table
            .board
            .locate_point(point, play::Layout::new(self.world.screen, table).board)
            .map(|at| (at * self.scale).into())
    }

    /// The label of the control that has the keyboard.
    pub fn focus(&self) -> Option<&str> {
        self.menu.focus()
    }

    pub fn frame(&mut self) -> Frame {
        let theme = if self.world.is_dark() { &DARK } else { &LIGHT };
        let mut canvas = Canvas::new(theme, self.clock.now());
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
        if let Some((message, since)) = &self.notice {
            let screen = self.world.screen;
            play::notice(&mut canvas, message, screen.at(0.5, 1.0) - vec2(0.0, 36.0), *since, NOTICE_LASTS, screen);
        }
        let layers;
        (layers, self.redraw_at) = canvas.finish();
        Frame { size: self.pixels, scale: self.scale, background: theme.paper, layers }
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

    /// The open play, and what it needs to be lent.
    fn table(&mut self) -> Option<(&mut Table, Room<'_>)> {
        let Self { arcade, clock, world, effects, sounds, .. } = self;
        effects.tick(clock.now());
        Some((
            world.table.as_mut()?,
            Room { now: clock.now(), screen: world.screen, arcade: &mut **arcade, effects, sounds },
        ))
    }
}
