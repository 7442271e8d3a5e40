//! How a score's text is read.

use crate::score::Score;

const HEADING: &str = "tempo 120
metre 4/4
form A
part tune piano 100
chord C C4 E4 G4
chord G B3 D4 G4
section A
harmony | C | C G |
";

/// Returns each note's start, its length, and its semitones from middle C.
fn notes(lines: &str) -> Vec<(usize, usize, i32)> {
    let score = Score::read(&format!("{HEADING}{lines}")).unwrap();
    score.notes.iter().map(|note| (note.start, note.steps, note.pitch.0)).collect()
}

fn error(lines: &str) -> String {
    Score::read(&format!("{HEADING}{lines}")).err().unwrap()
}

#[test]
fn the_words_of_a_bar_share_it_equally() {
    assert_eq!(notes("tune | C4 - . A3 | - E4+G4 |"), [(0, 8, 0), (12, 12, -3), (24, 8, 4), (24, 8, 7)]);
}

#[test]
fn a_short_line_repeats_and_its_numbers_follow_the_harmony() {
    assert_eq!(notes("tune | 2 4 |"), [(0, 8, 4), (8, 8, 12), (16, 8, 4), (24, 8, 11)]);
}

#[test]
fn a_held_note_of_the_chord_moves_when_the_chord_does() {
    assert_eq!(notes("tune | 1 | - |"), [(0, 24, 0), (24, 8, -1)]);
}

#[test]
fn a_section_that_is_like_another_replaces_the_lines_that_it_gives() {
    let lines = "tune | C4 . |\nsection B like A\ntune | D4 . |\ntune | E4 . |\nform B A";
    assert_eq!(notes(lines), [(0, 8, 2), (16, 8, 4), (32, 8, 0), (48, 8, 0)]);
}

#[test]
fn a_mistake_is_named() {
    assert_eq!(error("tune | C4 D4 E4 |"), r#"line 9: "C4 D4 E4" is not a whole bar"#);
    assert_eq!(error("tune | C4 | | C4 |"), r#"line 9: "" is not a whole bar"#);
    assert_eq!(error("tune | F#4 |"), "line 9: F#4 is not a note of C major");
    assert_eq!(error("tuen | C4 |"), "line 9: there is no part called tuen");
    assert_eq!(error("harmony | F |"), "line 9: there is no chord called F");
    assert_eq!(error("change tune kazoo 50"), "line 9: there is no instrument called kazoo");
    assert_eq!(error("tune | C4 | D4 | E4 |"), "the bars of tune do not fill section A");
    assert_eq!(error("tune | x |"), "tune has hits, but no note for them");
    assert_eq!(error("form A B"), "there is no section called B");
}
