//! A room: pans and zooms over the scene, turns clicks into picks, and shows the list.

use glam::{Affine2, Vec2, vec2};
use huebox_core::art::FINE;
use huebox_core::games::kromatika::Action;
use huebox_core::games::kromatika::room::{Event, Pick, Point, View};
use huebox_core::ports::Voice;
use huebox_core::ports::frame::{Burst, Item};
use huebox_core::ports::input::{Key, Phase, Pointer};
use huebox_core::{Dir, Millis, Status, words};

use super::controls::{Control, Style};
use super::lore;
use crate::boards::board::Context;
use crate::boards::kromatika::controls::Request;
use crate::boards::kromatika::controls::{Choice, Controls};
use huebox_client::games::Figure;
use huebox_ui::art::{self, coarse};
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::{Rect, heading};
use huebox_ui::icons::Icon;
use huebox_ui::motion::{arch, ease_both};
use huebox_ui::theme::{self, CAPTION, LABEL, NIGHT, TIGHT, Tint, WHITE};

const MOST_ZOOM: f32 = 4.0;
/// How far a pointer may stray and still be a click, and the grace that a finger gets. Both are on the screen.
const CLICK_SLOP: f32 = 7.0;
const FINGER: f32 = 9.0;
/// The keyboard's small and large steps, in the room. Its picks get a small step's grace, so nothing falls between.
const STEPS: [f32; 2] = [10.0, 100.0];
/// These lie beside the list, where they hide nothing.
const ZOOM_BUTTON: f32 = 32.0;
const FLOOD: u64 = 1100;

pub(super) struct RoomStage {
    view: View,
    viewed_at: Millis,
    /// The point of the room that the player would have in the middle, in the units of its SVG file.
    focus: Vec2,
    /// 1 just fills the window.
    zoom: f32,
    touches: Vec<(Pointer, Vec2)>,
    /// Where the pointer came down, for as long as that may be a click.
    pressed: Option<Vec2>,
    cursor: Option<Vec2>,
    hinted: Millis,
    found: Millis,
    ended: Millis,
}

/// The window on the room, and the list under it.
fn layout(mut area: Rect) -> [Rect; 2] {
    let list = area.cut_bottom(if area.is_wide() { 68.0 } else { 108.0 });
    area.cut_bottom(TIGHT);
    [area, list]
}

impl RoomStage {
    pub(super) fn new(view: &View, viewed_at: Millis) -> Self {
        let (touches, pressed, cursor, hinted, found, ended) = Default::default();
        let focus = coarse(view.scene.picture.size) / 2.0;
        Self { view: view.clone(), viewed_at, focus, zoom: 1.0, touches, pressed, cursor, hinted, found, ended }
    }

    fn size(&self) -> Vec2 {
        coarse(self.view.scene.picture.size)
    }

    /// Takes the room to the screen. It never shows past the room's edge.
    fn camera(&self, area: Rect) -> Affine2 {
        let [window, _] = layout(area);
        let scale = (window.size / self.size()).max_element().max(0.01) * self.zoom;
        let half = window.size / scale / 2.0;
        Affine2::from_scale_angle_translation(
            Vec2::splat(scale),
            0.0,
            window.centre() - self.focus.max(half).min(self.size() - half) * scale,
        )
    }

    /// Pans so that a point of the room is at a point of the screen, as nearly as it can.
    fn hold(&mut self, point: Vec2, at: Vec2, area: Rect) {
        let middle = layout(area)[0].centre();
        self.focus = point + (middle - at) / self.camera(area).matrix2.x_axis.x;
        self.focus = self.camera(area).inverse().transform_point2(middle);
    }

    pub(super) fn zoom(&mut self, by: f32, at: Vec2, area: Rect) {
        let point = self.camera(area).inverse().transform_point2(at);
        self.zoom = (self.zoom * by).clamp(1.0, MOST_ZOOM);
        self.hold(point, at, area);
    }

    pub(super) fn locate(&self, point: Point, area: Rect) -> Vec2 {
        self.camera(area).transform_point2(coarse(point))
    }

    fn pick(&self, point: Vec2, radius: f32, cx: &mut Context<'_>) {
        let pick = Pick {
            point: (point * FINE as f32).round().as_ivec2().into(),
            object: None,
            radius: (radius * FINE as f32) as u32,
        };
        if !self.view.status.is_over() {
            cx.outbox.act(huebox_core::Action::Kromatika(Action::Pick(pick)));
        }
    }

    pub(super) fn show<'a>(
        &mut self,
        view: &View,
        at: Millis,
        events: impl Iterator<Item = &'a Event>,
        cx: &mut Context<'_>,
    ) {
        let colour = theme::hue(view.land.hue());
        for event in events {
            match *event {
                Event::Found { point, .. } => {
                    cx.effects.sparks(self.locate(point, cx.area), colour, 80.0, 22);
                    cx.effects.ring(self.locate(point, cx.area), 60.0, colour);
                    cx.sounds.tune(Voice::Chime, &[2, 4].map(|step| step + view.found.len() as i32), 80, 50);
                    self.found = cx.now;
                }
                Event::Missed { point } => {
                    cx.effects.ring(self.locate(point, cx.area), 22.0, NIGHT);
                    cx.sounds.note(Voice::Thud, -3, 35);
                }
                Event::Penalised(cost) => {
                    cx.outbox.say(format!("Too many wild guesses: −{} s", cost.0 / 1000));
                    cx.sounds.refusal();
                }
                Event::Hinted => {
                    self.hinted = cx.now;
                    cx.sounds.tune(Voice::Chime, &[10, 12, 14], 120, 30);
                }
                _ => cx.sounds.tune(Voice::Mallet, &[4, 2, -1], 130, 55),
            }
        }
        if view.status != self.view.status {
            self.ended = cx.now;
            if view.status == Status::Won {
                cx.sounds.tune(Voice::Mallet, &[0, 2, 3, 5, 7, 8, 10], 120, 50);
            }
        }
        (self.view, self.viewed_at) = (view.clone(), at);
    }

    pub(super) fn pointer(&mut self, pointer: Pointer, phase: Phase, at: Vec2, cx: &mut Context<'_>) -> bool {
        let (area, to_room) = (cx.area, self.camera(cx.area).inverse());
        match (phase, self.touches.iter().position(|(other, _)| *other == pointer)) {
            (Phase::Down, known) if layout(area)[0].contains(at) => {
                known.into_iter().for_each(|index| _ = self.touches.remove(index));
                (self.pressed, self.cursor) = (self.touches.is_empty().then_some(at), None);
                self.touches.push((pointer, at));
            }
            (Phase::Move, Some(index)) if self.pressed.is_none_or(|from| from.distance(at) > CLICK_SLOP) => {
                let before = std::mem::replace(&mut self.touches[index].1, at);
                let other = self.touches.iter().find(|(other, _)| *other != pointer).map(|(_, at)| *at);
                self.pressed = None;
                match other {
                    Some(other) => {
                        self.zoom(at.distance(other) / before.distance(other).max(1.0), at, area);
                        self.hold(to_room.transform_point2(before.midpoint(other)), at.midpoint(other), area);
                    }
                    None => self.hold(to_room.transform_point2(before), at, area),
                }
            }
            (Phase::Up | Phase::Cancel, Some(index)) => {
                self.touches.remove(index);
                if let Some(from) = self.pressed.take().filter(|_| phase == Phase::Up) {
                    let grace = if pointer == Pointer::Mouse { 0.0 } else { FINGER * to_room.matrix2.x_axis.x };
                    self.pick(to_room.transform_point2(from), grace, cx);
                }
            }
            _ => return false,
        }
        true
    }

    pub(super) fn key(&mut self, key: Key, cx: &mut Context<'_>) {
        let (area, [window, _]) = (cx.area, layout(cx.area));
        let middle = self.camera(area).inverse().transform_point2(window.centre());
        let mut cursor = self.cursor.unwrap_or((middle / STEPS[0]).round() * STEPS[0]);
        match key {
            Key::Arrow(dir) => cursor += heading(dir) * STEPS[0],
            Key::Letter('+' | '=') => self.zoom(1.25, self.camera(area).transform_point2(cursor), area),
            Key::Letter('-') => self.zoom(0.8, self.camera(area).transform_point2(cursor), area),
            Key::Letter(letter) => {
                cursor += "wsad".find(letter).map_or(Vec2::ZERO, |index| heading(Dir::ALL[index]) * STEPS[1])
            }
            Key::Space | Key::Enter if self.cursor.is_some() => self.pick(cursor, STEPS[0], cx),
            _ => {}
        }
        let cursor = *self.cursor.insert(cursor.clamp(Vec2::ZERO, self.size()));
        let inner = window.inset_xy(window.size.x * 0.2, window.size.y * 0.2);
        self.hold(cursor, self.camera(area).transform_point2(cursor).max(inner.min).min(inner.max()), area);
    }

    pub(super) fn controls(&self, area: Rect) -> Controls {
        let corner = layout(area)[1].cut_right(ZOOM_BUTTON).at_most(ZOOM_BUTTON, 2.0 * ZOOM_BUTTON + 4.0);
        let buttons = [("Zoom in", Icon::Plus, self.zoom < MOST_ZOOM), ("Zoom out", Icon::Minus, self.zoom > 1.0)];
        let control = |(index, ((label, icon, can), rect)): (usize, ((&str, Icon, bool), Rect))| {
            Control::new(rect, label, Style::Round(icon), can.then_some(Choice::Ask(Request::Select(index))))
        };
        buttons.into_iter().zip(corner.split(1, 2, 4.0)).enumerate().map(control).collect()
    }

    pub(super) fn request(&mut self, request: Request, area: Rect) {
        self.zoom(if request == Request::Select(0) { 1.6 } else { 0.625 }, layout(area)[0].centre(), area);
    }

    pub(super) fn settles_at(&self) -> Millis {
        if self.view.status == Status::Won { self.ended + Millis(FLOOD + 900) } else { Millis::ZERO }
    }

    pub(super) fn advice(&self) -> &'static str {
        match self.cursor {
            Some(_) => "WASD leaps, arrows step, Space picks, and + and − zoom.",
            None => "Find what is on the list. Drag to look around, and scroll or pinch to zoom.",
        }
    }

    pub(super) fn stats(&self, time: Millis) -> Vec<Figure> {
        let View { found, list, hints, time_left, status, .. } = &self.view;
        let passed = if status.is_over() { Millis::ZERO } else { time - self.viewed_at };
        let found = Figure::words("Found".to_owned(), format!("{}/{}", found.len(), found.len() + list.len()));
        [found, Figure::count("Hints".to_owned(), *hints)]
            .into_iter()
            .chain(time_left.map(|left| Figure::countdown(left - passed)))
            .collect()
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let ([window, list], camera) = (layout(area), self.camera(area));
        let flood = if self.view.status == Status::Won { ease_both(canvas.progress(self.ended, FLOOD)) } else { 0.0 };
        canvas.card(window, 2.0, 6.0, lore::PAPER);
        if flood < 1.0 {
            self.draw_scene(canvas, window, camera, false);
        }
        if flood > 0.0 {
            self.draw_scene(canvas, window.at_most(window.size.x * flood, f32::MAX), camera, true);
        }
        canvas.layer(Some(window));
        if let Some(point) = self.view.hinted.filter(|_| !self.view.status.is_over()) {
            self.draw_hint(canvas, window, self.locate(point, area));
        }
        if let Some(at) = self.cursor.map(|cursor| camera.transform_point2(cursor)) {
            for (colour, width) in [(WHITE, 8.0), (theme::LIGHT.accent, 3.5)] {
                canvas.add(Primitive::circle(at, 17.0 + width / 2.0, colour).outline(width));
                canvas.add(Primitive::circle(at, width * 0.6, colour));
            }
        }
        canvas.layer(None);
        canvas.add(Primitive::rect(window.inset(-2.0), 4.0, NIGHT).outline(3.0));
        // Shows how much of the panorama lies to each side.
        let seen = [window.min, window.max()].map(|edge| camera.inverse().transform_point2(edge).x / self.size().x);
        let [from, to] = seen.map(|share| window.at(share.clamp(0.0, 1.0), 1.0) + vec2(0.0, 0.5));
        canvas.add(Primitive::line(from, to, 6.0, theme::hue(self.view.land.hue())));
        self.draw_list(canvas, list);
    }

    fn draw_scene(&self, canvas: &mut Canvas, clip: Rect, camera: Affine2, is_flooded: bool) {
        let View { scene, coloured, land, .. } = &self.view;
        let colour = theme::hue(land.hue());
        let (plain, scenery) = (lore::palette(None), lore::palette(is_flooded.then(|| colour.lighter(0.25))));
        let found = [(0xffffff, colour.lighter(0.1)), (0x000000, NIGHT)];
        canvas.layer(Some(clip));
        let (mut things, mut drawings) = (scene.things.iter().enumerate().peekable(), Vec::new());
        for (index, part) in scene.picture.parts.iter().enumerate() {
            drawings.push((art::drawing(part, &scenery), Affine2::IDENTITY));
            while let Some((number, thing)) = things.next_if(|(_, thing)| thing.part == index) {
                let place = Affine2::from_scale_angle_translation(
                    Vec2::splat(thing.scale as f32 / 100.0),
                    0.0,
                    coarse(thing.at),
                );
                let palette = if coloured.contains(&number) { &found[..] } else { &plain };
                drawings.extend(thing.picture.parts.iter().map(|part| (art::drawing(part, palette), place)));
            }
        }
        canvas.panorama(drawings, self.size(), lore::PAPER, camera);
    }

    /// A stream of sparks, from the list to the thing or to the edge of the window nearest it.
    fn draw_hint(&self, canvas: &mut Canvas, window: Rect, target: Vec2) {
        canvas.keep_moving();
        let (colour, start) = (theme::hue(self.view.land.hue()), window.at(0.5, 1.0));
        let (end, seconds) = (target.max(window.min).min(window.max()), (canvas.now - self.hinted).0 as f32 / 1000.0);
        for spark in 0..14_u32 {
            let flown = seconds * 0.6 - spark as f32 / 14.0;
            let t = flown.fract();
            if flown > 0.0 {
                let origin = (start.lerp(end, t) + (end - start).perp() * 0.18 * arch(t)).into();
                let age = (seconds * 1.3 + spark as f32 * 0.37).fract();
                canvas.push(Item::Burst(Burst {
                    origin,
                    colour,
                    seed: spark,
                    count: 5,
                    age,
                    reach: 16.0 + 26.0 * t.powi(6),
                    fall: 6.0,
                    radius: 6.0,
                    confetti: false,
                }));
            }
        }
    }

    fn draw_list(&self, canvas: &mut Canvas, mut rect: Rect) {
        rect.cut_right(ZOOM_BUTTON + 6.0);
        let (theme, view, is_wide) = (canvas.theme, &self.view, rect.size.y < 100.0);
        let (columns, rows) = if is_wide { (6, 2) } else { (3, 4) };
        let slots = || rect.split(columns, rows, 4.0);
        for (name, slot) in view.list.iter().zip(slots()) {
            canvas.card(slot, 10.0, 1.5, theme.card);
            canvas.centred(
                words::capitalised(&name.replace('-', " ")),
                slot.inset_xy(4.0, 0.0),
                if is_wide { LABEL } else { CAPTION },
                theme.ink,
            );
        }
        // The slot that has just come free glows, and fades.
        if let (Some(slot), false) = (slots().nth(view.list.len()), view.found.is_empty()) {
            let t = canvas.progress(self.found, 600);
            canvas.add(Primitive::rect(slot, 10.0, theme::hue(view.land.hue()).fade(1.0 - t)));
        }
    }
}
