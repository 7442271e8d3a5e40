//! Help: a game's rules, its controls in a terminal, and its lessons.

use huebox_client::Client;
use huebox_client::menus::{Message, help};
use huebox_core::GameId;
use huebox_text::catalogue::{self, HelpTopic};
use huebox_text::text;
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::page::{Item, Page};
use crate::paint::ACCENT;

const WIDTH: u16 = 78;

pub(super) fn page(client: &Client, game: GameId) -> Page {
    let mut page = Page::new("help", catalogue::game_title(game)).with_width(WIDTH);
    for topic in catalogue::help_topics(game) {
        page.lines.push(paragraph(topic));
        page.lines.push(Line::default());
    }
    let controls = HelpTopic { heading: text!("terminal-controls"), body: text!(&format!("{game}-help-terminal")) };
    page.lines.push(paragraph(controls));

    let lessons = help::lessons(client, game);
    let has_several = lessons.len() > 1;
    for mut lesson in lessons {
        if has_several {
            lesson.label = text!("lesson-named", title = lesson.label);
        }
        page.add(Item::offer(lesson, Message::Help));
    }
    // A lesson puts the open play away, so it must not be what a slip of Enter chooses.
    page.add_focused(Item::back());
    page
}

fn paragraph(topic: HelpTopic) -> Line<'static> {
    let heading = text!("terminal-help-heading", heading = topic.heading);
    Line::from(vec![heading.fg(ACCENT).bold(), " ".into(), topic.body.into()])
}
