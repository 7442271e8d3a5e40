//! Three real servers on one real PostgreSQL. Their clocks are a second behind, right, and a second ahead.

mod failing;
mod pairing;
mod playing;
mod servers;
