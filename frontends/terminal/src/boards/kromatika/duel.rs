//! A duel: the cards, the two sides and the journal.

use huebox_core::games::kromatika::Action;
use huebox_core::games::kromatika::duel::{Card, Coin, Event, FULL_HP, SIDE, Side, Spell, View};
use huebox_core::ports::input::Key;
use huebox_core::words::{self, kromatika as lore};
use huebox_core::{Cell, Hue, Millis};
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::{BorderType, Paragraph, Widget, Wrap};

use super::choices::{Request, act, ask};
use crate::boards::board::Input;
use crate::page::{Item, Page};
use crate::paint::{self, ACCENT, FAINT, Grid, SOFT, cut_left, cut_top};

/// How long a pair that did not match, or that traded places, stays in sight.
const GLIMPSE: Millis = Millis(1300);

pub(super) struct DuelStage {
    cursor: Cell,
    grid: Grid,
    journal: Vec<String>,
    /// Cards that were turned or moved a moment ago, from when and until when.
    glimpses: Vec<(Cell, Glimpse, Millis, Millis)>,
    /// When the last of them is over.
    quiet: Millis,
}

#[derive(Clone, Copy)]
enum Glimpse {
    Turned(Option<Card>),
    /// The number of the swap, which both of its cards show.
    Moved(usize),
}

fn spell_glyph(spell: Spell) -> Span<'static> {
    paint::glyph(spell.hue()).fg(paint::colour(spell.hue())).bold()
}

pub(super) fn toss() -> Page {
    let mut page = Page::new("toss", "The toss").with_width(40);
    page.say("Whoever calls it goes first.".fg(SOFT));
    page.items = [Coin::Heads, Coin::Tails]
        .map(|coin| Item::button(format!("coin-{coin:?}").to_lowercase(), format!("{coin:?}"), act(Action::Call(coin))))
        .into();
    page
}

pub(super) fn book(view: &View) -> Page {
    let mut page = Page::new("book", "The book of spells").with_width(78);
    for spell in Spell::ALL {
        let effect = |side| lore::own_effect(view, side, spell);
        page.lines.push(Line::from(vec![
            spell_glyph(spell),
            format!(" {:<14}", words::capitalised(spell.name())).bold(),
            "yours  ".fg(SOFT),
            effect(Side::Player).into(),
        ]));
        page.lines.push(Line::from(vec![format!("{:>23}", "boss's ").fg(SOFT), effect(Side::Boss).into()]));
    }
    page.items.push(Item::button("close", "Close", ask(Request::Close)));
    page
}

impl DuelStage {
    pub(super) fn new(view: &View) -> Self {
        let (boss, (grid, glimpses, quiet)) = (lore::boss(view.opponent), Default::default());
        Self {
            cursor: Cell::new(SIDE / 2, SIDE / 2),
            grid,
            journal: vec![format!("“{}”", boss.greeting)],
            glimpses,
            quiet,
        }
    }

    pub(super) fn notice(&mut self, view: &View, event: Event, now: Millis) {
        self.journal.extend(lore::narrate(view, event));
        self.journal.drain(..self.journal.len().saturating_sub(40));
        let from = self.quiet.max(now);
        match event {
            Event::Flipped { cell, card, .. } => self.glimpses.push((cell, Glimpse::Turned(card), from, Millis::ZERO)),
            Event::Matched { .. } => self.glimpses.retain(|glimpse| glimpse.3 != Millis::ZERO),
            Event::Mismatched { .. } => {
                self.quiet = from + GLIMPSE;
                self.glimpses
                    .iter_mut()
                    .filter(|glimpse| glimpse.3 == Millis::ZERO)
                    .for_each(|glimpse| glimpse.3 = self.quiet);
            }
            Event::Swapped(cells) => {
                let number =
                    self.glimpses.iter().filter(|glimpse| matches!(glimpse.1, Glimpse::Moved(_))).count() / 2 + 1;
                self.glimpses.extend(cells.map(|cell| (cell, Glimpse::Moved(number), from, from + GLIMPSE + GLIMPSE)));
            }
            _ => {}
        }
    }

    pub(super) fn input(&mut self, input: Input) -> Option<Action> {
        self.cursor = match input {
            Input::Key(Key::Arrow(dir)) => self.cursor.step(dir, SIDE)?,
            Input::Press(at) => self.grid.cell_at(at)?,
            Input::Key(Key::Space | Key::Enter) => self.cursor,
            _ => return None,
        };
        if matches!(input, Input::Key(Key::Arrow(_))) {
            return None;
        }
        self.glimpses.retain(|glimpse| glimpse.3 == Millis::ZERO);
        self.quiet = Millis::ZERO;
        Some(Action::Flip(self.cursor))
    }

    pub(super) fn draw(&mut self, buffer: &mut Buffer, area: Rect, view: &View, now: Millis) -> Option<Millis> {
        self.glimpses.retain(|(.., until)| *until == Millis::ZERO || *until > now);
        let mut area = paint::middle(area, 130, 37);
        let share = area.width * 5 / 8;
        let table = cut_left(&mut area, share);
        let (width, height) = (table.width / u16::from(SIDE), (table.height / u16::from(SIDE)).max(1));
        self.grid =
            Grid { rect: paint::middle(table, width * u16::from(SIDE), height * u16::from(SIDE)), width, height };
        Cell::all(SIDE).for_each(|cell| self.draw_card(buffer, view, cell, now));
        let mut side = Rect { y: self.grid.rect.y, height: self.grid.rect.height, ..area }.inner(Margin::new(1, 0));
        for (index, name, hue) in [(1, lore::boss(view.opponent).name, view.boss), (0, "Dudak", Hue::Pink)] {
            let row = cut_top(&mut side, 1);
            Line::from(name.fg(paint::colour(hue)).bold()).render(row, buffer);
            Line::from(vec![format!("{} pairs  ", view.matches[index]).fg(SOFT), view.hp[index].to_string().bold()])
                .right_aligned()
                .render(row, buffer);
            paint::bar(f32::from(view.hp[index]) / f32::from(FULL_HP), side.width, paint::colour(hue))
                .render(cut_top(&mut side, 1), buffer);
            let charms = view.enchantments[index]
                .iter()
                .flat_map(|charm| [spell_glyph(charm.spell), format!(" {} ", &charm.spell.name()[..4]).fg(SOFT)]);
            charms.collect::<Line<'_>>().render(cut_top(&mut side, 1), buffer);
        }
        let lines = self.journal.iter().enumerate().map(|(place, line)| {
            Line::from(if place + 3 < self.journal.len() { line.as_str().fg(SOFT) } else { line.as_str().into() })
        });
        let journal = Paragraph::new(lines.collect::<Vec<_>>()).wrap(Wrap { trim: true });
        let hidden = (journal.line_count(side.width) as u16).saturating_sub(side.height);
        journal.scroll((hidden, 0)).render(side, buffer);
        self.glimpses
            .iter()
            .flat_map(|(_, _, from, until)| [*from, *until])
            .filter(|time| *time > now)
            .min()
            .map(|time| time - now)
    }

    fn draw_card(&self, buffer: &mut Buffer, view: &View, cell: Cell, now: Millis) {
        let (rect, is_matched) = (self.grid.cell(cell), view.matched.contains(&cell));
        let glimpse =
            self.glimpses.iter().find(|(other, _, from, _)| *other == cell && *from <= now).map(|glimpse| glimpse.1);
        let card = if let Some(Glimpse::Turned(card)) = glimpse { card } else { view.card(cell) };
        let hue = card.and_then(|card| if let Card::Spell(spell) = card { Some(spell.hue()) } else { None });
        let (kind, edge) = match hue {
            _ if cell == self.cursor => (BorderType::Thick, ACCENT),
            Some(hue) if !is_matched => (BorderType::Rounded, paint::colour(hue)),
            _ => (if is_matched { BorderType::LightDoubleDashed } else { BorderType::Rounded }, FAINT),
        };
        let inner = paint::frame(buffer, rect, kind, edge);
        let colour = if is_matched { FAINT } else { hue.map_or(ACCENT, paint::colour) };
        let (glyph, name) = match (card, glimpse) {
            (Some(card), _) => (hue.map_or('✺', paint::glyph), words::capitalised(card.name())),
            (None, Some(Glimpse::Turned(_))) => ('?', "Unseen".to_owned()),
            (None, Some(Glimpse::Moved(number))) => ('⇄', format!("Swap {number}")),
            (None, None) => {
                return inner.rows().for_each(|row| {
                    paint::centred(buffer, row, "░".repeat(row.width.into()).fg(paint::colour(view.boss)))
                });
            }
        };
        let mut face = paint::middle(inner, inner.width, 2);
        paint::centred(buffer, cut_top(&mut face, 1), glyph.fg(colour).bold());
        paint::centred(
            buffer,
            face,
            name.chars()
                .take(if name.len() > face.width.into() { 5 } else { usize::MAX })
                .collect::<String>()
                .fg(colour),
        );
    }
}
