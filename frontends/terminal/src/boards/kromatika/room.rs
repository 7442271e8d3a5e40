//! A room that is being searched. It turns keys and the mouse into panning, zooming and picks, and draws the room.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2, vec2};
use huebox_client::games::Outbox;
use huebox_client::games::kromatika::{RoomCommand, has_covered_thing_left, names, pick_in_room, thing_name_at};
use huebox_core::art::FINE;
use huebox_core::games::kromatika::room::{Point, View};
use huebox_core::ports::input::Key;
use huebox_core::{Dir, Status};
use huebox_text::text;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{BorderType, Widget};

use super::braille::Picture;
use super::list;
use super::viewport::{Viewport, position_as_vector};
use crate::boards::board::Input;
use crate::paint::{self, ACCENT, FAINT, SOFT, cut_bottom};

/// The aim starts at these fractions of the room's size. Most things stand below its middle.
const FIRST_AIM: Vec2 = vec2(0.5, 0.6);
/// The cells that an arrow moves the aim by, across and down. Those are the same distance in the room.
const STEP_CELLS: Vec2 = vec2(2.0, 1.0);
/// This many leaps cross the viewport.
const LEAPS_ACROSS: u16 = 4;
/// A cell is several dots across, so a pick reaches this many dots from the aim.
const PICK_GRACE_DOTS: f32 = 2.0;

/// The columns from the aim to the name of what is under it.
const NAME_DISTANCE: u16 = 3;
/// The columns from the frame's corner to the room's title.
const TITLE_INDENT: u16 = 2;

/// A hint brings its thing this many dots from the middle, so as not to put the aim on it.
const HINT_OFFSET_DOTS: f32 = 5.0;
const HINT_SPARKLES: u8 = 8;
/// The radius of the ring of sparkles, in the room's units. It is at most `MOST_HINT_RADIUS_DOTS` on the screen, so
/// that the ring stays in sight close up.
const HINT_RADIUS: f32 = 90.0 * FINE as f32;
const MOST_HINT_RADIUS_DOTS: f32 = 27.0;

pub(super) struct RoomStage {
    viewport: Viewport,
    /// The point of the room that Space picks.
    aim: Vec2,
    hold: Option<Hold>,
    /// The last hint that was brought into sight.
    followed_hint: Option<Point>,
    picture: Picture,
}

/// The mouse's button is down on the room.
#[derive(Clone, Copy)]
struct Hold {
    at: Position,
    has_moved: bool,
}

impl RoomStage {
    pub(super) fn new(room: &View) -> Self {
        let room_size = point_as_vector(room.scene.picture.size);
        let aim = room_size * FIRST_AIM;
        let viewport = Viewport::new(room_size, aim);
        Self { viewport, aim, hold: None, followed_hint: None, picture: Picture::default() }
    }

    /// Puts the aim on a point, in the middle of the viewport.
    pub(super) fn look_at(&mut self, point: Point) {
        self.aim = point_as_vector(point);
        self.viewport.centre_on(self.aim);
    }

    pub(super) fn input(&mut self, input: Input, room: &View, outbox: &mut Outbox) {
        match input {
            Input::Key(Key::Space | Key::Enter) => self.pick(room, outbox),
            Input::Key(Key::Arrow(dir)) => {
                self.move_aim(unit_vector(dir) * STEP_CELLS);
                self.keep_aim_in_sight();
            }
            Input::Key(Key::Letter(letter)) => {
                if let Some(command) = RoomCommand::of_letter(letter) {
                    self.carry_out(command);
                }
            }
            Input::WheelUp(at) if self.viewport.rect.contains(at) => {
                self.aim = self.viewport.point_at(at);
                self.carry_out(RoomCommand::ZoomIn);
            }
            Input::WheelDown(at) if self.viewport.rect.contains(at) => {
                self.aim = self.viewport.point_at(at);
                self.carry_out(RoomCommand::ZoomOut);
            }
            Input::Press(at) if self.viewport.rect.contains(at) => {
                self.aim = self.viewport.point_at(at);
                self.hold = Some(Hold { at, has_moved: false });
            }
            Input::Drag(at) => self.drag_to(at),
            Input::Release(_) => {
                let hold = self.hold.take();
                if hold.is_some_and(|hold| !hold.has_moved) {
                    self.pick(room, outbox);
                }
            }
            _ => {}
        }
    }

    fn carry_out(&mut self, command: RoomCommand) {
        match command {
            RoomCommand::Leap(dir) => {
                let rect = self.viewport.rect;
                let leap = vec2((rect.width / LEAPS_ACROSS).into(), (rect.height / LEAPS_ACROSS).into());
                self.move_aim(unit_vector(dir) * leap);
                self.viewport.pan(unit_vector(dir) * leap);
            }
            RoomCommand::ZoomIn => self.viewport.zoom_in_about(self.aim),
            RoomCommand::ZoomOut => self.viewport.zoom_out_about(self.aim),
        }
        self.keep_aim_in_sight();
    }

    fn move_aim(&mut self, cells: Vec2) {
        let last_point = self.viewport.room_size() - 1.0;
        self.aim = (self.aim + cells * self.viewport.cell_size()).clamp(Vec2::ZERO, last_point);
    }

    fn keep_aim_in_sight(&mut self) {
        if self.viewport.position_of(self.aim).is_none() {
            self.viewport.centre_on(self.aim);
        }
    }

    fn drag_to(&mut self, at: Position) {
        if let Some(hold) = self.hold
            && hold.at != at
        {
            self.viewport.pan(position_as_vector(hold.at) - position_as_vector(at));
            self.hold = Some(Hold { at, has_moved: true });
        }
    }

    fn pick(&self, room: &View, outbox: &mut Outbox) {
        let radius = PICK_GRACE_DOTS * self.viewport.pitch();
        pick_in_room(room, self.aim.as_ivec2().into(), radius as u32, outbox);
    }

    /// Draws the room in its frame, over the list of things to find. A new hint also moves the viewport and the aim.
    ///
    /// `offers` name the keys that have no button, and are written on the frame.
    pub(super) fn draw(&mut self, buffer: &mut Buffer, mut area: Rect, room: &View, offers: &[String]) {
        let colour = paint::colour(room.land.hue());
        let list = list::paragraph(room);
        let list_rows = list.line_count(area.width) as u16;
        list.render(cut_bottom(&mut area, list_rows), buffer);
        self.viewport.rect = paint::frame(buffer, area, BorderType::Rounded, FAINT);
        let title = format!(" {} ", names::room(room.land, room.room));
        paint::write(buffer, area.x + TITLE_INDENT, area.y, title.fg(colour).bold());
        draw_notes(buffer, area, room, offers);

        if let Some(point) = room.hinted
            && room.hinted != self.followed_hint
        {
            self.follow_hint(point);
        }
        self.draw_scene(buffer, room, colour);
        self.draw_pan_bar(buffer, colour);
        if let Some(point) = room.hinted {
            self.draw_hint(buffer, point_as_vector(point), colour);
        }
        self.write_at(buffer, self.aim, "+".fg(ACCENT).bold().reversed());
        self.draw_name(buffer, room);
    }

    /// Writes the name of what is under the aim beside it, if the view tells that. It goes on the roomier side.
    fn draw_name(&self, buffer: &mut Buffer, room: &View) {
        let name = thing_name_at(room, self.aim.as_ivec2().into());
        let (Some(name), Some(at)) = (name, self.viewport.position_of(self.aim)) else { return };
        let label = format!(" {name} ").fg(ACCENT).reversed();
        let rect = self.viewport.rect;
        let is_in_left_half = at.x < rect.x + rect.width / 2;
        let x = if is_in_left_half {
            at.x + NAME_DISTANCE
        } else {
            at.x.saturating_sub(NAME_DISTANCE - 1 + label.width() as u16)
        };
        paint::write(buffer, x, at.y, label);
    }

    /// Pans to bring a hinted point near the middle, and puts the aim in the middle.
    fn follow_hint(&mut self, point: Point) {
        self.followed_hint = Some(point);
        self.viewport.centre_on(point_as_vector(point) + HINT_OFFSET_DOTS * self.viewport.pitch());
        let rect = self.viewport.rect;
        self.aim = self.viewport.point_at(Position::new(rect.x + rect.width / 2, rect.y + rect.height / 2));
    }

    /// Draws the room in braille. Found things have the land's colour. A won room has its own colours, or under
    /// rules 1 the land's.
    fn draw_scene(&mut self, buffer: &mut Buffer, room: &View, colour: Color) {
        self.picture.update(room, self.viewport.region());
        for (at, cell) in self.viewport.rect.positions().zip(self.picture.cells()) {
            buffer[at].set_char(cell.dots);
            if let Some(paint) = cell.paint {
                buffer[at].set_style(Style::new().fg(Color::Black).bg(paint));
            } else if cell.is_found || room.status == Status::Won {
                buffer[at].set_style(Style::new().fg(colour).bold());
            }
        }
    }

    /// Draws a bar on the frame's lower edge, which shows which part of the room's width is in sight.
    fn draw_pan_bar(&self, buffer: &mut Buffer, colour: Color) {
        let rect = self.viewport.rect;
        let column_of = |x: f32| (x / self.viewport.room_size().x).clamp(0.0, 1.0) * f32::from(rect.width);
        let left_edge = self.viewport.corner().x;
        let start = column_of(left_edge);
        let end = column_of(left_edge + self.viewport.span().x);
        paint::write(buffer, rect.x + start as u16, rect.bottom(), "━".repeat((end - start) as usize).fg(colour));
    }

    fn draw_hint(&self, buffer: &mut Buffer, centre: Vec2, colour: Color) {
        let radius = HINT_RADIUS.min(MOST_HINT_RADIUS_DOTS * self.viewport.pitch());
        for sparkle in 0..HINT_SPARKLES {
            let angle = TAU * f32::from(sparkle) / f32::from(HINT_SPARKLES);
            self.write_at(buffer, centre + radius * Vec2::from_angle(angle), "✦".fg(colour).bold());
        }
    }

    /// Writes a sign over a point of the room, if that is in sight.
    fn write_at(&self, buffer: &mut Buffer, point: Vec2, sign: Span<'_>) {
        if let Some(at) = self.viewport.position_of(point) {
            paint::write(buffer, at.x, at.y, sign);
        }
    }
}

/// Writes at the right of the frame's top edge what the list's sign means, and which other keys there are.
fn draw_notes(buffer: &mut Buffer, frame: Rect, room: &View, offers: &[String]) {
    let mut notes = Vec::new();
    if has_covered_thing_left(room) {
        notes.push(text!("kromatika-list-key-covered", sign = list::COVERED_SIGN));
    }
    notes.extend_from_slice(offers);
    if !notes.is_empty() {
        let top_edge = Rect { height: 1, ..frame }.inner(Margin::new(TITLE_INDENT, 0));
        Line::from(format!(" {} ", notes.join("  ")).fg(SOFT)).right_aligned().render(top_edge, buffer);
    }
}

fn point_as_vector(point: Point) -> Vec2 {
    IVec2::from(point).as_vec2()
}

fn unit_vector(dir: Dir) -> Vec2 {
    let (down, right) = dir.offset();
    vec2(right.into(), down.into())
}
