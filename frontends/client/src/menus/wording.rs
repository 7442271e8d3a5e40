//! Lines about a stored play that several screens show.

use huebox_core::ports::Standing;
use huebox_text::{catalogue, text};

/// Words a stored play's result by its mode's measure.
pub(super) fn result_of(standing: &Standing) -> String {
    huebox_text::result(&standing.outcome, standing.setup.mode().ranking)
}

/// Says what an unfinished play is and how far it has come, such as "Target · Size 10, 12 moves in".
pub(super) fn describe_unfinished(unfinished: &Standing) -> String {
    text!("unfinished-play", variant = catalogue::variant(&unfinished.setup), moves = unfinished.outcome.moves)
}
