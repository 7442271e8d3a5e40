//! Pause: covers the board while its clock stands still.

use huebox_core::Seat;

use super::{Choice, Controls, World, emblem, home};
use crate::table::Table;
use crate::ui::canvas::Canvas;
use crate::ui::controls::{Control, Style};
use crate::ui::geometry::Rect;
use crate::ui::icons::Icon;
use crate::ui::theme::{BODY, BUTTON_HEIGHT, GAP, PAD, TITLE};

/// The heading, the buttons and the switches.
fn layout(world: &World) -> [Rect; 3] {
    let mut page = world.screen.inset(PAD).at_most(300.0, 544.0);
    [page.cut_top(216.0), page.cut_top(5.0 * BUTTON_HEIGHT + GAP), page.cut_bottom(44.0).at_most(100.0, 44.0)]
}

pub(super) fn controls(world: &World, table: &Table) -> Controls {
    let [_, buttons, switches] = layout(world);
    let leavers: &[&str] = match (table.snapshot.setup.mode().seats, table.snapshot.rival) {
        (1, _) => &["End game"],
        (_, Some(_)) => &["Give up"],
        (_, None) => &["Player 1 gives up", "Player 2 gives up"],
    };
    let mut choices = vec![("Resume", Style::Primary(Icon::Play), Choice::Back)];
    choices
        .extend((0..).zip(leavers).map(|(seat, label)| (*label, Style::Plain(Icon::Flag), Choice::Leave(Seat(seat)))));
    choices.extend([
        ("Save log", Style::Plain(Icon::Save), Choice::SaveLog),
        ("Home", Style::Plain(Icon::Home), Choice::Home),
    ]);
    let (rects, control) = (buttons.split(1, choices.len(), GAP), |((label, style, choice), rect)| {
        Control::new(rect, label, style, choice)
    });
    choices.into_iter().zip(rects).map(control).chain(home::switches(world, switches)).collect()
}

pub(super) fn draw(canvas: &mut Canvas, world: &World, table: &Table) {
    let (theme, setup, [mut heading, ..]) = (canvas.theme, &table.snapshot.setup, layout(world));
    emblem(canvas, setup.game(), heading.cut_top(112.0).fit(1.0));
    heading.cut_top(GAP);
    canvas.centred("Paused", heading.cut_top(44.0), TITLE, theme.ink);
    let name = format!("{} · {}", setup.game().info().title, setup.mode().title);
    canvas.centred(name, heading.cut_top(24.0), BODY, theme.soft_ink);
}
