//! How a name looks, so that a server can refuse one that passes for another's, or shows nothing.
//!
//! It follows Unicode's confusable detection (UTS 39).

use std::collections::BTreeSet;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_security::skeleton;

/// Characters that draw nothing, though Unicode calls them neither spaces nor ignorable: the empty braille cell, the
/// stand-in for an object, and the missing head of a musical note.
const BLANKS: [char; 3] = ['\u{2800}', '\u{fffc}', '\u{1d159}'];

/// Returns the keys of a name. Two names look alike if they share one.
///
/// There are two because letter case changes what a letter resembles: a capital I passes for an l, and a small one
/// does not. One key takes the name as it is written, and the other in small letters.
pub fn keys(name: &str) -> BTreeSet<String> {
    let plain: String = name.nfkc().collect();
    BTreeSet::from([key(&plain), key(&fold_case(&plain))])
}

/// Returns whether a name has anything to see.
pub fn is_visible(name: &str) -> bool {
    key(name).chars().any(|letter| !letter.is_whitespace() && !is_combining_mark(letter))
}

/// Returns whether a character is a control for annotations or for hieroglyphs. Those are as unseen as the ones that a
/// skeleton drops.
fn is_layout_control(letter: char) -> bool {
    matches!(letter, '\u{fff9}'..='\u{fffb}' | '\u{13430}'..='\u{13442}')
}

/// Returns a name with each character replaced by the one that it passes for, in small letters, and with single spaces.
fn key(name: &str) -> String {
    let as_written: String = skeleton(name).filter(|letter| !is_layout_control(*letter)).collect();
    let in_any_case: String = skeleton(&fold_case(&as_written)).collect();
    let words = in_any_case.split(|letter: char| letter.is_whitespace() || BLANKS.contains(&letter));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Returns a text in small letters. Going through capitals first makes ß and ss the same, and both of Greek's small
/// sigmas.
fn fold_case(text: &str) -> String {
    text.chars().flat_map(char::to_uppercase).flat_map(char::to_lowercase).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn look_alike(one: &str, other: &str) -> bool {
        !keys(one).is_disjoint(&keys(other))
    }

    #[test]
    fn case_accents_in_two_parts_other_alphabets_and_hidden_characters_make_no_new_name() {
        for (one, other) in [
            ("Zoë", "ZOË"),
            ("Zoë", "Zoe\u{308}"),
            ("Zoë", "Z0ë"),
            ("Zoë", "Ｚｏë"),
            ("Ada", "\u{410}d\u{430}"),
            ("bob", "\u{412}\u{41e}\u{412}"),
            ("Борис", "БОРИС"),
            ("Bill", "BiII"),
            ("Bill", "BILL"),
            ("Tom", "Torn"),
            ("Weiß", "WEISS"),
            ("Ann", "A\u{200b}nn\u{fe0f}"),
            ("Ann", "Ann\u{2800}"),
            ("Ann", "An\u{fff9}n\u{13430}"),
            ("Ann Lee", "Ann \u{a0}Lee"),
        ] {
            assert!(look_alike(one, other), "{one:?} and {other:?}");
        }
    }

    #[test]
    fn names_that_differ_to_the_eye_stay_apart() {
        for (one, other) in [("Zoë", "Zoe"), ("Ali", "All"), ("Lian", "Ilan"), ("山田", "山本"), ("Ann 1", "Ann 2")]
        {
            assert!(!look_alike(one, other), "{one:?} and {other:?}");
        }
    }

    #[test]
    fn a_name_of_blanks_or_bare_accents_shows_nothing() {
        for name in ["", "\u{200b}", "\u{3164}", "\u{2800} \u{feff}", "\u{301}\u{302}", "\u{ad}", "\u{e0041}"] {
            assert!(!is_visible(name), "{name:?}");
        }
        for name in ["a", "山", "🎲", "-", "\u{200b}ë"] {
            assert!(is_visible(name), "{name:?}");
        }
    }
}
