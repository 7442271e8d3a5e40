//! Takes the terminal over, runs the app in it, and always gives it back.

use std::io::{self, IsTerminal};
use std::mem::ManuallyDrop;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::task::{Wake, Waker};
use std::time::Duration;

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{
    self, DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste, EnableFocusChange,
    EnableMouseCapture, Event,
};
use crossterm::terminal::{EnterAlternateScreen, disable_raw_mode, enable_raw_mode};
use crossterm::{cursor, execute};
use huebox_client::Client;
use huebox_core::ports::{Arcade, Clock};
use huebox_files::{ClipboardRequest, Host};
use huebox_text::text;
use ratatui::DefaultTerminal;

use crate::app::{App, Colours};
use crate::signals::{self, Signals};

/// How soon a signal, a suspension or the loss of the terminal is noticed, since none of those wakes the loop.
const LONGEST_WAIT: Duration = Duration::from_millis(250);
/// The thread that reads the terminal waits while this many of its events have not been taken.
const MOST_WAITING_EVENTS: usize = 256;

/// What ends the loop's sleep.
enum Wakeup {
    Terminal(io::Result<Event>),
    /// An arcade or the host has news.
    News,
}

struct LoopWaker(SyncSender<Wakeup>);

impl Wake for LoopWaker {
    fn wake(self: Arc<Self>) {
        // If the queue is full, the loop is about to wake anyway.
        let _ = self.0.try_send(Wakeup::News);
    }
}

/// Plays in the terminal until the player quits, a signal says to end, or the terminal has gone.
pub fn run(
    arcade: impl Arcade + 'static,
    clock: impl Clock + 'static,
    mut host: Host,
    colours: Colours,
) -> io::Result<()> {
    let mut client = Client::new(arcade, clock, host.settings_at_start());
    host.connect_at_start(&mut client).map_err(io::Error::other)?;
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        return Err(io::Error::other(text!("terminal-needed")));
    }
    let signals = Signals::listen()?;
    host.open_at_start(&mut client);
    let mut app = App::new(client, colours);

    restore_terminal_on_panic();
    let result = run_loop(&mut app, &mut host, &signals);
    restore_terminal();
    host.close(app.client_mut());
    result
}

/// Sets the terminal up, and updates and draws the app until it must end. The caller restores the terminal.
fn run_loop(app: &mut App, host: &mut Host, signals: &Signals) -> io::Result<()> {
    // It is never dropped, since that would try to show the cursor, and panic if the terminal has gone.
    let mut terminal = ManuallyDrop::new(ratatui::try_init()?);
    enable_mouse_focus_and_paste()?;
    let (sender, wakeups) = mpsc::sync_channel(MOST_WAITING_EVENTS);
    let waker = Waker::from(Arc::new(LoopWaker(sender.clone())));
    app.client_mut().wake_with(waker.clone());
    host.wake_with(waker);
    read_terminal_into(sender)?;

    while !app.has_quit() && !signals.must_end() && io::stdin().is_terminal() {
        handle_stop_signals(app, &mut terminal, signals)?;
        // The first update may leave requests for the host, and the second takes in what the host then reports.
        app.update();
        for request in host.serve(app.client_mut()) {
            use_clipboard(request);
        }
        if app.update() {
            terminal.draw(|frame| app.draw(frame.buffer_mut()))?;
        }
        wait_for_events(app, &wakeups)?;
    }
    Ok(())
}

/// Restores the terminal before the program is stopped, and sets it up again after. Either one pauses a local play.
fn handle_stop_signals(app: &mut App, terminal: &mut DefaultTerminal, signals: &Signals) -> io::Result<()> {
    if signals.take_stop() {
        app.event(&Event::FocusLost);
        restore_terminal();
        signals::stop()?;
    }
    if signals.take_continuation() {
        app.event(&Event::FocusLost);
        set_terminal_up_again(terminal)?;
    }
    Ok(())
}

/// Sleeps until something happens or falls due, and gives the app all the events that have come.
fn wait_for_events(app: &mut App, wakeups: &Receiver<Wakeup>) -> io::Result<()> {
    let idle = app.idle_for().map_or(LONGEST_WAIT, |idle| Duration::from_millis(idle.0));
    let mut next = wakeups.recv_timeout(idle.min(LONGEST_WAIT)).ok();
    while let Some(wakeup) = next
        && !app.has_quit()
    {
        if let Wakeup::Terminal(event) = wakeup {
            app.event(&event?);
        }
        next = wakeups.try_recv().ok();
    }
    Ok(())
}

/// Starts a thread that sends the terminal's events to the loop.
///
/// The loop cannot read them itself, because crossterm spins and never returns once its terminal has gone.
fn read_terminal_into(sender: SyncSender<Wakeup>) -> io::Result<()> {
    let read = move || {
        loop {
            if sender.send(Wakeup::Terminal(event::read())).is_err() {
                return;
            }
        }
    };
    std::thread::Builder::new().name("keys".to_owned()).spawn(read)?;
    Ok(())
}

fn use_clipboard(request: ClipboardRequest) {
    match request {
        // Not every terminal can copy, and none says whether it did. So each code is also on the screen.
        ClipboardRequest::Copy(code) => {
            let _ = execute!(io::stdout(), CopyToClipboard::to_clipboard_from(code));
        }
        // No page asks for this, since a terminal pastes with a key of its own.
        ClipboardRequest::Paste => {}
    }
}

fn enable_mouse_focus_and_paste() -> io::Result<()> {
    execute!(io::stdout(), EnableMouseCapture, EnableFocusChange)?;
    // Windows's old console lacks it, and there a paste comes as keys.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

/// Has a panic restore the terminal before it prints its message, which would otherwise be lost with the screen.
fn restore_terminal_on_panic() {
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        restore_terminal();
        usual_hook(panic);
    }));
}

/// Puts the terminal as it was. It may have gone, so errors are ignored.
fn restore_terminal() {
    let _ = execute!(io::stdout(), DisableMouseCapture, DisableFocusChange, cursor::Show, DisableBracketedPaste);
    let _ = ratatui::try_restore();
}

/// Sets the terminal up again. While the program was stopped, its shell has had it, and has set it up for itself.
fn set_terminal_up_again(terminal: &mut DefaultTerminal) -> io::Result<()> {
    // crossterm does nothing while it believes the terminal to be raw.
    disable_raw_mode()?;
    enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen)?;
    enable_mouse_focus_and_paste()?;
    // This clears the screen and has all of it drawn again.
    terminal.resize(terminal.size()?.into())
}
