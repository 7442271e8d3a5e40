//! Packs a release: the binary, with all that a system needs beside it.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use xshell::{Shell, cmd};

/// Makes `target/dist/huebox-VERSION-TARGET.tar.gz`, laid out to be unpacked over a prefix such as `~/.local`.
pub(crate) fn pack(shell: &Shell) -> Result<()> {
    let binary = crate::released(shell, "huebox")?;
    let target = cmd!(shell, "rustc --print host-tuple").read()?;
    let name = format!("huebox-{}-{target}", env!("CARGO_PKG_VERSION"));
    let root = shell.current_dir().join("target/dist").join(&name);
    shell.remove_path(&root)?;
    let (share, docs) = (root.join("share"), root.join("share/doc/huebox"));
    let put =
        |from: &Path, to: PathBuf| shell.create_dir(to.with_file_name("")).and_then(|_| shell.copy_file(from, to));

    put(&binary, root.join("bin").join(binary.file_name().context("the binary has no name")?))?;
    put(Path::new("packaging/huebox.desktop"), share.join("applications/huebox.desktop"))?;
    put(Path::new("packaging/huebox.svg"), share.join("icons/hicolor/scalable/apps/huebox.svg"))?;
    put(Path::new("LICENSE"), docs.join("LICENSE"))?;
    cmd!(shell, "{binary} manuals {share}").run()?;
    for (file, place) in [
        ("huebox.bash", "bash-completion/completions/huebox"),
        ("_huebox", "zsh/site-functions/_huebox"),
        ("huebox.fish", "fish/vendor_completions.d/huebox.fish"),
        ("_huebox.ps1", "huebox/completions/huebox.ps1"),
        ("huebox.elv", "huebox/completions/huebox.elv"),
    ] {
        put(&share.join("completions").join(file), share.join(place))?;
    }
    shell.remove_path(share.join("completions"))?;
    for proto in shell.read_dir("api-grpc/proto/huebox/v1")? {
        put(&proto, share.join("huebox/proto/huebox/v1").join(proto.file_name().unwrap_or_default()))?;
    }
    let (notices, font) = licences(shell, &target)?;
    shell.write_file(docs.join("LICENSES-of-libraries.txt"), notices)?;
    put(&font, docs.join("LICENSE-Inter.txt"))?;

    cmd!(shell, "tar -czf target/dist/{name}.tar.gz -C target/dist {name}").run()?;
    println!("packed target/dist/{name}.tar.gz");
    Ok(())
}

/// The licences of every library in the binary, and the path of the typeface's.
fn licences(shell: &Shell, target: &str) -> Result<(String, PathBuf)> {
    let tree = cmd!(shell, "cargo tree --locked --package huebox --edges normal --prefix none").read()?;
    let metadata: Value =
        cmd!(shell, "cargo metadata --locked --format-version 1 --filter-platform {target}").read()?.parse()?;
    let (mut notices, mut font) = (String::new(), PathBuf::new());
    for package in metadata["packages"].as_array().into_iter().flatten().filter(|package| !package["source"].is_null())
    {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let (title, folder) =
            (format!("{} v{}", field("name"), field("version")), Path::new(field("manifest_path")).with_file_name(""));
        if !tree.lines().any(|line| line.split(" (").next() == Some(&title)) {
            continue;
        }
        notices += &format!("======== {title}: {} {}\n\n", field("license"), field("repository"));
        for file in shell.read_dir(&folder)?.into_iter().filter(|file| file.is_file()) {
            let name = file.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
            if ["LICEN", "COPYING", "NOTICE", "UNLICENSE"].iter().any(|start| name.starts_with(start)) {
                notices += &(String::from_utf8_lossy(&shell.read_binary_file(file)?) + "\n");
            }
        }
        if field("name") == "damascene-fonts-inter" {
            font = folder.join("fonts/LICENSE-Inter.txt");
        }
    }
    ensure!(font.is_file(), "the typeface's licence is not where it was");
    Ok((notices, font))
}
