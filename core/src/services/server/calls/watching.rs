//! Opens and closes streams, and hands their news to the host.

use crate::play::{Knowledge, share};
use crate::ports::{Listing, PlayerId, SaveId};
use crate::services::server::denial::{Denial, ensure_known};
use crate::services::server::news::{News, Subject, Watch, WatchId};
use crate::services::server::state::GameServer;

impl GameServer {
    /// Opens a stream. Its first news is how its subject stands.
    pub fn watch(&mut self, player: PlayerId, subject: Subject) -> Result<WatchId, Denial> {
        if self.players.get(player)?.open_streams >= self.limits.streams {
            return Err(Denial::Limit(self.limits.streams as u64, "streams for a player"));
        }
        self.last_watch_id.0 += 1;
        let id = self.last_watch_id;

        let is_attending = matches!(subject, Subject::Attended(_));
        let mut watch = Watch { player, play: None, seat: None, is_attending };
        match subject {
            Subject::Play(play) | Subject::Attended(play) => {
                let hosted = self.load(play)?;
                let own_seat = hosted.seat_of(player)?;
                watch.seat = Some(own_seat);
                watch.play = Some(play);
            }
            Subject::Spectated(code, known) => watch.play = Some(self.play_to_spectate(&code, &known)?),
            Subject::Match => self.watch_match(player, id)?,
            Subject::Nothing => {}
        }

        let watched_play = watch.play;
        self.players.get(player)?.open_streams += 1;
        self.watches.insert(id, watch);
        if let Some(play) = watched_play {
            self.load(play)?.watches.push(id);
            self.wake(play);
        }
        Ok(id)
    }

    /// Closes a stream.
    pub fn unwatch(&mut self, id: WatchId) {
        let Some(watch) = self.watches.remove(&id) else { return };
        if let Ok(presence) = self.players.get(watch.player) {
            presence.open_streams -= 1;
            presence.last_seen = self.clock.now();
        }
        if let Some(play) = watch.play
            && let Some(hosted) = self.plays.get_mut(&play)
        {
            hosted.watches.retain(|other| *other != id);
        }
    }

    /// Returns the news since the last call, in order, each with the stream that it is for.
    pub fn take_news(&mut self) -> Vec<(WatchId, News)> {
        std::mem::take(&mut self.news)
    }

    fn watch_match(&mut self, player: PlayerId, id: WatchId) -> Result<(), Denial> {
        let lobby = self.lobby(player)?;
        if let Some(member) = self.match_of(player)?.member(player) {
            member.watches.push(id);
        }
        self.news.push((id, News::Match(lobby)));
        Ok(())
    }

    /// Returns the play with a spectator code, if anyone may watch it now.
    fn play_to_spectate(&mut self, code: &str, known: &Knowledge) -> Result<SaveId, Denial> {
        let Some(summary) = self.store.first(Listing::Coded { code: &share::tidy(code) })? else {
            return Err(Denial::NotFound("play with that spectator code".to_owned()));
        };
        let play = summary.save;
        let hosted = self.load(play)?;
        ensure_known(known, hosted.live.play.setup())?;
        // Two who play head to head see each other's boards already.
        let is_seed_played_elsewhere = hosted.record.shares_its_seed() && hosted.record.guest.is_none();
        if is_seed_played_elsewhere && self.is_secret(&self.plays[&play]) {
            return Err(Denial::NotNow(
                "the boards of a race or a daily puzzle are hidden until it is over for everyone",
            ));
        }
        Ok(play)
    }
}
