//! The server that "Play with a friend" runs inside the game, for as long as the player is in its match.

use std::env;
use std::net::{SocketAddr, TcpListener};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};
use std::task::Waker;
use std::thread::{self, JoinHandle};

use anyhow::{Context, Result};
use huebox_api_grpc::{Options, Server};
use huebox_client::OwnServer;
use huebox_core::Millis;
use huebox_core::ports::{Arcade, Command, Ticket, Update};
use huebox_core::server::Limits;
use huebox_files::{ServerStarter, StartedServer};

use crate::online::{self, Online};
use crate::server_database::Database;
use crate::{data_folder, local_network, serve};

/// It is not that of `huebox serve`, since a guest keeps one token for each address.
const USUAL_PORT: u16 = 50052;
/// Names the address and the port to listen on, where the usual choice is wrong.
const ADDRESS_VARIABLE: &str = "HUEBOX_LISTEN";
/// It is kept, so that friends who come again are the same players, and a match outlasts a crash.
const DATABASE: &str = "hosted.sqlite";

/// Why the server is to stop.
enum Ending {
    /// The player has left the match, which so ends for everyone.
    ForGood,
    /// The player may be back, to go on with the match.
    ForNow,
}

/// The thread that holds a server until it is told to stop it. Stopping takes up to a second, which no frame may wait.
struct ServerThread {
    endings: Sender<Ending>,
    thread: Option<JoinHandle<()>>,
}

/// The player's own arcade on the server.
struct HostsArcade {
    online: Online,
    endings: Sender<Ending>,
    has_withdrawn: bool,
}

/// Returns the means to start the server of a data folder. Dropping it waits until that has stopped.
pub(crate) fn starter(home: PathBuf) -> ServerStarter {
    let mut latest: Option<ServerThread> = None;
    Box::new(move |name| {
        // The last server must have let go of the port and the database.
        drop(latest.take());
        let (started, server_thread) = start(&home, name).map_err(|error| format!("{error:#}"))?;
        latest = Some(server_thread);
        Ok(started)
    })
}

fn start(home: &Path, name: &str) -> Result<(StartedServer, ServerThread)> {
    let options = Options { listen: address_to_listen_on()?, site: serve::installed_site(), ..Options::default() };
    let own = OwnServer { has_site: options.site.is_some() };
    let path = home.join(DATABASE);
    data_folder::make_folder_of(&path)?;
    let database = Database::Sqlite(path);
    let server = Server::start(options, |workers| {
        serve::open_games(&database, workers, Limits::default()).map_err(|error| format!("{database}: {error}"))
    })?;

    let address = format!("http://{}", server.address());
    let server_thread = ServerThread::of(server)?;
    // The server's address may change, and a server keeps a player's first name, so each name has a token of its own.
    let token_key = format!("this game's own server, as {name}");
    let online = online::connect_with_token_of(token_key, home, &address, name)?;
    let arcade = Box::new(HostsArcade { online, endings: server_thread.endings.clone(), has_withdrawn: false });
    Ok((StartedServer { address, own, arcade }, server_thread))
}

fn address_to_listen_on() -> Result<SocketAddr> {
    if let Some(given) = env::var(ADDRESS_VARIABLE).ok().filter(|given| !given.is_empty()) {
        return given
            .trim()
            .parse()
            .with_context(|| format!("{ADDRESS_VARIABLE} is written like 192.168.1.20:{USUAL_PORT}"));
    }
    let usual = SocketAddr::from((local_network::address(), USUAL_PORT));
    let is_free = TcpListener::bind(usual).is_ok();
    Ok(if is_free { usual } else { SocketAddr::new(usual.ip(), 0) })
}

impl ServerThread {
    fn of(server: Server) -> Result<Self> {
        let (endings, ending) = mpsc::channel();
        let keep = move || {
            if matches!(ending.recv(), Ok(Ending::ForGood)) {
                server.say_goodbye();
            }
        };
        let thread = thread::Builder::new().name("own server".to_owned()).spawn(keep)?;
        Ok(Self { endings, thread: Some(thread) })
    }
}

impl Drop for ServerThread {
    fn drop(&mut self) {
        // This fails if the server has been stopped already.
        let _ = self.endings.send(Ending::ForNow);
        if let Some(thread) = self.thread.take() {
            // If the thread panicked, it has said so itself.
            let _ = thread.join();
        }
    }
}

impl Arcade for HostsArcade {
    fn submit(&mut self, command: Command) -> Ticket {
        self.has_withdrawn |= command == Command::Withdraw;
        self.online.submit(command)
    }

    fn poll(&mut self) -> Option<Update> {
        self.online.poll()
    }

    fn idle_for(&self) -> Option<Millis> {
        self.online.idle_for()
    }

    fn wake_with(&mut self, waker: Waker) {
        self.online.wake_with(waker);
    }
}

impl Drop for HostsArcade {
    fn drop(&mut self) {
        // This fails if the server has been stopped already.
        let _ = self.endings.send(if self.has_withdrawn { Ending::ForGood } else { Ending::ForNow });
    }
}
