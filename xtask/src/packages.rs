//! Installs the system packages that the window and picture tests need.

use anyhow::{Result, bail};
use xshell::{Shell, cmd};

/// Debian's and Ubuntu's names.
const PACKAGES: [&str; 14] = [
    "fonts-wqy-microhei",
    "dbus-daemon",
    "x11-utils",
    "x11-xkb-utils",
    "xclip",
    "python3-venv",
    "xvfb",
    "xdotool",
    "mesa-vulkan-drivers",
    "libvulkan1",
    "libxkbcommon-x11-0",
    "libxcursor1",
    "libxi6",
    "libxrandr2",
];

pub(crate) fn install(shell: &Shell) -> Result<()> {
    let answer =
        |program: &str, arguments: &[&str]| cmd!(shell, "{program} {arguments...}").ignore_stderr().read().ok();
    for (subcommand, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if answer("cargo", &[subcommand, "--version"]).is_none() {
            cmd!(shell, "rustup component add {component}").run()?;
        }
    }
    if !cfg!(target_os = "linux") {
        return Ok(());
    }
    if answer("apt-get", &["--version"]).is_none() {
        if answer("Xvfb", &["-help"]).and(answer("xdotool", &["version"])).is_some() {
            return Ok(());
        }
        bail!("install your system's packages for these, and run this again: {}", PACKAGES.join(" "));
    }
    let is_missing = |name: &&str| {
        !answer("dpkg-query", &["--show", "--showformat=${Status}", name])
            .is_some_and(|status| status.contains("ok installed"))
    };
    let missing: Vec<&str> = PACKAGES.into_iter().filter(is_missing).collect();
    if missing.is_empty() {
        return Ok(());
    }
    let (runner, flags): (&str, &[&str]) = if answer("id", &["-u"]).as_deref() == Some("0") {
        ("env", &[])
    } else if answer("sudo", &["-n", "true"]).is_some() {
        ("sudo", &["-n", "env"])
    } else {
        bail!(
            "the tests need some packages. Run this, and then try again:\n\n    sudo apt-get install {}",
            missing.join(" ")
        );
    };
    cmd!(shell, "{runner} {flags...} apt-get update --quiet").run()?;
    Ok(cmd!(shell, "{runner} {flags...} DEBIAN_FRONTEND=noninteractive apt-get install --quiet --yes {missing...}")
        .run()?)
}
