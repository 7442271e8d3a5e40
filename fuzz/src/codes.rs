//! A share code is refused, or gives a deal that can be dealt and that its own code gives again.

use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};
use huebox_core::{Deal, Play};
use sha2::{Digest, Sha256};

pub(crate) const TARGET: crate::Target = crate::Target { name: "code", check, samples };

static BASE32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut specification = Specification::new();
    specification.symbols.push_str("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
    specification.encoding().unwrap()
});

/// The bytes are tried as a code, and as a code's contents, since no fuzzer would guess a checksum.
fn check(bytes: &[u8]) -> bool {
    let sealed = BASE32.encode(&[bytes, &Sha256::digest(bytes)[..2]].concat());
    let deals: Vec<Deal> = [&String::from_utf8_lossy(bytes), &*sealed].iter().flat_map(|code| code.parse()).collect();
    for deal in &deals {
        assert_eq!(deal.to_string().parse().as_ref(), Ok(deal));
        crate::logs::check_play(&Play::new(deal.setup.clone(), deal.seed));
    }
    !deals.is_empty()
}

fn samples() -> Vec<Vec<u8>> {
    let both = |play: Play| {
        let code = Deal { setup: play.setup().clone(), seed: play.seed() }.to_string();
        let sealed = BASE32.decode(code.replace('-', "").as_bytes()).unwrap();
        [sealed[..sealed.len() - 2].to_vec(), code.into_bytes()]
    };
    crate::plays().flat_map(both).collect()
}
