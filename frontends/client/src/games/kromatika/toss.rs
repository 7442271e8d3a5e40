//! The call of the coin that decides who starts a duel by turns.

use huebox_core::games::kromatika::Action;
use huebox_core::games::kromatika::duel::Coin;
use huebox_text::text;

use super::choice::Choice;
use super::names;
use crate::menus::Offer;

pub struct Toss {
    pub title: String,
    pub about: String,
    pub heads: Offer<Choice>,
    pub tails: Offer<Choice>,
}

impl Toss {
    pub(super) fn new() -> Self {
        let call = |coin| Offer::new(names::coin_key(coin), Choice::Act(Action::Call(coin)));
        Self {
            title: text!("kromatika-toss-title"),
            about: text!("kromatika-toss-about"),
            heads: call(Coin::Heads),
            tails: call(Coin::Tails),
        }
    }
}
