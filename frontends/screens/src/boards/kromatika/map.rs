//! The map: seven lands that take their colours back, and the panel that leads into one.

use glam::{Affine2, Vec2, vec2};
use huebox_core::games::kromatika::duel::Spell;
use huebox_core::games::kromatika::{Action, Boss, Land, Story};
use huebox_core::ports::frame::Align;
use huebox_core::{Hue, words};

use super::controls::{Control, Style};
use super::{act, lore, portrait};
use crate::boards::kromatika::controls::Request;
use crate::boards::kromatika::controls::{Choice, Controls};
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::Rect;
use huebox_ui::icons::Icon;
use huebox_ui::theme::{BODY, BUTTON_HEIGHT, CAPTION, CARD_CORNER, GAP, HEADING, LABEL, NIGHT, PAD, TIGHT, Tint};

/// The size of the map's pictures, which all overlay, and where each boss's island is in them.
const WORLD: Vec2 = vec2(1600.0, 1000.0);
const ISLANDS: [[f32; 2]; 8] =
    [[220., 760.], [210., 400.], [500., 165.], [950., 160.], [1370., 250.], [1380., 680.], [900., 800.], [790., 480.]];
const ISLAND: Vec2 = vec2(350.0, 280.0);

pub(super) struct MapStage {
    story: Story,
    /// Whose panel is up.
    open: Option<Boss>,
    /// The colour to take into that duel.
    colour: Option<Hue>,
}

struct Panel {
    whole: Rect,
    portrait: Rect,
    words: Rect,
    rooms: Rect,
    colours: Rect,
    buttons: Rect,
}

/// Where an island is drawn. A tall window has no room for the sea, so there they stand in two columns.
fn island(boss: Boss, area: Rect) -> Rect {
    if area.is_wide() {
        let sea = area.fit(WORLD.x / WORLD.y);
        Rect::around(sea.min + Vec2::from(ISLANDS[boss as usize]) * sea.size / WORLD, ISLAND * sea.size / WORLD)
    } else {
        let mut cell = area.inset(TIGHT).split(2, 4, 4.0).nth(boss as usize).unwrap_or(area);
        cell.cut_bottom(18.0);
        cell.fit(ISLAND.x / ISLAND.y)
    }
}

impl MapStage {
    pub(super) fn new(story: Story) -> Self {
        Self { story, open: None, colour: None }
    }

    pub(super) fn request(&mut self, request: Request) {
        match (request, self.open) {
            (Request::Open(index), _) => {
                self.open = Boss::ALL.get(index).copied();
                self.colour = self.open.and_then(|boss| self.story.colours_against(boss).last()?);
            }
            (Request::Select(index), Some(boss)) => self.colour = self.story.colours_against(boss).nth(index).flatten(),
            _ => self.open = None,
        }
    }

    fn panel(&self, boss: Boss, area: Rect) -> Panel {
        let rooms = if boss.land().is_some() { 3.0 * 44.0 + 2.0 * TIGHT + GAP } else { 0.0 };
        let colours =
            if self.story.can_challenge(boss) && self.story.colours_against(boss).count() > 1 { 70.0 } else { 0.0 };
        let whole = area.at_most(520.0, 2.0 * PAD + 170.0 + rooms + colours + BUTTON_HEIGHT + GAP);
        let mut rect = whole.inset(PAD);
        let buttons = rect.cut_bottom(BUTTON_HEIGHT + GAP).cut_bottom(BUTTON_HEIGHT);
        let (colours, rooms) = (rect.cut_bottom(colours), rect.cut_bottom(rooms).cut_bottom(rooms - GAP));
        let portrait = rect.cut_left((rect.size.y * 0.85).min(rect.size.x * 0.33));
        rect.cut_left(PAD);
        Panel { whole, portrait, words: rect, rooms, colours, buttons }
    }

    pub(super) fn controls(&self, area: Rect) -> Controls {
        let story = &self.story;
        let Some(boss) = self.open else {
            // The newest land comes first, so that the keyboard starts there.
            let reached = Boss::ALL.into_iter().rev().filter(|boss| story.has_reached(*boss));
            return reached
                .map(|boss| {
                    Control::new(
                        island(boss, area),
                        lore::place(boss),
                        Style::Region,
                        Choice::Ask(Request::Open(boss as usize)),
                    )
                })
                .collect();
        };
        let (mut panel, mut controls) = (self.panel(boss, area), Controls::new());
        for (land, (room, rect)) in
            boss.land().into_iter().cycle().zip((1..=Land::ROOMS).zip(panel.rooms.split(1, 3, TIGHT)))
        {
            let style = match (story.is_won(land, room), story.is_open(land, room)) {
                (true, _) => Style::Plain(Icon::Tick),
                (false, true) => Style::Primary(Icon::Search),
                (false, false) => Style::Plain(Icon::Lock),
            };
            controls.push(Control::new(
                rect,
                land.room_title(room),
                style,
                story.is_open(land, room).then(|| act(Action::Enter { land, room })),
            ));
        }
        for (index, (colour, rect)) in self.swatches(boss, &panel).enumerate() {
            controls.push(Control::new(
                rect,
                colour.map_or("no colour", Hue::name),
                Style::Region,
                Choice::Ask(Request::Select(index)),
            ));
        }
        let half = (panel.buttons.size.x - GAP) / 2.0;
        let (style, duel) = match story.can_challenge(boss) {
            true => (Style::Primary(Icon::Play), Some(act(Action::Challenge { boss, colour: self.colour }))),
            false => (Style::Plain(Icon::Lock), None),
        };
        controls.push(Control::new(
            panel.buttons.cut_left(half),
            "Close",
            Style::Plain(Icon::Back),
            Choice::Ask(Request::Close),
        ));
        controls.push(Control::new(panel.buttons.cut_right(half), "Duel", style, duel));
        controls
    }

    fn swatches(&self, boss: Boss, panel: &Panel) -> impl Iterator<Item = (Option<Hue>, Rect)> {
        let row = { panel.colours }.cut_bottom(40.0).at_most(8.0 * 44.0, 40.0);
        self.story
            .colours_against(boss)
            .zip(row.split(8, 1, 2.0).map(|rect| rect.fit(1.0)))
            .filter(move |_| row.size.y > 0.0)
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let sea = if area.is_wide() { area.fit(WORLD.x / WORLD.y) } else { area };
        canvas.card(sea, 6.0, 7.0, lore::PAPER);
        canvas.layer(Some(sea));
        if area.is_wide() {
            canvas.art("map/world", sea, &lore::palette(None));
        }
        for boss in Boss::ALL {
            let rect = island(boss, area);
            let scale = rect.size / ISLAND;
            let whole = Affine2::from_scale_angle_translation(
                scale,
                0.0,
                rect.centre() - Vec2::from(ISLANDS[boss as usize]) * scale,
            );
            let palette = lore::palette(self.story.is_beaten(boss).then(|| lore::colour(boss)));
            canvas.within(whole, 1.0, |canvas| {
                canvas.art(&format!("map/{}", lore::art(boss)), Rect { min: Vec2::ZERO, size: WORLD }, &palette)
            });
        }
        canvas.layer(None);
        Boss::ALL.into_iter().for_each(|boss| self.label(canvas, boss, island(boss, area)));
        if let Some(boss) = self.open {
            canvas.layer(None);
            canvas.add(Primitive::rect(sea.inset(-1.0), 6.0, canvas.theme.paper.fade(0.72)));
            self.draw_panel(canvas, boss, area);
        }
    }

    fn label(&self, canvas: &mut Canvas, boss: Boss, island: Rect) {
        let mut rect = Rect::around(island.at(0.5, 1.0) + vec2(0.0, 6.0), vec2(138.0, 27.0));
        let is_next = self.story.has_reached(boss) && !self.story.is_beaten(boss);
        let (fill, ink) = if is_next { (NIGHT, lore::PAPER) } else { (lore::PAPER, NIGHT) };
        canvas.add(Primitive::rect(rect, 14.0, fill));
        canvas.add(Primitive::rect(rect, 14.0, NIGHT).outline(1.5));
        let badge = rect.cut_left(28.0).at(0.6, 0.5);
        match boss.land().filter(|_| self.story.is_beaten(boss)) {
            Some(land) => canvas.gem(land.hue(), badge, 8.0),
            None => canvas.icon(if is_next { Icon::Play } else { Icon::Lock }, badge, 17.0, ink),
        }
        canvas.centred(lore::place(boss), rect.inset_xy(4.0, 0.0).moved(vec2(-4.0, 0.0)), LABEL, ink);
    }

    fn draw_panel(&self, canvas: &mut Canvas, boss: Boss, area: Rect) {
        let (theme, mut panel, lines) = (canvas.theme, self.panel(boss, area), lore::boss(boss));
        canvas.card(panel.whole, CARD_CORNER, 12.0, theme.card);
        portrait(canvas, lore::art(boss), panel.portrait, lore::colour(boss));
        canvas.text(lore::place(boss), panel.words.cut_top(30.0), HEADING, theme.ink, Align::Left);
        canvas.text(lines.name, panel.words.cut_top(22.0), LABEL, theme.accent, Align::Left);
        canvas.paragraph(format!("“{}”", lines.greeting), panel.words, BODY, theme.soft_ink, Align::Left);
        for (colour, rect) in self.swatches(boss, &panel) {
            canvas.add(Primitive::rect(rect, CARD_CORNER, theme.well));
            if colour == self.colour {
                canvas.add(Primitive::rect(rect, CARD_CORNER, theme.ink).outline(2.5));
                let spell = |hue: Hue| words::capitalised(Spell::ALL[hue as usize].name());
                let words = colour.map_or("Take no colour into the duel".to_owned(), |hue| {
                    format!("Your {} is enhanced, and theirs weakened", spell(hue))
                });
                canvas.centred(words, { panel.colours }.cut_top(30.0), CAPTION, theme.soft_ink);
            }
            match colour {
                Some(hue) => canvas.gem(hue, rect.centre(), rect.size.x * 0.27),
                None => canvas.icon(Icon::Minus, rect.centre(), 20.0, theme.soft_ink),
            }
        }
    }
}
