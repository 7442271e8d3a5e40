//! The kitchen of the Witch's Ball: the witch, her cauldron, and a guest who will not wait.
//!
//! Lengths here are in the kitchen's own unit, which is about a third of its width. A speed is in radians a second.

use glam::{FloatExt, Vec2, vec2};
use huebox_core::games::klink::Shape;
use huebox_core::{Cell, Hue, Millis};
use huebox_ui::canvas::{Canvas, Primitive, about};
use huebox_ui::geometry::{Grid, Rect};
use huebox_ui::motion::{arch, ease_both, ease_out};
use huebox_ui::theme::{self, NIGHT, Tint};

use super::layout::Layout;
use super::mood::Mood;
use super::{ingredients, night};

/// The guests come in this order, again and again.
const GUESTS: [&str; 6] = ["vampire", "ghost", "werewolf", "mummy", "skeleton", "ogre"];

pub(super) struct Kitchen {
    /// The ingredients of the last order, each with the cell that it is thrown from.
    last_order: Vec<(Cell, Shape)>,
    served_at: Millis,
}

/// Where things stand in the kitchen in one frame.
struct KitchenLayout {
    rect: Rect,
    unit: f32,
    /// The time that the kitchen's idle movements go by.
    seconds: f32,
    horizon: f32,
    witch: Rect,
    cauldron: Rect,
    guest: Rect,
}

impl Kitchen {
    pub(super) fn new(now: Millis) -> Self {
        Self { last_order: Vec::new(), served_at: now }
    }

    /// Throws an order's ingredients into the cauldron, and brings on the next guest.
    pub(super) fn serve(&mut self, order: Vec<(Cell, Shape)>, now: Millis) {
        self.last_order = order;
        self.served_at = now;
    }

    /// Draws the kitchen. `patience` is the fraction of this guest's time that is left.
    pub(super) fn draw(&self, canvas: &mut Canvas, layout: Layout, guests_fed: u32, patience: f32) {
        /// A guest who walks off is cut off this many of the window's units inside the kitchen's edge.
        const CLIP_INSET: f32 = 3.0;

        canvas.keep_moving();
        let kitchen = KitchenLayout::new(layout.kitchen, canvas.looping_seconds());
        // A wide scene is too low for a moon.
        let has_moon = !kitchen.rect.is_wide();
        night::draw_night(canvas, kitchen.rect, kitchen.horizon, has_moon);

        canvas.layer(Some(kitchen.rect.inset_xy(CLIP_INSET, 0.0)));
        draw_witch(canvas, &kitchen);
        self.draw_cauldron(canvas, &kitchen);
        draw_bubbles(canvas, &kitchen);
        self.draw_guest(canvas, &kitchen, guests_fed, Mood::of(patience));
        draw_patience_bar(canvas, &kitchen, patience);

        canvas.layer(None);
        self.draw_flying_ingredients(canvas, &kitchen, layout.grid);
    }

    /// Draws the cauldron, which gulps as the ingredients land in it.
    fn draw_cauldron(&self, canvas: &mut Canvas, kitchen: &KitchenLayout) {
        const GULP_DELAY: Millis = Millis(380);
        const GULP_MS: u64 = 260;
        const GULP_SWELL: f32 = 0.08;

        let gulp = canvas.progress(self.served_at + GULP_DELAY, GULP_MS);
        let foot = kitchen.cauldron.at(0.5, 1.0);
        let swollen = about(foot, 1.0 + GULP_SWELL * arch(gulp), 0.0);
        canvas.within(swollen, 1.0, |canvas| canvas.art("stew/cauldron", kitchen.cauldron, &[]));
    }

    /// Draws the guest. After an order, the one who was fed walks off to the right, and then the next walks on.
    fn draw_guest(&self, canvas: &mut Canvas, kitchen: &KitchenLayout, guests_fed: u32, mood: Mood) {
        const CHANGEOVER_MS: u64 = 420;
        const WALK_LENGTH: f32 = 1.2;

        // This runs from 0 to 1 as one guest leaves, and on to 2 as the next arrives.
        let walks = 2.0 * canvas.progress(self.served_at, CHANGEOVER_MS);
        let whole_walk = vec2(WALK_LENGTH * kitchen.unit, 0.0);
        if walks < 1.0 && !self.last_order.is_empty() {
            let picture = guest_picture(guests_fed.saturating_sub(1), Mood::Content);
            canvas.art(&picture, kitchen.guest.moved(whole_walk * ease_both(walks)), &[]);
        } else {
            let still_to_walk = whole_walk * (1.0 - ease_out(walks - 1.0));
            let fidget = mood.fidget(kitchen.seconds) * kitchen.unit;
            canvas.art(&guest_picture(guests_fed, mood), kitchen.guest.moved(still_to_walk + fidget), &[]);
        }
    }

    /// Draws the last order on its way from the tray to the cauldron, one ingredient after another.
    fn draw_flying_ingredients(&self, canvas: &mut Canvas, kitchen: &KitchenLayout, grid: Grid) {
        const DELAY_BETWEEN_THROWS_MS: u64 = 35;
        const FLIGHT_MS: u64 = 420;
        const FLIGHT_HEIGHT: f32 = 0.8;
        /// An ingredient turns by this many radians on its way.
        const SPIN: f32 = -5.0;
        /// An ingredient's radius starts as this fraction of a cell's side.
        const THROWN_RADIUS: f32 = 0.26;
        const LANDED_RADIUS: f32 = 0.07;

        for (index, &(cell, shape)) in (0..).zip(&self.last_order) {
            let flown = canvas.progress(self.served_at + Millis(index * DELAY_BETWEEN_THROWS_MS), FLIGHT_MS);
            if flown >= 1.0 {
                continue;
            }
            let height = arch(flown) * FLIGHT_HEIGHT * kitchen.unit;
            let centre = grid.centre(cell).lerp(kitchen.brew(), ease_both(flown)) - vec2(0.0, height);
            let radius = FloatExt::lerp(grid.pitch() * THROWN_RADIUS, kitchen.unit * LANDED_RADIUS, flown);
            let turned = about(centre, 1.0, SPIN * flown);
            canvas.within(turned, 1.0, |canvas| ingredients::draw(canvas, shape, centre, radius));
        }
    }
}

impl KitchenLayout {
    fn new(rect: Rect, seconds: f32) -> Self {
        /// The witch, the cauldron and the guest need this much room.
        const NEEDED: Vec2 = vec2(3.0, 1.3);
        /// This fraction of any spare height goes to the floor, and the rest to the sky.
        const FLOOR_FRACTION: f32 = 0.3;
        const FLOOR_IN_FRONT: f32 = 0.06;
        const FLOOR_BEHIND: f32 = 0.22;
        const PERSON_SIZE: Vec2 = vec2(1.1, 1.2);
        const CAULDRON_SIZE: Vec2 = vec2(1.1, 0.82);
        // Each stands at this fraction of the kitchen's width.
        const WITCH_X: f32 = 0.17;
        const CAULDRON_X: f32 = 0.46;
        const GUEST_X: f32 = 0.81;

        let unit = (rect.size / NEEDED).min_element();
        let spare_height = rect.size.y - NEEDED.y * unit;
        let feet = rect.max().y - spare_height * FLOOR_FRACTION - FLOOR_IN_FRONT * unit;
        let standing = |x: f32, size: Vec2| {
            let centre = vec2(rect.at(x, 0.0).x, feet - size.y * unit / 2.0);
            Rect::around(centre, size * unit)
        };
        Self {
            rect,
            unit,
            seconds,
            horizon: feet - FLOOR_BEHIND * unit,
            witch: standing(WITCH_X, PERSON_SIZE),
            cauldron: standing(CAULDRON_X, CAULDRON_SIZE),
            guest: standing(GUEST_X, PERSON_SIZE),
        }
    }

    /// Returns the middle of the brew's surface, which is a quarter of the way down the cauldron's picture.
    fn brew(&self) -> Vec2 {
        self.cauldron.at(0.5, 0.25)
    }
}

/// Returns the name of the picture of a guest, counted from 0, in a mood.
fn guest_picture(guest: u32, mood: Mood) -> String {
    mood.picture_of(GUESTS[guest as usize % GUESTS.len()])
}

fn draw_witch(canvas: &mut Canvas, kitchen: &KitchenLayout) {
    const BOB_SPEED: f32 = 3.0;
    const BOB_HEIGHT: f32 = 0.008;

    let bob = (kitchen.seconds * BOB_SPEED).sin() * BOB_HEIGHT * kitchen.unit;
    canvas.art("stew/witch", kitchen.witch.moved(vec2(0.0, bob)), &[]);
}

/// Draws a row of bubbles, each of which rises from the brew, grows, fades, and starts again.
fn draw_bubbles(canvas: &mut Canvas, kitchen: &KitchenLayout) {
    const COUNT: u8 = 5;
    const LIVES_PER_SECOND: f32 = 0.55;
    /// Each bubble is this fraction of a life ahead of the one to its left.
    const HEAD_START: f32 = 0.37;
    const SPACING: f32 = 0.11;
    const RISE: f32 = 0.55;
    const SWAY: f32 = 0.025;
    /// A bubble sways through this many radians in its life.
    const SWAY_ANGLE: f32 = 7.0;
    const FIRST_RADIUS: f32 = 0.02;
    const LAST_RADIUS: f32 = 0.045;
    const LIGHTNESS: f32 = 0.35;

    let colour = theme::hue(Hue::Green).lighter(LIGHTNESS);
    for bubble in 0..COUNT {
        let age = (kitchen.seconds * LIVES_PER_SECOND + f32::from(bubble) * HEAD_START).fract();
        let from_middle = f32::from(bubble) - f32::from(COUNT / 2);
        let across = from_middle * SPACING + (age * SWAY_ANGLE).sin() * SWAY;
        let centre = kitchen.brew() + vec2(across, -age * RISE) * kitchen.unit;
        let radius = FloatExt::lerp(FIRST_RADIUS, LAST_RADIUS, age) * kitchen.unit;
        canvas.add(Primitive::circle(centre, radius, colour.fade(1.0 - age)));
    }
}

/// Draws the guest's patience as a bar. It hangs over their head, or over the cauldron in a kitchen too low for that.
fn draw_patience_bar(canvas: &mut Canvas, kitchen: &KitchenLayout, patience: f32) {
    /// The bar's centre in a low kitchen, as fractions of the kitchen's size.
    const OVER_CAULDRON: Vec2 = vec2(0.5, 0.1);
    const LENGTH_OVER_CAULDRON: f32 = 0.6;
    /// The bar's centre in a tall kitchen, as fractions of the guest's size.
    const OVER_GUEST: Vec2 = vec2(0.42, -0.1);
    const LENGTH_OVER_GUEST: f32 = 0.8;
    const TRACK_WIDTH: f32 = 0.11;
    const FILL_WIDTH: f32 = 0.07;

    let bar = if kitchen.rect.is_wide() {
        Rect::around(kitchen.rect.at(OVER_CAULDRON.x, OVER_CAULDRON.y), vec2(LENGTH_OVER_CAULDRON * kitchen.unit, 0.0))
    } else {
        Rect::around(kitchen.guest.at(OVER_GUEST.x, OVER_GUEST.y), vec2(LENGTH_OVER_GUEST * kitchen.unit, 0.0))
    };
    let filled_to = bar.at(patience.clamp(0.0, 1.0), 0.0);
    canvas.add(Primitive::line(bar.min, bar.max(), TRACK_WIDTH * kitchen.unit, NIGHT));
    canvas.add(Primitive::line(bar.min, filled_to, FILL_WIDTH * kitchen.unit, theme::hue(Mood::of(patience).hue())));
}
