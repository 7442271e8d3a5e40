//! Translates Match 3's messages.

mod level;

use huebox_core::games::match3::{Action, Blast, BlastShape, Event, Line, Rejection, Special, Tile, View};
use huebox_core::{Cell, GameId, Setup};

use crate::proto::{
    self as pb, match3_action as action, match3_blast_shape as shape, match3_event as event,
    match3_rejection as rejection,
};
use crate::wire::codec::{Wire, decode_if_specified, decode_or_unspecified, encode_or_unspecified, field, required};
use crate::wire::malformed::{Decoded, Malformed, ensure};
use crate::wire::setup::{GivenSetup, encode_flag, encode_mode, encode_number, encode_word};
use crate::wire::square::{decode_square, encode_square};

/// A tile with the cell that it is in, as the core's events give it.
type PlacedTile = (Cell, Tile);
/// Two cells that are swapped, or the cell that a shuffled tile left and the one that it went to.
type Pair = (Cell, Cell);

pub(super) fn encode_setup(setup: &Setup) -> pb::Match3Setup {
    pb::Match3Setup {
        mode: encode_mode(setup),
        size: encode_number(setup, "size"),
        colours: encode_number(setup, "colours"),
        specials: encode_flag(setup, "specials"),
        stuck: encode_word(setup, "stuck"),
        goal: encode_number(setup, "goal"),
        level: encode_number(setup, "level"),
    }
}

pub(super) fn decode_setup(proto: pb::Match3Setup) -> GivenSetup {
    let pb::Match3Setup { mode, size, colours, specials, stuck, goal, level } = proto;
    let mut given = GivenSetup::new(GameId::Match3, mode);
    given.set("size", size);
    given.set("colours", colours);
    given.set("specials", specials);
    given.set_word("stuck", stuck);
    given.set("goal", goal);
    given.set("level", level);
    given
}

impl Wire for Action {
    type Proto = pb::Match3Action;

    fn encode(&self) -> pb::Match3Action {
        let kind = match self {
            Self::Swap(cells) => action::Kind::Swap(Pair::from(*cells).encode()),
        };
        pb::Match3Action { kind: Some(kind) }
    }

    fn decode(proto: pb::Match3Action) -> Decoded<Self> {
        Ok(match proto.kind.ok_or_else(Malformed::missing)? {
            action::Kind::Swap(pair) => {
                let pair: Pair = field("swap", pair)?;
                Self::Swap(pair.into())
            }
        })
    }
}

impl Wire for Pair {
    type Proto = pb::Match3Pair;

    fn encode(&self) -> pb::Match3Pair {
        let (a, b) = self;
        pb::Match3Pair { a: Some(a.encode()), b: Some(b.encode()) }
    }

    fn decode(proto: pb::Match3Pair) -> Decoded<Self> {
        Ok((required("a", proto.a)?, required("b", proto.b)?))
    }
}

/// Few tiles are special, so the board is sent as its hues alone, with a short list of the specials beside it.
impl Wire for View {
    type Proto = pb::Match3View;

    fn encode(&self) -> pb::Match3View {
        let specials = self.tiles().filter(|(_, tile)| tile.special.is_some());
        pb::Match3View {
            board: encode_square(&self.board, |tile| encode_or_unspecified(tile.hue)),
            specials: specials.map(|placed| placed.encode()).collect(),
            colours: self.colours.encode(),
            makes_specials: self.makes_specials,
            score: self.score,
            moves: self.moves,
            moves_left: self.moves_left,
            time_left_ms: self.time_left.encode(),
            goal: self.goal,
            stuck: self.stuck,
            level: self.level.encode(),
        }
    }

    fn decode(proto: pb::Match3View) -> Decoded<Self> {
        let mut view = Self::default();
        view.board = decode_square("board", proto.board, decode_plain_tile)?;
        let specials: Vec<PlacedTile> = field("specials", proto.specials)?;
        for (cell, tile) in specials {
            ensure(cell.is_within(view.size()))?;
            view.board[usize::from(cell.row)][usize::from(cell.col)] = tile;
        }
        view.colours = field("colours", proto.colours)?;
        view.makes_specials = proto.makes_specials;
        view.score = proto.score;
        view.moves = proto.moves;
        view.moves_left = proto.moves_left;
        view.time_left = field("time_left_ms", proto.time_left_ms)?;
        view.goal = proto.goal;
        view.stuck = proto.stuck;
        view.level = field("level", proto.level)?;
        Ok(view)
    }
}

/// Decodes one cell of a view's board. A prism has no hue, and nor has a cell with no tile.
fn decode_plain_tile(hue: i32) -> Decoded<Tile> {
    let hue = decode_if_specified(hue)?;
    Ok(Tile { hue, special: None })
}

impl Wire for PlacedTile {
    type Proto = pb::Match3Tile;

    fn encode(&self) -> pb::Match3Tile {
        let (cell, tile) = self;
        pb::Match3Tile {
            cell: Some(cell.encode()),
            hue: encode_or_unspecified(tile.hue),
            special: encode_or_unspecified(tile.special),
        }
    }

    fn decode(proto: pb::Match3Tile) -> Decoded<Self> {
        let cell = required("cell", proto.cell)?;
        let hue = decode_or_unspecified("hue", proto.hue)?;
        let special = decode_or_unspecified("special", proto.special)?;
        Ok((cell, Tile { hue, special }))
    }
}

impl Wire for Special {
    type Proto = i32;

    fn encode(&self) -> i32 {
        let value = match self {
            Self::Stripe(Line::Row) => pb::Match3Special::RowStripe,
            Self::Stripe(Line::Column) => pb::Match3Special::ColumnStripe,
            Self::Bomb => pb::Match3Special::Bomb,
            Self::Prism => pb::Match3Special::Prism,
        };
        value.into()
    }

    fn decode(number: i32) -> Decoded<Self> {
        match pb::Match3Special::try_from(number) {
            Ok(pb::Match3Special::RowStripe) => Ok(Self::Stripe(Line::Row)),
            Ok(pb::Match3Special::ColumnStripe) => Ok(Self::Stripe(Line::Column)),
            Ok(pb::Match3Special::Bomb) => Ok(Self::Bomb),
            Ok(pb::Match3Special::Prism) => Ok(Self::Prism),
            Ok(pb::Match3Special::Unspecified) | Err(_) => Err(Malformed::no_such_value(number, "Match3Special")),
        }
    }
}

impl Wire for Line {
    type Proto = i32;

    fn encode(&self) -> i32 {
        let value = match self {
            Self::Row => pb::Match3Line::Row,
            Self::Column => pb::Match3Line::Column,
        };
        value.into()
    }

    fn decode(number: i32) -> Decoded<Self> {
        match pb::Match3Line::try_from(number) {
            Ok(pb::Match3Line::Row) => Ok(Self::Row),
            Ok(pb::Match3Line::Column) => Ok(Self::Column),
            Ok(pb::Match3Line::Unspecified) | Err(_) => Err(Malformed::no_such_value(number, "Match3Line")),
        }
    }
}

impl Wire for Event {
    type Proto = pb::Match3Event;

    fn encode(&self) -> pb::Match3Event {
        let kind = match self {
            Self::Swapped(cells) => event::Kind::Swapped(event::Swapped { cells: Some(Pair::from(*cells).encode()) }),
            Self::Charged { cells, special } => {
                event::Kind::Charged(event::Charged { cells: cells.encode(), special: special.encode() })
            }
            Self::Cleared { step, points, cells, blasts, made } => event::Kind::Cleared(event::Cleared {
                step: *step,
                points: *points,
                cells: cells.encode(),
                blasts: blasts.encode(),
                made: made.encode(),
            }),
            Self::Refilled(tiles) => event::Kind::Refilled(event::Refilled { tiles: tiles.encode() }),
            Self::Shuffled(moves) => event::Kind::Shuffled(event::Shuffled { moves: moves.encode() }),
            Self::Dealt(tiles) => event::Kind::Dealt(event::Dealt { tiles: tiles.encode() }),
            Self::Hit(hits) => event::Kind::Hit(event::Hit { hits: hits.encode() }),
            Self::Fell(falls) => event::Kind::Fell(event::Fell { falls: falls.encode() }),
            Self::Unlocked { cells, points } => {
                event::Kind::Unlocked(event::Unlocked { cells: cells.encode(), points: *points })
            }
            Self::Inked(cell) => event::Kind::Inked(event::Inked { cell: Some(cell.encode()) }),
            Self::Counted(goals) => event::Kind::Counted(event::Counted { goals: goals.encode() }),
            Self::Finale { spare_moves, points } => {
                event::Kind::Finale(event::Finale { spare_moves: *spare_moves, points: *points })
            }
            _ => return pb::Match3Event { kind: None },
        };
        pb::Match3Event { kind: Some(kind) }
    }

    fn decode(proto: pb::Match3Event) -> Decoded<Self> {
        Ok(match proto.kind.ok_or_else(Malformed::missing)? {
            event::Kind::Swapped(swapped) => {
                let pair: Pair = required("cells", swapped.cells)?;
                Self::Swapped(pair.into())
            }
            event::Kind::Charged(charged) => {
                Self::Charged { cells: field("cells", charged.cells)?, special: field("special", charged.special)? }
            }
            event::Kind::Cleared(cleared) => Self::Cleared {
                step: cleared.step,
                points: cleared.points,
                cells: field("cells", cleared.cells)?,
                blasts: field("blasts", cleared.blasts)?,
                made: field("made", cleared.made)?,
            },
            event::Kind::Refilled(refilled) => Self::Refilled(field("tiles", refilled.tiles)?),
            event::Kind::Shuffled(shuffled) => Self::Shuffled(field("moves", shuffled.moves)?),
            event::Kind::Dealt(dealt) => Self::Dealt(field("tiles", dealt.tiles)?),
            event::Kind::Hit(hit) => Self::Hit(field("hits", hit.hits)?),
            event::Kind::Fell(fell) => Self::Fell(field("falls", fell.falls)?),
            event::Kind::Unlocked(unlocked) => {
                Self::Unlocked { cells: field("cells", unlocked.cells)?, points: unlocked.points }
            }
            event::Kind::Inked(inked) => Self::Inked(required("cell", inked.cell)?),
            event::Kind::Counted(counted) => Self::Counted(field("goals", counted.goals)?),
            event::Kind::Finale(finale) => Self::Finale { spare_moves: finale.spare_moves, points: finale.points },
        })
    }
}

impl Wire for Blast {
    type Proto = pb::Match3Blast;

    fn encode(&self) -> pb::Match3Blast {
        pb::Match3Blast {
            origin: Some(self.origin.encode()),
            shape: Some(self.shape.encode()),
            cells: self.cells.encode(),
        }
    }

    fn decode(proto: pb::Match3Blast) -> Decoded<Self> {
        Ok(Self {
            origin: required("origin", proto.origin)?,
            shape: required("shape", proto.shape)?,
            cells: field("cells", proto.cells)?,
        })
    }
}

impl Wire for BlastShape {
    type Proto = pb::Match3BlastShape;

    fn encode(&self) -> pb::Match3BlastShape {
        let kind = match self {
            Self::Line(line) => shape::Kind::Line(shape::Line { line: line.encode() }),
            Self::Square { reach } => shape::Kind::Square(shape::Square { reach: reach.encode() }),
            Self::Cross { reach } => shape::Kind::Cross(shape::Cross { reach: reach.encode() }),
            Self::Colour(hue) => shape::Kind::Colour(shape::Colour { hue: hue.encode() }),
            Self::Board => shape::Kind::Board(shape::Board {}),
        };
        pb::Match3BlastShape { kind: Some(kind) }
    }

    fn decode(proto: pb::Match3BlastShape) -> Decoded<Self> {
        Ok(match proto.kind.ok_or_else(Malformed::missing)? {
            shape::Kind::Line(line) => Self::Line(field("line", line.line)?),
            shape::Kind::Square(square) => Self::Square { reach: field("reach", square.reach)? },
            shape::Kind::Cross(cross) => Self::Cross { reach: field("reach", cross.reach)? },
            shape::Kind::Colour(colour) => Self::Colour(field("hue", colour.hue)?),
            shape::Kind::Board(_) => Self::Board,
        })
    }
}

impl Wire for Rejection {
    type Proto = pb::Match3Rejection;

    fn encode(&self) -> pb::Match3Rejection {
        let kind = match self {
            Self::OffBoard(cell) => rejection::Kind::OffBoard(rejection::OffBoard { cell: Some(cell.encode()) }),
            Self::NotNeighbours => rejection::Kind::NotNeighbours(rejection::NotNeighbours {}),
            Self::NoMatch => rejection::Kind::NoMatch(rejection::NoMatch {}),
            Self::Fixed(cell) => rejection::Kind::Fixed(rejection::Fixed { cell: Some(cell.encode()) }),
            _ => return pb::Match3Rejection { kind: None },
        };
        pb::Match3Rejection { kind: Some(kind) }
    }

    fn decode(proto: pb::Match3Rejection) -> Decoded<Self> {
        Ok(match proto.kind.ok_or_else(Malformed::missing)? {
            rejection::Kind::OffBoard(off_board) => Self::OffBoard(required("cell", off_board.cell)?),
            rejection::Kind::NotNeighbours(_) => Self::NotNeighbours,
            rejection::Kind::NoMatch(_) => Self::NoMatch,
            rejection::Kind::Fixed(fixed) => Self::Fixed(required("cell", fixed.cell)?),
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
            "board colours makes_specials score moves moves_left time_left goal stuck level",
        );
    }
}
