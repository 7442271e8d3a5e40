//! Kromatika's input model: the flow of a play between its map, its rooms, its duels and the panels over them.

use huebox_core::games::kromatika::{Action, Boss, ClockSetting, Event, Land, StageView, View};
use huebox_core::ports::Snapshot;
use huebox_core::{Hue, Millis, Status, events};
use huebox_text::text;

use super::book::Book;
use super::choice::Choice;
use super::conclusion::{self, Conclusion};
use super::cutscene::{Cutscene, ScenePage};
use super::figures::{duel_figures, room_figures, story_figures};
use super::map::{MapPlace, PlacePanel};
use super::profile::view_of;
use super::toss::Toss;
use super::warning;
use crate::games::board_parts::{GameButton, GameChoice, Outbox};
use crate::games::figure::Figure;
use crate::menus::Offer;

/// Something with buttons that has the player's input, in place of a room or the cards.
pub enum Panel {
    Scene(ScenePage),
    Map(Vec<MapPlace>),
    Place(PlacePanel),
    Conclusion(Conclusion),
    Book(Book),
    Toss(Toss),
}

impl Panel {
    /// Returns what Escape does, if that is to close this panel. On any other, Escape leaves the play.
    pub fn escape_choice(&self) -> Option<Choice> {
        match self {
            Self::Place(_) => Some(Choice::ClosePlace),
            Self::Book(_) => Some(Choice::CloseBook),
            Self::Scene(_) | Self::Map(_) | Self::Conclusion(_) | Self::Toss(_) => None,
        }
    }
}

/// What a board of Kromatika knows and decides, apart from the input to a room or a duel.
///
/// A stage is where the player is: on the map, in a room or in a duel.
pub struct KromatikaInput {
    view: View,
    /// The time of play that the view shows.
    viewed_at: Millis,
    cutscene: Cutscene,
    /// How many bosses have had the cut scene of their defeat.
    defeats_told: u8,
    /// The boss whose place is open on the map.
    open_place: Option<Boss>,
    /// The colour to take into the duel of the open place.
    picked_colour: Option<Hue>,
    is_book_open: bool,
    /// When the board finished showing how its room or duel ended, if it has.
    ending_shown_at: Option<Millis>,
    is_watched: bool,
    /// Whether the player may give up the play's rank, to be told the names of things.
    can_ask_for_names: bool,
}

impl KromatikaInput {
    /// Makes the model of a play, or returns `None` if the snapshot is of another game.
    ///
    /// A story that has just begun opens with its cut scene.
    pub fn new(snapshot: &Snapshot, now: Millis) -> Option<Self> {
        let view = view_of(snapshot)?.clone();
        let is_new_story = view.story.is_some() && snapshot.outcomes[0].moves == 0 && snapshot.running;
        Some(Self {
            viewed_at: snapshot.at,
            cutscene: if is_new_story { Cutscene::opening(now) } else { Cutscene::default() },
            defeats_told: view.story.as_ref().map_or(0, |story| story.bosses_beaten),
            open_place: None,
            picked_colour: None,
            is_book_open: false,
            ending_shown_at: None,
            is_watched: snapshot.is_watched,
            can_ask_for_names: can_trade_rank_for_names(snapshot),
            view,
        })
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn is_stage_over(&self) -> bool {
        conclusion::is_over(&self.view.stage)
    }

    pub fn is_in_cutscene(&self) -> bool {
        self.cutscene.is_showing()
    }

    /// Returns whether a panel has the player's input. Unlike [`Self::panel`], it puts nothing into words.
    pub fn has_panel(&self) -> bool {
        let stage_has_panel = match &self.view.stage {
            StageView::Map => true,
            StageView::Room(_) => false,
            StageView::Duel(duel) => self.is_book_open || duel.toss,
        };
        self.is_in_cutscene() || self.is_concluded() || stage_has_panel
    }

    pub fn panel(&self) -> Option<Panel> {
        if let Some(page) = self.cutscene.page() {
            return Some(Panel::Scene(page));
        }
        if let Some(since) = self.ending_shown_at.filter(|_| self.is_concluded()) {
            return Some(Panel::Conclusion(Conclusion::new(&self.view, since)));
        }
        match &self.view.stage {
            StageView::Map => self.map_panel(),
            StageView::Duel(duel) if self.is_book_open => Some(Panel::Book(Book::new(duel))),
            StageView::Duel(duel) if duel.toss => Some(Panel::Toss(Toss::new())),
            StageView::Room(_) | StageView::Duel(_) => None,
        }
    }

    fn map_panel(&self) -> Option<Panel> {
        let story = self.view.story.as_ref()?;
        Some(match self.open_place {
            Some(boss) => Panel::Place(PlacePanel::new(story, boss, self.picked_colour)),
            None => Panel::Map(MapPlace::all(story)),
        })
    }

    /// Returns whether the panel that concludes a room or a duel is up.
    ///
    /// A room or a duel is concluded by a panel only while the story goes on. Otherwise the play's result follows it.
    pub fn is_concluded(&self) -> bool {
        let story_goes_on = self.view.story.as_ref().is_some_and(|story| !story.is_beaten(Boss::Final));
        self.ending_shown_at.is_some() && story_goes_on
    }

    /// Returns whether the story's last page has been turned, so that only its last picture is left to show.
    pub fn has_ended(&self) -> bool {
        usize::from(self.defeats_told) == Boss::ALL.len() && !self.is_in_cutscene()
    }

    /// Returns the switch for the clock, in a room of a story whose clock can be set.
    pub fn clock_switch(&self) -> Option<Offer<Choice>> {
        let (label, clock) = match self.view.story.as_ref()?.clock? {
            ClockSetting::On => (text!("kromatika-clock-off"), ClockSetting::Off),
            ClockSetting::Off => (text!("kromatika-clock-on"), ClockSetting::On),
        };
        let switch = Offer::labelled("kromatika-clock", label, Choice::Act(Action::set_clock(clock)));
        (self.is_searching() && !self.is_watched).then_some(switch)
    }

    /// Returns whether [`Choice::NameThings`] is on offer.
    pub fn offers_names(&self) -> bool {
        self.can_ask_for_names && self.is_searching()
    }

    fn is_searching(&self) -> bool {
        matches!(self.view.stage, StageView::Room(_)) && !self.is_stage_over() && !self.is_in_cutscene()
    }

    /// Returns the figures that stand beside the board. `time` is the time of play.
    pub fn figures(&self, time: Millis) -> Vec<Figure> {
        match &self.view.stage {
            StageView::Room(room) if !self.is_in_cutscene() => room_figures(room, time - self.viewed_at),
            StageView::Duel(duel) if !self.is_in_cutscene() && !self.has_ended() => duel_figures(duel),
            _ => self.view.story.as_ref().map(story_figures).unwrap_or_default(),
        }
    }

    /// Returns the buttons that stand beside Pause: a room's hint or a duel's book, and in the story the map.
    pub fn buttons(&self) -> Vec<GameButton> {
        let is_live = !self.is_in_cutscene() && !self.is_stage_over();
        let stage_button = match &self.view.stage {
            StageView::Map => return Vec::new(),
            StageView::Room(room) => GameButton {
                id: "hint",
                letter: 'h',
                choice: GameChoice::new(Choice::Act(Action::Hint)),
                is_enabled: is_live && room.hints > 0,
            },
            StageView::Duel(_) => GameButton {
                id: "kromatika-book",
                letter: 'b',
                choice: GameChoice::new(if self.is_book_open { Choice::CloseBook } else { Choice::OpenBook }),
                is_enabled: is_live,
            },
        };
        let mut buttons = vec![stage_button];
        if self.view.story.is_some() {
            buttons.push(GameButton {
                id: "kromatika-map",
                letter: 'm',
                choice: GameChoice::new(Choice::Act(Action::Map)),
                is_enabled: !self.is_in_cutscene(),
            });
        }
        buttons
    }

    /// Takes in the play's next snapshot.
    ///
    /// Returns whether the player has gone to another stage, which a board must then set up.
    pub fn show(&mut self, snapshot: &Snapshot) -> bool {
        let Some(view) = view_of(snapshot) else {
            return false;
        };
        let previous_view = std::mem::replace(&mut self.view, view.clone());
        self.viewed_at = snapshot.at;
        self.can_ask_for_names = can_trade_rank_for_names(snapshot);

        let has_travelled = events!(snapshot, Kromatika).any(|event| *event == Event::Travelled);
        if has_travelled {
            self.arrive_from(&previous_view.stage);
        }
        if self.is_stage_over() {
            self.is_book_open = false;
        }
        has_travelled
    }

    fn arrive_from(&mut self, previous_stage: &StageView) {
        // Somebody who watches may still be in a cut scene that the player has skipped.
        self.cutscene.skip();
        self.open_place = None;
        self.is_book_open = false;
        self.ending_shown_at = None;
        // After a land's last room, the map opens on that land's boss.
        if let StageView::Room(room) = previous_stage
            && room.room == Land::ROOMS
            && room.status == Status::Won
        {
            self.open_place_of(room.land.boss());
        }
    }

    /// Moves on with the clock, and returns whether the cut scene of a boss's defeat has just begun.
    ///
    /// `stage_settles_at` is when the board will have shown all that happened, or `None` if it cannot tell yet.
    pub fn advance(&mut self, now: Millis, stage_settles_at: Option<Millis>) -> bool {
        if self.page_turns_at().is_some_and(|due| due <= now) {
            self.cutscene.turn_page(now);
        }
        let has_shown_ending = self.is_stage_over() && stage_settles_at.is_some_and(|settles_at| settles_at <= now);
        self.ending_shown_at = has_shown_ending.then(|| self.ending_shown_at.unwrap_or(now));

        let Some(boss) = self.untold_defeat() else {
            return false;
        };
        // A gem's scene waits until its duel has been left. The ending has no map to wait for.
        let is_due = !self.is_stage_over() || (boss == Boss::Final && has_shown_ending);
        if is_due {
            self.defeats_told += 1;
            self.cutscene = Cutscene::after_defeat_of(boss, now);
        }
        is_due
    }

    /// Returns when a cut scene's page turns by itself, which it does only for a spectator.
    fn page_turns_at(&self) -> Option<Millis> {
        self.cutscene.page_turns_at().filter(|_| self.is_watched)
    }

    /// Returns the first boss that is beaten and has not had its cut scene.
    fn untold_defeat(&self) -> Option<Boss> {
        let story = self.view.story.as_ref()?;
        let next_boss = *Boss::ALL.get(usize::from(self.defeats_told))?;
        story.is_beaten(next_boss).then_some(next_boss)
    }

    /// Returns when [`Self::advance`] will next change something, so that a board can ask to be woken then.
    pub fn next_due(&self, stage_settles_at: Option<Millis>) -> Option<Millis> {
        let is_showing_ending = self.is_stage_over() && self.ending_shown_at.is_none();
        if is_showing_ending { stage_settles_at } else { self.page_turns_at() }
    }

    /// Returns when a result may cover the board, which is not while the story's ending is still to be told.
    pub fn settles_at(&self, stage_settles_at: Option<Millis>) -> Option<Millis> {
        let is_ending_untold = self.untold_defeat() == Some(Boss::Final);
        if self.is_in_cutscene() || is_ending_untold { None } else { stage_settles_at }
    }

    pub fn choose(&mut self, choice: &Choice, now: Millis, outbox: &mut Outbox) {
        match choice {
            Choice::Act(action) => outbox.act(huebox_core::Action::Kromatika(action.clone())),
            Choice::EnterUntimed { land, room } => {
                outbox.act(huebox_core::Action::Kromatika(Action::set_clock(ClockSetting::Off)));
                outbox.act(huebox_core::Action::Kromatika(Action::Enter { land: *land, room: *room }));
            }
            Choice::NameThings => outbox.unranking = Some(warning::before_naming_things()),
            Choice::NextPage => self.cutscene.turn_page(now),
            Choice::SkipScene => self.skip_scene(),
            Choice::OpenPlace(boss) => self.open_place_of(*boss),
            Choice::ClosePlace => self.open_place = None,
            Choice::TakeColour(colour) => self.picked_colour = *colour,
            Choice::OpenBook => self.is_book_open = true,
            Choice::CloseBook => self.is_book_open = false,
        }
    }

    pub fn skip_scene(&mut self) {
        self.cutscene.skip();
    }

    /// Opens the panel of a boss's place, with the newest colour that may be taken into its duel picked.
    fn open_place_of(&mut self, boss: Boss) {
        self.open_place = Some(boss);
        self.picked_colour = match &self.view.story {
            Some(story) => story.colours_against(boss).flatten().last(),
            None => None,
        };
    }
}

/// Returns whether giving up the rank would bring the names of things. A server with a play under rules 1 may be too
/// old to send them.
fn can_trade_rank_for_names(snapshot: &Snapshot) -> bool {
    let would_be_told = snapshot.hosting.is_none() || snapshot.setup.rules() > 1;
    would_be_told && !snapshot.assisted && !snapshot.is_watched && !snapshot.in_match()
}
