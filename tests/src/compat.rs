//! A released binary as the client of today's server, on a database that the release has left behind.

use std::io::{self, BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command as Process, Stdio};

use huebox_api_grpc::{Account, Client};
use huebox_core::ports::{Command, Reply};
use huebox_core::{Seat, Seed, Setup, Skill, autoplay, log};
use serde_json::Value;
use tempfile::TempDir;

use crate::online::{ask, client};
use crate::pty::Pty;
use crate::setup;

const RIGHT_ARROW: &str = "\x1b[C";
const CTRL_C: &str = "\x03";
/// The rules version that every release can play.
const FIRST_RULES: u32 = 1;

/// The paths of the programs that a check runs.
pub struct Programs<'a> {
    pub released: &'a str,
    pub current: &'a str,
    /// A Python that has the code generated from the release's `.proto` files.
    pub python: &'a str,
    /// The release's example bot.
    pub bot: &'a str,
}

/// Runs every check, and panics at the first that fails.
pub fn check(programs: &Programs) {
    let home = TempDir::new().unwrap();
    let old_server = Server::start(programs.released, home.path(), "127.0.0.1:0");
    let address = old_server.address.clone();
    let release = Release { binary: programs.released, home: home.path(), server: &address };
    release.make_a_move();
    assert!(matches!(ask(&mut client(&address, "Newer"), Command::Overview), Reply::Overview(_)));
    println!("ok: today's client reads the released server");
    drop(old_server);

    let _server = Server::start(programs.current, home.path(), &address);
    release.finish_that_play();
    println!("ok: the released client keeps its token and its play across the upgrade");

    release.play_every_mode_with_todays_client();
    release.terminal("").shows("Continue Klink It");
    println!("ok: the released client's overview survives plays of all of today's modes");

    let games: Value = release.output("games --json").parse().unwrap();
    for game in games.as_array().unwrap() {
        for mode in game["modes"].as_array().unwrap() {
            let game = game["game"].as_str().unwrap();
            let mode = mode["mode"].as_str().unwrap();
            release.play(game, mode);
            println!("ok: the released client plays {game} {mode}");
        }
    }

    release.join_a_match();
    println!("ok: the released client plays a match against today's");

    let mut bot = Process::new(programs.python);
    bot.args([programs.bot, &address]).env("no_proxy", "127.0.0.1");
    assert!(bot.status().unwrap().success());
    println!("ok: the released Python bot plays, with the released .proto files");
}

/// A running `huebox serve`. It is killed when this is dropped.
struct Server {
    process: Child,
    address: String,
}

impl Server {
    /// Starts a server, and waits until it is listening.
    fn start(binary: &str, home: &Path, address: &str) -> Self {
        let mut command = Process::new(binary);
        command.args(["serve", "--log-json", "--listen", address]).env("HUEBOX_HOME", home);
        let mut process = command.stderr(Stdio::piped()).spawn().unwrap();
        let mut log = BufReader::new(process.stderr.take().unwrap());
        let address = read_listening_address(&mut log);
        // The rest of its log must be read too, or it would stop once the pipe was full.
        std::thread::spawn(move || io::copy(&mut log, &mut io::sink()));
        Self { process, address }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn read_listening_address(log: &mut impl BufRead) -> String {
    for line in log.lines() {
        let line = line.unwrap();
        let entry: Value = line.parse().expect(&line);
        if entry["message"] == "listening" {
            return entry["address"].as_str().unwrap().to_owned();
        }
    }
    panic!("the server did not start");
}

/// The released binary, with a data folder and a server to play on.
struct Release<'a> {
    binary: &'a str,
    home: &'a Path,
    server: &'a str,
}

impl Release<'_> {
    fn command(&self, words: &str) -> Process {
        let mut command = Process::new(self.binary);
        command.args(words.split_whitespace()).env("HUEBOX_HOME", self.home).env("TERM", "xterm-256color");
        command
    }

    fn output(&self, words: &str) -> String {
        let output = self.command(words).output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    }

    /// Runs the release's `huebox tui` on the server, with some more arguments.
    fn terminal(&self, words: &str) -> Pty {
        Pty::new(&self.command(&format!("tui {words} --server {}", self.server)))
    }

    /// Starts a play of Switch, makes one move, and quits with the play unfinished.
    fn make_a_move(&self) {
        let mut terminal = self.terminal("switch --seed 118");
        terminal.shows("moves 0");
        terminal.send(RIGHT_ARROW);
        terminal.shows("moves 1");
        terminal.send(CTRL_C);
        assert_eq!(terminal.ends_restored(), 0);
    }

    /// Continues the play that [`make_a_move`](Self::make_a_move) left, ends it, and checks that it kept its move.
    fn finish_that_play(&self) {
        let mut terminal = self.terminal("");
        terminal.click("Continue Switch");
        terminal.click("End game");
        terminal.shows("1 move in");
    }

    /// Returns today's client, as the player that the release registered.
    fn todays_client(&self) -> Client {
        let tokens: Value = std::fs::read_to_string(self.home.join("tokens.json")).unwrap().parse().unwrap();
        let address = Client::address(self.server).unwrap();
        let token = tokens[address].as_str().map(str::to_owned);
        let account = Account { name: String::new(), token, keep: Box::new(|_| panic!("the token was lost")) };
        Client::connect(self.server, account).unwrap()
    }

    /// Leaves the player one waiting play that the release can read, and then one in every mode under today's rules.
    fn play_every_mode_with_todays_client(&self) {
        let mut client = self.todays_client();
        leave_a_waiting_play(&mut client, setup("klink zen").with_rules(FIRST_RULES).unwrap());
        for setup in Setup::every_mode() {
            leave_a_waiting_play(&mut client, setup);
        }
    }

    /// Starts a play, leaves it, and opens its scores. Its bot's log must also replay as it did.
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
        let replayed = log::replay(recorded.as_bytes()).unwrap();
        assert_eq!(log::export(&replayed), recorded);
    }

    /// Joins a match that today's client hosts, and wins it when the host withdraws.
    fn join_a_match(&self) {
        let mut host = client(self.server, "Host");
        let versus = setup("switch versus").with_rules(FIRST_RULES).unwrap();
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

/// Starts a play, makes a bot's first move in it, and puts it away.
fn leave_a_waiting_play(client: &mut Client, setup: Setup) {
    let seed = Seed(1);
    let first_step = autoplay(setup.clone(), seed, Skill::Good).entries()[0].step.clone();
    let log::Step::Do(action) = first_step else { panic!("the bot gave up") };
    let start = Command::Start { setup, seed: Some(seed), rival: None };
    let Reply::Play(dealt) = ask(client, start) else { panic!("no play") };
    ask(client, Command::Act { play: dealt.play, seat: Seat::FIRST, action, seen_at: None });
    ask(client, Command::Close(dealt.play));
}
