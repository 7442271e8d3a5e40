//! Draws the duel's table in ink, and works out where each card is as it turns, moves or leaves. Sizes are the table's
//! units.

use std::f32::consts::PI;

use glam::{Mat3, Vec2, Vec3, vec2, vec3};
use huebox_core::games::kromatika::duel::{Side, View};
use huebox_core::{Cell, Millis};
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::Rect;
use huebox_ui::motion::{arch, ease_both};
use huebox_ui::solids::{self, FACES};
use huebox_ui::theme::{self, Tint};

use super::camera::{Camera, spot};
use super::card_drawing::{self, HALF_CARD, Pose, draw_on_plane};
use super::cards::{Cards, Move, SWAP_MS, TURN_MS, TableCard, Whereabouts};
use crate::boards::kromatika::colours::{PAPER, line_art_palette};

const HALF_TOP: Vec2 = vec2(2.8, 3.1);
/// The height of the picture of the table's front, with its legs.
const FRONT_HEIGHT: f32 = 0.75;
/// The cloth is paper with this fraction of the boss's colour.
const CLOTH_TINT: f32 = 0.22;

const TABLE_SHADOW_CENTRE: Vec2 = vec2(0.0, 3.2);
const TABLE_SHADOW_SIZE: Vec2 = vec2(5.9, 0.7);
const TABLE_SHADOW_CORNER: f32 = 0.3;
const TABLE_SHADOW_BLUR: f32 = 0.2;

/// A turning card rises a little more than half its width, so that its edge clears the cloth.
const TURNING_HEIGHT: f32 = HALF_CARD.x * 1.15;
/// A chosen card is held this far above the others.
const CHOSEN_HEIGHT: f32 = 0.16;
/// Of two cards that trade places, one flies over the other.
const HIGH_FLIGHT: f32 = 0.9;
const LOW_FLIGHT: f32 = 0.4;

/// A pair is left in sight for a moment, and then flies off to this point on the player's side, or its mirror image.
const PAIR_STAYS: Millis = Millis(450);
const LEAVING_MS: u64 = 420;
const PLAYERS_PILE: Vec3 = vec3(-3.2, -2.2, 1.6);

/// All that lies on the table.
pub(super) struct CardTable<'a> {
    /// The duel as far as it has been acted out.
    pub(super) duel: &'a View,
    pub(super) cards: &'a Cards,
    /// The cards that the player has chosen ahead.
    pub(super) waiting: Vec<Cell>,
    pub(super) cursor: Option<Cell>,
}

impl CardTable<'_> {
    /// Draws the table and its cards. The cloth and the cards' backs take the boss's hue.
    pub(super) fn draw(&self, canvas: &mut Canvas, camera: Camera) {
        let Some(top) = camera.table_top() else {
            return;
        };
        self.draw_bare_table(canvas, camera, top);

        let mut poses = Vec::new();
        for (cell, card) in self.cards.iter() {
            poses.extend(self.pose_of(canvas, cell, card));
        }
        for pose in &poses {
            card_drawing::draw_shadow(canvas, top, pose);
        }
        // Cards that lie flat never overlap, and one in the air covers those below it.
        poses.sort_by(|one, other| one.height.total_cmp(&other.height));
        for pose in &poses {
            card_drawing::draw_card(canvas, camera, pose, self.duel.boss);
        }
        if let Some(cell) = self.cursor {
            card_drawing::draw_cursor(canvas, top, spot(cell));
        }
    }

    fn draw_bare_table(&self, canvas: &mut Canvas, camera: Camera, top: Mat3) {
        let scale = camera.scale;
        let shadow = Rect::around(camera.on_screen(TABLE_SHADOW_CENTRE), TABLE_SHADOW_SIZE * scale);
        let shadow = Primitive::rect(shadow, TABLE_SHADOW_CORNER * scale, canvas.theme.shadow);
        canvas.add(shadow.blur(TABLE_SHADOW_BLUR * scale));

        let palette = line_art_palette(Some(PAPER.mix(theme::hue(self.duel.boss), CLOTH_TINT)));
        let [.., near_side, _bottom] = FACES;
        if let Some(front) = solids::face(camera.matrix, near_side, HALF_TOP.y) {
            let under_the_edge = Rect::new(-HALF_TOP.x, 0.0, 2.0 * HALF_TOP.x, FRONT_HEIGHT);
            draw_on_plane(canvas, front, "duel/table-front", under_the_edge, &palette);
        }
        draw_on_plane(canvas, top, "duel/table-top", Rect::around(Vec2::ZERO, 2.0 * HALF_TOP), &palette);
    }

    /// Returns where a card is at this moment, or `None` once it has left the table.
    fn pose_of<'a>(&self, canvas: &mut Canvas, cell: Cell, card: &'a TableCard) -> Option<Pose<'a>> {
        let turned = card.turned_at.map_or(1.0, |since| ease_both(canvas.progress(since, TURN_MS)));
        let angle = if card.is_up { turned * PI } else { (1.0 - turned) * PI };
        let mut pose = Pose {
            card,
            over: spot(cell),
            height: HALF_CARD.z + TURNING_HEIGHT * angle.sin().abs(),
            angle,
            size: 1.0,
            chosen_by: card.chosen_by.or(self.waiting.contains(&cell).then_some(Side::Player)),
            trick: self.duel.marks.filter(|marks| marks.has(cell)).map(|marks| marks.trick),
        };
        if pose.chosen_by.is_some() {
            pose.height += CHOSEN_HEIGHT;
        }
        if let Some(Move { from, since }) = card.last_move {
            let flown = ease_both(canvas.progress(since, SWAP_MS));
            let flight_height = if from < cell { HIGH_FLIGHT } else { LOW_FLIGHT };
            pose.over = spot(from).lerp(spot(cell), flown);
            pose.height += arch(flown) * flight_height;
        }
        match card.whereabouts {
            Whereabouts::OnTheTable => Some(pose),
            Whereabouts::Leaving { to, since } => {
                leaving(pose, to, ease_both(canvas.progress(since + PAIR_STAYS, LEAVING_MS)))
            }
            Whereabouts::Gone => None,
        }
    }
}

/// Moves a matched card some fraction of its way off the table, as it shrinks to nothing.
fn leaving(mut pose: Pose<'_>, to: Side, flown: f32) -> Option<Pose<'_>> {
    let pile = match to {
        Side::Player => PLAYERS_PILE,
        Side::Boss => PLAYERS_PILE.with_x(-PLAYERS_PILE.x),
    };
    pose.over = pose.over.lerp(pile.truncate(), flown);
    pose.height += pile.z * flown;
    pose.size = 1.0 - flown * flown;
    (flown < 1.0).then_some(pose)
}
