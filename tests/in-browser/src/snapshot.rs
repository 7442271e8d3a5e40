//! The text of a log's snapshot.

use huebox_core::{Events, Millis, Play, log};

/// Returns the boards at the deal, after the first entry, after each quarter of the entries, and at the end.
pub fn snapshot_text(play: &Play) -> String {
    let entries = play.entries();
    let quarter = entries.len().div_ceil(4);
    let exported = log::export(play);
    // The header is line 0, so each entry's line has the entry's number.
    let lines: Vec<&str> = exported.lines().collect();

    let mut shown = Play::new(play.setup().clone(), play.seed());
    let mut text = format!("{}, seed {}\n\nthe deal\n{shown}", play.setup(), play.seed());
    for (number, entry) in (1..).zip(entries) {
        shown.advance(entry.at, &mut Events::ignored()).unwrap();
        shown.take(entry.seat, entry.step.clone(), &mut Events::ignored()).unwrap();
        if number == 1 || number == entries.len() || number % quarter == 0 {
            text += &format!("\nafter entry {number}: {}\n{shown}", lines[number]);
        }
    }
    let last_entry_at = entries.last().map_or(Millis::ZERO, |entry| entry.at);
    if play.now() > last_entry_at {
        text += &format!("\nthe end of the log\n{play}");
    }
    text
}
