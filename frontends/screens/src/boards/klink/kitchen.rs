//! The Witch's Ball: the witch, her cauldron, and a guest who will not wait.

use glam::{Vec2, vec2};
use huebox_core::games::klink::Shape;
use huebox_core::ports::frame::Form;
use huebox_core::{Cell, Hue, Millis};

use super::sheet::{Layout, ingredient};
use huebox_ui::canvas::{Canvas, Primitive, about};
use huebox_ui::geometry::Rect;
use huebox_ui::motion::{arch, ease_both, ease_out};
use huebox_ui::theme::{self, CARD_CORNER, Tint, WHITE, rgb};

const GUESTS: [&str; 6] = ["vampire", "ghost", "werewolf", "mummy", "skeleton", "ogre"];
const DUSK: u32 = 0x4a3a78;

pub(super) struct Kitchen {
    /// The last order's ingredients, and when they were thrown.
    order: Vec<(Cell, Shape)>,
    served: Millis,
}

impl Kitchen {
    pub(super) fn new(now: Millis) -> Self {
        Self { order: Vec::new(), served: now }
    }

    pub(super) fn serve(&mut self, order: Vec<(Cell, Shape)>, now: Millis) {
        *self = Self { order, served: now };
    }

    /// `patience` is the share of this guest's time that is left.
    pub(super) fn draw(&self, canvas: &mut Canvas, Layout { scene, grid, .. }: Layout, fed: u32, patience: f32) {
        canvas.keep_moving();
        let (unit, seconds) =
            ((scene.size.x / 3.0).min(scene.size.y / 1.3), (canvas.now.0 % 3_600_000) as f32 / 1000.0);
        let floor = scene.max().y - (scene.size.y - unit * 1.3) * 0.3 - unit * 0.06;
        let standing = |x: f32, height: f32| {
            Rect::around(vec2(scene.at(x, 0.0).x, floor - unit * height / 2.0), vec2(unit * 1.1, unit * height))
        };
        backdrop(canvas, scene, floor - unit * 0.22);

        let pot = standing(0.46, 0.82);
        let brew = pot.at(0.5, 0.25);
        canvas.layer(Some(scene.inset_xy(3.0, 0.0)));
        canvas.art("stew/witch", standing(0.17, 1.2).moved(vec2(0.0, (seconds * 3.0).sin() * unit * 0.008)), &[]);
        let gulp = 1.0 + 0.08 * arch(canvas.progress(self.served + Millis(380), 260));
        canvas.within(about(pot.at(0.5, 1.0), gulp, 0.0), 1.0, |canvas| canvas.art("stew/cauldron", pot, &[]));
        for bubble in 0..5 {
            let t = (seconds * 0.55 + bubble as f32 * 0.37).fract();
            let at = brew + vec2((bubble as f32 - 2.0) * 0.11 + (t * 7.0).sin() * 0.025, -t * 0.55) * unit;
            canvas.add(Primitive::circle(
                at,
                unit * (0.02 + 0.025 * t),
                theme::hue(Hue::Green).lighter(0.35).fade(1.0 - t),
            ));
        }

        let guest = |number: u32, mood: u8| format!("stew/{}-{mood}", GUESTS[number as usize % GUESTS.len()]);
        let (walked, spot) = (canvas.progress(self.served, 420), standing(0.81, 1.2));
        let mood = 1 + u8::from(patience < 0.55) + u8::from(patience < 0.27);
        let fidget = vec2((seconds * 34.0).sin() * f32::from(mood / 3), -(seconds * 2.5 * f32::from(mood)).sin().abs())
            * unit
            * 0.012;
        if walked < 0.5 && !self.order.is_empty() {
            canvas.art(
                &guest(fed.saturating_sub(1), 1),
                spot.moved(vec2(ease_both(walked * 2.0) * unit * 1.2, 0.0)),
                &[],
            );
        } else {
            canvas.art(
                &guest(fed, mood),
                spot.moved(fidget + vec2((1.0 - ease_out(walked * 2.0 - 1.0)) * unit * 1.2, 0.0)),
                &[],
            );
        }

        let bar = if scene.is_wide() {
            Rect::around(scene.at(0.5, 0.1), vec2(unit * 0.6, 0.0))
        } else {
            Rect::around(spot.at(0.42, -0.1), vec2(unit * 0.8, 0.0))
        };
        let colour = theme::hue([Hue::Green, Hue::Yellow, Hue::Red][usize::from(mood - 1)]);
        canvas.add(Primitive::line(bar.min, bar.max(), unit * 0.11, theme::NIGHT));
        canvas.add(Primitive::line(bar.min, bar.at(patience.clamp(0.0, 1.0), 0.0), unit * 0.07, colour));

        canvas.layer(None);
        for (index, (cell, shape)) in (0..).zip(&self.order) {
            let t = canvas.progress(self.served + Millis(index * 35), 420);
            let at = grid.centre(*cell).lerp(brew, ease_both(t)) - vec2(0.0, arch(t) * unit * 0.8);
            if t < 1.0 {
                canvas.within(about(at, 1.0, -t * 5.0), 1.0, |canvas| {
                    ingredient(canvas, *shape, at, (grid.pitch() * 0.26) * (1.0 - t) + unit * 0.07 * t)
                });
            }
        }
    }
}

/// A night sky over a floor.
fn backdrop(canvas: &mut Canvas, scene: Rect, horizon: f32) {
    let corner = CARD_CORNER.min(scene.size.y * 0.14);
    canvas.add(Primitive::rect(scene, corner, rgb(DUSK).darker(0.25)).down_to(rgb(DUSK).lighter(0.1)));
    let mut sky = scene;
    let ground = sky.cut_bottom(scene.max().y - horizon);
    canvas.add(Primitive::rect(ground, corner, rgb(DUSK).darker(0.3)));
    canvas.add(Primitive::rect({ ground }.cut_top(ground.size.y / 2.0), 0.0, rgb(DUSK).darker(0.3)));
    if !scene.is_wide() {
        canvas.add(
            Primitive::circle(sky.at(0.62, 0.27), sky.size.x * 0.15, rgb(0xfdf0c4).fade(0.25)).blur(sky.size.x * 0.05),
        );
        canvas.add(Primitive::circle(sky.at(0.62, 0.27), sky.size.x * 0.125, rgb(0xfdf0c4)));
        for (x, y, size) in [(-0.04, -0.03, 0.025), (0.045, 0.03, 0.034), (-0.03, 0.065, 0.015)] {
            canvas.add(Primitive::circle(
                sky.at(0.62, 0.27) + vec2(x, y) * sky.size.x,
                sky.size.x * size,
                rgb(0xecd9a0),
            ));
        }
    }
    for star in 1..18 {
        let at = Vec2::fract(vec2(0.618, 0.414) * star as f32) * vec2(0.9, 0.55) + 0.06;
        canvas.add(Primitive::new(
            Form::Star { points: 4, inner: 0.35 },
            sky.at(at.x, at.y),
            sky.size.x * (0.006 + 0.003 * (star % 3) as f32),
            0.3,
            WHITE.fade(0.55),
        ));
    }
}

pub(super) fn feast(canvas: &mut Canvas, rect: Rect) {
    ending(canvas, rect, "stew/feast");
}

pub(super) fn cooked(canvas: &mut Canvas, rect: Rect) {
    ending(canvas, rect, "stew/cooked");
}

fn ending(canvas: &mut Canvas, rect: Rect, name: &str) {
    canvas.add(Primitive::rect(rect, 16.0, rgb(DUSK)));
    canvas.art(name, rect.inset(4.0), &[]);
}
