//! The calendar of daily puzzles: the month of the day that is picked, with how each day went.

use huebox_core::{Day, Medal};
use huebox_text::{Month, text};

use super::controls::Offer;
use super::daily::{self, Message};
use super::merit;
use crate::client::Client;
use crate::screen::DailyState;

pub struct Calendar {
    pub title: String,
    /// Each of these picks a day of the month beside this one.
    pub previous: Offer<Message>,
    pub next: Offer<Message>,
    /// How many days of its first week, from Monday, belong to the month before.
    pub days_before: usize,
    pub days: Vec<CalendarDay>,
}

pub struct CalendarDay {
    pub number: u32,
    /// Picks it, unless it is still to come. Its label says how it went.
    pub pick: Offer<Message>,
    pub is_picked: bool,
    pub is_today: bool,
    /// How many of its puzzles have a result.
    pub done: usize,
    /// Whether one of them was done on the day itself, which keeps a streak going.
    pub is_kept: bool,
    pub best_medal: Option<Medal>,
}

pub fn of(client: &Client, state: DailyState) -> Calendar {
    let today = client.overview().today;
    let picked = daily::picked_day(client, state);
    let month = Month::of(picked);
    let last_of_previous = month.first.0.checked_sub(1).map(Day);
    let first_of_next = Day(month.first.0 + month.length);
    Calendar {
        title: month.title(),
        previous: Offer::new("previous-month", Message::Pick(last_of_previous.unwrap_or(picked)))
            .enabled_if(last_of_previous.is_some()),
        next: Offer::new("next-month", Message::Pick(first_of_next)).enabled_if(first_of_next <= today),
        days_before: month.first_weekday,
        days: (1..=month.length)
            .map(|number| day_of(client, Day(month.first.0 + number - 1), number, picked))
            .collect(),
    }
}

fn day_of(client: &Client, day: Day, number: u32, picked: Day) -> CalendarDay {
    let today = client.overview().today;
    let results = client.lifetime().and_then(|lifetime| lifetime.dailies.get(&day)).map_or(&[][..], Vec::as_slice);
    let best_medal = results.iter().filter_map(|result| result.medal).max();
    let mut label = text!("calendar-day", date = huebox_text::date(day.start()), done = results.len());
    if let Some(medal) = best_medal {
        label = text!("share-with-medal", result = label, medal = merit::medal_title(medal));
    }
    CalendarDay {
        number,
        pick: Offer::labelled(format!("day-{number}"), label, Message::Pick(day)).enabled_if(day <= today),
        is_picked: day == picked,
        is_today: day == today,
        done: results.len(),
        is_kept: results.iter().any(|result| !result.is_late),
        best_medal,
    }
}
