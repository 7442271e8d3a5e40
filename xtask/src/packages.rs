//! Installs the toolchain's components and the system's packages that the checks need.

use anyhow::{Result, bail};
use xshell::{Cmd, Shell, cmd};

/// The packages, by the names that Debian and Ubuntu give them.
const PACKAGES: &[&str] = &[
    "fonts-wqy-microhei",
    "chromium",
    "dbus-daemon",
    "x11-utils",
    "x11-xkb-utils",
    "xclip",
    "python3-venv",
    "postgresql",
    "libfaketime",
    "xvfb",
    "xdotool",
    "mesa-vulkan-drivers",
    "libvulkan1",
    "libxkbcommon-x11-0",
    "libxcursor1",
    "libxi6",
    "libxrandr2",
];

/// Installs rustfmt, clippy and the system's packages, or fails with what the user must install.
pub(crate) fn install(shell: &Shell) -> Result<()> {
    for (subcommand, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if !succeeds(cmd!(shell, "cargo {subcommand} --version")) {
            cmd!(shell, "rustup component add {component}").run()?;
        }
    }
    if !succeeds(cmd!(shell, "npm --version")) {
        bail!("the tests lint JavaScript. Install Node.js 20 or later, with npm, and run this again");
    }
    if !cfg!(target_os = "linux") {
        return Ok(());
    }
    if succeeds(cmd!(shell, "apt-get --version")) {
        return install_with_apt(shell);
    }
    let seems_set_up = succeeds(cmd!(shell, "Xvfb -help")) && succeeds(cmd!(shell, "xdotool version"));
    if !seems_set_up {
        bail!("install your system's packages for these, and run this again: {}", PACKAGES.join(" "));
    }
    Ok(())
}

/// Installs the packages that are missing. It uses `sudo` unless it runs as root, and never asks for a password.
fn install_with_apt(shell: &Shell) -> Result<()> {
    let missing: Vec<&str> = PACKAGES.iter().copied().filter(|package| !is_installed(shell, package)).collect();
    if missing.is_empty() {
        return Ok(());
    }
    let is_root = output_of(cmd!(shell, "id -u")).as_deref() == Some("0");
    if !is_root && !succeeds(cmd!(shell, "sudo -n true")) {
        let names = missing.join(" ");
        bail!("the tests need some packages. Run this, and then try again:\n\n    sudo apt-get install {names}");
    }
    let as_root = || if is_root { cmd!(shell, "env") } else { cmd!(shell, "sudo -n env") };
    as_root().args(["apt-get", "update", "--quiet"]).run()?;
    as_root().args(["DEBIAN_FRONTEND=noninteractive", "apt-get", "install", "--quiet", "--yes"]).args(missing).run()?;
    Ok(())
}

fn is_installed(shell: &Shell, package: &str) -> bool {
    let query = shell.cmd("dpkg-query").args(["--show", "--showformat=${Status}", package]);
    output_of(query).is_some_and(|status| status.contains("ok installed"))
}

fn succeeds(command: Cmd) -> bool {
    output_of(command).is_some()
}

/// Returns what a command prints, or `None` if it is missing or fails.
fn output_of(command: Cmd) -> Option<String> {
    command.ignore_stderr().read().ok()
}
