//! Each spell's own particles and sound.

use glam::Vec2;
use huebox_core::Hue;
use huebox_core::games::kromatika::duel::Spell;
use huebox_core::ports::Voice;

use crate::boards::board::Context;
use huebox_ui::theme::{self, NIGHT, Tint};

pub(super) fn cast(spell: Spell, table: Vec2, [caster, target]: [Vec2; 2], cx: &mut Context<'_>) {
    let (colour, Context { effects, sounds, .. }) = (theme::hue(spell.hue()), cx);
    match spell {
        Spell::Fireball => {
            effects.beam(table, target, 34.0, colour);
            [colour, theme::hue(Hue::Orange), theme::hue(Hue::Yellow)]
                .into_iter()
                .for_each(|flame| effects.sparks(target, flame, 130.0, 24));
            sounds.note(Voice::Whoosh, -3, 70);
            sounds.tune(Voice::Thud, &[-4, -8], 110, 80);
        }
        Spell::Drain => {
            effects.beam(target, caster, 12.0, colour);
            (0..5).for_each(|step| effects.sparks(target.lerp(caster, step as f32 / 4.0), colour, 36.0, 8));
            sounds.tune(Voice::Mallet, &[9, 7, 5, 3, 1], 55, 50);
        }
        Spell::Foresight => {
            [70.0, 150.0, 260.0].into_iter().for_each(|radius| effects.ring(table, radius, colour));
            effects.sparks(target, colour, 80.0, 20);
            sounds.tune(Voice::Chime, &[10, 13, 15], 70, 40);
        }
        Spell::Regeneration => {
            [colour, colour.lighter(0.5)].into_iter().for_each(|leaf| effects.motes(target, leaf, 90.0));
            sounds.tune(Voice::Mallet, &[0, 2, 3, 5, 7], 70, 45);
        }
        Spell::Ward => {
            [80.0, 100.0].into_iter().for_each(|radius| effects.ring(target, radius, colour));
            effects.shards(target, colour.lighter(0.4), 70.0);
            sounds.tune(Voice::Chime, &[0, 3, 5], 0, 40);
        }
        Spell::Blind => {
            [colour, NIGHT, colour.darker(0.5)].into_iter().for_each(|ink| effects.sparks(target, ink, 85.0, 32));
            sounds.tune(Voice::Whoosh, &[-6, -10], 140, 70);
        }
        Spell::Confusion => {
            [target, table].into_iter().for_each(|at| effects.shards(at, colour, 140.0));
            sounds.tune(Voice::Tap, &[8, 3, 9, 2, 7, 4], 55, 55);
        }
    }
}
