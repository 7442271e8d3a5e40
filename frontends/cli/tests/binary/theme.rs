//! The real window on a private bus, with a stand-in for the desktop portal.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use huebox_tests::online::eventually;
use zbus::zvariant::Value;

use crate::desktop::Desktop;
use crate::process::Running;

const PORTAL_PATH: &str = "/org/freedesktop/portal/desktop";
const PREFERS_DARK: u32 = 1;
const PREFERS_LIGHT: u32 = 2;

/// A bus that starts no service of the system's.
const BUS_CONFIG: &str = r#"<busconfig>
    <listen>unix:dir=FOLDER</listen>
    <policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>
</busconfig>"#;

struct DarkPortal;

#[zbus::interface(name = "org.freedesktop.portal.Settings")]
impl DarkPortal {
    fn read(&self, namespace: &str, key: &str) -> Value<'static> {
        assert_eq!((namespace, key), ("org.freedesktop.appearance", "color-scheme"));
        Value::from(PREFERS_DARK)
    }
}

/// Puts the portal on a bus. It answers for as long as the connection is kept.
fn serve_dark_portal(bus_address: &str) -> zbus::Result<zbus::blocking::Connection> {
    zbus::blocking::connection::Builder::address(bus_address)?
        .name("org.freedesktop.portal.Desktop")?
        .serve_at(PORTAL_PATH, DarkPortal)?
        .build()
}

#[test]
fn the_system_theme_is_the_desktops_and_follows_it() {
    let mut desktop = Desktop::new();
    let config = desktop.home().join("bus.conf");
    std::fs::write(&config, BUS_CONFIG.replace("FOLDER", &desktop.home().to_string_lossy())).unwrap();
    let mut command = Command::new("dbus-daemon");
    command.args(["--nofork", "--print-address", "--config-file"]).arg(config).stdout(Stdio::piped());
    let mut bus = Running(command.spawn().expect("dbus-daemon is missing: run `cargo xtask setup`"));
    let address = BufReader::new(bus.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let portal = serve_dark_portal(&address).unwrap();

    let program = desktop.command().env("DBUS_SESSION_BUS_ADDRESS", &address).spawn().unwrap();
    desktop.adopt(program);
    let red_of_background = || desktop.xvfb.pixel([2, 2])[0];
    eventually("a dark window", || (1..80).contains(&red_of_background()).then_some(()));
    let change = ("org.freedesktop.appearance", "color-scheme", Value::from(PREFERS_LIGHT));
    portal
        .emit_signal(None::<&str>, PORTAL_PATH, "org.freedesktop.portal.Settings", "SettingChanged", &change)
        .unwrap();
    eventually("a light window", || (red_of_background() > 200).then_some(()));
}
