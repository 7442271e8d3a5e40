//! A duel that is being fought. It turns clicks and keys into flips, and acts out the events that follow one at a time.

use std::collections::VecDeque;

use glam::Vec2;
use huebox_client::games::Figure;
use huebox_client::games::kromatika::{DuelInput, duel_figures, of_side, of_side_mut};
use huebox_core::games::kromatika;
use huebox_core::games::kromatika::duel::{Event, Seen, Side, View};
use huebox_core::ports::input::{Key, Phase};
use huebox_core::{Cell, Millis};
use huebox_text::text;
use huebox_ui::canvas::Canvas;
use huebox_ui::geometry::Rect;
use huebox_ui::motion::Counter;
use huebox_ui::widgets::{Widget, column};

use super::camera::Camera;
use super::cards::Cards;
use super::fighter::Fighter;
use super::layout::Layout;
use super::{cues, journal, legend, table, toss};
use crate::boards::board::{Context, Moment};

/// While a flip is waiting, each event is shown this many times as fast.
const HURRY: u64 = 2;
/// How long the last blow is left in sight.
const LAST_BLOW_STAYS: Millis = Millis(700);

pub(crate) struct DuelStage {
    input: DuelInput,
    /// The duel as far as it has been acted out.
    shown: View,
    /// The duel as it will stand when every waiting event has been acted out.
    latest: View,
    cards: Cards,
    /// The player's HP and the boss's, as they count up and down.
    hp: [Counter; 2],
    waiting_events: VecDeque<Event>,
    beat: Option<Beat>,
    /// When the last of the events had been shown for long enough.
    settled_at: Millis,
    shows_cursor: bool,
}

/// The event that is being acted out.
#[derive(Clone, Copy)]
struct Beat {
    event: Event,
    since: Millis,
}

impl DuelStage {
    pub(crate) fn new(view: &View, now: Millis) -> Self {
        Self {
            input: DuelInput::new(view),
            shown: view.clone(),
            latest: view.clone(),
            cards: Cards::new(view),
            hp: view.hp.map(|hp| Counter::at(hp.into())),
            waiting_events: VecDeque::new(),
            beat: None,
            settled_at: now,
            shows_cursor: false,
        }
    }

    pub(crate) fn cursor(&self) -> Cell {
        self.input.cursor()
    }

    /// Returns the figures that stand beside the duel.
    ///
    /// The figures keep in step with the acting, so that they give nothing away.
    pub(crate) fn figures(&self) -> Vec<Figure> {
        duel_figures(&self.shown)
    }

    pub(crate) fn advice(&self) -> String {
        text!(if self.shown.turns { "kromatika-duel-advice-turns" } else { "kromatika-duel-advice-boss" })
    }

    pub(crate) fn settles_at(&self) -> Option<Millis> {
        let is_busy = self.beat.is_some() || !self.waiting_events.is_empty() || self.input.is_awaiting_answer();
        if is_busy { None } else { Some(self.settled_at) }
    }

    pub(crate) fn show(&mut self, view: &View, events: &[&kromatika::Event]) {
        self.latest = view.clone();
        for event in events {
            if let kromatika::Event::Duel(event) = event {
                self.waiting_events.push_back(*event);
                self.input.note_answer();
            }
        }
    }

    pub(crate) fn action_dropped(&mut self) {
        self.input.note_answer();
    }

    /// Follows a pointer, and returns whether the picture has changed.
    pub(crate) fn pointer(&mut self, phase: Phase, at: Vec2, cx: &mut Context<'_>) -> bool {
        if phase != Phase::Down {
            return false;
        }
        self.shows_cursor = false;
        if let Some(cell) = Layout::new(cx.area).camera().cell_at(at) {
            self.input.put_cursor_on(cell);
            self.input.queue_flip_at_cursor();
            self.tick(cx);
        }
        true
    }

    pub(crate) fn key(&mut self, key: Key, cx: &mut Context<'_>) {
        self.shows_cursor = true;
        match key {
            Key::Arrow(dir) => self.input.move_cursor(dir),
            Key::Space | Key::Enter => {
                self.input.queue_flip_at_cursor();
                self.tick(cx);
            }
            _ => {}
        }
    }

    /// Acts out the events that are due. Once none is left, it sends the flip that is waiting.
    pub(crate) fn tick(&mut self, cx: &mut Context<'_>) {
        while !self.is_beat_running(cx.now) {
            self.end_beat(cx.now);
            let Some(event) = self.waiting_events.pop_front() else {
                self.input.send_waiting_flip(&self.latest, &mut cx.outbox);
                return;
            };
            self.begin_beat(event, cx);
        }
    }

    fn is_beat_running(&self, now: Millis) -> bool {
        let Some(beat) = self.beat else {
            return false;
        };
        let mut length = cues::length_of(beat.event);
        if self.input.has_waiting_flip() {
            length = Millis(length.0 / HURRY);
        }
        now < beat.since + length
    }

    fn begin_beat(&mut self, event: Event, cx: &mut Context<'_>) {
        let now = cx.now;
        self.beat = Some(Beat { event, since: now });
        self.input.note_shown_event(&self.shown, event);
        cues::play(event, cx);
        match event {
            Event::Flipped { cell, card, .. } | Event::Shown(Seen { cell, card }) => {
                self.cards.turn_up(cell, card, now)
            }
            Event::Matched { side, cells } => {
                self.cards.mark_matched(cells);
                *of_side_mut(&mut self.shown.matches, side) += 1;
            }
            Event::Hurt { side, amount, .. } => self.change_hp(side, -i64::from(amount), now),
            Event::Healed { side, amount, .. } => self.change_hp(side, i64::from(amount), now),
            Event::NewRound => {
                self.cards.turn_all_down(now);
                self.shown.round += 1;
            }
            Event::Recoloured(hue) => self.shown.boss = hue,
            Event::Swapped(cells) => self.cards.swap(cells, now),
            _ => {}
        }
    }

    fn change_hp(&mut self, side: Side, change: i64, now: Millis) {
        let hp = of_side_mut(&mut self.hp, side);
        hp.count_to(hp.to.saturating_add_signed(change), now);
    }

    /// Finishes the event that is showing. After the last one, all that is shown is brought up to the latest view.
    fn end_beat(&mut self, now: Millis) {
        let Some(beat) = self.beat.take() else {
            return;
        };
        if let Event::Mismatched { cells, .. } = beat.event {
            for cell in cells {
                self.cards.turn_down(cell, now);
            }
        }
        if self.waiting_events.is_empty() {
            self.shown = self.latest.clone();
            self.cards.agree_with(&self.shown, now);
            self.settled_at = if self.shown.status.is_over() { now + LAST_BLOW_STAYS } else { now };
        }
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        if self.beat.is_some() {
            canvas.keep_moving();
        }
        let cursor = self.shows_cursor.then_some(self.input.cursor());
        table::draw(canvas, Layout::new(area).camera(), &self.cards, self.shown.boss, cursor);
    }

    /// Draws the table alone, as large as fits a rectangle.
    pub(crate) fn draw_table(&self, canvas: &mut Canvas, rect: Rect) {
        table::draw(canvas, Camera::new(rect), &self.cards, self.shown.boss, None);
    }

    pub(crate) fn widgets<'a, M: 'a>(&'a self, area: Rect, moment: Moment) -> Widget<'a, M> {
        let layout = Layout::new(area);
        let mut widgets = column();
        for side in [Side::Player, Side::Boss] {
            let fighter = Fighter { duel: &self.shown, side, hp: *of_side(&self.hp, side), moment };
            let panel = if layout.has_columns() { fighter.tall_panel() } else { fighter.compact_panel() };
            widgets = widgets.child(panel.pinned_at(layout.fighter(side)));
        }
        widgets = widgets.child(journal::view(self.input.journal(), &layout).pinned_at(layout.journal));
        if let Some(rect) = layout.legend {
            widgets = widgets.child(legend::view(&self.shown, rect).pinned_at(rect));
        }
        if let Some(Beat { event: Event::Tossed { coin, .. }, since }) = self.beat {
            widgets = widgets.child(toss::tossed_coin(coin, since, moment.now).pinned_at(layout.table));
        }
        widgets
    }
}
