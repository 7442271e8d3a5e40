//! Kromatika's board: shows the map, a room or a duel, and the cut scenes and panels between them.

mod controls;
mod cutscene;
mod duel;
mod lore;
mod map;
mod room;

use glam::{Vec2, vec2};
use huebox_core::games::kromatika::{Action, Boss, Event, Land, StageView, Story, View};
use huebox_core::ports::frame::{Align, Colour};
use huebox_core::ports::input::{Key, Phase, Pointer};
use huebox_core::ports::{Snapshot, Voice};
use huebox_core::{Cell, Hue, Millis, Seat, Status};

use self::controls::{Control, Request, Style};
use self::cutscene::Cutscene;
use self::duel::DuelStage;
use self::map::MapStage;
use self::room::RoomStage;
use super::board::{Board, Context, GameLook, Moment};
use crate::boards::kromatika::controls::{Choice, Controls};
use huebox_client::games::Figure;
use huebox_client::games::{GameButton, GameChoice};
use huebox_core::events;
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::Rect;
use huebox_ui::icons::Icon;
use huebox_ui::theme::{self, BODY, BUTTON_HEIGHT, CARD_CORNER, GAP, HEADING, PAD, Tint};
use huebox_ui::widgets::{Widget, column};

pub(super) const LOOK: GameLook = GameLook {
    picture: |canvas| {
        canvas.art("cast/dudak", Rect::square(Vec2::splat(50.0), 112.0), &lore::palette(Some(theme::hue(Hue::Violet))))
    },
    new_board: |snapshot, now| {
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

    fn action_dropped(&mut self, _cx: &mut Context<'_>) {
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
            canvas.add(Primitive::rect(panel, CARD_CORNER, theme.ink.fade(0.8)).outline(2.0));
            let mut rect = panel.inset(PAD);
            rect.cut_bottom(BUTTON_HEIGHT + GAP);
            canvas.centred(headline, rect.cut_top(32.0), HEADING, theme.ink);
            canvas.paragraph(detail, rect, BODY, theme.soft_ink, Align::Centre);
        } else if let Some(at) = self.stage.settles_at().filter(|at| self.status().is_over() && *at > canvas.now) {
            canvas.redraw_in(at - canvas.now);
        }
    }

    fn figures(&self, moment: Moment) -> Vec<Figure> {
        let time = moment.time;
        match (&self.stage, &self.view.story) {
            (Stage::Room(room), _) if self.cutscene.is_none() => room.stats(time),
            (Stage::Duel(duel), _) if self.cutscene.is_none() => duel.stats(),
            (_, Some(Story { score, bosses_beaten, .. })) => {
                vec![
                    Figure::count("Score".to_owned(), *score),
                    Figure::words("Gems".to_owned(), format!("{}/7", bosses_beaten.min(&7))),
                ]
            }
            (_, None) => Vec::new(),
        }
    }

    fn buttons(&self) -> Vec<(GameButton, Icon)> {
        let is_free = !self.is_covered() && !self.status().is_over();
        let button =
            |id, key, choice: Choice, is_enabled| GameButton { id, key, choice: GameChoice::new(choice), is_enabled };
        let mut buttons = vec![match &self.view.stage {
            StageView::Map => return Vec::new(),
            StageView::Room(room) => (button("hint", 'h', act(Action::Hint), is_free && room.hints > 0), Icon::Hint),
            StageView::Duel(_) => (button("book-of-spells", 'b', Choice::Ask(Request::Open(0)), is_free), Icon::Book),
        }];
        if self.view.story.is_some() {
            buttons.push((button("map", 'm', act(Action::Map), true), Icon::Map));
        }
        buttons
    }

    fn widgets(&self, area: Rect, _moment: Moment) -> Option<Widget<'_, GameChoice>> {
        Some(column().children(self.controls(area).into_iter().map(Control::into_widget)))
    }

    fn skip_interlude(&mut self, _cx: &mut Context<'_>) {
        self.cutscene = None;
    }

    fn is_asking(&self) -> bool {
        self.is_covered()
            || match &self.stage {
                Stage::Map(_) => true,
                Stage::Room(_) => false,
                Stage::Duel(duel) => duel.is_asking(),
            }
    }

    fn choose(&mut self, choice: &GameChoice, cx: &mut Context<'_>) {
        let request = match choice.get::<Choice>() {
            Some(Choice::Ask(request)) => *request,
            Some(Choice::Act(action)) => return cx.outbox.act(action.clone()),
            None => return,
        };
        match (&mut self.cutscene, &mut self.stage) {
            (Some(cutscene), _) if request == Request::Next => cutscene.turn_page(cx.now),
            (Some(_), _) => self.cutscene = None,
            (None, Stage::Map(map)) => map.request(request),
            (None, Stage::Room(room)) => room.request(request, cx.area),
            (None, Stage::Duel(duel)) => duel.request(request),
        }
        self.tick(cx);
    }

    fn advice(&self) -> String {
        match &self.stage {
            _ if self.is_covered() => "",
            Stage::Map(_) => "Choose a land. Search its three rooms, and then duel for its gem.",
            Stage::Room(room) => room.advice(),
            Stage::Duel(duel) => duel.advice(),
        }
        .to_owned()
    }

    fn aspect(&self, _screen: Rect) -> Option<f32> {
        None
    }

    fn settles_at(&self) -> Option<Millis> {
        self.stage.settles_at().filter(|_| self.cutscene.is_none())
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
    canvas.add(Primitive::rect(rect, (rect.size.min_element() * 0.18).min(16.0), lore::PAPER.mix(colour, 0.25)));
    canvas.art(&format!("cast/{name}"), rect.inset(3.0).moved(vec2(0.0, 2.0)), &lore::palette(Some(colour)));
}
