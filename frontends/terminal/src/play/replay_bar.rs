//! The line under a replay: whether it is playing, how far it has come, and its speed.

use huebox_client::menus::{Message, watch};
use huebox_client::{Replay, ReplayControl};
use huebox_core::Millis;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::choice::{Choice, Target};
use crate::paint::{self, ACCENT, SOFT, cut_left, cut_right};

/// Draws the line, and returns the places on it that can be clicked.
pub(crate) fn draw_replay_bar(buffer: &mut Buffer, mut row: Rect, replay: &Replay, now: Millis) -> Vec<Target> {
    let state = if replay.is_playing() { " ▸ " } else { " ‖ " }.fg(ACCENT).bold();
    let state_rect = cut_left(&mut row, state.width() as u16);
    state.render(state_rect, buffer);

    let speed = watch::speed(replay);
    let speed_line = Line::from(vec![" ↑↓".fg(ACCENT).bold(), format!(" {} ", speed.label).fg(SOFT)]);
    let speed_rect = cut_right(&mut row, speed_line.width() as u16);
    speed_line.render(speed_rect, buffer);
    let speed_target =
        Target { rect: speed_rect, id: speed.id.clone(), choice: Choice::of_offer(speed, Message::Watch) };

    let position = format!("  {} ", watch::position(replay, now)).bold();
    let position_rect = cut_right(&mut row, position.width() as u16);
    position.render(position_rect, buffer);

    paint::bar(replay.fraction_shown(now), row.width, ACCENT).render(row, buffer);
    let mut targets = seek_targets(row);
    targets.push(speed_target);
    targets
}

/// Makes each column of the timeline a target that seeks to its place, from the start to the very end.
fn seek_targets(timeline: Rect) -> Vec<Target> {
    // A timeline of one column would otherwise divide by zero.
    let last_column = timeline.width.saturating_sub(1).max(1);
    let mut targets = Vec::new();
    for rect in timeline.columns() {
        let fraction = f32::from(rect.x - timeline.x) / f32::from(last_column);
        let seek = watch::Message::Control(ReplayControl::Seek(fraction));
        let choice = Choice::Client(Message::Watch(seek));
        targets.push(Target { rect, id: "seek".to_owned(), choice: Some(choice) });
    }
    targets
}
