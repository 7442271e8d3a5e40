//! Match 3's board: swaps that fail, swaps made in a hurry, and a slow arcade.

use huebox_core::doubles::MemoryStore;
use huebox_core::games::match3::Action::Swap;
use huebox_core::games::match3::{self};
use huebox_core::log::Step;
use huebox_core::ports::input::Key;
use huebox_core::ports::{Frame, Voice};
use huebox_core::{Action, Cell, Event, Events, Millis, Play, Seat, Seed, Skill, autoplay};
use huebox_tests::{Device, Gesture, Player, setup};

fn player(delay: u64, seed: u64) -> Player {
    let mut player = Player::returning([1280, 800], MemoryStore::default(), Millis(delay));
    player.start(setup("match3 endless"), seed);
    player.wait(1000);
    player
}

fn swap(player: &mut Player, pair: [Cell; 2]) {
    player.act(Seat::FIRST, &Action::Match3(Swap(pair)), Device::Pointer);
}

fn legal(play: &Play) -> Vec<[Cell; 2]> {
    play.legal(Seat::FIRST)
        .into_iter()
        .filter_map(|action| if let Action::Match3(Swap(pair)) = action { Some(pair) } else { None })
        .collect()
}

/// The layer that holds the tiles, as a sorted list, since the order of still tiles does not show.
fn tiles(frame: &Frame) -> Vec<String> {
    let layer = frame.layers.iter().find(|layer| layer.clip.is_some()).unwrap();
    let mut items: Vec<String> = layer.items.iter().map(|item| format!("{item:?}")).collect();
    items.sort();
    items
}

#[test]
fn a_swap_with_no_match_slides_back_and_says_why() {
    for delay in [0, 300] {
        let mut player = player(delay, 1);
        let moves = legal(&Play::new(setup("match3 endless"), Seed(1)));
        let bad =
            (0..7).map(|col| [Cell::new(0, col), Cell::new(0, col + 1)]).find(|pair| !moves.contains(pair)).unwrap();
        let before = tiles(player.frame());
        swap(&mut player, bad);
        player.wait(32);
        assert_ne!(tiles(player.frame()), before, "the tiles move at once, however far the arcade is");
        player.wait(1200);
        assert_eq!(tiles(player.frame()), before);
        assert!(player.shows("That swap makes no match"));
        assert_eq!(player.snapshot().outcomes[0].moves, 0);
    }
}

#[test]
fn two_clicks_swap_and_undo_puts_the_tiles_back() {
    let mut player = player(0, 1);
    let before = tiles(player.frame());
    for cell in legal(&Play::new(setup("match3 endless"), Seed(1)))[0] {
        player.make(Gesture::Stroke(vec![player.app.locate(Seat::FIRST, cell).unwrap()]));
    }
    player.wait(4000);
    assert_eq!(player.snapshot().outcomes[0].moves, 1);
    player.key(Key::Letter('u'));
    player.wait(1000);
    assert_eq!(tiles(player.frame()), before);
}

/// Makes a move, and at once a second on tiles that the first is about to move or destroy.
#[test]
fn a_swap_during_a_cascade_follows_its_tiles_or_is_turned_down_aloud() {
    let (mut followed, mut turned_down) = (0, 0);
    for seed in 0..60 {
        let (mut play, mut events) = (Play::new(setup("match3 endless"), Seed(seed)), Events::recorded());
        let first = *legal(&play).iter().max().unwrap();
        play.act(Seat::FIRST, Action::Match3(Swap(first)), &mut events).unwrap();
        // Where a tile comes to rest, worked out by counting what is destroyed beneath it.
        let rest = |cell: Cell| {
            events.seen_by(Seat::FIRST).try_fold(cell, |cell, event| match event {
                Event::Match3(match3::Event::Cleared { cells, made, .. }) => {
                    let holes = cells.iter().filter(|hole| {
                        hole.col == cell.col && hole.row > cell.row && made.iter().all(|(kept, _)| kept != *hole)
                    });
                    (!cells.contains(&cell)).then(|| Cell::new(cell.row + holes.count() as u8, cell.col))
                }
                _ => Some(cell),
            })
        };
        let pairs = Cell::all(7).flat_map(|a| [[a, Cell::new(a.row, a.col + 1)], [a, Cell::new(a.row + 1, a.col)]]);
        for pair in pairs.filter(|pair| !pair.iter().any(|cell| first.contains(cell))) {
            let meant = match pair.map(rest) {
                [Some(a), Some(b)] if [a, b] != pair && legal(&play).contains(&[a, b]) => Some([a, b]),
                [Some(a), Some(b)] if a.touches(b) => continue,
                _ if legal(&play).contains(&pair) => None,
                _ => continue,
            };
            let mut player = player(seed % 2 * 150, seed);
            player.frame_time = 50;
            swap(&mut player, first);
            swap(&mut player, pair);
            player.wait(1900);
            let mut expected = play.clone();
            match meant {
                Some(meant) => expected.act(Seat::FIRST, Action::Match3(Swap(meant)), &mut Events::ignored()).unwrap(),
                None => assert!(player.shows("moved apart")),
            }
            assert_eq!(player.snapshot().view, expected.view(Seat::FIRST), "seed {seed}, {pair:?}");
            (followed, turned_down) = (followed + u32::from(meant.is_some()), turned_down + u32::from(meant.is_none()));
        }
    }
    assert!(followed > 5 && turned_down > 5, "{followed} and {turned_down}");
}

#[test]
fn the_sound_rises_with_the_cascade() {
    let recorded = autoplay(setup("match3 endless"), Seed(1), Skill::Best);
    let (mut player, mut longest) = (player(0, 1), 0);
    for entry in &recorded.entries()[..10] {
        let Step::Do(action) = &entry.step else { continue };
        player.act(Seat::FIRST, action, Device::Pointer);
        player.wait(9000);
        let notes = player.notes.take();
        let steps: Vec<i8> = notes
            .iter()
            .filter(|note| note.voice == Voice::Mallet && note.delay == Millis::ZERO)
            .map(|note| note.step)
            .collect();
        assert!(steps.is_sorted_by(|a, b| a < b), "{steps:?}");
        longest = longest.max(steps.len());
    }
    assert!(longest >= 3);
}
