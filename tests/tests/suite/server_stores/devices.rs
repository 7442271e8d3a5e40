//! What a server's store must do with devices, and the codes that link them.

use huebox_core::Millis;
use huebox_core::ports::{Administration, DeviceRow};

pub(super) fn a_code_adds_one_device_and_the_last_one_stays(store: &mut dyn Administration) {
    let [first_token, second_token, code] = [[1; 32], [2; 32], [3; 32]];
    let ann = store.add_player("Ann", &first_token).unwrap().unwrap();
    let first = DeviceRow { token_hash: first_token, label: String::new(), linked: None };
    let second = DeviceRow { token_hash: second_token, label: "Zoë's'; --".to_owned(), linked: Some(Millis(99)) };
    store.keep_link_code(ann, &[4; 32], Millis(500)).unwrap();
    store.keep_link_code(ann, &code, Millis(100)).unwrap();
    assert_eq!(store.link_device(&[4; 32], Millis(99), &second), Ok(None));
    assert_eq!(store.link_device(&code, Millis(100), &second), Ok(None));
    assert_eq!(store.link_device(&code, Millis(99), &second), Ok(Some(ann)));
    assert_eq!(store.link_device(&code, Millis(99), &second), Ok(None));
    assert_eq!(store.devices(ann).unwrap(), [first, second.clone()]);

    assert_eq!(store.unlink_device(ann, &first_token), Ok(true));
    assert_eq!(store.unlink_device(ann, &second_token), Ok(false));
    assert_eq!(store.account_with_token(&first_token), Ok(None));
    assert_eq!(store.account_with_token(&second_token).unwrap().unwrap().player, ann);
    assert_eq!(store.player_changes(0).unwrap().len(), 1);

    store.keep_link_code(ann, &code, Millis(100)).unwrap();
    store.delete_player(ann).unwrap();
    assert_eq!(store.devices(ann).unwrap(), []);
    assert_eq!(store.link_device(&code, Millis(99), &second), Ok(None));
}
