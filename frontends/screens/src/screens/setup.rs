//! Setup: choose a mode and its options, and play.

use huebox_core::ports::frame::Align;
use huebox_core::{OptionInfo, Setup, Skill, Value, Values};

use super::{Choice, Controls, World, emblem};
use crate::games;
use crate::ui::canvas::{Canvas, Figure};
use crate::ui::controls::{Control, Style};
use crate::ui::geometry::Rect;
use crate::ui::icons::Icon;
use crate::ui::theme::{BODY, CAPTION, CARD_CORNER, GAP, HEADING, LABEL, PAD, ROOMY, TIGHT, TITLE, Tint};
use crate::ui::words;

const RIVALS: [Option<Skill>; 4] = [None, Some(Skill::Random), Some(Skill::Good), Some(Skill::Best)];

/// The width of a stepper, with its two buttons.
const STEPPER: f32 = 176.0;

/// One line of the options.
struct Row {
    title: &'static str,
    value: String,
    /// Whether it is on, if it is a toggle.
    toggle: Option<bool>,
    less: Option<Choice>,
    more: Option<Choice>,
}

#[derive(Default)]
struct Layout {
    back: Rect,
    heading: Rect,
    modes: Vec<Rect>,
    /// Where the mode is explained, if its button has no room to.
    about: Option<Rect>,
    presets: Rect,
    panel: Rect,
    rows: Vec<(Rect, Row)>,
    best: Rect,
    buttons: Rect,
}

impl Layout {
    fn new(world: &World) -> Self {
        let (rows, modes) = (rows(world), world.setup.game().info().modes.len());
        let presets = if games::face(world.setup.game()).presets.is_empty() { 0.0 } else { 44.0 + GAP };
        let mut layout = Self::default();
        let mut page;
        if world.screen.is_wide() {
            page = world.screen.inset(ROOMY).at_most(900.0, 540.0);
            layout.heading = page.cut_top(84.0);
            layout.back = layout.heading.cut_left(44.0 + 20.0).cut_left(44.0).at_most(44.0, 44.0);
            page.cut_top(ROOMY);
            let mut left = page.cut_left(page.size.x * 0.48);
            layout.modes = left.cut_top(modes as f32 * 104.0).split(1, modes, GAP).collect();
            page.cut_left(ROOMY);
        } else {
            page = world.screen.inset(PAD).at_most(520.0, 760.0);
            layout.heading = page.cut_top(52.0);
            layout.back = layout.heading.cut_left(44.0 + GAP).cut_left(44.0).at_most(44.0, 44.0);
            page.cut_top(PAD);
            let columns = if modes == 2 || modes == 4 { 2 } else { 3 };
            let lines = modes.div_ceil(columns);
            layout.modes = page.cut_top(lines as f32 * 52.0 - TIGHT).split(columns, lines, TIGHT).collect();
            layout.about = Some(page.cut_top(46.0));
        }
        layout.buttons = page.cut_bottom(56.0);
        layout.best = page.cut_bottom(36.0);
        layout.presets = page.cut_top(presets).cut_top(44.0);
        layout.panel = page.cut_top(rows.len() as f32 * 64.0 + PAD);
        layout.rows = layout.panel.inset_xy(PAD, TIGHT).split(1, rows.len(), 0.0).zip(rows).collect();
        layout
    }
}

fn rows(world: &World) -> Vec<Row> {
    let mut rows: Vec<Row> =
        world.setup.options().map(|(option, value)| option_row(&world.setup, option, value)).collect();
    if world.setup.mode().seats > 1 {
        let index = RIVALS.iter().position(|rival| *rival == world.rival).unwrap_or(0);
        let to = |step: usize| Some(Choice::Rival(RIVALS[(index + step) % RIVALS.len()]));
        rows.push(Row {
            title: "Rival",
            value: words::rival(world.rival).to_owned(),
            toggle: None,
            less: to(RIVALS.len() - 1),
            more: to(1),
        });
    }
    rows
}

fn option_row(setup: &Setup, option: &OptionInfo, value: Value) -> Row {
    let (toggle, less, more) = match (option.values, value) {
        (Values::Range { min, max }, Value::Number(number)) => {
            // A long range is stepped through by round numbers.
            let stops: Vec<u32> = match max - min {
                ..=20 => (min..=max).collect(),
                _ => (2..6).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u32.pow(power))).collect(),
            };
            let (less, more) = (stops.iter().rfind(|stop| **stop < number), stops.iter().find(|stop| **stop > number));
            (None, less.copied().map(Value::Number), more.copied().map(Value::Number))
        }
        (Values::Words(words), Value::Word(word)) => {
            let index = words.iter().position(|other| *other == word).unwrap_or(0);
            // A word that cannot go with the other options is stepped over.
            let onward = |step: usize| (1..words.len()).map(move |steps| words[(index + steps * step) % words.len()]);
            let to = |step| onward(step).find(|word| setup.clone().with(option.name, word).is_ok()).map(Value::Word);
            (None, to(words.len() - 1), to(1))
        }
        _ => (Some(value == Value::Flag(true)), None, Some(Value::Flag(value != Value::Flag(true)))),
    };
    let change = |value: Option<Value>| setup.clone().with(option.name, &value?.to_string()).ok().map(Choice::Change);
    let value = match value {
        Value::Number(number) => words::number(number.into()),
        _ => words::capitalised(&value.to_string()),
    };
    Row { title: option.title, value, toggle, less: change(less), more: change(more) }
}

pub(super) fn controls(world: &World) -> Controls {
    let (layout, setup) = (Layout::new(world), &world.setup);
    let mut controls = vec![Control::new(layout.back, "Back", Style::Round(Icon::Back), Choice::Back)];
    for (mode, rect) in setup.game().info().modes.iter().zip(layout.modes) {
        let style =
            Style::Pick { picked: mode == setup.mode(), about: if layout.about.is_some() { "" } else { mode.about } };
        controls.push(Control::new(
            rect,
            mode.title,
            style,
            setup.clone().with_mode(mode.name).ok().map(Choice::Change),
        ));
    }
    let presets = games::face(setup.game()).presets;
    for (preset, rect) in presets.iter().zip(layout.presets.split(presets.len(), 1, TIGHT)) {
        let applied = preset.applied_to(setup);
        let style = Style::Pick { picked: applied.as_ref() == Some(setup), about: "" };
        controls.push(Control::new(rect, preset.name, style, applied.map(Choice::Change)));
    }
    for (mut rect, Row { title, toggle, less, more, .. }) in layout.rows {
        if let Some(on) = toggle {
            controls.push(Control::new(rect.cut_right(52.0).at_most(52.0, 36.0), title, Style::Toggle(on), more));
        } else {
            let mut stepper = rect.cut_right(STEPPER).at_most(STEPPER, 38.0);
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
    let (mut buttons, start) = (layout.buttons, Choice::Start(setup.clone(), None));
    match world.waiting(setup.game()) {
        Some(waiting) => {
            let half = (buttons.size.x - GAP) / 2.0;
            // Continue leads unless the player has set up something else.
            let [resume, fresh] = match waiting.setup == *setup {
                true => [Style::Primary(Icon::Play), Style::Plain(Icon::Again)],
                false => [Style::Plain(Icon::Play), Style::Primary(Icon::Again)],
            };
            controls.push(Control::new(buttons.cut_left(half), "Continue", resume, Choice::Continue(waiting.save)));
            controls.push(Control::new(buttons.cut_right(half), "New game", fresh, start).named("Play".to_owned()));
        }
        None => controls.push(Control::new(buttons, "Play", Style::Primary(Icon::Play), start)),
    }
    controls
}

pub(super) fn draw(canvas: &mut Canvas, world: &World) {
    let (theme, layout, setup) = (canvas.theme, Layout::new(world), &world.setup);
    let mut heading = layout.heading;
    emblem(canvas, setup.game(), heading.cut_left(heading.size.y));
    heading.cut_left(PAD);
    match layout.about {
        Some(about) => {
            canvas.text(setup.game().info().title, heading, HEADING, theme.ink, Align::Left);
            canvas.paragraph(setup.mode().about, about, CAPTION, theme.soft_ink, Align::Centre);
        }
        None => {
            heading = heading.inset_xy(0.0, TIGHT);
            canvas.text(setup.game().info().title, heading.cut_top(42.0), TITLE, theme.ink, Align::Left);
            canvas.text(games::face(setup.game()).blurb, heading, BODY, theme.soft_ink, Align::Left);
        }
    }
    canvas.card(layout.panel, CARD_CORNER, 3.0, theme.card);
    for (index, (mut rect, row)) in layout.rows.into_iter().enumerate() {
        if index > 0 {
            canvas.add(Figure::line(rect.at(0.0, 0.0), rect.at(1.0, 0.0), 1.0, theme.line.fade(0.6)));
        }
        if row.toggle.is_none() {
            canvas.centred(row.value, rect.cut_right(STEPPER).inset_xy(42.0, 0.0), LABEL, theme.ink);
        }
        canvas.text(row.title, rect, BODY, theme.ink, Align::Left);
    }
    if let Some(best) = world.best(setup) {
        let best = format!("Your best: {}", words::result(&best.outcome, setup.mode().ranking));
        canvas.centred(best, layout.best, CAPTION, theme.accent);
    }
}
