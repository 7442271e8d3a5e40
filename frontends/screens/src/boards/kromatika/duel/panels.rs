//! What stands round the duel's table: the two fighters, the journal, the book of spells and the coin.

use std::collections::VecDeque;
use std::f32::consts::PI;

use glam::{Affine2, Vec2, vec2};
use huebox_core::games::kromatika::duel::{Card, Coin, FULL_HP, Side, Spell, View};
use huebox_core::ports::frame::Align;
use huebox_core::{Hue, Millis, words};

use super::table;
use crate::boards::kromatika::{lore, portrait};
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::Rect;
use huebox_ui::icons::Icon;
use huebox_ui::motion::{Counter, arch, ease_out, shake};
use huebox_ui::theme::{self, BODY, BUTTON_HEIGHT, CAPTION, CARD_CORNER, GAP, HEADING, LABEL, PAD, TIGHT, Tint};

pub(super) struct Layout {
    pub(super) table: Rect,
    fighters: [Rect; 2],
    journal: Rect,
    /// Only a wide window has room for it.
    legend: Option<Rect>,
    is_wide: bool,
}

impl Layout {
    pub(super) fn new(mut area: Rect) -> Self {
        let is_wide = area.is_wide() && area.size.x > 900.0;
        let (fighters, journal);
        let mut legend = None;
        if is_wide {
            let width = (area.size.x * 0.215).min(290.0);
            let (mut left, mut right) = (area.cut_left(width), area.cut_right(width));
            let height = (left.size.y * 0.5).min(320.0);
            fighters = [left.cut_top(height), right.cut_top(height)];
            left.cut_top(GAP);
            right.cut_top(GAP);
            (journal, legend) = (left, Some(right));
        } else {
            let mut top = area.cut_top(84.0);
            let half = (top.size.x - TIGHT) / 2.0;
            fighters = [top.cut_left(half), top.cut_right(half)];
            journal = area.cut_bottom(76.0);
        }
        Self { table: area.inset(4.0), fighters, journal, legend, is_wide }
    }

    /// Where a side's spells land.
    pub(super) fn heart(&self, side: Side) -> Vec2 {
        self.fighters[side as usize].at(0.5, 0.45)
    }
}

fn spell_icon(canvas: &mut Canvas, card: Card, rect: Rect) {
    canvas.add(Primitive::rect(rect, rect.size.x * 0.25, lore::PAPER));
    canvas.art(&format!("cards/{}", card.name()), rect.inset(rect.size.x * 0.06), &table::palette(card));
}

pub(super) fn fighter(canvas: &mut Canvas, layout: &Layout, view: &View, side: Side, hp: Counter) {
    let (theme, whole) = (canvas.theme, layout.fighters[side as usize]);
    let (name, art, colour) = match side {
        Side::Player => ("Dudak", "dudak", theme::hue(view.colour.unwrap_or(Hue::Pink))),
        Side::Boss => (lore::boss(view.opponent).name, lore::art(view.opponent), theme::hue(view.boss)),
    };
    canvas.card(whole, PAD, 4.0, theme.card);
    let mut rect = whole.inset(if layout.is_wide { GAP } else { 6.0 });
    let (mut charms, mut bar) = (rect.cut_bottom(if layout.is_wide { 34.0 } else { 22.0 }), rect.cut_bottom(24.0));
    let (label, picture) = match layout.is_wide {
        true => (rect.cut_bottom(34.0), rect),
        false => (Rect { min: rect.min + vec2(30.0, 0.0), size: rect.size - vec2(30.0, 0.0) }, rect.cut_left(26.0)),
    };
    let jolt = shake(canvas.progress(hp.since, Counter::DURATION)) * 4.0;
    portrait(canvas, art, picture.moved(vec2(jolt, 0.0)), colour);
    let mut label = label;
    if side == Side::Boss && layout.is_wide {
        spell_icon(canvas, Card::Spell(Spell::ALL[view.boss as usize]), label.cut_right(28.0).fit(1.0));
    }
    canvas.text(name, label, if layout.is_wide { LABEL } else { CAPTION }, theme.ink, Align::Left);

    let shown = canvas.count(hp);
    canvas.text(shown.to_string(), bar.cut_right(36.0), LABEL, theme.ink, Align::Right);
    let (track, share) = (bar.inset_xy(6.0, 0.0), shown as f32 / f32::from(FULL_HP));
    canvas.add(Primitive::line(track.at(0.0, 0.5), track.at(1.0, 0.5), 12.0, theme.well));
    if shown > 0 {
        canvas.add(Primitive::line(
            track.at(0.0, 0.5),
            track.at(share, 0.5),
            12.0,
            theme::hue(if share > 0.3 { Hue::Green } else { Hue::Red }),
        ));
    }
    for charm in &view.enchantments[side as usize] {
        let mut slot = charms.cut_left(charms.size.y * 1.4);
        spell_icon(canvas, Card::Spell(charm.spell), slot.cut_left(slot.size.y).inset(1.0));
        for round in 0..charm.rounds {
            canvas.add(Primitive::circle(
                slot.at(0.35, 0.8 - 0.3 * f32::from(round)),
                slot.size.y * 0.1,
                theme::hue(charm.spell.hue()),
            ));
        }
    }
}

/// As many of the latest lines as fit, with the newest at the bottom.
pub(super) fn journal(canvas: &mut Canvas, layout: &Layout, lines: &VecDeque<String>) {
    let theme = canvas.theme;
    canvas.card(layout.journal, PAD, 3.0, theme.card);
    let mut rect = layout.journal.inset_xy(GAP, if layout.is_wide { TIGHT } else { 2.0 });
    for (age, line) in lines.iter().rev().enumerate() {
        let height = (line.chars().count() as f32 * 7.0 / rect.size.x.max(1.0)).ceil() * 17.0
            + if layout.is_wide { 7.0 } else { 1.0 };
        if height > rect.size.y {
            break;
        }
        canvas.paragraph(
            line,
            rect.cut_bottom(height),
            CAPTION,
            if age == 0 { theme.ink } else { theme.soft_ink },
            Align::Left,
        );
    }
}

/// Names each card, with what it does for the player.
pub(super) fn legend(canvas: &mut Canvas, layout: &Layout, view: &View) {
    let (theme, Some(whole)) = (canvas.theme, layout.legend) else { return };
    canvas.card(whole, PAD, 3.0, theme.card);
    for (spell, mut row) in Spell::ALL.into_iter().zip(whole.inset_xy(GAP, TIGHT).split(1, 7, 2.0)) {
        spell_icon(canvas, Card::Spell(spell), row.cut_left(row.size.y.min(36.0)).fit(1.0));
        row.cut_left(TIGHT);
        let effect = lore::own_effect(view, Side::Player, spell);
        if row.size.y >= 38.0 && row.size.x >= 190.0 {
            canvas.text(
                effect.split(',').next().unwrap_or_default(),
                row.cut_bottom(row.size.y / 2.0),
                CAPTION,
                theme.soft_ink,
                Align::Left,
            );
        }
        canvas.text(words::capitalised(spell.name()), row, LABEL, theme.ink, Align::Left);
    }
}

pub(super) fn book(area: Rect) -> Rect {
    area.at_most(680.0, 600.0)
}

/// What each spell does in this duel, for each side.
pub(super) fn draw_book(canvas: &mut Canvas, area: Rect, view: &View) {
    let (theme, whole) = (canvas.theme, book(area));
    canvas.layer(None);
    canvas.card(whole, CARD_CORNER, 14.0, theme.card);
    let mut rect = whole.inset_xy(GAP, TIGHT);
    rect.cut_bottom(BUTTON_HEIGHT + GAP);
    let is_roomy = rect.size.x > 500.0;
    let columns = |mut row: Rect| (row.cut_left(if is_roomy { 170.0 } else { 38.0 }), row.split(2, 1, TIGHT));
    let note = match view.turns {
        true => "Enchantments last two rounds. The Wild Card matches nothing.",
        false => "Enchantments last two rounds. A miss with the Wild Card or the boss's colour lets the boss cast.",
    };
    canvas.paragraph(note, rect.cut_bottom(36.0), CAPTION, theme.soft_ink, Align::Centre);
    for (title, column) in ["Yours", "The boss's"].into_iter().zip(columns(rect.cut_top(26.0)).1) {
        canvas.text(title, column, LABEL, theme.accent, Align::Left);
    }
    for (spell, row) in Spell::ALL.into_iter().zip(rect.split(1, 7, 0.0)) {
        canvas.add(Primitive::line(row.min, row.at(1.0, 0.0), 1.0, theme.line));
        let (mut head, cells) = columns(row);
        spell_icon(
            canvas,
            Card::Spell(spell),
            head.cut_left(if is_roomy { 44.0 } else { 34.0 }).inset_xy(0.0, 2.0).fit(1.0),
        );
        let name = words::capitalised(spell.name());
        if is_roomy {
            canvas.text(&name, head.inset_xy(TIGHT, 0.0), LABEL, theme.ink, Align::Left);
        }
        for (side, cell) in [Side::Player, Side::Boss].into_iter().zip(cells) {
            let effect = lore::own_effect(view, side, spell);
            canvas.paragraph(effect, cell, if is_roomy { BODY } else { CAPTION }, theme.ink, Align::Left);
        }
    }
}

pub(super) fn toss(area: Rect) -> Rect {
    Layout::new(area).table.at_most(300.0, 230.0)
}

/// The coin, waiting to be called or in the air.
pub(super) fn draw_toss(canvas: &mut Canvas, area: Rect, tossed: Option<(Coin, Millis)>) {
    let (theme, whole) = (canvas.theme, toss(area));
    let (coin, t) = tossed.map_or((Coin::Heads, 1.0), |(coin, since)| (coin, canvas.progress(since, 900)));
    canvas.layer(None);
    canvas.card(whole, CARD_CORNER, 12.0, theme.card);
    let title = match tossed {
        None => "Call it, to start".to_owned(),
        Some(_) if t < 1.0 => String::new(),
        Some(_) => format!("{coin:?}"),
    };
    canvas.centred(title, whole.inset(GAP).cut_top(32.0), HEADING, theme.ink);
    let (turn, gold) = (((1.0 - ease_out(t)) * 7.0 * PI).cos(), theme::hue(Hue::Yellow));
    let centre = whole.at(0.5, if tossed.is_some() { 0.58 } else { 0.44 }) - vec2(0.0, arch(t) * 60.0);
    canvas.within(Affine2::from_scale_angle_translation(vec2(1.0, turn.abs().max(0.08)), 0.0, centre), 1.0, |canvas| {
        canvas.add(Primitive::circle(Vec2::ZERO, 42.0, gold.darker(0.2)));
        canvas.add(Primitive::circle(Vec2::ZERO, 36.0, gold.lighter(0.2)).down_to(gold));
        canvas.icon(
            if (turn > 0.0) == (coin == Coin::Heads) { Icon::Sun } else { Icon::Moon },
            Vec2::ZERO,
            46.0,
            gold.darker(0.6),
        );
    });
}
