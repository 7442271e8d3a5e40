//! The lines above a level's board: its tip or its goal, and its stars.

use huebox_client::menus::level::Banner;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget, Wrap};

use crate::paint::{self, SOFT, cut_top};

/// Draws the banner on rows that it cuts off the top of an area.
pub(crate) fn draw_banner(buffer: &mut Buffer, area: &mut Rect, banner: Banner) {
    let title = Line::from(vec![
        format!("{}  ", banner.title).bold(),
        paint::stars(banner.stars),
        format!(" {}", banner.star_note).fg(SOFT),
    ]);
    paint::centred(buffer, cut_top(area, 1), title);

    let words = Paragraph::new(banner.words.fg(SOFT)).centered().wrap(Wrap { trim: true });
    let margin = Margin::new(1, 0);
    let rows = words.line_count(area.inner(margin).width) as u16;
    words.render(cut_top(area, rows).inner(margin), buffer);
}
