//! A connection in Chromium's DevTools protocol, which is JSON over a WebSocket.

use std::net::TcpStream;
use std::time::Duration;

use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

const GIVE_UP_AFTER: Duration = Duration::from_secs(180);

pub(super) struct DevTools {
    socket: WebSocket<TcpStream>,
    calls_made: u64,
    /// The events that have come while answers were waited for.
    pub(super) events: Vec<Value>,
}

impl DevTools {
    pub(super) fn connect(port: u16, path: &str) -> Self {
        let stream = TcpStream::connect(("127.0.0.1", port)).unwrap();
        stream.set_read_timeout(Some(GIVE_UP_AFTER)).unwrap();
        stream.set_nodelay(true).unwrap();
        let (socket, _) = tungstenite::client(format!("ws://127.0.0.1:{port}{path}"), stream).unwrap();
        Self { socket, calls_made: 0, events: Vec::new() }
    }

    /// Calls a method, and does not wait for its answer.
    pub(super) fn send(&mut self, method: &str, parameters: Value) {
        self.calls_made += 1;
        let call = json!({ "id": self.calls_made, "method": method, "params": parameters });
        self.socket.send(Message::text(call.to_string())).unwrap();
    }

    /// Calls a method, and returns its result or its error.
    pub(super) fn call(&mut self, method: &str, parameters: Value) -> Result<Value, String> {
        self.send(method, parameters);
        loop {
            let Message::Text(text) = self.socket.read().unwrap() else { continue };
            let mut message: Value = text.parse().unwrap();
            if message["id"].is_null() {
                self.events.push(message);
            } else if message["id"] == self.calls_made {
                return match message.get("error") {
                    Some(error) => Err(format!("{method}: {error}")),
                    None => Ok(message["result"].take()),
                };
            }
        }
    }
}
