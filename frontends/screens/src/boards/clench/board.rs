//! Color Clench's board, which feeds touches and letters to the input model and draws the railway.

use std::collections::BTreeMap;

use glam::Vec2;
use huebox_client::games::Figure;
use huebox_client::games::clench::{ClenchModel, Junction};
use huebox_core::games::clench::{Event, Train};
use huebox_core::ports::Snapshot;
use huebox_core::ports::input::{Key, Phase, Pointer};
use huebox_core::{Cell, Millis, Seat, events};
use huebox_text::text;
use huebox_ui::canvas::Canvas;
use huebox_ui::geometry::Rect;

use super::landscape::Landscape;
use super::pieces::{self, StationMotion};
use super::placement::Placement;
use super::{feedback, junctions, scenery, track};
use crate::boards::board::{Board, Context, Moment};

/// How far from a junction a press still toggles it, in cells.
const PRESS_REACH: f32 = 0.95;
/// The music is at its most excited with this many trains on their way.
const MOST_EXCITING_TRAINS: f32 = 7.0;

/// The ring round the junction that the trains wait for widens this often.
const PULSES_PER_SECOND: f32 = 1.0;
const SWING_MS: u64 = 110;
const WELCOME_MS: u64 = 260;
const PROTEST_MS: u64 = 700;

struct ClenchBoard {
    model: ClenchModel,
    landscape: Landscape,
    /// When the player last toggled each junction.
    toggled_at: BTreeMap<Cell, Millis>,
    /// How many trains have come home since the last miss.
    streak: i32,
}

pub(super) fn new_board(snapshot: &Snapshot, _dealt_at: Millis) -> Option<Box<dyn Board>> {
    let model = ClenchModel::new(snapshot)?;
    let landscape = Landscape::new(&snapshot.setup, model.view());
    Some(Box::new(ClenchBoard { model, landscape, toggled_at: BTreeMap::new(), streak: 0 }))
}

impl Board for ClenchBoard {
    fn show(&mut self, snapshot: &Snapshot, cx: &mut Context<'_>) {
        self.model.show(snapshot, cx.now);
        let placement = Placement::new(self.model.view(), cx.area);
        for event in events!(snapshot, Clench) {
            match *event {
                Event::Left { .. } => feedback::train_left(cx),
                Event::Arrived { cell, colour, right } => {
                    if right {
                        feedback::train_home(colour, placement.centre(cell), placement.pitch, self.streak, cx);
                        self.streak += 1;
                        feedback::run_grew(self.streak.unsigned_abs(), cx);
                    } else {
                        feedback::train_missed(colour, placement.centre(cell), placement.pitch, cx);
                        self.streak = 0;
                    }
                }
                Event::Scored { cell, points } => {
                    cx.effects.float(placement.centre(cell), text!("points-gained", points = points));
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
            junctions::draw_hint(canvas, placement.centre(hint.cell), placement.pitch, hint.progress);
        }
        if let Some(cell) = self.model.awaited_junction() {
            let pulse = (canvas.looping_seconds() * PULSES_PER_SECOND).fract();
            junctions::draw_hint(canvas, placement.centre(cell), placement.pitch, pulse);
        }
        self.draw_all_above_ground(canvas, placement, time);
    }

    fn draw_preview(&self, canvas: &mut Canvas, area: Rect) {
        let placement = Placement::new(self.model.view(), area);
        self.draw_ground(canvas, area, placement);
        self.draw_all_above_ground(canvas, placement, Millis::ZERO);
    }

    fn figures(&self, moment: Moment) -> Vec<Figure> {
        self.model.figures(moment.play_time)
    }

    fn excitement(&self) -> f32 {
        self.model.view().trains.len() as f32 / MOST_EXCITING_TRAINS
    }

    /// The trains do not wait, and a player may rightly have nothing to do.
    fn is_waiting_for_a_move(&self) -> bool {
        self.model.awaited_junction().is_some()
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
        self.landscape.draw(canvas, self.model.view(), area, placement);
        self.draw_junctions(canvas, placement, junctions::draw_turntable);
    }

    fn draw_all_above_ground(&self, canvas: &mut Canvas, placement: Placement, time: Millis) {
        let view = self.model.view();
        let (on_bridges, on_the_ground): (Vec<Train>, Vec<Train>) =
            self.model.trains(time).partition(|train| track::is_on_a_bridge(view, *train));
        self.draw_trains(canvas, placement, &on_the_ground);
        scenery::draw_bridges(canvas, view, placement);
        self.draw_trains(canvas, placement, &on_bridges);
        scenery::draw_hills(canvas, view, placement);
        self.draw_stations(canvas, placement);
        for depot in self.model.depots(time) {
            pieces::draw_depot(canvas, placement.centre(depot.cell), placement.pitch, depot.next_train);
        }
        self.draw_junctions(canvas, placement, junctions::draw_signal);
    }

    fn draw_junctions(
        &self,
        canvas: &mut Canvas,
        placement: Placement,
        draw: fn(&mut Canvas, Placement, Junction, f32),
    ) {
        for junction in self.model.junctions() {
            let swing = match self.toggled_at.get(&junction.cell) {
                Some(since) => canvas.progress(*since, SWING_MS),
                None => 1.0,
            };
            draw(canvas, placement, junction, swing);
        }
    }

    fn draw_stations(&self, canvas: &mut Canvas, placement: Placement) {
        for tile in &self.model.view().tiles {
            let Some(mark) = tile.station else {
                continue;
            };
            let motion = match self.model.last_arrival(tile.cell) {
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
            if let Some(place) = track::place_of_train(view, train)
                && let Some(heading) = track::heading_of_train(view, train)
            {
                let facing = placement.transform.transform_vector2(heading).normalize_or(Vec2::X);
                pieces::draw_train(canvas, train.colour, placement.point(place), facing, placement.pitch);
            }
        }
    }
}
