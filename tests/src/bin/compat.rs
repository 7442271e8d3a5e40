//! Runs a release's clients against today's server, for `cargo xtask compat`.

#[cfg(unix)]
fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [released, current, python, bot] = &arguments[..] else { panic!("usage: compat RELEASED CURRENT PYTHON BOT") };
    huebox_tests::compat::check(&huebox_tests::compat::Programs { released, current, python, bot });
}

#[cfg(not(unix))]
fn main() {
    panic!("this needs a Unix pseudo-terminal");
}
