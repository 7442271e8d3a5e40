//! Kromatika's messages.

use std::sync::Arc;

use huebox_core::games::kromatika::duel::{self, Card, Cause, Coin, Enchantment, Seen, Side, Spell};
use huebox_core::games::kromatika::room::{self, Pick, Point, Scene, Thing};
use huebox_core::games::kromatika::{Action, Boss, Event, Land, Rejection, StageView, Story, View};

use super::{Decoded, Malformed, Wire, drawings, ensure, field};
use crate::proto::kromatika_view::Stage;
use crate::proto::{self as pb};

enumeration!(Land => KromatikaLand { Wisteria, Chartreuse, Cinnabar, Marigold, Saffron, Cerulean, Woad });
enumeration!(Boss => KromatikaBoss { Violet, Green, Red, Orange, Yellow, Blue, Indigo, Final });
enumeration!(Coin => KromatikaCoin { Heads, Tails });
enumeration!(Side => KromatikaSide { Player, Boss });
enumeration!(Spell => KromatikaSpell { Fireball, Drain, Foresight, Regeneration, Ward, Blind, Confusion });
or_unspecified!(Card);
square!(Option<Card> => i32);
required!(Point => KromatikaPoint);
required!(Pick => KromatikaPick);
message!(open Story => KromatikaStory { rooms_won, bosses_beaten, score } check |story| story.bosses_beaten <= 8);
message!(Seen => KromatikaSeen { cell, card });
message!(Enchantment => KromatikaEnchantment { spell, rounds });
choice!(Action => KromatikaAction in kromatika_action {
    Search = Pick { pick = 0 },
    Hint {},
    Flip { cell = 0 },
    Call { coin = 0 },
    Enter { land, room },
    Challenge { boss, colour },
    Map {},
});
choice!(Event => KromatikaEvent in kromatika_event { Travelled {}, Room { event = 0 }, Duel { event = 0 } });
choice!(room::Event => KromatikaRoomEvent in kromatika_room_event {
    Found { name, point },
    Missed { point },
    Penalised { cost_ms = 0 },
    Hinted {},
    TimeUp {},
});
choice!(Cause => KromatikaCause in kromatika_cause { Match {}, Mismatch {}, Spell { spell = 0 } });
choice!(duel::Event => KromatikaDuelEvent in kromatika_duel_event {
    Tossed { coin, first },
    Flipped { side, cell, card },
    Matched { side, cells },
    Mismatched { side, cells },
    Cast { caster, spell, target, strength, confused },
    Hurt { side, amount, absorbed, cause },
    Healed { side, amount, spell },
    Broken { side = 0 },
    NewRound {},
    Recoloured { hue = 0 },
    Swapped { cells = 0 },
    Shown { seen = 0 },
});
choice!(Rejection => KromatikaRejection in kromatika_rejection {
    NotHere {},
    NoHints {},
    OffTable { cell = 0 },
    Matched {},
    SameCard {},
    CallFirst {},
    Locked {},
    BadColour {},
});

impl Wire<i32> for Card {
    fn encode(&self) -> i32 {
        if let Self::Spell(spell) = self { spell.encode() } else { pb::KromatikaCard::Wild.into() }
    }

    fn decode(wire: i32) -> Decoded<Self> {
        if wire == i32::from(pb::KromatikaCard::Wild) { Ok(Self::Wild) } else { Spell::decode(wire).map(Self::Spell) }
    }
}

impl Wire<pb::KromatikaPoint> for Point {
    fn encode(&self) -> pb::KromatikaPoint {
        pb::KromatikaPoint { x: self[0], y: self[1] }
    }

    fn decode(wire: pb::KromatikaPoint) -> Decoded<Self> {
        Ok([wire.x, wire.y])
    }
}

impl Wire<pb::KromatikaPick> for Pick {
    fn encode(&self) -> pb::KromatikaPick {
        pb::KromatikaPick { point: self.point.encode(), radius: self.radius }
    }

    fn decode(wire: pb::KromatikaPick) -> Decoded<Self> {
        Ok(Self { point: field("point", wire.point)?, radius: wire.radius, object: None })
    }
}

/// The name of a thing that some room can list.
impl Wire<String> for &'static str {
    fn encode(&self) -> String {
        (*self).to_owned()
    }

    fn decode(wire: String) -> Decoded<Self> {
        let mut names =
            Land::ALL.into_iter().flat_map(|land| (1..=Land::ROOMS).flat_map(move |room| land.listable(room)));
        names.find(|name| **name == wire).copied().ok_or_else(Malformed::missing)
    }
}

impl Wire<pb::KromatikaRoom> for room::View {
    fn encode(&self) -> pb::KromatikaRoom {
        let placement = |(place, thing): (usize, &Thing)| pb::KromatikaPlacement {
            drawing_id: drawings::id(thing.picture),
            part: thing.part as u32,
            corner: thing.at.encode(),
            scale_percent: thing.scale.unsigned_abs(),
            size: thing.size().encode(),
            is_found: self.coloured.contains(&place),
        };
        pb::KromatikaRoom {
            land: self.land.encode(),
            room: self.room.encode(),
            wanted: self.list.encode(),
            found: self.found.encode(),
            hints: self.hints.encode(),
            hinted: self.hinted.encode(),
            time_left_ms: self.time_left.encode(),
            status: self.status.encode(),
            score: self.score,
            drawing_id: drawings::id(self.scene.picture),
            placements: self.scene.things.iter().enumerate().map(placement).collect(),
        }
    }

    fn decode(wire: pb::KromatikaRoom) -> Decoded<Self> {
        let drawing = |id| drawings::get(id).ok_or_else(|| Malformed::missing().within("drawing_id"));
        let picture = drawing(wire.drawing_id)?;
        let thing = |placed: &pb::KromatikaPlacement| {
            ensure((placed.part as usize) < picture.parts.len() && (1..=1000).contains(&placed.scale_percent))?;
            let (corner, scale) = (field("corner", placed.corner)?, placed.scale_percent.cast_signed());
            Ok(Thing::unnamed(drawing(placed.drawing_id)?, placed.part as usize, corner, scale))
        };
        let scene = Scene { picture, things: wire.placements.iter().map(thing).collect::<Decoded<_>>()? };
        let mut view = Self::new(field("land", wire.land)?, field("room", wire.room)?, Arc::new(scene));
        view.coloured =
            (0..).zip(&wire.placements).filter(|(_, placed)| placed.is_found).map(|(place, _)| place).collect();
        (view.list, view.found) = (field("wanted", wire.wanted)?, field("found", wire.found)?);
        (view.hints, view.hinted) = (field("hints", wire.hints)?, field("hinted", wire.hinted)?);
        (view.time_left, view.status) = (field("time_left_ms", wire.time_left_ms)?, field("status", wire.status)?);
        view.score = wire.score;
        Ok(view)
    }
}

impl Wire<pb::KromatikaDuel> for duel::View {
    fn encode(&self) -> pb::KromatikaDuel {
        let [player, boss] = [0, 1].map(|side| {
            Some(pb::KromatikaFighter {
                hp: self.hp[side].encode(),
                matches: self.matches[side].encode(),
                enchantments: self.enchantments[side].encode(),
                strengths: self.strengths[side].encode(),
            })
        });
        pb::KromatikaDuel {
            cards: self.cards.encode(),
            matched: self.matched.encode(),
            turned: self.turned.encode(),
            last: self.last.encode(),
            player,
            boss,
            boss_colour: self.boss.encode(),
            opponent: self.opponent.encode(),
            colour: self.colour.encode(),
            turns: self.turns,
            toss: self.toss,
            round: self.round,
            status: self.status.encode(),
            score: self.score,
        }
    }

    fn decode(wire: pb::KromatikaDuel) -> Decoded<Self> {
        let mut view = Self::default();
        for (side, fighter) in [wire.player, wire.boss].into_iter().enumerate() {
            let fighter = fighter.ok_or_else(Malformed::missing)?;
            (view.hp[side], view.matches[side]) = (field("hp", fighter.hp)?, field("matches", fighter.matches)?);
            view.enchantments[side] = field("enchantments", fighter.enchantments)?;
            view.strengths[side] = field("strengths", fighter.strengths)?;
        }
        (view.cards, view.matched) = (field("cards", wire.cards)?, field("matched", wire.matched)?);
        (view.turned, view.last) = (field("turned", wire.turned)?, field("last", wire.last)?);
        (view.boss, view.opponent) = (field("boss_colour", wire.boss_colour)?, field("opponent", wire.opponent)?);
        (view.colour, view.status) = (field("colour", wire.colour)?, field("status", wire.status)?);
        (view.turns, view.toss, view.round, view.score) = (wire.turns, wire.toss, wire.round, wire.score);
        ensure(view.cards.len() == usize::from(duel::SIDE)).map(|()| view)
    }
}

impl Wire<pb::KromatikaView> for View {
    fn encode(&self) -> pb::KromatikaView {
        let stage = match &self.stage {
            StageView::Map => None,
            StageView::Room(room) => Some(Stage::Room(room.encode())),
            StageView::Duel(duel) => Some(Stage::Duel(duel.encode())),
        };
        pb::KromatikaView { story: self.story.encode(), stage }
    }

    fn decode(wire: pb::KromatikaView) -> Decoded<Self> {
        let mut view = Self::default();
        view.story = field("story", wire.story)?;
        view.stage = match wire.stage {
            None => StageView::Map,
            Some(Stage::Room(room)) => StageView::Room(field("room", room)?),
            Some(Stage::Duel(duel)) => StageView::Duel(field("duel", duel)?),
        };
        Ok(view)
    }
}
