//! Draws the whole screen: the board, the page over it, and the bottom line.

use huebox_client::menus::{level, play};
use huebox_client::{Notice, ScreenKind};
use huebox_core::Millis;
use huebox_text::text;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Stylize};

use super::state::{App, Colours};
use crate::boards::Moment;
use crate::page::{Focus, draw_page};
use crate::paint::{self, SOFT, cut_bottom, cut_top};
use crate::play::{
    draw_banner, draw_heading, draw_instruction, draw_key_line, draw_replay_bar, play_shortcuts, replay_shortcuts,
};

const SMALLEST_TERMINAL: Size = Size::new(80, 24);
/// How often a replay's progress is drawn.
const PROGRESS_STEP: Millis = Millis(200);
/// The least time between two drawings for a clock's sake. A clock that a board holds still may always seem about to
/// change, and must not keep the terminal busy.
const SHORTEST_CLOCK_STEP: Millis = Millis(50);

impl App {
    /// Draws the screen on an empty buffer, and notes what can be clicked and when to draw again.
    ///
    /// If the terminal is too small, it only says so, and pauses a local play.
    pub fn draw(&mut self, buffer: &mut Buffer) {
        self.targets.clear();
        self.redraw_at = None;
        let mut area = buffer.area;
        if area.width < SMALLEST_TERMINAL.width || area.height < SMALLEST_TERMINAL.height {
            self.client.look_away();
            paint::wrapped(buffer, area, too_small(area.as_size()));
            return;
        }

        let bottom_line = cut_bottom(&mut area, 1);
        if self.shows_board() {
            self.draw_play(buffer, area);
        }
        if let Some(page) = self.page() {
            let targets = draw_page(buffer, area, &page, self.focus_history.visit(&page));
            self.targets.extend(targets);
        }
        self.draw_bottom_line(buffer, bottom_line);

        if self.is_showing_progress() {
            self.redraw_by(self.client.now() + PROGRESS_STEP);
        }
        if self.colours == Colours::Unused {
            for cell in &mut buffer.content {
                cell.set_fg(Color::Reset).set_bg(Color::Reset);
            }
        }
    }

    /// Returns whether the board is drawn. It is hidden on the pause screen, and under a question that paused the play.
    fn shows_board(&self) -> bool {
        let has_board =
            matches!(self.client.screen().kind(), ScreenKind::Play | ScreenKind::Result | ScreenKind::Watch);
        has_board && !self.client.is_paused_for_question()
    }

    fn is_showing_progress(&self) -> bool {
        self.client.is_on(ScreenKind::Watch) && self.client.replay().is_some_and(|replay| replay.is_playing())
    }

    /// Draws the board, with all that stands round it but the bottom line.
    fn draw_play(&mut self, buffer: &mut Buffer, mut area: Rect) {
        let Some(board) = &mut self.board else {
            return;
        };
        let Some(shown) = self.client.shown_play() else {
            return;
        };
        let now = self.client.now();
        let moment = Moment { now, play_time: shown.time(now) };
        let figures = board.figures(moment);
        draw_heading(buffer, cut_top(&mut area, 1), &self.client, &shown.snapshot.setup, &figures);
        if let Some(lesson) = self.client.lesson() {
            draw_instruction(buffer, &mut area, lesson);
        }
        if let Some(banner) = level::banner(&self.client) {
            draw_banner(buffer, &mut area, banner);
        }
        if let Some(replay) = self.client.replay() {
            let targets = draw_replay_bar(buffer, cut_bottom(&mut area, 1), replay, now);
            if !self.client.is_asking() {
                self.targets.extend(targets);
            }
        }

        let mut changes_in = Vec::new();
        changes_in.extend(board.draw(buffer, area, moment));
        if self.client.is_on(ScreenKind::Watch)
            && let Some(page) = board.page(now)
        {
            draw_page(buffer, area, &page, &mut Focus::default());
        }
        if shown.snapshot.running {
            let ticks = figures.iter().filter_map(|figure| figure.value.changes_in());
            changes_in.extend(ticks.map(|tick| tick.max(SHORTEST_CLOCK_STEP)));
        }
        if let Some(soonest) = changes_in.into_iter().min() {
            self.redraw_by(now + soonest);
        }
    }

    /// Draws the first of these that applies: a notice, that the server cannot be reached, or the keys that work now.
    fn draw_bottom_line(&mut self, buffer: &mut Buffer, row: Rect) {
        if let Some(notice) = self.latest_notice() {
            paint::remark(buffer, row, &notice.text);
            self.redraw_by(notice.until);
            return;
        }
        if self.client.is_cut_off() {
            paint::remark(buffer, row, &text!("cannot-reach-server"));
            return;
        }
        let is_on_board = !self.client.is_asking() && !self.client.is_on(ScreenKind::Result) && self.shows_board();
        let targets = match (&self.board, self.client.replay()) {
            (_, Some(replay)) if is_on_board => draw_key_line(buffer, row, "", replay_shortcuts(replay)),
            (Some(board), None) if is_on_board => {
                let advice = play::caption(&self.client, board.advice());
                draw_key_line(buffer, row, &advice, play_shortcuts(&self.client, board.as_ref()))
            }
            _ => {
                let keys = if self.is_typing() { text!("terminal-field-keys") } else { text!("terminal-page-keys") };
                paint::centred(buffer, row, keys.fg(SOFT));
                Vec::new()
            }
        };
        self.targets.extend(targets);
    }

    /// Returns the later of the client's notice and the board's remark, if its time is not up.
    fn latest_notice(&self) -> Option<Notice> {
        let mut notices = Vec::new();
        if let Some(shown) = self.client.shown_play()
            && self.shows_board()
        {
            notices.extend(&shown.remark);
        }
        notices.extend(self.client.notice());
        notices.retain(|notice| self.client.now() < notice.until);
        notices.into_iter().max_by_key(|notice| notice.since).cloned()
    }
}

fn too_small(size: Size) -> String {
    let words = |size: Size| format!("{}×{}", size.width, size.height);
    text!("terminal-too-small", needed = words(SMALLEST_TERMINAL), present = words(size))
}
