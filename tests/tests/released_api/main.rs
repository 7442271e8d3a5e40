//! A program that uses all that `cargo doc` showed of `huebox-core`, `huebox-api-grpc` and `huebox-store-sqlite` in the
//! first release, at commit 27769b2.
//!
//! It stands for somebody else's program, so it is never edited to suit a change in those crates. If it stops
//! compiling, the change has broken a promise.

mod calls;
mod pins;
mod shapes;
