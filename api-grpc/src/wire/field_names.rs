//! Lets a test notice that one of the core's `#[non_exhaustive]` structs has gained a field, as the compiler cannot.

use std::fmt::Debug;

/// Asserts that a struct has just the fields that its translation knows of, which are given with spaces between them.
#[track_caller]
pub(super) fn assert_fields(value: &impl Debug, translated: &str) {
    let text = format!("{value:#?}");
    let mut fields = Vec::new();
    for line in text.lines() {
        // The struct's own fields are indented once, and whatever is inside them is indented further.
        if let Some(line) = line.strip_prefix("    ")
            && !line.starts_with(' ')
            && let Some((name, _)) = line.split_once(':')
        {
            fields.push(name);
        }
    }
    assert_eq!(fields.join(" "), translated, "translate the new field, and then list it in this test");
}
