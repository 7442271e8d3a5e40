//! Every screen of every mode, reached by playing.

use huebox_core::doubles::MemoryStore;
use huebox_core::games::klink::KlinkBot;
use huebox_core::games::kromatika::{Land, StageView};
use huebox_core::log::Assist;
use huebox_core::ports::frame::{Item, Layer, Placed};
use huebox_core::ports::input::{Input, Key};
use huebox_core::ports::{Arcade, Command, Frame, Reply};
use huebox_core::{Action, Bot, Day, Events, GameId, Millis, Play, Rng, Seat, Seed, Setup, Skill, View, art, autoplay};
use huebox_screens::{Screen, Settings, contact_sheet, still};

use crate::{Device, Player, online, setup};

/// Setups that look unlike any mode's default.
const VARIANTS: &[(&str, &str)] = &[
    ("big", "match3 target size=10 colours=8 goal=60"),
    ("lively", "match3 target colours=4"),
    ("big", "klink classic size=7 length=9"),
    ("big-stew", "klink stew size=5 length=6"),
    ("big", "switch elements size=4"),
    ("big-dice", "switch dice size=4 elements=true"),
    ("big", "clench classic size=14 speed=3 traffic=5"),
];

/// Plays through each mode whose name holds `filter`, and calls `look` with a name at each screen worth seeing.
pub fn tour(filter: &str, mut look: impl FnMut(&str, &mut Player)) {
    let mut player = Player::new([1280, 800]);
    player.frame_time = 100;
    let mut stop = |name: &str, player: &mut Player, wait: u64| {
        player.wait(wait);
        look(name, player);
    };
    stop("home-new", &mut player, 1000);
    let modes = Setup::every_mode().map(|setup| (format!("{}-{}", setup.game(), setup.mode().name), setup));
    let variants = VARIANTS.iter().map(|(name, words)| (format!("{}-{name}", setup(words).game()), setup(words)));
    for (name, setup) in modes.chain(variants).filter(|(name, _)| name.contains(filter)) {
        let recorded = autoplay(setup.clone(), Seed(7), Skill::Good);
        let (early, rest) = recorded.entries().split_at((recorded.entries().len() / 2).min(14));
        player.start(setup.clone(), 7);
        player.follow(early, Device::Pointer);
        stop(&format!("{name}-move"), &mut player, 220);
        player.follow(rest, Device::Pointer);
        player.wait_until(|player| player.app.screen() == Screen::Result);
        stop(&format!("{name}-result"), &mut player, 1900);
        if setup.mode().ghost {
            player.press("Race ghost");
            stop(&format!("{name}-ghost"), &mut player, 4000);
            player.key(Key::Escape);
        } else {
            player.press("Options");
        }
        stop(&format!("{name}-setup"), &mut player, 500);

        player.start(setup.clone(), 7);
        player.follow(&recorded.entries()[..(early.len() + 1).min(recorded.entries().len() - 1)], Device::Keyboard);
        player.wait(900);
        player.key(Key::Letter(Assist::Hint.to_string().remove(0)));
        stop(&format!("{name}-play"), &mut player, 300);
        if setup == Setup::new(setup.game()) {
            player.key(Key::Letter('p'));
            stop(&format!("{name}-pause"), &mut player, 500);
        }
        player.app.close();
    }
    if "online".contains(filter) {
        online(&mut stop);
    }
    if "collection".contains(filter) {
        collection(&mut stop);
    }
    if "kromatika-scenes".contains(filter) {
        story(&mut player, &mut stop);
    }
    stop("home", &mut player, 1000);
}

/// A race of eight on a real server, from its lobby to its leaderboard.
fn online(stop: &mut impl FnMut(&str, &mut Player, u64)) {
    let server = online::server();
    let mut player = Player::online([1280, 800], server.address(), "Marigold");
    stop("online-connected", &mut player, 400);
    player.press("Host");
    player.live_until(|player| player.app.screen() == Screen::Lobby);
    stop("online-lobby-empty", &mut player, 400);
    let mut rivals = ["Woad", "Saffron", "Cinnabar", "Wisteria of the Violet Parlours", "Cerulean", "Dudak", "Ochre"]
        .map(|name| {
            let mut rival = online::client(server.address(), name);
            online::ask(&mut rival, Command::Join(player.match_code()));
            online::ask(&mut rival, Command::Ready(true));
            rival
        });
    player.live_until(|player| player.shows("Ochre"));
    stop("online-lobby-full", &mut player, 400);
    let code = player.match_code();
    player.press("Ready");
    player.live_until(|player| player.shows("Not ready") && !player.shows(&code));
    stop("online-countdown", &mut player, 0);
    player.live_until(|player| player.app.screen() == Screen::Play);
    let View::Klink(view) = player.snapshot().view.clone() else { panic!("not Klink It") };
    let trace = KlinkBot::new(Skill::Best, Seat::FIRST, Rng::new(Seed(1))).choose(&view).unwrap();
    player.act(Seat::FIRST, &Action::Klink(trace), Device::Pointer);
    player.live_until(|player| player.texts().iter().filter(|text| **text == "30").count() >= 2);
    stop("online-race", &mut player, 1000);
    player.press("Pause");
    stop("online-pause", &mut player, 400);
    player.press("Give up");
    player.live_until(|player| player.app.screen() == Screen::Result);
    stop("online-result", &mut player, 1900);
    player.press("Standings");
    rivals.iter_mut().for_each(|rival| _ = online::ask(rival, Command::Withdraw));
    player.live_until(|player| player.shows("Rematch"));
    stop("online-standings", &mut player, 400);
    find_one_alone(&mut rivals[3]);
    ["Back", "Leaderboards"].into_iter().for_each(|label| player.press(label));
    player.live_until(|player| player.has("Watch 1st"));
    stop("online-leaderboard", &mut player, 400);
}

/// Puts a play of Klink It on its leaderboard, which has no race and no pace that only a program could keep.
fn find_one_alone(arcade: &mut dyn Arcade) {
    let start = Command::Start { setup: setup("klink classic"), seed: None, rival: None };
    let Reply::Play(dealt) = online::ask(arcade, start) else { panic!("no play") };
    let View::Klink(view) = &dealt.view else { panic!("not Klink It") };
    let trace = KlinkBot::new(Skill::Best, Seat::FIRST, Rng::new(Seed(1))).choose(view).unwrap();
    std::thread::sleep(std::time::Duration::from_millis(200));
    let (play, seat) = (dealt.play, Seat::FIRST);
    online::ask(arcade, Command::Act { play, seat, action: Action::Klink(trace), seen_at: None });
    online::ask(arcade, Command::Leave { play, seat });
}

/// The screens that all the games share.
fn collection(stop: &mut impl FnMut(&str, &mut Player, u64)) {
    let mut player = Player::with_settings([1280, 800], MemoryStore::default(), Millis::ZERO, Settings::default());
    player.frame_time = 100;
    player.clock.pass(Day(20_700).start());
    for game in GameId::ALL {
        [game.info().title, "Help"].into_iter().for_each(|label| player.press(label));
        stop(&format!("collection-help-{game}"), &mut player, 400);
        player.key(Key::Escape);
        player.press("Play");
        for number in 1.. {
            if !player.has("Skip lesson") {
                break;
            }
            stop(&format!("collection-lesson-{game}-{number}"), &mut player, 1200);
            player.study(Device::Pointer);
            stop(&format!("collection-lesson-{game}-{number}-done"), &mut player, 0);
            player.press("Go on");
        }
        player.app.close();
    }
    player.press("Scores");
    stop("collection-scores-empty", &mut player, 400);
    player.app.close();
    ["Settings", "Your name"].into_iter().for_each(|label| player.press(label));
    player.write("Marigold");
    stop("collection-settings", &mut player, 400);
    for seed in 0..12 {
        player.app.close();
        player.clock.pass(Day(1).start());
        player.play_out(setup("switch classic"), seed, Skill::ALL[(seed as usize + 2) / 5]);
    }
    player.press("Share");
    stop("collection-result", &mut player, 1900);
    let code = player.snapshot().deal().unwrap().to_string();
    ["Home", "Scores"].into_iter().for_each(|label| player.press(label));
    stop("collection-scores", &mut player, 6000);
    player.press("Watch 1st");
    stop("collection-watch", &mut player, 2000);
    player.app.close();
    player.press("Code");
    stop("collection-code-empty", &mut player, 400);
    player.write(&code);
    stop("collection-code", &mut player, 400);
    for _ in 0..3 {
        player.clock.pass(Day(1).start());
        player.app.close();
        ["Daily", "Daily Klink It"].into_iter().for_each(|label| player.press(label));
        let deal = player.snapshot().deal().unwrap();
        player.act(
            Seat::FIRST,
            &Play::new(deal.setup, deal.seed)
                .assist(Seat::FIRST, Assist::Hint, &mut Events::ignored())
                .unwrap()
                .unwrap(),
            Device::Pointer,
        );
        player.wait_until(|player| player.app.screen() == Screen::Result);
    }
    player.press("Daily puzzles");
    stop("collection-daily", &mut player, 400);
    player.app.close();
    player.press("Online");
    stop("collection-offline", &mut player, 400);
    player.app.close();
    ["Settings", "High contrast", "Back"].into_iter().for_each(|label| player.press(label));
    stop("collection-contrast-home", &mut player, 600);
    player.start(setup("match3 moves"), 7);
    stop("collection-contrast-play", &mut player, 1500);
}

/// The screen as it stands, at another size and in either theme.
pub fn frame(player: &mut Player, size: [u32; 2], scale: f32, dark: bool) -> Frame {
    player.app.input(Input::Resized { size, scale });
    player.app.input(Input::PrefersDark(dark));
    let frame = player.app.frame();
    player.app.input(Input::Resized { size: [1280, 800], scale: 1.0 });
    player.app.input(Input::PrefersDark(false));
    frame
}

/// Twenty of Color Clench's tracks of one size, on one sheet.
pub fn tracks(stations: u8) -> Frame {
    let deal =
        |seed| still(&Play::new(setup(&format!("clench classic size={stations}")), Seed(seed)), [1280, 800], false);
    let mut sheet = Frame { size: [2400, 1300], scale: 0.4, layers: Vec::new(), ..deal(0) };
    for seed in 0..20 {
        let shift = |[x, y]: [f32; 2]| [x + (seed % 5) as f32 * 1200.0 - 40.0, y + (seed / 5) as f32 * 800.0];
        // The first two layers are the board; the rest are its figures and buttons.
        let mut items: Vec<Item> = deal(seed).layers.into_iter().take(2).flat_map(|layer| layer.items).collect();
        for item in &mut items {
            match item {
                Item::Shape(shape) => shape.centre = shift(shape.centre),
                Item::Drawing(Placed { transform: [.., [x, y, _]], .. }) => [*x, *y] = shift([*x, *y]),
                _ => {}
            }
        }
        sheet.layers.push(Layer { items, ..Layer::default() });
    }
    sheet
}

/// Kromatika's story: the first of each kind of moment in each land, as a bot reaches it.
fn story(player: &mut Player, stop: &mut impl FnMut(&str, &mut Player, u64)) {
    let recorded = autoplay(setup("kromatika story relaxed=true"), Seed(7), Skill::Best);
    player.start(recorded.setup().clone(), 7);
    let mut pages = 0;
    // The first turn of the loop makes no move, and sees the opening.
    for entries in [&[][..]].into_iter().chain(recorded.entries().chunks(1)) {
        player.follow(entries, Device::Pointer);
        player.wait(3000);
        let View::Kromatika(view) = player.snapshot().view.clone() else { panic!("not Kromatika") };
        let gems = view.story.as_ref().map_or(0, |story| story.bosses_beaten);
        while player.shows("Skip") {
            pages += 1;
            stop(&format!("kromatika-scene-{pages}"), player, 400);
            player.press("Next");
            if !player.shows("Skip") && gems < 8 {
                stop(&format!("kromatika-map-{gems}"), player, 400);
            }
        }
        match view.stage {
            StageView::Map if player.shows("Duel") => stop(&format!("kromatika-land-{gems}"), player, 0),
            StageView::Room(room) if room.status.is_over() => {
                stop(&format!("kromatika-won-{}-{}", room.land.name(), room.room), player, 0)
            }
            StageView::Duel(duel) if duel.round == 8 && duel.turned.is_some() => {
                stop(&format!("kromatika-boss-{gems}"), player, 0);
                player.press("Book of spells");
                stop(&format!("kromatika-book-{gems}"), player, 0);
                player.press("Close");
            }
            _ => {}
        }
    }
    player.app.close();
}

/// Every thing with its name hidden, in the order of the files, and every room whole on three seeds.
pub fn kromatika_sheets() -> Vec<(String, Frame)> {
    let things: Vec<&str> = art::names().filter(|name| name.starts_with("things/")).collect();
    let mut sheets: Vec<_> = (1..)
        .zip(things.chunks(40))
        .map(|(page, names)| (format!("kromatika-sheets-things-{page}.png"), contact_sheet(names)))
        .collect();
    for (land, room) in Land::ALL.into_iter().flat_map(|land| (1..=Land::ROOMS).map(move |room| (land.name(), room))) {
        for seed in 1..=3 {
            let play = Play::new(setup(&format!("kromatika room land={land} room={room}")), Seed(seed));
            sheets.push((format!("kromatika-sheets-{land}-{room}-seed-{seed}.png"), still(&play, [2560, 1200], false)));
        }
    }
    sheets
}
