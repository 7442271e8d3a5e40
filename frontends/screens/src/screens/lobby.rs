//! A match's lobby: its code or its countdown, who is in it and how they stand, and what it plays.

use huebox_client::JoinedMatch;
use huebox_client::menus::lobby::{self, Message};
use huebox_client::menus::{self, Offer};
use huebox_core::ports::Stage;
use huebox_text::catalogue;
use huebox_ui::icons::Icon;
use huebox_ui::theme::{BODY, CAPTION, CARD_CORNER, Font, GAP, HERO, PAD, TIGHT, TITLE, Tint};
use huebox_ui::widgets::{ButtonStyle, Ink, Widget, button, card, column, empty, label, paragraph, row};

use super::inputs::Inputs;
use super::{invitation, match_setup, page, podium, racers};

const WIDTH: f32 = 1040.0;
const HEIGHT: f32 = 640.0;
const UPRIGHT_HEIGHT: f32 = 760.0;
const BANNER_HEIGHT: f32 = 96.0;
const BANNER_LIFT: f32 = 3.0;
/// How much of the accent colour the banner takes.
const BANNER_TINT: f32 = 0.08;
/// A headline that is a sentence has to fit a phone.
const UPRIGHT_HEADLINE: Font = Font { size: 26.0, ..TITLE };
const LARGE_RACER: f32 = 120.0;
const WIDE_RACER: f32 = 76.0;
const UPRIGHT_RACER: f32 = 56.0;

pub(super) fn view(inputs: Inputs<'_>) -> Widget<'_, Message> {
    let Some(joined) = inputs.client.joined_match() else {
        return empty();
    };
    let setup = joined.setup();
    let mut header =
        page::header(inputs, Message::Back, catalogue::game_title(setup.game()), catalogue::variant(setup));
    let others = lobby::other_offers(inputs.client, joined).into_iter().map(|offer| {
        let style = ButtonStyle::Plain(icon_of(&offer.message, joined));
        button(offer, style)
    });
    let players = column().gap(GAP).child(banner(inputs, joined)).child(players(inputs, joined)).children(others);
    let main_button = main_button(inputs, joined).min_height(page::LARGE_BUTTON);

    if inputs.is_wide() {
        let invitation = invitation::beside_lobby(inputs).filter(|_| lobby::invites(joined));
        let left = players.flex(1.0).child(main_button);
        let right = column().flex(1.0).gap(GAP).children(invitation).child(match_setup::view(inputs, joined).grow());
        let body = row().grow().gap(PAD).child(left).child(right);
        return page::page(inputs, WIDTH, HEIGHT, column().gap(GAP).child(header).child(body));
    }
    if lobby::invites(joined) {
        let show = button(Offer::new("show-invitation", Message::ShowInvitation), ButtonStyle::Round(Icon::Share));
        header = header.child(button(lobby::copy_code(), ButtonStyle::Round(Icon::Copy))).child(show);
    }
    let content = column().gap(GAP).child(header).child(players.grow()).child(match_setup::view(inputs, joined));
    page::over_button(inputs, UPRIGHT_HEIGHT, content, main_button)
}

fn players<'a>(inputs: Inputs<'_>, joined: &JoinedMatch) -> Widget<'a, Message> {
    let side = match joined.lobby.entrants.len() {
        _ if !inputs.is_wide() => UPRIGHT_RACER,
        ..=2 => LARGE_RACER,
        _ => WIDE_RACER,
    };
    let line = lobby::line(inputs.client, joined).map(|words| paragraph(words, BODY).id("lobby-line").centred());
    // A wide lobby says this beside its invitation.
    let says_reach = !inputs.is_wide() && lobby::invites(joined) && joined.lacks_a_rival();
    let reach = says_reach.then(|| menus::invitation::reach(inputs.client));
    card()
        .grow()
        .padding(GAP)
        .gap(TIGHT)
        .centre_along()
        .children((joined.lobby.stage == Stage::Finished && inputs.is_wide()).then(podium::bunting))
        .child(racers::view(joined, inputs.now, side))
        .children(line)
        .children(reach.map(|words| paragraph(words, CAPTION).ink(Ink::Soft).centred()))
}

fn banner<'a>(inputs: Inputs<'_>, joined: &JoinedMatch) -> Widget<'a, Message> {
    let words = lobby::banner(inputs.client, joined);
    let stage = joined.lobby.stage;
    let font = match stage {
        Stage::CountingDown if !inputs.client.is_cut_off() => HERO,
        _ if inputs.is_wide() => TITLE,
        _ => UPRIGHT_HEADLINE,
    };
    let mut headline = label(words.headline, font).id("lobby-headline").ink(Ink::Accent).elided().centred();
    // The time that is left changes every second, which is too often to be said.
    if stage != Stage::Playing {
        headline = headline.announced();
    }
    column()
        .min_height(BANNER_HEIGHT)
        .padding_xy(GAP, TIGHT)
        .centre_along()
        .child(label(words.caption, CAPTION).ink(Ink::Soft).centred())
        .child(headline)
        .painted(|canvas, rect| {
            canvas.card(rect, CARD_CORNER, BANNER_LIFT, canvas.theme.card.mix(canvas.theme.accent, BANNER_TINT));
        })
}

fn main_button<'a>(inputs: Inputs<'_>, joined: &JoinedMatch) -> Widget<'a, Message> {
    let offer = lobby::main_offer(inputs.client, joined);
    let icon = icon_of(&offer.message, joined);
    let is_a_way_on = !matches!(offer.message, Message::NotReady | Message::Wait);
    button(offer, if is_a_way_on { ButtonStyle::Main(icon) } else { ButtonStyle::Plain(icon) }).main()
}

fn icon_of(message: &Message, joined: &JoinedMatch) -> Icon {
    match message {
        Message::Rejoin(_) | Message::PlayBot => Icon::Play,
        Message::Watch(_) => Icon::Eye,
        Message::FindRival(_) => Icon::Search,
        Message::NotReady => Icon::Pause,
        Message::Wait => Icon::Clock,
        _ if joined.lobby.stage == Stage::Finished => Icon::Again,
        _ => Icon::Tick,
    }
}
