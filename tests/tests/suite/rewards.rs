//! Rewards that grow with the move, the count-in, the nudge, and the music that follows the play.

use std::collections::BTreeSet;

use huebox_client::{CountIn, ScreenKind};
use huebox_core::ports::frame::Area;
use huebox_core::ports::input::{Input, Key};
use huebox_core::ports::{Music, MusicTheme};
use huebox_core::{Cell, GameId, Millis, Seat};
use huebox_tests::moments::Moment;
use huebox_tests::{Gesture, Player, setup};

use crate::window::{PHONE, WIDE, moves, shapes_drawn, start};

/// All that a move brought, from its start until the board came to rest.
#[derive(Debug, Default)]
struct Reward {
    texts: BTreeSet<String>,
    most_shapes: usize,
    notes: usize,
    voices: BTreeSet<String>,
}

fn reward_of(moment: &str) -> Reward {
    const LOOK_EVERY: u64 = 80;
    const FEWEST_LOOKS: usize = 10;

    let mut player = Moment::named(moment).reach(WIDE);
    player.frame_time = LOOK_EVERY;
    let mut reward = Reward::default();
    let mut looks = 0;
    while looks < FEWEST_LOOKS || player.app.is_catching_up() {
        looks += 1;
        player.wait(LOOK_EVERY);
        reward.texts.extend(player.texts().into_iter().map(str::to_owned));
        reward.most_shapes = reward.most_shapes.max(shapes_drawn(&player));
    }
    let notes = player.notes.take();
    reward.notes = notes.len();
    reward.voices = notes.iter().map(|note| format!("{:?}", note.voice)).collect();
    reward
}

impl Reward {
    fn says(&self, words: &str) -> bool {
        self.texts.iter().any(|text| text.contains(words))
    }
}

fn music(player: &Player) -> Music {
    player.notes.music().expect("there is music")
}

#[test]
fn a_cascade_of_six_shows_each_multiplier_and_ever_higher_praise_and_a_plain_match_neither() {
    let plain = reward_of("match");
    let cascade = reward_of("cascade");
    for words in ["×2", "×3", "×4", "×5", "×6", "Cascade", "Sparkling", "Dazzling!", "Avalanche!"] {
        assert!(cascade.says(words), "{words} is not in {:?}", cascade.texts);
        assert!(!plain.says(words), "{words}");
    }
    assert!(cascade.voices.is_superset(&plain.voices) && cascade.voices.len() > plain.voices.len());
}

#[test]
fn a_special_makes_more_than_a_match_and_a_pair_of_specials_more_again() {
    let [plain, stripe, pair] = ["match", "stripe", "stripe-and-bomb"].map(reward_of);
    assert!(plain.most_shapes < stripe.most_shapes && stripe.most_shapes < pair.most_shapes);
    assert!(plain.notes < stripe.notes);
    assert!(pair.says("Tremendous!") && !stripe.says("Tremendous!"));
    assert!(reward_of("two-prisms").says("Supernova!"));
}

#[test]
fn a_streak_of_thirty_looks_and_sounds_unlike_a_streak_of_one() {
    let [one, ten, thirty] = ["streak-1", "streak-10", "streak-30"].map(reward_of);
    assert!(one.most_shapes < ten.most_shapes && ten.most_shapes < thirty.most_shapes);
    assert!(one.notes < ten.notes && ten.notes < thirty.notes);
    assert!(ten.says("Radiant") && thirty.says("Sublime!"));
}

#[test]
fn klinks_points_cover_neither_a_cell_nor_the_next_string() {
    for size in [WIDE, PHONE] {
        let mut player = Moment::named("streak-1").reach(size);
        player.wait(400);
        let texts = player.frame().layers.iter().flat_map(|layer| &layer.texts);
        let points: Vec<Area> = texts.filter(|text| text.text == "+30").map(|text| text.area).collect();
        let [points] = points[..] else { panic!("{:?}", player.texts()) };

        // The next string is above the grid or beside it, so what is below the last row's shapes covers neither.
        let height_of = |row| player.app.to_units(player.app.locate(Seat::FIRST, Cell::new(0, row)).unwrap()).y;
        let pitch = height_of(2) - height_of(1);
        assert!(points.min[1] > height_of(2) + pitch / 3.0, "{points:?} in {size:?}");
    }
}

#[test]
fn a_timed_play_counts_in_with_its_board_unseen_and_loses_no_time_to_that() {
    let mut player = Player::new(WIDE);
    player.press_each(&["game-match3", "mode-timed"]);
    player.make(Gesture::Stroke(vec![player.control("play")]));
    for number in ["3", "2", "1"] {
        player.wait(CountIn::LENGTH.0 / 6);
        assert_eq!(player.screen(), ScreenKind::CountIn);
        assert!(player.texts().contains(&number), "{:?}", player.texts());
        assert!(player.app.client().snapshot().is_none());
        player.key(Key::Space);
        player.key(Key::Enter);
        player.wait(CountIn::LENGTH.0 / 6);
    }
    assert_eq!(player.screen(), ScreenKind::Play);
    assert_eq!(player.snapshot().at, Millis::ZERO);
    assert!(player.shows("3:00"));
}

#[test]
fn a_play_with_no_clock_does_not_count_in_and_escape_calls_a_count_off() {
    let mut player = Player::new(WIDE);
    player.press_each(&["game-match3", "mode-timed"]);
    player.make(Gesture::Stroke(vec![player.control("play")]));
    player.key(Key::Escape);
    player.wait(2 * CountIn::LENGTH.0);
    assert_eq!(player.screen(), ScreenKind::Setup);
    assert_eq!(player.app.client().overview().waiting(GameId::Match3), None);

    player.press("mode-moves");
    player.make(Gesture::Stroke(vec![player.control("play")]));
    assert_eq!(player.screen(), ScreenKind::Play);
}

#[test]
fn an_idle_player_is_nudged_once_at_no_cost_and_alike_on_every_deal() {
    let nudges = [1, 2].map(|seed| {
        let mut player = Player::new(WIDE);
        player.start(setup("match3 moves"), seed);
        player.wait(7000);
        player.notes.take();
        let at_rest = player.frame().clone();

        player.wait(1400);
        assert_ne!(player.notes.take(), []);
        let items = player.frame().layers.iter().flat_map(|layer| &layer.items);
        let is_new = |item: &&_| !at_rest.layers.iter().any(|layer| layer.items.contains(item));
        let nudge: Vec<_> = items.filter(is_new).cloned().collect();

        player.wait(2000);
        let frames = player.frames_drawn;
        player.wait(60_000);
        assert_eq!((player.frames_drawn, player.notes.take()), (frames, Vec::new()));
        assert!(!player.snapshot().assisted);
        assert_eq!(moves(&player), 0);
        nudge
    });
    assert_ne!(nudges[0], []);
    assert_eq!(nudges[0], nudges[1], "it points at no move");
}

#[test]
fn home_each_game_and_the_duel_have_their_own_music() {
    let mut player = Player::new(WIDE);
    assert_eq!(music(&player), Music { theme: MusicTheme::Home, tension: 0, volume: music(&player).volume });
    for &game in GameId::ALL {
        player.press(&format!("game-{game}"));
        assert_eq!(music(&player).theme, MusicTheme::Game(game));
        player.go_home();
    }
    assert_eq!(music(&start("kromatika room")).theme, MusicTheme::Game(GameId::Kromatika));
    assert_eq!(music(&start("kromatika duel")).theme, MusicTheme::Duel);
}

#[test]
fn the_music_tightens_as_time_runs_out_and_eases_in_a_pause() {
    let mut player = start("match3 timed");
    player.draws = false;
    let mut tensions = Vec::new();
    for seconds in [1, 120, 55] {
        player.wait(Millis::seconds(seconds).0);
        tensions.push(music(&player).tension);
    }
    assert!(0 < tensions[0] && tensions[0] < tensions[1] && tensions[2] == 100, "{tensions:?}");

    player.key(Key::Letter('p'));
    assert_eq!(music(&player).tension, 0);
}

#[test]
fn the_music_rests_while_the_window_is_hidden_and_has_its_own_volume() {
    let mut player = Player::new(WIDE);
    let usual = music(&player);
    for going in [Input::Hidden, Input::Away] {
        player.input(going);
        assert_eq!(player.notes.music(), None);
        player.input(Input::Resized { size: WIDE, scale: 1.0 });
        assert_eq!(music(&player), usual);
    }

    player.press("settings");
    player.press("music-previous");
    assert!(music(&player).volume < usual.volume);
    while player.has("music-previous") {
        player.press("music-previous");
    }
    assert_eq!(player.notes.music(), None);
    player.notes.take();
    player.press("back");
    assert_ne!(player.notes.take(), [], "the effects still sound");
}
