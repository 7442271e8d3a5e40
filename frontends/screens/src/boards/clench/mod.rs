//! Color Clench's board: turns touches and letters into toggles.

mod railway;

use std::collections::{BTreeMap, VecDeque};

use glam::{Affine2, Vec2, vec2};
use huebox_core::games::clench::{Action, Event, View};
use huebox_core::ports::input::{Key, Phase, Pointer};
use huebox_core::ports::{Snapshot, Voice};
use huebox_core::words::JUNCTION_KEYS;
use huebox_core::{Cell, Hue, Mark, Millis, Seat};

use self::railway::{Map, Railway};
use super::board::{Board, Context, GameLook, Moment};
use huebox_client::games::Figure;
use huebox_core::events;
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::Rect;
use huebox_ui::theme::{self, WHITE};

pub(super) const LOOK: GameLook = GameLook {
    picture,
    new_board: |snapshot, _| {
        let huebox_core::View::Clench(view) = &snapshot.view else { return None };
        let (pending, toggled, arrivals) = Default::default();
        let (railway, view) = (Railway::new(view), View::clone(view));
        Some(Box::new(ClenchBoard {
            view,
            viewed_at: snapshot.at,
            railway,
            pending,
            toggled,
            arrivals,
            streak: 0,
            hint: None,
        }))
    },
};

fn picture(canvas: &mut Canvas) {
    let (theme, mark) = (canvas.theme, |hue| Mark { hue, ringed: false });
    for (from, to) in [
        (vec2(6.0, 50.0), vec2(52.0, 50.0)),
        (vec2(52.0, 16.0), vec2(52.0, 84.0)),
        (vec2(52.0, 16.0), vec2(84.0, 16.0)),
        (vec2(52.0, 84.0), vec2(84.0, 84.0)),
    ] {
        canvas.add(Primitive::line(from, to, 10.0, theme.soft_ink));
    }
    canvas.add(Primitive::circle(vec2(52.0, 50.0), 15.0, railway::DISC));
    [vec2(41.0, 50.0), vec2(52.0, 39.0)]
        .into_iter()
        .for_each(|end| canvas.add(Primitive::line(vec2(52.0, 50.0), end, 7.0, WHITE)));
    canvas.token(mark(Hue::Red), Rect::square(vec2(85.0, 16.0), 30.0), 7.0);
    canvas.token(mark(Hue::Blue), Rect::square(vec2(85.0, 84.0), 30.0), 7.0);
    railway::train(canvas, mark(Hue::Red), vec2(18.0, 50.0), 12.0);
}

struct ClenchBoard {
    view: View,
    viewed_at: Millis,
    railway: Railway,
    /// Toggles that are shown already, and that the rules have yet to answer.
    pending: VecDeque<Cell>,
    /// When each junction last swung.
    toggled: BTreeMap<Cell, Millis>,
    /// When each station last had a train, and whether it was its own.
    arrivals: BTreeMap<Cell, (Millis, bool)>,
    streak: i32,
    hint: Option<(Cell, Millis)>,
}

impl ClenchBoard {
    fn junctions(&self) -> impl Iterator<Item = (Cell, char)> {
        self.view.junctions().zip(JUNCTION_KEYS.chars())
    }

    fn toggle(&mut self, cell: Cell, cx: &mut Context<'_>) {
        self.pending.push_back(cell);
        self.toggled.insert(cell, cx.now);
        cx.sounds.note(Voice::Tap, 3, 60);
        cx.outbox.act(huebox_core::Action::Clench(Action::Toggle(cell)));
    }
}

impl Board for ClenchBoard {
    fn show(&mut self, snapshot: &Snapshot, cx: &mut Context<'_>) {
        let huebox_core::View::Clench(view) = &snapshot.view else { return };
        let map = Map::new(view, cx.area);
        for event in events!(snapshot, Clench) {
            match *event {
                Event::Toggled(cell) => _ = self.pending.pop_front_if(|front| *front == cell),
                Event::Arrived { cell, colour, right: true } => {
                    self.arrivals.insert(cell, (cx.now, true));
                    cx.effects.sparks(map.centre(cell), theme::hue(colour.hue), map.pitch * 1.1, 16);
                    cx.effects.ring(map.centre(cell), map.pitch * 0.9, theme::hue(colour.hue));
                    cx.sounds.note(Voice::Chime, 3 + self.streak % 10, 50);
                    self.streak += 1;
                }
                Event::Arrived { cell, colour, right: false } => {
                    self.arrivals.insert(cell, (cx.now, false));
                    cx.effects.shards(map.centre(cell), theme::hue(colour.hue), map.pitch * 0.8);
                    cx.sounds.refusal();
                    self.streak = 0;
                }
                _ => cx.sounds.note(Voice::Whoosh, -2, 18),
            }
        }
        if let Some(huebox_core::Action::Clench(Action::Toggle(cell))) = snapshot.hint {
            self.hint = Some((cell, cx.now));
        }
        (self.view, self.viewed_at) = (View::clone(view), snapshot.at);
    }

    fn action_dropped(&mut self, _cx: &mut Context<'_>) {
        self.pending.pop_front();
    }

    fn pointer(&mut self, _pointer: Pointer, phase: Phase, at: Vec2, cx: &mut Context<'_>) -> bool {
        let map = Map::new(&self.view, cx.area);
        // Junctions are at least two cells apart, so a finger may be almost a cell out.
        let hit = self
            .junctions()
            .find(|(cell, _)| phase == Phase::Down && map.centre(*cell).distance(at) < map.pitch * 0.95);
        hit.map(|(cell, _)| self.toggle(cell, cx)).is_some()
    }

    fn key(&mut self, key: Key, cx: &mut Context<'_>) {
        let pressed = self.junctions().find(|(_, letter)| key == Key::Letter(*letter));
        pressed.into_iter().for_each(|(cell, _)| self.toggle(cell, cx));
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, time: Millis) {
        let (view, map, passed) = (&self.view, Map::new(&self.view, area), time - self.viewed_at);
        canvas.keep_moving();
        self.railway.draw(canvas, area, map);
        for (cell, letter) in self.junctions() {
            let flipped = self.pending.iter().filter(|pending| **pending == cell).count() % 2 == 1;
            let swing = self.toggled.get(&cell).map_or(1.0, |since| canvas.progress(*since, 110));
            railway::junction(canvas, view, map, cell, flipped, swing, letter);
        }
        if let Some((cell, since)) = self.hint {
            let t = canvas.progress(since, 900);
            canvas.within(Affine2::IDENTITY, 1.0 - t * t, |canvas| {
                canvas.add(
                    Primitive::circle(map.centre(cell), map.pitch * (0.62 + 0.1 * t), canvas.theme.accent)
                        .outline(map.pitch * 0.1),
                );
            });
        }
        canvas.layer(None);
        for tile in &view.tiles {
            let arrival = self
                .arrivals
                .get(&tile.cell)
                .map(|(since, right)| (canvas.progress(*since, if *right { 260 } else { 700 }), *right));
            tile.station
                .into_iter()
                .for_each(|mark| railway::station(canvas, mark, map.centre(tile.cell), map.pitch, arrival));
        }
        railway::depot(canvas, view, map, passed);
        for train in &view.trains {
            let (place, size) = railway::whereabouts(view, train, passed);
            railway::train(canvas, train.colour, map.point(place), map.pitch * railway::TRAIN * size);
        }
    }

    fn figures(&self, moment: Moment) -> Vec<Figure> {
        let time = moment.time;
        let view = &self.view;
        let mut stats = vec![Figure {
            progress: view.goal.map(|goal| view.right as f32 / goal as f32),
            ..Figure::count("Home".to_owned(), view.right)
        }];
        stats.push(match view.lives {
            Some(lives) => Figure { is_urgent: lives <= 1, ..Figure::count("Lives".to_owned(), lives) },
            None => Figure::count("Missed".to_owned(), view.missed),
        });
        stats.extend(view.time_left.map(|left| Figure::countdown(left - (time - self.viewed_at))));
        stats
    }

    fn advice(&self) -> String {
        "Tap a grey junction, or press its letter, to send each train to its colour.".to_owned()
    }

    fn aspect(&self, screen: Rect) -> Option<f32> {
        let size = Map::extent(&self.view);
        Some(if screen.size.x >= screen.size.y { size.x / size.y } else { size.y / size.x })
    }

    fn settles_at(&self) -> Option<Millis> {
        Some(Millis::ZERO)
    }

    fn locate(&self, _seat: Seat, cell: Cell, area: Rect) -> Vec2 {
        Map::new(&self.view, area).centre(cell)
    }
}
