//! Compiles only while the released types of what crosses the ports keep their shape.

use std::error::Error;
use std::fmt::Debug;

use huebox_core::log::Assist;
use huebox_core::ports::{
    Command, Daily, Entrant, Failure, Hosting, Lobby, Overview, PlayId, Reply, SaveId, Scores, Snapshot, Stage,
    Standing, StoreError, Ticket, Update,
};
use huebox_core::{Action, Day, Event, GameId, Millis, Name, Outcome, Refusal, Seat, Seed, Setup, Skill, View};

use crate::pins::{implements, typed};

implements!(Ticket: Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Send, Sync);
implements!(PlayId: Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Send, Sync);
implements!(Command: Clone, Debug, PartialEq, Send, Sync);
implements!(Update: Clone, Debug, PartialEq, Send, Sync);
implements!(Reply: Clone, Debug, PartialEq, Send, Sync);
implements!(Failure: Clone, Debug, PartialEq, Eq, Error, Send, Sync);
implements!(Snapshot: Clone, Debug, PartialEq, Send, Sync);
implements!(Hosting: Clone, Debug, Default, PartialEq, Send, Sync);
implements!(Lobby: Clone, Debug, Default, PartialEq, Send, Sync);
implements!(Stage: Clone, Copy, Debug, Default, PartialEq, Eq, Send, Sync);
implements!(Entrant: Clone, Debug, Default, PartialEq, Send, Sync);
implements!(Overview: Clone, Debug, Default, PartialEq, Send, Sync);
implements!(Standing: Clone, Debug, Default, PartialEq, Send, Sync);
implements!(Daily: Clone, Debug, Default, PartialEq, Send, Sync);
implements!(Scores: Clone, Debug, Default, PartialEq, Send, Sync);
implements!(SaveId: Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Send, Sync);
implements!(StoreError: Clone, Debug, PartialEq, Eq, Error, Send, Sync);

fn ticket(value: Ticket) -> Ticket {
    Ticket(typed::<u64>(value.0))
}

fn play_id(value: PlayId) -> PlayId {
    PlayId(typed::<u64>(value.0))
}

fn command(value: Command) -> Command {
    match value {
        Command::Overview => Command::Overview,
        Command::Start { setup, seed, rival } => Command::Start {
            setup: typed::<Setup>(setup),
            seed: typed::<Option<Seed>>(seed),
            rival: typed::<Option<Skill>>(rival),
        },
        Command::Daily(inner) => Command::Daily(typed::<GameId>(inner)),
        Command::Continue(inner) => Command::Continue(typed::<SaveId>(inner)),
        Command::TakeOver(inner) => Command::TakeOver(typed::<String>(inner)),
        Command::Act { play, seat, action, seen_at } => Command::Act {
            play: typed::<PlayId>(play),
            seat: typed::<Seat>(seat),
            action: typed::<Action>(action),
            seen_at: typed::<Option<Millis>>(seen_at),
        },
        Command::Assist { play, seat, assist } => {
            Command::Assist { play: typed::<PlayId>(play), seat: typed::<Seat>(seat), assist: typed::<Assist>(assist) }
        }
        Command::Pause(inner) => Command::Pause(typed::<PlayId>(inner)),
        Command::Resume(inner) => Command::Resume(typed::<PlayId>(inner)),
        Command::Leave { play, seat } => Command::Leave { play: typed::<PlayId>(play), seat: typed::<Seat>(seat) },
        Command::Export(inner) => Command::Export(typed::<PlayId>(inner)),
        Command::Close(inner) => Command::Close(typed::<PlayId>(inner)),
        Command::Scores { setup, daily } => {
            Command::Scores { setup: typed::<Setup>(setup), daily: typed::<bool>(daily) }
        }
        Command::Recall(inner) => Command::Recall(typed::<SaveId>(inner)),
        Command::Rename(inner) => Command::Rename(typed::<Name>(inner)),
        Command::Host(inner) => Command::Host(typed::<Setup>(inner)),
        Command::Join(inner) => Command::Join(typed::<String>(inner)),
        Command::Ready(inner) => Command::Ready(typed::<bool>(inner)),
        Command::Withdraw => Command::Withdraw,
        Command::Spectate(inner) => Command::Spectate(typed::<String>(inner)),
        added_later => added_later,
    }
}

fn update(value: Update) -> Update {
    Update { ticket: typed::<Option<Ticket>>(value.ticket), reply: typed::<Reply>(value.reply) }
}

fn reply(value: Reply) -> Reply {
    match value {
        Reply::Overview(inner) => Reply::Overview(typed::<Overview>(inner)),
        Reply::Play(inner) => Reply::Play(typed::<Box<Snapshot>>(inner)),
        Reply::Log(inner) => Reply::Log(typed::<String>(inner)),
        Reply::Scores(inner) => Reply::Scores(typed::<Scores>(inner)),
        Reply::Match(inner) => Reply::Match(typed::<Lobby>(inner)),
        Reply::Connected(inner) => Reply::Connected(typed::<bool>(inner)),
        Reply::Done => Reply::Done,
        Reply::Refused(inner) => Reply::Refused(typed::<Refusal>(inner)),
        Reply::Failed(inner) => Reply::Failed(typed::<Failure>(inner)),
        added_later => added_later,
    }
}

fn failure(value: Failure) -> Failure {
    match value {
        Failure::NotOpen => Failure::NotOpen,
        Failure::CannotSave(inner) => Failure::CannotSave(typed::<String>(inner)),
        Failure::CannotLoad(inner) => Failure::CannotLoad(typed::<String>(inner)),
        Failure::NeedsServer => Failure::NeedsServer,
        Failure::Server(inner) => Failure::Server(typed::<String>(inner)),
        added_later => added_later,
    }
}

fn snapshot(value: Snapshot) {
    typed::<PlayId>(value.play);
    typed::<Setup>(value.setup);
    typed::<Option<Seed>>(value.seed);
    typed::<Option<Skill>>(value.rival);
    typed::<Millis>(value.at);
    typed::<bool>(value.running);
    typed::<View>(value.view);
    typed::<Vec<Event>>(value.events);
    typed::<bool>(value.has_gap);
    typed::<Vec<Outcome>>(value.outcomes);
    typed::<Option<Action>>(value.hint);
    typed::<bool>(value.can_undo);
    typed::<bool>(value.can_redo);
    typed::<bool>(value.assisted);
    typed::<Option<Outcome>>(value.best);
    typed::<bool>(value.is_record);
    typed::<Option<View>>(value.ghost);
    typed::<bool>(value.is_daily);
    typed::<bool>(value.is_watched);
    typed::<Option<Hosting>>(value.hosting);
}

fn hosting(value: Hosting) {
    typed::<String>(value.spectator_code);
    typed::<bool>(value.in_match);
    typed::<Vec<String>>(value.names);
}

fn lobby(value: Lobby) {
    typed::<String>(value.code);
    typed::<Setup>(value.setup);
    typed::<Stage>(value.stage);
    typed::<Option<Millis>>(value.time_left);
    typed::<Vec<Entrant>>(value.entrants);
    typed::<Option<SaveId>>(value.play);
}

fn stage(value: Stage) -> Stage {
    match value {
        Stage::Gathering => Stage::Gathering,
        Stage::CountingDown => Stage::CountingDown,
        Stage::Playing => Stage::Playing,
        Stage::Finished => Stage::Finished,
    }
}

fn entrant(value: Entrant) {
    typed::<String>(value.name);
    typed::<bool>(value.is_you);
    typed::<bool>(value.is_ready);
    typed::<bool>(value.has_left);
    typed::<Option<Outcome>>(value.outcome);
    typed::<Option<u8>>(value.place);
}

fn overview(value: Overview) {
    typed::<Vec<Standing>>(value.waiting);
    typed::<Vec<Standing>>(value.latest);
    typed::<Vec<Standing>>(value.bests);
    typed::<Vec<Daily>>(value.dailies);
    typed::<Day>(value.today);
}

fn standing(value: Standing) {
    typed::<SaveId>(value.save);
    typed::<Setup>(value.setup);
    typed::<Outcome>(value.outcome);
    typed::<String>(value.name);
    typed::<Millis>(value.date);
}

fn daily(value: Daily) {
    typed::<Setup>(value.setup);
    typed::<Option<Standing>>(value.result);
    typed::<u32>(value.streak);
}

fn scores(value: Scores) {
    typed::<Vec<Standing>>(value.best);
    typed::<Vec<Standing>>(value.recent);
}

fn save_id(value: SaveId) -> SaveId {
    SaveId(typed::<i64>(value.0))
}

fn store_error(value: StoreError) -> StoreError {
    match value {
        StoreError::Missing => StoreError::Missing,
        StoreError::Stale => StoreError::Stale,
        StoreError::Unavailable(inner) => StoreError::Unavailable(typed::<String>(inner)),
        added_later => added_later,
    }
}
