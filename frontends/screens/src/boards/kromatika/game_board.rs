//! Kromatika's board. It hands input and drawing to the stage that the play is on, and lays any panel over that.

use glam::Vec2;
use huebox_client::games::kromatika::{
    CLOCK_LETTER, Choice, KromatikaInput, MapPlace, Mood, Panel, RoomCommand, clock_remark,
};
use huebox_client::games::{Figure, GameButton, GameChoice};
use huebox_core::games::kromatika::duel::FULL_HP;
use huebox_core::games::kromatika::{Action, Event, StageView};
use huebox_core::ports::Snapshot;
use huebox_core::ports::input::{Key, Phase, Pointer};
use huebox_core::{Cell, Millis, Seat, events};
use huebox_text::text;
use huebox_ui::canvas::Canvas;
use huebox_ui::geometry::Rect;
use huebox_ui::icons::Icon;
use huebox_ui::theme;
use huebox_ui::widgets::{Widget, column};

use super::duel::{self, DuelStage};
use super::room::{RoomStage, Zoom};
use super::{conclusion, map, pictures, scene_page, tunes};
use crate::boards::board::{Board, Context, Moment};

struct KromatikaBoard {
    input: KromatikaInput,
    stage: Stage,
}

/// What is drawn under any panel.
enum Stage {
    Map,
    Room(Box<RoomStage>),
    Duel(Box<DuelStage>),
}

pub(super) fn new_board(snapshot: &Snapshot, now: Millis) -> Option<Box<dyn Board>> {
    let input = KromatikaInput::new(snapshot, now)?;
    let stage = Stage::new(&input.view().stage, now);
    Some(Box::new(KromatikaBoard { input, stage }))
}

impl Stage {
    fn new(view: &StageView, now: Millis) -> Self {
        match view {
            StageView::Map => Self::Map,
            StageView::Room(room) => Self::Room(Box::new(RoomStage::new(room))),
            StageView::Duel(duel) => Self::Duel(Box::new(DuelStage::new(duel, now))),
        }
    }

    /// Returns when it will have shown all that has happened, or `None` if it cannot tell yet.
    fn settles_at(&self) -> Option<Millis> {
        match self {
            Self::Map => Some(Millis::ZERO),
            Self::Room(room) => Some(room.settles_at()),
            Self::Duel(duel) => duel.settles_at(),
        }
    }
}

impl KromatikaBoard {
    /// Returns the widgets that belong to the stage itself, and stay in sight under a panel.
    fn stage_widgets(&self, area: Rect, moment: Moment) -> Option<Widget<'_, GameChoice>> {
        if self.input.is_in_cutscene() || self.input.has_ended() {
            return None;
        }
        match &self.stage {
            Stage::Map => {
                let story = self.input.view().story.as_ref()?;
                Some(map::labels(&MapPlace::all(story), area))
            }
            // A won room is left uncluttered, but for its conclusion.
            Stage::Room(_) if self.input.is_concluded() => None,
            Stage::Room(room) => Some(room.widgets(area, self.input.clock_switch())),
            Stage::Duel(duel) => Some(duel.widgets(area, moment)),
        }
    }
}

fn panel_widget<'a>(panel: Panel, area: Rect) -> Widget<'a, Choice> {
    match panel {
        Panel::Scene(page) => scene_page::view(page, area),
        Panel::Map(places) => map::island_buttons(places, area),
        Panel::Place(place) => map::place_panel(place, area),
        Panel::Conclusion(conclusion) => conclusion::view(conclusion, area),
        Panel::Book(book) => duel::book_panel(book, area),
        Panel::Toss(toss) => duel::toss_panel(toss, area),
    }
}

fn icon_of(button: &GameButton) -> Icon {
    match button.choice.get() {
        Some(Choice::Act(Action::Hint)) => Icon::Hint,
        Some(Choice::Act(Action::Map)) => Icon::Map,
        _ => Icon::Book,
    }
}

impl Board for KromatikaBoard {
    fn show(&mut self, snapshot: &Snapshot, cx: &mut Context<'_>) {
        let has_travelled = self.input.show(snapshot);
        let view = &self.input.view().stage;
        if has_travelled {
            self.stage = Stage::new(view, cx.now);
            cx.effects.clear();
        }
        let events: Vec<&Event> = events!(snapshot, Kromatika).collect();
        match (&mut self.stage, view) {
            (Stage::Room(stage), StageView::Room(room)) => {
                if snapshot.is_watched {
                    stage.follow_picks(&events, cx.area);
                }
                stage.show(room, &events, cx);
            }
            (Stage::Duel(stage), StageView::Duel(duel)) => stage.show(duel, &events),
            _ => {}
        }
        for event in events {
            if let Event::ClockSet(clock) = event {
                cx.outbox.say(clock_remark(*clock));
            }
        }
        self.tick(cx);
    }

    fn action_dropped(&mut self, _cx: &mut Context<'_>) {
        if let Stage::Duel(duel) = &mut self.stage {
            duel.action_dropped();
        }
    }

    fn pointer(&mut self, pointer: Pointer, phase: Phase, at: Vec2, cx: &mut Context<'_>) -> bool {
        if phase == Phase::Up
            && let Some(Panel::Scene(page)) = self.input.panel()
        {
            self.input.choose(&page.next.message, cx.now, &mut cx.outbox);
            return true;
        }
        // A room that is over can still be looked round, behind its conclusion.
        let is_room_concluded = matches!(self.stage, Stage::Room(_)) && self.input.is_concluded();
        if self.input.has_panel() && !is_room_concluded {
            return false;
        }
        match &mut self.stage {
            Stage::Map => false,
            Stage::Room(room) => room.pointer(pointer, phase, at, cx),
            Stage::Duel(duel) => duel.pointer(phase, at, cx),
        }
    }

    fn key(&mut self, key: Key, cx: &mut Context<'_>) {
        if key == Key::Letter(CLOCK_LETTER)
            && let Some(switch) = self.input.clock_switch()
        {
            self.input.choose(&switch.message, cx.now, &mut cx.outbox);
            return;
        }
        match &mut self.stage {
            Stage::Map => {}
            Stage::Room(room) => room.key(key, cx),
            Stage::Duel(duel) => duel.key(key, cx),
        }
    }

    fn steers(&self) -> bool {
        matches!(self.stage, Stage::Room(_))
    }

    fn repeats(&self, key: Key) -> bool {
        match (key, &self.stage) {
            (Key::Arrow(_), _) => true,
            (Key::Letter(letter), Stage::Room(_)) => RoomCommand::of_letter(letter).is_some(),
            _ => false,
        }
    }

    fn zoom(&mut self, at: Vec2, factor: f32, cx: &mut Context<'_>) {
        if let Stage::Room(room) = &mut self.stage {
            room.zoom_about(at, factor, cx.area);
        }
    }

    fn tick(&mut self, cx: &mut Context<'_>) {
        match &mut self.stage {
            Stage::Map => {}
            Stage::Room(room) => room.tick(cx.now),
            Stage::Duel(duel) => duel.tick(cx),
        }
        let has_begun_cutscene = self.input.advance(cx.now, self.stage.settles_at());
        if has_begun_cutscene {
            cx.effects.clear();
            tunes::GEM_WON.play(cx.sounds);
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _time: Millis) {
        if let Some(due) = self.input.next_due(self.stage.settles_at()).filter(|due| *due > canvas.now) {
            canvas.redraw_in(due - canvas.now);
        }
        // A cut scene is all widgets.
        if self.input.is_in_cutscene() {
            return;
        }
        if self.input.has_ended() {
            scene_page::draw_last_picture(canvas, area);
            return;
        }
        match (&self.stage, &self.input.view().story) {
            (Stage::Map, Some(story)) => map::draw(canvas, area, story),
            (Stage::Map, None) => {}
            (Stage::Room(room), _) => room.draw(canvas, area),
            (Stage::Duel(duel), _) => duel.draw(canvas, area),
        }
    }

    fn draw_preview(&self, canvas: &mut Canvas, mut area: Rect) {
        /// The boss's portrait takes this fraction of the width, and has this ratio of width to height.
        const PORTRAIT_WIDTH: f32 = 0.34;
        const PORTRAIT_ASPECT: f32 = 0.85;

        match (&self.stage, &self.input.view().stage, &self.input.view().story) {
            (Stage::Duel(stage), StageView::Duel(duel), _) => {
                let portrait = area.cut_right(area.size.x * PORTRAIT_WIDTH).fit(PORTRAIT_ASPECT);
                stage.draw_table(canvas, area);
                pictures::draw_portrait(
                    canvas,
                    pictures::art_name(duel.opponent),
                    Mood::Calm,
                    portrait,
                    theme::hue(duel.boss),
                );
            }
            (Stage::Room(room), ..) => room.draw(canvas, area),
            (.., Some(story)) => map::draw(canvas, area, story),
            _ => {}
        }
    }

    fn widgets(&self, area: Rect, moment: Moment) -> Option<Widget<'_, GameChoice>> {
        let mut layers = column();
        if let Some(stage) = self.stage_widgets(area, moment) {
            layers = layers.child(stage.pinned_at(area));
        }
        if let Some(panel) = self.input.panel() {
            layers = layers.child(panel_widget(panel, area).map(GameChoice::new).pinned_at(area));
        }
        Some(layers)
    }

    fn figures(&self, moment: Moment) -> Vec<Figure> {
        match &self.stage {
            Stage::Duel(duel) if self.is_a_duel() => duel.figures(),
            _ => self.input.figures(moment.play_time),
        }
    }

    fn is_a_duel(&self) -> bool {
        matches!(self.stage, Stage::Duel(_)) && !self.input.is_in_cutscene() && !self.input.has_ended()
    }

    /// It rises as a list gets shorter, or as either duellist's health runs out.
    fn excitement(&self) -> f32 {
        const WITH_ALL_FOUND: f32 = 0.5;

        match &self.input.view().stage {
            StageView::Map => 0.0,
            StageView::Room(room) => {
                WITH_ALL_FOUND * room.found.len() as f32 / (room.found.len() + room.list.len()) as f32
            }
            StageView::Duel(duel) => 1.0 - f32::from(duel.hp[0].min(duel.hp[1])) / f32::from(FULL_HP),
        }
    }

    fn buttons(&self) -> Vec<(GameButton, Icon)> {
        let mut buttons = Vec::new();
        for button in self.input.buttons() {
            let icon = icon_of(&button);
            buttons.push((button, icon));
        }
        buttons
    }

    fn choose(&mut self, choice: &GameChoice, cx: &mut Context<'_>) {
        if let Some(choice) = choice.get::<Choice>() {
            self.input.choose(choice, cx.now, &mut cx.outbox);
        } else if let (Some(zoom), Stage::Room(room)) = (choice.get::<Zoom>(), &mut self.stage) {
            room.zoom_by_button(*zoom, cx.area);
        }
    }

    fn is_asking(&self) -> bool {
        self.input.has_panel()
    }

    fn escape_choice(&self) -> Option<GameChoice> {
        self.input.panel()?.escape_choice().map(GameChoice::new)
    }

    fn skip_interlude(&mut self, _cx: &mut Context<'_>) {
        self.input.skip_scene();
    }

    fn advice(&self) -> String {
        if self.input.is_in_cutscene() || self.input.is_concluded() {
            return String::new();
        }
        match &self.stage {
            Stage::Map => text!("kromatika-map-advice"),
            Stage::Room(room) => room.advice(),
            Stage::Duel(duel) => duel.advice(),
        }
    }

    fn aspect(&self, _screen: Rect) -> Option<f32> {
        None
    }

    fn settles_at(&self) -> Option<Millis> {
        self.input.settles_at(self.stage.settles_at())
    }

    fn result_picture(&self, _snapshot: &Snapshot) -> Option<fn(&mut Canvas, Rect)> {
        if self.input.has_ended() { Some(scene_page::draw_last_picture) } else { None }
    }

    fn cursor(&self) -> Option<(Seat, Cell)> {
        match &self.stage {
            Stage::Duel(duel) => Some((Seat::FIRST, duel.cursor())),
            Stage::Map | Stage::Room(_) => None,
        }
    }

    fn locate(&self, _seat: Seat, cell: Cell, area: Rect) -> Vec2 {
        duel::Layout::new(area).camera().centre_of(cell)
    }

    fn locate_point(&self, point: [i32; 2], area: Rect) -> Option<Vec2> {
        match &self.stage {
            Stage::Room(room) => Some(room.locate(point, area)),
            Stage::Map | Stage::Duel(_) => None,
        }
    }
}
