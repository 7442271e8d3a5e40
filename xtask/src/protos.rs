//! Holds the `.proto` files to buf's rules of style, and to what each release has promised.

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::python;

/// Each file there is `buf build api-grpc/proto --exclude-source-info` at a release, and never changes.
const RELEASED_DESCRIPTORS: &str = "fixtures/api";

/// Fails if the `.proto` files break a rule of style, or a client of any release.
pub(crate) fn check(shell: &Shell) -> Result<()> {
    let buf = python::tool(shell, "buf");
    cmd!(shell, "{buf} lint api-grpc/proto").run()?;
    let releases = shell.read_dir(RELEASED_DESCRIPTORS)?;
    ensure!(!releases.is_empty(), "{RELEASED_DESCRIPTORS} has no release to compare with");
    for release in releases {
        cmd!(shell, "{buf} breaking api-grpc/proto --against {release}").run()?;
    }
    Ok(())
}
