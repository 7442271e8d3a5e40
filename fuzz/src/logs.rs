//! A log names the line that is wrong, or gives a play that can be shown, exported and read again.

use huebox_core::{Events, Play, log};

pub(crate) const TARGET: crate::Target = crate::Target { name: "log", check, samples };

fn check(bytes: &[u8]) -> bool {
    let read = log::replay(bytes);
    match &read {
        Ok(play) => check_play(play),
        Err(error) => assert!(error.to_string().starts_with("line ")),
    }
    read.is_ok()
}

pub(crate) fn check_play(play: &Play) {
    let mut again = log::replay(log::export(play).as_bytes()).unwrap();
    if again.is_over() {
        // An export leaves out any time after the end.
        again.advance(play.now(), &mut Events::ignored()).unwrap();
    }
    assert_eq!(&again, play);
    assert!(play.to_string().starts_with("at "));
    for seat in play.seats() {
        if let Some(action) = play.legal(seat).pop() {
            play.clone().act(seat, action, &mut Events::recorded()).unwrap();
        }
    }
}

fn samples() -> Vec<Vec<u8>> {
    let endings = "{\"at\":9000000}\n{\"at\":9000000,\"end\":{\"status\":\"playing\",\"score\":0}}\n";
    let assists =
        ["hint", "undo", "redo", "pause"].map(|assist| format!("{{\"at\":900000,\"assist\":\"{assist}\"}}\n"));
    let mut samples = Vec::new();
    for play in crate::plays() {
        let start: String = log::export(&play).split_inclusive('\n').take(16).collect();
        let ways = [String::new(), assists.concat(), endings.to_owned()];
        samples.extend(ways.map(|rest| (start.clone() + &rest).into_bytes()));
    }
    samples.retain(|sample| log::replay(sample).is_ok());
    samples
}
