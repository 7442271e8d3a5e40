//! Match 3's board: turns drags, clicks and keys into swaps.

mod stage;
mod tiles;

use std::collections::VecDeque;

use glam::{Vec2, vec2};
use huebox_core::games::match3::{Action, View};
use huebox_core::ports::input::{Key, Phase, Pointer};
use huebox_core::ports::{Snapshot, Voice};
use huebox_core::{Cell, Dir, Hue, Millis, Seat};

use self::stage::{PieceId, Stage};
use super::board::{Board, Context, GameLook, Moment};
use huebox_client::games::Figure;
use huebox_core::events;
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::{Grid, Rect, heading, place, swipe};
use huebox_ui::motion::{arch, shake};
use huebox_ui::theme::{CARD_CORNER, Tint};

pub(super) const LOOK: GameLook = GameLook {
    picture,
    new_board: |snapshot, now| {
        let huebox_core::View::Match3(view) = &snapshot.view else { return None };
        Some(Box::new(Match3Board::new(view, snapshot.at, now)))
    },
};

fn picture(canvas: &mut Canvas) {
    use Hue::{Blue, Green, Red, Violet, Yellow};
    canvas.add(Primitive::line(vec2(18.0, 50.0), vec2(82.0, 50.0), 33.0, canvas.theme.card));
    for (cell, hue) in Cell::all(3).zip([Yellow, Blue, Green, Red, Red, Red, Violet, Green, Yellow]) {
        canvas.gem(hue, place(cell) * 32.0 + 18.0, 11.5);
    }
}

struct Match3Board {
    view: View,
    /// The time of play of the view.
    viewed_at: Millis,
    stage: Stage,
    /// Swaps that wait for the board to come to rest. They name tiles, not cells, because the tiles may yet fall.
    wishes: VecDeque<[PieceId; 2]>,
    selected: Option<PieceId>,
    grab: Option<Grab>,
    /// The keyboard's cell, once the keyboard has been used.
    cursor: Option<Cell>,
    hint: Option<([Cell; 2], Millis)>,
}

struct Grab {
    pointer: Pointer,
    piece: PieceId,
    from: Vec2,
    /// Letting go without a drag drops a tile that was selected already.
    was_selected: bool,
}

impl Match3Board {
    fn new(view: &View, viewed_at: Millis, now: Millis) -> Self {
        let stage = Stage::new(view, now);
        Self {
            view: view.clone(),
            viewed_at,
            stage,
            wishes: VecDeque::new(),
            selected: None,
            grab: None,
            cursor: None,
            hint: None,
        }
    }

    fn grid(&self, area: Rect) -> Grid {
        Grid { rect: area.inset(area.size.x * 0.022), size: self.view.size() }
    }

    fn wish(&mut self, pair: [PieceId; 2], cx: &mut Context<'_>) {
        (self.selected, self.grab, self.hint) = (None, None, None);
        self.wishes.push_back(pair);
        self.tick(cx);
    }

    fn push(&mut self, piece: PieceId, dir: Dir, cx: &mut Context<'_>) {
        if let Some(other) = self.stage.place_of(piece).and_then(|from| self.stage.piece_near(from + heading(dir))) {
            self.wish([piece, other], cx);
        }
    }

    /// Selects a tile, or swaps it with the selected one beside it.
    fn touch(&mut self, piece: PieceId, cx: &mut Context<'_>) {
        let apart = |other| Some(self.stage.place_of(piece)?.distance(self.stage.place_of(other)?));
        match self.selected.filter(|other| *other != piece && apart(*other).is_some_and(|apart| apart < 1.2)) {
            Some(other) => self.wish([other, piece], cx),
            None => {
                self.selected = Some(piece);
                cx.sounds.note(Voice::Tap, 7, 40);
            }
        }
    }
}

impl Board for Match3Board {
    fn show(&mut self, snapshot: &Snapshot, cx: &mut Context<'_>) {
        let huebox_core::View::Match3(view) = &snapshot.view else { return };
        if let Some(huebox_core::Action::Match3(Action::Swap(pair))) = snapshot.hint {
            self.hint = Some((pair, cx.now));
        }
        if view.moves != self.view.moves {
            self.hint = None;
            self.stage.queue(events!(snapshot, Match3).cloned(), view);
        }
        (self.view, self.viewed_at) = (View::clone(view), snapshot.at);
        self.tick(cx);
    }

    fn action_dropped(&mut self, cx: &mut Context<'_>) {
        self.stage.swap_back();
        self.tick(cx);
    }

    fn pointer(&mut self, pointer: Pointer, phase: Phase, at: Vec2, cx: &mut Context<'_>) -> bool {
        let grid = self.grid(cx.area);
        match (phase, self.grab.as_ref().filter(|grab| grab.pointer == pointer)) {
            (Phase::Down, _) => {
                self.cursor = None;
                match self.stage.piece_near((at - grid.rect.min) / grid.pitch() - 0.5) {
                    Some(piece) => {
                        self.grab = Some(Grab { pointer, piece, from: at, was_selected: self.selected == Some(piece) });
                        self.touch(piece, cx);
                    }
                    None => self.selected = None,
                }
            }
            (Phase::Move | Phase::Up, Some(grab)) if at.distance(grab.from) > grid.pitch() * 0.35 => {
                self.push(grab.piece, swipe(at - grab.from), cx);
                self.grab = None;
            }
            (Phase::Up | Phase::Cancel, Some(grab)) => {
                self.selected.take_if(|_| grab.was_selected);
                self.grab = None;
            }
            _ => return false,
        }
        true
    }

    fn key(&mut self, key: Key, cx: &mut Context<'_>) {
        let size = self.view.size();
        let cursor = *self.cursor.get_or_insert(Cell::new(size / 2, size / 2));
        match key {
            Key::Arrow(dir) => {
                self.cursor = cursor.step(dir, size).or(self.cursor);
                if let Some(piece) = self.selected {
                    self.push(piece, dir, cx);
                }
            }
            Key::Space | Key::Enter if self.selected.is_some() => self.selected = None,
            Key::Space | Key::Enter => {
                if let Some(piece) = self.stage.piece_near(place(cursor)) {
                    self.touch(piece, cx);
                }
            }
            _ => {}
        }
    }

    fn tick(&mut self, cx: &mut Context<'_>) {
        self.stage.advance(self.grid(cx.area), !self.wishes.is_empty(), cx);
        self.selected.take_if(|piece| self.stage.cell_of(*piece).is_none());
        while self.stage.is_at_rest()
            && let Some(pair) = self.wishes.pop_front()
        {
            match pair.map(|piece| self.stage.cell_of(piece)) {
                [Some(a), Some(b)] if a.touches(b) => {
                    self.stage.try_swap([a, b], cx);
                    cx.outbox.act(huebox_core::Action::Match3(Action::Swap([a, b])));
                }
                _ => {
                    cx.outbox.say("Those tiles have moved apart".to_owned());
                    cx.sounds.refusal();
                }
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _time: Millis) {
        let (theme, grid) = (canvas.theme, self.grid(area));
        canvas.count(self.stage.score);
        let corner = grid.pitch() * 0.2;
        canvas.card(area, CARD_CORNER, 7.0, theme.card);
        for cell in Cell::all(grid.size).filter(|cell| (cell.row + cell.col) % 2 == 0) {
            canvas.add(Primitive::rect(grid.cell(cell).inset(1.0), corner, theme.well.fade(0.6)));
        }
        let mut nudges = Vec::new();
        if let Some(([a, b], since)) = self.hint.filter(|_| self.stage.is_at_rest()) {
            let (both, t) = (
                Rect { min: grid.cell(a).min, size: grid.cell(b).max() - grid.cell(a).min },
                canvas.progress(since, 900),
            );
            canvas.add(Primitive::rect(both, corner, theme.accent.fade(0.16 + 0.1 * arch(t))));
            canvas.add(Primitive::rect(both, corner, theme.accent).outline(3.0));
            let lean = (place(b) - place(a)) * shake(t).abs() * 0.16;
            nudges = vec![(a, lean), (b, -lean)];
        }
        if let Some(place) = self.selected.and_then(|piece| self.stage.place_of(piece)) {
            let rect = Rect::square(grid.point(place), grid.pitch());
            canvas.add(Primitive::rect(rect, corner, theme.accent.fade(0.25)));
            canvas.add(Primitive::rect(rect, corner, theme.accent).outline(3.0));
        } else if let Some(cursor) = self.cursor {
            canvas.add(Primitive::rect(grid.cell(cursor), corner, theme.ink).outline(2.5));
        }
        canvas.layer(Some(area.inset(2.0)));
        self.stage.draw(canvas, grid, self.selected, &nudges);
    }

    fn figures(&self, moment: Moment) -> Vec<Figure> {
        let time = moment.time;
        let (view, score) = (&self.view, moment.count(self.stage.score));
        let mut stats = vec![Figure::count("Score".to_owned(), score)];
        stats.push(match view.moves_left {
            Some(left) => Figure { is_urgent: left <= 5, ..Figure::count("Moves left".to_owned(), left) },
            None => Figure::count("Moves".to_owned(), view.moves),
        });
        stats.extend(view.time_left.map(|left| Figure::countdown(left - (time - self.viewed_at))));
        stats.extend(view.goal.map(|goal| Figure {
            progress: Some(score as f32 / goal as f32),
            ..Figure::count("Goal".to_owned(), goal)
        }));
        stats
    }

    fn advice(&self) -> String {
        match (self.cursor, self.view.makes_specials) {
            (Some(_), _) => "Space picks a tile up, and an arrow swaps it.",
            (None, true) => "Drag a tile to line up three. Four, five or a corner make a special.",
            (None, false) => "Drag a tile to line up three or more.",
        }
        .to_owned()
    }

    fn settles_at(&self) -> Option<Millis> {
        self.stage.is_at_rest().then_some(self.stage.score.since)
    }

    fn locate(&self, _seat: Seat, cell: Cell, area: Rect) -> Vec2 {
        self.grid(area).centre(cell)
    }
}
