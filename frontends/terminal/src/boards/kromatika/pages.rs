//! Kromatika's panels as pages: a cut scene, the map, a place, a conclusion, the book of spells and the toss.

use huebox_client::games::GameChoice;
use huebox_client::games::kromatika::{
    self, Access, Book, ColourOffer, Conclusion, MapPlace, Panel, PlacePanel, ScenePage, Toss,
};
use huebox_client::menus::Offer;
use huebox_core::GameId;
use huebox_text::{catalogue, text};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::cards::spell_glyph;
use crate::choice::Choice;
use crate::page::{Item, Page};
use crate::paint::{self, SOFT};

/// The widths of the pages, in columns.
const SCENE_WIDTH: u16 = 64;
const MAP_WIDTH: u16 = 58;
const PLACE_WIDTH: u16 = 62;
const BOOK_WIDTH: u16 = 78;
const TOSS_WIDTH: u16 = 40;

pub(super) fn page_of(panel: Panel) -> Page {
    let escape_choice = panel.escape_choice();
    let mut page = match panel {
        Panel::Scene(scene) => scene_page(scene),
        Panel::Map(places) => map_page(places),
        Panel::Place(place) => place_page(place),
        Panel::Conclusion(conclusion) => conclusion_page(conclusion),
        Panel::Book(book) => book_page(book),
        Panel::Toss(toss) => toss_page(toss),
    };
    if let Some(choice) = escape_choice {
        page.on_escape = Choice::Board(GameChoice::new(choice));
    }
    page
}

fn choice_of(offer: &Offer<kromatika::Choice>) -> Choice {
    Choice::Board(GameChoice::new(offer.message.clone()))
}

fn item(offer: Offer<kromatika::Choice>) -> Item {
    let choice = offer.is_enabled.then(|| choice_of(&offer));
    Item::button(offer.id, offer.label, choice)
}

fn scene_page(scene: ScenePage) -> Page {
    let mut page = Page::new("kromatika-scene", catalogue::game_title(GameId::Kromatika)).with_width(SCENE_WIDTH);
    page.say(scene.caption.italic());
    for line in scene.credits {
        page.say_softly(line);
    }
    page.add(item(scene.next));
    if let Some(skip) = scene.skip {
        page.add(item(skip));
    }
    page
}

/// Lists the map's places, with the focus on the story's next one.
fn map_page(places: Vec<MapPlace>) -> Page {
    let mut page = Page::new("kromatika-map", text!("kromatika-map-title")).with_width(MAP_WIDTH);
    page.say_softly(text!("kromatika-map-terminal-about"));
    for place in places {
        let mut notes: Vec<String> = place.stars.into_iter().map(stars_in_signs).collect();
        notes.push(place.note);
        let item = item(place.offer).with_note(notes.join(" "));
        match (place.access, place.boss.land()) {
            (Access::Won, Some(land)) => page.add(item.with_hue(land.hue())),
            (Access::Open, _) => page.add_focused(item),
            _ => page.add(item),
        }
    }
    page
}

fn stars_in_signs(earned: u8) -> String {
    paint::stars(earned).content.into_owned()
}

/// Lists a place's rooms and its duel. The focus starts on the next room, or on the duel once the rooms are won.
fn place_page(place: PlacePanel) -> Page {
    let mut page = Page::new("kromatika-place", place.title).with_width(PLACE_WIDTH);
    let greeting = text!("kromatika-speech", speaker = &place.boss_name, quotation = place.greeting);
    page.say(greeting.fg(SOFT).italic());
    for room in place.rooms {
        let item = item(room.offer);
        match room.access {
            Access::Won if room.stars > 0 => page.add(item.with_note(stars_in_signs(room.stars))),
            Access::Won => page.add(item.with_note(text!("kromatika-room-won"))),
            Access::Open => page.add_focused(item),
            Access::Locked => page.add(item.with_note(text!("kromatika-locked"))),
        }
    }

    let challenge = Offer { label: text!("kromatika-challenge-boss", boss = place.boss_name), ..place.challenge };
    if challenge.is_enabled {
        page.add_focused(item(challenge));
    } else {
        page.add(item(challenge).with_note(text!("kromatika-locked")));
    }
    if let Some(stepper) = colour_stepper(&place.colours) {
        page.add(stepper);
    }

    page.add_gap();
    page.add(item(Offer { label: text!("kromatika-back-to-map"), ..place.close }));
    page
}

/// Returns a stepper that goes round the colours. There is none while there are no colours.
fn colour_stepper(colours: &[ColourOffer]) -> Option<Item> {
    let picked = colours.iter().position(|colour| colour.is_picked)?;
    let values: Vec<_> =
        colours.iter().map(|colour| (colour.offer.label.clone(), Some(choice_of(&colour.offer)))).collect();
    Some(Item::ring("kromatika-colour", text!("kromatika-option-colour"), &values, Some(picked)))
}

fn conclusion_page(conclusion: Conclusion) -> Page {
    let mut page = Page::new("kromatika-conclusion", conclusion.headline);
    if let Some(earned) = conclusion.stars {
        page.say(paint::stars(earned));
    }
    if let Some(line) = conclusion.story_line {
        page.say(line.italic());
    }
    page.say_softly(conclusion.detail);
    for offer in [conclusion.next_step, conclusion.untimed].into_iter().flatten() {
        page.add(item(offer));
    }
    page.add(item(conclusion.to_map));
    page
}

/// Lists the spells, with two lines for each: its name and what it does for the player, and under that for the boss.
fn book_page(book: Book) -> Page {
    let name_width = widest(book.entries.iter().map(|entry| &entry.name)) + 1;
    let heading_width = widest([&book.players_heading, &book.bosses_heading]) + 1;
    let heading = |words: &str| format!("{:<heading_width$}", words.to_lowercase()).fg(SOFT);

    let mut page = Page::new("kromatika-book", book.title).with_width(BOOK_WIDTH);
    for entry in book.entries {
        let glyph = spell_glyph(entry.spell);
        let name = format!(" {:<name_width$}", entry.name).bold();
        let indent = Span::raw(" ".repeat(glyph.width() + name.width()));
        page.lines.push(Line::from(vec![glyph, name, heading(&book.players_heading), entry.players_effect.into()]));
        page.lines.push(Line::from(vec![indent, heading(&book.bosses_heading), entry.bosses_effect.into()]));
    }
    page.add(item(book.close));
    page
}

/// Returns the columns that the widest of some texts takes.
fn widest<'a>(texts: impl IntoIterator<Item = &'a String>) -> usize {
    texts.into_iter().map(|words| Span::raw(words).width()).max().unwrap_or(0)
}

fn toss_page(toss: Toss) -> Page {
    let mut page = Page::new("kromatika-toss", toss.title).with_width(TOSS_WIDTH);
    page.say_softly(toss.about);
    page.add(item(toss.heads));
    page.add(item(toss.tails));
    page
}
