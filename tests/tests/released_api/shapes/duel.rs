//! Compiles only while the released types of Kromatika's duels keep their shape.

use std::fmt::{Debug, Display};

use huebox_core::games::kromatika::Boss;
use huebox_core::games::kromatika::duel::{Card, Cause, Coin, Enchantment, Event, Seen, Side, Spell, View};
use huebox_core::{Cell, Hue, Status};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::pins::{implements, typed};

implements!(Side: Clone, Copy, Debug, PartialEq, Eq, Serialize, Send, Sync);
implements!(Coin: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned, Send, Sync);
implements!(Spell: Clone, Copy, Debug, PartialEq, Eq, Serialize, Send, Sync);
implements!(Card: Clone, Copy, Debug, PartialEq, Eq, Serialize, Send, Sync);
implements!(View: Clone, Debug, Default, PartialEq, Serialize, Display, Send, Sync);
implements!(Seen: Clone, Copy, Debug, PartialEq, Serialize, Send, Sync);
implements!(Enchantment: Clone, Copy, Debug, PartialEq, Serialize, Send, Sync);
implements!(Cause: Clone, Copy, Debug, PartialEq, Eq, Send, Sync);
implements!(Event: Clone, Copy, Debug, PartialEq, Send, Sync);

fn side(value: Side) -> Side {
    match value {
        Side::Player => Side::Player,
        Side::Boss => Side::Boss,
    }
}

fn coin(value: Coin) -> Coin {
    match value {
        Coin::Heads => Coin::Heads,
        Coin::Tails => Coin::Tails,
    }
}

fn spell(value: Spell) -> Spell {
    match value {
        Spell::Fireball => Spell::Fireball,
        Spell::Drain => Spell::Drain,
        Spell::Foresight => Spell::Foresight,
        Spell::Regeneration => Spell::Regeneration,
        Spell::Ward => Spell::Ward,
        Spell::Blind => Spell::Blind,
        Spell::Confusion => Spell::Confusion,
    }
}

fn card(value: Card) -> Card {
    match value {
        Card::Wild => Card::Wild,
        Card::Spell(inner) => Card::Spell(typed::<Spell>(inner)),
    }
}

fn view(value: View) {
    typed::<Vec<Vec<Option<Card>>>>(value.cards);
    typed::<Vec<Cell>>(value.matched);
    typed::<Option<Cell>>(value.turned);
    typed::<Vec<Seen>>(value.last);
    typed::<[u8; 2]>(value.hp);
    typed::<[u8; 2]>(value.matches);
    typed::<[Vec<Enchantment>; 2]>(value.enchantments);
    typed::<[[u8; 7]; 2]>(value.strengths);
    typed::<Hue>(value.boss);
    typed::<Boss>(value.opponent);
    typed::<Option<Hue>>(value.colour);
    typed::<bool>(value.turns);
    typed::<bool>(value.toss);
    typed::<u32>(value.round);
    typed::<Status>(value.status);
    typed::<u64>(value.score);
}

fn seen(value: Seen) -> Seen {
    Seen { cell: typed::<Cell>(value.cell), card: typed::<Option<Card>>(value.card) }
}

fn enchantment(value: Enchantment) -> Enchantment {
    Enchantment { spell: typed::<Spell>(value.spell), rounds: typed::<u8>(value.rounds) }
}

fn cause(value: Cause) -> Cause {
    match value {
        Cause::Match => Cause::Match,
        Cause::Mismatch => Cause::Mismatch,
        Cause::Spell(inner) => Cause::Spell(typed::<Spell>(inner)),
    }
}

fn event(value: Event) -> Event {
    match value {
        Event::Tossed { coin, first } => Event::Tossed { coin: typed::<Coin>(coin), first: typed::<Side>(first) },
        Event::Flipped { side, cell, card } => {
            Event::Flipped { side: typed::<Side>(side), cell: typed::<Cell>(cell), card: typed::<Option<Card>>(card) }
        }
        Event::Matched { side, cells } => {
            Event::Matched { side: typed::<Side>(side), cells: typed::<[Cell; 2]>(cells) }
        }
        Event::Mismatched { side, cells } => {
            Event::Mismatched { side: typed::<Side>(side), cells: typed::<[Cell; 2]>(cells) }
        }
        Event::Cast { caster, spell, target, strength, confused } => Event::Cast {
            caster: typed::<Side>(caster),
            spell: typed::<Spell>(spell),
            target: typed::<Side>(target),
            strength: typed::<u8>(strength),
            confused: typed::<bool>(confused),
        },
        Event::Hurt { side, amount, absorbed, cause } => Event::Hurt {
            side: typed::<Side>(side),
            amount: typed::<u8>(amount),
            absorbed: typed::<u8>(absorbed),
            cause: typed::<Cause>(cause),
        },
        Event::Healed { side, amount, spell } => {
            Event::Healed { side: typed::<Side>(side), amount: typed::<u8>(amount), spell: typed::<Spell>(spell) }
        }
        Event::Broken(inner) => Event::Broken(typed::<Side>(inner)),
        Event::NewRound => Event::NewRound,
        Event::Recoloured(inner) => Event::Recoloured(typed::<Hue>(inner)),
        Event::Swapped(inner) => Event::Swapped(typed::<[Cell; 2]>(inner)),
        Event::Shown(inner) => Event::Shown(typed::<Seen>(inner)),
        added_later => added_later,
    }
}
