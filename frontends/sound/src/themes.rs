//! Finds each theme's score.

use huebox_core::GameId;
use huebox_core::ports::MusicTheme;

use crate::score::Score;

const HOME: &str = include_str!("../scores/home.txt");

/// Each score, by its theme's name. A game's theme has the game's name.
const SCORES: &[(&str, &str)] = &[
    ("home", HOME),
    ("klink", include_str!("../scores/klink.txt")),
    ("switch", include_str!("../scores/switch.txt")),
    ("clench", include_str!("../scores/clench.txt")),
    ("kromatika", include_str!("../scores/kromatika.txt")),
    ("match3", include_str!("../scores/match3.txt")),
    ("duel", include_str!("../scores/duel.txt")),
];

/// Returns home's theme, each game's, and the duel's.
pub fn all_themes() -> Vec<MusicTheme> {
    let mut themes = vec![MusicTheme::Home];
    themes.extend(GameId::ALL.iter().copied().map(MusicTheme::Game));
    themes.push(MusicTheme::Duel);
    themes
}

/// Returns the name of a theme's score.
pub fn theme_name(theme: MusicTheme) -> &'static str {
    match theme {
        MusicTheme::Home => "home",
        MusicTheme::Game(game) => game.info().name,
        MusicTheme::Duel => "duel",
    }
}

/// Returns the text of a theme's own score, which a new game may not have yet.
pub(crate) fn own_score_text(theme: MusicTheme) -> Option<&'static str> {
    let (_, text) = SCORES.iter().find(|(name, _)| *name == theme_name(theme))?;
    Some(text)
}

/// Returns a theme's score, or home's if it has none.
pub(crate) fn score_of(theme: MusicTheme) -> Score {
    let text = own_score_text(theme).unwrap_or(HOME);
    // The scores are compiled in, and the tests read every one.
    Score::read(text).unwrap_or_else(|error| panic!("the score of {}: {error}", theme_name(theme)))
}
