//! Each message of `StepPacked` gets an error, or arrays that fit together and logs that replay.

use huebox_api_grpc::{Wire, answer_packed_message, proto as pb};
use huebox_core::server::{Batch, PackedBatch};
use huebox_core::{Knowledge, Setup, log};
use prost::Message;

/// More slots than this would only slow the fuzzer. Too many for the server are still tried.
const MOST_SLOTS: u32 = 3;
const SAMPLE_STEPS: usize = 12;

/// The bytes are a stream's messages, each after its length.
pub(crate) fn check(mut bytes: &[u8]) -> bool {
    let known = Knowledge::of_this_release();
    let mut batch = PackedBatch::default();
    let mut spaces = None;
    let mut is_last_accepted = false;
    while !bytes.is_empty() {
        let Ok(mut request) = pb::StepPackedRequest::decode_length_delimited(&mut bytes) else { return false };
        if let Some(start) = &mut request.start
            && start.slots <= Batch::SLOTS
        {
            start.slots = start.slots.min(MOST_SLOTS);
        }
        let mut response = answer_packed_message(&mut batch, request, &known, &|| true).unwrap().remove(0);
        is_last_accepted = response.error_code == 0;
        assert_eq!(response.error.is_empty(), is_last_accepted);
        if is_last_accepted {
            spaces = response.spaces.take().or(spaces);
            check_response(&response, spaces.as_ref().unwrap());
        }
    }
    is_last_accepted
}

fn check_response(response: &pb::StepPackedResponse, spaces: &pb::PackedSpaces) {
    let rows = response.terminated.len();
    let cells = (spaces.rows * spaces.columns) as usize;
    assert_eq!(response.masks.len(), rows * spaces.actions as usize);
    assert_eq!(response.observations.len(), rows * spaces.planes.len() * cells);
    for (values, plane) in response.observations.chunks(cells).zip(spaces.planes.iter().cycle()) {
        assert!(values.iter().all(|value| u32::from(*value) <= plane.most), "{} is out of range", plane.name);
    }
    for exported in &response.logs {
        if exported.error.is_empty() {
            log::replay(exported.log.as_bytes()).unwrap();
        }
    }
}

pub(crate) fn samples() -> Vec<Vec<u8>> {
    let mut samples = Vec::new();
    for setup in Setup::every_mode() {
        for auto_reset in [false, true] {
            let sample = stream_of(&setup, auto_reset);
            // Kromatika's rooms have no encoding, and a race needs an action for each seat.
            if check(&sample) {
                samples.push(sample);
            }
        }
    }
    samples
}

fn stream_of(setup: &Setup, auto_reset: bool) -> Vec<u8> {
    let start =
        pb::PackedStart { setup: Some(setup.encode()), slots: 2, max_steps: 9, auto_reset, ..Default::default() };
    let starting = pb::StepPackedRequest { start: Some(start), ..Default::default() };
    let stepping = pb::StepPackedRequest {
        resets: vec![pb::SlotReset { slot: 1, seed: Some(4) }],
        copies: vec![pb::SlotCopy { source: 0, target: 1, redeal_seed: Some(5) }],
        slots: [0, 1].repeat(SAMPLE_STEPS / 2),
        actions: [1, 2, 3].repeat(SAMPLE_STEPS / 3 * usize::from(setup.mode().seats)),
        export_logs: vec![0, 1],
        ..Default::default()
    };
    [starting.encode_length_delimited_to_vec(), stepping.encode_length_delimited_to_vec()].concat()
}
