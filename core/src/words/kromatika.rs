//! Kromatika's words: its bosses, its cut scenes, its spells and the telling of a duel.

use crate::games::kromatika::duel::{Cause, Event, Side, Spell, View};
use crate::games::kromatika::{Action, Boss, Land, StageView};
use crate::{Hue, Status};

pub fn place(boss: Boss) -> String {
    boss.land().map_or_else(|| "Paper Tower".to_owned(), |land| super::capitalised(land.name()))
}

/// A picture under `scenes`, its accent, and its caption.
pub type Page = (&'static str, Option<Hue>, &'static str);

pub const OPENING: &[Page] = &[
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

pub struct Lines {
    pub name: &'static str,
    pub greeting: &'static str,
    pub gloat: &'static str,
    pub beaten: &'static str,
    /// What follows its defeat.
    pub scenes: &'static [Page],
}

pub fn boss(boss: Boss) -> &'static Lines {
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
fn effect(spell: Spell, strength: u8, cardless: bool) -> String {
    match (spell, cardless) {
        _ if spell.is_idle_at(strength) => "Weakened: does nothing".to_owned(),
        (Spell::Fireball, _) => format!("Damage ×{strength}"),
        (Spell::Drain, _) => format!("Steals {strength} HP"),
        (Spell::Foresight, true) => format!("Dodges {strength} of each blow"),
        (Spell::Foresight, false) => format!("Shows {} a round", super::count(strength, "card")),
        (Spell::Regeneration, _) => format!("Heals {strength} a round, until attacked by a spell"),
        (Spell::Ward, _) => format!("Absorbs {strength} a round"),
        (Spell::Blind, true) => format!("Misses cost nothing for {}", super::count(strength, "round")),
        (Spell::Blind, false) => format!("Hides a miss's second card, for {}", super::count(strength, "round")),
        (Spell::Confusion, true) => "The boss's spells backfire".to_owned(),
        (Spell::Confusion, false) => format!("Swaps {} a round", super::count(2 * strength, "card")),
    }
}

/// What a spell would do if a side cast it now.
pub fn own_effect(view: &View, side: Side, spell: Spell) -> String {
    let on_boss = matches!(spell, Spell::Blind | Spell::Confusion) == (side == Side::Player);
    effect(spell, view.strengths[side as usize][spell as usize], on_boss && !view.turns)
}

/// A line for a duel's journal, if the event is worth one.
pub fn narrate(view: &View, event: Event) -> Option<String> {
    let (boss, name) = (boss(view.opponent).name, |spell: Spell| super::capitalised(spell.name()));
    let who =
        |side: Side, verb: &str| if side == Side::Player { format!("You {verb}") } else { format!("{boss} {verb}s") };
    Some(match event {
        Event::Tossed { coin, first } => format!("{coin:?}. {}.", who(first, "start")),
        Event::Cast { caster, spell, target, strength, confused } => {
            let effect = effect(spell, strength, !view.turns && target == Side::Boss);
            format!(
                "{} {}{}. {effect}.",
                who(caster, "cast"),
                name(spell),
                if confused { " on the wrong side" } else { "" }
            )
        }
        Event::Hurt { side, amount, absorbed, cause } => {
            let why = match cause {
                Cause::Match => "a match".to_owned(),
                Cause::Mismatch => "the miss".to_owned(),
                Cause::Spell(spell) => name(spell),
            };
            match (amount, absorbed) {
                (0, 0) => format!("{} nothing to {why}.", who(side, "lose")),
                (_, 0) => format!("{} {amount} HP to {why}.", who(side, "lose")),
                (0, _) => format!("{} all {absorbed} damage from {why}.", who(side, "block")),
                _ => format!("{} {amount} HP to {why}, with {absorbed} blocked.", who(side, "lose")),
            }
        }
        Event::Healed { side, amount, spell } => format!("{} {amount} HP from {}.", who(side, "gain"), name(spell)),
        Event::Broken(side) => format!("{} Regeneration.", who(side, "lose")),
        Event::Recoloured(hue) => format!("{boss} turns {}.", hue.name()),
        _ => return None,
    })
}

/// A headline and some words for a room or a duel that has ended.
pub fn summary(stage: &StageView) -> (&'static str, String) {
    match stage {
        StageView::Room(room) if room.status == Status::Won => (
            "Colour floods back",
            format!("All {} found, for {}.", room.found.len(), super::count(room.score, "point")),
        ),
        StageView::Room(room) if room.status == Status::Lost => {
            ("Time's up", format!("{} found, and {} still hiding.", room.found.len(), room.list.len()))
        }
        StageView::Duel(duel) if duel.status == Status::Won => {
            ("You win the duel", format!("“{}”", boss(duel.opponent).beaten))
        }
        StageView::Duel(duel) if duel.status == Status::Lost => {
            ("You lose the duel", format!("“{}”", boss(duel.opponent).gloat))
        }
        _ => ("Until next time", String::new()),
    }
}

/// What to offer after a room or duel of the story: the next room, or the same one again.
pub fn next_step(stage: &StageView) -> Option<(&'static str, Action)> {
    match stage {
        StageView::Room(room) if room.status == Status::Lost => {
            Some(("Try again", Action::Enter { land: room.land, room: room.room }))
        }
        StageView::Room(room) if room.room < Land::ROOMS => {
            Some(("Next room", Action::Enter { land: room.land, room: room.room + 1 }))
        }
        StageView::Duel(duel) if duel.status == Status::Lost => {
            Some(("Try again", Action::Challenge { boss: duel.opponent, colour: duel.colour }))
        }
        _ => None,
    }
}
