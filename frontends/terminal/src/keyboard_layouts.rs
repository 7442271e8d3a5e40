//! Finds the Latin letter on a key of a keyboard for another script. A terminal tells only what the key typed.

/// The letter keys of the US layout, row by row.
const US_LETTERS: &str = "qwertyuiopasdfghjklzxcvbnm";
/// What the same keys type in Russian, Ukrainian, Greek, Hebrew and Arabic. A space stands for a key that types a
/// sign, or two letters.
const OTHER_LAYOUTS: [&str; 5] = [
    "йцукенгшщзфывапролдячсмить",
    "йцукенгшщзфівапролдячсмить",
    " ςερτυθιοπασδφγηξκλζχψωβνμ",
    "  קראטוןםפשדגכעיחלךזסבהנמצ",
    "ضصثقفغعهخحشسيبلاتنمئءؤر ىة",
];

/// Returns the Latin letter on the key that typed a character, in lower case. A character that no layout here has on
/// a letter key is only put in lower case.
pub(crate) fn latin_letter(typed: char) -> char {
    let typed = typed.to_lowercase().next().unwrap_or(typed);
    if typed.is_ascii() {
        return typed;
    }
    for layout in OTHER_LAYOUTS {
        for (other, latin) in layout.chars().zip(US_LETTERS.chars()) {
            if other == typed {
                return latin;
            }
        }
    }
    typed
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_layout_has_a_place_for_each_key() {
        assert!(OTHER_LAYOUTS.iter().all(|layout| layout.chars().count() == US_LETTERS.len()));
        assert_eq!("ЦфыіВРз ςΑπשפضW+é".chars().map(latin_letter).collect::<String>(), "wassdhp wapapqw+é");
    }
}
