//! Kromatika's words and colours: its bosses, its cut scenes and its spells.

use huebox_core::Hue;
use huebox_core::games::kromatika::duel::Spell;
use huebox_core::games::kromatika::{Boss, Land};
use huebox_core::ports::frame::Colour;

use crate::ui::theme::{self, NIGHT, Tint, rgb};
use huebox_core::words;

/// What the line art is drawn on, in both themes.
pub(super) const PAPER: Colour = rgb(0xfffdf9);
const PALE: Colour = rgb(0xb9b4c8);

/// The art's accent is magenta in its files. It is drawn as paper until colour has come back.
pub(super) fn palette(accent: Option<Colour>) -> Vec<(u32, Colour)> {
    let rainbow = [0xff0000, 0xff8800, 0xffff00, 0x00ff00, 0x0000ff, 0x440088, 0x8800ff]
        .into_iter()
        .zip(Hue::ALL.map(theme::hue));
    [(0xff00ff, accent.map_or(PAPER, |colour| colour.lighter(0.28))), (0x000000, NIGHT), (0xffffff, PAPER)]
        .into_iter()
        .chain(rainbow)
        .collect()
}

pub(super) fn colour(boss: Boss) -> Colour {
    boss.land().map_or(PALE, |land| theme::hue(land.hue()))
}

/// The name of its portrait and of its island.
pub(super) fn art(boss: Boss) -> &'static str {
    boss.land().map_or("final", Land::name)
}

pub(super) fn place(boss: Boss) -> String {
    boss.land().map_or_else(|| "Paper Tower".to_owned(), |land| words::capitalised(land.name()))
}

/// A picture under `scenes`, its accent, and its caption.
pub(super) type Page = (&'static str, Option<Hue>, &'static str);

pub(super) const OPENING: &[Page] = &[
    (
        "opening-1",
        Some(Hue::Violet),
        "At the very back of the school library, Dudak found a colouring book that nobody had ever coloured in.",
    ),
    ("opening-2", Some(Hue::Violet), "She leaned closer to look. Then closer still. Then there was no more library."),
    (
        "opening-3",
        None,
        "This was Kromatika, and the Pale King had shut its seven colours in seven gems. Only all seven could draw her a door home.",
    ),
];

pub(super) struct Lines {
    pub(super) name: &'static str,
    pub(super) greeting: &'static str,
    pub(super) gloat: &'static str,
    pub(super) beaten: &'static str,
    /// What follows its defeat.
    pub(super) scenes: &'static [Page],
}

pub(super) fn boss(boss: Boss) -> &'static Lines {
    &BOSSES[boss as usize]
}

const BOSSES: [Lines; 8] = [
    Lines {
        name: "Lady Muddle",
        greeting: "A gem? I put it somewhere safe, dear. So safe that I have never seen it since.",
        gloat: "Did I win? How lovely. What were we playing?",
        beaten: "In the teapot, was it? That explains the tea.",
        scenes: &[(
            "wisteria",
            Some(Hue::Violet),
            "Violet ran up the walls and dripped from every vine. The old house sighed, as if it had just remembered its own name.",
        )],
    },
    Lines {
        name: "Ivy the Gorgon",
        greeting: "Prune me all you like, seedling. I always grow back lovelier.",
        gloat: "Stand just there. You will make a darling statue.",
        beaten: "Oh, take it. Green is wasted on envy anyway.",
        scenes: &[(
            "chartreuse",
            Some(Hue::Green),
            "Green rushed through the olive trees like a rumour, and the temple stood knee-deep in spring.",
        )],
    },
    Lines {
        name: "Old Bellows",
        greeting: "Nine hundred years at this forge, and now the fire is white. Mind your eyebrows.",
        gloat: "Come back when you have cooled down. Ho ho.",
        beaten: "Well struck! You have the makings of a smith.",
        scenes: &[(
            "cinnabar",
            Some(Hue::Red),
            "Red woke deep in the mountain. For the first time in years, the miners' fires looked as warm as they felt.",
        )],
    },
    Lines {
        name: "Tuppence",
        greeting: "Roll up, roll up! Entry is free. It is leaving that costs.",
        gloat: "No refunds, I am afraid. It is in the very small print.",
        beaten: "Beaten fair and square. How disgusting.",
        scenes: &[(
            "marigold",
            Some(Hue::Orange),
            "Orange tumbled over the tents and into the leaves, and the big wheel began, creaking, to turn.",
        )],
    },
    Lines {
        name: "The Drowsy Sphinx",
        greeting: "I have already seen how this ends. Wake me when we get there.",
        gloat: "As foretold. Do close the pyramid behind you.",
        beaten: "Now that I did not see coming. How refreshing.",
        scenes: &[(
            "saffron",
            Some(Hue::Yellow),
            "Yellow poured across the dunes until even the shadows were golden, and the desert had its morning back.",
        )],
    },
    Lines {
        name: "Admiral Barnacle",
        greeting: "This shell has turned cannonballs, child. What have you brought? Cards?",
        gloat: "Not a scratch! Back to the shallows with you.",
        beaten: "I strike my colour. Sideways, but with honour.",
        scenes: &[(
            "cerulean",
            Some(Hue::Blue),
            "Blue came in with the tide. At last the sailors could tell where the sea stopped and the sky began.",
        )],
    },
    Lines {
        name: "Professor Nocturne",
        greeting: "I have charted every star without seeing one. Let us see how you do in the dark.",
        gloat: "An elegant result. I shall name a very small comet after you.",
        beaten: "So that is what they look like. Oh, my.",
        scenes: &[(
            "woad",
            Some(Hue::Indigo),
            "Indigo spread behind the stars, and they shone at last. Far off, a door opened in the paper tower.",
        )],
    },
    Lines {
        name: "The Pale King",
        greeting: "Everyone was coloured in but me. So I took it all, and still none of it is mine.",
        gloat: "A blank page again. It is better that way.",
        beaten: "You would share them? Even with me?",
        scenes: &[
            (
                "ending-1",
                Some(Hue::Pink),
                "Dudak held out all seven gems. “Nobody ever finished your page,” she said. “Hold still.”",
            ),
            (
                "ending-2",
                Some(Hue::Violet),
                "The bell rang for the end of lunch. The book lay open on the desk, coloured in to the very last corner.",
            ),
        ],
    },
];

/// What a spell does at a strength. `cardless` is whether it acts on a boss that turns no cards.
pub(super) fn effect(spell: Spell, strength: u8, cardless: bool) -> String {
    match (spell, cardless) {
        _ if spell.is_idle_at(strength) => "Weakened: does nothing".to_owned(),
        (Spell::Fireball, _) => format!("Damage ×{strength}"),
        (Spell::Drain, _) => format!("Steals {strength} HP"),
        (Spell::Foresight, true) => format!("Dodges {strength} of each blow"),
        (Spell::Foresight, false) => format!("Shows {} a round", words::count(strength, "card")),
        (Spell::Regeneration, _) => format!("Heals {strength} a round, until attacked by a spell"),
        (Spell::Ward, _) => format!("Absorbs {strength} a round"),
        (Spell::Blind, true) => format!("Misses cost nothing for {}", words::count(strength, "round")),
        (Spell::Blind, false) => format!("Hides a miss's second card, for {}", words::count(strength, "round")),
        (Spell::Confusion, true) => "The boss's spells backfire".to_owned(),
        (Spell::Confusion, false) => format!("Swaps {} a round", words::count(2 * strength, "card")),
    }
}
