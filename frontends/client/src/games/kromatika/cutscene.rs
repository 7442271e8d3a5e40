//! The illustrated pages that tell the story. Each waits for the player to turn it.

use huebox_core::games::kromatika::Boss;
use huebox_core::{Hue, Millis};
use huebox_text::text;

use super::choice::Choice;
use crate::menus::Offer;

/// How long a page stays for a spectator, who cannot turn it. It is time enough to read the longest caption twice.
const PAGE_STAYS: Millis = Millis::seconds(14);

/// The page of a cut scene that is showing.
pub struct ScenePage {
    /// The name of its picture, in the art's folder `scenes`.
    pub picture: &'static str,
    /// The one colour in the picture, if it has any.
    pub accent: Option<Hue>,
    pub caption: String,
    /// The lines that follow the caption on the last page of the story.
    pub credits: Vec<String>,
    /// When it came up.
    pub since: Millis,
    pub next: Offer<Choice>,
    /// The credits are the last page, and so have nothing to skip.
    pub skip: Option<Offer<Choice>>,
}

impl ScenePage {
    /// The picture that the story ends on, and its colour.
    pub const LAST_PICTURE: &str = "ending-2";
    pub const LAST_ACCENT: Hue = Hue::Violet;
}

#[derive(Clone, Copy)]
enum Page {
    Illustration { picture: &'static str, accent: Option<Hue> },
    Credits,
}

/// A cut scene that is being shown. It is over when it has no page left.
#[derive(Default)]
pub(super) struct Cutscene {
    /// The pages that are left, with the present one first.
    pages: Vec<Page>,
    page_since: Millis,
}

impl Cutscene {
    pub(super) fn opening(now: Millis) -> Self {
        let pages = vec![
            Page::Illustration { picture: "opening-1", accent: Some(Hue::Violet) },
            Page::Illustration { picture: "opening-2", accent: Some(Hue::Violet) },
            Page::Illustration { picture: "opening-3", accent: None },
        ];
        Self { pages, page_since: now }
    }

    /// Starts what follows a boss's defeat: its land gets its colour back, or the story ends.
    pub(super) fn after_defeat_of(boss: Boss, now: Millis) -> Self {
        let pages = match boss.land() {
            Some(land) => vec![Page::Illustration { picture: land.name(), accent: Some(land.hue()) }],
            None => vec![
                Page::Illustration { picture: "ending-1", accent: Some(Hue::Pink) },
                Page::Illustration { picture: ScenePage::LAST_PICTURE, accent: Some(ScenePage::LAST_ACCENT) },
                Page::Credits,
            ],
        };
        Self { pages, page_since: now }
    }

    pub(super) fn is_showing(&self) -> bool {
        !self.pages.is_empty()
    }

    pub(super) fn page(&self) -> Option<ScenePage> {
        Some(match *self.pages.first()? {
            Page::Illustration { picture, accent } => ScenePage {
                picture,
                accent,
                caption: text!(&format!("kromatika-scene-{picture}")),
                credits: Vec::new(),
                since: self.page_since,
                next: Offer::new("kromatika-next-page", Choice::NextPage),
                skip: Some(Offer::new("kromatika-skip-scene", Choice::SkipScene)),
            },
            Page::Credits => ScenePage {
                picture: ScenePage::LAST_PICTURE,
                accent: Some(ScenePage::LAST_ACCENT),
                caption: text!("kromatika-the-end"),
                credits: text!("kromatika-credits").lines().map(str::to_owned).collect(),
                since: self.page_since,
                next: Offer::labelled("kromatika-next-page", text!("kromatika-close-story"), Choice::NextPage),
                skip: None,
            },
        })
    }

    /// Returns when a spectator has seen the page for long enough.
    pub(super) fn page_turns_at(&self) -> Option<Millis> {
        self.is_showing().then_some(self.page_since + PAGE_STAYS)
    }

    pub(super) fn turn_page(&mut self, now: Millis) {
        if self.is_showing() {
            self.pages.remove(0);
            self.page_since = now;
        }
    }

    pub(super) fn skip(&mut self) {
        self.pages.clear();
    }
}

#[cfg(test)]
mod tests {
    use huebox_core::art;

    use super::*;

    #[test]
    fn every_page_has_a_picture_and_a_caption() {
        let mut cutscenes = vec![Cutscene::opening(Millis::ZERO)];
        cutscenes.extend(Boss::ALL.map(|boss| Cutscene::after_defeat_of(boss, Millis::ZERO)));
        let mut pages_seen = 0;
        for mut cutscene in cutscenes {
            while let Some(page) = cutscene.page() {
                assert!(art::picture(&format!("scenes/{}", page.picture)).is_some(), "{}", page.picture);
                assert!(page.caption.contains(' '), "{}", page.caption);
                cutscene.turn_page(Millis::ZERO);
                pages_seen += 1;
            }
        }
        assert_eq!(pages_seen, 3 + 7 + 2 + 1, "the opening, the lands, the ending and the credits");
    }
}
