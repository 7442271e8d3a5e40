//! Switch's input model and its words, against real plays.

use huebox_core::games::switch::BoardView;
use huebox_core::log::Assist;
use huebox_core::ports::Snapshot;
use huebox_core::ports::input::Key;
use huebox_core::{Action, Cell, Dir, Event, Events, GameId, Millis, Play, Refusal, Seat, Seed, Setup, Skill};
use huebox_text::catalogue;

use super::snapshots::view_of;
use super::{Profile, Slide, SlideKey, SwitchModel, remark_on};
use crate::games::{GameProfile, Outbox};

fn deal(mode: &str) -> Play {
    Play::new(Setup::new(GameId::Switch).with_mode(mode).unwrap(), Seed(1))
}

fn snapshot(play: &Play) -> Snapshot {
    let outcomes = play.seats().map(|seat| play.outcome(seat)).collect();
    Snapshot::new(play.setup().clone(), play.view(Seat::FIRST), outcomes)
}

fn first_board(play: &Play) -> BoardView {
    view_of(&snapshot(play)).unwrap().seats[0].clone()
}

/// Makes an action, and returns the snapshot that answers it.
fn act(play: &mut Play, seat: Seat, action: Action) -> Snapshot {
    let mut events = Events::<Event>::recorded();
    play.act(seat, action, &mut events).unwrap();
    let mut answer = snapshot(play);
    answer.events = events.seen_by(Seat::FIRST).cloned().collect();
    answer
}

/// Uses an assist, and returns the snapshot that answers it.
fn assist(play: &mut Play, assist: Assist) -> Snapshot {
    let hint = play.assist(Seat::FIRST, assist, &mut Events::ignored()).unwrap();
    let mut answer = snapshot(play);
    answer.hint = hint;
    answer
}

/// Follows the hints to the end, and returns the answer to each slide.
fn solve(play: &mut Play) -> Vec<Snapshot> {
    let mut answers = Vec::new();
    while !play.is_over() {
        let hint = assist(play, Assist::Hint).hint.unwrap();
        answers.push(act(play, Seat::FIRST, hint));
    }
    answers
}

fn slide_key(dir: Dir) -> SlideKey {
    SlideKey { seat: Seat::FIRST, dir }
}

fn possible_direction(board: &BoardView) -> Dir {
    Dir::ALL.into_iter().find(|dir| board.block_to_slide(*dir, board.gap()).is_some()).unwrap()
}

fn cell_far_from_gap(board: &BoardView) -> Cell {
    Cell::all(board.size()).find(|cell| cell.distance(board.gap()) == 2).unwrap()
}

#[test]
fn keys_that_run_ahead_of_the_answers_are_all_accepted() {
    let mut play = deal("classic");
    let mut model = SwitchModel::new(&snapshot(&play)).unwrap();
    let mut outbox = Outbox::default();
    for dir in Dir::ALL.repeat(3) {
        model.press(slide_key(dir), &mut outbox);
    }
    let predicted_gap = model.gap(Seat::FIRST);
    assert!(outbox.actions.len() >= 6);
    for (seat, action) in outbox.actions {
        model.show(&act(&mut play, seat, action));
        assert_eq!(model.gap(Seat::FIRST), predicted_gap);
    }
    assert_eq!(model.drop_slide(), None);
}

#[test]
fn a_tap_that_will_be_refused_does_not_mislead_the_next_key() {
    let mut play = deal("classic");
    let board = first_board(&play);
    let mut model = SwitchModel::new(&snapshot(&play)).unwrap();
    let mut outbox = Outbox::default();
    let tap = model.tap(Seat::FIRST, cell_far_from_gap(&board), &mut outbox);
    model.press(slide_key(possible_direction(&board)), &mut outbox);

    let answer = play.act(Seat::FIRST, outbox.actions[0].1.clone(), &mut Events::ignored());
    let Err(Refusal::Rule(rejection)) = answer else { panic!("the tap was not refused") };
    assert_eq!(Profile.explain(&rejection).unwrap(), "A block can only slide into the gap");
    assert_eq!(model.drop_slide(), Some(tap));
    model.show(&act(&mut play, Seat::FIRST, outbox.actions[1].1.clone()));
    assert_eq!(model.drop_slide(), None);
}

#[test]
fn a_tap_beside_the_gap_slides_into_it() {
    let play = deal("classic");
    let board = first_board(&play);
    for dir in Dir::ALL {
        if let Some(from) = board.block_to_slide(dir, board.gap()) {
            let mut model = SwitchModel::new(&snapshot(&play)).unwrap();
            assert_eq!(model.tap(Seat::FIRST, from, &mut Outbox::default()), Slide { seat: Seat::FIRST, from, dir });
        }
    }
}

#[test]
fn a_key_with_no_block_to_slide_says_so() {
    let mut model = SwitchModel::new(&snapshot(&deal("classic"))).unwrap();
    let mut outbox = Outbox::default();
    model.press(slide_key(Dir::Up), &mut outbox);
    model.press(slide_key(Dir::Up), &mut outbox);
    assert_eq!(model.press(slide_key(Dir::Up), &mut outbox), None);
    assert_eq!(outbox.remark.unwrap(), "No block can slide that way");
}

#[test]
fn a_friend_has_the_arrows_and_a_bot_does_not() {
    let play = deal("versus");
    let with_friend = SwitchModel::new(&snapshot(&play)).unwrap();
    assert_eq!(with_friend.slide_key(Key::Arrow(Dir::Left)), Some(SlideKey { seat: Seat(1), dir: Dir::Left }));
    assert_eq!(with_friend.slide_key(Key::Letter('a')), Some(slide_key(Dir::Left)));
    assert_eq!(with_friend.slide_key(Key::Letter('x')), None);
    assert_eq!(with_friend.board_name(1), "Player 2 · Arrows · ice in 10");

    let mut against_bot = snapshot(&play);
    against_bot.rival = Some(Skill::Best);
    let with_bot = SwitchModel::new(&against_bot).unwrap();
    assert_eq!(with_bot.slide_key(Key::Arrow(Dir::Left)), Some(slide_key(Dir::Left)));
    assert_eq!(with_bot.board_name(1), "Hard bot");
}

#[test]
fn a_hint_stays_until_a_block_moves() {
    let mut play = deal("classic");
    let mut model = SwitchModel::new(&snapshot(&play)).unwrap();
    let hinted = assist(&mut play, Assist::Hint);
    model.show(&hinted);
    model.show(&snapshot(&play));
    assert!(model.hint().is_some());
    model.show(&act(&mut play, Seat::FIRST, hinted.hint.unwrap()));
    assert_eq!(model.hint(), None);
}

#[test]
fn the_figures_depend_on_the_mode() {
    for (mode, labels) in [
        ("classic", "Moves, Par"),
        ("elements", "Moves, Aim, Ice in"),
        ("dice", "Moves, Par, Pips"),
        ("trial", "Moves, Time, Board"),
        ("versus", "Player 1, Player 2"),
        ("journey", "Moves, Par, Spare"),
    ] {
        let figures = SwitchModel::new(&snapshot(&deal(mode))).unwrap().figures(Millis::ZERO);
        assert_eq!(figures.into_iter().map(|figure| figure.label).collect::<Vec<_>>().join(", "), labels);
    }
}

#[test]
fn a_board_solved_in_par_is_perfect() {
    let mut play = deal("classic");
    let par = first_board(&play).par.unwrap();
    let last_answer = solve(&mut play).pop().unwrap();
    let verdict = Profile.verdict(&last_answer);
    assert_eq!(verdict.headline, "Perfect");
    assert_eq!(verdict.detail, format!("{par} moves in 0:00. Par is {par}."));
    assert_eq!(remark_on(&last_answer).unwrap(), "All home: +1,000");
}

#[test]
fn the_cells_say_where_the_fire_and_the_ice_must_go() {
    let play = deal("elements");
    let board = first_board(&play);
    let grid = Profile.describe_cells(&snapshot(&play)).remove(0);
    let words_at = |cell: Cell| &grid.rows[usize::from(cell.row)][usize::from(cell.col)];

    let fire = board.fire.unwrap();
    let fires_base = huebox_text::cell(board.home(board.block(fire.cell)));
    assert!(words_at(fire.cell).contains(&format!("Its own base is at {fires_base}. On fire")));
    assert!(words_at(board.ice[0]).ends_with("Frozen."));
    assert!(words_at(board.gap()).starts_with("The gap"));
    assert!(grid.label.contains(&format!("must reach {fires_base} within {} moves", fire.fuse)));
    assert!(grid.label.contains(&format!("the blank base, at {}", huebox_text::cell(board.home(None)))));
}

#[test]
fn a_hint_a_slide_and_an_undo_are_each_told() {
    let mut play = deal("classic");
    let board = first_board(&play);
    let dealt = snapshot(&play);
    let hinted = assist(&mut play, Assist::Hint);
    let from = SwitchModel::new(&hinted).unwrap().hint().unwrap().from;
    let block = catalogue::mark(board.block(from).unwrap());
    assert!(
        Profile.narrate(&dealt, &hinted)[0]
            .starts_with(&format!("Hint: slide the {block} at {}", huebox_text::cell(from)))
    );

    let slid = act(&mut play, Seat::FIRST, hinted.hint.clone().unwrap());
    let told = Profile.narrate(&hinted, &slid);
    assert!(told[0].starts_with(&format!("The {block} slides")));
    assert!(told[0].ends_with(&format!("{}.", huebox_text::cell(board.gap()))));
    assert_eq!(told[1], format!("The gap is at {}.", huebox_text::cell(from)));

    let undone = assist(&mut play, Assist::Undo);
    let told = Profile.narrate(&slid, &undone);
    assert_eq!(told[0], "Undone.");
    assert!(told[1].ends_with(&format!("{}.", huebox_text::cell(from))));
}

#[test]
fn cleared_elements_and_each_new_board_are_told() {
    for (mode, expected) in [
        ("elements", "The fire is out."),
        ("elements", "The ice is smashed."),
        ("trial", "Board 3 of 3 is dealt."),
        ("dice", "on top."),
    ] {
        let answers = solve(&mut deal(mode));
        let told: Vec<String> = answers.windows(2).flat_map(|pair| Profile.narrate(&pair[0], &pair[1])).collect();
        assert!(told.iter().any(|sentence| sentence.ends_with(expected)), "{mode}: {told:?}");
    }
}

#[test]
fn a_friends_slide_is_told_and_a_bots_is_not() {
    let mut play = deal("versus");
    play.advance(Millis::seconds(3), &mut Events::ignored()).unwrap();
    let dealt = snapshot(&play);
    let slide = play.legal(Seat(1)).remove(0);
    let mut answer = act(&mut play, Seat(1), slide);
    assert!(Profile.narrate(&dealt, &answer)[0].starts_with("Player 2: The "));
    answer.rival = Some(Skill::Good);
    assert!(Profile.narrate(&dealt, &answer).is_empty());
}
