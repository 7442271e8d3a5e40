//! Tests of the real `huebox` binary.

#[cfg(unix)]
mod admin;
mod api;
mod commands;
mod databases;
#[cfg(target_os = "linux")]
mod desktop;
mod finished;
#[cfg(unix)]
mod friends;
mod grpc_web;
#[cfg(unix)]
mod hosted;
mod hosting;
mod knowledge;
#[cfg(target_os = "linux")]
mod limits;
mod operating;
mod other_clients;
mod outages;
#[cfg(unix)]
mod postgres;
mod process;
#[cfg(target_os = "linux")]
mod real_window;
mod secrets;
mod secrets_of_matches;
mod served;
#[cfg(target_os = "linux")]
mod several_servers;
mod streams;
#[cfg(target_os = "linux")]
mod system;
#[cfg(unix)]
mod terminal;
#[cfg(target_os = "linux")]
mod theme;
mod transfer;
#[cfg(target_os = "linux")]
mod window;
#[cfg(target_os = "linux")]
mod window_games;
