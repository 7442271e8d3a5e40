//! A journey: one chapter's levels as a path with their stars, and the goal of the level that is picked.

use huebox_client::menus::Message;
use huebox_client::menus::journey::{self, Stop};
use huebox_client::{Client, JourneyState};
use huebox_core::{GameId, Setup};
use huebox_text::{catalogue, text};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use crate::choice::Choice;
use crate::page::{Item, Page};
use crate::paint::{self, ACCENT, FAINT, SOFT};

const WIDTH: u16 = 64;

pub(super) fn page(client: &Client, state: JourneyState) -> Option<Page> {
    let chapter = journey::chapter(client, &state);
    let card = journey::card(client, &state)?;
    let title = text!("terminal-journey-title", game = catalogue::game_title(state.game), chapter = &chapter.title);
    let mut page = Page::new(format!("journey-{}", state.game), title).with_width(WIDTH);
    page.say_softly(journey::stars_line(client, state.game));
    page.say(path(&chapter.stops));
    page.say(Line::from_iter(chapter.stops.iter().map(stars_under)));
    page.say(card.title.bold());
    page.say(card.goal);
    let [one, two, three] = card.star_terms;
    page.say_softly(format!("★ {one}   ★★ {two}   ★★★ {three}"));
    if let Some(note) = card.note {
        page.say_softly(note);
    }

    let previous = choice_of_level(state.game, state.level - 1);
    let next = choice_of_level(state.game, state.level + 1);
    page.add(Item::stepper("level", text!("terminal-level"), huebox_text::number(state.level), previous, next));
    page.add_focused(Item::offer(card.play, Message::Journey));
    page.add(Item::offer(chapter.next, Message::Journey));
    page.add(Item::offer(chapter.previous, Message::Journey));
    page.add(Item::message("modes", Message::Journey(journey::Message::Modes)));
    page.add(Item::message("help", Message::Journey(journey::Message::Help)));
    page.add(Item::back());
    Some(page)
}

/// Returns the choice that picks a level, if the journey has one with that number.
fn choice_of_level(game: GameId, level: u32) -> Option<Choice> {
    let exists = Setup::of_level(game, level).is_some();
    exists.then_some(Choice::Client(Message::Journey(journey::Message::Pick(level))))
}

/// Returns the levels' numbers along a line. The picked one is in brackets, and the next one has a flag.
fn path(stops: &[Stop]) -> Line<'static> {
    let mut line = Line::default();
    for stop in stops {
        let flag = if stop.is_next { "⚑" } else { "" };
        let number = if stop.is_picked { format!("[{flag}{}]", stop.level) } else { format!("{flag}{}", stop.level) };
        let colour = match (stop.is_picked, stop.is_open) {
            (true, _) => ACCENT,
            (false, true) => SOFT,
            (false, false) => FAINT,
        };
        line.push_span(if stop.is_open { format!("{number:─^5}") } else { format!("{number:┄^5}") }.fg(colour));
    }
    line
}

fn stars_under(stop: &Stop) -> Span<'static> {
    // A blank that is not a space keeps the line from being trimmed, and so keeps it under the numbers.
    const BLANK: &str = "\u{2800}";

    let stars = if stop.stars > 0 { paint::stars(stop.stars) } else { BLANK.repeat(3).into() };
    Span::styled(format!("{BLANK}{}{BLANK}", stars.content), stars.style)
}
