//! A caller's own `Game` and `Bot`. The game wraps Klink It, since callers cannot build a `GameInfo`.

use huebox_core::games::klink::{Action, Config, Event, Klink, Rejection, View};
use huebox_core::{Bot, Events, Game, GameId, GameInfo, Millis, Outcome, Rng, Seat, Seed, Setup, Skill};

/// It implements only the methods that had no default, so any that is added must have one.
#[derive(Clone, Debug, PartialEq)]
struct Wrapped(Klink);

impl Game for Wrapped {
    const INFO: GameInfo = Klink::INFO;

    type Config = Config;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Rejection = Rejection;
    type Bot = Skipper;

    fn start(config: Config, seed: Seed) -> Self {
        Self(Klink::start(config, seed))
    }

    fn next_due(&self) -> Option<Millis> {
        self.0.next_due()
    }

    fn advance(&mut self, to: Millis, events: &mut Events<Event>) {
        self.0.advance(to, events);
    }

    fn apply(&mut self, seat: Seat, action: &Action, events: &mut Events<Event>) -> Result<(), Rejection> {
        self.0.apply(seat, action, events)
    }

    fn legal(&self, seat: Seat, actions: &mut Vec<Action>) {
        self.0.legal(seat, actions);
    }

    fn hint(&self, seat: Seat) -> Option<Action> {
        self.0.hint(seat)
    }

    fn view(&self, seat: Seat) -> View {
        self.0.view(seat)
    }

    fn outcome(&self, seat: Seat) -> Outcome {
        self.0.outcome(seat)
    }
}

/// A bot that skips every puzzle.
struct Skipper;

impl Bot<Wrapped> for Skipper {
    fn new(_skill: Skill, _seat: Seat, _rng: Rng) -> Self {
        Self
    }

    fn think(&mut self) -> Millis {
        Millis(1)
    }

    fn choose(&mut self, _view: &View) -> Option<Action> {
        Some(Action::Skip)
    }
}

/// Lets any game's bot take one turn, through the traits alone.
fn after_one_turn<G: Game>(setup: &Setup) -> Outcome {
    let seat = Seat::FIRST;
    let config = G::Config::from(setup);
    assert_eq!(G::conflict(&config), None::<&'static str>);
    let mut game = G::start(config, Seed(1));
    let mut bot = G::Bot::new(Skill::Best, seat, Rng::new(Seed(1)));
    let mut events = Events::recorded();

    game.advance(bot.think(), &mut events);
    let action = game.complete(seat, bot.choose(&game.view(seat)).unwrap());
    game.apply(seat, &action, &mut events).unwrap();
    for event in events.seen_by(seat) {
        bot.notice(event);
    }
    game.outcome(seat)
}

#[test]
fn a_callers_own_game_and_bot_play() {
    assert_eq!(after_one_turn::<Wrapped>(&Setup::new(GameId::Klink)).moves, 1);
}
