//! A room that is being searched. It turns gestures and keys into panning, zooming and picks, and answers each pick.

use glam::Vec2;
use huebox_client::games::GameChoice;
use huebox_client::games::kromatika::{
    Choice, RoomCommand, has_covered_thing_left, last_pick, pick_in_room, room_remark,
};
use huebox_client::menus::Offer;
use huebox_core::art::FINE;
use huebox_core::games::kromatika;
use huebox_core::games::kromatika::room::{Event, Point, Role, Thing, View};
use huebox_core::ports::input::{Key, Phase, Pointer};
use huebox_core::{Millis, Status};
use huebox_text::text;
use huebox_ui::art::coarse;
use huebox_ui::canvas::Canvas;
use huebox_ui::geometry::{Rect, heading};
use huebox_ui::motion::ease_both;
use huebox_ui::theme::{self, NIGHT};
use huebox_ui::widgets::{Widget, column};

use super::buttons::{self, Zoom};
use super::camera::Camera;
use super::gestures::{Drag, Gestures};
use super::glide::Glide;
use super::layout::Layout;
use super::list::List;
use super::reactions::Reactions;
use super::{drawing, scene};
use crate::boards::board::Context;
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
/// A streak lifts the tune of a find by a step for each of its finds, up to this many.
const HIGHEST_STREAK_RISE: u32 = 6;
const MISS_RING_RADIUS: f32 = 22.0;
/// How long colour takes to flood a won room, and how long it is then left in sight.
const FLOOD_MS: u64 = 1100;
const FLOODED_ROOM_STAYS: Millis = Millis(1400);

pub(crate) struct RoomStage {
    view: View,
    list: List,
    camera: Camera,
    glide: Option<Glide>,
    reactions: Reactions,
    gestures: Gestures,
    /// The point of the room that the keyboard is on, while the keyboard is in use.
    cursor: Option<Vec2>,
    hinted_at: Millis,
    /// Where on the screen the last find was.
    last_find_at: Vec2,
    won_at: Millis,
}

impl RoomStage {
    pub(crate) fn new(view: &View) -> Self {
        Self {
            view: view.clone(),
            camera: Camera::new(coarse(view.scene.picture.size)),
            list: List::new(view),
            glide: None,
            reactions: Reactions::default(),
            gestures: Gestures::default(),
            cursor: None,
            hinted_at: Millis::ZERO,
            last_find_at: Vec2::ZERO,
            won_at: Millis::ZERO,
        }
    }

    fn viewport(&self, area: Rect) -> Rect {
        Layout::new(area, &self.list.needs).viewport
    }

    /// Returns where one of the rules' points is on the screen.
    pub(crate) fn locate(&self, point: Point, area: Rect) -> Vec2 {
        self.camera.on_screen(coarse(point), self.viewport(area))
    }

    pub(crate) fn settles_at(&self) -> Millis {
        match self.view.status {
            Status::Won => self.won_at + Millis(FLOOD_MS) + FLOODED_ROOM_STAYS,
            _ => Millis::ZERO,
        }
    }

    pub(crate) fn advice(&self) -> String {
        let is_covered_left = has_covered_thing_left(&self.view);
        if self.cursor.is_some() {
            text!("kromatika-room-advice-keys")
        } else if is_covered_left && !self.view.found.is_empty() {
            text!("kromatika-room-advice-covered")
        } else {
            text!("kromatika-room-advice-pointer")
        }
    }

    pub(crate) fn show(&mut self, view: &View, events: &[&kromatika::Event], cx: &mut Context<'_>) {
        let before = std::mem::replace(&mut self.view, view.clone());
        self.list.show(view);
        for event in events {
            if let kromatika::Event::Room(event) = event {
                self.act_out(event, &before, cx);
            }
        }
        if view.status == Status::Won && before.status != Status::Won {
            self.won_at = cx.now;
            self.cursor = None;
            let viewport = self.viewport(cx.area);
            if cx.area.is_wide() {
                self.start_glide(Glide::quick(self.camera, self.camera.showing_all(viewport), cx.now), cx);
            } else if !cx.is_calm {
                // The whole room would be a thin strip in an upright window.
                self.glide = Some(Glide::drift(self.camera, viewport, cx.now));
            }
            tunes::ROOM_WON.play(cx.sounds);
        }
    }

    /// Cuts to where the player has just picked, if that is out of sight. Whoever only watches cannot pan there.
    pub(crate) fn follow_picks(&mut self, events: &[&kromatika::Event], area: Rect) {
        let viewport = self.viewport(area);
        let Some(point) = last_pick(events.iter().copied()) else { return };
        if !well_in_sight(viewport).contains(self.locate(point, area)) {
            self.glide = None;
            self.camera = self.camera.looking_at(coarse(point), viewport);
        }
    }

    /// Moves the camera on, if it is gliding.
    pub(crate) fn tick(&mut self, now: Millis) {
        if let Some(glide) = &self.glide {
            self.camera = glide.camera_at(now);
            if glide.is_over(now) {
                self.glide = None;
            }
        }
    }

    /// Starts a glide, or with reduced motion goes straight to its end.
    fn start_glide(&mut self, glide: Glide, cx: &Context<'_>) {
        if cx.is_calm {
            self.camera = glide.to;
        } else {
            self.glide = Some(glide);
        }
    }

    /// Brings the hinted thing into the middle, and the keyboard's cursor near it.
    fn follow_hint(&mut self, cx: &Context<'_>) {
        let Some(point) = self.view.hinted else { return };
        let target = self.camera.looking_at(coarse(point), self.viewport(cx.area));
        self.start_glide(Glide::quick(self.camera, target, cx.now), cx);
        // The next key brings it back, in the middle of what is then in sight.
        self.cursor = None;
    }

    /// Shows and sounds an event. `before` is the view that it happened in.
    fn act_out(&mut self, event: &Event, before: &View, cx: &mut Context<'_>) {
        match *event {
            Event::Found { name, point } => {
                let at = self.locate(point, cx.area);
                let colour = theme::hue(self.view.land.hue());
                cx.effects.sparks(at, colour, FIND_SPARKS_REACH, FIND_SPARKS);
                cx.effects.ring(at, FIND_RING_RADIUS, colour);
                tunes::FIND.play_raised(self.view.found.len() as i32, cx.sounds);
                self.list.note_find(name, cx.now);
                self.last_find_at = at;
            }
            Event::Streak { length, bonus } => {
                cx.effects.float(self.last_find_at, text!("kromatika-streak", length = length, bonus = bonus));
                tunes::STREAK.play_raised(length.min(HIGHEST_STREAK_RISE) as i32, cx.sounds);
            }
            Event::Opened { name, .. } => {
                if let Some(cover) = thing_called(before, name) {
                    self.reactions.open(cover, cx.now);
                }
                tunes::COVER_OPENS.play(cx.sounds);
            }
            Event::Poked { name, .. } => {
                if let Some(toy) = thing_called(before, name)
                    && let Role::Toy(stir) = toy.role
                {
                    self.reactions.stir(toy, stir, cx.now);
                    tunes::of_noise(stir.noise).play(cx.sounds);
                }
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
                self.follow_hint(cx);
                tunes::HINT.play(cx.sounds);
            }
            Event::TimeUp => tunes::TIME_UP.play(cx.sounds),
            _ => {}
        }
    }

    /// Follows a pointer, and returns whether the picture has changed.
    pub(crate) fn pointer(&mut self, pointer: Pointer, phase: Phase, at: Vec2, cx: &mut Context<'_>) -> bool {
        let viewport = self.viewport(cx.area);
        match phase {
            Phase::Down if viewport.contains(at) => {
                self.gestures.press(pointer, at);
                self.cursor = None;
                self.glide = None;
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
        let viewport = self.viewport(cx.area);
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
        let viewport = self.viewport(cx.area);
        if let Some(glide) = self.glide.take() {
            self.camera = glide.to;
        }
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
        let well_in_sight = well_in_sight(viewport);
        let nearest = self.camera.on_screen(cursor, viewport).max(well_in_sight.min).min(well_in_sight.max());
        self.camera.bring(cursor, nearest, viewport);
    }

    pub(crate) fn zoom_about(&mut self, at: Vec2, factor: f32, area: Rect) {
        self.glide = None;
        self.camera.zoom_about(at, factor, self.viewport(area));
    }

    pub(crate) fn zoom_by_button(&mut self, zoom: Zoom, area: Rect) {
        let factor = match zoom {
            Zoom::In => BUTTON_ZOOM,
            Zoom::Out => BUTTON_ZOOM.recip(),
        };
        self.zoom_about(self.viewport(area).centre(), factor, area);
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let viewport = self.viewport(area);
        let colour = theme::hue(self.view.land.hue());
        let flood = match self.view.status {
            Status::Won => ease_both(canvas.progress(self.won_at, FLOOD_MS)),
            _ => 0.0,
        };
        if self.glide.is_some() {
            canvas.keep_moving();
        }
        let frame = self.camera.frame(viewport);
        draw_framed(canvas, frame, |canvas| {
            scene::draw(canvas, &self.view, &self.reactions, self.camera.transform(viewport), frame, flood);
            if let Some(point) = self.view.hinted
                && !self.view.status.is_over()
            {
                drawing::draw_hint(canvas, frame, self.locate(point, area), colour, self.hinted_at);
            }
            if let Some(cursor) = self.cursor {
                drawing::draw_cursor(canvas, self.camera.on_screen(cursor, viewport));
            }
        });
        drawing::draw_pan_bar(canvas, &self.camera, viewport, colour);
    }

    /// Returns the list and its buttons.
    pub(crate) fn widgets(&self, area: Rect, clock_switch: Option<Offer<Choice>>) -> Widget<'_, GameChoice> {
        let layout = Layout::new(area, &self.list.needs);
        let mut widgets = column().child(self.list.widget(&layout));
        if !self.view.status.is_over() {
            widgets = widgets.child(buttons::view(&self.camera, clock_switch, &layout));
        }
        widgets
    }
}

fn well_in_sight(viewport: Rect) -> Rect {
    let margin = viewport.size * CURSOR_MARGIN_FRACTION;
    viewport.inset_xy(margin.x, margin.y)
}

/// Finds a cover or a toy in a room, by its name.
fn thing_called<'a>(room: &'a View, name: &str) -> Option<&'a Thing> {
    let index = room.names.iter().position(|each| *each == Some(name))?;
    room.scene.things.get(index)
}
