//! Color Clench's messages.

use huebox_core::Cell;
use huebox_core::games::clench::{Action, Advice, Departure, Event, Rejection, Tile, Train, View};

use super::{Decoded, Malformed, Wire, field};
use crate::proto as pb;

enumeration!(Advice => ClenchAdvice { Easier, Same, Harder });
message!(open Train => ClenchTrain { colour, behind = from, ahead = to, eta_ms = eta });
message!(Departure => ClenchDeparture { colour, eta_ms = eta });
message!(open View => ClenchView {
    rows, columns, root, tiles, trains, next_train, tile_time_ms = tile_time, sent, right, missed,
    time_left_ms = time_left, lives, goal, advice
} check |view| view.tile(view.root).is_some() && view.tile_time.0 > 0);
choice!(Action => ClenchAction in clench_action { Toggle { cell = 0 } });
choice!(Event => ClenchEvent in clench_event { Left { colour }, Toggled { cell = 0 }, Arrived { cell, colour, right } });
choice!(Rejection => ClenchRejection in clench_rejection { NoJunction { cell = 0 } });

impl Wire<pb::ClenchTile> for Tile {
    fn encode(&self) -> pb::ClenchTile {
        let next = self.next().iter().map(Wire::encode).collect();
        pb::ClenchTile { cell: self.cell.encode(), next, open: self.open.encode(), station: self.station.encode() }
    }

    fn decode(wire: pb::ClenchTile) -> Decoded<Self> {
        let (next, open): (Vec<Cell>, u8) = (field("next", wire.next)?, field("open", wire.open)?);
        let tile = Self::new(field("cell", wire.cell)?, &next, open, field("station", wire.station)?);
        tile.filter(|_| usize::from(open) < next.len().max(1))
            .ok_or_else(|| Malformed::new("a tile leads at most two ways"))
    }
}
