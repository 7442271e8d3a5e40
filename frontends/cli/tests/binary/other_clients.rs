//! A real server with clients that share no code with it: the example bot in Python, and users of reflection.

use std::path::Path;
use std::process::Command;

use huebox_core::ports::{SaveId, Store};
use tonic_reflection::pb::v1::ServerReflectionRequest;
use tonic_reflection::pb::v1::server_reflection_client::ServerReflectionClient;
use tonic_reflection::pb::v1::server_reflection_request::MessageRequest;

use crate::served::{Served, next, wait};

/// The example bot scores more than this in every game, which shows that its moves count for something.
const TRIFLING_SCORE: u64 = 30;

/// Runs the tests' own Python in the workspace's root, and returns what it printed.
fn python(arguments: &[&str]) -> String {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let program = if cfg!(windows) { "target/python/Scripts/python" } else { "target/python/bin/python" };
    let output = Command::new(root.join(program))
        .args(arguments)
        .env("PYTHONPATH", root.join("target/python/generated"))
        .env("no_proxy", "127.0.0.1")
        .current_dir(&root)
        .output()
        .expect("the tests' Python is missing: run `cargo xtask setup`");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn the_example_bot_plays_the_five_games_of_the_first_release() {
    let served = Served::new("");
    let printed = python(&["examples/python/bot.py", &served.address, "--seed", "7"]);
    let lines: Vec<&str> = printed.lines().collect();
    let expected =
        [("klink", "ended"), ("switch", "won"), ("clench", "ended"), ("kromatika", "won"), ("match3", "ended")];
    assert_eq!(lines.len(), expected.len(), "{printed}");

    let store = served.store();
    for (index, (game, status)) in expected.into_iter().enumerate() {
        let save = SaveId(index as i64 + 1);
        let outcome = store.load(save).unwrap().summary.progress.outcome;
        assert!(outcome.score > TRIFLING_SCORE, "{}", lines[index]);
        assert_eq!(lines[index], format!("{game}: {status} with {} in {} moves", outcome.score, outcome.moves));
    }
}

#[test]
fn it_answers_both_kinds_of_reflection() {
    let served = Served::new("");
    let by_the_older_protocol = "import grpc, sys
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import ProtoReflectionDescriptorDatabase as Database
from google.protobuf.descriptor_pool import DescriptorPool
pool = DescriptorPool(Database(grpc.insecure_channel(sys.argv[1])))
print(pool.FindServiceByName('huebox.v1.PlayService').methods[0].name)";
    assert_eq!(python(&["-c", by_the_older_protocol, &served.address]).trim(), "StartPlay");

    let message_request = Some(MessageRequest::ListServices(String::new()));
    let requests = tokio_stream::once(ServerReflectionRequest { host: String::new(), message_request });
    let mut reflection = ServerReflectionClient::new(served.channel());
    let mut replies = wait(reflection.server_reflection_info(requests)).unwrap().into_inner();
    assert!(format!("{:?}", next(&mut replies)).contains("huebox.v1.MatchService"));
}
