//! Match 3's board, which feeds keys and clicks to the game's model, and shows each step of a cascade for a moment.

use std::collections::VecDeque;

use huebox_client::games::match3::{Match3Model, Piece, PieceId, goal_label};
use huebox_client::games::{Figure, Outbox};
use huebox_core::games::match3::{Goal, LevelView, Target};
use huebox_core::ports::Snapshot;
use huebox_core::{Cell, Millis};
use huebox_text::text;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::BorderType;

use super::{level, tiles};
use crate::boards::board::{Board, Input, Moment, Start};
use crate::paint::{self, ACCENT, CHOSEN, CURSOR, FAINT, Grid, HINTED, SOFT, cut_top};

const STEP_SHOWS_FOR: Millis = Millis(130);
/// A move that scores at least this much is remarked on.
const NOTABLE_POINTS: u64 = 20;
const TALLEST_CELL: u16 = 7;
/// The frame round the cells takes this much room on each side.
const FRAME_MARGIN: Margin = Margin::new(2, 1);

struct Match3Board {
    /// The model takes each step as soon as it can, so its pieces are ahead of the stills.
    model: Match3Model,
    /// The steps that are still to be shown, oldest first.
    stills: VecDeque<Still>,
    /// Where the cells were last drawn.
    grid: Grid,
}

/// The pieces as one step left them.
struct Still {
    pieces: Vec<Piece>,
    level: Option<LevelView>,
    shows_until: Millis,
}

pub(crate) fn new_board(snapshot: &Snapshot, _start: Start) -> Option<Box<dyn Board>> {
    let mut model = Match3Model::new(snapshot)?;
    // Most people in a terminal play with the keyboard.
    model.show_cursor();
    Some(Box::new(Match3Board { model, stills: VecDeque::new(), grid: Grid::default() }))
}

impl Board for Match3Board {
    fn show(&mut self, snapshot: &Snapshot, now: Millis, outbox: &mut Outbox) {
        // A replay's moves may come faster than they can be shown.
        if !snapshot.events.is_empty() && self.model.is_up_to_date() {
            self.stills.clear();
        }
        let score_before = self.model.score();
        self.model.show(snapshot);
        self.take_steps(now, outbox);

        let points = self.model.score().saturating_sub(score_before);
        if points >= NOTABLE_POINTS && outbox.remark.is_none() {
            outbox.say(text!("points-gained", points = points));
        }
    }

    fn action_dropped(&mut self) {
        self.model.drop_action();
    }

    fn carry_on(&mut self, now: Millis, outbox: &mut Outbox) {
        self.take_steps(now, outbox);
    }

    /// A key or a press cuts a cascade short, so that the player acts on the board as it really is.
    fn input(&mut self, input: Input, now: Millis, outbox: &mut Outbox) {
        match input {
            Input::Key(key) => {
                self.stills.clear();
                self.model.key(key);
            }
            Input::Press(at) => {
                self.stills.clear();
                self.model.press(self.piece_at(at).map(|piece| piece.id));
            }
            Input::Drag(at) => self.drag_to(at),
            Input::Release(_) => self.model.release(),
            Input::WheelUp(_) | Input::WheelDown(_) => {}
        }
        self.take_steps(now, outbox);
    }

    fn draw(&mut self, buffer: &mut Buffer, mut area: Rect, moment: Moment) -> Option<Millis> {
        self.stills.retain(|still| moment.now < still.shows_until);
        if let Some(level) = self.model.level() {
            paint::centred(buffer, cut_top(&mut area, 1), goals_line(&level.goals));
        }
        let extent = self.model.extent();
        self.grid = Grid::fit(area.inner(FRAME_MARGIN), extent.row, extent.col, TALLEST_CELL);
        self.draw_frame(buffer, area);

        let still = self.stills.front();
        let pieces = still.map_or(self.model.pieces().all(), |still| &still.pieces);
        let shown_level = still.map_or(self.model.level(), |still| still.level.as_ref());
        for cell in Cell::all(self.model.size()).filter(|cell| self.model.has_cell(*cell)) {
            let rect = self.grid.cell(cell);
            match (pieces.iter().find(|piece| piece.cell == cell), shown_level) {
                (Some(piece), _) if piece.is_key() => level::draw_key(buffer, rect),
                (Some(piece), _) => tiles::draw(buffer, rect, piece.tile),
                (None, Some(level)) => level::draw_without_piece(buffer, rect, level, cell),
                (None, None) => tiles::draw_burst(buffer, rect),
            }
            if let Some(level) = shown_level {
                level::draw_signs(buffer, rect, level, cell);
            }
        }
        // The cursor may be on a gap in a level's board.
        for cell in Cell::all(self.model.size()) {
            self.draw_outline(buffer, cell);
        }
        still.map(|still| still.shows_until - moment.now)
    }

    fn figures(&self, moment: Moment) -> Vec<Figure> {
        self.model.figures(self.model.score(), moment.play_time)
    }

    fn advice(&self) -> String {
        text!("match3-advice-terminal")
    }

    fn settles_at(&self, _now: Millis) -> Option<Millis> {
        Some(self.stills.back().map_or(Millis::ZERO, |still| still.shows_until))
    }
}

impl Match3Board {
    /// Has the model take every step that it can, and keeps a still of each.
    fn take_steps(&mut self, now: Millis, outbox: &mut Outbox) {
        while self.model.next_step(outbox).is_some() {
            let shows_from = self.stills.back().map_or(now, |last| last.shows_until.max(now));
            let pieces = self.model.pieces().all().to_vec();
            self.stills.push_back(Still {
                pieces,
                level: self.model.level().cloned(),
                shows_until: shows_from + STEP_SHOWS_FOR,
            });
        }
    }

    fn piece_at(&self, at: Position) -> Option<Piece> {
        let cell = self.grid.cell_at(at)?;
        self.model.pieces().at(cell).cloned()
    }

    fn cell_of(&self, piece: Option<PieceId>) -> Option<Cell> {
        piece.and_then(|piece| self.model.pieces().cell_of(piece))
    }

    /// Swaps the piece that the mouse holds, once the mouse is over one of its neighbours.
    fn drag_to(&mut self, at: Position) {
        if let Some(from) = self.cell_of(self.model.grabbed())
            && let Some(other) = self.piece_at(at)
            && other.cell.touches(from)
        {
            self.model.drag_onto(Some(other.id));
        }
    }

    fn draw_frame(&self, buffer: &mut Buffer, area: Rect) {
        let mut frame = self.grid.rect.outer(FRAME_MARGIN);
        // A cell of two rows has its glyph in the lower one, so the frame needs another row to look even.
        if self.grid.cell_height == 2 {
            frame.height += 1;
        }
        paint::frame(buffer, frame.intersection(area), BorderType::Rounded, FAINT);
    }

    fn draw_outline(&self, buffer: &mut Buffer, cell: Cell) {
        let rect = self.grid.cell(cell);
        if self.cell_of(self.model.selected()) == Some(cell) {
            paint::outline(buffer, rect, CHOSEN, ACCENT);
        } else if self.model.cursor() == Some(cell) {
            paint::outline(buffer, rect, CURSOR, ACCENT);
        } else if self.model.hint().is_some_and(|cells| cells.contains(&cell)) {
            paint::outline(buffer, rect, HINTED, SOFT);
        }
    }
}

/// Lists a level's goals, each with how many are left, or a tick.
fn goals_line(goals: &[Goal]) -> Line<'static> {
    let mut line = Line::default();
    for goal in goals {
        if let Target::Colour(hue) = goal.target {
            line.push_span(format!("  {}", paint::glyph(hue)).fg(paint::colour(hue)));
        }
        line.push_span(format!(" {} ", goal_label(goal.target)).fg(SOFT));
        line.push_span(if goal.left == 0 { "✓ ".to_owned() } else { format!("{} ", goal.left) }.bold());
    }
    line
}
