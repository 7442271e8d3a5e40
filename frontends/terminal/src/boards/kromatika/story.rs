//! The story's pages: its cut scenes, its map, and what follows a room or a duel.

use huebox_core::Hue;
use huebox_core::games::kromatika::{Action, Boss, Land, StageView, Story};
use huebox_core::words::{self, kromatika as lore};
use ratatui::style::Stylize;

use super::choices::{Request, act, ask};
use crate::page::{Item, Page};
use crate::paint::SOFT;

pub(super) fn scene(caption: &'static str) -> Page {
    let mut page = Page::new("scene", "Kromatika").with_width(64);
    page.say(caption.italic());
    page.items = vec![
        Item::button("scene-next", "Next", ask(Request::Open(0))),
        Item::button("scene-skip", "Skip", ask(Request::Close)),
    ];
    page
}

pub(super) fn map(story: &Story) -> Page {
    let mut page = Page::new("map", "The map").with_width(58);
    page.say("Search a land's three rooms, and duel for its gem.".fg(SOFT));
    for (place, boss) in Boss::ALL.into_iter().enumerate() {
        let state = if story.is_beaten(boss) {
            "gem won"
        } else if story.has_reached(boss) {
            "open"
        } else {
            "locked"
        };
        let choice = ask(Request::Open(place)).filter(|_| story.has_reached(boss));
        let item = Item::button(format!("place-{place}"), lore::place(boss), choice).with_note(state);
        page.add(match boss.land().filter(|_| story.is_beaten(boss)) {
            Some(land) => item.with_hue(land.hue()),
            None => item,
        });
    }
    page.first_focus = Some(format!("place-{}", story.bosses_beaten));
    page
}

/// `colour` is a place among the colours that may be taken into the duel.
pub(super) fn place(story: &Story, boss: Boss, colour: usize) -> Page {
    let (mut page, lines) = (Page::new("place", lore::place(boss)).with_width(62), lore::boss(boss));
    page.say(format!("{}: “{}”", lines.name, lines.greeting).fg(SOFT).italic());
    for (land, room) in boss.land().into_iter().flat_map(|land| (1..=Land::ROOMS).map(move |room| (land, room))) {
        let state = if story.is_won(land, room) {
            "found"
        } else if story.is_open(land, room) {
            ""
        } else {
            "locked"
        };
        if !story.is_won(land, room) {
            page.first_focus.get_or_insert(format!("room-{room}"));
        }
        page.items.push(
            Item::button(format!("room-{room}"), land.room_title(room), act(Action::Enter { land, room }))
                .with_note(state),
        );
    }
    let colours: Vec<Option<Hue>> = story.colours_against(boss).collect();
    let chosen = colour.min(colours.len() - 1);
    page.first_focus.get_or_insert("duel".to_owned());
    let duel = Item::button(
        "duel",
        format!("Duel with {}", lines.name),
        act(Action::Challenge { boss, colour: colours[chosen] }),
    );
    page.items.push(duel.with_note(if story.can_challenge(boss) { "" } else { "locked" }));
    if colours.len() > 1 {
        let step =
            |forward| ask(Request::Select((chosen + if forward { 1 } else { colours.len() - 1 }) % colours.len()));
        page.items.push(Item::stepper(
            "colour",
            "Your colour",
            words::capitalised(colours[chosen].map_or("none", Hue::name)),
            step(false),
            step(true),
        ));
    }
    page.add_gap();
    page.add(Item::button("close", "Back to the map", ask(Request::Close)));
    page
}

pub(super) fn conclusion(stage: &StageView) -> Page {
    let (headline, detail) = lore::summary(stage);
    let mut page = Page::new("conclusion", headline);
    page.say(detail.fg(SOFT));
    page.items.extend(
        lore::next_step(stage)
            .into_iter()
            .chain([("To the map", Action::Map)])
            .map(|(label, action)| Item::button(label, label, act(action))),
    );

    page
}
