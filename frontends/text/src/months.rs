//! The months of the calendar, in UTC.

use huebox_core::Day;
use jiff::civil::Date;

use crate::language::text;
use crate::values::civil_date;

pub struct Month {
    pub first: Day,
    /// How many days it has.
    pub length: u32,
    /// The weekday of its first day, where Monday is 0.
    pub first_weekday: usize,
    first_date: Date,
}

impl Month {
    /// Returns the month that a day is in.
    pub fn of(day: Day) -> Self {
        let date = civil_date(day.start());
        let first_date = date.first_of_month();
        Self {
            first: Day(day.0 + 1 - u32::from(date.day().unsigned_abs())),
            length: date.days_in_month().unsigned_abs().into(),
            first_weekday: first_date.weekday().to_monday_zero_offset().unsigned_abs().into(),
            first_date,
        }
    }

    /// Writes its name and its year, such as "December 2026".
    pub fn title(&self) -> String {
        text!("month", month = self.first_date.month(), year = self.first_date.year().to_string())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_leap_february_has_its_first_day_its_length_and_its_weekday() {
        // 29 February 2024 is 54 years, with 13 leap days, and 59 days after 1970 began. The 1st was a Thursday.
        let month = Month::of(Day(54 * 365 + 13 + 59));
        assert_eq!((month.first, month.length, month.first_weekday), (Day(54 * 365 + 13 + 31), 29, 3));
        assert_eq!(month.title(), "February 2024");
    }
}
