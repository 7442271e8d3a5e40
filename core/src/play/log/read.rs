//! Reads a log, checking each line by playing it.

use serde::Deserialize;

use super::error::{Cause, LogError};
use super::format::{End, FORMAT, MAX_BYTES};
use super::lines::{Header, Line, Version, parse, reason};
use super::warnings::Warnings;
use crate::games::{Event, Events, GameId};
use crate::model::{Millis, Setup};
use crate::play::entry::Step;
use crate::play::playing::Play;
use crate::play::share::Deal;

/// The byte order marks that an editor may put at the start of a file.
const UTF8_MARK: &[u8] = b"\xef\xbb\xbf";
const UTF16_MARKS: [&[u8]; 2] = [b"\xff\xfe", b"\xfe\xff"];

/// Plays a log from its header to its last line.
pub fn replay(log: &[u8]) -> Result<Play, LogError> {
    read(log, None, &mut Warnings::ignored())
}

/// Plays a log, and notes what is doubtful in it. With `before_line`, it stops short of that line, at that line's time.
#[doc(hidden)]
pub fn read(log: &[u8], before_line: Option<usize>, warnings: &mut Warnings) -> Result<Play, LogError> {
    read_while(log, before_line, warnings, &|| true)
}

/// Does the same as [`read`], but stops at whichever line it has reached once `is_wanted` returns false.
#[doc(hidden)]
pub fn read_while(
    log: &[u8],
    before_line: Option<usize>,
    warnings: &mut Warnings,
    is_wanted: &dyn Fn() -> bool,
) -> Result<Play, LogError> {
    let error_with_no_play = |line, cause| LogError { line, cause, follows_header: false };
    if log.len() > MAX_BYTES {
        let line_at_the_limit = log[..MAX_BYTES].split(is_newline).count();
        return Err(error_with_no_play(line_at_the_limit, Cause::LogTooBig));
    }
    if UTF16_MARKS.iter().any(|mark| log.starts_with(mark)) {
        return Err(error_with_no_play(1, Cause::Utf16));
    }
    let log = log.strip_prefix(UTF8_MARK).unwrap_or(log);
    let numbered_lines = (1..).zip(log.split(is_newline));
    let mut lines = numbered_lines.filter(|(_, line)| !line.trim_ascii().is_empty());

    let Some((number, header)) = lines.next() else { return Err(error_with_no_play(1, Cause::Empty)) };
    warnings.line = number;
    let mut play = match read_header(header, warnings) {
        Ok(deal) => Play::new(deal.setup, deal.seed),
        Err(cause) => {
            let cause = cause.explained_for_header(header, from_line_on(log, number));
            return Err(error_with_no_play(number, cause));
        }
    };

    for (number, line) in lines {
        if before_line.is_some_and(|before| number >= before) || !is_wanted() {
            wait_for(&mut play, line);
            break;
        }
        warnings.line = number;
        if let Err(cause) = play_line(&mut play, line, warnings, &mut Events::ignored()) {
            let cause = cause.explained_for_later_line(line, from_line_on(log, number));
            return Err(LogError { line: number, cause, follows_header: true });
        }
    }
    Ok(play)
}

/// Plays the next line of a stored log, in which each line after the header is one entry.
pub(crate) fn follow_line(play: &mut Play, line: &str, events: &mut Events<Event>) -> Result<(), LogError> {
    const FIRST_ENTRYS_LINE: usize = 2;

    let number = FIRST_ENTRYS_LINE + play.entries().len();
    let played = play_line(play, line.as_bytes(), &mut Warnings::ignored(), events);
    played.map_err(|cause| LogError { line: number, cause, follows_header: true })
}

/// Returns the setup that a header names, without dealing its play.
pub(crate) fn setup(header: &str) -> Option<Setup> {
    let deal = read_header(header.as_bytes(), &mut Warnings::ignored()).ok()?;
    Some(deal.setup)
}

/// Returns whether a line ends a play by leaving it.
pub(crate) fn is_leave(line: &str) -> bool {
    parse::<Line<'_>>(line.as_bytes()).is_ok_and(|line| line.leave.is_some())
}

/// Returns the time that a line is stamped with.
pub(crate) fn time_of(line: &str) -> Option<Millis> {
    parse::<Line<'_>>(line.as_bytes()).ok().map(|line| line.at)
}

fn is_newline(byte: &u8) -> bool {
    *byte == b'\n'
}

/// Returns the log from the start of a line, counted from 1, to its end.
fn from_line_on(log: &[u8], number: usize) -> &[u8] {
    log.splitn(number, is_newline).last().unwrap_or_default()
}

/// Lets time pass up to a line's time. It does nothing if that time cannot be read or is refused.
fn wait_for(play: &mut Play, line: &[u8]) {
    #[derive(Deserialize)]
    struct Dated {
        at: Millis,
    }

    if let Ok(Dated { at }) = parse(line) {
        let _ = play.advance(at, &mut Events::ignored());
    }
}

fn read_header(line: &[u8], warnings: &mut Warnings) -> Result<Deal, Cause> {
    let has_bare_returns = line.windows(3).any(|bytes| bytes == b"}\r{");
    if has_bare_returns {
        return Err(Cause::BareReturns);
    }
    let version: Version = parse(line)?;
    match version.huebox {
        Some(FORMAT) => {}
        None | Some(0) => return Err(Cause::NoHeader),
        Some(newer) => return Err(Cause::NewerFormat(newer)),
    }
    let header: Header = parse(line)?;
    let options = header.options.iter().map(|(name, value)| (name.as_str(), value.as_str()));
    let game: GameId = header.game.parse()?;
    // The rules version comes first: newer rules may have modes and options that are unknown here.
    let setup = Setup::new(game).with_rules(header.rules.unwrap_or(1))?;
    let setup = setup.with_mode(&header.mode)?;
    let setup = setup.with_all(options)?;
    for (name, value) in &header.options {
        warnings.note(|| setup.why_ignored(name, value));
    }
    Ok(Deal { setup, seed: header.seed })
}

/// Lets time pass up to a line, takes its step if it has one, and checks what it claims of the end.
fn play_line(play: &mut Play, line: &[u8], warnings: &mut Warnings, events: &mut Events<Event>) -> Result<(), Cause> {
    let line: Line<'_> = parse(line)?;
    let step = step_of(&line, play.setup().game(), warnings)?;
    play.advance(line.at, events).map_err(Cause::Time)?;
    if let Some(step) = step {
        play.take(line.seat, step, events).map_err(Cause::Rejected)?;
    }
    if let Some(claimed) = line.end {
        let replayed = End::of(play);
        if claimed != replayed {
            return Err(Cause::Disagrees { claimed, replayed });
        }
    }
    Ok(())
}

/// Returns the step that a line holds. A line that only passes time, or only claims an end, holds none.
fn step_of(line: &Line<'_>, game: GameId, warnings: &mut Warnings) -> Result<Option<Step>, Cause> {
    let given = [line.action.is_some(), line.assist.is_some(), line.leave.is_some(), line.end.is_some()];
    if given.into_iter().filter(|is_given| *is_given).count() > 1 {
        return Err(Cause::TwoThings);
    }
    if let Some(json) = line.action {
        let action = game.parse_action(json.get()).map_err(|error| Cause::NoAction(game, reason(&error)))?;
        warnings.note(|| action.log_warning(json.get()));
        return Ok(Some(Step::Do(action)));
    }
    if let Some(assist) = line.assist {
        return Ok(Some(Step::Assist(assist)));
    }
    match line.leave {
        Some(true) => Ok(Some(Step::Leave)),
        Some(false) => Err(Cause::LeaveFalse),
        None => Ok(None),
    }
}
