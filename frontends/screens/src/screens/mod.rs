//! The screens of the stack. Each lays out its controls and draws itself; the app carries out what is chosen.

mod home;
mod pause;
pub(crate) mod play;
mod result;
mod setup;

use glam::Vec2;
use huebox_core::log::Assist;
use huebox_core::ports::{Overview, SaveId, Standing};
use huebox_core::{Action, GameId, Millis, Seat, Seed, Setup, Skill};

use crate::Settings;
use crate::games::{self, Request};
use crate::table::Table;
use crate::ui::canvas::{Canvas, Figure};
use crate::ui::controls::{Control, Menu};
use crate::ui::geometry::Rect;
use crate::ui::theme::{self, Tint};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Screen {
    Home,
    Setup,
    Play,
    Pause,
    Result,
}

/// What pressing a control asks for.
#[derive(Clone, Debug)]
pub(crate) enum Choice {
    Back,
    Home,
    Open(GameId),
    Change(Setup),
    Rival(Option<Skill>),
    Start(Setup, Option<Seed>),
    Continue(SaveId),
    Pause,
    Act(Action),
    Ask(Request),
    Assist(Assist),
    Leave(Seat),
    SaveLog,
    Settings(Settings),
}

pub(crate) type Controls = Vec<Control<Choice>>;

/// All that the screens show.
pub(crate) struct World {
    pub(crate) screen: Rect,
    pub(crate) settings: Settings,
    pub(crate) system_is_dark: bool,
    pub(crate) overview: Overview,
    /// What the setup screen is editing.
    pub(crate) setup: Setup,
    /// Who takes the second seat, where there is one: a bot, or else another player at this keyboard.
    pub(crate) rival: Option<Skill>,
    pub(crate) table: Option<Table>,
    /// When the screen on top of the stack got there.
    pub(crate) entered: Millis,
}

impl World {
    pub(crate) fn is_dark(&self) -> bool {
        self.settings.dark.unwrap_or(self.system_is_dark)
    }

    fn waiting(&self, game: GameId) -> Option<&Standing> {
        self.overview.waiting.iter().find(|standing| standing.setup.game() == game)
    }

    fn best(&self, setup: &Setup) -> Option<&Standing> {
        self.overview.bests.iter().find(|standing| standing.setup == *setup)
    }

    /// How the player last set a game up.
    pub(crate) fn last_setup(&self, game: GameId) -> Setup {
        let latest = self.overview.latest.iter().find(|standing| standing.setup.game() == game);
        latest.map_or_else(|| Setup::new(game), |standing| standing.setup.clone())
    }
}

impl Screen {
    pub(crate) fn controls(self, world: &World) -> Controls {
        match (self, &world.table) {
            (Self::Home, _) => home::controls(world),
            (Self::Setup, _) => setup::controls(world),
            (Self::Play, Some(table)) => play::controls(world, table),
            (Self::Pause, Some(table)) => pause::controls(world, table),
            (Self::Result, Some(table)) => result::controls(world, table),
            (_, None) => Vec::new(),
        }
    }

    pub(crate) fn draw(self, canvas: &mut Canvas, world: &World, menu: &Menu) {
        match (self, &world.table) {
            (Self::Setup, _) => setup::draw(canvas, world),
            (Self::Play, Some(table)) => play::draw(canvas, world, table),
            (Self::Pause, Some(table)) => pause::draw(canvas, world, table),
            (Self::Result, Some(table)) => result::draw(canvas, world, table),
            (Self::Home, _) | (_, None) => {}
        }
        self.controls(world).iter().for_each(|control| menu.draw(canvas, control));
        if self == Self::Home {
            // Its cards are controls, and their pictures go on top.
            home::draw(canvas, world);
        }
    }
}

/// A game's picture on a panel of its colour.
fn emblem(canvas: &mut Canvas, game: GameId, rect: Rect) {
    let face = games::face(game);
    let side = rect.size.min_element();
    canvas.add(Figure::rect(rect, (side * 0.2).min(16.0), canvas.theme.card.mix(theme::hue(face.hue), 0.15)));
    canvas.fitted(rect.inset(side * 0.1), Vec2::splat(100.0), face.picture);
}
