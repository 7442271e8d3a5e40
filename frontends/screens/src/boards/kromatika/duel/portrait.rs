//! A duellist's portrait as the duel goes: the face that they pull, and the spells that lie on them.

use glam::{Affine2, Vec2, vec2};
use huebox_client::games::kromatika::{Mood, of_side};
use huebox_core::games::kromatika::duel::{Side, Spell, View};
use huebox_core::{Hue, Millis};
use huebox_ui::canvas::{Canvas, about};
use huebox_ui::geometry::Rect;
use huebox_ui::motion::{overshoot, shake};
use huebox_ui::theme;

use crate::boards::kromatika::colours::line_art_palette;
use crate::boards::kromatika::pictures::{HEROINE, art_name, draw_portrait};

/// How long a face is pulled after a blow.
const FACE_STAYS: Millis = Millis(1100);
/// A portrait shakes this far to each side at a blow.
const JOLT: f32 = 5.0;
const JOLT_MS: u64 = 400;

/// A spell's picture pops up from this fraction of its size as it lands, and then stays for a while.
const SPELL_FIRST_SIZE: f32 = 0.7;
const SPELL_POP_MS: u64 = 260;
const SPELL_STAYS: Millis = Millis(1400);

/// What has lately happened to one side.
#[derive(Clone, Default)]
pub(super) struct Portrait {
    /// The face that the last blow called for, and when that fell.
    reaction: Option<(Mood, Millis)>,
    /// The last spell that landed on it, and when.
    spell: Option<(Spell, Millis)>,
}

impl Portrait {
    pub(super) fn react(&mut self, mood: Mood, now: Millis) {
        self.reaction = Some((mood, now));
    }

    pub(super) fn take_spell(&mut self, spell: Spell, now: Millis) {
        self.spell = Some((spell, now));
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, rect: Rect, duel: &View, side: Side) {
        let (name, hue) = match side {
            Side::Player => (HEROINE, duel.colour.unwrap_or(Hue::Pink)),
            Side::Boss => (art_name(duel.opponent), duel.boss),
        };
        let mut mood = Mood::at_rest(duel, side);
        let mut jolt = Vec2::ZERO;
        if let Some((reaction, since)) = self.reaction
            && !duel.status.is_over()
            && is_still_showing(canvas, since + FACE_STAYS)
        {
            mood = reaction;
            if reaction == Mood::Hurt {
                jolt = vec2(shake(canvas.progress(since, JOLT_MS)) * JOLT, 0.0);
            }
        }
        let figure = draw_portrait(canvas, name, mood, rect.moved(jolt), theme::hue(hue));
        if !duel.status.is_over() {
            self.draw_spells(canvas, figure, duel, side);
        }
    }

    /// Draws each enchantment for as long as it lasts, and over those the spell that has just landed.
    fn draw_spells(&self, canvas: &mut Canvas, figure: Rect, duel: &View, side: Side) {
        let landing = self.spell.filter(|(_, since)| is_still_showing(canvas, *since + SPELL_STAYS));
        for enchantment in of_side(&duel.enchantments, side) {
            if landing.is_none_or(|(spell, _)| spell != enchantment.spell) {
                draw_spell(canvas, enchantment.spell, figure, Affine2::IDENTITY);
            }
        }
        if let Some((spell, since)) = landing {
            let size = SPELL_FIRST_SIZE + (1.0 - SPELL_FIRST_SIZE) * overshoot(canvas.progress(since, SPELL_POP_MS));
            draw_spell(canvas, spell, figure, about(figure.centre(), size, 0.0));
        }
    }
}

fn draw_spell(canvas: &mut Canvas, spell: Spell, figure: Rect, transform: Affine2) {
    canvas.within(transform, 1.0, |canvas| {
        canvas.art(&format!("duel/spell-{}", spell.name()), figure, &line_art_palette(Some(theme::hue(spell.hue()))));
    });
}

/// Returns whether something that ends at a time still shows, and if so asks for a frame at that time.
fn is_still_showing(canvas: &mut Canvas, ends_at: Millis) -> bool {
    let is_showing = canvas.now < ends_at;
    if is_showing {
        canvas.redraw_in(ends_at - canvas.now);
    }
    is_showing
}
