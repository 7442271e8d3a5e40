//! Settings.

use huebox_core::ports::frame::Align;

use super::page::{self, Page};
use super::rows::{Panel, Row};
use super::{Choice, Controls, Field, World};
use crate::Settings;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::Rect;
use crate::ui::theme::{BUTTON_HEIGHT, CAPTION, GAP, PAD};

/// The page, the panel, and the name's caption and field.
fn layout(world: &World) -> (Page, Panel, [Rect; 2]) {
    let (mut page, settings) = (Page::new(world, 520.0, 520.0), &world.settings);
    let change = |settings: Settings| Some(Choice::Settings(Box::new(settings)));
    let now = || settings.clone();
    let volume = if settings.muted { 0 } else { settings.volume.min(100) };
    let theme = settings.dark.map_or("System", |dark| if dark { "Dark" } else { "Light" });
    let rows = vec![
        Row::stepper("Volume", if volume == 0 { "Off".to_owned() } else { format!("{volume}%") }, |louder| {
            let to = if louder { (volume + 10).min(100) } else { volume.saturating_sub(10) };
            change(Settings { muted: to == 0, volume: if to == 0 { volume } else { to }, ..now() })
                .filter(|_| to != volume)
        }),
        Row::cycle("Theme", theme, (&[None, Some(false), Some(true)], settings.dark), |dark| {
            change(Settings { dark, ..now() })
        }),
        Row::toggle(
            "High contrast",
            settings.high_contrast,
            change(Settings { high_contrast: !settings.high_contrast, ..now() }),
        ),
        Row::toggle(
            "Reduced motion",
            settings.reduced_motion,
            change(Settings { reduced_motion: !settings.reduced_motion, ..now() }),
        ),
        Row::toggle(
            "Full screen",
            settings.full_screen,
            change(Settings { full_screen: !settings.full_screen, ..now() }),
        ),
    ];
    let panel = Panel::new(rows, &mut page.body);
    page.body.cut_top(GAP);
    let name = [page.body.cut_top(28.0).inset_xy(PAD, 0.0), page.body.cut_top(BUTTON_HEIGHT)];
    (page, panel, name)
}

pub(super) fn controls(world: &World) -> Controls {
    let (page, panel, [_, name]) = layout(world);
    [page.back()].into_iter().chain(panel.controls()).chain([page::field(world, Field::Name, name)]).collect()
}

pub(super) fn draw(canvas: &mut Canvas, world: &World) {
    let (page, panel, [caption, _]) = layout(world);
    page.draw(canvas, "Settings", "");
    panel.draw(canvas);
    canvas.text("The name on your scores", caption, CAPTION, canvas.theme.soft_ink, Align::Left);
}
