//! The trait by which a game states its encoding.

use super::planes::{Extent, Planes};
use super::reward::Reward;
use crate::games::events::Seat;
use crate::games::game::Game;
use crate::model::{Millis, Seed, Setup};

/// All that a seat may know of a game at one moment, which is what a server would send to its player.
#[derive(Clone)]
pub(crate) struct Sight<G: Game> {
    pub(crate) view: G::View,
    pub(crate) legal: Vec<G::Action>,
}

/// What an action's number comes to.
pub(crate) enum Choice<Action> {
    /// The mask forbids it.
    Masked,
    /// It is allowed, and there is nothing for the game to do.
    Wait,
    /// The game is given this. If its rules turn it down, it counts as masked.
    Act(Action),
}

/// One seat's way of seeing a game and acting in it.
///
/// Observations, masks and rewards are made from the seat's [`Sight`] and the events that it is told. None of those
/// methods is given the game, so none can leak what is hidden.
///
/// What an encoding gives is promised to the programs that train on it, and a saved episode is replayed through it.
pub(crate) trait Encoding: Clone + Send + Sync + 'static {
    type Game: Game<View: Send + Sync, Action: Send + Sync, Bot: Clone + Send + Sync> + Send + Sync;

    /// The time that a step takes, unless the caller says otherwise. It is about a person's pace.
    const TICK: Millis;
    /// The steps after which an episode is truncated, unless the caller says otherwise.
    const MAX_STEPS: u32;
    const REWARD: Reward = Reward::Score;
    /// Whether it needs to [`notice`](Self::notice) events, which cost time to build.
    const HEARS_EVENTS: bool = false;

    fn new(setup: &Setup, seat: Seat, deal: &Sight<Self::Game>) -> Self;

    /// Returns the size of each plane, which is the same for every deal of a setup, and for every level of a journey.
    fn extent(&self) -> Extent;

    /// Returns how many actions there are. They are numbered from 0, and there are at most 256.
    fn action_count(&self) -> usize;

    /// Draws the observation. The same planes are added in the same order, however the game stands.
    fn observe(&self, sight: &Sight<Self::Game>, planes: &mut Planes);

    /// Sets to 1 the place of each action that is allowed, in a mask that is all 0.
    fn mask(&self, sight: &Sight<Self::Game>, mask: &mut [u8]);

    /// Begins a step, with the action that has this number.
    fn choose(&mut self, sight: &Sight<Self::Game>, number: usize) -> Choice<<Self::Game as Game>::Action>;

    /// Returns how well the seat is placed, in points. The dense reward adds the change in this to that in the score.
    /// It is asked at the deal and after each step, and only for that reward.
    fn progress(&mut self, sight: &Sight<Self::Game>) -> i64;

    /// Takes in an event that the seat is told during a step.
    fn notice(&mut self, _event: &<Self::Game as Game>::Event) {}

    /// Takes in how the game stands after a step.
    fn look(&mut self, _sight: &Sight<Self::Game>) {}

    /// Returns what a board as text leaves out, such as an action that has been begun.
    fn note(&self) -> Option<String> {
        None
    }

    /// Returns how long after the deal the first action can be taken.
    fn count_in(_deal: &<Self::Game as Game>::View) -> Millis {
        Millis::ZERO
    }

    /// Makes a view what the game's `view` would give now. A game may do that without building a new one.
    fn update_view(game: &Self::Game, seat: Seat, view: &mut <Self::Game as Game>::View) {
        *view = game.view(seat);
    }

    /// Draws afresh all that this seat cannot know. What it comes to depends only on the seed and on what the seat
    /// has been shown.
    fn redeal(&self, game: &mut Self::Game, seed: Seed);
}

impl<G: Game> Sight<G> {
    pub(crate) fn of(game: &G, seat: Seat) -> Self {
        let mut legal = Vec::new();
        game.legal(seat, &mut legal);
        Self { view: game.view(seat), legal }
    }

    /// Allows each legal action, in a game that gives each a number.
    #[inline]
    pub(crate) fn allow_legal(&self, mask: &mut [u8], number_of: impl Fn(&G::Action) -> usize) {
        for action in &self.legal {
            if let Some(is_allowed) = mask.get_mut(number_of(action)) {
                *is_allowed = 1;
            }
        }
    }

    /// Chooses the legal action that has a number.
    #[inline]
    pub(crate) fn choose_legal(&self, number: usize, number_of: impl Fn(&G::Action) -> usize) -> Choice<G::Action> {
        match self.legal.iter().find(|action| number_of(action) == number) {
            Some(action) => Choice::Act(action.clone()),
            None => Choice::Masked,
        }
    }
}
