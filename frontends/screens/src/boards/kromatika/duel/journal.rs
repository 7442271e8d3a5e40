//! The journal's latest lines, with the newest at the bottom: as bubbles beside the table, or in a strip under it.

use std::collections::VecDeque;

use huebox_client::games::kromatika::JournalLine;
use huebox_text::text;
use huebox_ui::measure;
use huebox_ui::theme::{CAPTION, GAP, LABEL, PAD, TIGHT};
use huebox_ui::widgets::{Ink, Role, Widget, column, paragraph};

use super::layout::Layout;
use super::side_card::side_card;

const ID: &str = "kromatika-journal";
const MOST_BUBBLES: usize = 4;
const BUBBLE_LIFT: f32 = 3.0;
const SPACING_IN_STRIP: f32 = 1.0;

pub(super) fn view<'a, M: 'a>(lines: &VecDeque<JournalLine>, layout: &Layout) -> Widget<'a, M> {
    if layout.has_columns() { bubbles(lines, layout) } else { strip(lines, layout) }
}

fn bubbles<'a, M: 'a>(lines: &VecDeque<JournalLine>, layout: &Layout) -> Widget<'a, M> {
    let text_width = layout.journal.size.x - 2.0 * PAD;
    let mut height_left = layout.journal.size.y;
    let mut newest_first = Vec::new();
    // What is spoken is in a bubble of its own, by the speaker.
    let unspoken = lines.iter().filter(|line| line.speech.is_none());
    for JournalLine { text: line, .. } in unspoken.rev().take(MOST_BUBBLES) {
        let (font, ink) = if newest_first.is_empty() { (LABEL, Ink::Normal) } else { (CAPTION, Ink::Soft) };
        // A bubble has padding over and under its words, and a gap to the next.
        height_left -= measure::size(line, font, Some(text_width)).y + 3.0 * TIGHT;
        if height_left < 0.0 {
            break;
        }
        let bubble = column().padding_xy(PAD, TIGHT).child(paragraph(line, font).ink(ink).centred());
        newest_first.push(bubble.painted(|canvas, rect| canvas.card(rect, PAD, BUBBLE_LIFT, canvas.theme.card)));
    }
    let bubbles = column().id(ID).described_as(Role::Group, text!("kromatika-journal")).gap(TIGHT);
    bubbles.children(newest_first.into_iter().rev())
}

fn strip<'a, M: 'a>(lines: &VecDeque<JournalLine>, layout: &Layout) -> Widget<'a, M> {
    let text_width = layout.journal.size.x - 2.0 * GAP;
    let mut height_left = layout.journal.size.y - TIGHT;
    let mut newest_first = Vec::new();
    for JournalLine { text: line, .. } in lines.iter().rev() {
        height_left -= measure::size(line, CAPTION, Some(text_width)).y + SPACING_IN_STRIP;
        if height_left < 0.0 {
            break;
        }
        let ink = if newest_first.is_empty() { Ink::Normal } else { Ink::Soft };
        newest_first.push(paragraph(line, CAPTION).ink(ink).centred());
    }
    side_card(ID, text!("kromatika-journal"))
        .padding_xy(GAP, 0.0)
        .gap(SPACING_IN_STRIP)
        .centre_along()
        .children(newest_first.into_iter().rev())
}
