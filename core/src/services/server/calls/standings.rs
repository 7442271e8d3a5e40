//! Reads how a match's round stands from its stored plays.

use crate::games::Seat;
use crate::model::{Millis, Outcome, Status};
use crate::play::log;
use crate::ports::{Forfeit, PlayRow, ServerStore, StoreError};
use crate::services::server::hosted_match::{HostedMatch, MembersOutcome};
use crate::services::server::hosted_play::outcome_from_text;

/// Brings each member's outcome up to date, and finishes the round once every play is over.
pub(super) fn update_standings(
    store: &dyn ServerStore,
    hosted: &mut HostedMatch,
    date: Millis,
) -> Result<(), StoreError> {
    for index in 0..hosted.state.members.len() {
        let member = &hosted.state.members[index];
        let Some(seating) = hosted.seating_of(member).filter(|_| member.is_playing()) else { continue };
        let member = &mut hosted.state.members[index];
        let last_known = member.outcome.map(|outcome| outcome.0).unwrap_or_default();
        let row = match store.row(seating.play) {
            // Its player has been deleted.
            Err(StoreError::Missing) => {
                member.outcome = Some(MembersOutcome(Outcome { status: Status::Ended, ..last_known }));
                continue;
            }
            row => row?,
        };
        let outcome = match seating.seat {
            Seat::FIRST => row.summary.progress.outcome,
            _ => row.guest_outcome.as_deref().and_then(outcome_from_text).unwrap_or(last_known),
        };
        member.outcome = Some(MembersOutcome::to_show(outcome));
        if matches!(outcome.status, Status::Lost | Status::Ended) && member.forfeit.is_none() {
            member.forfeit = forfeit_in(store, &row)?;
        }
    }
    hosted.follow_bots_run(date);
    hosted.finish_round_if_over();
    Ok(())
}

/// Returns why a play that is over was left, if it was. The server leaves a play itself when its deadline comes.
fn forfeit_in(store: &dyn ServerStore, row: &PlayRow) -> Result<Option<Forfeit>, StoreError> {
    let last_lines = store.lines(row.summary.save, row.line_count.saturating_sub(1)..row.line_count)?;
    let Some(leave) = last_lines.first().filter(|line| log::is_leave(&line.text)) else { return Ok(None) };
    let is_out_of_time = log::time_of(&leave.text) >= row.summary.record.deadline;
    Ok(Some(if is_out_of_time { Forfeit::OutOfTime } else { Forfeit::GaveUp }))
}
