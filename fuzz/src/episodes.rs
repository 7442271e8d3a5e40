//! The text in a pickled state is refused, or gives an episode that can be observed, saved and read again.

use std::sync::Arc;

use huebox_core::agents::{Episode, EpisodeTerms, Task};
use huebox_core::{Seed, Setup};

const SAMPLE_STEPS: u8 = 4;

pub(crate) fn check(bytes: &[u8]) -> bool {
    let Ok(episode) = Episode::load(&String::from_utf8_lossy(bytes)) else { return false };
    let read_again = Episode::load(&episode.save()).unwrap();
    assert_eq!(read_again.view_as_json(), episode.view_as_json());
    assert_eq!(observation_of(&read_again), observation_of(&episode));
    true
}

fn observation_of(episode: &Episode) -> Vec<u8> {
    let mut observation = vec![0; episode.task().spaces().observation_size()];
    episode.observe(0, &mut observation);
    observation
}

pub(crate) fn samples() -> Vec<Vec<u8>> {
    let mut samples = Vec::new();
    for setup in Setup::every_mode() {
        // Kromatika's rooms have no encoding.
        let Ok(task) = Task::new(setup, EpisodeTerms::default()) else { continue };
        let agents = task.spaces().agents;
        let mut episode = Episode::new(Arc::new(task), Seed(1));
        samples.push(episode.save().into_bytes());
        for action in 0..SAMPLE_STEPS {
            episode.step_or_restart(&vec![action; agents]).unwrap();
        }
        episode.redeal(Seed(2));
        samples.push(episode.save().into_bytes());
    }
    samples
}
