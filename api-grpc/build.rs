//! Compiles every `.proto` file in `proto/huebox/v1`, with no need of `protoc`.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use tonic_prost_build::manual::{Builder, Method, Service};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=proto");
    let mut files = Vec::new();
    for entry in fs::read_dir("proto/huebox/v1")? {
        files.push(entry?.path());
    }
    files.sort();

    let mut compiler = protox::Compiler::new(["proto"])?;
    compiler.include_source_info(true).open_files(files)?;

    // The server answers reflection from these descriptors.
    let out_dir = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out_dir.join("descriptors.bin"), compiler.encode_file_descriptor_set())?;

    tonic_prost_build::configure()
        // Every event would otherwise be as big as this rare one.
        .boxed(".huebox.v1.SwitchEvent.kind.solved")
        .build_transport(false)
        .compile_fds(compiler.file_descriptor_set())?;
    compile_encoded_batch_service(&out_dir.join("encoded"))
}

/// Makes the server's side of `BatchService` once more, to send answers that it has encoded itself.
fn compile_encoded_batch_service(folder: &Path) -> Result<(), Box<dyn Error>> {
    let method = |name: &str, route: &str| {
        Method::builder()
            .name(name)
            .route_name(route)
            .input_type(format!("crate::proto::{route}Request"))
            .output_type("crate::server::encoded::Encoded")
            .codec_path("tonic_prost::ProstCodec")
            .client_streaming()
            .server_streaming()
            .build()
    };
    let service = Service::builder()
        .package("huebox.v1")
        .name("BatchService")
        .method(method("step", "Step"))
        .method(method("step_packed", "StepPacked"))
        .build();
    fs::create_dir_all(folder)?;
    Builder::new().build_client(false).out_dir(folder).compile(&[service]);
    Ok(())
}
