//! Color Clench's board, which feeds touches and letters to the input model and draws the railway.

use std::collections::BTreeMap;

use glam::Vec2;
use huebox_client::games::Figure;
use huebox_client::games::clench::ClenchModel;
use huebox_core::games::clench::{Event, Train};
use huebox_core::ports::Snapshot;
use huebox_core::ports::input::{Key, Phase, Pointer};
use huebox_core::{Cell, Millis, Seat, events};
use huebox_text::text;
use huebox_ui::canvas::Canvas;
use huebox_ui::geometry::Rect;
use huebox_ui::theme::CARD_CORNER;

use super::pieces::{self, StationMotion, TRAIN_RADIUS};
use super::placement::Placement;
use super::track::{self, Track};
use super::{feedback, scenery};
use crate::boards::board::{Board, Context, Moment};

/// How far from a junction a press still toggles it, in cells.
const PRESS_REACH: f32 = 0.95;
const GROUND_LIFT: f32 = 7.0;

/// The ring round the junction that the trains wait for widens this often.
const PULSES_PER_SECOND: f32 = 1.0;
const SWING_MS: u64 = 110;
const WELCOME_MS: u64 = 260;
const PROTEST_MS: u64 = 700;

// A train shrinks to a fraction of its size over the last stretch to a station, which is counted in cells.
const ARRIVED_SCALE: f32 = 0.55;
const SHRINKING_DISTANCE: f32 = 0.3;

struct ClenchBoard {
    model: ClenchModel,
    track: Track,
    /// When the player last toggled each junction.
    toggled_at: BTreeMap<Cell, Millis>,
    /// The last train that came to each station.
    arrivals: BTreeMap<Cell, Arrival>,
    /// How many trains have come home since the last miss.
    streak: i32,
}

struct Arrival {
    at: Millis,
    is_home: bool,
}

pub(super) fn new_board(snapshot: &Snapshot, _dealt_at: Millis) -> Option<Box<dyn Board>> {
    let model = ClenchModel::new(snapshot)?;
    let track = Track::new(model.view());
    Some(Box::new(ClenchBoard { model, track, toggled_at: BTreeMap::new(), arrivals: BTreeMap::new(), streak: 0 }))
}

impl Board for ClenchBoard {
    fn show(&mut self, snapshot: &Snapshot, cx: &mut Context<'_>) {
        self.model.show(snapshot);
        let placement = Placement::new(self.model.view(), cx.area);
        for event in events!(snapshot, Clench) {
            match *event {
                Event::Left { .. } => feedback::train_left(cx),
                Event::Arrived { cell, colour, right } => {
                    self.arrivals.insert(cell, Arrival { at: cx.now, is_home: right });
                    if right {
                        feedback::train_home(colour, placement.centre(cell), placement.pitch, self.streak, cx);
                        self.streak += 1;
                    } else {
                        feedback::train_missed(colour, placement.centre(cell), placement.pitch, cx);
                        self.streak = 0;
                    }
                }
                Event::Scored { cell, points } => {
                    cx.effects.float(placement.centre(cell), text!("clench-points-gained", points = points));
                }
                Event::Sprang(cell) => {
                    self.toggled_at.insert(cell, cx.now);
                }
                // A toggle was shown as soon as it was made.
                _ => {}
            }
        }
    }

    fn action_dropped(&mut self, _cx: &mut Context<'_>) {
        self.model.drop_toggle();
    }

    fn pointer(&mut self, _pointer: Pointer, phase: Phase, at: Vec2, cx: &mut Context<'_>) -> bool {
        if phase != Phase::Down {
            return false;
        }
        let placement = Placement::new(self.model.view(), cx.area);
        let distance = |cell: &Cell| placement.centre(*cell).distance(at);
        let nearest = self.model.view().junctions().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        let Some(cell) = nearest.filter(|cell| distance(cell) < placement.pitch * PRESS_REACH) else {
            return false;
        };
        self.toggle(cell, cx);
        true
    }

    fn key(&mut self, key: Key, cx: &mut Context<'_>) {
        if let Key::Letter(letter) = key
            && let Some(cell) = self.model.junction_with_key(letter)
        {
            self.toggle(cell, cx);
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, time: Millis) {
        let placement = Placement::new(self.model.view(), area);
        canvas.keep_moving();
        self.draw_ground(canvas, area, placement);
        if let Some(hint) = self.model.hint(time) {
            pieces::draw_hint(canvas, placement.centre(hint.cell), placement.pitch, hint.progress);
        }
        if let Some(cell) = self.model.awaited_junction() {
            let pulse = (canvas.looping_seconds() * PULSES_PER_SECOND).fract();
            pieces::draw_hint(canvas, placement.centre(cell), placement.pitch, pulse);
        }
        // The trains must pass over the junctions' letters.
        canvas.layer(None);
        self.draw_all_above_ground(canvas, placement, time);
    }

    fn draw_preview(&self, canvas: &mut Canvas, area: Rect) {
        let placement = Placement::new(self.model.view(), area);
        self.draw_ground(canvas, area, placement);
        self.draw_all_above_ground(canvas, placement, Millis::ZERO);
    }

    fn figures(&self, moment: Moment) -> Vec<Figure> {
        self.model.figures(moment.time)
    }

    fn advice(&self) -> String {
        text!("clench-advice")
    }

    fn aspect(&self, screen: Rect) -> Option<f32> {
        Some(Placement::aspect(self.model.view(), screen))
    }

    fn settles_at(&self) -> Option<Millis> {
        Some(Millis::ZERO)
    }

    fn locate(&self, _seat: Seat, cell: Cell, area: Rect) -> Vec2 {
        Placement::new(self.model.view(), area).centre(cell)
    }
}

impl ClenchBoard {
    fn toggle(&mut self, cell: Cell, cx: &mut Context<'_>) {
        self.model.toggle(cell, &mut cx.outbox);
        let view = self.model.view();
        for tile in &view.tiles {
            if view.tile(cell).is_some_and(|pressed| tile.moves_with(pressed)) {
                self.toggled_at.insert(tile.cell, cx.now);
            }
        }
        feedback::toggled(cx);
    }

    fn draw_ground(&self, canvas: &mut Canvas, area: Rect, placement: Placement) {
        canvas.card(area, CARD_CORNER, GROUND_LIFT, canvas.theme.card);
        self.track.draw(canvas, placement);
        self.draw_junctions(canvas, placement);
    }

    fn draw_all_above_ground(&self, canvas: &mut Canvas, placement: Placement, time: Millis) {
        let view = self.model.view();
        self.draw_stations(canvas, placement);
        for depot in self.model.depots(time) {
            pieces::draw_depot(canvas, placement.centre(depot.cell), placement.pitch, depot.next_train);
        }
        let (on_bridges, on_the_ground): (Vec<Train>, Vec<Train>) =
            self.model.trains(time).partition(|train| track::is_on_a_bridge(view, *train));
        self.draw_trains(canvas, placement, &on_the_ground);
        scenery::draw_bridges(canvas, view, placement);
        self.draw_trains(canvas, placement, &on_bridges);
        scenery::draw_hills(canvas, view, placement);
    }

    fn draw_junctions(&self, canvas: &mut Canvas, placement: Placement) {
        for junction in self.model.junctions() {
            let swing = match self.toggled_at.get(&junction.cell) {
                Some(since) => canvas.progress(*since, SWING_MS),
                None => 1.0,
            };
            pieces::draw_junction(canvas, placement, junction, swing);
        }
    }

    fn draw_stations(&self, canvas: &mut Canvas, placement: Placement) {
        for tile in &self.model.view().tiles {
            let Some(mark) = tile.station else {
                continue;
            };
            let motion = match self.arrivals.get(&tile.cell) {
                None => StationMotion::Still,
                Some(arrival) if arrival.is_home => {
                    StationMotion::Welcoming { progress: canvas.progress(arrival.at, WELCOME_MS) }
                }
                Some(arrival) => StationMotion::Protesting { progress: canvas.progress(arrival.at, PROTEST_MS) },
            };
            pieces::draw_station(canvas, mark, placement.centre(tile.cell), placement.pitch, motion);
        }
    }

    fn draw_trains(&self, canvas: &mut Canvas, placement: Placement, trains: &[Train]) {
        let view = self.model.view();
        for &train in trains {
            let Some(place) = track::place_of_train(view, train) else {
                continue;
            };
            let mut radius = placement.pitch * TRAIN_RADIUS;
            let is_nearing_station = view.tile(train.to).is_some_and(|tile| tile.station.is_some());
            if is_nearing_station {
                let shrinking_left = (track::distance_to_go(view, train) / SHRINKING_DISTANCE).min(1.0);
                radius *= ARRIVED_SCALE + (1.0 - ARRIVED_SCALE) * shrinking_left;
            }
            pieces::draw_train(canvas, train.colour, placement.point(place), radius);
        }
    }
}
