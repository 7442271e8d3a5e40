//! Any message of steps is refused, or becomes actions that a play takes or turns down whole.

use huebox_api_grpc::proto::{self as pb, Malformed, Wire};
use huebox_core::log::Step;
use huebox_core::{Action, Events, Millis, Play, Seat, Seed, Setup, View};
use prost::Message;

pub(crate) const TARGET: crate::Target = crate::Target { name: "grpc", check, samples };

/// Enough to reach any kind of action, and few enough to keep the fuzzer quick.
const MOST_STEPS: usize = 24;

fn check(bytes: &[u8]) -> bool {
    let Ok(request) = <pb::StepRequest as Message>::decode(bytes) else { return false };
    let mut play = None;
    let taken = request.steps.into_iter().take(MOST_STEPS).try_for_each(|step| take(&mut play, step));
    play.iter().for_each(crate::logs::check_play);
    taken.is_ok() && play.is_some()
}

fn take(play: &mut Option<Play>, step: pb::SlotStep) -> Result<(), Malformed> {
    let (setup, action): (Option<Setup>, Option<Action>) = (Wire::decode(step.reset)?, Wire::decode(step.action)?);
    let (seat, mut events) = (Seat::decode(step.seat)?, Events::recorded());
    *play = play.take().or_else(|| setup.map(|setup| Play::new(setup, Seed(step.seed))));
    let Some(play) = play else { return Ok(()) };
    let _ = play.advance(play.now() + Millis(step.wait_ms), &mut events);
    if let Some(action) = action {
        assert_eq!(<Action as Wire<pb::Action>>::decode(action.encode()).as_ref(), Ok(&action));
        let before = play.clone();
        if let Err(refusal) = play.act(seat, action, &mut events) {
            assert!(*play == before && !Wire::<pb::Refusal>::encode(&refusal).message.is_empty());
        }
    }
    let view = play.view(seat);
    assert_eq!(<View as Wire<pb::View>>::decode(view.encode()), Ok(view));
    Ok(())
}

fn samples() -> Vec<Vec<u8>> {
    let sample = |play: Play| {
        let mut steps = vec![pb::SlotStep { reset: play.setup().encode(), seed: play.seed().0, ..Default::default() }];
        let mut now = Millis::ZERO;
        for entry in play.entries().iter().take(MOST_STEPS / 2) {
            let Step::Do(action) = &entry.step else { continue };
            let wait_ms = (entry.at - std::mem::replace(&mut now, entry.at)).0;
            steps.push(pb::SlotStep {
                wait_ms,
                action: action.encode(),
                seat: entry.seat.encode(),
                ..Default::default()
            });
        }
        pb::StepRequest { steps, ..Default::default() }.encode_to_vec()
    };
    crate::plays().map(sample).collect()
}
