//! Holds episodes to the rules. Beside each runs a plain play, whose actions are read from the numbers as the manual
//! gives them.

use super::helpers::{allowed, deal, every_setup, observation, plane};
use crate::games::kromatika::duel::Coin;
use crate::games::{Action, Events, GameId, Seat, View, clench, klink, kromatika, match3, switch};
use crate::model::{Cell, Dir, Millis, Rng, Seed, Setup};
use crate::play::agents::{Episode, EpisodeTerms, Reward};
use crate::play::{Play, log};

const STEPS: u64 = 120;

/// A play, with the cells of a Klink trace that has been begun.
#[derive(Clone)]
struct Referee {
    play: Play,
    rows: u8,
    columns: u8,
    trace: Vec<Cell>,
}

impl Referee {
    fn of(episode: &Episode, seed: u64) -> Self {
        let mut play = Play::new(episode.task().setup().clone(), Seed(seed));
        if let View::Switch(view) = play.view(Seat::FIRST) {
            play.advance(view.starts_in.unwrap_or_default(), &mut Events::ignored()).unwrap();
        }
        let spaces = episode.task().spaces();
        Self { play, rows: spaces.rows as u8, columns: spaces.columns as u8, trace: Vec::new() }
    }

    /// Tries the action with a number, and returns whether the rules took it.
    fn take(&mut self, seat: Seat, number: u8) -> bool {
        let cells = self.rows * self.columns;
        let row = number % cells / self.columns;
        let col = number % self.columns;
        let cell = Cell::new(row, col);
        let action = match self.play.view(seat) {
            _ if self.play.is_over() => return false,
            View::Match3(_) if number < cells => Action::Match3(match3::Action::Swap([cell, Cell::new(row, col + 1)])),
            View::Match3(_) => Action::Match3(match3::Action::Swap([cell, Cell::new(row + 1, col)])),
            View::Switch(view) => {
                let dir = [Dir::Up, Dir::Down, Dir::Left, Dir::Right][usize::from(number)];
                let Some(from) = view.seats[usize::from(seat.0)].gap().step(dir.opposite(), 4) else { return false };
                Action::Switch(switch::Action::Slide { from, dir })
            }
            View::Clench(_) if number == cells => return true,
            View::Clench(_) => Action::Clench(clench::Action::Toggle(cell)),
            View::Kromatika(_) if number < cells => Action::Kromatika(kromatika::Action::Flip(cell)),
            View::Kromatika(_) if number == cells => Action::Kromatika(kromatika::Action::Call(Coin::Heads)),
            View::Kromatika(_) => Action::Kromatika(kromatika::Action::Call(Coin::Tails)),
            View::Klink(view) if number < cells => return self.trace_on(&view, cell),
            View::Klink(_) if number == cells => return self.trace.pop().is_some(),
            View::Klink(_) => {
                self.trace.clear();
                Action::Klink(klink::Action::Skip)
            }
        };
        self.play.act(seat, action, &mut Events::ignored()).is_ok()
    }

    fn trace_on(&mut self, view: &klink::View, cell: Cell) -> bool {
        let is_on_the_grid = view.puzzle.shape(cell).is_some() && !view.holes().contains(&cell);
        let goes_on = self.trace.last().is_none_or(|last| last.distance(cell) == 1) && !self.trace.contains(&cell);
        if !is_on_the_grid || !goes_on {
            return false;
        }
        self.trace.push(cell);
        if self.trace.len() == view.length() {
            let trace = Action::Klink(klink::Action::Trace(std::mem::take(&mut self.trace)));
            self.play.act(Seat::FIRST, trace, &mut Events::ignored()).unwrap();
        }
        true
    }

    fn allowed(&self, seat: Seat, actions: usize) -> Vec<u8> {
        (0..actions as u8).filter(|number| self.clone().take(seat, *number)).collect()
    }
}

#[test]
fn an_episode_allows_does_and_logs_just_what_a_play_does() {
    for (seed, setup) in (0..).zip(every_setup()) {
        // Trains need a long tick to get anywhere in so few steps.
        let tick = (setup.game() == GameId::Clench).then_some(Millis(450));
        let steps = if setup.level().is_some() { STEPS / 4 } else { STEPS };
        let terms = EpisodeTerms { tick, max_steps: Some(steps), reward: Some(Reward::Score), rival: None };
        let mut episode = deal(&setup, terms, seed);
        let mut referee = Referee::of(&episode, seed);
        let mut rng = Rng::new(Seed(seed));
        let mut earned = 0;
        while !episode.is_over() {
            check_masks_and_view(&episode, &referee);
            take_a_step(&mut episode, &mut referee, &mut rng, seed);
            earned += episode.standings()[0].reward;
        }
        check_masks_and_view(&episode, &referee);
        assert_eq!(earned, referee.play.outcome(Seat::FIRST).score as i64, "{setup}");
        assert_eq!(log::export(&episode.to_play().unwrap()), log::export(&referee.play), "{setup}");
    }
}

fn check_masks_and_view(episode: &Episode, referee: &Referee) {
    let play = &referee.play;
    for (agent, seat) in play.seats().enumerate() {
        assert_eq!(allowed(episode, agent), referee.allowed(seat, episode.task().spaces().actions), "{play}");
        let standing = episode.standings()[agent];
        assert_eq!((standing.score, standing.status), (play.outcome(seat).score, play.outcome(seat).status), "{play}");
    }
    assert_eq!(episode.view_as_json(), serde_json::to_string(&play.view(Seat::FIRST)).unwrap());
}

/// Gives both the same actions, of which about one in eight is any number at all.
fn take_a_step(episode: &mut Episode, referee: &mut Referee, rng: &mut Rng, seed: u64) {
    let spaces = episode.task().spaces().clone();
    let masks: Vec<Vec<u8>> = (0..spaces.agents).map(|agent| allowed(episode, agent)).collect();
    let mut actions = Vec::new();
    for mask in &masks {
        let any_action = rng.below(spaces.actions as u32) as u8;
        actions.push(if rng.below(8) == 0 { any_action } else { *rng.pick(mask).unwrap() });
    }
    let mut agents: Vec<usize> = (0..spaces.agents).collect();
    if (seed + episode.steps() as u64) % 2 == 1 {
        agents.reverse();
    }
    episode.step(&actions).unwrap();
    for agent in agents {
        referee.take(Seat(agent as u8), actions[agent]);
        assert_eq!(episode.standings()[agent].was_masked, !masks[agent].contains(&actions[agent]));
    }
    referee.play.advance(referee.play.now() + episode.task().tick(), &mut Events::ignored()).unwrap();
}

#[test]
fn the_levels_of_a_journey_have_the_same_spaces() {
    for game in [GameId::Klink, GameId::Switch, GameId::Clench, GameId::Match3] {
        let first = deal(&Setup::of_level(game, 1).unwrap(), EpisodeTerms::default(), 0);
        for level in Setup::every_level(game) {
            assert_eq!(deal(&level, EpisodeTerms::default(), 1).task().spaces(), first.task().spaces(), "{level}");
        }
    }
}

#[test]
fn each_plane_has_its_own_name_and_each_action_fits_in_a_byte() {
    for setup in every_setup() {
        let episode = deal(&setup, EpisodeTerms::default(), 0);
        let spaces = episode.task().spaces();
        let mut names: Vec<&str> = spaces.planes.iter().map(|plane| plane.name.as_str()).collect();
        names.sort();
        names.dedup();
        assert_eq!(names.len(), spaces.planes.len(), "{setup}");
        assert!(spaces.actions <= 256, "{setup}");
        assert!(observation(&episode, 0).contains(&1), "{setup}");
    }
}

#[test]
fn every_train_in_sight_is_in_the_observation() {
    let mut most_to_a_cell = 0;
    for setup in every_setup().into_iter().filter(|setup| setup.game() == GameId::Clench) {
        let mut episode = deal(&setup, EpisodeTerms::default(), 1);
        let mut referee = Referee::of(&episode, 1);
        while !episode.is_over() {
            // The hint keeps the episode going until its traffic is at its thickest.
            let action = match referee.play.advice(Seat::FIRST) {
                Some(Action::Clench(clench::Action::Toggle(cell))) => cell.row * referee.columns + cell.col,
                _ => referee.rows * referee.columns,
            };
            episode.step(&[action]).unwrap();
            referee.take(Seat::FIRST, action);
            referee.play.advance(referee.play.now() + episode.task().tick(), &mut Events::ignored()).unwrap();

            let View::Clench(view) = referee.play.view(Seat::FIRST) else { unreachable!() };
            let [first, second] = ["train_hundredths", "second_train_hundredths"].map(|name| plane(&episode, name));
            let drawn = first.iter().chain(&second).filter(|eta| **eta > 0).count();
            assert_eq!(drawn, view.trains.iter().filter(|train| train.eta > Millis::ZERO).count(), "{}", referee.play);
            most_to_a_cell = most_to_a_cell.max(1 + usize::from(second.iter().any(|eta| *eta > 0)));
        }
    }
    assert_eq!(most_to_a_cell, 2);
}
