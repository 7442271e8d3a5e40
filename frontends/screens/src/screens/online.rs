//! Online: connect to a server, and there host a match, join one or watch a play.

use huebox_core::ports::frame::Align;
use huebox_core::{GameId, Setup, words};

use super::page::{self, Page};
use super::rows::{Panel, Row};
use super::{Choice, Controls, Field, World, scores};
use crate::ui::canvas::Canvas;
use crate::ui::controls::{Control, Style};
use crate::ui::geometry::Rect;
use crate::ui::icons::Icon;
use crate::ui::theme::{BODY, BUTTON_HEIGHT, CAPTION, GAP, TIGHT};

struct Layout {
    page: Page,
    captions: Vec<(String, Rect)>,
    controls: Controls,
    panel: Option<Panel>,
}

impl Layout {
    fn new(world: &World) -> Self {
        let page = Page::new(world, 520.0, if world.server.is_some() { 552.0 } else { 420.0 });
        let mut layout = Self { controls: vec![page.back()], page, captions: Vec::new(), panel: None };
        if world.server.is_some() {
            layout.online(world)
        } else {
            layout.offline(world)
        }
        layout
    }

    fn offline(&mut self, world: &World) {
        for (caption, field) in [("The server's address", Field::Server), ("The name that others see", Field::Name)] {
            self.caption(caption);
            self.controls.push(page::field(
                world,
                field,
                self.page.body.cut_top(BUTTON_HEIGHT + TIGHT).cut_top(BUTTON_HEIGHT),
            ));
        }
        let connect = (!world.settings.server.trim().is_empty()).then_some(Choice::Connect);
        self.page.body.cut_top(GAP);
        self.buttons([("Connect", Style::Primary(Icon::Globe), connect)]);
    }

    fn online(&mut self, world: &World) {
        self.caption("Join a match, or watch a play");
        self.controls.push(page::field(
            world,
            Field::Invitation,
            self.page.body.cut_top(BUTTON_HEIGHT + TIGHT).cut_top(BUTTON_HEIGHT),
        ));
        let with_code = |choice| Some(choice).filter(|_| !world.invitation.trim().is_empty());
        self.buttons([
            ("Join", Style::Primary(Icon::Play), with_code(Choice::Join)),
            ("Watch", Style::Plain(Icon::Eye), with_code(Choice::Spectate)),
        ]);

        let setup = for_a_match(world.setup.clone());
        self.caption(&format!("Host a match: {}", words::variant(&setup)));
        let game = setup.game();
        let modes: Vec<&str> =
            game.info().modes.iter().filter(|mode| mode.has_matches()).map(|mode| mode.name).collect();
        let rows = vec![
            Row::cycle("Game", game.info().title, (GameId::ALL, game), |game| {
                Some(Choice::Change(for_a_match(world.overview.last_setup(game))))
            }),
            Row::cycle("Mode", setup.mode().title, (&modes, setup.mode().name), |mode| {
                setup.clone().with_mode(mode).ok().map(Choice::Change)
            }),
        ];
        self.panel.insert(Panel::new(rows, &mut self.page.body)).stepper = 220.0;
        self.controls.extend(self.panel.iter().flat_map(Panel::controls));
        self.page.body.cut_top(TIGHT);
        self.buttons([("Host", Style::Plain(Icon::Plus), Some(Choice::Host(setup)))]);
        self.page.body.cut_top(self.page.body.size.y - BUTTON_HEIGHT);
        self.buttons([
            ("Leaderboards", Style::Plain(Icon::Trophy), Some(scores::of(world, game))),
            ("Go offline", Style::Plain(Icon::Home), Some(Choice::Disconnect)),
        ]);
    }

    fn caption(&mut self, text: &str) {
        self.captions.push((text.to_owned(), self.page.body.cut_top(26.0).inset_xy(4.0, 0.0)));
    }

    fn buttons<const N: usize>(&mut self, buttons: [(&str, Style, Option<Choice>); N]) {
        let rects = self.page.body.cut_top(BUTTON_HEIGHT + GAP).cut_top(BUTTON_HEIGHT).split(N, 1, GAP);
        self.controls.extend(
            buttons
                .into_iter()
                .zip(rects)
                .map(|((label, style, choice), rect)| Control::new(rect, label, style, choice)),
        );
    }
}

/// The setup, or if its mode has no matches, the game's first mode that has.
fn for_a_match(setup: Setup) -> Setup {
    let mode = [setup.mode()].into_iter().chain(setup.game().info().modes).find(|mode| mode.has_matches());
    mode.and_then(|mode| setup.clone().with_mode(mode.name).ok()).unwrap_or(setup)
}

pub(super) fn controls(world: &World) -> Controls {
    Layout::new(world).controls
}

pub(super) fn draw(canvas: &mut Canvas, world: &World) {
    let (theme, layout) = (canvas.theme, Layout::new(world));
    let about = match (&world.server, world.is_connected) {
        (None, _) => "Matches and leaderboards".to_owned(),
        (Some(server), Some(true)) => format!("Connected to {server}"),
        (Some(server), _) => format!("Connecting to {server}…"),
    };
    layout.page.draw(canvas, "Online", &about);
    layout.panel.iter().for_each(|panel| panel.draw(canvas));
    layout.captions.into_iter().for_each(|(text, rect)| canvas.text(text, rect, CAPTION, theme.soft_ink, Align::Left));
    if world.server.is_none() {
        let advice = "Anyone can run a server, with “huebox serve”. While you are connected, every game is played and ranked there.";
        canvas.paragraph(advice, layout.page.body, BODY, theme.soft_ink, Align::Centre);
    }
}
