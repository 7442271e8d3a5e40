//! Says what each spell does in a duel.

use huebox_core::Hue;
use huebox_core::games::kromatika::duel::{Side, Spell, View};
use huebox_text::{has_message, text};

use super::sides::of_side;

/// Each swap of a Confusion moves this many cards.
const CARDS_IN_A_SWAP: u32 = 2;

/// Returns the spell that has a colour. Pink has none.
pub fn of_hue(hue: Hue) -> Option<Spell> {
    Spell::ALL.into_iter().find(|spell| spell.hue() == hue)
}

/// Says what a spell would do if a side cast it now.
pub(super) fn effect(duel: &View, caster: Side, spell: Spell) -> String {
    effect_on(duel, intended_target(caster, spell), spell, strength(duel, caster, spell))
}

/// Says in as few words as it can what a spell would do if the player cast it now.
pub fn brief_effect(duel: &View, spell: Spell) -> String {
    let strength = strength(duel, Side::Player, spell);
    let key = effect_key(duel, intended_target(Side::Player, spell), spell, strength);
    format_effect(&variant_if_any(key, "brief"), strength)
}

/// Says what a spell of some strength does to the side that it lands on.
pub(super) fn effect_on(duel: &View, target: Side, spell: Spell, strength: u8) -> String {
    format_effect(&effect_key(duel, target, spell, strength), strength)
}

fn strength(duel: &View, caster: Side, spell: Spell) -> u8 {
    let mut strengths = Spell::ALL.into_iter().zip(of_side(&duel.strengths, caster));
    strengths.find(|(each, _)| *each == spell).map_or(0, |(_, strength)| *strength)
}

fn intended_target(caster: Side, spell: Spell) -> Side {
    if spell.is_offensive() { caster.other() } else { caster }
}

/// Returns the key of the message for a spell's effect. Some spells have other words for a boss that turns no cards.
fn effect_key(duel: &View, target: Side, spell: Spell, strength: u8) -> String {
    if spell.is_idle_at(strength) {
        return "kromatika-effect-idle".to_owned();
    }
    let key = format!("kromatika-effect-{}", spell.name());
    let target_turns_no_cards = target == Side::Boss && !duel.turns;
    if target_turns_no_cards { variant_if_any(key, "cardless") } else { key }
}

/// Returns `KEY-VARIANT` if there is such a message, and otherwise the key as it is.
fn variant_if_any(key: String, variant: &str) -> String {
    let variant_key = format!("{key}-{variant}");
    if has_message(&variant_key) { variant_key } else { key }
}

fn format_effect(key: &str, strength: u8) -> String {
    text!(key, strength = strength, cards = CARDS_IN_A_SWAP * u32::from(strength))
}
