//! A duel: turns clicks and keys into flips, and acts out the events that follow, one at a time.

mod magic;
mod panels;
mod table;

use std::collections::VecDeque;

use glam::Vec2;
use huebox_core::games::kromatika::Action;
use huebox_core::games::kromatika::duel::{Coin, Event, SIDE, Seen, Side, View};
use huebox_core::ports::Voice;
use huebox_core::ports::input::{Key, Phase};
use huebox_core::{Cell, Millis};

use self::panels::Layout;
use self::table::{Camera, Table};
use super::{act, lore};
use crate::boards::board::Context;
use crate::boards::kromatika::controls::Request;
use crate::boards::kromatika::controls::{Choice, Controls};
use crate::boards::kromatika::controls::{Control, Style};
use huebox_client::games::Figure;
use huebox_ui::canvas::Canvas;
use huebox_ui::geometry::Rect;
use huebox_ui::icons::Icon;
use huebox_ui::motion::Counter;
use huebox_ui::theme::{self, BUTTON_HEIGHT, GAP};

/// How much shorter each pause is while a flip is waiting.
const HURRY: u64 = 2;

pub(super) struct DuelStage {
    /// As far as it has been acted out.
    view: View,
    latest: View,
    table: Table,
    hp: [Counter; 2],
    /// What has happened, in words, with the newest last.
    journal: VecDeque<String>,
    beats: VecDeque<Event>,
    /// When the present beat began, and how long it lasts.
    beat: Option<(Millis, u64)>,
    /// A mismatch that is face up for the length of the beat.
    mismatch: Option<[Cell; 2]>,
    wishes: VecDeque<Cell>,
    awaiting: bool,
    cursor: Option<Cell>,
    book_is_open: bool,
    toss: Option<(Coin, Millis)>,
    settled: Millis,
}

pub(super) fn centre(cell: Cell, area: Rect) -> Vec2 {
    Camera::new(Layout::new(area).table).centre(cell)
}

impl DuelStage {
    pub(super) fn new(view: &View, now: Millis) -> Self {
        let (beats, beat, mismatch, wishes, cursor, toss) = Default::default();
        let journal = [format!("{}: “{}”", lore::boss(view.opponent).name, lore::boss(view.opponent).greeting)].into();
        let (hp, table, latest) = (view.hp.map(|hp| Counter::at(hp.into())), Table::new(view), view.clone());
        Self {
            view: view.clone(),
            latest,
            table,
            hp,
            journal,
            beats,
            beat,
            mismatch,
            wishes,
            awaiting: false,
            cursor,
            book_is_open: false,
            toss,
            settled: now,
        }
    }

    pub(super) fn show(&mut self, view: &View, events: impl Iterator<Item = Event>) {
        let before = self.beats.len();
        self.beats.extend(events);
        self.awaiting &= self.beats.len() == before;
        self.latest = view.clone();
    }

    pub(super) fn refused(&mut self) {
        self.awaiting = false;
    }

    pub(super) fn settles_at(&self) -> Option<Millis> {
        (self.beat.is_none() && self.beats.is_empty() && !self.awaiting).then_some(self.settled)
    }

    pub(super) fn is_asking(&self) -> bool {
        self.book_is_open || self.latest.toss
    }

    fn wish(&mut self, cell: Cell, cx: &mut Context<'_>) {
        if self.wishes.len() < 2 {
            self.wishes.push_back(cell);
        }
        self.tick(cx);
    }

    pub(super) fn pointer(&mut self, phase: Phase, at: Vec2, cx: &mut Context<'_>) -> bool {
        let cell =
            Camera::new(Layout::new(cx.area).table).cell_at(at).filter(|_| phase == Phase::Down && !self.is_asking());
        self.cursor = self.cursor.filter(|_| phase != Phase::Down);
        cell.map(|cell| self.wish(cell, cx)).is_some()
    }

    pub(super) fn key(&mut self, key: Key, cx: &mut Context<'_>) {
        let cursor = *self.cursor.get_or_insert(Cell::new(SIDE / 2, SIDE / 2));
        match key {
            Key::Arrow(dir) => self.cursor = cursor.step(dir, SIDE).or(self.cursor),
            Key::Space | Key::Enter => self.wish(cursor, cx),
            _ => {}
        }
    }

    pub(super) fn request(&mut self, request: Request) {
        self.book_is_open = request != Request::Close && !self.book_is_open;
    }

    pub(super) fn controls(&self, area: Rect) -> Controls {
        let row = |rect: Rect, width| { rect }.cut_bottom(BUTTON_HEIGHT + 2.0 * GAP).at_most(width, BUTTON_HEIGHT);
        if self.book_is_open {
            return vec![Control::new(
                row(panels::book(area), 160.0),
                "Close",
                Style::Primary(Icon::Tick),
                Choice::Ask(Request::Close),
            )];
        }
        let calls =
            [("Heads", Style::Primary(Icon::Sun), Coin::Heads), ("Tails", Style::Plain(Icon::Moon), Coin::Tails)];
        let control = |((label, style, coin), rect)| Control::new(rect, label, style, act(Action::Call(coin)));
        calls
            .into_iter()
            .zip(row(panels::toss(area), 260.0).split(2, 1, GAP))
            .filter(|_| self.latest.toss)
            .map(control)
            .collect()
    }

    pub(super) fn tick(&mut self, cx: &mut Context<'_>) {
        let pace = if self.wishes.is_empty() { 1 } else { HURRY };
        while self.beat.is_none_or(|(since, length)| cx.now >= since + Millis(length / pace)) {
            self.mismatch.take().into_iter().flatten().for_each(|cell| self.table.hide(cell, cx.now));
            let Some(event) = self.beats.pop_front() else {
                if self.beat.take().is_some() {
                    (self.view, self.toss) = (self.latest.clone(), None);
                    self.settled = cx.now + Millis(if self.view.status.is_over() { 700 } else { 0 });
                    self.table.agree(&self.view, cx.now);
                }
                break;
            };
            self.beat = Some((cx.now, self.begin(event, cx)));
        }
        if self.settles_at().is_some()
            && let Some(cell) = self.wishes.pop_front().filter(|_| !self.view.status.is_over())
        {
            self.awaiting = true;
            cx.outbox.act(huebox_core::Action::Kromatika(Action::Flip(cell)));
        }
    }

    fn note(&mut self, line: String) {
        self.journal.push_back(line);
        self.journal.drain(..self.journal.len().saturating_sub(8));
    }

    /// Starts acting out an event, and gives how long that takes.
    fn begin(&mut self, event: Event, cx: &mut Context<'_>) -> u64 {
        let (layout, now) = (Layout::new(cx.area), cx.now);
        let at = |side: Side| layout.heart(side);
        lore::narrate(&self.view, event).into_iter().for_each(|line| self.note(line));
        match event {
            Event::Tossed { coin, .. } => {
                self.toss = Some((coin, now));

                cx.sounds.tune(Voice::Chime, &[12, 14, 12, 14, 15], 130, 30);
                1500
            }
            Event::Flipped { side, cell, card } => {
                self.toss = None;
                self.table.reveal(cell, card, now);
                cx.sounds.note(Voice::Whoosh, 8, 35);
                if side == Side::Boss { 650 } else { 230 }
            }
            Event::Matched { side, cells } => {
                cells.into_iter().for_each(|cell| cx.effects.sparks(centre(cell, cx.area), theme::WHITE, 60.0, 12));
                self.table.matched(cells);
                self.view.matches[side as usize] += 1;
                cx.sounds.tune(Voice::Mallet, if side == Side::Player { &[5, 8] } else { &[0, -2] }, 80, 55);
                200
            }
            Event::Mismatched { cells, .. } => {
                self.mismatch = Some(cells);
                cx.sounds.note(Voice::Tap, -2, 40);
                800
            }
            Event::Cast { caster, spell, target, strength, .. } => {
                if !spell.is_idle_at(strength) {
                    magic::cast(spell, layout.table.centre(), [at(caster), at(target)], cx);
                }
                420
            }
            Event::Hurt { side, amount, .. } => {
                self.change_hp(side, -i64::from(amount), at(side), cx);
                cx.sounds.note(
                    Voice::Thud,
                    if side == Side::Player { -6 } else { -1 },
                    if amount > 0 { 70 } else { 25 },
                );
                160
            }
            Event::Healed { side, amount, spell } => {
                self.change_hp(side, amount.into(), at(side), cx);
                cx.effects.motes(at(side), theme::hue(spell.hue()), 60.0);
                160
            }
            Event::Broken(_) => {
                cx.sounds.note(Voice::Glass, 5, 45);
                120
            }
            Event::NewRound => {
                self.table.hide_all(now);
                self.view.round += 1;
                0
            }
            Event::Recoloured(hue) => {
                self.view.boss = hue;

                cx.effects.ring(at(Side::Boss), 130.0, theme::hue(hue));
                400
            }
            Event::Swapped([a, b]) => {
                self.table.swap([a, b], now);
                // A flip that is waiting meant the card, not the place.
                self.wishes
                    .iter_mut()
                    .filter(|cell| [a, b].contains(cell))
                    .for_each(|cell| *cell = if *cell == a { b } else { a });
                cx.sounds.note(Voice::Whoosh, 2, 45);
                table::SWAP + 60
            }
            Event::Shown(Seen { cell, card }) => {
                self.table.reveal(cell, card, now);
                cx.sounds.note(Voice::Chime, 12, 25);
                120
            }
            _ => 0,
        }
    }

    fn change_hp(&mut self, side: Side, by: i64, at: Vec2, cx: &mut Context<'_>) {
        let hp = &mut self.hp[side as usize];
        hp.count_to(hp.to.saturating_add_signed(by), cx.now);
        if by != 0 {
            cx.effects.float(at, format!("{}{}", if by < 0 { '−' } else { '+' }, by.abs()));
        }
    }

    pub(super) fn advice(&self) -> &'static str {
        match self.view.turns {
            true => "Turn two cards. A pair strikes and casts its spell, and most pairs wins.",
            false => "Turn two cards. A pair strikes and casts its spell, and a miss costs 10 HP.",
        }
    }

    pub(super) fn stats(&self) -> Vec<Figure> {
        let [mine, theirs] = self.view.matches;
        let pairs = if self.view.turns { format!("{mine} : {theirs}") } else { mine.to_string() };
        vec![
            Figure::count("Score".to_owned(), self.view.score),
            Figure::words("Pairs".to_owned(), pairs),
            Figure::count("Round".to_owned(), self.view.round),
        ]
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let layout = Layout::new(area);
        if self.beat.is_some() {
            canvas.keep_moving();
        }
        self.table.draw(canvas, Camera::new(layout.table), &self.view, self.cursor);
        canvas.layer(None);
        for side in [Side::Player, Side::Boss] {
            panels::fighter(canvas, &layout, &self.view, side, self.hp[side as usize]);
        }
        panels::legend(canvas, &layout, &self.view);
        panels::journal(canvas, &layout, &self.journal);
        if self.book_is_open {
            panels::draw_book(canvas, area, &self.view);
        } else if self.latest.toss || self.toss.is_some() {
            panels::draw_toss(canvas, area, self.toss);
        }
    }
}
