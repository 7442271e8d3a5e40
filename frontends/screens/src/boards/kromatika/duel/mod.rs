//! A duel: a table of cards in three dimensions, with the fighters, the journal and the spells round it.

mod banner;
mod book;
mod camera;
mod card_drawing;
mod cards;
mod cues;
mod fighter;
mod journal;
mod layout;
mod legend;
mod magic;
mod portrait;
mod side_card;
mod speech;
mod spell_icon;
mod stage;
mod table;
mod toss;

pub(super) use book::book_panel;
pub(super) use layout::Layout;
pub(super) use stage::DuelStage;
pub(super) use toss::toss_panel;
