//! How a play's result was made up: the parts that add up to it.

/// The parts of a result. Their amounts add up to the play's score, or with [`Unit::Moves`] to its moves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Makeup {
    pub unit: Unit,
    pub parts: Vec<Part>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Unit {
    #[default]
    Points,
    Moves,
}

/// One thing that added to a result, or took from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    /// Its machine name within its game, such as `cascades`.
    pub name: &'static str,
    /// The number that describes it, such as how often it happened or the longest streak.
    pub count: u64,
    pub amount: i64,
}

/// The events of one step of a play, with how far that step changed the score.
pub(crate) struct ScoredStep<E> {
    pub(crate) events: Vec<E>,
    pub(crate) points: i64,
}

impl Makeup {
    /// Makes it of those parts that amount to something.
    pub(crate) fn new(unit: Unit, parts: impl IntoIterator<Item = Part>) -> Self {
        Self { unit, parts: parts.into_iter().filter(|part| part.amount != 0).collect() }
    }
}

impl Part {
    pub(crate) const fn named(name: &'static str) -> Self {
        Self { name, count: 0, amount: 0 }
    }

    /// Counts one more of it.
    pub(crate) fn add(&mut self, amount: impl Into<i64>) {
        self.count += 1;
        self.amount += amount.into();
    }
}
