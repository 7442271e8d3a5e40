//! The one set of buttons, and how the pointer and the keyboard work them.

use glam::{Vec2, vec2};
use huebox_core::ports::frame::{Align, Colour};
use huebox_core::ports::input::{Key, Phase, Pointer};
use huebox_core::{Dir, Millis};

use super::canvas::{Canvas, Figure};
use super::geometry::{Rect, heading};
use super::icons::Icon;
use super::motion::ease_out;
use super::theme::{BODY, BUTTON_CORNER, CAPTION, CARD_CORNER, LABEL, PAD, Tint, WHITE};

/// Something to press, which stands for a choice `C`.
pub(crate) struct Control<C> {
    pub(crate) rect: Rect,
    /// Unique on its screen.
    pub(crate) label: String,
    /// What is written on it.
    text: String,
    pub(crate) style: Style,
    /// `None` while it cannot be pressed.
    pub(crate) choice: Option<C>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Style {
    /// The likeliest next step, where the keyboard starts.
    Primary(Icon),
    Plain(Icon),
    /// An icon over a small label.
    Tab(Icon),
    /// A line of text to type in, with what it shows while it is empty.
    Field(&'static str),
    /// Only an icon.
    Round(Icon),
    /// One of several, with a line about it.
    Pick {
        picked: bool,
        about: &'static str,
    },
    Toggle(bool),
    /// Only a raised surface, for the screen to draw on.
    Card,
    /// A part of a picture, outlined when the pointer is on it.
    Region,
}

impl<C> Control<C> {
    pub(crate) fn new(rect: Rect, label: impl Into<String>, style: Style, choice: impl Into<Option<C>>) -> Self {
        let label = label.into();
        Self { rect, text: label.clone(), label, style, choice: choice.into() }
    }

    /// Gives it a label other than its text, where several show the same.
    pub(crate) fn named(self, label: String) -> Self {
        Self { label, ..self }
    }

    fn corner(&self) -> f32 {
        match self.style {
            Style::Round(_) | Style::Toggle(_) => self.rect.size.y,
            Style::Card | Style::Region => CARD_CORNER,
            _ => BUTTON_CORNER,
        }
    }
}

/// Which control is under the pointer, held down, or has the keyboard, each by its label.
#[derive(Default)]
pub(crate) struct Menu {
    hover: Option<(String, Millis)>,
    held: Option<(String, Pointer)>,
    focus: Option<String>,
}

impl Menu {
    pub(crate) fn focus(&self) -> Option<&str> {
        self.focus.as_deref()
    }

    pub(crate) fn hovered(&self) -> Option<String> {
        self.hover.as_ref().map(|(label, _)| label.clone())
    }

    pub(crate) fn put_focus(&mut self, label: &str) {
        self.focus = Some(label.to_owned());
    }

    pub(crate) fn blur(&mut self) {
        self.focus = None;
    }

    pub(crate) fn is_held_by(&self, pointer: Pointer) -> bool {
        self.held.as_ref().is_some_and(|(_, holder)| *holder == pointer)
    }

    /// Puts the keyboard on the primary control, or else the first.
    pub(crate) fn focus_start<C>(&mut self, controls: &[Control<C>]) {
        self.focus = start(controls).map(|control| control.label.clone());
    }

    /// A control is chosen when it is pressed and then let go with the pointer still on it.
    pub(crate) fn pointer<C: Clone>(
        &mut self,
        controls: &[Control<C>],
        pointer: Pointer,
        phase: Phase,
        at: Vec2,
        now: Millis,
    ) -> Option<C> {
        let under =
            controls.iter().rfind(|control| control.rect.contains(at)).filter(|control| control.choice.is_some());
        let label = under.map(|control| &control.label);
        let hovered = label.filter(|_| pointer == Pointer::Mouse);
        if hovered != self.hover.as_ref().map(|(label, _)| label) {
            self.hover = hovered.map(|label| (label.clone(), now));
        }
        match phase {
            Phase::Down => {
                self.focus = None;
                self.held = label.map(|label| (label.clone(), pointer)).or(self.held.take());
                None
            }
            Phase::Move => None,
            Phase::Up | Phase::Cancel => {
                let (held, _) = self.held.take_if(|(_, holder)| *holder == pointer)?;
                under.filter(|control| control.label == held && phase == Phase::Up)?.choice.clone()
            }
        }
    }

    pub(crate) fn key<C: Clone>(&mut self, controls: &[Control<C>], key: Key) -> Option<C> {
        let current = controls.iter().position(|control| Some(&control.label) == self.focus.as_ref());
        let next = match (key, current) {
            (Key::Enter | Key::Space, Some(current)) => return controls[current].choice.clone(),
            (Key::Enter | Key::Space, None) => return start(controls)?.choice.clone(),
            (Key::Arrow(_) | Key::Tab | Key::BackTab, None) => start(controls),
            (Key::Arrow(dir), Some(current)) => nearest(controls, controls[current].rect, dir),
            (Key::Tab | Key::BackTab, Some(current)) => {
                let mut others =
                    controls[current + 1..].iter().chain(&controls[..current]).filter(|other| other.choice.is_some());
                if key == Key::Tab { others.next() } else { others.next_back() }
            }
            _ => None,
        };
        self.focus = next.map(|control| control.label.clone()).or(self.focus.take());
        None
    }

    pub(crate) fn draw<C>(&self, canvas: &mut Canvas, control: &Control<C>) {
        let theme = canvas.theme;
        let hover = self.hover.as_ref().filter(|(label, _)| *label == control.label && control.choice.is_some());
        let hover = hover.map_or(0.0, |(_, since)| ease_out(canvas.progress(*since, 120)));
        let held = self.held.as_ref().is_some_and(|(label, _)| *label == control.label);
        let rect = control.rect.inset(if held { 1.5 } else { 0.0 });
        let (corner, lift) = (control.corner(), if held { 1.0 } else { 2.5 + 2.5 * hover });
        let surface = theme.card.mix(theme.accent, 0.07 * hover);
        let ink = if control.choice.is_some() { theme.ink } else { theme.soft_ink.fade(0.55) };
        match control.style {
            Style::Field(hint) => {
                let has_focus = self.focus.as_ref() == Some(&control.label);
                canvas.add(Figure::rect(control.rect, corner, theme.card));
                canvas.add(
                    Figure::rect(control.rect, corner, if has_focus { theme.accent } else { theme.line }).outline(2.0),
                );
                let (mut rect, caret) = (control.rect.inset_xy(PAD, 0.0), if has_focus { "|" } else { "" });
                // The end of a long text is what is being typed.
                let hidden = control.text.chars().count().saturating_sub((rect.size.x / 9.0) as usize);
                canvas.text(
                    control.text.chars().skip(hidden).collect::<String>() + caret,
                    rect,
                    LABEL,
                    theme.ink,
                    Align::Left,
                );
                rect.cut_left(if has_focus { 10.0 } else { 0.0 });
                return canvas.text(
                    if control.text.is_empty() { hint } else { "" },
                    rect,
                    BODY,
                    theme.soft_ink,
                    Align::Left,
                );
            }
            Style::Primary(icon) if control.choice.is_none() => {
                canvas.add(Figure::rect(rect, corner, theme.well));
                labelled(canvas, control, icon, ink);
            }
            Style::Tab(icon) => {
                canvas.card(rect, corner, lift, surface);
                canvas.add(Figure::rect(rect, corner, theme.line.fade(0.7)).outline(1.0));
                let mut inner = control.rect.inset_xy(2.0, 0.0).at_most(f32::MAX, 42.0);
                canvas.icon(icon, inner.cut_top(24.0).centre(), 21.0, ink);
                canvas.centred(&control.text, inner, CAPTION, ink);
            }
            Style::Primary(icon) => {
                canvas.card(rect, corner, lift + 1.0, theme.accent.lighter(0.1 * hover));
                labelled(canvas, control, icon, theme.on_accent);
            }
            Style::Plain(icon) => {
                canvas.card(rect, corner, lift, surface);
                canvas.add(Figure::rect(rect, corner, theme.line.fade(0.7)).outline(1.0));
                labelled(canvas, control, icon, ink);
            }
            Style::Round(icon) => {
                canvas.card(rect, corner, lift, surface);
                canvas.add(Figure::rect(rect, corner, theme.line.fade(0.7)).outline(1.0));
                canvas.icon(icon, rect.centre(), rect.size.y * 0.5, ink);
            }
            Style::Pick { picked, about } => {
                canvas.card(rect, corner, lift, surface);
                if picked {
                    canvas.add(Figure::rect(rect, corner, theme.accent).outline(2.5));
                }
                pick(canvas, control, picked, about);
            }
            Style::Toggle(on) => {
                let track = rect.at_most(52.0, 30.0);
                canvas.add(Figure::rect(
                    track,
                    corner,
                    if on { theme.accent } else { theme.line }.lighter(0.12 * hover),
                ));
                let knob = track.centre() + vec2(if on { 11.0 } else { -11.0 }, 0.0);
                canvas.add(Figure::circle(knob, 11.5, if on { theme.on_accent } else { WHITE }));
                if on {
                    canvas.icon(Icon::Tick, knob, 15.0, theme.accent);
                }
            }
            Style::Region => canvas.add(Figure::rect(rect, corner, theme.accent.fade(hover)).outline(3.0)),
            Style::Card => canvas.card(rect.inset(-2.0 * hover), corner, lift * 2.2, theme.card),
        }
        if self.focus.as_ref() == Some(&control.label) {
            canvas.add(Figure::rect(control.rect.inset(-5.0), corner + 5.0, theme.ink).outline(2.5));
        }
    }
}

/// What the primary control asks for, if there is one that can be pressed.
pub(crate) fn primary<C: Clone>(controls: &[Control<C>]) -> Option<C> {
    controls.iter().find(|control| matches!(control.style, Style::Primary(_)))?.choice.clone()
}

fn start<C>(controls: &[Control<C>]) -> Option<&Control<C>> {
    let usable = || controls.iter().filter(|control| control.choice.is_some());
    usable().find(|control| matches!(control.style, Style::Primary(_))).or_else(|| usable().next())
}

/// The control that lies most nearly in a direction.
fn nearest<C>(controls: &[Control<C>], from: Rect, dir: Dir) -> Option<&Control<C>> {
    let cost = |control: &Control<C>| {
        let to = control.rect.centre() - from.centre();
        let clear = (to.abs() - (control.rect.size + from.size) / 2.0).max(Vec2::ZERO);
        let (ahead, aside) = (to.dot(heading(dir)), heading(dir).perp().abs());
        (ahead > 4.0).then(|| (ahead + 5.0 * clear.dot(aside) + 0.1 * to.abs().dot(aside)) as u32)
    };
    let usable = controls.iter().filter(|control| control.choice.is_some());
    usable
        .filter_map(|control| Some((cost(control)?, control)))
        .min_by_key(|(cost, _)| *cost)
        .map(|(_, control)| control)
}

fn labelled<C>(canvas: &mut Canvas, control: &Control<C>, icon: Icon, colour: Colour) {
    // Text is measured only when it is drawn, so this guesses its width to centre it with its icon.
    let guess = control.text.chars().count() as f32 * 9.0;
    let mut rect = control.rect;
    rect.cut_left(((rect.size.x - guess - 28.0) / 2.0).max(8.0));
    canvas.icon(icon, rect.cut_left(28.0).at(0.36, 0.5), 20.0, colour);
    canvas.text(&control.text, rect, LABEL, colour, Align::Left);
}

fn pick<C>(canvas: &mut Canvas, control: &Control<C>, picked: bool, about: &str) {
    let theme = canvas.theme;
    let ink = if picked {
        theme.accent
    } else if control.choice.is_some() {
        theme.ink
    } else {
        theme.soft_ink.fade(0.55)
    };
    if about.is_empty() {
        return canvas.centred(&control.text, control.rect.inset_xy(6.0, 0.0), LABEL, ink);
    }
    let mut rect = control.rect.inset_xy(PAD, 0.0).at_most(f32::MAX, 42.0);
    let tick = rect.cut_right(24.0).centre();
    if picked {
        canvas.icon(Icon::Tick, tick, 22.0, ink);
    }
    canvas.text(&control.text, rect.cut_top(22.0), LABEL, ink, Align::Left);
    canvas.text(about, rect, CAPTION, theme.soft_ink, Align::Left);
}
