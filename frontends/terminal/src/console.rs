//! Takes the terminal over, runs the app in it, and always gives it back.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use huebox_core::ports::{Arcade, Clock};
use ratatui::DefaultTerminal;
use ratatui::crossterm::event::{
    self, DisableFocusChange, DisableMouseCapture, EnableFocusChange, EnableMouseCapture, Event,
};
use ratatui::crossterm::terminal::{EnterAlternateScreen, disable_raw_mode, enable_raw_mode};
use ratatui::crossterm::{cursor, execute};

use crate::app::{App, Launch};
use crate::signals::{self, Signals};

/// How soon a signal is noticed.
const LONGEST_WAIT: Duration = Duration::from_millis(250);

/// Returns when the player quits, on a signal to end, or when the terminal has gone.
pub fn run(arcade: Box<dyn Arcade>, clock: impl Clock + 'static, launch: Launch) -> io::Result<()> {
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        return Err(io::Error::other("this needs a terminal, and its input or its output is none"));
    }
    let signals = Signals::listen()?;
    let mut app = App::new(arcade, clock, launch);
    // A panic's message must come after the terminal is given back, or it is lost with the screen.
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        give_back();
        usual(panic);
    }));
    let result = show(&mut app, &signals);
    give_back();
    app.close();
    result
}

fn give_back() {
    // The terminal may have gone.
    let _ = execute!(io::stdout(), DisableMouseCapture, DisableFocusChange, cursor::Show);
    let _ = ratatui::try_restore();
}

/// While the program was stopped, its shell has had the terminal, and has set it up for itself.
fn take_back(terminal: &mut DefaultTerminal) -> io::Result<()> {
    // crossterm does nothing while it believes the terminal to be raw.
    disable_raw_mode()?;
    enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture, EnableFocusChange)?;
    // This clears the screen and has all of it drawn again.
    terminal.resize(terminal.size()?.into())
}

fn show(app: &mut App, signals: &Signals) -> io::Result<()> {
    // Dropping it shows the cursor, and panics if the terminal has gone.
    let mut terminal = std::mem::ManuallyDrop::new(ratatui::try_init()?);
    execute!(io::stdout(), EnableMouseCapture, EnableFocusChange)?;
    let events = listen()?;
    while !app.has_quit() && !signals.must_end() && io::stdin().is_terminal() {
        if signals.take_stop() {
            app.look_away();
            app.update();
            give_back();
            signals::stop()?;
        }
        let has_continued = signals.take_continuation();
        if has_continued {
            app.look_away();
            take_back(&mut terminal)?;
        }
        if app.update() || has_continued {
            terminal.draw(|frame| app.draw(frame.buffer_mut()))?;
        }
        let wait = app.idle_for().map_or(LONGEST_WAIT, |idle| Duration::from_millis(idle.0).min(LONGEST_WAIT));
        for event in events.recv_timeout(wait).into_iter().chain(events.try_iter()) {
            if !app.has_quit() {
                app.event(&event?);
            }
        }
    }
    Ok(())
}

/// Reads on a thread of its own, because crossterm spins and never returns once its terminal has gone.
fn listen() -> io::Result<Receiver<io::Result<Event>>> {
    let (sender, events) = mpsc::sync_channel(256);
    std::thread::Builder::new().name("keys".to_owned()).spawn(move || while sender.send(event::read()).is_ok() {})?;
    Ok(events)
}
