//! The pages that all the games share.

use huebox_core::ports::{Command, Lobby, Stage};
use huebox_core::{GameId, Hue, Millis, Ranking, Seat, Setup, Skill, Status, words};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use crate::app::{Choice, Screen, World};
use crate::boards;
use crate::page::{Item, Page};
use crate::paint::{self, ACCENT, SOFT};
use crate::table::Table;

const RIVALS: [Option<Skill>; 4] = [None, Some(Skill::Random), Some(Skill::Good), Some(Skill::Best)];
const LOGO: [[&str; 6]; 3] = [
    ["█  █ ", "█  █ ", "█▀▀▀ ", "█▀▀▄ ", "▄▀▀▄ ", "▀▄ ▄▀"],
    ["█▀▀█ ", "█  █ ", "█▀▀  ", "█▀▀▄ ", "█  █ ", " ▄▀▄ "],
    ["▀  ▀ ", " ▀▀  ", "▀▀▀▀ ", "▀▀▀  ", " ▀▀  ", "▀   ▀"],
];

pub(crate) fn page(screen: Screen, world: &World, now: Millis) -> Option<Page> {
    match screen {
        Screen::Home => Some(home(world)),
        Screen::Setup => Some(setup(world)),
        Screen::Rules => Some(rules(world.setup.game())),
        Screen::Scores => Some(scores(world)),
        Screen::Join => Some(join(world)),
        Screen::Lobby => world.lobby.as_ref().map(|(lobby, heard)| self::lobby(lobby, now - *heard)),
        Screen::Pause => world.table.as_ref().map(pause),
        Screen::Result => world.table.as_ref().map(result),
        Screen::Play => world.table.as_ref()?.board.page(now),
    }
}

fn home(world: &World) -> Page {
    let mut page =
        Page::new(world.server.as_ref().map_or_else(|| "five puzzles".to_owned(), |server| format!("on {server}")));
    let hues = [Hue::Red, Hue::Orange, Hue::Yellow, Hue::Green, Hue::Blue, Hue::Violet];
    LOGO.iter().for_each(|row| {
        page.say(row.iter().zip(hues).map(|(letter, hue)| letter.fg(paint::colour(hue))).collect::<Vec<_>>())
    });
    for &game in GameId::ALL {
        let best = world.overview.best(&world.overview.last_setup(game));
        let best = best.map(|best| {
            format!("best {} · {}", words::result(&best.outcome, best.setup.mode().ranking), best.setup.mode().title)
        });
        page.items.push(Item {
            hue: Some(boards::face(game).hue),
            ..Item::new(game.info().title, Choice::Open(game)).noted(best.unwrap_or_default())
        });
    }
    let waiting = world.overview.waiting.iter().map(|waiting| {
        let item = Item::new(
            format!("Continue {}", waiting.setup.game().info().title),
            Choice::Begin(Command::Continue(waiting.save)),
        );
        item.noted(waiting.setup.mode().title)
    });
    let join = world.server.as_ref().map(|_| Item::new("Join a match, or watch a play", Choice::Show(Screen::Join)));
    let others = waiting.chain(join).chain([Item::new("Quit", Choice::Quit)]);
    page.items.extend(others.enumerate().map(|(index, item)| Item { is_apart: index == 0, ..item }));
    page
}

/// The next or the previous of some values, going round.
fn beside<T: PartialEq + Clone>(values: &[T], present: &T, forward: bool) -> T {
    let place = values.iter().position(|value| value == present).unwrap_or(0);
    values[(place + if forward { 1 } else { values.len() - 1 }) % values.len()].clone()
}

fn setup(world: &World) -> Page {
    let (setup, game) = (&world.setup, world.setup.game());
    let (mut page, modes) =
        (Page::new(game.info().title), game.info().modes.iter().map(|mode| mode.name).collect::<Vec<_>>());
    page.width = Some(58);
    page.say(setup.mode().about.fg(SOFT));
    let mode = |forward| setup.clone().with_mode(beside(&modes, &setup.mode().name, forward)).ok().map(Choice::Change);
    page.items.push(Item::stepper("Mode", setup.mode().title, mode));
    for (option, value) in setup.options() {
        page.items.push(Item::stepper(option.title, words::value(value), |forward| {
            setup.stepped(option.name, forward).map(Choice::Change)
        }));
    }
    if setup.mode().seats > 1 {
        page.items.push(Item::stepper("Rival", words::rival(world.rival), |forward| {
            Some(Choice::Rival(beside(&RIVALS, &world.rival, forward)))
        }));
    }
    page.start = page.items.len();
    let best =
        world.overview.best(setup).map(|best| format!("best {}", words::result(&best.outcome, setup.mode().ranking)));
    let start = Command::Start { setup: setup.clone(), seed: None, rival: world.rival };
    page.items.push(Item::new("Play", Choice::Begin(start)).noted(best.unwrap_or_default()).apart());
    let streak = world.overview.dailies.iter().find(|daily| daily.setup.game() == game && daily.streak > 0);
    let streak = streak.map(|daily| format!("{} in a row", words::count(daily.streak, "day")));
    page.items.push(Item::new("Today's puzzle", Choice::Begin(Command::Daily(game))).noted(streak.unwrap_or_default()));
    if world.server.is_some() && setup.mode().has_matches() {
        page.items.push(Item::new("Host a match", Choice::Begin(Command::Host(setup.clone()))));
    }
    page.items.extend([
        Item::new("Scores", Choice::Scores(setup.clone())),
        Item::new("Rules", Choice::Show(Screen::Rules)),
        Item::new("Back", Choice::Back),
    ]);
    page
}

fn rules(game: GameId) -> Page {
    let mut page = Page { width: Some(78), ..Page::new(game.info().title) };
    for (heading, text) in game.info().help.iter().copied().chain([("Controls", boards::face(game).controls)]) {
        page.lines.extend([Line::from(vec![format!("{heading}. ").fg(ACCENT).bold(), text.into()]), Line::default()]);
    }
    page.lines.pop();
    page.items.push(Item::new("Back", Choice::Back));
    page
}

fn scores(world: &World) -> Page {
    let mut page = Page {
        width: Some(70),
        ..Page::new(format!("{} · {}", world.listed.game().info().title, words::variant(&world.listed)))
    };
    for (place, standing) in (1..).zip(world.scores.iter().flat_map(|scores| &scores.best)) {
        let result = words::result(&standing.outcome, world.listed.mode().ranking);
        let spans = [
            format!("{place:>2}").fg(ACCENT),
            format!("{result:>11}  ").bold(),
            format!("{:>11}  ", words::date(standing.date)).fg(SOFT),
        ];
        page.lines.push(spans.into_iter().chain([Span::raw(words::name(&standing.name))]).collect());
    }
    if page.lines.is_empty() {
        page.say(if world.scores.is_some() { "No scores yet." } else { "…" }.fg(SOFT));
    }
    page.items.push(Item::new("Back", Choice::Back));
    for best in &world.overview.bests {
        if best.setup.renewed() == world.setup && best.setup != world.listed {
            page.items.push(Item::new(words::variant(&best.setup), Choice::Scores(best.setup.clone())));
        }
    }
    page
}

fn join(world: &World) -> Page {
    let mut page = Page::new("Join or watch");
    page.say("Type a match's code, or a spectator's.".fg(SOFT));
    page.say("");
    page.say(format!("{}▁", world.code).fg(ACCENT).bold());
    let begin = |label, command: fn(String) -> Command| Item::new(label, Choice::Begin(command(world.code.clone())));
    page.items = vec![
        begin("Join the match", Command::Join),
        begin("Watch the play", Command::Spectate),
        Item::new("Back", Choice::Back),
    ];
    page
}

fn lobby(lobby: &Lobby, age: Millis) -> Page {
    let mut page = Page {
        width: Some(62),
        ..Page::new(format!("{} · {}", lobby.setup.game().info().title, lobby.setup.mode().title))
    };
    page.say(match lobby.stage {
        Stage::Gathering => {
            Line::from(vec!["Friends join with the code ".into(), words::name(&lobby.code).fg(ACCENT).bold()])
        }
        Stage::CountingDown => {
            format!("Starting in {}", (lobby.time_left.unwrap_or_default() - age).0.div_ceil(1000).max(1))
                .fg(ACCENT)
                .bold()
                .into()
        }
        Stage::Playing => "The match is on".into(),
        Stage::Finished => "The match is over".into(),
    });
    page.say("");
    for entrant in &lobby.entrants {
        let place = entrant.place.map(|place| words::place(place.into())).unwrap_or_default();
        let state = if entrant.has_left {
            "left"
        } else if entrant.is_ready {
            "ready"
        } else {
            ""
        };
        let name = Span::raw(words::name(&entrant.name));
        let spans = [
            format!("{place:>3}").fg(ACCENT),
            format!("{:>10}  ", words::standing(entrant, lobby).unwrap_or_default()).bold(),
            format!("{state:<6}").fg(SOFT),
        ];
        page.lines.push(spans.into_iter().chain([if entrant.is_you { name.bold() } else { name }]).collect());
    }
    let is_ready = lobby.entrants.iter().any(|entrant| entrant.is_you && entrant.is_ready);
    let ready = |label| Item::new(label, Choice::Send(Command::Ready(!is_ready)));
    page.items.extend(match lobby.stage {
        Stage::Playing => lobby.play.map(|play| Item::new("Back to the game", Choice::Begin(Command::Continue(play)))),
        _ if is_ready => Some(ready("Not ready")),
        Stage::Finished => Some(ready("Rematch")),
        _ => Some(ready("Ready")),
    });
    page.items.push(Item::new("Leave the match", Choice::Back));
    page
}

fn pause(Table { snapshot, .. }: &Table) -> Page {
    let mut page = Page::new(if snapshot.in_match() { "The match goes on" } else { "Paused" });
    snapshot.deal().into_iter().for_each(|deal| page.say(format!("Share code {deal}").fg(SOFT)));
    snapshot
        .hosting
        .iter()
        .for_each(|hosting| page.say(format!("Spectator code {}", words::name(&hosting.spectator_code)).fg(SOFT)));
    page.items.push(Item::new("Resume", Choice::Back));
    let leave = |(seat, label): (u8, &&str)| {
        Item::new(*label, Choice::Send(Command::Leave { play: snapshot.play, seat: Seat(seat) }))
    };
    page.items.extend((0..).zip(words::ways_to_leave(snapshot)).map(leave));
    page.items.extend([Item::new("Rules", Choice::Show(Screen::Rules)), Item::new("Home", Choice::Home)]);
    page
}

fn result(Table { snapshot, .. }: &Table) -> Page {
    let (outcome, ranking) = (snapshot.outcomes[0], snapshot.setup.mode().ranking);
    let mut page =
        Page::new(match (outcome.status, ranking == Ranking::Match && (snapshot.is_shared() || snapshot.is_watched)) {
            (Status::Won, true) => "Player 1 wins",
            (_, true) => "Player 2 wins",
            (Status::Won, _) => "Won",
            (Status::Lost, _) => "Lost",
            _ => "Over",
        });
    page.width = Some(46);
    page.say(words::result(&outcome, words::measure(&outcome, ranking)).fg(ACCENT).bold());
    page.say(format!("{} in {}", words::count(outcome.moves, "move"), words::clock(outcome.time)).fg(SOFT));
    match &snapshot.best {
        _ if snapshot.is_record => page.say("★ New record ★".fg(paint::colour(Hue::Yellow)).bold()),
        _ if snapshot.assisted => page.say("Assisted, so not ranked".fg(SOFT)),
        Some(best) => page.say(format!("Your best: {}", words::result(best, ranking)).fg(SOFT)),
        None => {}
    }
    snapshot.deal().into_iter().for_each(|deal| page.say(format!("Share code {deal}").fg(SOFT)));
    let again = |label, setup: &Setup, seed| {
        Item::new(label, Choice::Begin(Command::Start { setup: setup.clone(), seed, rival: snapshot.rival }))
    };
    if !snapshot.in_match() && !snapshot.is_watched {
        page.items.push(again("Play again", &snapshot.setup.renewed(), None));
        page.items.extend(snapshot.seed.map(|seed| again("Same deal", &snapshot.setup, Some(seed))));
    }
    page.items.extend([
        Item::new(if snapshot.in_match() { "Standings" } else { "Back" }, Choice::Back),
        Item::new("Home", Choice::Home),
    ]);
    page
}
