//! Finds the Latin letter on a key of a keyboard for another script. A terminal tells only what the key typed.

/// The letter keys of the US layout, row by row, and what each types in some other layouts.
const US: &str = "qwertyuiopasdfghjklzxcvbnm";
const OTHERS: [&str; 5] = [
    // Russian, Ukrainian, Greek, Hebrew and Arabic. A space stands for a key that types a sign, or two letters.
    "йцукенгшщзфывапролдячсмить",
    "йцукенгшщзфівапролдячсмить",
    " ςερτυθιοπασδφγηξκλζχψωβνμ",
    "  קראטוןםפשדגכעיחלךזסבהנמצ",
    "ضصثقفغعهخحشسيبلاتنمئءؤر ىة",
];

/// It is in lower case. What no layout here has on a letter key is given back as it is.
pub(crate) fn latin_letter(typed: char) -> char {
    let typed = typed.to_lowercase().next().unwrap_or(typed);
    if typed.is_ascii() {
        return typed;
    }
    let mut keys = OTHERS.iter().flat_map(|layout| layout.chars().zip(US.chars()));
    keys.find(|(other, _)| *other == typed).map_or(typed, |(_, latin)| latin)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_layout_has_a_place_for_each_key() {
        assert!(OTHERS.iter().all(|layout| layout.chars().count() == US.len()));
        assert_eq!("ЦфыіВРз ςΑπשפضW+é".chars().map(latin_letter).collect::<String>(), "wassdhp wapapqw+é");
    }
}
