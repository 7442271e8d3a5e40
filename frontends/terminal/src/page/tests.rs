//! How a page that is too long for the screen scrolls, and how a text field that is too narrow does.

use huebox_client::CodeState;
use huebox_client::menus::{Message, code};
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::{Focus, Item, Page, draw_page};
use crate::choice::Choice;

const SCREEN: Rect = Rect::new(0, 0, 80, 23);
const ITEMS: usize = 40;

/// What a page shows.
struct Drawn {
    /// The ids of the items that can be clicked.
    ids: Vec<String>,
    text: String,
}

fn long_page() -> Page {
    let mut page = Page::new("long", "Title");
    page.say("The words at the top");
    for number in 1..=ITEMS {
        page.add(Item::button(number.to_string(), format!("Item {number}."), Some(Choice::Back)));
    }
    page
}

fn draw(page: &Page, focus: &mut Focus) -> Drawn {
    let mut buffer = Buffer::empty(SCREEN);
    let targets = draw_page(&mut buffer, SCREEN, page, focus);
    Drawn {
        ids: targets.into_iter().map(|target| target.id).collect(),
        text: buffer.content.iter().map(|cell| cell.symbol()).collect(),
    }
}

#[test]
fn a_long_page_keeps_its_focus_in_sight_and_comes_round_to_its_top() {
    let page = long_page();
    let mut focus = Focus::default();
    for number in 1..=ITEMS {
        let drawn = draw(&page, &mut focus);
        assert!(drawn.text.contains(&format!("▸ Item {number}.")));
        assert!(drawn.ids.contains(&number.to_string()));
        assert!(drawn.ids.len() < ITEMS);
        focus.press(&page, KeyCode::Down.into());
    }
    assert!(draw(&page, &mut focus).text.contains("The words at the top"));
}

#[test]
fn a_page_scrolls_away_from_its_focus_as_far_as_its_end_and_back_when_the_focus_moves() {
    let page = long_page();
    let mut focus = Focus::default();
    focus.scroll_by(1000);
    let at_end = draw(&page, &mut focus).ids;
    assert_eq!(at_end.last().unwrap(), "40");
    assert_eq!(at_end.len(), 21, "every row inside the frame is used");

    focus.press(&page, KeyCode::Down.into());
    assert_eq!(draw(&page, &mut focus).ids[0], "2");
}

#[test]
fn a_long_text_shows_the_end_that_has_the_caret() {
    let state = CodeState { typed: format!("start{}end", "-".repeat(50)) };
    let mut page = Page::new("code", "Title");
    page.add(Item::text(code::entry(&state), Message::Code, None));
    let mut focus = Focus::default();
    let shown = draw(&page, &mut focus).text;
    assert!(shown.contains("end") && !shown.contains("start"));

    focus.press(&page, KeyCode::Home.into());
    let shown = draw(&page, &mut focus).text;
    assert!(shown.contains("start") && !shown.contains("end"));
}
