//! The streams on this server that watch matches, and the reviews of matches that it has planned.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::denial::not_in_a_match;
use super::hosted_match::Reviewed;
use super::news::{News, Outlet, WatchId};
use crate::model::Millis;
use crate::ports::PlayerId;

#[derive(Default)]
pub(super) struct MatchStreams {
    /// The streams, by their matches' codes.
    watches: BTreeMap<String, Vec<MatchWatch>>,
    /// When each match is next to be reviewed here, by the clock.
    planned_reviews: BTreeMap<String, Millis>,
}

struct MatchWatch {
    id: WatchId,
    player: PlayerId,
    outlet: Arc<dyn Outlet>,
    /// The revision of the match that it was last told of.
    told_revision: u64,
}

impl MatchStreams {
    pub(super) fn add(&mut self, code: &str, id: WatchId, player: PlayerId, outlet: Arc<dyn Outlet>) {
        self.watches.entry(code.to_owned()).or_default().push(MatchWatch { id, player, outlet, told_revision: 0 });
    }

    pub(super) fn remove(&mut self, code: &str, id: WatchId) {
        self.keep_only(code, |watch| watch.id != id);
    }

    pub(super) fn is_watched(&self, code: &str) -> bool {
        self.watches.contains_key(code)
    }

    pub(super) fn watched_codes(&self) -> Vec<String> {
        self.watches.keys().cloned().collect()
    }

    /// Tells a match's streams of what they have not heard, and closes those of players who are no longer in it.
    pub(super) fn tell(&mut self, code: &str, reviewed: Option<&Reviewed>, date: Millis) {
        self.keep_only(code, |watch| match reviewed {
            Some(reviewed) if reviewed.hosted.has_member(watch.player) => {
                if watch.told_revision != reviewed.revision {
                    watch.told_revision = reviewed.revision;
                    watch.outlet.send(News::Match(reviewed.lobby_for(watch.player, date)));
                }
                true
            }
            _ => {
                watch.outlet.send(News::Closed(not_in_a_match()));
                false
            }
        });
    }

    fn keep_only(&mut self, code: &str, is_kept: impl FnMut(&mut MatchWatch) -> bool) {
        let Some(watches) = self.watches.get_mut(code) else { return };
        watches.retain_mut(is_kept);
        if watches.is_empty() {
            self.watches.remove(code);
        }
    }

    /// Plans a review, and returns true, unless one is planned for that time or sooner.
    pub(super) fn plan_review(&mut self, code: &str, at: Millis) -> bool {
        let is_sooner = self.planned_reviews.get(code).is_none_or(|planned| at < *planned);
        if is_sooner {
            self.planned_reviews.insert(code.to_owned(), at);
        }
        is_sooner
    }

    /// Takes the review that was planned for a time off the plan, and returns whether it was still on it.
    pub(super) fn take_review(&mut self, code: &str, at: Millis) -> bool {
        let is_planned = self.planned_reviews.get(code) == Some(&at);
        if is_planned {
            self.planned_reviews.remove(code);
        }
        is_planned
    }
}
