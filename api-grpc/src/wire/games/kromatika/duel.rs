//! Translates the messages of one of Kromatika's duels.

use huebox_core::games::kromatika::duel::{
    Card, Cause, Coin, Decider, Enchantment, Event, SIDE, Seen, Side, Spell, View,
};

use crate::proto::{self as pb, kromatika_cause as cause, kromatika_duel_event as event};
use crate::wire::codec::{Wire, decode_if_specified, decode_or_unspecified, encode_or_unspecified, field, required};
use crate::wire::malformed::{Decoded, Malformed, ensure};
use crate::wire::square::{decode_square, encode_square};

/// Where the player is in each of a view's pairs, such as `hp`.
const PLAYER: usize = 0;
/// Where the boss is in each of them.
const BOSS: usize = 1;
/// What a mismatch costs under boss rules, on a server that is too old to tell.
const FIRST_MISS_COST: u32 = 10;

impl Wire for View {
    type Proto = pb::KromatikaDuel;

    fn encode(&self) -> pb::KromatikaDuel {
        pb::KromatikaDuel {
            cards: encode_square(&self.cards, |card| encode_or_unspecified(*card)),
            matched: self.matched.encode(),
            turned: self.turned.encode(),
            last: self.last.encode(),
            player: Some(encode_fighter(self, PLAYER)),
            boss: Some(encode_fighter(self, BOSS)),
            boss_colour: self.boss.encode(),
            opponent: self.opponent.encode(),
            colour: self.colour.encode(),
            turns: self.turns,
            toss: self.toss,
            round: self.round,
            status: self.status.encode(),
            score: self.score,
            marks: self.marks.encode(),
            miss_cost: Some(self.miss_cost.encode()),
            decided_by: encode_or_unspecified(self.decided_by),
        }
    }

    fn decode(proto: pb::KromatikaDuel) -> Decoded<Self> {
        let mut view = Self::default();
        decode_fighter(&mut view, PLAYER, proto.player)?;
        decode_fighter(&mut view, BOSS, proto.boss)?;
        // A card that is face down is sent as `UNSPECIFIED`.
        view.cards = decode_square("cards", proto.cards, decode_if_specified)?;
        view.matched = field("matched", proto.matched)?;
        view.turned = field("turned", proto.turned)?;
        view.last = field("last", proto.last)?;
        view.boss = field("boss_colour", proto.boss_colour)?;
        view.opponent = field("opponent", proto.opponent)?;
        view.colour = field("colour", proto.colour)?;
        view.turns = proto.turns;
        view.toss = proto.toss;
        view.round = proto.round;
        view.status = field("status", proto.status)?;
        view.score = proto.score;
        let first_miss_cost = if proto.turns { 0 } else { FIRST_MISS_COST };
        view.miss_cost = field("miss_cost", proto.miss_cost.unwrap_or(first_miss_cost))?;
        view.marks = field("marks", proto.marks)?;
        view.decided_by = decode_or_unspecified("decided_by", proto.decided_by)?;
        ensure(view.cards.len() == usize::from(SIDE))?;
        Ok(view)
    }
}

fn encode_fighter(view: &View, side: usize) -> pb::KromatikaFighter {
    pb::KromatikaFighter {
        hp: view.hp[side].encode(),
        matches: view.matches[side].encode(),
        enchantments: view.enchantments[side].encode(),
        strengths: view.strengths[side].encode(),
    }
}

/// Fills in one side's half of each of a view's pairs.
fn decode_fighter(view: &mut View, side: usize, fighter: Option<pb::KromatikaFighter>) -> Decoded<()> {
    let fighter = fighter.ok_or_else(Malformed::missing)?;
    view.hp[side] = field("hp", fighter.hp)?;
    view.matches[side] = field("matches", fighter.matches)?;
    view.enchantments[side] = field("enchantments", fighter.enchantments)?;
    view.strengths[side] = field("strengths", fighter.strengths)?;
    Ok(())
}

/// `KromatikaCard` gives each spell the number that `KromatikaSpell` does.
impl Wire for Card {
    type Proto = i32;

    fn encode(&self) -> i32 {
        match self {
            Self::Spell(spell) => spell.encode(),
            Self::Wild => pb::KromatikaCard::Wild.into(),
        }
    }

    fn decode(number: i32) -> Decoded<Self> {
        if number == i32::from(pb::KromatikaCard::Wild) {
            Ok(Self::Wild)
        } else {
            Spell::decode(number).map(Self::Spell)
        }
    }
}

impl Wire for Seen {
    type Proto = pb::KromatikaSeen;

    fn encode(&self) -> pb::KromatikaSeen {
        pb::KromatikaSeen { cell: Some(self.cell.encode()), card: encode_or_unspecified(self.card) }
    }

    fn decode(proto: pb::KromatikaSeen) -> Decoded<Self> {
        Ok(Self { cell: required("cell", proto.cell)?, card: decode_or_unspecified("card", proto.card)? })
    }
}

impl Wire for Enchantment {
    type Proto = pb::KromatikaEnchantment;

    fn encode(&self) -> pb::KromatikaEnchantment {
        pb::KromatikaEnchantment { spell: self.spell.encode(), rounds: self.rounds.encode() }
    }

    fn decode(proto: pb::KromatikaEnchantment) -> Decoded<Self> {
        Ok(Self { spell: field("spell", proto.spell)?, rounds: field("rounds", proto.rounds)? })
    }
}

impl Wire for Spell {
    type Proto = i32;

    fn encode(&self) -> i32 {
        let value = match self {
            Self::Fireball => pb::KromatikaSpell::Fireball,
            Self::Drain => pb::KromatikaSpell::Drain,
            Self::Foresight => pb::KromatikaSpell::Foresight,
            Self::Regeneration => pb::KromatikaSpell::Regeneration,
            Self::Ward => pb::KromatikaSpell::Ward,
            Self::Blind => pb::KromatikaSpell::Blind,
            Self::Confusion => pb::KromatikaSpell::Confusion,
        };
        value.into()
    }

    fn decode(number: i32) -> Decoded<Self> {
        match pb::KromatikaSpell::try_from(number) {
            Ok(pb::KromatikaSpell::Fireball) => Ok(Self::Fireball),
            Ok(pb::KromatikaSpell::Drain) => Ok(Self::Drain),
            Ok(pb::KromatikaSpell::Foresight) => Ok(Self::Foresight),
            Ok(pb::KromatikaSpell::Regeneration) => Ok(Self::Regeneration),
            Ok(pb::KromatikaSpell::Ward) => Ok(Self::Ward),
            Ok(pb::KromatikaSpell::Blind) => Ok(Self::Blind),
            Ok(pb::KromatikaSpell::Confusion) => Ok(Self::Confusion),
            Ok(pb::KromatikaSpell::Unspecified) | Err(_) => Err(Malformed::no_such_value(number, "KromatikaSpell")),
        }
    }
}

impl Wire for Coin {
    type Proto = i32;

    fn encode(&self) -> i32 {
        let value = match self {
            Self::Heads => pb::KromatikaCoin::Heads,
            Self::Tails => pb::KromatikaCoin::Tails,
        };
        value.into()
    }

    fn decode(number: i32) -> Decoded<Self> {
        match pb::KromatikaCoin::try_from(number) {
            Ok(pb::KromatikaCoin::Heads) => Ok(Self::Heads),
            Ok(pb::KromatikaCoin::Tails) => Ok(Self::Tails),
            Ok(pb::KromatikaCoin::Unspecified) | Err(_) => Err(Malformed::no_such_value(number, "KromatikaCoin")),
        }
    }
}

impl Wire for Side {
    type Proto = i32;

    fn encode(&self) -> i32 {
        let value = match self {
            Self::Player => pb::KromatikaSide::Player,
            Self::Boss => pb::KromatikaSide::Boss,
        };
        value.into()
    }

    fn decode(number: i32) -> Decoded<Self> {
        match pb::KromatikaSide::try_from(number) {
            Ok(pb::KromatikaSide::Player) => Ok(Self::Player),
            Ok(pb::KromatikaSide::Boss) => Ok(Self::Boss),
            Ok(pb::KromatikaSide::Unspecified) | Err(_) => Err(Malformed::no_such_value(number, "KromatikaSide")),
        }
    }
}

impl Wire for Decider {
    type Proto = i32;

    fn encode(&self) -> i32 {
        let value = match self {
            Self::Knockout => pb::KromatikaDecider::Knockout,
            Self::Hp => pb::KromatikaDecider::Hp,
            Self::Matches => pb::KromatikaDecider::Matches,
            Self::Tie => pb::KromatikaDecider::Tie,
            _ => pb::KromatikaDecider::Unspecified,
        };
        value.into()
    }

    fn decode(number: i32) -> Decoded<Self> {
        match pb::KromatikaDecider::try_from(number) {
            Ok(pb::KromatikaDecider::Knockout) => Ok(Self::Knockout),
            Ok(pb::KromatikaDecider::Hp) => Ok(Self::Hp),
            Ok(pb::KromatikaDecider::Matches) => Ok(Self::Matches),
            Ok(pb::KromatikaDecider::Tie) => Ok(Self::Tie),
            Ok(pb::KromatikaDecider::Unspecified) | Err(_) => Err(Malformed::no_such_value(number, "KromatikaDecider")),
        }
    }
}

impl Wire for Event {
    type Proto = pb::KromatikaDuelEvent;

    fn encode(&self) -> pb::KromatikaDuelEvent {
        let kind = match self {
            Self::Tossed { coin, first } => {
                event::Kind::Tossed(event::Tossed { coin: coin.encode(), first: first.encode() })
            }
            Self::Flipped { side, cell, card } => event::Kind::Flipped(event::Flipped {
                side: side.encode(),
                cell: Some(cell.encode()),
                card: encode_or_unspecified(*card),
            }),
            Self::Matched { side, cells } => {
                event::Kind::Matched(event::Matched { side: side.encode(), cells: cells.encode() })
            }
            Self::Mismatched { side, cells } => {
                event::Kind::Mismatched(event::Mismatched { side: side.encode(), cells: cells.encode() })
            }
            Self::Cast { caster, spell, target, strength, confused } => event::Kind::Cast(event::Cast {
                caster: caster.encode(),
                spell: spell.encode(),
                target: target.encode(),
                strength: strength.encode(),
                confused: *confused,
            }),
            Self::Hurt { side, amount, absorbed, cause } => event::Kind::Hurt(event::Hurt {
                side: side.encode(),
                amount: amount.encode(),
                absorbed: absorbed.encode(),
                cause: Some(cause.encode()),
            }),
            Self::Healed { side, amount, spell } => event::Kind::Healed(event::Healed {
                side: side.encode(),
                amount: amount.encode(),
                spell: spell.encode(),
            }),
            Self::Broken(side) => event::Kind::Broken(event::Broken { side: side.encode() }),
            Self::NewRound => event::Kind::NewRound(event::NewRound {}),
            Self::Recoloured(hue) => event::Kind::Recoloured(event::Recoloured { hue: hue.encode() }),
            Self::Swapped(cells) => event::Kind::Swapped(event::Swapped { cells: cells.encode() }),
            Self::Shown(seen) => event::Kind::Shown(event::Shown { seen: Some(seen.encode()) }),
            Self::Marked(marks) => event::Kind::Marked(event::Marked { marks: Some(marks.encode()) }),
            Self::Rotated(marks) => event::Kind::Rotated(event::Rotated { marks: Some(marks.encode()) }),
            Self::Tricked { trick, side, change } => event::Kind::Tricked(event::Tricked {
                trick: trick.encode(),
                side: side.encode(),
                change: (*change).into(),
            }),
            _ => return pb::KromatikaDuelEvent { kind: None },
        };
        pb::KromatikaDuelEvent { kind: Some(kind) }
    }

    fn decode(proto: pb::KromatikaDuelEvent) -> Decoded<Self> {
        Ok(match proto.kind.ok_or_else(Malformed::missing)? {
            event::Kind::Tossed(tossed) => {
                Self::Tossed { coin: field("coin", tossed.coin)?, first: field("first", tossed.first)? }
            }
            event::Kind::Flipped(flipped) => Self::Flipped {
                side: field("side", flipped.side)?,
                cell: required("cell", flipped.cell)?,
                card: decode_or_unspecified("card", flipped.card)?,
            },
            event::Kind::Matched(matched) => {
                Self::Matched { side: field("side", matched.side)?, cells: field("cells", matched.cells)? }
            }
            event::Kind::Mismatched(mismatched) => {
                Self::Mismatched { side: field("side", mismatched.side)?, cells: field("cells", mismatched.cells)? }
            }
            event::Kind::Cast(cast) => Self::Cast {
                caster: field("caster", cast.caster)?,
                spell: field("spell", cast.spell)?,
                target: field("target", cast.target)?,
                strength: field("strength", cast.strength)?,
                confused: cast.confused,
            },
            event::Kind::Hurt(hurt) => Self::Hurt {
                side: field("side", hurt.side)?,
                amount: field("amount", hurt.amount)?,
                absorbed: field("absorbed", hurt.absorbed)?,
                cause: required("cause", hurt.cause)?,
            },
            event::Kind::Healed(healed) => Self::Healed {
                side: field("side", healed.side)?,
                amount: field("amount", healed.amount)?,
                spell: field("spell", healed.spell)?,
            },
            event::Kind::Broken(broken) => Self::Broken(field("side", broken.side)?),
            event::Kind::NewRound(_) => Self::NewRound,
            event::Kind::Recoloured(recoloured) => Self::Recoloured(field("hue", recoloured.hue)?),
            event::Kind::Swapped(swapped) => Self::Swapped(field("cells", swapped.cells)?),
            event::Kind::Shown(shown) => Self::Shown(required("seen", shown.seen)?),
            event::Kind::Marked(marked) => Self::Marked(required("marks", marked.marks)?),
            event::Kind::Rotated(rotated) => Self::Rotated(required("marks", rotated.marks)?),
            event::Kind::Tricked(tricked) => Self::Tricked {
                trick: field("trick", tricked.trick)?,
                side: field("side", tricked.side)?,
                change: tricked.change.try_into().map_err(Malformed::new)?,
            },
        })
    }
}

impl Wire for Cause {
    type Proto = pb::KromatikaCause;

    fn encode(&self) -> pb::KromatikaCause {
        let kind = match self {
            Self::Match => cause::Kind::Match(cause::Match {}),
            Self::Mismatch => cause::Kind::Mismatch(cause::Mismatch {}),
            Self::Spell(spell) => cause::Kind::Spell(cause::Spell { spell: spell.encode() }),
        };
        pb::KromatikaCause { kind: Some(kind) }
    }

    fn decode(proto: pb::KromatikaCause) -> Decoded<Self> {
        Ok(match proto.kind.ok_or_else(Malformed::missing)? {
            cause::Kind::Match(_) => Self::Match,
            cause::Kind::Mismatch(_) => Self::Mismatch,
            cause::Kind::Spell(cast) => Self::Spell(field("spell", cast.spell)?),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wire::field_names::assert_fields;

    #[test]
    fn every_field_is_translated() {
        assert_fields(
            &View::default(),
            "cards matched turned last hp matches enchantments strengths boss opponent colour turns miss_cost toss \
             round marks status decided_by score",
        );
    }
}
