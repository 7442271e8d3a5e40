//! How a person plays Kromatika, where what to press next depends on what the screen shows by then.

use huebox_core::art::FINE;
use huebox_core::games::kromatika::{Action, StageView, View};
use huebox_core::ports::input::Key;
use huebox_core::{Dir, Hue};

use crate::{Device, Gesture, Player};

fn capitalised(name: &str) -> String {
    name[..1].to_uppercase() + &name[1..]
}

impl Player {
    /// Makes any of Kromatika's actions but a flip.
    pub(crate) fn adventure(&mut self, view: &View, action: &Action, device: Device) {
        let open = |player: &mut Self, place: String| {
            if player.has("Close") {
                player.choose("Close", device);
            }
            player.choose(&place, device);
        };
        match action {
            Action::Pick(pick) if device == Device::Pointer => self.click_point(pick.point),
            Action::Pick(pick) => self.steer_to(view, pick.point),
            Action::Hint => self.make(Gesture::Key(Key::Letter('h'))),
            Action::Call(coin) => self.choose(&format!("{coin:?}"), device),
            Action::Map => {
                self.choose(if self.has("To the map") { "To the map" } else { "map" }, device);
                if self.has("confirm") {
                    self.choose("confirm", device);
                }
            }
            Action::Enter { land, room } => {
                open(self, capitalised(land.name()));
                self.choose(land.room_title(*room), device);
            }
            Action::Challenge { boss, colour } => {
                open(self, boss.land().map_or("Paper Tower".to_owned(), |land| capitalised(land.name())));
                if self.has("no colour") {
                    self.choose(colour.map_or("no colour", Hue::name), device);
                }
                self.choose("Duel", device);
            }
            Action::Flip(_) => unreachable!("a flip is a gesture on a cell"),
        }
        if !matches!(action, Action::Pick(_) | Action::Hint) {
            self.room_cursor = None;
        }
    }

    /// Drags the room until a point is as near the middle as it will come, and clicks it.
    fn click_point(&mut self, point: [i32; 2]) {
        let size = self.frame().size.map(|side| side as f32);
        let middle = [size[0] * 0.5, size[1] * 0.42];
        let mut at = self.app.locate_point(point).unwrap();
        loop {
            let pull = [0, 1].map(|axis| (middle[axis] - at[axis]).clamp(-size[axis] * 0.3, size[axis] * 0.3).round());
            if pull[0].hypot(pull[1]) < size[0] * 0.1 {
                break;
            }
            self.make(Gesture::Stroke(vec![middle, [middle[0] + pull[0], middle[1] + pull[1]]]));
            let before = std::mem::replace(&mut at, self.app.locate_point(point).unwrap());
            if (before[0] - at[0]).hypot(before[1] - at[1]) < 2.0 {
                break;
            }
        }
        self.make(Gesture::Stroke(vec![at.map(f32::round)]));
    }

    /// Walks the cursor in leaps of 100 and steps of 10, from the middle of a room that has not been dragged.
    fn steer_to(&mut self, view: &View, point: [i32; 2]) {
        let StageView::Room(room) = &view.stage else { panic!("not in a room") };
        let steps = |point: [i32; 2]| point.map(|fine| (fine + 5 * FINE) / (10 * FINE));
        let from = self.room_cursor.replace(steps(point)).unwrap_or_else(|| {
            // Any key brings the cursor up.
            self.make(Gesture::Key(Key::Letter('x')));
            steps(room.scene.picture.size.map(|side| side / 2))
        });
        for (axis, ways) in
            [[('a', Dir::Left), ('d', Dir::Right)], [('w', Dir::Up), ('s', Dir::Down)]].into_iter().enumerate()
        {
            let distance = steps(point)[axis] - from[axis];
            let (leap, step) = ways[usize::from(distance > 0)];
            (0..distance.abs() / 10).for_each(|_| self.make(Gesture::Key(Key::Letter(leap))));
            (0..distance.abs() % 10).for_each(|_| self.make(Gesture::Key(Key::Arrow(step))));
        }
        self.make(Gesture::Key(Key::Space));
    }
}
