//! Calls on each game's own types.

use std::sync::Arc;

use huebox_core::games::kromatika::duel::{self, Card, Side, Spell};
use huebox_core::games::kromatika::room::{self, Point, Thing};
use huebox_core::games::kromatika::{self, Boss, Kromatika, KromatikaBot, Land, StageView, Story};
use huebox_core::games::{clench, klink, match3, switch};
use huebox_core::{Bot, Cell, Game, GameId, Hue, Mark, Rng, Seat, Seed, Setup, Skill};

use crate::pins::typed;

// These could be called where a constant is needed.
const HUES: [Hue; 3] = [klink::Shape::Star.hue(), Land::Woad.hue(), Spell::Ward.hue()];
const NAMES: [&str; 3] = [Land::Woad.name(), Spell::Ward.name(), Card::Wild.name()];
const BOSS: Boss = Land::Woad.boss();

/// Deals a mode of a game, and returns what the first seat sees.
fn first_view<G: Game>(game: GameId, mode: &str) -> G::View {
    let setup = Setup::new(game).with_mode(mode).unwrap();
    G::start(G::Config::from(&setup), Seed(1)).view(Seat::FIRST)
}

/// Compiles only if a game has these associated types.
fn has_types<G, Config, Action, Event, View, Rejection, GamesBot>()
where
    G: Game<Config = Config, Action = Action, Event = Event, View = View, Rejection = Rejection, Bot = GamesBot>,
{
}

#[test]
fn klink() {
    use klink::{Action, Config, Event, Klink, KlinkBot, Rejection, Shape, View};
    has_types::<Klink, Config, Action, Event, View, Rejection, KlinkBot>();

    let view = first_view::<Klink>(GameId::Klink, "zen");
    assert_eq!(view.puzzle.size(), 3_u8);
    let shape: Option<Shape> = view.puzzle.shape(Cell::new(0, 0));
    assert!(typed::<[Shape; 5]>(Shape::ALL).contains(&shape.unwrap()));
    assert!(KlinkBot::new(Skill::Best, Seat::FIRST, Rng::new(Seed(1))).choose(&view).is_some());
}

#[test]
fn clench() {
    use clench::{Action, Clench, ClenchBot, Config, Event, Rejection, Tile, View};
    has_types::<Clench, Config, Action, Event, View, Rejection, ClenchBot>();

    let view = first_view::<Clench>(GameId::Clench, "classic");
    let cell: Cell = view.junctions().next().unwrap();
    let junction: &Tile = view.tile(cell).unwrap();
    assert!(junction.is_junction());
    let branches: &[Cell] = junction.next();
    assert_eq!(Tile::new(cell, branches, junction.open, None::<Mark>).as_ref(), Some(junction));
    let onward: Cell = junction.onward().unwrap();
    assert_eq!(view.before(onward), Some(junction));
}

#[test]
fn match3() {
    use match3::{Action, Config, Event, Match3, Match3Bot, Rejection, Tile, View};
    has_types::<Match3, Config, Action, Event, View, Rejection, Match3Bot>();

    let view = first_view::<Match3>(GameId::Match3, "moves");
    assert_eq!(view.size(), 8_u8);
    assert_eq!(view.tiles().collect::<Vec<(Cell, Tile)>>().len(), 64);
}

#[test]
fn switch() {
    use switch::{Action, Config, Die, Event, Rejection, Solver, Switch, SwitchBot, View};
    has_types::<Switch, Config, Action, Event, View, Rejection, SwitchBot>();

    let board = first_view::<Switch>(GameId::Switch, "dice").seats.remove(0);
    assert_eq!(board.size(), 3_u8);
    let gap: Cell = board.gap();
    assert_eq!(board.block(gap), None::<Mark>);
    assert_eq!(board.die(gap), None::<Die>);
    assert_eq!(board.base(board.home(None)), None::<Mark>);

    let one_slide_away: [u8; 9] = [0, 1, 2, 3, 4, 5, 6, 8, 7];
    let solver = Solver::default();
    assert_eq!(solver.distance(one_slide_away, 8_u8), Some(1_u8));
    let slides = solver.solve(one_slide_away, 8_u8).unwrap();
    // The slides do not borrow the solver.
    drop(solver);
    assert_eq!(slides.len(), 1);
    assert_eq!(slides.collect::<Vec<u8>>(), [8]);
}

#[test]
fn kromatikas_story() {
    use kromatika::{Action, Config, Event, Rejection, View};
    has_types::<Kromatika, Config, Action, Event, View, Rejection, KromatikaBot>();

    assert_eq!(HUES, [Hue::Yellow, Hue::Indigo, Hue::Blue]);
    assert_eq!(NAMES, ["woad", "ward", "wild"]);
    assert_eq!(BOSS.land(), Some(Land::Woad));
    let land = typed::<[Land; 7]>(Land::ALL)[0];
    let boss = typed::<[Boss; 8]>(Boss::ALL)[0];
    assert_eq!(typed::<&'static str>(land.room_title(1_u8)), "The Parlour");
    assert!(typed::<&'static [&'static str]>(land.listable(Land::ROOMS)).contains(&"key"));

    let view = first_view::<Kromatika>(GameId::Kromatika, "story");
    let story: &Story = view.story.as_ref().unwrap();
    assert!(story.is_open(land, 1_u8));
    assert!(!story.is_won(land, 1_u8));
    assert!(story.has_reached(boss));
    assert!(!story.can_challenge(boss));
    assert!(!story.is_beaten(boss));
    assert_eq!(story.colours_against(boss).collect::<Vec<Option<Hue>>>(), [None]);

    let mut bot = KromatikaBot::remembering(5_usize, Rng::new(Seed(1)));
    assert_eq!(bot.choose(&view), Some(Action::Enter { land, room: 1 }));
}

#[test]
fn kromatikas_rooms() {
    let StageView::Room(view) = first_view::<Kromatika>(GameId::Kromatika, "room").stage else { panic!("no room") };
    let outside: Point = [-1_i32, -1];
    assert_eq!(view.scene.thing_at(outside), None::<usize>);

    let thing: &Thing = &view.scene.things[0];
    let copy: Thing = Thing::unnamed(thing.picture, thing.part, thing.at, thing.scale);
    assert_eq!(typed::<Point>(copy.size()), thing.size());
    assert!(room::View::new(view.land, view.room, Arc::clone(&view.scene)).list.is_empty());
}

#[test]
fn kromatikas_duels() {
    let StageView::Duel(view) = first_view::<Kromatika>(GameId::Kromatika, "duel").stage else { panic!("no duel") };
    assert_eq!(view.hp, [duel::FULL_HP; 2]);
    assert_eq!(view.card(Cell::new(duel::SIDE, 0)), None::<Card>);
    assert_eq!(Side::Player.other(), Side::Boss);
    assert!(typed::<[Spell; 7]>(Spell::ALL)[0].is_idle_at(1_u8));
}
