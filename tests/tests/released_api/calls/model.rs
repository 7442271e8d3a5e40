//! Calls on the plain values at the core's root.

use huebox_core::{
    Cell, Day, Dir, Events, GameId, GameInfo, Hue, Mark, Millis, Name, NameError, Rng, Seat, Seed, Setup, Skill, Status,
};

use crate::pins::typed;

// These could be called where a constant is needed.
const CORNER: Cell = Cell::new(0, 0);
const LEFT: Dir = Dir::Right.opposite();
const STEP_UP: (i8, i8) = Dir::Up.offset();
const MINUTE: Millis = Millis::seconds(60);
const NAMES: [&str; 3] = [Hue::Red.name(), Skill::Best.name(), Status::Won.name()];

#[test]
fn cells_and_directions() {
    let beside: Option<Cell> = CORNER.step(Dir::Right, 3_u8);
    assert_eq!(beside, Some(Cell::from([0_u8, 1])));
    assert_eq!(CORNER.step(LEFT, 3), None);
    assert_eq!(STEP_UP, (-1, 0));
    assert_eq!(<[u8; 2]>::from(Cell::new(1, 2)), [1, 2]);
    assert_eq!(CORNER.distance(Cell::new(1, 2)), 3_u32);
    assert!(CORNER.touches(Cell::new(1, 0)));
    assert!(CORNER.is_within(1_u8));
    assert!(typed::<[Dir; 4]>(Dir::ALL).contains(&LEFT));

    let cells = Cell::all(2_u8);
    assert_eq!(cells.clone().next(), Some(CORNER));
    assert_eq!(cells.count(), 4);
}

#[test]
fn hues_skills_and_statuses() {
    assert_eq!(NAMES, ["red", "best", "won"]);
    assert_eq!(typed::<[Hue; 8]>(Hue::ALL)[0], Hue::Red);
    assert_eq!(Mark { hue: Hue::Blue, ringed: true }.to_string(), "ringed-blue");
    let skill: Result<Skill, String> = "good".parse();
    assert_eq!(skill, Ok(typed::<[Skill; 3]>(Skill::ALL)[1]));
    assert!(Status::Won.is_over());
}

#[test]
fn times_and_days() {
    let mut time: Millis = Millis::ZERO + MINUTE;
    time += Millis(5);
    assert_eq!(time - MINUTE, Millis(5));

    let start: Millis = Day(2).start();
    assert_eq!(Day::of(start), Day(2));
    let daily: Setup = Day(2).setup(GameId::Klink);
    assert_eq!(daily.game(), GameId::Klink);
}

#[test]
fn names() {
    let name: Name = "Ana".parse().unwrap();
    assert_eq!(name.as_str(), "Ana");
    assert!(Name::allows('a'));
    let too_long: Result<Name, NameError> = "a".repeat(Name::LONGEST + 1).parse();
    assert_eq!(too_long, Err(NameError::TooLong));
}

#[test]
fn random_numbers() {
    let seed: Result<Seed, String> = "42".parse();
    let mut rng = Rng::new(seed.unwrap());
    assert_eq!(rng.below(6_u32), 0_u32);
    let picked: Option<&char> = rng.pick(&['a']);
    assert_eq!(picked, Some(&'a'));
}

#[test]
fn events() {
    let mut events: Events<u8> = Events::recorded();
    events.tell(|| 1);
    events.whisper(Seat(1), || 2);
    assert_eq!(events.seen_by(Seat::FIRST).collect::<Vec<&u8>>(), [&1]);
    assert_eq!(Events::<u8>::ignored().seen_by(Seat::FIRST).count(), 0);
}

#[test]
fn the_catalogue() {
    let games: &'static [GameId] = GameId::ALL;
    let info: &'static GameInfo = games[0].info();
    assert_eq!(info.title, "Klink It");
    assert!(!info.help.is_empty());
    assert!(info.modes[0].has_matches());
    assert!(info.options[0].applies_to(&info.modes[0]));
}
