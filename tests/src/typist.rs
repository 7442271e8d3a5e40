//! A player at the terminal's screens, with a double behind every port.

use huebox_core::doubles::{CountingEntropy, ManualClock, MemoryStore};
use huebox_core::games::kromatika::StageView;
use huebox_core::games::{clench, klink, kromatika, match3, switch};
use huebox_core::log::{Entry, Step};
use huebox_core::ports::{Arcade, Clock, Command, Snapshot};
use huebox_core::words::kromatika as lore;
use huebox_core::{Action, Cell, Dir, Millis, Seat, Seed, Service, Setup, View};
use huebox_terminal::ratatui::buffer::Buffer;
use huebox_terminal::ratatui::crossterm::event::{
    Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use huebox_terminal::ratatui::layout::Rect;
use huebox_terminal::{App, Launch};

pub struct Typist {
    pub app: App,
    pub clock: ManualClock,
    pub buffer: Buffer,
    /// Where the keyboard left a board's cursor, and a room's aim in its steps.
    cursor: Option<Cell>,
    aim: Option<[i32; 2]>,
}

impl Typist {
    /// At home, or in a play.
    pub fn new(size: [u16; 2], play: Option<(Setup, u64)>) -> Self {
        let mut launch = Launch::default();
        launch.opening = play.map(|(setup, seed)| Command::Start { setup, seed: Some(Seed(seed)), rival: None });
        let clock = ManualClock::default();
        Self::at(Box::new(Service::new(clock.clone(), CountingEntropy(1), MemoryStore::default())), clock, size, launch)
    }

    pub fn at(arcade: Box<dyn Arcade>, clock: ManualClock, [width, height]: [u16; 2], launch: Launch) -> Self {
        let (app, buffer) = (App::new(arcade, clock.clone(), launch), Buffer::empty(Rect::new(0, 0, width, height)));
        let mut typist = Self { app, clock, buffer, cursor: None, aim: None };
        typist.wait(0);
        typist
    }

    /// Lets time pass, and then draws.
    pub fn wait(&mut self, millis: u64) {
        self.clock.pass(Millis(millis));
        if self.app.update() {
            self.buffer.reset();
            self.app.draw(&mut self.buffer);
        }
    }

    pub fn send(&mut self, event: Event) {
        self.app.event(&event);
        self.wait(0);
    }

    pub fn resize(&mut self, [width, height]: [u16; 2]) {
        self.buffer.resize(Rect::new(0, 0, width, height));
        self.send(Event::Resize(width, height));
    }

    pub fn key(&mut self, code: KeyCode) {
        self.send(Event::Key(code.into()));
    }

    pub fn mouse(&mut self, kind: MouseEventKind, [column, row]: [u16; 2]) {
        self.send(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }));
    }

    /// Presses at the first place, drags through the rest, and lets go.
    pub fn stroke(&mut self, places: &[[u16; 2]]) {
        self.mouse(MouseEventKind::Down(MouseButton::Left), places[0]);
        places[1..].iter().for_each(|place| self.mouse(MouseEventKind::Drag(MouseButton::Left), *place));
        self.mouse(MouseEventKind::Up(MouseButton::Left), places[places.len() - 1]);
    }

    pub fn find(&self, text: &str) -> Option<[u16; 2]> {
        (0..)
            .zip(self.screen().lines())
            .find_map(|(row, line)| Some([line[..line.find(text)?].chars().count() as u16, row]))
    }

    #[track_caller]
    pub fn click(&mut self, text: &str) {
        let Some(place) = self.find(text) else { panic!("{text:?} is not in\n{}", self.screen()) };
        self.stroke(&[place]);
    }

    /// Goes down to an item of a page, and chooses it.
    #[track_caller]
    pub fn choose(&mut self, label: &str) {
        for _ in 0..20 {
            if self.screen().lines().any(|line| line.split_once('▸').is_some_and(|(_, item)| item.contains(label))) {
                return self.key(KeyCode::Enter);
            }
            self.key(KeyCode::Down);
        }
        panic!("{label:?} is no item of\n{}", self.screen());
    }

    pub fn screen(&self) -> String {
        let rows = self.buffer.content.chunks(self.buffer.area.width.max(1).into());
        rows.map(|row| row.iter().map(|cell| cell.symbol()).collect::<String>().trim_end().to_owned() + "\n").collect()
    }

    #[track_caller]
    pub fn snapshot(&self) -> &Snapshot {
        self.app.snapshot().expect("a play is open")
    }

    /// Does what a log's entries did, by keyboard, each at its time.
    pub fn follow(&mut self, entries: &[Entry]) {
        for entry in entries {
            self.wait((entry.at - self.clock.now()).0);
            match &entry.step {
                Step::Do(action) => self.act(entry.seat, action),
                Step::Assist(assist) => self.key(KeyCode::Char(assist.to_string().remove(0))),
                Step::Leave => {
                    self.key(KeyCode::Char('p'));
                    self.choose("End game");
                }
            }
        }
    }

    pub fn act(&mut self, seat: Seat, action: &Action) {
        match (self.snapshot().view.clone(), action) {
            (View::Klink(view), Action::Klink(klink::Action::Trace(path))) => self.lead(view.puzzle.size(), path),
            (_, Action::Klink(klink::Action::Skip)) => self.key(KeyCode::Char('s')),
            (View::Match3(view), Action::Match3(match3::Action::Swap(pair))) => self.lead(view.size(), pair),
            (_, Action::Switch(switch::Action::Slide { dir, .. })) if seat == Seat::FIRST => {
                self.key(KeyCode::Char(['w', 's', 'a', 'd'][*dir as usize]))
            }
            (_, Action::Switch(switch::Action::Slide { dir, .. })) => self.arrows(*dir, 1),
            (View::Clench(view), Action::Clench(clench::Action::Toggle(cell))) => {
                self.key(KeyCode::Char(crate::gestures::junction_key(&view, *cell)));
            }
            (View::Kromatika(view), Action::Kromatika(action)) => self.adventure(&view.stage, action),
            _ => panic!("no keys make {action:?}"),
        }
    }

    fn adventure(&mut self, stage: &StageView, action: &kromatika::Action) {
        use kromatika::Action::*;
        if self.find("Skip").is_some() {
            self.choose("Skip");
        }
        match (stage, action) {
            // At the closest zoom, an arrow moves the aim by 32 of the room's units.
            (StageView::Room(room), Pick(pick)) => {
                let start = [room.scene.picture.size[0] / 2, room.scene.picture.size[1] * 6 / 10];
                let to = [0, 1].map(|axis| (pick.point[axis] - start[axis] + 16).div_euclid(32));
                let from = self.aim.replace(to).unwrap_or_default();
                (0..3).for_each(|_| self.key(KeyCode::Char('+')));
                for (axis, ways) in [[Dir::Left, Dir::Right], [Dir::Up, Dir::Down]].into_iter().enumerate() {
                    self.arrows(ways[usize::from(to[axis] > from[axis])], to[axis].abs_diff(from[axis]));
                }
                return self.key(KeyCode::Char(' '));
            }
            (_, Flip(cell)) => return self.lead(5, &[*cell]),
            (_, Hint) => return self.key(KeyCode::Char('h')),
            (_, Call(coin)) => self.choose(&format!("{coin:?}")),
            (_, Enter { land, room }) => {
                [&lore::place(land.boss()), land.room_title(*room)].into_iter().for_each(|label| self.choose(label))
            }
            (_, Challenge { boss, .. }) => {
                [&lore::place(*boss), "Duel with"].into_iter().for_each(|label| self.choose(label))
            }
            _ => self.key(KeyCode::Char('m')),
        }
        (self.cursor, self.aim) = (None, None);
    }

    /// Walks to the first cell, presses Space, and walks through the rest.
    fn lead(&mut self, size: u8, cells: &[Cell]) {
        for (place, to) in cells.iter().enumerate() {
            let from = self.cursor.replace(*to).unwrap_or(Cell::new(size / 2, size / 2));
            self.arrows(if to.row < from.row { Dir::Up } else { Dir::Down }, to.row.abs_diff(from.row).into());
            self.arrows(if to.col < from.col { Dir::Left } else { Dir::Right }, to.col.abs_diff(from.col).into());
            if place == 0 {
                self.key(KeyCode::Char(' '));
            }
        }
    }

    /// They come faster than the screen is drawn, as when a key is held.
    fn arrows(&mut self, dir: Dir, times: u32) {
        let code = [KeyCode::Up, KeyCode::Down, KeyCode::Left, KeyCode::Right][dir as usize];
        (0..times).for_each(|_| self.app.event(&Event::Key(code.into())));
        self.wait(0);
    }
}
