//! Runs a command to its end, and checks how it ended.

use std::io::Write;
use std::process::{Command, Stdio};

// The exit codes of a command that fails, and of one that was written wrongly.
pub(crate) const FAILED: i32 = 1;
pub(crate) const WRONG_USAGE: i32 = 2;

/// What a command that has ended left behind.
pub(crate) struct Finished {
    pub(crate) exit_code: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Finished {
    /// Asserts that the command succeeded, and returns what it printed.
    #[track_caller]
    pub(crate) fn success(self) -> String {
        assert_eq!(self.exit_code, 0, "{}", self.stderr);
        self.stdout
    }

    /// Asserts that the command failed with an exit code, printed nothing, and gave a cause.
    #[track_caller]
    pub(crate) fn assert_failed(self, exit_code: i32, cause: &str) {
        assert_eq!(self.exit_code, exit_code, "{}", self.stderr);
        assert_eq!(self.stdout, "");
        assert!(self.stderr.contains(cause), "{cause:?} is not in: {}", self.stderr);
    }
}

/// Runs a command to its end, with more arguments, and with a text on its standard input.
pub(crate) fn run_command(mut command: Command, arguments: &str, input: &str) -> Finished {
    command.args(arguments.split(' '));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // A command that fails early never reads it.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    Finished {
        exit_code: output.status.code().unwrap(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}
