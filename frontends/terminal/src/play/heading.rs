//! The line above a board: the game and the mode at the left, and the figures at the right.

use huebox_client::games::{self, Figure};
use huebox_client::menus::play;
use huebox_client::{ActiveLesson, Client};
use huebox_core::{Hue, Setup};
use huebox_text::{catalogue, text};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::paint::{self, SOFT, cut_right};

pub(crate) fn draw_heading(buffer: &mut Buffer, mut row: Rect, client: &Client, setup: &Setup, figures: &[Figure]) {
    let mut figures_line = Line::default();
    let deadline = client.round().and_then(|round| round.deadline(figures, client.now()));
    // A row has no room for both of these countdowns.
    let of_the_round = rival_away(client).or(deadline);
    for figure in [of_the_round, place_in_race(client)].iter().flatten().chain(figures) {
        let value = figure.value.to_words().bold();
        figures_line.push_span(format!("  {} ", figure.label.to_lowercase()).fg(SOFT));
        figures_line.push_span(if figure.is_urgent { value.fg(paint::colour(Hue::Red)) } else { value });
    }
    figures_line.push_span(" ");
    let figures_rect = cut_right(&mut row, figures_line.width() as u16);
    figures_line.render(figures_rect, buffer);

    let game = setup.game();
    let hue = games::profile(game).hue();
    let subtitle = match client.lesson() {
        Some(lesson) => lesson_progress(lesson),
        None => play::occasion(client).unwrap_or_else(|| catalogue::mode_title(game, setup.mode())),
    };
    let title = Line::from(vec![
        format!(" {} ", paint::glyph(hue)).fg(paint::colour(hue)),
        catalogue::game_title(game).bold(),
        format!(" {subtitle}").fg(SOFT),
    ]);
    title.render(row, buffer);
}

/// Returns the time that a rival who has dropped has left to come back.
fn rival_away(client: &Client) -> Option<Figure> {
    let round = client.round()?;
    let left = round.lobby.entrants.iter().find_map(|entrant| round.time_to_return(entrant, client.now()))?;
    Some(Figure { is_urgent: true, ..Figure::words(text!("terminal-figure-rival-away"), huebox_text::countdown(left)) })
}

fn place_in_race(client: &Client) -> Option<Figure> {
    let race = client.round().filter(|joined| joined.lobby.setup.mode().races)?;
    let place = race.you()?.place?;
    Some(Figure::words(text!("terminal-figure-place"), format!("{place}/{}", race.lobby.entrants.len())))
}

fn lesson_progress(active: &ActiveLesson) -> String {
    let steps = active.lesson.steps.len();
    text!("terminal-lesson-step", step = (active.steps_done + 1).min(steps), steps = steps)
}
