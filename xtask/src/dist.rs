//! Packs a release: the binary, with all that a system needs beside it.

use std::path::Path;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::{binaries, licences, web};

/// Each completion script that `huebox manuals` writes, with where under `share` its shell looks for it.
const COMPLETIONS: [(&str, &str); 5] = [
    ("huebox.bash", "bash-completion/completions/huebox"),
    ("_huebox", "zsh/site-functions/_huebox"),
    ("huebox.fish", "fish/vendor_completions.d/huebox.fish"),
    ("_huebox.ps1", "huebox/completions/huebox.ps1"),
    ("huebox.elv", "huebox/completions/huebox.elv"),
];

/// Makes `target/dist/huebox-VERSION-TARGET.tar.gz`, laid out to be unpacked over a prefix such as `~/.local`.
pub(crate) fn pack(shell: &Shell) -> Result<()> {
    let binary = binaries::build_release(shell, "huebox")?;
    let target = cmd!(shell, "rustc --print host-tuple").read()?;
    let name = format!("huebox-{}-{target}", env!("CARGO_PKG_VERSION"));
    let root = shell.current_dir().join("target/dist").join(&name);
    let share = root.join("share");
    shell.remove_path(&root)?;

    copy_into(shell, &binary, &root.join("bin"))?;
    copy_into(shell, "packaging/huebox.desktop", &share.join("applications"))?;
    copy_into(shell, "packaging/huebox.svg", &share.join("icons/hicolor/scalable/apps"))?;
    for proto in shell.read_dir("api-grpc/proto/huebox/v1")? {
        copy_into(shell, proto, &share.join("huebox/proto/huebox/v1"))?;
    }
    add_manuals(shell, &binary, &share)?;
    web::build(shell)?;
    copy_all(shell, Path::new(web::SITE), &share.join("huebox/web"))?;

    let docs = share.join("doc/huebox");
    let licences = licences::gather(shell, &target)?;
    copy_into(shell, "LICENSE", &docs)?;
    copy_into(shell, &licences.typeface_file, &docs)?;
    shell.write_file(docs.join("LICENSES-of-libraries.txt"), licences.of_libraries)?;

    cmd!(shell, "tar -czf target/dist/{name}.tar.gz -C target/dist {name}").run()?;
    println!("packed target/dist/{name}.tar.gz");
    Ok(())
}

/// Has the binary write its manual pages and completion scripts, and moves each script to where its shell looks.
fn add_manuals(shell: &Shell, binary: &Path, share: &Path) -> Result<()> {
    cmd!(shell, "{binary} manuals {share}").run()?;
    let written = share.join("completions");
    for (script, place) in COMPLETIONS {
        let destination = share.join(place);
        let folder = destination.parent().context("a script's place has no folder")?;
        shell.create_dir(folder)?;
        shell.copy_file(written.join(script), destination)?;
    }
    shell.remove_path(written)?;
    Ok(())
}

/// Copies all that is in one folder into another.
fn copy_all(shell: &Shell, from: &Path, to: &Path) -> Result<()> {
    for path in shell.read_dir(from)? {
        match path.file_name() {
            Some(name) if path.is_dir() => copy_all(shell, &path, &to.join(name))?,
            _ => copy_into(shell, path, to)?,
        }
    }
    Ok(())
}

/// Copies a file into a folder, which is made if need be.
fn copy_into(shell: &Shell, file: impl AsRef<Path>, folder: &Path) -> Result<()> {
    let name = file.as_ref().file_name().context("the file has no name")?;
    shell.create_dir(folder)?;
    shell.copy_file(&file, folder.join(name))?;
    Ok(())
}
