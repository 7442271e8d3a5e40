//! Translates Kromatika's messages. Those of a room, a duel and a trick have a file each.

mod duel;
mod room;
mod trick;

use huebox_core::games::kromatika::{Action, Boss, ClockSetting, Event, Land, Rejection, StageView, Story, View};
use huebox_core::{GameId, Setup};

use crate::proto::{
    self as pb, kromatika_action as action, kromatika_event as event, kromatika_rejection as rejection, kromatika_view,
};
use crate::wire::codec::{Wire, field, required};
use crate::wire::malformed::{Decoded, Malformed, ensure};
use crate::wire::setup::{GivenSetup, encode_flag, encode_mode, encode_number, encode_word};

pub(super) fn encode_setup(setup: &Setup) -> pb::KromatikaSetup {
    pb::KromatikaSetup {
        mode: encode_mode(setup),
        land: encode_word(setup, "land"),
        room: encode_number(setup, "room"),
        relaxed: encode_flag(setup, "relaxed"),
        duels: encode_word(setup, "duels"),
        boss: encode_word(setup, "boss"),
        colour: encode_word(setup, "colour"),
        first: encode_word(setup, "first"),
    }
}

pub(super) fn decode_setup(proto: pb::KromatikaSetup) -> GivenSetup {
    let pb::KromatikaSetup { mode, land, room, relaxed, duels, boss, colour, first } = proto;
    let mut given = GivenSetup::new(GameId::Kromatika, mode);
    given.set_word("land", land);
    given.set("room", room);
    given.set("relaxed", relaxed);
    given.set_word("duels", duels);
    given.set_word("boss", boss);
    given.set_word("colour", colour);
    given.set_word("first", first);
    given
}

impl Wire for Action {
    type Proto = pb::KromatikaAction;

    fn encode(&self) -> pb::KromatikaAction {
        let kind = match self {
            Self::Pick(pick) => match self.clock() {
                Some(clock) => action::Kind::SetClock(action::SetClock { is_on: clock.encode() }),
                None => action::Kind::Search(action::Search { pick: Some(pick.encode()) }),
            },
            Self::Hint => action::Kind::Hint(action::Hint {}),
            Self::Flip(cell) => action::Kind::Flip(action::Flip { cell: Some(cell.encode()) }),
            Self::Call(coin) => action::Kind::Call(action::Call { coin: coin.encode() }),
            Self::Enter { land, room } => {
                action::Kind::Enter(action::Enter { land: land.encode(), room: room.encode() })
            }
            Self::Challenge { boss, colour } => {
                action::Kind::Challenge(action::Challenge { boss: boss.encode(), colour: colour.encode() })
            }
            Self::Map => action::Kind::Map(action::Map {}),
        };
        pb::KromatikaAction { kind: Some(kind) }
    }

    fn decode(proto: pb::KromatikaAction) -> Decoded<Self> {
        Ok(match proto.kind.ok_or_else(Malformed::missing)? {
            action::Kind::Search(search) => Self::Pick(required("pick", search.pick)?),
            action::Kind::Hint(_) => Self::Hint,
            action::Kind::Flip(flip) => Self::Flip(required("cell", flip.cell)?),
            action::Kind::Call(call) => Self::Call(field("coin", call.coin)?),
            action::Kind::Enter(enter) => {
                Self::Enter { land: field("land", enter.land)?, room: field("room", enter.room)? }
            }
            action::Kind::Challenge(challenge) => {
                Self::Challenge { boss: field("boss", challenge.boss)?, colour: field("colour", challenge.colour)? }
            }
            action::Kind::Map(_) => Self::Map,
            action::Kind::SetClock(set) => Self::set_clock(field("is_on", set.is_on)?),
        })
    }
}

impl Wire for View {
    type Proto = pb::KromatikaView;

    fn encode(&self) -> pb::KromatikaView {
        let stage = match &self.stage {
            StageView::Map => None,
            StageView::Room(room) => Some(kromatika_view::Stage::Room(room.encode())),
            StageView::Duel(duel) => Some(kromatika_view::Stage::Duel(duel.encode())),
        };
        pb::KromatikaView { story: self.story.encode(), stage }
    }

    fn decode(proto: pb::KromatikaView) -> Decoded<Self> {
        let mut view = Self::default();
        view.story = field("story", proto.story)?;
        view.stage = match proto.stage {
            None => StageView::Map,
            Some(kromatika_view::Stage::Room(room)) => StageView::Room(field("room", room)?),
            Some(kromatika_view::Stage::Duel(duel)) => StageView::Duel(field("duel", duel)?),
        };
        Ok(view)
    }
}

impl Wire for Story {
    type Proto = pb::KromatikaStory;

    fn encode(&self) -> pb::KromatikaStory {
        pb::KromatikaStory {
            rooms_won: self.rooms_won.encode(),
            bosses_beaten: self.bosses_beaten.encode(),
            score: self.score,
            stars: self.stars.encode(),
            is_clock_on: self.clock.encode(),
        }
    }

    fn decode(proto: pb::KromatikaStory) -> Decoded<Self> {
        let mut story = Self::default();
        story.rooms_won = field("rooms_won", proto.rooms_won)?;
        story.bosses_beaten = field("bosses_beaten", proto.bosses_beaten)?;
        story.score = proto.score;
        story.stars = field("stars", proto.stars)?;
        story.clock = field("is_clock_on", proto.is_clock_on)?;
        ensure(usize::from(story.bosses_beaten) <= Boss::ALL.len())?;
        Ok(story)
    }
}

impl Wire for ClockSetting {
    type Proto = bool;

    fn encode(&self) -> bool {
        *self == Self::On
    }

    fn decode(is_on: bool) -> Decoded<Self> {
        Ok(if is_on { Self::On } else { Self::Off })
    }
}

impl Wire for Land {
    type Proto = i32;

    fn encode(&self) -> i32 {
        let value = match self {
            Self::Wisteria => pb::KromatikaLand::Wisteria,
            Self::Chartreuse => pb::KromatikaLand::Chartreuse,
            Self::Cinnabar => pb::KromatikaLand::Cinnabar,
            Self::Marigold => pb::KromatikaLand::Marigold,
            Self::Saffron => pb::KromatikaLand::Saffron,
            Self::Cerulean => pb::KromatikaLand::Cerulean,
            Self::Woad => pb::KromatikaLand::Woad,
        };
        value.into()
    }

    fn decode(number: i32) -> Decoded<Self> {
        match pb::KromatikaLand::try_from(number) {
            Ok(pb::KromatikaLand::Wisteria) => Ok(Self::Wisteria),
            Ok(pb::KromatikaLand::Chartreuse) => Ok(Self::Chartreuse),
            Ok(pb::KromatikaLand::Cinnabar) => Ok(Self::Cinnabar),
            Ok(pb::KromatikaLand::Marigold) => Ok(Self::Marigold),
            Ok(pb::KromatikaLand::Saffron) => Ok(Self::Saffron),
            Ok(pb::KromatikaLand::Cerulean) => Ok(Self::Cerulean),
            Ok(pb::KromatikaLand::Woad) => Ok(Self::Woad),
            Ok(pb::KromatikaLand::Unspecified) | Err(_) => Err(Malformed::no_such_value(number, "KromatikaLand")),
        }
    }
}

impl Wire for Boss {
    type Proto = i32;

    fn encode(&self) -> i32 {
        let value = match self {
            Self::Violet => pb::KromatikaBoss::Violet,
            Self::Green => pb::KromatikaBoss::Green,
            Self::Red => pb::KromatikaBoss::Red,
            Self::Orange => pb::KromatikaBoss::Orange,
            Self::Yellow => pb::KromatikaBoss::Yellow,
            Self::Blue => pb::KromatikaBoss::Blue,
            Self::Indigo => pb::KromatikaBoss::Indigo,
            Self::Final => pb::KromatikaBoss::Final,
        };
        value.into()
    }

    fn decode(number: i32) -> Decoded<Self> {
        match pb::KromatikaBoss::try_from(number) {
            Ok(pb::KromatikaBoss::Violet) => Ok(Self::Violet),
            Ok(pb::KromatikaBoss::Green) => Ok(Self::Green),
            Ok(pb::KromatikaBoss::Red) => Ok(Self::Red),
            Ok(pb::KromatikaBoss::Orange) => Ok(Self::Orange),
            Ok(pb::KromatikaBoss::Yellow) => Ok(Self::Yellow),
            Ok(pb::KromatikaBoss::Blue) => Ok(Self::Blue),
            Ok(pb::KromatikaBoss::Indigo) => Ok(Self::Indigo),
            Ok(pb::KromatikaBoss::Final) => Ok(Self::Final),
            Ok(pb::KromatikaBoss::Unspecified) | Err(_) => Err(Malformed::no_such_value(number, "KromatikaBoss")),
        }
    }
}

impl Wire for Event {
    type Proto = pb::KromatikaEvent;

    fn encode(&self) -> pb::KromatikaEvent {
        let kind = match self {
            Self::Travelled => event::Kind::Travelled(event::Travelled {}),
            Self::Room(in_room) => event::Kind::Room(event::Room { event: Some(in_room.encode()) }),
            Self::Duel(in_duel) => event::Kind::Duel(event::Duel { event: Some(in_duel.encode()) }),
            Self::ClockSet(clock) => event::Kind::ClockSet(event::ClockSet { is_on: clock.encode() }),
            _ => return pb::KromatikaEvent { kind: None },
        };
        pb::KromatikaEvent { kind: Some(kind) }
    }

    fn decode(proto: pb::KromatikaEvent) -> Decoded<Self> {
        Ok(match proto.kind.ok_or_else(Malformed::missing)? {
            event::Kind::Travelled(_) => Self::Travelled,
            event::Kind::Room(room) => Self::Room(required("event", room.event)?),
            event::Kind::Duel(duel) => Self::Duel(required("event", duel.event)?),
            event::Kind::ClockSet(set) => Self::ClockSet(field("is_on", set.is_on)?),
        })
    }
}

impl Wire for Rejection {
    type Proto = pb::KromatikaRejection;

    fn encode(&self) -> pb::KromatikaRejection {
        let kind = match self {
            Self::NotHere => rejection::Kind::NotHere(rejection::NotHere {}),
            Self::NoHints => rejection::Kind::NoHints(rejection::NoHints {}),
            Self::OffTable(cell) => rejection::Kind::OffTable(rejection::OffTable { cell: Some(cell.encode()) }),
            Self::Matched => rejection::Kind::Matched(rejection::Matched {}),
            Self::SameCard => rejection::Kind::SameCard(rejection::SameCard {}),
            Self::CallFirst => rejection::Kind::CallFirst(rejection::CallFirst {}),
            Self::Locked => rejection::Kind::Locked(rejection::Locked {}),
            Self::BadColour => rejection::Kind::BadColour(rejection::BadColour {}),
            Self::UnderWater => rejection::Kind::UnderWater(rejection::UnderWater {}),
            _ => return pb::KromatikaRejection { kind: None },
        };
        pb::KromatikaRejection { kind: Some(kind) }
    }

    fn decode(proto: pb::KromatikaRejection) -> Decoded<Self> {
        Ok(match proto.kind.ok_or_else(Malformed::missing)? {
            rejection::Kind::NotHere(_) => Self::NotHere,
            rejection::Kind::NoHints(_) => Self::NoHints,
            rejection::Kind::OffTable(off_table) => Self::OffTable(required("cell", off_table.cell)?),
            rejection::Kind::Matched(_) => Self::Matched,
            rejection::Kind::SameCard(_) => Self::SameCard,
            rejection::Kind::CallFirst(_) => Self::CallFirst,
            rejection::Kind::Locked(_) => Self::Locked,
            rejection::Kind::BadColour(_) => Self::BadColour,
            rejection::Kind::UnderWater(_) => Self::UnderWater,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wire::field_names::assert_fields;

    #[test]
    fn every_field_is_translated() {
        assert_fields(&View::default(), "story stage");
        assert_fields(&Story::default(), "rooms_won bosses_beaten score stars clock");
    }
}
