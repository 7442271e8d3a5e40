//! The story's pages: its cut scenes, its map, and what follows a room or a duel.

use huebox_core::Hue;
use huebox_core::games::kromatika::{Action, Boss, Land, StageView, Story};
use huebox_core::words::{self, kromatika as lore};
use ratatui::style::Stylize;

use super::act;
use crate::app::Choice;
use crate::boards::Request;
use crate::page::{Item, Page};
use crate::paint::SOFT;

pub(super) fn scene(caption: &'static str) -> Page {
    let mut page = Page { width: Some(64), ..Page::new("Kromatika") };
    page.say(caption.italic());
    page.items = vec![Item::new("Next", Choice::Ask(Request::Open(0))), Item::new("Skip", Choice::Ask(Request::Close))];
    page
}

pub(super) fn map(story: &Story) -> Page {
    let mut page = Page::new("The map");
    page.say("Search a land's three rooms, and duel for its gem.".fg(SOFT));
    for (place, boss) in Boss::ALL.into_iter().enumerate() {
        let state = if story.is_beaten(boss) {
            "gem won"
        } else if story.has_reached(boss) {
            "open"
        } else {
            "locked"
        };
        let item = Item::new(lore::place(boss), Choice::Ask(Request::Open(place))).noted(state);
        let hue = boss.land().map(Land::hue).filter(|_| story.is_beaten(boss));
        page.items.push(Item { hue, choice: item.choice.clone().filter(|_| story.has_reached(boss)), ..item });
    }
    (page.start, page.width) = (usize::from(story.bosses_beaten), Some(58));
    page
}

/// `colour` is a place among the colours that may be taken into the duel.
pub(super) fn place(story: &Story, boss: Boss, colour: usize) -> Page {
    let (mut page, lines) = (Page { width: Some(62), ..Page::new(lore::place(boss)) }, lore::boss(boss));
    page.say(format!("{}: “{}”", lines.name, lines.greeting).fg(SOFT).italic());
    for (land, room) in boss.land().into_iter().flat_map(|land| (1..=Land::ROOMS).map(move |room| (land, room))) {
        let state = if story.is_won(land, room) {
            "found"
        } else if story.is_open(land, room) {
            ""
        } else {
            "locked"
        };
        page.start += usize::from(story.is_won(land, room));
        page.items.push(Item::new(land.room_title(room), act(Action::Enter { land, room })).noted(state));
    }
    let colours: Vec<Option<Hue>> = story.colours_against(boss).collect();
    let chosen = colour.min(colours.len() - 1);
    let duel = Item::new(format!("Duel with {}", lines.name), act(Action::Challenge { boss, colour: colours[chosen] }));
    page.items.push(duel.noted(if story.can_challenge(boss) { "" } else { "locked" }));
    if colours.len() > 1 {
        let step = |forward| {
            Some(Choice::Ask(Request::Select((chosen + if forward { 1 } else { colours.len() - 1 }) % colours.len())))
        };
        page.items.push(Item::stepper(
            "Your colour",
            words::capitalised(colours[chosen].map_or("none", Hue::name)),
            step,
        ));
    }
    page.items.push(Item::new("Back to the map", Choice::Ask(Request::Close)).apart());
    page
}

pub(super) fn conclusion(stage: &StageView) -> Page {
    let (headline, detail) = lore::summary(stage);
    let mut page = Page::new(headline);
    page.say(detail.fg(SOFT));
    page.items.extend(
        lore::next_step(stage)
            .into_iter()
            .chain([("To the map", Action::Map)])
            .map(|(label, action)| Item::new(label, act(action))),
    );

    page
}
