//! Color Clench's levels of difficulty, and which of them to try next.

use huebox_core::games::clench::Advice;
use huebox_core::{Setup, Value};
use huebox_text::text;

use crate::games::profile::{Preset, Suggestion};

/// The presets, from the easiest to the hardest.
pub(super) const PRESETS: &[Preset] = &[
    Preset { name: "easy", options: &[("size", "3"), ("speed", "1"), ("traffic", "1")] },
    Preset { name: "normal", options: &[("size", "5"), ("speed", "2"), ("traffic", "2")] },
    Preset { name: "hard", options: &[("size", "9"), ("speed", "3"), ("traffic", "3")] },
    Preset { name: "expert", options: &[("size", "14"), ("speed", "4"), ("traffic", "5")] },
];

/// Returns the nearest preset in the advised direction, if there is one.
pub(super) fn suggest(played: &Setup, advice: Advice) -> Option<Suggestion> {
    let mut suggestions = PRESETS.iter().filter_map(|preset| {
        let setup = preset.applied_to(played)?;
        let label = text!("clench-try-preset", preset = preset.title(played));
        Some(Suggestion { label, setup })
    });
    match advice {
        Advice::Harder => suggestions.find(|suggestion| difficulty(&suggestion.setup) > difficulty(played)),
        Advice::Easier => suggestions.rfind(|suggestion| difficulty(&suggestion.setup) < difficulty(played)),
        Advice::Same => None,
    }
}

/// Returns the sum of a setup's options, each of which makes the game harder as it grows.
fn difficulty(setup: &Setup) -> u32 {
    let mut sum = 0;
    for (_, value) in setup.options() {
        if let Value::Number(number) = value {
            sum += number;
        }
    }
    sum
}
