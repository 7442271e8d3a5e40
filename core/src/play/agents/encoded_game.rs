//! One game with its encoding, its clock and any rival: what each step does to it, and what an agent then sees.

use arrayvec::ArrayVec;

use super::rival::{RIVAL_SEAT, Rival};
use super::standing::{AgentStanding, MOST_AGENTS};
use super::terms::SettledTerms;
use crate::games::encoding::{Choice, Encoding, PlaneInfo, Planes, Reward, Sight};
use crate::games::game::Game;
use crate::games::running::{has_ended, run_until};
use crate::games::{Action, Events, Seat};
use crate::model::{Millis, Seed, Setup, Status};
use crate::play::entry::{Entry, Step};

type ActionOf<E> = <<E as Encoding>::Game as Game>::Action;
type EventsOf<E> = Events<<<E as Encoding>::Game as Game>::Event>;

/// An [`EncodedGame`] of any game. An agent is known by the number of its seat.
pub(super) trait AnyEncodedGame: Send + Sync {
    fn copy(&self) -> Box<dyn AnyEncodedGame>;

    /// Takes each agent's action, from `first_agent` on and round, lets a tick pass, and updates their standings.
    fn step(&mut self, actions: &[u8], first_agent: usize, standings: &mut [AgentStanding]);

    fn observe(&self, agent: usize, observation: &mut [u8]);

    /// Returns what each plane of an observation is, and their rows and columns.
    fn describe(&self) -> (Vec<PlaneInfo>, [usize; 2]);

    fn action_count(&self) -> usize;

    fn mask(&self, agent: usize, mask: &mut [u8]);

    fn view_as_json(&self) -> String;

    fn view_as_text(&self) -> String;

    fn redeal(&mut self, setup: &Setup, seed: Seed);

    fn now(&self) -> Millis;

    /// Keeps each action from now on, as a log has it.
    fn start_recording(&mut self);

    fn recorded(&self) -> &[Entry];
}

#[derive(Clone)]
pub(super) struct EncodedGame<E: Encoding> {
    game: E::Game,
    terms: SettledTerms,
    now: Millis,
    agents: ArrayVec<Agent<E>, MOST_AGENTS>,
    rival: Option<Box<Rival<E::Game>>>,
    /// Makes one of this game's actions an action of any game.
    into_action: fn(ActionOf<E>) -> Action,
    recorded: Option<Vec<Entry>>,
}

#[derive(Clone)]
struct Agent<E: Encoding> {
    seat: Seat,
    encoding: E,
    sight: Sight<E::Game>,
    /// All that the reward counts, so far. A step earns the change in this.
    worth: i64,
}

impl<E: Encoding> EncodedGame<E> {
    /// Deals a game, and runs it up to the moment at which it can first be played.
    pub(super) fn deal(setup: &Setup, terms: SettledTerms, seed: Seed, into_action: fn(ActionOf<E>) -> Action) -> Self {
        let mut game = E::Game::start(setup.into(), seed);
        let now = E::count_in(&game.view(Seat::FIRST));
        run_until(&mut game, now, &mut Events::ignored());

        let mut agents = ArrayVec::new();
        for seat in (0..terms.agents(setup)).map(Seat) {
            let sight = Sight::of(&game, seat);
            let encoding = E::new(setup, seat, &sight);
            let mut agent = Agent { seat, encoding, sight, worth: 0 };
            agent.worth = agent.worth_in(&game, terms.reward);
            agents.push(agent);
        }
        let rival = terms.rival.map(|skill| Box::new(Rival::new(setup, skill, seed, now)));
        Self { game, terms, now, agents, rival, into_action, recorded: None }
    }

    /// Applies an action, and returns false if the rules turn it down. One that comes too late, because the other agent
    /// has just ended the game, is dropped without blame.
    fn act(&mut self, seat: Seat, action: ActionOf<E>, events: &mut EventsOf<E>) -> bool {
        if has_ended(&self.game) {
            return true;
        }
        let is_allowed = self.game.apply(seat, &action, events).is_ok();
        if is_allowed && let Some(entries) = &mut self.recorded {
            entries.push(Entry { at: self.now, seat, step: Step::Do((self.into_action)(action)) });
        }
        is_allowed
    }

    /// Lets a tick pass, in which the rival moves as often as its pace has it.
    fn pass_tick(&mut self, events: &mut EventsOf<E>) {
        let end = self.now + self.terms.tick;
        while let Some(rival) = &mut self.rival
            && rival.wakes <= end
            && !has_ended(&self.game)
        {
            self.now = rival.wakes;
            run_until(&mut self.game, self.now, events);
            if let Some(action) = rival.take_turn(&self.game) {
                // A bot that errs loses its turn, as a person would.
                self.act(RIVAL_SEAT, action, events);
            }
        }
        self.now = end;
        run_until(&mut self.game, end, events);
    }
}

impl<E: Encoding> Agent<E> {
    /// Takes in what a step has done.
    fn catch_up(&mut self, game: &E::Game, events: &EventsOf<E>) {
        for event in events.seen_by(self.seat) {
            self.encoding.notice(event);
        }
        E::update_view(game, self.seat, &mut self.sight.view);
        self.sight.legal.clear();
        game.legal(self.seat, &mut self.sight.legal);
        self.encoding.look(&self.sight);
    }

    fn worth_in(&mut self, game: &E::Game, reward: Reward) -> i64 {
        let outcome = game.outcome(self.seat);
        match reward {
            Reward::Score => outcome.score.cast_signed(),
            Reward::Dense => outcome.score.cast_signed() + self.encoding.progress(&self.sight),
            Reward::Win => match outcome.status {
                Status::Won => 1,
                Status::Lost => -1,
                Status::Playing | Status::Ended => 0,
            },
        }
    }
}

impl<E: Encoding> AnyEncodedGame for EncodedGame<E> {
    fn copy(&self) -> Box<dyn AnyEncodedGame> {
        Box::new(self.clone())
    }

    fn step(&mut self, actions: &[u8], first_agent: usize, standings: &mut [AgentStanding]) {
        let mut events = if E::HEARS_EVENTS { Events::recorded() } else { Events::ignored() };
        for index in (first_agent..actions.len()).chain(0..first_agent) {
            let agent = &mut self.agents[index];
            let seat = agent.seat;
            let is_allowed = match agent.encoding.choose(&agent.sight, actions[index].into()) {
                Choice::Masked => false,
                Choice::Wait => true,
                Choice::Act(action) => self.act(seat, action, &mut events),
            };
            standings[index].was_masked = !is_allowed;
        }
        self.pass_tick(&mut events);

        for (agent, standing) in self.agents.iter_mut().zip(standings) {
            agent.catch_up(&self.game, &events);
            let worth = agent.worth_in(&self.game, self.terms.reward);
            let outcome = self.game.outcome(agent.seat);
            standing.reward = worth - agent.worth;
            standing.score = outcome.score;
            standing.status = outcome.status;
            agent.worth = worth;
        }
    }

    fn observe(&self, agent: usize, observation: &mut [u8]) {
        let Agent { encoding, sight, .. } = &self.agents[agent];
        encoding.observe(sight, &mut Planes::drawn_in(observation, encoding.extent()));
    }

    fn describe(&self) -> (Vec<PlaneInfo>, [usize; 2]) {
        let Agent { encoding, sight, .. } = &self.agents[0];
        let extent = encoding.extent();
        let mut planes = Vec::new();
        encoding.observe(sight, &mut Planes::described_in(&mut planes, extent));
        (planes, [extent.rows.into(), extent.columns.into()])
    }

    fn action_count(&self) -> usize {
        self.agents[0].encoding.action_count()
    }

    fn mask(&self, agent: usize, mask: &mut [u8]) {
        let Agent { encoding, sight, .. } = &self.agents[agent];
        mask.fill(0);
        if !has_ended(&self.game) {
            encoding.mask(sight, mask);
        }
    }

    fn view_as_json(&self) -> String {
        serde_json::to_string(&self.agents[0].sight.view).expect("a view has only string keys")
    }

    fn view_as_text(&self) -> String {
        let Agent { encoding, sight, .. } = &self.agents[0];
        match encoding.note() {
            Some(note) => format!("{}{note}\n", sight.view),
            None => sight.view.to_string(),
        }
    }

    fn redeal(&mut self, setup: &Setup, seed: Seed) {
        self.agents[0].encoding.redeal(&mut self.game, seed);
        if let (Some(rival), Some(skill)) = (&mut self.rival, self.terms.rival) {
            **rival = rival.redealt(setup, skill, seed, self.now);
        }
    }

    fn now(&self) -> Millis {
        self.now
    }

    fn start_recording(&mut self) {
        self.recorded = Some(Vec::new());
    }

    fn recorded(&self) -> &[Entry] {
        self.recorded.as_deref().unwrap_or_default()
    }
}
