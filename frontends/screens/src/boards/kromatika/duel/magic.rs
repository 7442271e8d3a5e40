//! Each spell's own particles and sound. Reaches, widths and radii are in the screen's units.

use glam::Vec2;
use huebox_core::Hue;
use huebox_core::games::kromatika::duel::Spell;
use huebox_core::ports::frame::Colour;
use huebox_ui::theme::{self, NIGHT, Tint};

use crate::boards::board::Context;
use crate::boards::kromatika::tunes;

/// The places on the screen that a spell touches.
pub(super) struct Casting {
    pub(super) table: Vec2,
    pub(super) caster: Vec2,
    pub(super) target: Vec2,
}

pub(super) fn cast(spell: Spell, casting: &Casting, cx: &mut Context<'_>) {
    let colour = theme::hue(spell.hue());
    match spell {
        Spell::Fireball => fireball(casting, colour, cx),
        Spell::Drain => drain(casting, colour, cx),
        Spell::Foresight => foresight(casting, colour, cx),
        Spell::Regeneration => regeneration(casting, colour, cx),
        Spell::Ward => ward(casting, colour, cx),
        Spell::Blind => blind(casting, colour, cx),
        Spell::Confusion => confusion(casting, colour, cx),
    }
}

/// Fire flies from the table, and bursts on its target.
fn fireball(casting: &Casting, colour: Colour, cx: &mut Context<'_>) {
    const BEAM_WIDTH: f32 = 34.0;
    const FLAME_REACH: f32 = 130.0;
    const SPARKS_IN_A_FLAME: u32 = 24;

    cx.effects.beam(casting.table, casting.target, BEAM_WIDTH, colour);
    for flame in [colour, theme::hue(Hue::Orange), theme::hue(Hue::Yellow)] {
        cx.effects.sparks(casting.target, flame, FLAME_REACH, SPARKS_IN_A_FLAME);
    }
    tunes::FIREBALL_FLIES.play(cx.sounds);
    tunes::FIREBALL_LANDS.play(cx.sounds);
}

/// A thin stream runs from the target to the caster, and splashes along its way.
fn drain(casting: &Casting, colour: Colour, cx: &mut Context<'_>) {
    const BEAM_WIDTH: f32 = 12.0;
    const SPLASHES_ALONG_BEAM: [f32; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];
    const SPLASH_REACH: f32 = 36.0;
    const SPARKS_IN_A_SPLASH: u32 = 8;

    cx.effects.beam(casting.target, casting.caster, BEAM_WIDTH, colour);
    for fraction in SPLASHES_ALONG_BEAM {
        cx.effects.sparks(casting.target.lerp(casting.caster, fraction), colour, SPLASH_REACH, SPARKS_IN_A_SPLASH);
    }
    tunes::DRAIN.play(cx.sounds);
}

/// Rings spread over the cards.
fn foresight(casting: &Casting, colour: Colour, cx: &mut Context<'_>) {
    const RING_RADII: [f32; 3] = [70.0, 150.0, 260.0];
    const SPARKS_REACH: f32 = 80.0;
    const SPARKS: u32 = 20;

    for radius in RING_RADII {
        cx.effects.ring(casting.table, radius, colour);
    }
    cx.effects.sparks(casting.target, colour, SPARKS_REACH, SPARKS);
    tunes::FORESIGHT.play(cx.sounds);
}

/// Leaves of two greens drift up from the target.
fn regeneration(casting: &Casting, colour: Colour, cx: &mut Context<'_>) {
    const LEAVES_REACH: f32 = 90.0;
    const YOUNG_LEAF_LIGHTENING: f32 = 0.5;

    for leaf in [colour, colour.lighter(YOUNG_LEAF_LIGHTENING)] {
        cx.effects.motes(casting.target, leaf, LEAVES_REACH);
    }
    tunes::REGENERATION.play(cx.sounds);
}

/// A shield of two rings forms round the target.
fn ward(casting: &Casting, colour: Colour, cx: &mut Context<'_>) {
    const RING_RADII: [f32; 2] = [80.0, 100.0];
    const SHARDS_REACH: f32 = 70.0;
    const SHARD_LIGHTENING: f32 = 0.4;

    for radius in RING_RADII {
        cx.effects.ring(casting.target, radius, colour);
    }
    cx.effects.shards(casting.target, colour.lighter(SHARD_LIGHTENING), SHARDS_REACH);
    tunes::WARD.play(cx.sounds);
}

/// Ink splashes over the target.
fn blind(casting: &Casting, colour: Colour, cx: &mut Context<'_>) {
    const SPLASH_REACH: f32 = 85.0;
    const DROPS_IN_A_SPLASH: u32 = 32;
    const INK_DARKENING: f32 = 0.5;

    for ink in [colour, NIGHT, colour.darker(INK_DARKENING)] {
        cx.effects.sparks(casting.target, ink, SPLASH_REACH, DROPS_IN_A_SPLASH);
    }
    tunes::BLIND.play(cx.sounds);
}

/// Shards whirl round the target and over the cards.
fn confusion(casting: &Casting, colour: Colour, cx: &mut Context<'_>) {
    const SHARDS_REACH: f32 = 140.0;

    cx.effects.shards(casting.target, colour, SHARDS_REACH);
    cx.effects.shards(casting.table, colour, SHARDS_REACH);
    tunes::CONFUSION.play(cx.sounds);
}
