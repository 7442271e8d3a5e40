//! A released binary as the client of today's server, on a database that the release has left behind.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command as Process, Stdio};

use huebox_api_grpc::{Account, Client};
use huebox_core::ports::{Command, Reply};
use huebox_core::{GameId, Seat, Seed, Setup, Skill, autoplay, log};
use serde_json::Value;
use tempfile::TempDir;

use crate::online::{ask, client};
use crate::pty::Pty;

const RIGHT_ARROW: &str = "\x1b[C";
const CTRL_C: &str = "\x03";

struct Server {
    process: Child,
    address: String,
}

/// The released binary, with a data folder and a server to play on.
struct Release<'a> {
    binary: &'a str,
    home: &'a Path,
    server: &'a str,
}

/// `bot` is the command that runs the release's Python bot. It panics at the first thing that fails.
pub fn check(released: &str, current: &str, bot: [&str; 2]) {
    let home = TempDir::new().unwrap();
    let old_server = Server::start(released, home.path(), "127.0.0.1:0");
    let address = old_server.address.clone();
    let release = Release { binary: released, home: home.path(), server: &address };
    release.make_a_move();
    assert!(matches!(ask(&mut client(&address, "Newer"), Command::Overview), Reply::Overview(_)));
    println!("ok: today's client reads the released server");
    drop(old_server);

    let _server = Server::start(current, home.path(), &address);
    release.finish_that_play();
    println!("ok: the released client keeps its token and its play across the upgrade");

    release.play_every_mode_with_todays_client();
    let games: Value = release.output("games --json").parse().unwrap();
    for game in games.as_array().unwrap() {
        for mode in game["modes"].as_array().unwrap() {
            release.play(game["game"].as_str().unwrap(), mode["mode"].as_str().unwrap());
        }
    }
    release.join_a_match();
    println!("ok: the released client plays a match against today's");

    let played = Process::new(bot[0]).args([bot[1], &address]).env("no_proxy", "127.0.0.1").status().unwrap();
    assert!(played.success());
    println!("ok: the released Python bot plays, with the released .proto files");
}

impl Server {
    fn start(binary: &str, home: &Path, address: &str) -> Self {
        let mut command = Process::new(binary);
        command.args(["serve", "--log-json", "--listen", address]).env("HUEBOX_HOME", home);
        let mut process = command.stderr(Stdio::piped()).spawn().unwrap();
        let mut entries = BufReader::new(process.stderr.take().unwrap()).lines().map(|line| {
            let line = line.unwrap();
            line.parse::<Value>().expect(&line)
        });
        let listening = entries.find(|entry| entry["message"] == "listening").expect("the server did not start");
        std::thread::spawn(move || entries.count());
        Self { process, address: listening["address"].as_str().unwrap().to_owned() }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

impl Release<'_> {
    fn command(&self, words: &str) -> Process {
        let mut command = Process::new(self.binary);
        command.args(words.split_whitespace()).env("HUEBOX_HOME", self.home).env("TERM", "xterm-256color");
        command
    }

    fn output(&self, words: &str) -> String {
        String::from_utf8(self.command(words).output().unwrap().stdout).unwrap()
    }

    fn terminal(&self, words: &str) -> Pty {
        Pty::new(&self.command(&format!("tui {words} --server {}", self.server)))
    }

    fn make_a_move(&self) {
        let mut terminal = self.terminal("switch --seed 118");
        terminal.shows("moves 0");
        terminal.send(RIGHT_ARROW);
        terminal.shows("moves 1");
        terminal.send(CTRL_C);
        assert_eq!(terminal.ends_restored(), 0);
    }

    fn finish_that_play(&self) {
        let mut terminal = self.terminal("");
        terminal.click("Continue Switch");
        terminal.click("End game");
        terminal.shows("1 move in");
    }

    /// Leaves the same player a waiting play in every mode that there is today, and under today's rules.
    fn play_every_mode_with_todays_client(&self) {
        let tokens: Value = std::fs::read_to_string(self.home.join("tokens.json")).unwrap().parse().unwrap();
        let token = tokens[Client::address(self.server).unwrap()].as_str().map(str::to_owned);
        let account = Account { name: String::new(), token, keep: Box::new(|_| panic!("the token was lost")) };
        let mut newer = Client::connect(self.server, account).unwrap();
        let zen = crate::setup("klink zen").with_rules(1).unwrap();
        for setup in [zen].into_iter().chain(Setup::every_mode()) {
            let first_step = autoplay(setup.clone(), Seed(1), Skill::Good).entries()[0].step.clone();
            let log::Step::Do(action) = first_step else { panic!("the bot gave up") };
            let Reply::Play(dealt) = ask(&mut newer, Command::Start { setup, seed: Some(Seed(1)), rival: None }) else {
                panic!("no play")
            };
            ask(&mut newer, Command::Act { play: dealt.play, seat: Seat::FIRST, action, seen_at: None });
            ask(&mut newer, Command::Close(dealt.play));
        }
        self.terminal("").shows("Continue Klink It");
        println!("ok: the released client's overview survives plays of all of today's modes");
    }

    /// Starts a play, leaves it, and opens its table. Its bot's log must also replay as it did.
    fn play(&self, game: &str, mode: &str) {
        let mut terminal = self.terminal(&format!("{game} --mode {mode} --rival good"));
        terminal.shows("p pause");
        terminal.send("p");
        terminal.click(if mode == "versus" { "Give up" } else { "End game" });
        terminal.shows("Play again");
        terminal.click("Back");
        terminal.click("Scores");
        terminal.shows("No scores yet");

        let recorded = self.output(&format!("bot {game} --mode {mode} --seed 1"));
        assert_eq!(log::export(&log::replay(recorded.as_bytes()).unwrap()), recorded);
        println!("ok: the released client plays {game} {mode}");
    }

    fn join_a_match(&self) {
        let mut host = client(self.server, "Host");
        let versus = Setup::new(GameId::Switch).with_mode("versus").and_then(|setup| setup.with_rules(1)).unwrap();
        let Reply::Match(lobby) = ask(&mut host, Command::Host(versus)) else { panic!("no match") };
        ask(&mut host, Command::Ready(true));
        let mut terminal = self.terminal("");
        terminal.click("Join a match");
        terminal.shows("Type a match's code");
        terminal.send(&format!("{}\r", lobby.code));
        terminal.click("Ready");
        terminal.shows("p pause");
        ask(&mut host, Command::Withdraw);
        terminal.shows("Won");
    }
}
