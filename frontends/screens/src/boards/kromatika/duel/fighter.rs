//! A fighter's panel: the portrait, the name, the HP, and the enchantments that are on that side.

use glam::{Vec2, vec2};
use huebox_client::games::kromatika::{names, of_side, spells};
use huebox_core::Hue;
use huebox_core::games::kromatika::duel::{Enchantment, FULL_HP, Side, View};
use huebox_text::text;
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::Rect;
use huebox_ui::motion::Counter;
use huebox_ui::theme::{self, CAPTION, GAP, LABEL, PAD, TIGHT};
use huebox_ui::widgets::{Role, Widget, column, label, paragraph, picture, row};

use super::card_drawing::hue_of_turn;
use super::portrait::Portrait;
use super::side_card::side_card;
use super::spell_icon::{draw_spell_icon, named_spell_icon};
use crate::boards::board::Moment;

const NAME_ROW_HEIGHT: f32 = 34.0;
const SMALL_GAP: f32 = 4.0;
const OWN_SPELL_SIDE: f32 = 28.0;
const TALL_ENCHANTMENTS_HEIGHT: f32 = 34.0;

const COMPACT_PADDING: Vec2 = vec2(6.0, 3.0);
const COMPACT_PORTRAIT_WIDTH: f32 = 56.0;
const COMPACT_ENCHANTMENTS_HEIGHT: f32 = 22.0;

const TURN_OUTLINE: f32 = 3.5;

const HP_ROW_HEIGHT: f32 = 24.0;
const HP_NUMBER_WIDTH: f32 = 36.0;
const HP_BAR_THICKNESS: f32 = 12.0;
/// The bar is red at this fraction of the full HP, and below it.
const LOW_HP_FRACTION: f32 = 0.3;

/// An enchantment is its spell's tile, and beside that a dot for each round. Together they have this shape.
const ENCHANTMENT_ASPECT: f32 = 1.4;
const ENCHANTMENT_MARGIN: f32 = 1.0;
/// These are fractions of the tile's side. The first dot is lowest, and the others stand over it.
const FIRST_DOT: Vec2 = vec2(1.16, 0.8);
const DOT_PITCH: f32 = 0.3;
const DOT_RADIUS: f32 = 0.1;

/// One side of a duel at one moment.
#[derive(Clone, Copy)]
pub(super) struct Fighter<'a> {
    pub(super) duel: &'a View,
    pub(super) side: Side,
    pub(super) hp: Counter,
    pub(super) portrait: &'a Portrait,
    pub(super) has_the_turn: bool,
    pub(super) moment: Moment,
}

impl<'a> Fighter<'a> {
    /// Makes the panel for a column beside the table. There a boss also shows the spell of its own colour.
    pub(super) fn tall_panel<M: 'a>(self) -> Widget<'a, M> {
        let name = paragraph(names::fighter(self.duel, self.side), LABEL).flex(1.0);
        let mut name_row = row().min_height(NAME_ROW_HEIGHT).gap(SMALL_GAP).centre_across().child(name);
        if let (Side::Boss, Some(own_spell)) = (self.side, spells::of_hue(self.duel.boss)) {
            name_row = name_row.child(named_spell_icon(own_spell, OWN_SPELL_SIDE));
        }
        self.card()
            .padding(GAP)
            .child(self.portrait().grow())
            .child(name_row)
            .child(self.hp_row())
            .child(self.enchantments(TALL_ENCHANTMENTS_HEIGHT))
    }

    /// Makes the panel for a deep strip over the table.
    pub(super) fn middling_panel<M: 'a>(self) -> Widget<'a, M> {
        self.card()
            .padding_xy(TIGHT, COMPACT_PADDING.x)
            .child(self.portrait().grow())
            .child(label(names::fighter(self.duel, self.side), CAPTION).space_above(SMALL_GAP))
            .child(self.hp_row())
            .child(self.enchantments(COMPACT_ENCHANTMENTS_HEIGHT))
    }

    /// Makes the panel for a shallow strip over the table.
    pub(super) fn compact_panel<M: 'a>(self) -> Widget<'a, M> {
        let figures = column()
            .flex(1.0)
            .centre_along()
            .child(paragraph(names::fighter(self.duel, self.side), CAPTION))
            .child(self.hp_row())
            .child(self.enchantments(COMPACT_ENCHANTMENTS_HEIGHT));
        let content = row().grow().gap(SMALL_GAP).child(self.portrait().width(COMPACT_PORTRAIT_WIDTH)).child(figures);
        self.card().padding_xy(COMPACT_PADDING.x, COMPACT_PADDING.y).child(content)
    }

    /// Makes the panel's card, which has an edge while the turn is this side's.
    fn card<M: 'a>(self) -> Widget<'a, M> {
        let id = match self.side {
            Side::Player => "kromatika-player",
            Side::Boss => "kromatika-boss",
        };
        let colour = theme::hue(hue_of_turn(self.side, self.duel.boss));
        let edge = picture(move |canvas, rect| canvas.add(Primitive::rect(rect, PAD, colour).outline(TURN_OUTLINE)));
        side_card(id, names::fighter(self.duel, self.side)).children(self.has_the_turn.then(|| edge.covering_parent()))
    }

    fn portrait<M: 'a>(self) -> Widget<'a, M> {
        picture(move |canvas, rect| self.portrait.draw(canvas, rect, self.duel, self.side))
    }

    fn hp_row<M: 'a>(self) -> Widget<'a, M> {
        let bar = picture(move |canvas, rect| draw_hp_bar(canvas, rect, self.hp));
        let number = label(huebox_text::number(self.moment.count(self.hp)), LABEL).right_aligned();
        row()
            .height(HP_ROW_HEIGHT)
            .centre_across()
            .child(bar.grow().height(HP_BAR_THICKNESS))
            .child(number.width(HP_NUMBER_WIDTH).named(text!("kromatika-hp", hp = self.hp.to)))
    }

    fn enchantments<M: 'a>(self, height: f32) -> Widget<'a, M> {
        let mut tiles = row().height(height);
        for &enchantment in of_side(&self.duel.enchantments, self.side) {
            let spell = names::spell(enchantment.spell);
            let name = text!("kromatika-enchantment", spell = spell, rounds = enchantment.rounds);
            let tile = picture(move |canvas, rect| draw_enchantment(canvas, rect, enchantment));
            tiles = tiles.child(tile.described_as(Role::Image, name).flex(1.0).max_width(height * ENCHANTMENT_ASPECT));
        }
        tiles
    }
}

fn draw_hp_bar(canvas: &mut Canvas, rect: Rect, hp: Counter) {
    let fraction = canvas.count(hp) as f32 / f32::from(FULL_HP);
    // The line's round ends reach past its points.
    let track = rect.inset_xy(HP_BAR_THICKNESS / 2.0, 0.0);
    let start = track.at(0.0, 0.5);
    canvas.add(Primitive::line(start, track.at(1.0, 0.5), HP_BAR_THICKNESS, canvas.theme.well));
    if fraction > 0.0 {
        let hue = if fraction > LOW_HP_FRACTION { Hue::Green } else { Hue::Red };
        canvas.add(Primitive::line(start, track.at(fraction, 0.5), HP_BAR_THICKNESS, theme::hue(hue)));
    }
}

fn draw_enchantment(canvas: &mut Canvas, slot: Rect, enchantment: Enchantment) {
    let rect = slot.fit(ENCHANTMENT_ASPECT);
    let tile = Rect { min: rect.min, size: Vec2::splat(rect.size.y) };
    draw_spell_icon(canvas, enchantment.spell, tile.inset(ENCHANTMENT_MARGIN));
    for round in 0..enchantment.rounds {
        let dot = tile.at(FIRST_DOT.x, FIRST_DOT.y - DOT_PITCH * f32::from(round));
        canvas.add(Primitive::circle(dot, tile.size.y * DOT_RADIUS, theme::hue(enchantment.spell.hue())));
    }
}
