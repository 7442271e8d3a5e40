//! Any message of steps is refused, or becomes actions that a play takes or turns down whole.

use huebox_api_grpc::{Malformed, Wire, proto as pb};
use huebox_core::log::Step;
use huebox_core::{Action, Events, Millis, Play, Seat, Seed, Setup, View};
use prost::Message;

use crate::plays::{check_play, sample_plays};

/// This many steps reach any kind of action, and are few enough to keep the fuzzer quick.
const MOST_STEPS: usize = 24;

pub(crate) fn check(bytes: &[u8]) -> bool {
    let Ok(request) = <pb::StepRequest as Message>::decode(bytes) else { return false };
    let mut play = None;
    let mut is_well_formed = true;
    for step in request.steps.into_iter().take(MOST_STEPS) {
        if take_step(&mut play, step).is_err() {
            is_well_formed = false;
            break;
        }
    }
    let Some(play) = play else { return false };
    check_play(&play);
    is_well_formed
}

/// Starts the play at the first step that has a setup, and from then on takes each step's wait and action.
fn take_step(play: &mut Option<Play>, step: pb::SlotStep) -> Result<(), Malformed> {
    let setup: Option<Setup> = Wire::decode(step.reset)?;
    let action: Option<Action> = Wire::decode(step.action)?;
    let seat = Seat::decode(step.seat)?;
    if play.is_none() {
        *play = setup.map(|setup| Play::new(setup, Seed(step.seed)));
    }
    let Some(play) = play else { return Ok(()) };

    // A wait that is too long is refused, and the action is then tried at the present time.
    let _ = play.advance(play.now() + Millis(step.wait_ms), &mut Events::recorded());
    if let Some(action) = action {
        check_action(play, seat, action);
    }
    let view = play.view(seat);
    assert_eq!(View::decode(view.encode()), Ok(view));
    Ok(())
}

/// Panics unless the action survives the wire, and is either taken or refused with a reason and no change.
fn check_action(play: &mut Play, seat: Seat, action: Action) {
    assert_eq!(Action::decode(action.encode()).as_ref(), Ok(&action));
    let before = play.clone();
    if let Err(refusal) = play.act(seat, action, &mut Events::recorded()) {
        assert!(*play == before);
        let sent: pb::Refusal = refusal.encode();
        assert!(!sent.message.is_empty());
    }
}

pub(crate) fn samples() -> Vec<Vec<u8>> {
    sample_plays().map(|play| first_steps_of(&play).encode_to_vec()).collect()
}

fn first_steps_of(play: &Play) -> pb::StepRequest {
    let mut steps =
        vec![pb::SlotStep { reset: Some(play.setup().encode()), seed: play.seed().0, ..Default::default() }];
    let mut now = Millis::ZERO;
    for entry in play.entries().iter().take(MOST_STEPS / 2) {
        let Step::Do(action) = &entry.step else { continue };
        let wait_ms = (entry.at - now).0;
        steps.push(pb::SlotStep {
            wait_ms,
            action: Some(action.encode()),
            seat: entry.seat.encode(),
            ..Default::default()
        });
        now = entry.at;
    }
    pb::StepRequest { steps, ..Default::default() }
}
