//! Says how a play of Switch ended.

use huebox_core::Status;
use huebox_core::games::switch::{BoardView, View};
use huebox_core::ports::Snapshot;
use huebox_text::{journeys, text};

use super::allowance::Allowance;
use crate::games::profile::{Suggestion, Verdict};
use crate::games::seats::{ladder_rival, seat_names};

pub(super) fn verdict(snapshot: &Snapshot, view: &View) -> Verdict {
    if view.seats.len() > 1 {
        Verdict {
            headline: versus_headline(snapshot),
            detail: versus_detail(snapshot, view),
            suggestion: next_rival(snapshot),
        }
    } else {
        Verdict { headline: solo_headline(snapshot, view), detail: solo_detail(snapshot, view), suggestion: None }
    }
}

fn solo_headline(snapshot: &Snapshot, view: &View) -> String {
    let outcome = snapshot.outcomes[0];
    let kept_to =
        Allowance::of(&view.seats[0]).filter(|allowance| view.rounds == 1 && outcome.moves <= allowance.moves);
    match outcome.status {
        Status::Won if kept_to.as_ref().is_some_and(|allowance| allowance.is_par) => text!("switch-verdict-perfect"),
        Status::Won if kept_to.is_some() => text!("switch-verdict-within-allowance"),
        Status::Won => text!("switch-verdict-solved"),
        Status::Lost if is_burnt_out(&view.seats[0]) => text!("switch-verdict-burnt-out"),
        Status::Lost => text!("switch-verdict-out-of-moves"),
        _ => text!("switch-verdict-unsolved"),
    }
}

fn solo_detail(snapshot: &Snapshot, view: &View) -> String {
    let outcome = snapshot.outcomes[0];
    let moves = text!("moves", count = outcome.moves);
    if view.rounds > 1 {
        return text!("switch-detail-trial", points = text!("points", count = outcome.score), moves = moves);
    }
    let time = huebox_text::clock(outcome.time);
    match Allowance::of(&view.seats[0]) {
        Some(par) if par.is_par => text!("switch-detail-with-par", moves = moves, time = time, par = par.moves),
        Some(allowed) => text!("switch-detail-with-allowed", moves = moves, time = time, allowed = allowed.moves),
        None => text!("switch-detail", moves = moves, time = time),
    }
}

fn versus_headline(snapshot: &Snapshot) -> String {
    let has_first_seat_won = snapshot.outcomes[0].status == Status::Won;
    if snapshot.is_watched && snapshot.in_match() {
        let [first, second] = seat_names(snapshot);
        text!("round-rival-wins", name = if has_first_seat_won { first } else { second })
    } else if snapshot.is_shared() || snapshot.is_watched {
        let winner = if has_first_seat_won { 1 } else { 2 };
        text!("switch-verdict-player-wins", number = winner)
    } else if has_first_seat_won {
        text!("switch-verdict-you-win")
    } else if let Some(rival) = ladder_rival(snapshot) {
        text!("switch-verdict-ladder-rival-wins", rival = journeys::rival_name(rival))
    } else if snapshot.rival.is_some() {
        text!("switch-verdict-bot-wins")
    } else {
        text!("switch-verdict-rival-wins")
    }
}

fn versus_detail(snapshot: &Snapshot, view: &View) -> String {
    if view.seats.iter().any(is_burnt_out) {
        return text!("switch-detail-burnt-out");
    }
    let [first, second] = seat_names(snapshot);
    let has_first_seat_won = snapshot.outcomes[0].status == Status::Won;
    let (winner, loser, winners_board) =
        if has_first_seat_won { (&first, &second, &view.seats[0]) } else { (&second, &first, &view.seats[1]) };
    let reason = if winners_board.is_solved() {
        text!("switch-detail-home-first", name = winner)
    } else {
        text!("switch-detail-stopped", name = loser)
    };
    text!(
        "switch-detail-versus",
        reason = reason,
        first = first,
        moves = text!("moves", count = snapshot.outcomes[0].moves),
        second = second,
        count = view.seats[1].moves,
    )
}

/// Suggests the next rival up the ladder, after a win against one.
fn next_rival(snapshot: &Snapshot) -> Option<Suggestion> {
    ladder_rival(snapshot).filter(|_| snapshot.outcomes[0].status == Status::Won)?;
    let setup = snapshot.setup.stepped("rival", true)?;
    Some(Suggestion { label: text!("switch-race-rival", rival = journeys::rival_name(setup.rival()?)), setup })
}

fn is_burnt_out(board: &BoardView) -> bool {
    board.fire.is_some_and(|fire| fire.fuse == 0)
}
