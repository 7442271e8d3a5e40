//! A match's lobby: its code or its countdown, who is in it, and the standings.

use huebox_client::JoinedMatch;
use huebox_client::games::FigureValue;
use huebox_client::menus::Offer;
use huebox_client::menus::lobby::{self, Message};
use huebox_core::ports::Stage;
use huebox_text::{catalogue, text};
use huebox_ui::icons::Icon;
use huebox_ui::theme::{BODY, CAPTION, CARD_CORNER, GAP, HERO, PAD, TITLE, Tint};
use huebox_ui::widgets::{ButtonStyle, Ink, Widget, button, card, column, empty, label, paragraph, row};

use super::inputs::Inputs;
use super::{page, podium, racers};

const HEIGHT: f32 = 600.0;
const BANNER_HEIGHT: f32 = 104.0;
const BANNER_LIFT: f32 = 3.0;
/// How much of the accent colour the banner takes.
const BANNER_TINT: f32 = 0.08;
const WIDE_RACER: f32 = 84.0;
const UPRIGHT_RACER: f32 = 52.0;
const LOWEST_PICTURE: f32 = 60.0;
const TALLEST_PICTURE: f32 = 170.0;

pub(super) fn view(inputs: Inputs<'_>) -> Widget<'_, Message> {
    let Some(joined) = inputs.client.joined_match() else {
        return empty();
    };
    let setup = &joined.lobby.setup;
    let side = if inputs.is_wide() { WIDE_RACER } else { UPRIGHT_RACER };
    let mut list = card().grow().padding(GAP).gap(GAP).centre_along();
    if joined.lobby.stage == Stage::Finished {
        list = list.child(podium::bunting());
    } else if inputs.is_wide() || joined.lobby.entrants.len() <= racers::IN_A_ROW {
        list = list.child(page::art("menus/flags").grow().min_height(LOWEST_PICTURE).max_height(TALLEST_PICTURE));
    }
    list = list.child(racers::view(joined, joined.lobby.stage == Stage::Gathering, side));
    if joined.lacks_a_rival() {
        list = list.child(paragraph(text!("lobby-waiting"), BODY).ink(Ink::Soft).centred());
    }
    let content = column()
        .gap(GAP)
        .child(page::header(inputs, Message::Back, catalogue::game_title(setup.game()), catalogue::variant(setup)))
        .child(banner(inputs, joined))
        .child(list)
        .child(main_button(joined).min_height(page::LARGE_BUTTON));
    page::page(inputs, page::NARROW, HEIGHT, content)
}

fn banner<'a>(inputs: Inputs<'_>, joined: &JoinedMatch) -> Widget<'a, Message> {
    let words = lobby::banner(joined, inputs.now);
    let stage = joined.lobby.stage;
    let font = if stage == Stage::CountingDown { HERO } else { TITLE };
    let mut headline = label(words.headline, font).id("lobby-headline").ink(Ink::Accent).centred();
    // The time that is left changes every second, which is too often to be said.
    if stage != Stage::Playing {
        headline = headline.announced();
    }
    let next_second_in = joined.time_left(inputs.now).and_then(|left| FigureValue::Countdown(left).changes_in());

    let mut banner = column()
        .height(BANNER_HEIGHT)
        .padding_xy(GAP, 0.0)
        .centre_along()
        .child(label(words.caption, CAPTION).ink(Ink::Soft).centred())
        .child(headline)
        .painted(move |canvas, rect| {
            canvas.card(rect, CARD_CORNER, BANNER_LIFT, canvas.theme.card.mix(canvas.theme.accent, BANNER_TINT));
            if let Some(wait) = next_second_in {
                canvas.redraw_in(wait);
            }
        });
    if stage == Stage::Gathering {
        let copy = button(Offer::new("copy-code", Message::CopyCode), ButtonStyle::Round(Icon::Copy));
        banner = banner.child(row().covering_parent().padding(PAD).pack_at_end().centre_across().child(copy));
    }
    banner
}

fn main_button<'a>(joined: &JoinedMatch) -> Widget<'a, Message> {
    let offer = lobby::main_offer(joined);
    let style = match offer.message {
        Message::Rejoin(_) => ButtonStyle::Main(Icon::Play),
        Message::NotReady => ButtonStyle::Plain(Icon::Pause),
        Message::Wait => ButtonStyle::Plain(Icon::Flag),
        _ if joined.lobby.stage == Stage::Finished => ButtonStyle::Main(Icon::Again),
        _ => ButtonStyle::Main(Icon::Tick),
    };
    button(offer, style).main()
}
