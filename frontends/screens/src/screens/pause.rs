//! Pause: covers the board while its clock stands still.

use huebox_core::Seat;
use huebox_core::ports::Snapshot;

use super::{Choice, Controls, Screen, World, emblem, home};
use crate::table::Table;
use crate::ui::canvas::Canvas;
use crate::ui::controls::{Control, Style};
use crate::ui::geometry::Rect;
use crate::ui::icons::Icon;
use crate::ui::theme::{BODY, BUTTON_HEIGHT, GAP, PAD, TIGHT, TITLE};

fn buttons(snapshot: &Snapshot) -> Vec<(&'static str, Style, Choice)> {
    let leavers = huebox_core::words::ways_to_leave(snapshot);
    let mut buttons = vec![("Resume", Style::Primary(Icon::Play), Choice::Back)];
    buttons
        .extend((0..).zip(leavers).map(|(seat, label)| (*label, Style::Plain(Icon::Flag), Choice::Leave(Seat(seat)))));
    buttons
}

/// The heading, the buttons, the smaller ones and the switches.
fn layout(world: &World, snapshot: &Snapshot) -> [Rect; 4] {
    let buttons = buttons(snapshot).len() as f32 * (BUTTON_HEIGHT + GAP);
    let mut page = world.screen.inset(PAD).at_most(320.0, 352.0 + buttons);
    [page.cut_top(216.0), page.cut_top(buttons).cut_top(buttons - GAP), page.cut_top(60.0), page.cut_bottom(44.0)]
}

/// Copies the deal's code, unless its seed is a secret.
pub(super) fn share(snapshot: &Snapshot) -> Option<Choice> {
    snapshot.deal().map(|deal| Choice::Copy { what: "share code", text: deal.to_string() })
}

pub(super) fn controls(world: &World, table: &Table) -> Controls {
    let (snapshot, [_, large, small, switches]) = (&table.snapshot, layout(world, &table.snapshot));
    let buttons = buttons(snapshot);
    let rects = large.split(1, buttons.len(), GAP);
    let mut controls: Controls = buttons
        .into_iter()
        .zip(rects)
        .map(|((label, style, choice), rect)| Control::new(rect, label, style, choice))
        .collect();
    let is_hidden = snapshot.is_daily || (snapshot.in_match() && snapshot.setup.mode().races);
    let invite = |text: &String| {
        ("Invite", Icon::Eye, (!is_hidden).then(|| Choice::Copy { what: "spectator code", text: text.clone() }))
    };
    let others = [
        ("Help", Icon::Help, Some(Choice::Show(Screen::Help))),
        snapshot
            .hosting
            .as_ref()
            .map_or_else(|| ("Share", Icon::Copy, share(snapshot)), |hosting| invite(&hosting.spectator_code)),
        ("Save log", Icon::Save, snapshot.seed.map(|_| Choice::SaveLog)),
        ("Home", Icon::Home, Some(Choice::Home)),
    ];
    controls.extend(
        others
            .into_iter()
            .zip(small.split(4, 1, TIGHT))
            .map(|((label, icon, choice), rect)| Control::new(rect, label, Style::Tab(icon), choice)),
    );
    controls.extend(home::switches(world, switches.at_most(100.0, 44.0)));
    controls
}

pub(super) fn draw(canvas: &mut Canvas, world: &World, table: &Table) {
    let (theme, snapshot, [mut heading, ..]) = (canvas.theme, &table.snapshot, layout(world, &table.snapshot));
    emblem(canvas, snapshot.setup.game(), heading.cut_top(112.0).fit(1.0));
    heading.cut_top(GAP);
    canvas.centred(
        if snapshot.in_match() { "The match goes on" } else { "Paused" },
        heading.cut_top(44.0),
        TITLE,
        theme.ink,
    );
    let name = match snapshot.hosting.is_some() && snapshot.assisted {
        true => "Online, a paused play is not ranked".to_owned(),
        false => format!("{} · {}", snapshot.setup.game().info().title, snapshot.setup.mode().title),
    };
    canvas.centred(name, heading.cut_top(24.0), BODY, theme.soft_ink);
}
