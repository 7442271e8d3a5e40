//! Setup: choose a mode and its options, and play.

use huebox_core::ports::frame::Align;
use huebox_core::{Skill, Value, words};

use super::rows::{Panel, Row};
use super::{Choice, Controls, Screen, World, emblem};
use crate::games;
use crate::ui::canvas::Canvas;
use crate::ui::controls::{Control, Style};
use crate::ui::geometry::Rect;
use crate::ui::icons::Icon;
use crate::ui::theme::{BODY, CAPTION, GAP, HEADING, PAD, ROOMY, TIGHT, TITLE};

const RIVALS: [Option<Skill>; 4] = [None, Some(Skill::Random), Some(Skill::Good), Some(Skill::Best)];

#[derive(Default)]
struct Layout {
    back: Rect,
    heading: Rect,
    modes: Vec<Rect>,
    /// Where the mode is explained, if its button has no room to.
    about: Option<Rect>,
    presets: Rect,
    options: Rect,
    /// For the rules and the scores.
    links: Rect,
    best: Rect,
    buttons: Rect,
}

impl Layout {
    fn new(world: &World) -> Self {
        let modes = world.setup.game().info().modes.len();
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
        layout.options = page;
        layout.links = layout.heading.cut_right(88.0 + TIGHT).at_most(f32::MAX, 44.0);
        layout
    }
}

fn options(world: &World, mut room: Rect) -> Panel {
    let setup = &world.setup;
    let rows = setup.options().map(|(option, value)| {
        let step = |forward| setup.stepped(option.name, forward).map(Choice::Change);
        match value {
            Value::Flag(is_on) => Row::toggle(option.title, is_on, step(true)),
            _ => Row::stepper(option.title, words::value(value), step),
        }
    });
    let rival =
        Row::cycle("Rival", words::rival(world.rival), (&RIVALS, world.rival), |rival| Some(Choice::Rival(rival)));
    Panel::new(rows.chain((setup.mode().seats > 1).then_some(rival)).collect(), &mut room)
}

pub(super) fn controls(world: &World) -> Controls {
    let (layout, setup) = (Layout::new(world), &world.setup);
    let mut controls = vec![Control::new(layout.back, "Back", Style::Round(Icon::Back), Choice::Back)];
    let (mut links, scores) = (layout.links, Choice::Scores { setup: setup.clone(), daily: false });
    controls.push(Control::new(links.cut_left(44.0), "Help", Style::Round(Icon::Help), Choice::Show(Screen::Help)));
    controls.push(Control::new(links.cut_right(44.0), "Scores", Style::Round(Icon::Trophy), scores));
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
    controls.extend(options(world, layout.options).controls());
    let (mut buttons, start) = (layout.buttons, Choice::Start(setup.clone(), None));
    match world.overview.waiting(setup.game()) {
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
    if heading.size.x > 240.0 {
        emblem(canvas, setup.game(), heading.cut_left(heading.size.y));
        heading.cut_left(PAD);
    }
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
    options(world, layout.options).draw(canvas);
    if let Some(best) = world.overview.best(setup) {
        let best = format!("Your best: {}", words::result(&best.outcome, setup.mode().ranking));
        canvas.centred(best, layout.best, CAPTION, theme.accent);
    }
}
