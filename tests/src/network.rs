//! A stretch of network in front of a server, which is slow and can be cut.

use std::io::{Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

const BIGGEST_PACKET: usize = 64 << 10;

pub struct Network {
    /// The address that a client should connect to, in place of the server's.
    pub address: SocketAddr,
    state: Arc<State>,
}

/// What a network shares with its threads.
#[derive(Default)]
struct State {
    is_cut: AtomicBool,
    loses_replies: AtomicBool,
    /// Both ends of every connection that it carries.
    sockets: Mutex<Vec<TcpStream>>,
}

struct Packet {
    arrives: Instant,
    bytes: Vec<u8>,
}

impl Network {
    /// Listens on a free port of loopback, and passes everything to and from a server, with a delay each way.
    pub fn to(server: SocketAddr, delay: Duration) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let network = Self { address: listener.local_addr().unwrap(), state: Arc::default() };
        let state = Arc::clone(&network.state);
        thread::spawn(move || accept(&listener, server, delay, &state));
        network
    }

    /// Loses all that the server sends, until the network is next cut. Requests still get through.
    pub fn lose_replies(&self) {
        self.state.loses_replies.store(true, Ordering::SeqCst);
    }

    /// Breaks every connection, and drops each new one until the network is mended.
    pub fn cut(&self) {
        self.state.is_cut.store(true, Ordering::SeqCst);
        for socket in self.state.sockets.lock().unwrap().drain(..) {
            let _ = socket.shutdown(Shutdown::Both);
        }
        self.state.loses_replies.store(false, Ordering::SeqCst);
    }

    pub fn mend(&self) {
        self.state.is_cut.store(false, Ordering::SeqCst);
    }
}

/// Joins each client that connects to the server, until the server has gone.
fn accept(listener: &TcpListener, server: SocketAddr, delay: Duration, state: &Arc<State>) {
    for client_side in listener.incoming() {
        let client_side = client_side.unwrap();
        // The lock is held from here, so that a cut cannot miss a connection that is being made.
        let mut sockets = state.sockets.lock().unwrap();
        if state.is_cut.load(Ordering::SeqCst) {
            continue;
        }
        let Ok(server_side) = TcpStream::connect(server) else { return };
        let state = Arc::clone(state);
        carry(&client_side, &server_side, delay, || false);
        carry(&server_side, &client_side, delay, move || state.loses_replies.load(Ordering::SeqCst));
        sockets.extend([client_side, server_side]);
    }
}

/// Carries bytes one way. One thread reads and another writes, so that the delays of packets do not add up.
///
/// A packet is thrown away if `is_losing` is true as its turn comes.
fn carry(from: &TcpStream, to: &TcpStream, delay: Duration, is_losing: impl Fn() -> bool + Send + 'static) {
    let mut from = from.try_clone().unwrap();
    let mut to = to.try_clone().unwrap();
    to.set_nodelay(true).unwrap();
    let (sender, packets) = mpsc::channel();
    thread::spawn(move || {
        let mut buffer = [0; BIGGEST_PACKET];
        while let Ok(length) = from.read(&mut buffer)
            && length > 0
        {
            let _ = sender.send(Packet { arrives: Instant::now() + delay, bytes: buffer[..length].to_vec() });
        }
    });
    thread::spawn(move || {
        for packet in packets {
            if !is_losing() {
                thread::sleep(packet.arrives.saturating_duration_since(Instant::now()));
                let _ = to.write_all(&packet.bytes);
            }
        }
    });
}
