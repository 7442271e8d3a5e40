//! A stretch of network in front of a server, which is slow and can be cut.

use std::io::{Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, mpsc};
use std::time::{Duration, Instant};

pub struct Network {
    pub address: SocketAddr,
    is_cut: Arc<AtomicBool>,
    /// While it is set, what the server sends is lost.
    pub is_deaf: Arc<AtomicBool>,
    sockets: Arc<Mutex<Vec<TcpStream>>>,
}

impl Network {
    pub fn to(server: SocketAddr, delay: Duration) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let network = Self {
            address: listener.local_addr().unwrap(),
            is_cut: Arc::default(),
            is_deaf: Arc::default(),
            sockets: Arc::default(),
        };
        let (is_cut, is_deaf, sockets) =
            (Arc::clone(&network.is_cut), Arc::clone(&network.is_deaf), Arc::clone(&network.sockets));
        let carry = move |mut from: TcpStream, mut to: TcpStream, drops: Arc<AtomicBool>| {
            let (sender, packets) = mpsc::channel::<(Instant, Vec<u8>)>();
            to.set_nodelay(true).unwrap();
            std::thread::spawn(move || {
                let mut buffer = [0; 1 << 16];
                while let Ok(length @ 1..) = from.read(&mut buffer) {
                    let _ = sender.send((Instant::now() + delay, buffer[..length].to_vec()));
                }
            });
            std::thread::spawn(move || {
                for (due, bytes) in packets.into_iter().filter(|_| !drops.load(Ordering::SeqCst)) {
                    std::thread::sleep(due.saturating_duration_since(Instant::now()));
                    let _ = to.write_all(&bytes);
                }
            });
        };
        std::thread::spawn(move || {
            for near in listener.incoming().map(Result::unwrap).filter(|_| !is_cut.load(Ordering::SeqCst)) {
                let Ok(far) = TcpStream::connect(server) else { return };
                carry(near.try_clone().unwrap(), far.try_clone().unwrap(), Arc::default());
                carry(far.try_clone().unwrap(), near.try_clone().unwrap(), Arc::clone(&is_deaf));
                sockets.lock().unwrap().extend([near, far]);
            }
        });
        network
    }

    pub fn cut(&self, is_cut: bool) {
        self.is_cut.store(is_cut, Ordering::SeqCst);
        self.is_deaf.store(false, Ordering::SeqCst);
        self.sockets.lock().unwrap().drain(..).for_each(|socket| _ = socket.shutdown(Shutdown::Both));
    }
}
