//! A duel that is being fought. It turns clicks and keys into flips, and acts out the events that follow one at a time.

use std::collections::VecDeque;

use glam::Vec2;
use huebox_client::games::Figure;
use huebox_client::games::kromatika::{DuelInput, Mood, duel_figures, of_side, of_side_mut};
use huebox_core::games::kromatika;
use huebox_core::games::kromatika::duel::{Event, SIDE, Seen, Side, Trick, View};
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
use super::portrait::Portrait;
use super::speech::Speech;
use super::table::CardTable;
use super::{banner, cues, journal, legend, toss};
use crate::boards::board::{Context, Moment};

/// While a flip is waiting, each event is shown this many times as fast.
const HURRY: u64 = 2;
/// How long the last blow, and the faces that follow it, are left in sight.
const LAST_BLOW_STAYS: Millis = Millis(1300);

pub(crate) struct DuelStage {
    input: DuelInput,
    /// The duel as far as it has been acted out.
    shown: View,
    /// The duel as it will stand when every waiting event has been acted out.
    latest: View,
    cards: Cards,
    /// The player's HP and the boss's, as they count up and down.
    hp: [Counter; 2],
    portraits: [Portrait; 2],
    /// The last thing that was said.
    speech: Option<Speech>,
    /// Whose turn is being acted out, or awaited.
    turn: Side,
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
        let input = DuelInput::new(view);
        Self {
            speech: last_speech(&input, now).filter(|_| view.round == 1),
            input,
            portraits: Default::default(),
            turn: Side::Player,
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
        if self.shown.turns {
            text!("kromatika-duel-advice-turns")
        } else {
            text!("kromatika-duel-advice-boss", hp = self.shown.miss_cost)
        }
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
        if self.input.note_shown_event(&self.shown, event).is_some() {
            self.speech = last_speech(&self.input, now);
        }
        cues::play(event, cx);
        self.move_cards(event, now);
        self.move_fighters(event, now);
    }

    /// Does to the table what an event does.
    fn move_cards(&mut self, event: Event, now: Millis) {
        match event {
            Event::Flipped { side, cell, card } => {
                self.cards.turn_up(cell, card, now);
                self.cards.choose(cell, side);
                self.turn = side;
                // A turn's second card ends it.
                self.shown.turned = if self.shown.turned.is_none() { Some(cell) } else { None };
            }
            Event::Shown(Seen { cell, card }) => self.cards.turn_up(cell, card, now),
            Event::Matched { side, cells } => self.cards.take_away(cells, side, now),
            Event::NewRound => {
                for cell in Cell::all(SIDE) {
                    self.put_back(cell, now);
                }
                self.shown.round += 1;
            }
            Event::Swapped(cells) => self.cards.swap(cells, now),
            Event::Rotated(marks) => self.cards.rotate(marks, now),
            Event::Marked(marks) => {
                let before = self.shown.marks.replace(marks);
                // A riddle that has run out lay face up until now.
                for cell in
                    before.iter().filter(|before| before.trick == Trick::Riddle).flat_map(|before| before.cells())
                {
                    self.put_back(cell, now);
                }
            }
            _ => {}
        }
    }

    /// Does to the two sides what an event does.
    fn move_fighters(&mut self, event: Event, now: Millis) {
        match event {
            Event::Matched { side, .. } => *of_side_mut(&mut self.shown.matches, side) += 1,
            Event::Cast { spell, target, strength, .. } if !spell.is_idle_at(strength) => {
                of_side_mut(&mut self.portraits, target).take_spell(spell, now);
            }
            Event::Hurt { side, amount, .. } => self.change_hp(side, -i64::from(amount), now),
            Event::Healed { side, amount, .. } => self.change_hp(side, i64::from(amount), now),
            Event::Tricked { side, change, .. } => self.change_hp(side, change.into(), now),
            Event::Recoloured(hue) => self.shown.boss = hue,
            _ => {}
        }
    }

    /// Ends a card's part in a turn, and turns it face down unless a riddle keeps it up.
    fn put_back(&mut self, cell: Cell, now: Millis) {
        self.cards.let_go(cell);
        let is_asked_for = self.shown.marks.is_some_and(|marks| marks.trick == Trick::Riddle && marks.has(cell));
        if !is_asked_for {
            self.cards.turn_down(cell, now);
        }
    }

    fn change_hp(&mut self, side: Side, change: i64, now: Millis) {
        let hp = of_side_mut(&mut self.hp, side);
        hp.count_to(hp.to.saturating_add_signed(change), now);
        if change < 0 {
            of_side_mut(&mut self.portraits, side).react(Mood::Hurt, now);
            of_side_mut(&mut self.portraits, side.other()).react(Mood::Winning, now);
        }
    }

    /// Finishes the event that is showing. After the last one, all that is shown is brought up to the latest view.
    fn end_beat(&mut self, now: Millis) {
        let Some(beat) = self.beat.take() else {
            return;
        };
        if let Event::Mismatched { cells, .. } = beat.event {
            for cell in cells {
                self.put_back(cell, now);
            }
            // Under boss rules the boss now strikes back, and under turn rules the other side is next.
            self.turn = self.turn.other();
        }
        if self.waiting_events.is_empty() {
            self.turn = Side::Player;
            self.shown = self.latest.clone();
            self.cards.agree_with(&self.shown, now);
            self.settled_at = if self.shown.status.is_over() { now + LAST_BLOW_STAYS } else { now };
        }
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        if self.beat.is_some() {
            canvas.keep_moving();
        }
        if let Some(speech) = self.speech_at(canvas.now) {
            canvas.redraw_in(speech.ends_at() - canvas.now);
        }
        let waiting = Cell::all(SIDE).filter(|cell| self.input.is_waiting_to_flip(*cell)).collect();
        let cursor = self.shows_cursor.then_some(self.input.cursor());
        CardTable { duel: &self.shown, cards: &self.cards, waiting, cursor }.draw(canvas, Layout::new(area).camera());
    }

    /// Draws the table alone, as large as fits a rectangle.
    pub(crate) fn draw_table(&self, canvas: &mut Canvas, rect: Rect) {
        let table = CardTable { duel: &self.shown, cards: &self.cards, waiting: Vec::new(), cursor: None };
        table.draw(canvas, Camera::new(rect));
    }

    fn speech_at(&self, now: Millis) -> Option<&Speech> {
        self.speech.as_ref().filter(|speech| now < speech.ends_at() && !self.shown.status.is_over())
    }

    pub(crate) fn widgets<'a, M: 'a>(&'a self, area: Rect, moment: Moment) -> Widget<'a, M> {
        let layout = Layout::new(area);
        let is_tossing = self.shown.toss && self.beat.is_none_or(|beat| matches!(beat.event, Event::Tossed { .. }));
        let turn = (!is_tossing && !self.shown.status.is_over()).then_some(self.turn);
        let mut widgets = column();
        for side in [Side::Player, Side::Boss] {
            let fighter = Fighter {
                duel: &self.shown,
                side,
                hp: *of_side(&self.hp, side),
                portrait: of_side(&self.portraits, side),
                has_the_turn: turn == Some(side),
                moment,
            };
            let panel = if layout.has_columns() {
                fighter.tall_panel()
            } else if layout.has_deep_fighters() {
                fighter.middling_panel()
            } else {
                fighter.compact_panel()
            };
            widgets = widgets.child(panel.pinned_at(layout.fighter(side)));
        }
        if let Some(speech) = self.speech_at(moment.now).filter(|_| layout.has_columns()) {
            widgets = widgets.child(speech.bubble(layout.fighter(speech.speaker)));
        }
        if turn.is_some() || (is_tossing && self.shown.marks.is_some()) {
            widgets = widgets.child(banner::view(&self.shown, turn).pinned_at(layout.banner));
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

/// Returns the journal's last line as something that is said from now on, if it is spoken.
fn last_speech(input: &DuelInput, now: Millis) -> Option<Speech> {
    let (speaker, words) = input.journal().back()?.speech.clone()?;
    Some(Speech { speaker, words, since: now })
}
