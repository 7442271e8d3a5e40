//! The app: a stack of screens, joined to an arcade and a clock.

mod input;
mod updates;

use huebox_core::ports::{Arcade, Clock, Command, Lobby, Overview, Scores, Snapshot, Ticket};
use huebox_core::{Action, GameId, Millis, Seat, Setup, Skill, Timekeeper};
use ratatui::buffer::Buffer;
use ratatui::style::{Color, Stylize};

use crate::boards::Request;
use crate::page::{Page, Target};
use crate::pages;
use crate::paint::{self, SOFT, cut_bottom, cut_top};
use crate::table::Table;

const LEAST: (u16, u16) = (80, 24);
const WARNING_LASTS: Millis = Millis::seconds(15);

/// How the app starts.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Launch {
    /// A command that opens a play at once.
    pub opening: Option<Command>,
    /// Something to tell the player at once.
    pub notice: Option<String>,
    /// The address of the server that the arcade is on.
    pub server: Option<String>,
    pub is_colourless: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Screen {
    Home,
    Setup,
    Rules,
    Scores,
    Join,
    Lobby,
    Play,
    Pause,
    Result,
}

#[derive(Clone, Debug)]
pub(crate) enum Choice {
    Back,
    Home,
    Quit,
    Show(Screen),
    Scores(Setup),
    Open(GameId),
    Change(Setup),
    Rival(Option<Skill>),
    /// A command that opens a play or a match.
    Begin(Command),
    Send(Command),
    Pause,
    Act(Seat, Action),
    Ask(Request),
}

/// All that the screens show.
#[derive(Default)]
pub(crate) struct World {
    pub(crate) overview: Overview,
    pub(crate) setup: Setup,
    pub(crate) rival: Option<Skill>,
    pub(crate) table: Option<Table>,
    /// The setup whose scores are shown.
    pub(crate) listed: Setup,
    pub(crate) scores: Option<Scores>,
    pub(crate) server: Option<String>,
    /// What has been typed as a match's or a spectator's code.
    pub(crate) code: String,
    /// The player's match, and when it was last heard of.
    pub(crate) lobby: Option<(Lobby, Millis)>,
}

pub struct App {
    arcade: Box<dyn Arcade>,
    clock: Box<dyn Clock>,
    timekeeper: Timekeeper,
    world: World,
    /// The screens above home.
    stack: Vec<Screen>,
    /// The item that has the keyboard, counted from the page's own start so that it stays put as items come and go.
    focus: isize,
    /// What can be clicked, as it was last drawn.
    targets: Vec<Target>,
    /// The command that will open a play or a match, and the actions that have had no answer yet.
    opening: Option<Ticket>,
    asked: Vec<Ticket>,
    /// A message, and until when it shows.
    remark: Option<(String, Millis)>,
    /// The same for a message that must not be missed, which shows again when a remark has covered it.
    warning: Option<(String, Millis)>,
    /// When the open play's result is due.
    result_at: Option<Millis>,
    redraw_at: Option<Millis>,
    is_cut_off: bool,
    is_colourless: bool,
    has_quit: bool,
}

impl App {
    pub fn new(mut arcade: Box<dyn Arcade>, clock: impl Clock + 'static, launch: Launch) -> Self {
        arcade.submit(Command::Overview);
        let (stack, focus, targets, asked, result_at, is_cut_off, has_quit) = Default::default();
        Self {
            opening: launch.opening.map(|command| arcade.submit(command)),
            remark: None,
            warning: launch.notice.map(|notice| (notice, clock.now() + WARNING_LASTS)),
            world: World { rival: Some(Skill::Good), server: launch.server, ..World::default() },
            redraw_at: Some(Millis::ZERO),
            is_colourless: launch.is_colourless,
            timekeeper: Timekeeper::new(&clock),
            clock: Box::new(clock),
            arcade,
            stack,
            focus,
            targets,
            asked,
            result_at,
            is_cut_off,
            has_quit,
        }
    }

    pub(crate) fn has_quit(&self) -> bool {
        self.has_quit
    }

    pub fn snapshot(&self) -> Option<&Snapshot> {
        self.world.table.as_ref().map(|table| &table.snapshot)
    }

    /// Puts the open play away.
    pub fn close(&mut self) {
        self.go(&[]);
    }

    pub fn draw(&mut self, buffer: &mut Buffer) {
        let (now, mut area) = (self.clock.now(), buffer.area);
        let message = self.remark.iter().chain(&self.warning).find(|(_, until)| *until > now).cloned();
        self.targets.clear();
        self.redraw_at = message.as_ref().map(|(_, until)| *until);
        if area.width < LEAST.0 || area.height < LEAST.1 {
            self.look_away();
            return paint::wrapped(
                buffer,
                area,
                format!(
                    "Huebox needs a terminal of {}×{}, and this is {}×{}.",
                    LEAST.0, LEAST.1, area.width, area.height
                ),
            );
        }
        let (screen, page, footer) = (self.screen(), self.page(), cut_bottom(&mut area, 1));
        if let Some(table) = self.world.table.as_mut().filter(|_| matches!(screen, Screen::Play | Screen::Result)) {
            table.draw_heading(buffer, cut_top(&mut area, 1), self.world.lobby.as_ref().map(|(lobby, _)| lobby), now);
            let age = table.age(now);
            let next = table
                .board
                .draw(buffer, area, now, age)
                .into_iter()
                .chain(table.snapshot.running.then_some(Millis(200)));
            self.redraw_at = next.map(|wait| now + wait).chain(self.redraw_at).min();
        } else if screen == Screen::Lobby {
            self.redraw_at = Some(now + Millis(200));
        }
        if let Some(page) = &page {
            page.draw(buffer, area, self.focused(page), &mut self.targets);
        }
        let remark = message.as_ref().map(|(text, _)| text.as_str());
        match (remark.or(self.is_cut_off.then_some("Cannot reach the server. Trying again…")), &self.world.table) {
            (Some(remark), _) => paint::remark(buffer, footer, remark),
            (None, Some(table)) if screen == Screen::Play => table.draw_keys(buffer, footer, &mut self.targets),
            _ => paint::centred(buffer, footer, "↑↓ move   ←→ change   enter choose   esc back   q quit".fg(SOFT)),
        }
        if self.is_colourless {
            buffer.content.iter_mut().for_each(|cell| (cell.fg, cell.bg) = (Color::Reset, Color::Reset));
        }
    }

    fn screen(&self) -> Screen {
        self.stack.last().copied().unwrap_or(Screen::Home)
    }

    fn page(&self) -> Option<Page> {
        pages::page(self.screen(), &self.world, self.clock.now())
    }

    fn focused(&self, page: &Page) -> usize {
        (page.start.cast_signed() + self.focus).rem_euclid(page.items.len().max(1).cast_signed()).cast_unsigned()
    }

    fn choose(&mut self, choice: Choice) {
        let (now, play) = (self.clock.now(), self.snapshot().map(|snapshot| snapshot.play));
        match choice {
            Choice::Back => {
                if self.screen() == Screen::Pause {
                    play.into_iter().for_each(|play| _ = self.arcade.submit(Command::Resume(play)));
                }
                let depth = self.stack.len().saturating_sub(if self.screen() == Screen::Result { 2 } else { 1 });
                self.go(&self.stack.clone()[..depth]);
            }
            Choice::Home => self.go(&[]),
            Choice::Quit => self.has_quit = true,
            Choice::Show(screen) => self.go(&[&self.stack[..], &[screen]].concat()),
            Choice::Scores(setup) => {
                self.world.scores = None;
                self.world.listed = setup.clone();
                self.arcade.submit(Command::ScoresOfPeople { setup, daily: false });
                if self.screen() != Screen::Scores {
                    self.choose(Choice::Show(Screen::Scores));
                }
            }
            Choice::Open(game) => {
                self.world.setup = self.world.overview.last_setup(game);
                self.go(&[Screen::Setup]);
            }
            Choice::Change(setup) => {
                let place = self.page().map(|page| self.focused(&page));
                self.world.setup = setup;
                self.focus_on(place);
            }
            Choice::Rival(rival) => self.world.rival = rival,
            Choice::Begin(command) if self.opening.is_none() => self.opening = Some(self.arcade.submit(command)),
            Choice::Begin(_) => {}
            Choice::Send(command) => _ = self.arcade.submit(command),
            Choice::Pause => {
                if let Some(play) = play.filter(|_| self.snapshot().is_some_and(|snapshot| !snapshot.in_match())) {
                    self.arcade.submit(Command::Pause(play));
                }
                self.choose(Choice::Show(Screen::Pause));
            }
            Choice::Act(seat, action) => {
                let Some(table) = self.world.table.as_ref().filter(|table| !table.snapshot.is_watched) else { return };
                let seen_at = Some(table.snapshot.at + table.age(now));
                self.asked.push(self.arcade.submit(Command::Act { play: table.snapshot.play, seat, action, seen_at }));
                self.remark = None;
                self.warning = None;
            }
            Choice::Ask(request) => self.world.table.iter_mut().for_each(|table| table.board.request(request)),
        }
    }

    fn focus_on(&mut self, place: Option<usize>) {
        if let Some((place, page)) = place.zip(self.page()) {
            self.focus = place.cast_signed() - page.start.cast_signed();
        }
    }

    /// Pauses a local play. On a server a pause costs the play its rank, so that is left to the player.
    pub(crate) fn look_away(&mut self) {
        if self.screen() == Screen::Play
            && self.snapshot().is_some_and(|snapshot| snapshot.running && snapshot.hosting.is_none())
        {
            self.choose(Choice::Pause);
        }
    }

    /// Replaces the stack, and puts away what it no longer shows.
    fn go(&mut self, stack: &[Screen]) {
        if !stack.contains(&Screen::Play) {
            self.opening = None;
            self.put_away();
        }
        if !stack.contains(&Screen::Lobby) && self.world.lobby.take().is_some() {
            self.arcade.submit(Command::Withdraw);
        }
        (self.stack, self.focus, self.redraw_at) = (stack.to_vec(), 0, Some(Millis::ZERO));
    }

    fn put_away(&mut self) {
        if let Some(table) = self.world.table.take() {
            self.arcade.submit(Command::Close(table.snapshot.play));
            self.arcade.submit(Command::Overview);
            (self.result_at, self.asked) = (None, Vec::new());
        }
    }
}
