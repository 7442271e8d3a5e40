//! How a person plays Kromatika in the window, where what to press next depends on what the screen shows by then.

use glam::{IVec2, UVec2, Vec2, vec2};
use huebox_core::art::FINE;
use huebox_core::games::kromatika::duel::Coin;
use huebox_core::games::kromatika::room::Point;
use huebox_core::games::kromatika::{Action, Boss, StageView, View};
use huebox_core::ports::input::Key;
use huebox_core::{Dir, Hue};

use crate::gestures::{Device, Gesture, wasd_letter};
use crate::player::Player;

/// A drag starts at these shares of the window's size, which is about the middle of the room.
const DRAG_START: Vec2 = vec2(0.5, 0.42);
/// These are shares of the window's size too: the longest drag, and how near the middle a point must come.
const LONGEST_DRAG: f32 = 0.3;
const NEAR_ENOUGH: f32 = 0.1;
/// A drag that moves the room by fewer pixels than this has met the room's edge.
const LEAST_PAN: f32 = 2.0;

/// An arrow moves a room's cursor by this many of the rules' units, and W, A, S or D by this many such steps.
const CURSOR_STEP: i32 = 10 * FINE;
const STEPS_IN_A_LEAP: i32 = 10;

/// Returns the id of the button of a boss's place on the map.
pub(crate) fn place_id(boss: Boss) -> String {
    format!("kromatika-place-{}", boss.land().map_or("final", |land| land.hue().name()))
}

/// Returns the id of the button that calls a side of the coin.
pub(crate) fn coin_id(coin: Coin) -> &'static str {
    match coin {
        Coin::Heads => "kromatika-coin-heads",
        Coin::Tails => "kromatika-coin-tails",
    }
}

impl Player {
    /// Makes any of Kromatika's actions but a flip.
    pub(crate) fn act_in_kromatika(&mut self, view: &View, action: &Action, device: Device) {
        match action {
            Action::Pick(pick) if device == Device::Pointer => self.click_point(pick.point),
            Action::Pick(pick) => self.pick_by_keyboard(view, pick.point),
            Action::Hint => self.make(Gesture::Key(Key::Letter('h'))),
            Action::Call(coin) => self.choose(coin_id(*coin), device),
            Action::Map => self.go_to_map(device),
            Action::Enter { land, room } => {
                self.open_place(land.boss(), device);
                self.choose(&format!("kromatika-enter-{room}"), device);
            }
            Action::Challenge { boss, colour } => self.challenge(*boss, *colour, device),
            Action::Flip(_) => unreachable!("a flip is a gesture on a cell"),
        }
        // A hint moves the view, and the cursor with it.
        if !matches!(action, Action::Pick(_)) {
            self.room_cursor = None;
        }
    }

    fn go_to_map(&mut self, device: Device) {
        let button = if self.has("kromatika-to-map") { "kromatika-to-map" } else { "kromatika-map" };
        self.choose(button, device);
        if self.has("confirm") {
            self.choose("confirm", device);
        }
    }

    fn open_place(&mut self, boss: Boss, device: Device) {
        if self.has("kromatika-close-place") {
            self.choose("kromatika-close-place", device);
        }
        self.choose(&place_id(boss), device);
    }

    fn challenge(&mut self, boss: Boss, colour: Option<Hue>, device: Device) {
        self.open_place(boss, device);
        let swatch = format!("kromatika-option-colour-{}", colour.map_or("none", Hue::name));
        // There are no swatches until a colour has been won.
        if self.has(&swatch) {
            self.choose(&swatch, device);
        }
        self.choose("kromatika-challenge", device);
    }

    /// Drags the room until a point is as near the middle as it will come, and clicks it.
    fn click_point(&mut self, point: Point) {
        let window = UVec2::from(self.frame().size).as_vec2();
        let middle = window * DRAG_START;
        loop {
            let before = self.pixel_of(point);
            let drag = (middle - before).clamp(-window * LONGEST_DRAG, window * LONGEST_DRAG).round();
            if drag.length() < window.x * NEAR_ENOUGH {
                break;
            }
            self.make(Gesture::Stroke(vec![middle.into(), (middle + drag).into()]));
            if before.distance(self.pixel_of(point)) < LEAST_PAN {
                break;
            }
        }
        self.make(Gesture::Stroke(vec![self.pixel_of(point).round().into()]));
    }

    fn pixel_of(&self, point: Point) -> Vec2 {
        self.app.locate_point(point).expect("a room is open").into()
    }

    /// Walks the cursor to a point and presses Space. One whose place is not known is first driven into a corner.
    fn pick_by_keyboard(&mut self, view: &View, point: Point) {
        let StageView::Room(room) = &view.stage else { panic!("not in a room") };
        let from = match self.room_cursor {
            Some(cursor) => IVec2::from(cursor),
            None => {
                let across_the_room = nearest_step(room.scene.picture.size.into());
                self.walk_cursor(across_the_room.x, Dir::Left);
                self.walk_cursor(across_the_room.y, Dir::Up);
                IVec2::ZERO
            }
        };
        let to = nearest_step(point.into());
        self.walk_cursor(from.x - to.x, Dir::Left);
        self.walk_cursor(to.x - from.x, Dir::Right);
        self.walk_cursor(from.y - to.y, Dir::Up);
        self.walk_cursor(to.y - from.y, Dir::Down);
        self.room_cursor = Some(to.into());
        self.make(Gesture::Key(Key::Space));
    }

    /// Moves the cursor some steps one way, in leaps as far as it can. It does nothing if `steps` is negative.
    fn walk_cursor(&mut self, steps: i32, dir: Dir) {
        for _ in 0..steps / STEPS_IN_A_LEAP {
            self.make(Gesture::Key(Key::Letter(wasd_letter(dir))));
        }
        for _ in 0..steps % STEPS_IN_A_LEAP {
            self.make(Gesture::Key(Key::Arrow(dir)));
        }
    }
}

/// Returns how many of the cursor's steps a point is from the room's corner.
fn nearest_step(point: IVec2) -> IVec2 {
    (point + CURSOR_STEP / 2) / CURSOR_STEP
}
