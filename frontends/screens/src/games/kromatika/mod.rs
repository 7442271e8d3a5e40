//! Kromatika's board: shows the map, a room or a duel, and the cut scenes and panels between them.

mod cutscene;
mod duel;
mod lessons;
mod lore;
mod map;
mod room;

use glam::{Vec2, vec2};
use huebox_core::games::kromatika::{Action, Boss, Event, Land, StageView, Story, View};
use huebox_core::ports::frame::{Align, Colour};
use huebox_core::ports::input::{Key, Phase, Pointer};
use huebox_core::ports::{Snapshot, Voice};
use huebox_core::{Cell, Hue, Millis, Seat, Status, words};

use self::cutscene::Cutscene;
use self::duel::DuelStage;
use self::map::MapStage;
use self::room::RoomStage;
use super::{Board, Context, Face, Request, Stat, Verdict, events};
use crate::screens::{Choice, Controls};
use crate::ui::canvas::{Canvas, Figure};
use crate::ui::controls::{Control, Style};
use crate::ui::geometry::Rect;
use crate::ui::icons::Icon;
use crate::ui::theme::{self, BODY, BUTTON_HEIGHT, CARD_CORNER, GAP, HEADING, PAD, Tint};

pub(super) const FACE: Face = Face {
    hue: Hue::Violet,
    blurb: "Seek, find and duel to bring the colours back.",
    pointer: "Drag to look around a room, and scroll or pinch to zoom. Press a thing to pick it, or a card to turn it.",
    keys: "W, A, S and D move in leaps and the arrows in steps. Space picks, + and − zoom. H hints, B opens the book, M the map.",
    lessons: lessons::LESSONS,
    picture: |canvas| {
        canvas.art("cast/dudak", Rect::square(Vec2::splat(50.0), 112.0), &lore::palette(Some(theme::hue(Hue::Violet))))
    },
    presets: &[],
    board: |snapshot, now| {
        let huebox_core::View::Kromatika(view) = &snapshot.view else { return None };
        let opens = view.story.is_some() && snapshot.outcomes[0].moves == 0 && snapshot.running;
        let (stage, cutscene) = (Stage::new(view, snapshot.at, now), opens.then(|| Cutscene::new(lore::OPENING, now)));
        let told = view.story.as_ref().map_or(0, |story| story.bosses_beaten);
        Some(Box::new(KromatikaBoard { view: View::clone(view), stage, cutscene, told, is_concluded: false }))
    },
};

struct KromatikaBoard {
    view: View,
    stage: Stage,
    cutscene: Option<Cutscene>,
    /// How many bosses' cut scenes have been shown.
    told: u8,
    /// Whether a room or duel of the story is over, and its panel is up.
    is_concluded: bool,
}

enum Stage {
    Map(MapStage),
    Room(RoomStage),
    Duel(Box<DuelStage>),
}

fn act(action: Action) -> Choice {
    Choice::Act(huebox_core::Action::Kromatika(action))
}

impl Stage {
    fn new(view: &View, at: Millis, now: Millis) -> Self {
        match &view.stage {
            StageView::Map => Self::Map(MapStage::new(view.story.clone().unwrap_or_default())),
            StageView::Room(room) => Self::Room(RoomStage::new(room, at)),
            StageView::Duel(duel) => Self::Duel(Box::new(DuelStage::new(duel, now))),
        }
    }

    fn settles_at(&self) -> Option<Millis> {
        match self {
            Self::Map(_) => Some(Millis::ZERO),
            Self::Room(room) => Some(room.settles_at()),
            Self::Duel(duel) => duel.settles_at(),
        }
    }
}

impl KromatikaBoard {
    fn status(&self) -> Status {
        match &self.view.stage {
            StageView::Map => Status::Playing,
            StageView::Room(room) => room.status,
            StageView::Duel(duel) => duel.status,
        }
    }

    fn panel(area: Rect) -> Rect {
        { area.inset(PAD) }.cut_bottom(190.0).at_most(400.0, 190.0)
    }

    fn is_covered(&self) -> bool {
        self.cutscene.is_some() || self.is_concluded
    }
}

impl Board for KromatikaBoard {
    fn show(&mut self, snapshot: &Snapshot, cx: &mut Context<'_>) {
        let huebox_core::View::Kromatika(view) = &snapshot.view else { return };
        let events: Vec<&Event> = events!(snapshot, Kromatika).collect();
        if events.contains(&&Event::Travelled) {
            // After a land's last room, the map opens on that land's boss.
            let boss = match &self.view.stage {
                StageView::Room(room) if room.room == Land::ROOMS && room.status == Status::Won => {
                    Some(room.land.boss())
                }
                _ => None,
            };
            (self.stage, self.is_concluded) = (Stage::new(view, snapshot.at, cx.now), false);
            if let (Stage::Map(map), Some(boss)) = (&mut self.stage, boss) {
                map.request(Request::Open(boss as usize));
            }
            cx.effects.clear();
        }
        match (&mut self.stage, &view.stage) {
            (Stage::Room(stage), StageView::Room(room)) => {
                stage.show(
                    room,
                    snapshot.at,
                    events.iter().filter_map(|event| if let Event::Room(event) = event { Some(event) } else { None }),
                    cx,
                );
            }
            (Stage::Duel(stage), StageView::Duel(duel)) => {
                stage.show(
                    duel,
                    events.iter().filter_map(|event| if let Event::Duel(event) = event { Some(*event) } else { None }),
                );
            }
            _ => {}
        }
        self.view = View::clone(view);
        self.tick(cx);
    }

    fn refused(&mut self, _cx: &mut Context<'_>) {
        if let Stage::Duel(duel) = &mut self.stage {
            duel.refused();
        }
    }

    fn pointer(&mut self, pointer: Pointer, phase: Phase, at: Vec2, cx: &mut Context<'_>) -> bool {
        match (self.is_covered(), &mut self.stage) {
            (false, Stage::Room(room)) => room.pointer(pointer, phase, at, cx),
            (false, Stage::Duel(duel)) => duel.pointer(phase, at, cx),
            _ => false,
        }
    }

    fn key(&mut self, key: Key, cx: &mut Context<'_>) {
        match &mut self.stage {
            Stage::Room(room) => room.key(key, cx),
            Stage::Duel(duel) => duel.key(key, cx),
            Stage::Map(_) => {}
        }
    }

    fn steers(&self) -> bool {
        matches!(self.stage, Stage::Room(_))
    }

    fn repeats(&self, key: Key) -> bool {
        matches!(key, Key::Arrow(_))
            || matches!((&self.stage, key), (Stage::Room(_), Key::Letter('w' | 'a' | 's' | 'd' | '+' | '=' | '-')))
    }

    fn zoom(&mut self, at: Vec2, factor: f32, cx: &mut Context<'_>) {
        if let Stage::Room(room) = &mut self.stage {
            room.zoom(factor, at, cx.area);
        }
    }

    fn tick(&mut self, cx: &mut Context<'_>) {
        if let Stage::Duel(duel) = &mut self.stage {
            duel.tick(cx);
        }
        self.cutscene.take_if(|cutscene| cutscene.is_finished(cx.now));
        let Some(story) = &self.view.story else { return };
        let is_done = self.status().is_over() && self.stage.settles_at().is_some_and(|at| at <= cx.now);
        self.is_concluded = is_done && !story.is_beaten(Boss::Final);
        // A gem's scene plays once the duel has been left, and the ending as soon as it is won.
        if self.told < story.bosses_beaten && (!self.status().is_over() || (is_done && !self.is_concluded)) {
            self.told = story.bosses_beaten;
            self.cutscene = Some(Cutscene::new(lore::boss(Boss::ALL[usize::from(self.told) - 1]).scenes, cx.now));
            cx.effects.clear();
            cx.sounds.tune(Voice::Chime, &[0, 2, 4, 5, 7, 9, 10], 110, 50);
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _time: Millis) {
        match (&self.cutscene, &self.stage) {
            (Some(cutscene), _) => return cutscene.draw(canvas, area),
            (None, Stage::Map(map)) => map.draw(canvas, area),
            (None, Stage::Room(room)) => room.draw(canvas, area),
            (None, Stage::Duel(duel)) => duel.draw(canvas, area),
        }
        if self.is_concluded {
            let (theme, panel, (headline, detail)) = (canvas.theme, Self::panel(area), lore::summary(&self.view.stage));
            canvas.layer(None);
            canvas.card(panel, CARD_CORNER, 12.0, theme.card);
            canvas.add(Figure::rect(panel, CARD_CORNER, theme.ink.fade(0.8)).outline(2.0));
            let mut rect = panel.inset(PAD);
            rect.cut_bottom(BUTTON_HEIGHT + GAP);
            canvas.centred(headline, rect.cut_top(32.0), HEADING, theme.ink);
            canvas.paragraph(detail, rect, BODY, theme.soft_ink, Align::Centre);
        } else if let Some(at) = self.stage.settles_at().filter(|at| self.status().is_over() && *at > canvas.now) {
            canvas.redraw_in(at - canvas.now);
        }
    }

    fn stats(&self, canvas: &mut Canvas, time: Millis) -> Vec<Stat> {
        match (&self.stage, &self.view.story) {
            (Stage::Room(room), _) if self.cutscene.is_none() => room.stats(canvas, time),
            (Stage::Duel(duel), _) if self.cutscene.is_none() => duel.stats(),
            (_, Some(Story { score, bosses_beaten, .. })) => {
                vec![Stat::new("Score", *score), Stat::worded("Gems", format!("{}/7", bosses_beaten.min(&7)))]
            }
            (_, None) => Vec::new(),
        }
    }

    fn buttons(&self) -> Vec<(&'static str, Icon, Option<Choice>)> {
        let is_free = !self.is_covered() && !self.status().is_over();
        let own = match &self.view.stage {
            StageView::Map => return Vec::new(),
            StageView::Room(room) => ("Hint", Icon::Hint, (is_free && room.hints > 0).then(|| act(Action::Hint))),
            StageView::Duel(_) => ("Book of spells", Icon::Book, is_free.then_some(Choice::Ask(Request::Open(0)))),
        };
        [own].into_iter().chain(self.view.story.as_ref().map(|_| ("Map", Icon::Map, Some(act(Action::Map))))).collect()
    }

    fn controls(&self, area: Rect) -> Controls {
        match (&self.cutscene, &self.stage) {
            (Some(_), _) => cutscene::controls(area),
            _ if self.is_concluded => {
                let steps: Vec<_> =
                    lore::next_step(&self.view.stage).into_iter().chain([("To the map", Action::Map)]).collect();
                let rects = Self::panel(area).inset(PAD).cut_bottom(BUTTON_HEIGHT).split(steps.len(), 1, GAP);
                let styles = [Style::Primary(Icon::Next), Style::Plain(Icon::Map)];
                steps
                    .into_iter()
                    .zip(rects.zip(styles))
                    .map(|((label, action), (rect, style))| Control::new(rect, label, style, act(action)))
                    .collect()
            }
            (None, Stage::Map(map)) => map.controls(area),
            (None, Stage::Room(room)) => room.controls(area),
            (None, Stage::Duel(duel)) => duel.controls(area),
        }
    }

    fn is_asking(&self) -> bool {
        self.is_covered()
            || match &self.stage {
                Stage::Map(_) => true,
                Stage::Room(_) => false,
                Stage::Duel(duel) => duel.is_asking(),
            }
    }

    fn request(&mut self, request: Request, cx: &mut Context<'_>) {
        match (&mut self.cutscene, &mut self.stage) {
            (Some(cutscene), _) if request == Request::Next => cutscene.turn_page(cx.now),
            (Some(_), _) => self.cutscene = None,
            (None, Stage::Map(map)) => map.request(request),
            (None, Stage::Room(room)) => room.request(request, cx.area),
            (None, Stage::Duel(duel)) => duel.request(request),
        }
        self.tick(cx);
    }

    fn advice(&self) -> &'static str {
        match &self.stage {
            _ if self.is_covered() => "",
            Stage::Map(_) => "Choose a land. Search its three rooms, and then duel for its gem.",
            Stage::Room(room) => room.advice(),
            Stage::Duel(duel) => duel.advice(),
        }
    }

    fn aspect(&self, _screen: Rect) -> Option<f32> {
        None
    }

    fn settles_at(&self) -> Option<Millis> {
        self.stage.settles_at().filter(|_| self.cutscene.is_none())
    }

    fn verdict(&self, snapshot: &Snapshot) -> Verdict {
        let (headline, detail) = match &self.view.story {
            Some(story) if story.is_beaten(Boss::Final) => (
                "Dudak is home",
                format!("All seven colours won back, in {}.", words::clock(snapshot.outcomes[0].time)),
            ),
            Some(story) => ("Until next time", format!("{} of 7 gems won back.", story.bosses_beaten)),
            None => lore::summary(&self.view.stage),
        };
        Verdict { headline, detail, ..Verdict::default() }
    }

    fn locate(&self, _seat: Seat, cell: Cell, area: Rect) -> Vec2 {
        duel::centre(cell, area)
    }

    fn locate_point(&self, point: [i32; 2], area: Rect) -> Option<Vec2> {
        if let Stage::Room(room) = &self.stage { Some(room.locate(point, area)) } else { None }
    }
}

/// A portrait on a panel of its colour.
fn portrait(canvas: &mut Canvas, name: &str, rect: Rect, colour: Colour) {
    canvas.add(Figure::rect(rect, (rect.size.min_element() * 0.18).min(16.0), lore::PAPER.mix(colour, 0.25)));
    canvas.art(&format!("cast/{name}"), rect.inset(3.0).moved(vec2(0.0, 2.0)), &lore::palette(Some(colour)));
}
