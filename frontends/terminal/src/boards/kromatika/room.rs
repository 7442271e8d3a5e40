//! A room: pans and zooms over the scene, and turns clicks into picks.

use huebox_core::art::FINE;
use huebox_core::games::kromatika::Action;
use huebox_core::games::kromatika::room::{Event, Pick, View};
use huebox_core::ports::input::Key;
use huebox_core::{Dir, Status, words};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{BorderType, Paragraph, Widget, Wrap};

use super::braille::{self, Window};
use crate::boards::board::Input;
use crate::paint::{self, ACCENT, FAINT, SOFT, cut_bottom};

/// The room's units in a dot: at the closest, at first, and from one zoom to the next.
const CLOSEST: f32 = FINE as f32;
const AT_FIRST: f32 = 3.375 * CLOSEST;
const ZOOM: f32 = 1.5;
/// The dots in a cell, across and down.
const DOTS: [f32; 2] = [2.0, 4.0];

pub(super) struct RoomStage {
    size: [f32; 2],
    /// The point of the room that would be in the middle, and the one that is aimed at.
    focus: [f32; 2],
    aim: [f32; 2],
    pitch: f32,
    /// Where the pointer is down, and whether it has moved since it came down.
    held: Option<(Position, bool)>,
    hinted: Option<[i32; 2]>,
    rect: Rect,
    /// What was drawn last, with how many things had been found.
    drawn: (Window, usize, Vec<(char, bool)>),
}

pub(super) fn remark(event: &Event) -> Option<String> {
    Some(match event {
        Event::Found { name, .. } => format!("Found the {}", name.replace('-', " ")),
        Event::Missed { .. } => "That is not on the list".to_owned(),
        Event::Penalised(cost) => format!("Too many wild guesses: −{} s", cost.0 / 1000),
        _ => return None,
    })
}

impl RoomStage {
    pub(super) fn new(view: &View) -> Self {
        let (size, (held, hinted, rect, drawn)) = (view.scene.picture.size.map(|side| side as f32), Default::default());
        let middle = [size[0] / 2.0, size[1] * 0.6];
        Self { size, focus: middle, aim: middle, pitch: AT_FIRST, held, hinted, rect, drawn }
    }

    /// It never shows past the room's edge, unless the whole room fits.
    fn window(&self) -> Window {
        let size = [self.rect.width, self.rect.height];
        let corner = [0, 1].map(|axis| {
            let (cell, span) = (DOTS[axis] * self.pitch, f32::from(size[axis]) * DOTS[axis] * self.pitch);
            let slack = self.size[axis] - span;
            if slack < 0.0 {
                slack / 2.0
            } else {
                (((self.focus[axis] - span / 2.0) / cell).round() * cell).clamp(0.0, slack)
            }
        });
        Window { corner, pitch: self.pitch, size }
    }

    fn point(&self, at: Position) -> [f32; 2] {
        let cells = [f32::from(at.x) - f32::from(self.rect.x), f32::from(at.y) - f32::from(self.rect.y)];
        [0, 1].map(|axis| self.window().corner[axis] + (cells[axis] + 0.5) * DOTS[axis] * self.pitch)
    }

    fn position(&self, point: [f32; 2]) -> Option<Position> {
        let [x, y] =
            [0, 1].map(|axis| ((point[axis] - self.window().corner[axis]) / (DOTS[axis] * self.pitch)).floor());
        Some(Position::new(self.rect.x.saturating_add(x as u16), self.rect.y.saturating_add(y as u16)))
            .filter(|at| x >= 0.0 && y >= 0.0 && self.rect.contains(*at))
    }

    /// Pans by some cells, from where the window really is.
    fn pan(&mut self, cells: [f32; 2]) {
        let Window { corner, size, .. } = self.window();
        self.focus =
            [0, 1].map(|axis| corner[axis] + (f32::from(size[axis]) / 2.0 + cells[axis]) * DOTS[axis] * self.pitch);
    }

    fn move_aim(&mut self, dir: Dir, cells: [f32; 2]) -> [f32; 2] {
        let (down, right) = dir.offset();
        let by = [f32::from(right) * cells[0], f32::from(down) * cells[1]];
        self.aim =
            [0, 1].map(|axis| (self.aim[axis] + by[axis] * DOTS[axis] * self.pitch).clamp(0.0, self.size[axis] - 1.0));
        by
    }

    /// Zooms about the aim.
    fn zoom(&mut self, is_closer: bool) {
        let whole = self.size[0] / (DOTS[0] * f32::from(self.rect.width.max(1)));
        let pitch = if is_closer { self.pitch / ZOOM } else { self.pitch * ZOOM }.min(whole).max(CLOSEST);
        self.pan([0.0; 2]);
        self.focus = [0, 1].map(|axis| self.aim[axis] + (self.focus[axis] - self.aim[axis]) * pitch / self.pitch);
        self.pitch = pitch;
    }

    /// A cell is several dots across, so a pick gets that much grace.
    fn pick(&self) -> Action {
        Action::Pick(Pick { point: self.aim.map(|side| side as i32), object: None, radius: (2.0 * self.pitch) as u32 })
    }

    pub(super) fn input(&mut self, input: Input) -> Option<Action> {
        match input {
            Input::Key(Key::Space | Key::Enter) => return Some(self.pick()),
            Input::Key(Key::Arrow(dir)) => _ = self.move_aim(dir, [2.0, 1.0]),
            Input::Key(Key::Letter('+' | '=')) => self.zoom(true),
            Input::Key(Key::Letter('-')) => self.zoom(false),
            Input::Key(Key::Letter(letter)) => {
                let by = self.move_aim(
                    Dir::ALL["wsad".find(letter)?],
                    [self.rect.width / 4, self.rect.height / 4].map(f32::from),
                );
                self.pan(by);
            }
            Input::WheelUp(at) | Input::WheelDown(at) if self.rect.contains(at) => {
                self.aim = self.point(at);
                self.zoom(input == Input::WheelUp(at));
            }
            Input::Press(at) if self.rect.contains(at) => (self.held, self.aim) = (Some((at, false)), self.point(at)),
            Input::Drag(at) => {
                let (from, _) = self.held.filter(|(from, _)| *from != at)?;
                self.pan([f32::from(from.x) - f32::from(at.x), f32::from(from.y) - f32::from(at.y)]);
                self.held = Some((at, true));
                return None;
            }
            Input::Release(_) => return self.held.take().filter(|(_, has_moved)| !has_moved).map(|_| self.pick()),
            _ => return None,
        }
        if self.position(self.aim).is_none() {
            self.focus = self.aim;
        }
        None
    }

    pub(super) fn draw(&mut self, buffer: &mut Buffer, mut area: Rect, view: &View) {
        let colour = paint::colour(view.land.hue());
        let names = view.list.iter().map(|name| words::capitalised(&name.replace('-', "\u{a0}")).bold());
        let list: Line<'_> = names.flat_map(|name| [" · ".fg(SOFT), name]).skip(1).collect();
        Paragraph::new(list).centered().wrap(Wrap { trim: true }).render(cut_bottom(&mut area, 2), buffer);
        self.rect = paint::frame(buffer, area, BorderType::Rounded, FAINT);
        paint::write(buffer, area.x + 2, area.y, format!(" {} ", view.land.room_title(view.room)).fg(colour).bold());
        // A hint brings its place into sight, a little off the middle so as not to give the thing away.
        if let Some(point) = view.hinted.filter(|_| std::mem::replace(&mut self.hinted, view.hinted) != view.hinted) {
            self.focus = point.map(|side| side as f32 + 5.0 * self.pitch);
            self.aim = self.point(Position::new(self.rect.x + self.rect.width / 2, self.rect.y + self.rect.height / 2));
        }
        let window = self.window();
        if (self.drawn.0, self.drawn.1) != (window, view.coloured.len()) {
            self.drawn = (window, view.coloured.len(), braille::draw(view, window));
        }
        for (at, &(dots, is_found)) in self.rect.positions().zip(&self.drawn.2) {
            buffer[at].set_char(dots);
            if is_found || view.status == Status::Won {
                buffer[at].set_style(ratatui::style::Style::new().fg(colour).bold());
            }
        }
        // The frame's lower edge shows which part of the room's width is in sight.
        let [from, to] = [0.0, f32::from(window.size[0])].map(|cells| {
            ((window.corner[0] + cells * DOTS[0] * self.pitch) / self.size[0]).clamp(0.0, 1.0)
                * f32::from(self.rect.width)
        });
        paint::write(
            buffer,
            self.rect.x + from as u16,
            self.rect.bottom(),
            "━".repeat((to - from) as usize).fg(colour),
        );
        for turn in (0..8).filter(|_| view.hinted.is_some()).map(|step| step as f32 * std::f32::consts::FRAC_PI_4) {
            let reach = (90.0 * CLOSEST).min(27.0 * self.pitch);
            let around = view.hinted.map(|[x, y]| [x as f32 + reach * turn.cos(), y as f32 + reach * turn.sin()]);
            around
                .and_then(|point| self.position(point))
                .into_iter()
                .for_each(|at| paint::write(buffer, at.x, at.y, "✦".fg(colour).bold()));
        }
        self.position(self.aim)
            .into_iter()
            .for_each(|at| paint::write(buffer, at.x, at.y, "+".fg(ACCENT).bold().reversed()));
    }
}
