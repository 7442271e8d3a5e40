//! A page: some words over a list of things to choose. Every screen but a board is one.

use huebox_core::Hue;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::{BorderType, Clear, Paragraph, Widget, Wrap};

use crate::app::Choice;
use crate::paint::{self, ACCENT, FAINT, SOFT, cut_bottom, cut_top};

#[derive(Default)]
pub(crate) struct Page {
    pub(crate) title: String,
    pub(crate) lines: Vec<Line<'static>>,
    pub(crate) items: Vec<Item>,
    /// The item that has the keyboard at first.
    pub(crate) start: usize,
    /// Its width, if that is not the usual one.
    pub(crate) width: Option<u16>,
}

#[derive(Default)]
pub(crate) struct Item {
    pub(crate) hue: Option<Hue>,
    pub(crate) label: String,
    /// Shown at the right, between arrows if it can be stepped.
    pub(crate) value: String,
    pub(crate) choice: Option<Choice>,
    pub(crate) steps: Option<[Option<Choice>; 2]>,
    /// Whether a blank line comes before it.
    pub(crate) is_apart: bool,
}

/// What a click on a part of the screen chooses, and which item it belongs to.
pub(crate) type Target = (Rect, Option<usize>, Option<Choice>);

impl Item {
    pub(crate) fn new(label: impl Into<String>, choice: Choice) -> Self {
        Self { label: label.into(), choice: Some(choice), ..Self::default() }
    }

    pub(crate) fn stepper(label: &str, value: impl Into<String>, step: impl Fn(bool) -> Option<Choice>) -> Self {
        Self {
            label: label.to_owned(),
            value: value.into(),
            choice: step(true),
            steps: Some([false, true].map(step)),
            ..Self::default()
        }
    }

    pub(crate) fn noted(self, value: impl Into<String>) -> Self {
        Self { value: value.into(), ..self }
    }

    pub(crate) fn apart(self) -> Self {
        Self { is_apart: true, ..self }
    }
}

impl Page {
    pub(crate) fn new(title: impl Into<String>) -> Self {
        Self { title: title.into(), ..Self::default() }
    }

    pub(crate) fn say(&mut self, line: impl Into<Line<'static>>) {
        self.lines.push(line.into().centered());
    }

    pub(crate) fn draw(&self, buffer: &mut Buffer, area: Rect, focus: usize, targets: &mut Vec<Target>) {
        let width = self.width.unwrap_or(54).min(area.width);
        let words = Paragraph::new(self.lines.clone()).wrap(Wrap { trim: false });
        let list = self.items.iter().map(|item| 1 + u16::from(item.is_apart)).sum::<u16>();
        let gap = u16::from(!self.lines.is_empty() && list > 0);
        let height = words.line_count(width.saturating_sub(6)) as u16 + gap + list;
        let margin = u16::from(height + 4 <= area.height);
        let panel = paint::middle(area, width, height + 2 + 2 * margin);
        Clear.render(panel, buffer);
        let mut inner = paint::frame(buffer, panel, BorderType::Rounded, FAINT).inner(Margin::new(2, margin));
        paint::centred(
            buffer,
            cut_top(&mut { panel }, 1),
            format!(" {} ", self.title).fg(ratatui::style::Color::Reset).bold(),
        );
        let mut rows = cut_bottom(&mut inner, list);
        words.render(inner, buffer);
        for (index, item) in self.items.iter().enumerate() {
            cut_top(&mut rows, item.is_apart.into());
            item.draw(buffer, cut_top(&mut rows, 1), (index, index == focus), targets);
        }
    }
}

impl Item {
    fn draw(&self, buffer: &mut Buffer, row: Rect, (index, has_focus): (usize, bool), targets: &mut Vec<Target>) {
        let label = Span::raw(self.label.clone());
        let mut spans = vec![if has_focus { "▸ ".fg(ACCENT).bold() } else { "  ".into() }];
        spans.extend(self.hue.map(|hue| format!("{} ", paint::glyph(hue)).fg(paint::colour(hue))));
        spans.push(if has_focus { label.fg(ACCENT).bold() } else { label });
        Line::from(spans).render(row, buffer);
        targets.push((row, Some(index), self.choice.clone()));
        let Some(steps) = &self.steps else {
            return Line::from(self.value.clone().fg(SOFT)).right_aligned().render(row, buffer);
        };
        let stepper = Rect { x: row.right().saturating_sub(22), width: 22.min(row.width), ..row };
        paint::centred(buffer, stepper, self.value.clone().bold());
        for ((step, arrow), x) in steps.iter().zip([" ‹ ", " › "]).zip([stepper.x, stepper.right().saturating_sub(3)])
        {
            let rect = Rect { x, width: 3, ..row };
            paint::centred(buffer, rect, if step.is_some() { arrow.fg(ACCENT).bold() } else { "".into() });
            targets.push((rect, Some(index), step.clone()));
        }
    }
}
