//! The format of level files: how people really save them, and the mistakes that they make.

use crate::games::GameId;
use crate::model::{Rng, Seed, Setup};
use crate::play::tuning::{built_in_files, try_level};

const MATCH3: &str =
    "# A point.\ncolours: 5\nmoves: 9\ngoals: red 3\nstars: 10 20\nboard:\n  . . . .\n  . . . .\n  . . . .\n";
const SWITCH: &str = "# A point.\npar: 1\ntwo stars: 2\nmoves: 3\nblocks:\n  R .\n  B G\nbases:\n  . R\n  B G\n";
const KLINK: &str = "# A point.\ntime: 9\nstars: 10 20\nround: strings 2\n  . . .\n  # . .\n";
const CLENCH: &str =
    "# A point.\ntile time: 900\ntrains: 2\ngaps: 2000\nstars: 10 20\ntrack:\n  @-.-+-R\n      |\n      B\n";
const SAMPLES: [(GameId, &str); 4] =
    [(GameId::Match3, MATCH3), (GameId::Switch, SWITCH), (GameId::Klink, KLINK), (GameId::Clench, CLENCH)];

/// Returns a level's board as text, or its mistake.
fn read(game: GameId, text: &str) -> Result<String, String> {
    try_level(game, text, 0).map(|trial| trial.board).map_err(|error| error.to_string())
}

#[test]
fn a_file_reads_alike_however_it_was_saved() {
    for (game, text) in SAMPLES {
        let clean = read(game, text).unwrap();
        for saved in [
            text.replace('\n', "\r\n"),
            format!("\u{feff}{text}"),
            text.trim_end().to_owned(),
            text.replace('\n', "  \n"),
            format!("\n{text}\n\n# The end.\n"),
            text.replace("\nstars:", "\n\nStars :").replace("\npar:", "\n\nPar :"),
        ] {
            assert_eq!(read(game, &saved).as_ref(), Ok(&clean), "{saved:?}");
        }
    }
}

#[test]
fn a_mistake_is_named_with_its_line() {
    for (game, text, right, wrong, wanted) in [
        (GameId::Match3, MATCH3, "# A point.\n", "", "1: a level starts with its point"),
        (GameId::Match3, MATCH3, "point.\n", "point.\r", "1: lines end in a lone carriage return"),
        (GameId::Match3, MATCH3, "moves: 9", "mvoes: 9", "3: there is no field \"mvoes\""),
        (GameId::Match3, MATCH3, "moves: 9", "moves 9", "3: this is neither a comment, a field"),
        (GameId::Match3, MATCH3, "moves: 9", "moves: nine", "3: moves needs a whole number from 1 to 99"),
        (GameId::Match3, MATCH3, "moves: 9", "moves: 9\nmoves: 8", "4: the field moves is given twice"),
        (GameId::Match3, MATCH3, "moves: 9\n", "", "1: the field moves is missing"),
        (GameId::Match3, MATCH3, "red 3", "red 3\ndoors: 2,0", "5: doors need a key on the board"),
        (GameId::Match3, MATCH3, "red 3", "frost", "4: the board has no frost"),
        (GameId::Match3, MATCH3, "10 20", "20 10", "5: stars has two scores, the lower first"),
        (GameId::Match3, MATCH3, ". . . .\n  .", ". . . .\n  Q", "8: \"Q\" is no cell"),
        (GameId::Match3, MATCH3, ". . . .\n  . ", ". . . .\n  ", "8: this row has 3 cells, and the first has 4"),
        (GameId::Match3, MATCH3, "board:\n", "board:", "6: board has no value; its picture starts on the next line"),
        (GameId::Switch, SWITCH, "blocks:", "blocks: 3", "5: blocks has no value"),
        (GameId::Switch, SWITCH, "bases:", "bases: 3", "8: bases has no value"),
        (GameId::Clench, CLENCH, "track:", "track: long", "6: track has no value"),
        (GameId::Klink, KLINK, "  . . .\n  #", ". . .\n#", "5: this is neither a field nor an indented row"),
        (GameId::Switch, SWITCH, "R .", "R16 .", "6: \"R16\" is no die"),
        (GameId::Switch, SWITCH, ". R", ". Y", "8: there must be as many bases of each colour"),
        (GameId::Switch, SWITCH, "moves: 3", "moves: 3\nice: 0,1", "5: no block starts on [0,1]"),
        (GameId::Klink, KLINK, "strings 2", "length 7", "4: the picture has no room for such a path of 7 cells"),
        (
            GameId::Klink,
            KLINK,
            "time: 9",
            "time: 9\nguests: ogre\nround: strings 1\n  . . .",
            "3: a banquet has exactly one",
        ),
        (GameId::Klink, KLINK, "time: 9", "time: 9\nguests: troll", "3: there is no guest \"troll\""),
        (GameId::Clench, CLENCH, "      |\n", "       |\n", "7: \"+\" needs 2 ways on from it, and has 1"),
        (GameId::Clench, CLENCH, "      B", "\tB", "9: this picture has only ASCII characters and plain spaces"),
        (GameId::Clench, CLENCH, "+", "1", "6: the pair 1 needs exactly two junctions"),
    ] {
        let error = read(game, &text.replacen(right, wrong, 1)).unwrap_err();
        assert!(error.starts_with(wanted), "{wrong:?} gave {error}");
    }
}

#[test]
fn a_wrong_par_is_a_fault_that_gives_the_right_one() {
    let wrong = SWITCH.replace("par: 1\ntwo stars: 2", "par: 2\ntwo stars: 3");
    assert_eq!(try_level(GameId::Switch, &wrong, 0).unwrap().fault.unwrap(), "par is 1, not 2");
}

#[test]
fn no_slip_of_the_keyboard_makes_a_level_panic() {
    let keys: Vec<char> = " \n.,:-|#@+_?~&%xkst019RBé".chars().collect();
    let mut rng = Rng::new(Seed(1));
    let mut files_still_read = 0;
    for (game, text) in SAMPLES {
        for _ in 0..600 {
            let mut characters: Vec<char> = text.chars().collect();
            for _ in 0..rng.between(1, 3) {
                let at = rng.below(characters.len() as u32) as usize;
                characters[at] = *rng.pick(&keys).unwrap();
            }
            files_still_read += u32::from(try_level(game, &String::from_iter(characters), 1).is_ok());
        }
    }
    assert!(files_still_read > 50, "{files_still_read}");
}

#[test]
fn each_journey_has_a_file_for_each_level_and_no_more() {
    for (game, count) in [(GameId::Match3, 60), (GameId::Switch, 40), (GameId::Klink, 40), (GameId::Clench, 40)] {
        assert_eq!(built_in_files(game).len(), count);
        assert_eq!(Setup::every_level(game).filter(|level| level.star_marks().is_some()).count(), count);
    }
}
