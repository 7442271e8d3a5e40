//! A room that is being searched. It turns gestures and keys into panning, zooming and picks, and answers each pick.

use glam::Vec2;
use huebox_client::games::kromatika::{RoomCommand, pick_in_room, room_remark};
use huebox_core::art::FINE;
use huebox_core::games::kromatika;
use huebox_core::games::kromatika::room::{Event, Point, View};
use huebox_core::ports::input::{Key, Phase, Pointer};
use huebox_core::{Millis, Status};
use huebox_text::text;
use huebox_ui::art::coarse;
use huebox_ui::canvas::Canvas;
use huebox_ui::geometry::{Rect, heading};
use huebox_ui::motion::ease_both;
use huebox_ui::theme::{self, NIGHT};
use huebox_ui::widgets::{Widget, column};

use super::camera::Camera;
use super::drawing;
use super::gestures::{Drag, Gestures};
use super::layout::Layout;
use super::list::{self, Zoom};
use crate::boards::board::{Context, Moment};
use crate::boards::kromatika::pictures::draw_framed;
use crate::boards::kromatika::tunes;

/// How far from a finger a pick reaches, on the screen.
const FINGER_GRACE: f32 = 9.0;
/// How far an arrow and a letter move the cursor, in the room. Its picks reach one step, so nothing falls between.
const CURSOR_STEP: f32 = 10.0;
const CURSOR_LEAP: f32 = 100.0;
/// The room pans when the cursor comes within this fraction of the viewport's edge.
const CURSOR_MARGIN_FRACTION: f32 = 0.2;
/// The factors by which a key and a button zoom.
const KEY_ZOOM: f32 = 1.25;
const BUTTON_ZOOM: f32 = 1.6;

const FIND_SPARKS: u32 = 22;
const FIND_SPARKS_REACH: f32 = 80.0;
const FIND_RING_RADIUS: f32 = 60.0;
const MISS_RING_RADIUS: f32 = 22.0;
/// How long colour takes to flood a won room, and how long it is then left in sight.
const FLOOD_MILLIS: u64 = 1100;
const FLOODED_ROOM_STAYS: Millis = Millis(900);

pub(crate) struct RoomStage {
    view: View,
    camera: Camera,
    gestures: Gestures,
    /// The point of the room that the keyboard is on, while the keyboard is in use.
    cursor: Option<Vec2>,
    hinted_at: Millis,
    last_find: Option<Millis>,
    won_at: Millis,
}

impl RoomStage {
    pub(crate) fn new(view: &View) -> Self {
        Self {
            view: view.clone(),
            camera: Camera::new(coarse(view.scene.picture.size)),
            gestures: Gestures::default(),
            cursor: None,
            hinted_at: Millis::ZERO,
            last_find: None,
            won_at: Millis::ZERO,
        }
    }

    /// Returns where one of the rules' points is on the screen.
    pub(crate) fn locate(&self, point: Point, area: Rect) -> Vec2 {
        self.camera.on_screen(coarse(point), Layout::new(area).viewport)
    }

    pub(crate) fn settles_at(&self) -> Millis {
        match self.view.status {
            Status::Won => self.won_at + Millis(FLOOD_MILLIS) + FLOODED_ROOM_STAYS,
            _ => Millis::ZERO,
        }
    }

    pub(crate) fn advice(&self) -> String {
        text!(if self.cursor.is_some() { "kromatika-room-advice-keys" } else { "kromatika-room-advice-pointer" })
    }

    pub(crate) fn show(&mut self, view: &View, events: &[&kromatika::Event], cx: &mut Context<'_>) {
        let is_newly_won = view.status == Status::Won && self.view.status != Status::Won;
        self.view = view.clone();
        for event in events {
            if let kromatika::Event::Room(event) = event {
                self.act_out(event, cx);
            }
        }
        if is_newly_won {
            self.won_at = cx.now;
            tunes::ROOM_WON.play(cx.sounds);
        }
    }

    fn act_out(&mut self, event: &Event, cx: &mut Context<'_>) {
        match *event {
            Event::Found { point, .. } => {
                let at = self.locate(point, cx.area);
                let colour = theme::hue(self.view.land.hue());
                cx.effects.sparks(at, colour, FIND_SPARKS_REACH, FIND_SPARKS);
                cx.effects.ring(at, FIND_RING_RADIUS, colour);
                tunes::FIND.play_raised(self.view.found.len() as i32, cx.sounds);
                self.last_find = Some(cx.now);
            }
            Event::Missed { point } => {
                cx.effects.ring(self.locate(point, cx.area), MISS_RING_RADIUS, NIGHT);
                tunes::MISS.play(cx.sounds);
            }
            // A find and a miss show in the picture, but the loss of time needs words.
            Event::Penalised(_) => {
                cx.outbox.remark = room_remark(event);
                cx.sounds.refusal();
            }
            Event::Hinted => {
                self.hinted_at = cx.now;
                tunes::HINT.play(cx.sounds);
            }
            Event::TimeUp => tunes::TIME_UP.play(cx.sounds),
            _ => {}
        }
    }

    /// Follows a pointer, and returns whether the picture has changed.
    pub(crate) fn pointer(&mut self, pointer: Pointer, phase: Phase, at: Vec2, cx: &mut Context<'_>) -> bool {
        let viewport = Layout::new(cx.area).viewport;
        match phase {
            Phase::Down if viewport.contains(at) => {
                self.gestures.press(pointer, at);
                self.cursor = None;
            }
            Phase::Move => match self.gestures.move_to(pointer, at) {
                Some(drag) => self.follow(drag, viewport),
                None => return false,
            },
            Phase::Up | Phase::Cancel if self.gestures.is_following(pointer) => {
                let click_at = self.gestures.release(pointer);
                if let (Phase::Up, Some(click_at)) = (phase, click_at) {
                    self.click(pointer, click_at, cx);
                }
            }
            Phase::Down | Phase::Up | Phase::Cancel => return false,
        }
        true
    }

    fn follow(&mut self, drag: Drag, viewport: Rect) {
        let held_point = self.camera.in_room(drag.from, viewport);
        self.camera.zoom_about(drag.to, drag.stretch, viewport);
        self.camera.bring(held_point, drag.to, viewport);
    }

    fn click(&self, pointer: Pointer, at: Vec2, cx: &mut Context<'_>) {
        let viewport = Layout::new(cx.area).viewport;
        let grace = if pointer == Pointer::Mouse { 0.0 } else { FINGER_GRACE / self.camera.scale(viewport) };
        self.pick(self.camera.in_room(at, viewport), grace, cx);
    }

    /// Picks what is within a radius of a point. Both are in the picture's units, and the rules count in finer ones.
    fn pick(&self, point: Vec2, radius: f32, cx: &mut Context<'_>) {
        let fine_point = (point * FINE as f32).round().as_ivec2();
        let fine_radius = (radius * FINE as f32) as u32;
        pick_in_room(&self.view, fine_point.into(), fine_radius, &mut cx.outbox);
    }

    /// Moves the cursor, zooms or picks, as a key asks.
    ///
    /// Any key brings the cursor up, in the middle of what is in sight. Space picks only where the cursor already was.
    pub(crate) fn key(&mut self, key: Key, cx: &mut Context<'_>) {
        let viewport = Layout::new(cx.area).viewport;
        let middle = self.camera.in_room(viewport.centre(), viewport);
        let mut cursor = self.cursor.unwrap_or((middle / CURSOR_STEP).round() * CURSOR_STEP);
        let cursor_on_screen = self.camera.on_screen(cursor, viewport);
        match key {
            Key::Arrow(dir) => cursor += heading(dir) * CURSOR_STEP,
            Key::Letter(letter) => match RoomCommand::of_letter(letter) {
                Some(RoomCommand::Leap(dir)) => cursor += heading(dir) * CURSOR_LEAP,
                Some(RoomCommand::ZoomIn) => self.camera.zoom_about(cursor_on_screen, KEY_ZOOM, viewport),
                Some(RoomCommand::ZoomOut) => self.camera.zoom_about(cursor_on_screen, KEY_ZOOM.recip(), viewport),
                None => {}
            },
            Key::Space | Key::Enter if self.cursor.is_some() => self.pick(cursor, CURSOR_STEP, cx),
            _ => {}
        }
        self.put_cursor(cursor.clamp(Vec2::ZERO, self.camera.room_size()), viewport);
    }

    /// Puts the cursor on a point of the room, and pans as little as keeps it well in sight.
    fn put_cursor(&mut self, cursor: Vec2, viewport: Rect) {
        self.cursor = Some(cursor);
        let margin = viewport.size * CURSOR_MARGIN_FRACTION;
        let well_in_sight = viewport.inset_xy(margin.x, margin.y);
        let nearest = self.camera.on_screen(cursor, viewport).max(well_in_sight.min).min(well_in_sight.max());
        self.camera.bring(cursor, nearest, viewport);
    }

    pub(crate) fn zoom_about(&mut self, at: Vec2, factor: f32, area: Rect) {
        self.camera.zoom_about(at, factor, Layout::new(area).viewport);
    }

    pub(crate) fn zoom_by_button(&mut self, zoom: Zoom, area: Rect) {
        let factor = match zoom {
            Zoom::In => BUTTON_ZOOM,
            Zoom::Out => BUTTON_ZOOM.recip(),
        };
        self.zoom_about(Layout::new(area).viewport.centre(), factor, area);
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let viewport = Layout::new(area).viewport;
        let colour = theme::hue(self.view.land.hue());
        let flood = match self.view.status {
            Status::Won => ease_both(canvas.progress(self.won_at, FLOOD_MILLIS)),
            _ => 0.0,
        };
        draw_framed(canvas, viewport, |canvas| {
            drawing::draw_scene(canvas, &self.view, self.camera.transform(viewport), viewport, flood);
            if let Some(point) = self.view.hinted
                && !self.view.status.is_over()
            {
                drawing::draw_hint(canvas, viewport, self.locate(point, area), colour, self.hinted_at);
            }
            if let Some(cursor) = self.cursor {
                drawing::draw_cursor(canvas, self.camera.on_screen(cursor, viewport));
            }
        });
        drawing::draw_pan_bar(canvas, &self.camera, viewport, colour);
    }

    pub(crate) fn widgets(&self, area: Rect, moment: Moment) -> Widget<'_, Zoom> {
        let layout = Layout::new(area);
        let list = list::view(&self.view, &self.camera, layout, self.last_find, moment.now);
        column().child(list.pinned_at(layout.list))
    }
}
