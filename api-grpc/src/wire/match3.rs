//! Match 3's messages.

use huebox_core::games::match3::{Action, Blast, BlastShape, Event, Line, Rejection, Special, Tile, View};
use huebox_core::{Cell, Hue};

use super::{Decoded, Malformed, Wire, ensure, field, rows};
use crate::proto::{self as pb, match3_action};

const SPECIALS: [Special; 4] =
    [Special::Stripe(Line::Row), Special::Stripe(Line::Column), Special::Bomb, Special::Prism];

enumeration!(Line => Match3Line { Row, Column });
or_unspecified!(Special);
message!(Blast => Match3Blast { origin, shape, cells });
choice!(BlastShape => Match3BlastShape in match3_blast_shape {
    Line { line = 0 },
    Square { reach },
    Cross { reach },
    Colour { hue = 0 },
    Board {},
});
choice!(Event => Match3Event in match3_event {
    Swapped { cells = 0 },
    Charged { cells, special },
    Cleared { step, points, cells, blasts, made },
    Refilled { tiles = 0 },
    Shuffled { moves = 0 },
    Dealt { tiles = 0 },
});
choice!(Rejection => Match3Rejection in match3_rejection { OffBoard { cell = 0 }, NotNeighbours {}, NoMatch {} });
required!([Cell; 2] => Match3Pair);

impl Wire<i32> for Special {
    fn encode(&self) -> i32 {
        (1..).zip(SPECIALS).find_map(|(number, special)| (special == *self).then_some(number)).unwrap_or(0)
    }

    fn decode(wire: i32) -> Decoded<Self> {
        (1..)
            .zip(SPECIALS)
            .find_map(|(number, special)| (number == wire).then_some(special))
            .ok_or_else(Malformed::missing)
    }
}

impl Wire<pb::Match3Pair> for [Cell; 2] {
    fn encode(&self) -> pb::Match3Pair {
        pb::Match3Pair { a: self[0].encode(), b: self[1].encode() }
    }

    fn decode(wire: pb::Match3Pair) -> Decoded<Self> {
        Ok([field("a", wire.a)?, field("b", wire.b)?])
    }
}

impl Wire<pb::Match3Pair> for (Cell, Cell) {
    fn encode(&self) -> pb::Match3Pair {
        <[Cell; 2]>::from(*self).encode()
    }

    fn decode(wire: pb::Match3Pair) -> Decoded<Self> {
        <[Cell; 2]>::decode(wire).map(Self::from)
    }
}

impl Wire<pb::Match3Tile> for (Cell, Tile) {
    fn encode(&self) -> pb::Match3Tile {
        pb::Match3Tile { cell: self.0.encode(), hue: self.1.hue.encode(), special: self.1.special.encode() }
    }

    fn decode(wire: pb::Match3Tile) -> Decoded<Self> {
        Ok((field("cell", wire.cell)?, Tile { hue: field("hue", wire.hue)?, special: field("special", wire.special)? }))
    }
}

impl Wire<pb::Match3Action> for Action {
    fn encode(&self) -> pb::Match3Action {
        let Self::Swap(pair) = self;
        pb::Match3Action { kind: Some(match3_action::Kind::Swap(pair.encode())) }
    }

    fn decode(wire: pb::Match3Action) -> Decoded<Self> {
        let match3_action::Kind::Swap(pair) = wire.kind.ok_or_else(Malformed::missing)?;
        field("swap", pair).map(Self::Swap)
    }
}

impl Wire<pb::Match3View> for View {
    fn encode(&self) -> pb::Match3View {
        let mut wire = pb::Match3View {
            board: Vec::with_capacity(self.board.len().pow(2)),
            specials: Vec::new(),
            colours: self.colours.encode(),
            makes_specials: self.makes_specials,
            score: self.score,
            moves: self.moves,
            moves_left: self.moves_left,
            time_left_ms: self.time_left.encode(),
            goal: self.goal,
            stuck: self.stuck,
        };
        for (row, tiles) in (0..).zip(&self.board) {
            wire.board.extend(tiles.iter().map(|tile| -> i32 { tile.hue.encode() }));
            let specials = (0..).zip(tiles).filter(|(_, tile)| tile.special.is_some());
            wire.specials.extend(specials.map(|(column, tile)| (Cell::new(row, column), *tile).encode()));
        }
        wire
    }

    fn decode(wire: pb::Match3View) -> Decoded<Self> {
        let (hues, mut view): (Vec<Option<Hue>>, _) = (field("board", wire.board)?, Self::default());
        view.board = rows(hues.into_iter().map(|hue| Tile { hue, special: None }).collect())?;
        for (cell, tile) in field::<Vec<(Cell, Tile)>, _>("specials", wire.specials)? {
            ensure(cell.is_within(view.size()))?;
            view.board[usize::from(cell.row)][usize::from(cell.col)] = tile;
        }
        (view.colours, view.time_left) = (field("colours", wire.colours)?, field("time_left_ms", wire.time_left_ms)?);
        (view.makes_specials, view.score, view.moves) = (wire.makes_specials, wire.score, wire.moves);
        (view.moves_left, view.goal, view.stuck) = (wire.moves_left, wire.goal, wire.stuck);
        Ok(view)
    }
}
