//! What all the games share.

use huebox_core::log::Assist;
use huebox_core::{Cell, Dir, GameId, Hue, Mark, Outcome, Ranking, Skill, Status};

use super::{Decoded, Wire};
use crate::proto as pb;

enumeration!(Dir => Direction { Up, Down, Left, Right });
enumeration!(Hue => Hue { Red, Orange, Yellow, Green, Blue, Indigo, Violet, Pink });
enumeration!(Status => Status { Playing, Won, Lost, Ended });
enumeration!(open GameId => Game { Klink, Switch, Clench, Kromatika, Match3 });
enumeration!(Assist => Assist { Hint, Undo, Redo, Pause });
enumeration!(Skill => Skill { Random, Good, Best });
enumeration!(Ranking => Ranking { Score, Time, Moves, Match, Personal });
or_unspecified!(Hue);
or_unspecified!(Skill);

message!(Cell => Cell { row, column = col });
message!(Mark => Mark { hue, ringed });
message!(Outcome => Outcome { status, score, moves, time_ms = time });
