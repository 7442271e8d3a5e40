//! Limits how many codes for linking a device each address may get wrong.

use std::collections::BTreeMap;
use std::net::IpAddr;

use super::denial::Denial;
use super::networks::network_of;
use crate::model::Millis;

/// A code has 40 bits, and lasts no longer than one of these periods.
const PERIOD: Millis = Millis::seconds(5 * 60);
const MOST_IN_A_PERIOD: u32 = 10;

#[derive(Default)]
pub(super) struct Guesses {
    period_ends: Millis,
    counts: BTreeMap<IpAddr, u32>,
}

impl Guesses {
    /// Counts a try before it is made, so that many at once cannot pass the limit.
    pub(super) fn count(&mut self, from: IpAddr, clock: Millis) -> Result<(), Denial> {
        if self.period_ends <= clock {
            self.period_ends = clock + PERIOD;
            self.counts.clear();
        }
        let count = self.counts.entry(network_of(from)).or_default();
        if *count >= MOST_IN_A_PERIOD {
            return Err(Denial::Limit(MOST_IN_A_PERIOD.into(), "wrong codes in five minutes"));
        }
        *count += 1;
        Ok(())
    }

    /// Takes back a try that was right.
    pub(super) fn forgive(&mut self, from: IpAddr) {
        if let Some(count) = self.counts.get_mut(&network_of(from)) {
            *count = count.saturating_sub(1);
        }
    }
}
