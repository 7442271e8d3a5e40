//! A panel of rows, each with a switch or a value to step through.

use huebox_core::ports::frame::Align;

use super::{Choice, Controls};
use crate::ui::canvas::{Canvas, Figure};
use crate::ui::controls::{Control, Style};
use crate::ui::geometry::Rect;
use crate::ui::icons::Icon;
use crate::ui::theme::{BODY, CARD_CORNER, LABEL, PAD, TIGHT, Tint};

pub(super) struct Row {
    title: &'static str,
    kind: Kind,
}

enum Kind {
    Toggle(bool, Option<Choice>),
    /// The value, and the ways to less and to more.
    Stepper(String, Box<[Option<Choice>; 2]>),
}

pub(super) struct Panel {
    rect: Rect,
    rows: Vec<Row>,
    /// The width of a stepper, with its two buttons.
    pub(super) stepper: f32,
}

impl Row {
    pub(super) fn toggle(title: &'static str, is_on: bool, flip: impl Into<Option<Choice>>) -> Self {
        Self { title, kind: Kind::Toggle(is_on, flip.into()) }
    }

    /// `step` is told whether it is to go forward.
    pub(super) fn stepper(
        title: &'static str,
        value: impl Into<String>,
        step: impl Fn(bool) -> Option<Choice>,
    ) -> Self {
        Self { title, kind: Kind::Stepper(value.into(), Box::new([false, true].map(step))) }
    }

    /// Goes round some values.
    pub(super) fn cycle<T: Copy + PartialEq>(
        title: &'static str,
        value: impl Into<String>,
        (values, present): (&[T], T),
        choice: impl Fn(T) -> Option<Choice>,
    ) -> Self {
        let place = values.iter().position(|other| *other == present).unwrap_or(0);
        Self::stepper(title, value, |forward| {
            choice(*values.get((place + if forward { 1 } else { values.len() - 1 }) % values.len())?)
        })
    }
}

impl Panel {
    /// Takes its room from the top of a rectangle.
    pub(super) fn new(rows: Vec<Row>, room: &mut Rect) -> Self {
        Self { rect: room.cut_top(rows.len() as f32 * 64.0 + PAD), rows, stepper: 176.0 }
    }

    fn places(&self) -> impl Iterator<Item = (Rect, &Row)> {
        self.rect.inset_xy(PAD, TIGHT).split(1, self.rows.len(), 0.0).zip(&self.rows)
    }

    pub(super) fn controls(&self) -> Controls {
        let mut controls = Controls::new();
        for (mut rect, Row { title, kind }) in self.places() {
            match kind {
                Kind::Toggle(is_on, flip) => {
                    controls.push(Control::new(
                        rect.cut_right(52.0).at_most(52.0, 36.0),
                        *title,
                        Style::Toggle(*is_on),
                        flip.clone(),
                    ));
                }
                Kind::Stepper(_, steps) => {
                    let (mut stepper, [less, more]) =
                        (rect.cut_right(self.stepper).at_most(self.stepper, 38.0), *steps.clone());
                    controls.push(Control::new(
                        stepper.cut_left(38.0),
                        format!("{title}: less"),
                        Style::Round(Icon::Back),
                        less,
                    ));
                    controls.push(Control::new(
                        stepper.cut_right(38.0),
                        format!("{title}: more"),
                        Style::Round(Icon::Next),
                        more,
                    ));
                }
            }
        }
        controls
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        let theme = canvas.theme;
        canvas.card(self.rect, CARD_CORNER, 3.0, theme.card);
        for (index, (mut rect, row)) in self.places().enumerate() {
            if index > 0 {
                canvas.add(Figure::line(rect.at(0.0, 0.0), rect.at(1.0, 0.0), 1.0, theme.line.fade(0.6)));
            }
            if let Kind::Stepper(value, _) = &row.kind {
                canvas.centred(value, rect.cut_right(self.stepper).inset_xy(42.0, 0.0), LABEL, theme.ink);
            }
            canvas.text(row.title, rect, BODY, theme.ink, Align::Left);
        }
    }
}
