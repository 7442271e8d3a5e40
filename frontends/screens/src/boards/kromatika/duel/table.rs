//! The duel's table in three dimensions: cards with thickness, that turn over and trade places.

use std::collections::BTreeMap;
use std::f32::consts::PI;
use std::sync::{Arc, LazyLock};

use glam::{Affine2, Mat3, Mat4, Vec2, Vec3, vec2, vec3, vec4};
use huebox_core::games::kromatika::duel::{Card, SIDE, View};
use huebox_core::ports::frame::{Colour, Drawing, Mesh};
use huebox_core::{Cell, Hue, Millis, art};

use crate::boards::kromatika::lore;
use huebox_ui::art::{Palette, drawing};
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::{Rect, place};
use huebox_ui::motion::{arch, ease_both};
use huebox_ui::sketch::Sketch;
use huebox_ui::solids::{self, FACES};
use huebox_ui::theme::{self, NIGHT, Tint, WHITE, rgb};

const FLIP: u64 = 240;
pub(super) const SWAP: u64 = 520;

/// From one card to the next, and half the size of a card and of the table.
const PITCH: Vec2 = vec2(1.0, 1.12);
const CARD: Vec3 = vec3(0.44, 0.5, 0.035);
const TOP: Vec3 = vec3(2.8, 3.1, 0.2);
/// How far the table leans back, in radians, and how far away the eye is.
const TILT: f32 = 0.5;
const EYE: f32 = 13.0;

static CARD_MESH: LazyLock<Arc<Mesh>> = LazyLock::new(|| solids::rounded_box(CARD, vec3(0.08, 0.08, 0.02)));
static TABLE_MESH: LazyLock<Arc<Mesh>> = LazyLock::new(|| solids::rounded_box(TOP, vec3(0.2, 0.2, 0.08)));
/// A rounded square from -100 to 100, filled and as an outline.
static PANEL: LazyLock<[Arc<Drawing>; 2]> = LazyLock::new(|| {
    let data = "M-90-100H90Q100-100 100-90V90Q100 100 90 100H-90Q-100 100-100 90V-90Q-100-100-90-100z";
    [Sketch::default().fill(WHITE, data).done(), Sketch::default().stroke(WHITE, 9.0, data).done()]
});

/// Takes the table, whose top is at height 0, to the screen.
#[derive(Clone, Copy)]
pub(super) struct Camera {
    matrix: Mat4,
    scale: f32,
}

impl Camera {
    pub(super) fn new(rect: Rect) -> Self {
        let scale = (rect.size / vec2(6.3, 5.95)).min_element();
        let (centre, (sine, cosine)) = (rect.centre() - vec2(0.0, scale * 0.42), TILT.sin_cos());
        let column = |x: f32, y: f32, w: f32| (vec2(x, y) * scale + centre * w).extend(0.0).extend(w);
        let (depth, height) =
            (column(0.0, cosine, -sine / EYE), column(0.0, -sine, -cosine / EYE) + vec4(0.0, 0.0, 1.0, 0.0));
        Self { matrix: Mat4::from_cols(column(1.0, 0.0, 0.0), depth, height, column(0.0, 0.0, 1.0)), scale }
    }

    fn point(self, on_table: Vec2) -> Vec2 {
        self.matrix.project_point3(on_table.extend(0.0)).truncate()
    }

    pub(super) fn centre(self, cell: Cell) -> Vec2 {
        self.point(spot(cell))
    }

    pub(super) fn cell_at(self, at: Vec2) -> Option<Cell> {
        let on_table = solids::face(self.matrix, FACES[0], 0.0)?.inverse() * at.extend(1.0);
        Cell::all(SIDE).find(|cell| Rect::around(spot(*cell), PITCH).contains(on_table.truncate() / on_table.z))
    }
}

fn spot(cell: Cell) -> Vec2 {
    (place(cell) - f32::from(SIDE / 2)) * PITCH
}

#[derive(Clone, Copy, Default)]
struct Lying {
    /// What its face was last seen to be.
    face: Option<Card>,
    is_up: bool,
    is_matched: bool,
    turned: Option<Millis>,
    moved: Option<(Cell, Millis)>,
}

pub(super) struct Table(BTreeMap<Cell, Lying>);

impl Table {
    pub(super) fn new(view: &View) -> Self {
        let lying = |cell| Lying {
            face: view.card(cell),
            is_up: view.card(cell).is_some(),
            is_matched: view.matched.contains(&cell),
            ..Lying::default()
        };
        Self(Cell::all(SIDE).map(|cell| (cell, lying(cell))).collect())
    }

    /// With no `face`, the player is blind to it.
    pub(super) fn reveal(&mut self, cell: Cell, face: Option<Card>, now: Millis) {
        let card = self.0.entry(cell).or_default();
        *card = Lying { face, is_up: true, turned: if card.is_up { card.turned } else { Some(now) }, ..*card };
    }

    pub(super) fn hide(&mut self, cell: Cell, now: Millis) {
        if let Some(card) = self.0.get_mut(&cell).filter(|card| card.is_up && !card.is_matched) {
            (card.is_up, card.turned) = (false, Some(now));
        }
    }

    pub(super) fn hide_all(&mut self, now: Millis) {
        Cell::all(SIDE).for_each(|cell| self.hide(cell, now));
    }

    pub(super) fn matched(&mut self, cells: [Cell; 2]) {
        cells.into_iter().for_each(|cell| self.0.entry(cell).or_default().is_matched = true);
    }

    pub(super) fn swap(&mut self, [a, b]: [Cell; 2], now: Millis) {
        let [from_a, from_b] = [a, b].map(|cell| Lying { moved: Some((cell, now)), ..self.0[&cell] });
        self.0.extend([(b, from_a), (a, from_b)]);
    }

    pub(super) fn agree(&mut self, view: &View, now: Millis) {
        for cell in Cell::all(SIDE) {
            match view.card(cell) {
                None => self.hide(cell, now),
                face => self.reveal(cell, face, now),
            }
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, camera: Camera, view: &View, cursor: Option<Cell>) {
        let felt = theme::hue(view.boss).mix(NIGHT, 0.72);
        let shadow = Rect::around(camera.point(vec2(0.0, 2.9)), vec2(5.9, 1.0) * camera.scale);
        canvas.add(Primitive::rect(shadow, camera.scale * 0.4, canvas.theme.shadow).blur(camera.scale * 0.25));
        canvas.solid(&TABLE_MESH, camera.matrix, Mat4::from_translation(Vec3::NEG_Z * TOP.z), rgb(0xb98355));
        let Some(top) = solids::face(camera.matrix, FACES[0], 0.0) else { return };
        panel(canvas, top, Vec2::ZERO, TOP.truncate() - 0.17, 0, felt);
        canvas.add(
            Primitive::circle(camera.point(vec2(-0.2, -0.2)), camera.scale * 1.3, felt.lighter(0.5).fade(0.5))
                .blur(camera.scale * 0.95),
        );

        let mut poses = Vec::new();
        for (&cell, card) in &self.0 {
            let turn = card.turned.map_or(1.0, |since| ease_both(canvas.progress(since, FLIP)));
            let (from, travel) =
                card.moved.map_or((cell, 1.0), |(from, since)| (from, ease_both(canvas.progress(since, SWAP))));
            let (at, angle) = (spot(from).lerp(spot(cell), travel), if card.is_up { turn } else { 1.0 - turn } * PI);
            let height =
                CARD.z + CARD.x * 1.15 * angle.sin().abs() + arch(travel) * if from < cell { 0.9 } else { 0.4 };
            panel(
                canvas,
                top,
                at + vec2(0.04, 0.05) + height * 0.25,
                CARD.truncate() * vec2(angle.cos().abs().max(0.1), 1.0),
                0,
                NIGHT.fade(0.4),
            );
            poses.push((height, Mat4::from_translation(at.extend(height)) * Mat4::from_rotation_y(-angle), card));
        }
        cursor
            .into_iter()
            .for_each(|cell| panel(canvas, top, spot(cell), CARD.truncate() + 0.06, 1, theme::hue(Hue::Yellow)));
        // Cards that lie flat never overlap, and one in the air covers those below it.
        poses.sort_by(|a, b| a.0.total_cmp(&b.0));
        for (_, pose, card) in poses {
            canvas.solid(
                &CARD_MESH,
                camera.matrix,
                pose,
                if card.is_matched { lore::PAPER.mix(felt, 0.55) } else { lore::PAPER },
            );
            if let Some(back) = solids::face(camera.matrix * pose, FACES[0], CARD.z) {
                panel(canvas, back, Vec2::ZERO, CARD.truncate() - 0.055, 0, theme::hue(view.boss).mix(NIGHT, 0.12));
                let [deep, pale] = [theme::hue(view.boss).mix(NIGHT, 0.12), theme::hue(view.boss).lighter(0.3)];
                // Tone on tone, so that only a card's face catches the eye.
                emblem(canvas, back, "back", &[(0xff00ff, deep), (0xffffff, deep), (0x000000, pale)], WHITE);
            }
            if let Some(front) = solids::face(camera.matrix * pose, FACES[5], CARD.z) {
                match card.face {
                    Some(face) => emblem(
                        canvas,
                        front,
                        face.name(),
                        &palette(face),
                        if card.is_matched { WHITE.mix(felt, 0.55) } else { WHITE },
                    ),
                    None => panel(
                        canvas,
                        front,
                        Vec2::ZERO,
                        CARD.truncate() - 0.055,
                        0,
                        theme::hue(Hue::Indigo).darker(0.7),
                    ),
                }
            }
        }
    }
}

pub(super) fn palette(card: Card) -> [(u32, Colour); 2] {
    [(0xff00ff, theme::hue(if let Card::Spell(spell) = card { spell.hue() } else { Hue::Pink })), (0x000000, NIGHT)]
}

/// A rounded rectangle on a plane: filled for a `style` of 0, and outlined for 1.
fn panel(canvas: &mut Canvas, plane: Mat3, centre: Vec2, half: Vec2, style: usize, colour: Colour) {
    canvas.drawing(&PANEL[style], plane * Affine2::from_scale_angle_translation(half / 100.0, 0.0, centre), colour);
}

fn emblem(canvas: &mut Canvas, plane: Mat3, name: &str, palette: &Palette, tint: Colour) {
    let side = CARD.x * 1.72;
    let onto = plane * Affine2::from_scale_angle_translation(Vec2::splat(side / 200.0), 0.0, Vec2::splat(-side / 2.0));
    for part in art::picture(&format!("cards/{name}")).iter().flat_map(|picture| &picture.parts) {
        canvas.drawing(&drawing(part, palette), onto, tint);
    }
}
