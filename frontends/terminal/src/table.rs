//! The open play: its board, under a line of figures and over a line of keys.

use huebox_core::log::Assist;
use huebox_core::ports::{Command, Lobby, Snapshot};
use huebox_core::{Millis, Seat, words};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::app::Choice;
use crate::boards::{self, Board};
use crate::page::Target;
use crate::paint::{self, ACCENT, SOFT};

pub(crate) struct Table {
    pub(crate) snapshot: Snapshot,
    received: Millis,
    pub(crate) board: Box<dyn Board>,
}

/// A key, what it is called, and what it does.
pub(crate) type Shortcut = (char, &'static str, Choice);

impl Table {
    pub(crate) fn new(snapshot: Snapshot, now: Millis) -> Option<Self> {
        Some(Self { board: (boards::face(snapshot.setup.game()).board)(&snapshot)?, snapshot, received: now })
    }

    /// Gives a remark, if what has happened is worth one.
    pub(crate) fn show(&mut self, snapshot: Snapshot, now: Millis) -> Option<String> {
        if snapshot.has_gap {
            *self = Self::new(snapshot, now)?;
            return None;
        }
        let remark = self.board.show(&snapshot, now);
        (self.snapshot, self.received) = (snapshot, now);
        remark
    }

    /// How long the play's clock has run since its snapshot.
    pub(crate) fn age(&self, now: Millis) -> Millis {
        if self.snapshot.running { now - self.received } else { Millis::ZERO }
    }

    pub(crate) fn shortcuts(&self) -> Vec<Shortcut> {
        let (snapshot, mode) = (&self.snapshot, self.snapshot.setup.mode());
        if snapshot.is_watched || snapshot.is_over() {
            return Vec::new();
        }
        let assists = [
            ('h', "hint", Assist::Hint, mode.hints),
            ('u', "undo", Assist::Undo, mode.undo),
            ('r', "redo", Assist::Redo, mode.undo),
        ];
        let offered = assists.into_iter().filter(|(.., is_offered)| *is_offered && !snapshot.in_match());
        let assists = offered.map(|(key, name, assist, _)| {
            (key, name, Choice::Send(Command::Assist { play: snapshot.play, seat: Seat::FIRST, assist }))
        });
        self.board.shortcuts().into_iter().chain(assists).chain([('p', "pause", Choice::Pause)]).collect()
    }

    pub(crate) fn draw_heading(&self, buffer: &mut Buffer, row: Rect, lobby: Option<&Lobby>, now: Millis) {
        let (setup, hue) = (&self.snapshot.setup, boards::face(self.snapshot.setup.game()).hue);
        let title = [
            format!(" {} ", paint::glyph(hue)).fg(paint::colour(hue)),
            setup.game().info().title.bold(),
            format!(" {}", setup.mode().title).fg(SOFT),
        ];
        Line::from(title.to_vec()).render(row, buffer);
        let racing =
            lobby.filter(|lobby| lobby.setup.mode().races && self.snapshot.in_match()).map(|lobby| &lobby.entrants);
        let place = racing.and_then(|entrants| {
            Some(("place", format!("{}/{}", entrants.iter().find(|entrant| entrant.is_you)?.place?, entrants.len())))
        });
        let figures =
            place.into_iter().chain(self.board.figures(self.snapshot.outcomes[0].time + self.age(now), self.age(now)));
        figures
            .flat_map(|(label, value)| [format!("  {label} ").fg(SOFT), value.bold()])
            .chain([" ".into()])
            .collect::<Line<'_>>()
            .right_aligned()
            .render(row, buffer);
    }

    pub(crate) fn draw_keys(&self, buffer: &mut Buffer, mut row: Rect, targets: &mut Vec<Target>) {
        let advice = match self.snapshot.hosting.as_ref().filter(|_| self.snapshot.is_watched) {
            Some(hosting) => format!(" Watching {}", words::name(&hosting.names.join(" and "))),
            None => format!(" {}", self.board.advice()),
        };
        Line::from(advice.fg(SOFT)).render(row, buffer);
        let shortcuts = self.shortcuts().into_iter().map(|(key, name, choice)| (key.to_string(), name, choice));
        for (key, name, choice) in shortcuts.chain([("esc".to_owned(), "back", Choice::Back)]).rev() {
            let line = Line::from(vec![format!(" {key}").fg(ACCENT).bold(), format!(" {name} ").fg(SOFT)]);
            row.width = row.width.saturating_sub(line.width() as u16);
            let rect = Rect { x: row.right(), width: line.width() as u16, ..row };
            line.render(rect, buffer);
            targets.push((rect, None, Some(choice)));
        }
    }
}
