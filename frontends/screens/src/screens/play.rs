//! Play: the board, with its figures and buttons beside it or above it.

use glam::{Affine2, Vec2, vec2};
use huebox_core::log::Assist;
use huebox_core::ports::frame::Align;
use huebox_core::{Millis, words};

use super::{Choice, Controls, World};
use crate::games::Stat;
use crate::table::Table;
use crate::ui::canvas::{Canvas, Figure};
use crate::ui::controls::{Control, Style};
use crate::ui::geometry::Rect;
use crate::ui::icons::Icon;
use crate::ui::motion::ease_out;
use crate::ui::theme::{BODY, BUTTON_CORNER, BUTTON_HEIGHT, CAPTION, GAP, HEADING, LABEL, PAD, ROOMY, TIGHT, TITLE};

/// The least width of a column beside the board.
const COLUMN: f32 = 168.0;
const REMARK_LASTS: Millis = Millis(2200);

pub(crate) struct Layout {
    pub(crate) board: Rect,
    /// Whether the figures and buttons are in columns beside the board, rather than in bars.
    columns: bool,
    stats: Rect,
    buttons: Vec<Rect>,
    advice: Rect,
}

impl Layout {
    pub(crate) fn new(screen: Rect, table: &Table) -> Self {
        let (aspect, count) = (table.board.aspect(screen), buttons(table).len());
        let fit = |rect: Rect| aspect.map_or(rect, |aspect| rect.fit(aspect));
        let board = fit(screen.inset_xy(COLUMN + 2.0 * ROOMY, ROOMY + TIGHT));
        if screen.is_wide() && aspect.is_some() && board.size.y > screen.size.y - 150.0 {
            let width = (board.min.x - 2.0 * ROOMY).min(208.0);
            let stats = Rect::new(board.min.x - ROOMY - width, board.min.y, width, board.size.y);
            let mut right = Rect { min: board.at(1.0, 0.0) + vec2(ROOMY, 0.0), ..stats };
            let buttons = (0..count).map(|_| right.cut_top(BUTTON_HEIGHT + GAP).cut_top(BUTTON_HEIGHT)).collect();
            return Self { board, columns: true, stats, buttons, advice: right.cut_bottom(200.0) };
        }
        let mut page = screen.inset(GAP);
        let (top, bottom) = if screen.is_wide() { (56.0 + GAP, 30.0) } else { (56.0 + GAP, 56.0 + GAP) };
        let board = fit(Rect::new(page.min.x, page.min.y + top, page.size.x, page.size.y - top - bottom));
        let (mut stats, mut advice) = (page.cut_top(56.0), page.cut_bottom(bottom - TIGHT));
        let mut buttons = vec![stats.cut_left(44.0 + TIGHT).cut_left(44.0).at_most(44.0, 44.0)];
        let bar = if screen.is_wide() { &mut stats } else { &mut advice };
        let mut assists = bar.cut_right((count - 1) as f32 * (44.0 + TIGHT));
        buttons.extend((1..count).map(|_| assists.cut_left(44.0 + TIGHT).cut_right(44.0).at_most(44.0, 44.0)));
        if screen.is_wide() {
            stats = Rect::around(vec2(screen.centre().x, stats.centre().y), vec2(480.0, 56.0));
        }
        Self { board, columns: false, stats, buttons, advice }
    }
}

fn buttons(table: &Table) -> Vec<(&'static str, Icon, Option<Choice>)> {
    let (snapshot, live) = (&table.snapshot, !table.is_over());
    if snapshot.is_watched {
        return vec![("Back", Icon::Back, Some(Choice::Back))];
    }
    let mut buttons = vec![("Pause", Icon::Pause, live.then_some(Choice::Pause))];
    buttons
        .extend(table.board.buttons().into_iter().map(|(label, icon, choice)| (label, icon, choice.filter(|_| live))));
    if snapshot.setup.mode().hints && !snapshot.in_match() {
        buttons.push(("Hint", Icon::Hint, live.then_some(Choice::Assist(Assist::Hint))));
    }
    if snapshot.setup.mode().undo && !snapshot.in_match() {
        buttons.push(("Undo", Icon::Undo, snapshot.can_undo.then_some(Choice::Assist(Assist::Undo))));
        buttons.push(("Redo", Icon::Redo, snapshot.can_redo.then_some(Choice::Assist(Assist::Redo))));
    }
    buttons
}

/// Each button's key is its first letter.
pub(crate) fn shortcut(table: &Table, letter: char) -> Option<Choice> {
    buttons(table).into_iter().find(|(label, ..)| label.starts_with(letter.to_ascii_uppercase()))?.2
}

/// Whether a letter is a button's key, even if that button is greyed out.
pub(crate) fn is_shortcut(table: &Table, letter: char) -> bool {
    buttons(table).iter().any(|(label, ..)| label.starts_with(letter.to_ascii_uppercase()))
}

pub(super) fn controls(world: &World, table: &Table) -> Controls {
    let layout = Layout::new(world.stage(), table);
    let style = if layout.columns { Style::Plain } else { Style::Round };
    let control = |((label, icon, choice), rect)| Control::new(rect, label, style(icon), choice);
    table
        .board
        .controls(layout.board)
        .into_iter()
        .filter(|_| !table.snapshot.is_watched)
        .chain(buttons(table).into_iter().zip(layout.buttons).map(control))
        .collect()
}

pub(super) fn draw(canvas: &mut Canvas, world: &World, table: &Table) {
    let (theme, layout, time) = (canvas.theme, Layout::new(world.stage(), table), table.time(canvas.now));
    table.board.draw(canvas, layout.board, time);
    canvas.layer(None);
    let (stats, snapshot) = (table.board.stats(canvas, time), &table.snapshot);
    let advice = match snapshot.hosting.as_ref().filter(|_| snapshot.is_watched) {
        Some(hosting) => {
            format!("Watching {}", hosting.names.iter().map(|name| words::name(name)).collect::<Vec<_>>().join(" and "))
        }
        None if snapshot.is_watched || world.class.is_some() => String::new(),
        None => table.board.advice().to_owned(),
    };
    let mut rect = layout.stats;
    if layout.columns {
        canvas.text(snapshot.setup.game().info().title, rect.cut_top(32.0), HEADING, theme.ink, Align::Left);
        canvas.text(snapshot.setup.mode().title, rect.cut_top(22.0), BODY, theme.soft_ink, Align::Left);
        for stat in &stats {
            rect.cut_top(GAP);
            draw_stat(canvas, stat, rect.cut_top(92.0));
        }
        let best = snapshot.best.map(|best| format!("Best {}", words::result(&best, snapshot.setup.mode().ranking)));
        let standing =
            if snapshot.assisted && world.class.is_none() { Some("Assisted, so not ranked".to_owned()) } else { best };
        canvas.centred(standing.unwrap_or_default(), rect.cut_top(44.0), CAPTION, theme.soft_ink);
        canvas.paragraph(advice, layout.advice, BODY, theme.soft_ink, Align::Left);
    } else {
        stats.iter().zip(rect.split(stats.len(), 1, TIGHT)).for_each(|(stat, rect)| draw_stat(canvas, stat, rect));
        let align = if world.screen.is_wide() { Align::Centre } else { Align::Left };
        canvas.paragraph(advice, layout.advice.inset_xy(4.0, 0.0), CAPTION, theme.soft_ink, align);
    }
    if let Some((remark, since)) = &table.remark {
        let centre = vec2(layout.board.centre().x, (layout.board.max().y + 26.0).min(layout.advice.max().y - 10.0));
        notice(canvas, remark, centre, *since, REMARK_LASTS, world.screen);
    }
}

fn draw_stat(canvas: &mut Canvas, stat: &Stat, rect: Rect) {
    let theme = canvas.theme;
    let (tall, ink) = (rect.size.y > 70.0, if stat.urgent { theme.danger } else { theme.ink });
    canvas.card(rect, BUTTON_CORNER + 2.0, 2.5, theme.card);
    let (mut inner, align) = if tall { (rect.inset(PAD), Align::Left) } else { (rect.inset(5.0), Align::Centre) };
    canvas.text(stat.label, inner.cut_top(17.0), CAPTION, theme.soft_ink, align);
    canvas.text(&stat.value, inner, if tall { TITLE } else { HEADING }, ink, align);
    if let Some(full) = stat.bar {
        let track = rect.inset_xy(PAD, if tall { 10.0 } else { 3.5 });
        let (start, width) = (track.at(0.0, 1.0), if tall { 5.0 } else { 3.0 });
        canvas.add(Figure::line(start, track.max(), width, theme.well));
        canvas.add(Figure::line(start, track.at(full.clamp(0.0, 1.0), 1.0), width, theme.accent));
    }
}

/// A message that rises into view, stays a while and fades.
pub(crate) fn notice(canvas: &mut Canvas, text: &str, centre: Vec2, since: Millis, lasts: Millis, screen: Rect) {
    let (theme, leaves) = (canvas.theme, since + lasts);
    let shown = match canvas.now < leaves {
        true => ease_out(canvas.progress(since, 150)),
        false => 1.0 - canvas.progress(leaves, 200),
    };
    if canvas.now < leaves {
        canvas.redraw_in(leaves - canvas.now);
    }
    let (guess, most) = (text.chars().count() as f32 * 8.8, screen.size.x.min(760.0) - 2.0 * ROOMY - PAD);
    let size = vec2(guess.min(most) + 2.0 * PAD, (guess / most).ceil() * 21.0 + 18.0);
    let rect = Rect::around(centre.min(screen.max() - size / 2.0 - TIGHT), size);
    canvas.layer(None);
    canvas.within(Affine2::from_translation(vec2(0.0, 8.0 * (1.0 - shown))), shown, |canvas| {
        canvas.card(rect, 20.0, 4.0, theme.ink);
        canvas.paragraph(text, rect.inset_xy(GAP, 2.0), LABEL, theme.paper, Align::Centre);
    });
}
