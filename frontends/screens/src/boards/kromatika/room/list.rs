//! A room's list: a chip or a silhouette for each thing, which is struck out where it stands once that is found.

use std::collections::BTreeMap;

use glam::Vec2;
use huebox_client::games::kromatika::{ListItem, list_items};
use huebox_core::Millis;
use huebox_core::art::Picture;
use huebox_core::games::kromatika::room::{Clue, View};
use huebox_core::ports::frame::Colour;
use huebox_text::text;
use huebox_ui::art::{coarse, line_art};
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::Rect;
use huebox_ui::icons::Icon;
use huebox_ui::measure;
use huebox_ui::motion::ease_out;
use huebox_ui::theme::{self, Font, Tint, WHITE};
use huebox_ui::widgets::{Ink, Role, Widget, column, icon, label, picture, row};

use super::layout::{Layout, Need};

const NAME_FONT: Font = Font { size: 14.0, weight: 600 };
/// A riddle is lighter than a name, and on a tinted chip.
const RIDDLE_FONT: Font = Font { size: 14.0, weight: 450 };
const RIDDLE_TINT: f32 = 0.14;

const CHIP_CORNER: f32 = 10.0;
const CHIP_LIFT: f32 = 1.5;
/// The space at each side of a chip's words, and between those and a sign.
const CHIP_PADDING: f32 = 7.0;
const SIGN_GAP: f32 = 4.0;
const COVER_SIGN_SIDE: f32 = 17.0;
/// A trio has a dot for each of its three, in a square of this side.
const DOT_SIDE: f32 = 11.0;
const DOT_RADIUS: f32 = 4.0;
const DOT_LINE: f32 = 1.5;
const SILHOUETTE_MARGIN: f32 = 5.0;

const STRIKE_WIDTH: f32 = 2.0;
const STRIKE_MS: u64 = 260;
const GLOW_MS: u64 = 700;

pub(super) struct List {
    items: Vec<ListItem>,
    pub(super) needs: Vec<Need>,
    colour: Colour,
    /// When each item last had a find, by its name.
    found_at: BTreeMap<&'static str, Millis>,
}

impl List {
    pub(super) fn new(room: &View) -> Self {
        let items = list_items(room);
        let needs = items.iter().map(need_of).collect();
        Self { items, needs, colour: theme::hue(room.land.hue()), found_at: BTreeMap::new() }
    }

    pub(super) fn show(&mut self, room: &View) {
        self.items = list_items(room);
    }

    pub(super) fn note_find(&mut self, name: &'static str, now: Millis) {
        self.found_at.insert(name, now);
    }

    pub(super) fn widget<'a, M: 'a>(&self, layout: &Layout) -> Widget<'a, M> {
        let mut list = column().id("kromatika-list").described_as(Role::List, text!("kromatika-list"));
        for (item, rect) in self.items.iter().zip(&layout.items) {
            list = list.child(self.chip(item).pinned_at(*rect));
        }
        list.pinned_at(layout.strip)
    }

    fn chip<'a, M: 'a>(&self, item: &ListItem) -> Widget<'a, M> {
        let finding = Finding {
            is_done: item.entry.is_done(),
            last_find: self.found_at.get(item.entry.name).copied(),
            colour: self.colour,
        };
        let id = format!("kromatika-thing-{}", item.entry.name);
        let content = match item.entry.silhouette {
            Some(shape) => picture(move |canvas, rect| draw_silhouette(canvas, rect, shape, finding))
                .grow()
                .id(id)
                .described_as(Role::Image, item.spoken()),
            None => words_and_signs(item, id, finding),
        };
        let is_riddle = item.entry.clue == Clue::Riddle;
        column().centre_along().child(content).painted(move |canvas, rect| draw_chip(canvas, rect, is_riddle, finding))
    }
}

/// How far the finding of one item has come.
#[derive(Clone, Copy)]
struct Finding {
    is_done: bool,
    last_find: Option<Millis>,
    /// The land's colour.
    colour: Colour,
}

impl Finding {
    /// Returns how far an animation has come that began with the last find.
    fn progress(self, canvas: &mut Canvas, millis: u64) -> f32 {
        self.last_find.map_or(1.0, |since| canvas.progress(since, millis))
    }
}

/// Returns what an item needs for the longer of its clue and its answer.
fn need_of(item: &ListItem) -> Need {
    if item.entry.silhouette.is_some() {
        return Need::Silhouette;
    }
    let clue_font = if item.entry.clue == Clue::Riddle { RIDDLE_FONT } else { NAME_FONT };
    let mut width = measure::width(&item.clue, clue_font).max(measure::width(&item.answer, NAME_FONT));
    if item.entry.covered {
        width += SIGN_GAP + COVER_SIGN_SIDE;
    }
    if item.entry.count > 1 {
        width += SIGN_GAP + DOT_SIDE * f32::from(item.entry.count);
    }
    Need::Words(width.ceil() + 2.0 * CHIP_PADDING)
}

fn words_and_signs<'a, M: 'a>(item: &ListItem, id: String, finding: Finding) -> Widget<'a, M> {
    let font = if item.entry.clue == Clue::Riddle && !finding.is_done { RIDDLE_FONT } else { NAME_FONT };
    let ink = if finding.is_done { Ink::Soft } else { Ink::Normal };
    let words = label(item.words(), font).ink(ink).id(id).named(item.spoken());
    let struck_words = column().child(words).painted(move |canvas, rect| {
        if finding.is_done {
            draw_strike(canvas, rect.at(0.0, 0.5), rect.at(1.0, 0.5), finding);
        }
    });

    let mut line = row().centre_along().centre_across().gap(SIGN_GAP);
    if item.entry.covered {
        line = line.child(icon(Icon::Drawer, COVER_SIGN_SIDE, if finding.is_done { Ink::Soft } else { Ink::Accent }));
    }
    line = line.child(struck_words);
    if item.entry.count > 1 {
        line = line.child(dots(item.entry.count, item.entry.found, finding.colour));
    }
    line
}

/// Makes a dot for each of several things, of which those that are found are filled.
fn dots<'a, M: 'a>(count: u8, found: u8, colour: Colour) -> Widget<'a, M> {
    let dots = picture(move |canvas, rect| {
        for (number, place) in (1..).zip(rect.split(count.into(), 1, 0.0)) {
            if number <= found {
                canvas.add(Primitive::circle(place.centre(), DOT_RADIUS, colour));
            }
            canvas.add(Primitive::circle(place.centre(), DOT_RADIUS, canvas.theme.soft_ink).outline(DOT_LINE));
        }
    });
    dots.width(DOT_SIDE * f32::from(count)).height(DOT_SIDE)
}

/// Draws a chip's card, which glows in the land's colour after a find and sinks once it is done.
fn draw_chip(canvas: &mut Canvas, rect: Rect, is_riddle: bool, finding: Finding) {
    let theme = canvas.theme;
    if finding.is_done {
        canvas.add(Primitive::rect(rect, CHIP_CORNER, theme.well));
    } else {
        let tint = if is_riddle { RIDDLE_TINT } else { 0.0 };
        canvas.card(rect, CHIP_CORNER, CHIP_LIFT, theme.card.mix(finding.colour, tint));
    }
    let faded = finding.progress(canvas, GLOW_MS);
    if faded < 1.0 {
        canvas.add(Primitive::rect(rect, CHIP_CORNER, finding.colour.fade(1.0 - faded)));
    }
}

fn draw_strike(canvas: &mut Canvas, from: Vec2, to: Vec2, finding: Finding) {
    let drawn = ease_out(finding.progress(canvas, STRIKE_MS));
    canvas.add(Primitive::line(from, from.lerp(to, drawn), STRIKE_WIDTH, canvas.theme.soft_ink));
}

fn draw_silhouette(canvas: &mut Canvas, rect: Rect, shape: &'static Picture, finding: Finding) {
    let size = coarse(shape.size);
    let inside = rect.inset(SILHOUETTE_MARGIN);
    let transform = inside.fitting(size);
    let colour = if finding.is_done { finding.colour } else { canvas.theme.ink };
    for part in &shape.parts {
        canvas.drawing(&line_art(part, WHITE, WHITE), transform, colour);
    }
    if finding.is_done {
        draw_strike(canvas, inside.at(0.0, 1.0), inside.at(1.0, 0.0), finding);
    }
}
