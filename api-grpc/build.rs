//! Compiles the `.proto` files, with no need of `protoc`.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=proto");
    let mut files: Vec<PathBuf> =
        fs::read_dir("proto/huebox/v1")?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<_>>()?;
    files.sort();
    let mut compiler = protox::Compiler::new(["proto"])?;
    compiler.include_source_info(true).open_files(files)?;
    fs::write(PathBuf::from(env::var("OUT_DIR")?).join("descriptors.bin"), compiler.encode_file_descriptor_set())?;
    // Every action and event would otherwise be as big as these rare ones.
    let builder = tonic_prost_build::configure().boxed(".huebox.v1.SwitchEvent.kind.solved");
    Ok(builder.build_transport(false).compile_fds(compiler.file_descriptor_set())?)
}
