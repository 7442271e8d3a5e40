//! Result: how the play ended, and what to do next.

use huebox_core::ports::frame::Align;
use huebox_core::{Hue, Outcome, words};

use super::{Choice, Controls, World, emblem, pause};
use crate::table::Table;
use crate::ui::canvas::{Canvas, Figure};
use crate::ui::controls::{Control, Style};
use crate::ui::geometry::Rect;
use crate::ui::icons::Icon;
use crate::ui::motion::{Counter, overshoot};
use crate::ui::theme::{
    self, BODY, BUTTON_HEIGHT, CAPTION, CARD_CORNER, GAP, HEADING, HERO, LABEL, NIGHT, PAD, ROOMY, TIGHT, Tint,
};

/// The panel, its words and its buttons.
fn layout(world: &World) -> [Rect; 3] {
    let panel = world.screen.inset(PAD).at_most(400.0, 584.0);
    let mut inner = panel.inset(if panel.size.x < 380.0 { PAD } else { ROOMY });
    let buttons = inner.cut_bottom(BUTTON_HEIGHT + GAP + 2.0 * 54.0 + TIGHT);
    [panel, inner, buttons]
}

pub(super) fn controls(world: &World, table: &Table) -> Controls {
    let ([.., mut buttons], snapshot) = (layout(world), &table.snapshot);
    let new_deal = Choice::Start(snapshot.setup.renewed(), None);
    let deal_again = |seed| Choice::Start(snapshot.setup.clone(), Some(seed));
    let mut first = buttons.cut_top(BUTTON_HEIGHT);
    let mut controls = Controls::new();
    let is_own = !snapshot.in_match() && !snapshot.is_watched;
    if let Some((label, setup)) = table.board.verdict(snapshot).suggestion.filter(|_| is_own && !snapshot.is_daily) {
        let half = first.cut_right((first.size.x + GAP) / 2.0).cut_right(first.size.x);
        controls.push(Control::new(half, label, Style::Plain(Icon::Next), Choice::Start(setup.renewed(), None)));
    }
    let (label, icon, choice) = match (snapshot.is_watched, snapshot.in_match(), snapshot.is_daily) {
        (true, ..) => ("Done", Icon::Tick, Choice::Back),
        (_, true, _) => ("Standings", Icon::Trophy, Choice::Back),
        (.., true) => ("Daily puzzles", Icon::Calendar, Choice::Back),
        _ => ("Play again", Icon::Play, new_deal),
    };
    controls.insert(0, Control::new(first, label, Style::Primary(icon), choice));
    buttons.cut_top(GAP);
    let with_log = |choice| snapshot.seed.filter(|_| !snapshot.is_watched).map(|_| choice);
    let same_deal = if snapshot.setup.mode().ghost && snapshot.hosting.is_none() { "Race ghost" } else { "Same deal" };
    let others = [
        (same_deal, Icon::Again, snapshot.seed.filter(|_| is_own).map(deal_again)),
        ("Watch", Icon::Eye, with_log(Choice::Watch(None))),
        ("Share", Icon::Copy, pause::share(snapshot)),
        ("Options", Icon::Back, (is_own && !snapshot.is_daily).then_some(Choice::Back)),
        ("Save log", Icon::Save, with_log(Choice::SaveLog)),
        ("Home", Icon::Home, Some(Choice::Home)),
    ];
    let control = |((label, icon, choice), rect)| Control::new(rect, label, Style::Tab(icon), choice);
    controls.extend(others.into_iter().zip(buttons.split(3, 2, TIGHT)).map(control));
    controls
}

pub(super) fn draw(canvas: &mut Canvas, world: &World, table: &Table) {
    let (theme, snapshot, [panel, mut rect, _]) = (canvas.theme, &table.snapshot, layout(world));
    let (verdict, outcome, ranking) = (table.board.verdict(snapshot), table.outcome(), snapshot.setup.mode().ranking);
    canvas.add(Figure::rect(world.screen.inset(-ROOMY), 0.0, theme.paper.fade(0.8)));
    canvas.card(panel, CARD_CORNER + TIGHT, 14.0, theme.card);
    match verdict.picture {
        Some(picture) => picture(canvas, rect.cut_top(150.0)),
        None => emblem(canvas, snapshot.setup.game(), rect.cut_top(130.0)),
    }
    rect.cut_top(GAP);
    canvas.centred(verdict.headline, rect.cut_top(32.0), HEADING, theme.ink);

    let mut counter = Counter::default();
    counter.count_to(outcome.score, world.entered);
    let shown = Outcome { score: counter.value(canvas.progress(world.entered, 900)), ..*outcome };
    let measure = words::measure(outcome, ranking);
    canvas.centred(words::result(&shown, measure), rect.cut_top(80.0), HERO, theme.ink);

    let standing = rect.cut_top(32.0);
    if snapshot.is_record {
        let (badge, grown) = (standing.at_most(150.0, 30.0), overshoot(canvas.progress(world.entered, 250)));
        canvas.add(Figure::rect(Rect::around(badge.centre(), badge.size * grown), 15.0, theme::hue(Hue::Yellow)));
        canvas.centred("New record", badge, LABEL, NIGHT);
    } else if snapshot.assisted {
        canvas.centred("Assisted, so not ranked", standing, CAPTION, theme.soft_ink);
    } else if let Some(best) = &snapshot.best {
        canvas.centred(format!("Your best: {}", words::result(best, ranking)), standing, CAPTION, theme.accent);
    }
    canvas.paragraph(verdict.detail, rect.inset_xy(0.0, 4.0), BODY, theme.soft_ink, Align::Centre);
}
