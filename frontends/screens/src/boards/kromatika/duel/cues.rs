//! How each of a duel's events is shown with particles and sound, and how long it is given before the next.

use huebox_core::Millis;
use huebox_core::games::kromatika::duel::{Event, Side, Spell};
use huebox_text::text;
use huebox_ui::sound::Tune;
use huebox_ui::theme::{self, WHITE};

use super::cards::SWAP_MS;
use super::layout::Layout;
use super::magic::{self, Casting};
use crate::boards::board::Context;
use crate::boards::kromatika::tunes;

const PAIR_SPARKS: u32 = 12;
const PAIR_SPARKS_REACH: f32 = 60.0;
const SHOWN_RING_RADIUS: f32 = 55.0;
const HEALING_REACH: f32 = 60.0;
const RECOLOURING_RING_RADIUS: f32 = 130.0;
/// The pause between one swap and the next.
const AFTER_SWAP: Millis = Millis(60);

/// Returns how long an event is shown before the next one is.
pub(super) fn length_of(event: Event) -> Millis {
    match event {
        Event::Tossed { .. } => Millis(1500),
        Event::Flipped { side: Side::Player, .. } => Millis(230),
        // The player did not choose the boss's cards, and needs time to find them.
        Event::Flipped { side: Side::Boss, .. } => Millis(650),
        Event::Matched { .. } => Millis(260),
        // This is the player's time to learn the two cards.
        Event::Mismatched { .. } => Millis(800),
        Event::Cast { .. } => Millis(420),
        Event::Hurt { .. } | Event::Healed { .. } => Millis(160),
        Event::Broken(_) | Event::Shown(_) => Millis(120),
        Event::Recoloured(_) => Millis(400),
        Event::Tricked { .. } => Millis(320),
        Event::Swapped(_) | Event::Rotated(_) => Millis(SWAP_MS) + AFTER_SWAP,
        _ => Millis::ZERO,
    }
}

/// Throws an event's particles, and plays its tune.
pub(super) fn play(event: Event, cx: &mut Context<'_>) {
    throw_particles(event, cx);
    if let Some(tune) = tune_of(event) {
        tune.play(cx.sounds);
    }
}

fn throw_particles(event: Event, cx: &mut Context<'_>) {
    let layout = Layout::new(cx.area);
    match event {
        Event::Matched { cells, .. } => {
            for cell in cells {
                cx.effects.sparks(layout.camera().centre_of(cell), WHITE, PAIR_SPARKS_REACH, PAIR_SPARKS);
            }
        }
        Event::Cast { caster, spell, target, strength, .. } if !spell.is_idle_at(strength) => {
            let casting =
                Casting { table: layout.table.centre(), caster: layout.target(caster), target: layout.target(target) };
            magic::cast(spell, &casting, cx);
        }
        Event::Hurt { side, amount, .. } if amount > 0 => cx.effects.float(layout.by_hp(side), format!("−{amount}")),
        Event::Healed { side, amount, spell } => {
            cx.effects.float(layout.by_hp(side), format!("+{amount}"));
            cx.effects.motes(layout.target(side), theme::hue(spell.hue()), HEALING_REACH);
        }
        Event::Hurt { side, absorbed: 1.., .. } => cx.effects.float(layout.by_hp(side), text!("kromatika-blocked")),
        Event::Tricked { side, change, .. } => {
            let sign = if change > 0 { '+' } else { '−' };
            cx.effects.float(layout.by_hp(side), format!("{sign}{}", change.unsigned_abs()));
        }
        Event::Shown(seen) => {
            cx.effects.ring(
                layout.camera().centre_of(seen.cell),
                SHOWN_RING_RADIUS,
                theme::hue(Spell::Foresight.hue()),
            );
        }
        Event::Recoloured(hue) => cx.effects.ring(layout.target(Side::Boss), RECOLOURING_RING_RADIUS, theme::hue(hue)),
        _ => {}
    }
}

/// Returns an event's tune. A cast has none here, since `magic` plays each spell's sound with its particles.
fn tune_of(event: Event) -> Option<Tune> {
    let tune = match event {
        Event::Tossed { .. } => tunes::TOSS,
        Event::Flipped { .. } => tunes::FLIP,
        Event::Matched { side: Side::Player, .. } => tunes::PLAYERS_PAIR,
        Event::Matched { side: Side::Boss, .. } => tunes::BOSSES_PAIR,
        Event::Mismatched { .. } => tunes::MISMATCH,
        Event::Hurt { side: Side::Player, amount: 0, .. } => tunes::PLAYER_UNHURT,
        Event::Hurt { side: Side::Player, .. } => tunes::PLAYER_HURT,
        Event::Hurt { side: Side::Boss, amount: 0, .. } => tunes::BOSS_UNHURT,
        Event::Hurt { side: Side::Boss, .. } => tunes::BOSS_HURT,
        Event::Broken(_) => tunes::REGENERATION_BROKEN,
        Event::Swapped(_) | Event::Rotated(_) => tunes::SWAP,
        Event::Tricked { .. } => tunes::TRICK,
        Event::Shown(_) => tunes::CARD_SHOWN,
        _ => return None,
    };
    Some(tune)
}
