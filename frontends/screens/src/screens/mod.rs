//! The screens of the stack. Each lays out its controls and draws itself; the app carries out what is chosen.

mod chart;
mod coach;
mod code;
mod daily;
mod help;
mod home;
mod lobby;
mod online;
mod page;
mod pause;
pub(crate) mod play;
mod result;
mod rows;
mod scores;
mod settings;
mod setup;
pub(crate) mod watch;
mod world;

use glam::Vec2;
use huebox_core::log::Assist;
use huebox_core::ports::SaveId;
use huebox_core::{Action, GameId, Seat, Seed, Setup, Skill};

pub(crate) use self::world::{Field, World};
use crate::Settings;
use crate::games::{self, Request};
use crate::lesson::Lesson;
use crate::ui::canvas::{Canvas, Figure};
use crate::ui::controls::{Control, Menu};
use crate::ui::geometry::Rect;
use crate::ui::theme::{self, Tint};
use crate::viewer::Transport;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Screen {
    Home,
    Setup,
    Play,
    Pause,
    Result,
    Help,
    Scores,
    Daily,
    Code,
    Settings,
    Watch,
    Online,
    Lobby,
}

/// What pressing a control asks for.
#[derive(Clone, Debug)]
pub(crate) enum Choice {
    Back,
    Home,
    Show(Screen),
    Page(usize),
    Open(GameId),
    Change(Setup),
    Rival(Option<Skill>),
    Start(Setup, Option<Seed>),
    Daily(GameId),
    Continue(SaveId),
    Pause,
    Act(Action),
    Ask(Request),
    Assist(Assist),
    Leave(Seat),
    SaveLog,
    Copy {
        what: &'static str,
        text: String,
    },
    Paste,
    Type(Field),
    Settings(Box<Settings>),
    Learn(GameId, &'static Lesson),
    EndLesson,
    Scores {
        setup: Setup,
        daily: bool,
    },
    /// A stored play, or else the open one.
    Watch(Option<SaveId>),
    Transport(Transport),
    TakeOver,
    Connect,
    Disconnect,
    Host(Setup),
    Join,
    Spectate,
    Ready(bool),
}

pub(crate) type Controls = Vec<Control<Choice>>;

impl Screen {
    pub(crate) fn controls(self, world: &World) -> Controls {
        match (self, world.shown()) {
            (Self::Home, _) => home::controls(world),
            (Self::Setup, _) => setup::controls(world),
            (Self::Help, _) => help::controls(world),
            (Self::Scores, _) => scores::controls(world),
            (Self::Daily, _) => daily::controls(world),
            (Self::Code, _) => code::controls(world),
            (Self::Settings, _) => settings::controls(world),
            (Self::Online, _) => online::controls(world),
            (Self::Lobby, _) => lobby::controls(world),
            (Self::Play, Some(table)) => {
                coach::controls(world).into_iter().chain(play::controls(world, table)).collect()
            }
            (Self::Watch, Some(table)) => {
                watch::controls(world).into_iter().chain(play::controls(world, table)).collect()
            }
            (Self::Pause, Some(table)) => pause::controls(world, table),
            (Self::Result, Some(table)) => result::controls(world, table),
            (_, None) => Vec::new(),
        }
    }

    /// The text field that takes what is pasted when none has the keyboard.
    pub(crate) fn field(self, world: &World) -> Option<Field> {
        let controls = self.controls(world).into_iter();
        controls
            .filter_map(|control| control.choice)
            .find_map(|choice| if let Choice::Type(field) = choice { Some(field) } else { None })
    }

    pub(crate) fn draw(self, canvas: &mut Canvas, world: &World, menu: &Menu) {
        match (self, world.shown()) {
            (Self::Setup, _) => setup::draw(canvas, world),
            (Self::Help, _) => help::draw(canvas, world),
            (Self::Scores, _) => scores::draw(canvas, world),
            (Self::Daily, _) => daily::draw(canvas, world),
            (Self::Code, _) => code::draw(canvas, world),
            (Self::Settings, _) => settings::draw(canvas, world),
            (Self::Online, _) => online::draw(canvas, world),
            (Self::Lobby, _) => lobby::draw(canvas, world),
            (Self::Play, Some(table)) => {
                play::draw(canvas, world, table);
                coach::draw(canvas, world);
                lobby::draw_standings(canvas, world);
            }
            (Self::Watch, Some(table)) => {
                play::draw(canvas, world, table);
                watch::draw(canvas, world);
            }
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
