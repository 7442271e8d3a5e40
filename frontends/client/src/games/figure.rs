//! The figures that stand beside a board, such as its score and its clock.

use huebox_core::Millis;
use huebox_text::text;

/// With this much time left or less, a countdown is urgent.
const LAST_SECONDS: Millis = Millis::seconds(10);
const SECOND: u64 = 1000;

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub label: String,
    pub value: FigureValue,
    /// How much of a goal has been reached, or how much of a countdown is left, from 0 to 1.
    pub progress: Option<f32>,
    /// Whether it is about to run out.
    pub is_urgent: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FigureValue {
    Count(u64),
    Words(String),
    /// The time that is left.
    Countdown(Millis),
    /// The time that has passed.
    Stopwatch(Millis),
}

impl Figure {
    pub fn count(label: String, count: impl Into<u64>) -> Self {
        Self::new(label, FigureValue::Count(count.into()))
    }

    pub fn words(label: String, words: String) -> Self {
        Self::new(label, FigureValue::Words(words))
    }

    pub fn score(score: u64) -> Self {
        Self::count(text!("figure-score"), score)
    }

    pub(crate) fn lives(lives: u32) -> Self {
        Self::count(text!("figure-lives"), lives).urgent_if(lives <= 1)
    }

    /// Makes the figure of a clock that began with the time `whole`.
    pub fn countdown(left: Millis, whole: Millis) -> Self {
        let fraction_left = (left.0 as f32 / whole.0.max(1) as f32).min(1.0);
        let figure = Self::new(text!("figure-time-left"), FigureValue::Countdown(left));
        figure.urgent_if(left <= LAST_SECONDS).with_progress(fraction_left)
    }

    pub(crate) fn stopwatch(time: Millis) -> Self {
        Self::new(text!("figure-time"), FigureValue::Stopwatch(time))
    }

    fn new(label: String, value: FigureValue) -> Self {
        Self { label, value, progress: None, is_urgent: false }
    }

    pub(crate) fn urgent_if(self, is_urgent: bool) -> Self {
        Self { is_urgent, ..self }
    }

    pub(crate) fn with_progress(self, progress: f32) -> Self {
        Self { progress: Some(progress), ..self }
    }
}

impl FigureValue {
    pub fn to_words(&self) -> String {
        match self {
            Self::Count(count) => huebox_text::number(*count),
            Self::Words(words) => words.clone(),
            Self::Countdown(left) => huebox_text::countdown(*left),
            Self::Stopwatch(time) => huebox_text::clock(*time),
        }
    }

    /// Returns how long it is until a clock shows another second, so that a frontend knows when to draw it again.
    pub fn changes_in(&self) -> Option<Millis> {
        match self {
            Self::Countdown(left) if *left > Millis::ZERO => Some(Millis((left.0 - 1) % SECOND + 1)),
            Self::Stopwatch(time) => Some(Millis(SECOND - time.0 % SECOND)),
            _ => None,
        }
    }
}
