//! A player's name and token, and registering to get one.

use huebox_core::{Name, likeness};
use tonic::{Code, Status};

use super::errors;
use super::platform::Channel;
use super::random;
use crate::proto as pb;
use crate::proto::player_service_client::PlayerServiceClient;

/// How many names with a random number are tried, when the player's own is taken.
const NUMBERED_TRIES: usize = 5;
/// The characters that a space and a number of four digits add to a name.
const NUMBER_LENGTH: usize = 5;

/// Who is playing.
pub struct Account {
    /// The name to register, if there is no token or the server does not know it. A number is added if it is taken.
    pub name: String,
    /// The token that this server gave the player, if they have registered there before.
    pub token: Option<String>,
    /// A function that stores each new token, since the server never gives it again. It runs on the client's thread.
    pub keep: Box<dyn Fn(&str) + Send + Sync>,
}

/// An account, with what is to be done if its name is taken.
pub(super) struct Login {
    pub(super) account: Account,
    /// Whether a person chose the name, and would rather be asked for another than have a number added to it.
    pub(super) keeps_its_name: bool,
}

impl Login {
    /// Returns the player's token, after registering if they have none.
    pub(super) async fn token_or_register(&mut self, channel: &Channel) -> Result<String, Status> {
        if let Some(token) = &self.account.token {
            return Ok(token.clone());
        }
        let mut players = PlayerServiceClient::new(channel.clone());
        for name in self.names_to_try() {
            match players.register(pb::RegisterRequest { name }).await {
                Ok(response) => {
                    let token = response.into_inner().token;
                    self.take_token(token.clone());
                    return Ok(token);
                }
                Err(status) if status.code() == Code::AlreadyExists => {}
                Err(status) => return Err(status),
            }
        }
        Err(if self.keeps_its_name { errors::name_taken() } else { Status::already_exists("that name is taken") })
    }

    /// Stores a new token, and uses it from now on.
    pub(super) fn take_token(&mut self, token: String) {
        (self.account.keep)(&token);
        self.account.token = Some(token);
    }

    /// Returns the player's own name if it shows, and then names such as `Ann 4821` or `Player 4821`.
    fn names_to_try(&self) -> Vec<String> {
        let own_name = self.account.name.trim();
        let mut names = Vec::new();
        let mut stem = "Player".to_owned();
        if likeness::is_visible(own_name) {
            names.push(own_name.to_owned());
            if self.keeps_its_name {
                return names;
            }
            stem = own_name.chars().take(Name::LONGEST - NUMBER_LENGTH).collect();
        }
        for _ in 0..NUMBERED_TRIES {
            let four_digits = 1000 + random::number() % 9000;
            names.push(format!("{stem} {four_digits}"));
        }
        names
    }
}
