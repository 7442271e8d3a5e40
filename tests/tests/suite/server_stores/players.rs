//! What a server's store promises about registering, changing and deleting players.

use huebox_core::ports::{Account, Administration, Listing, PlayerId, StoreError};
use huebox_in_browser::store_contract::{HOSTILE, saves};

use super::rows::{erase_all, finish, leaders, new_row, register};

pub(super) fn a_name_is_given_once_and_a_token_finds_its_player(store: &mut dyn Administration) {
    assert_eq!(store.add_player(HOSTILE, &[1; 32]), Ok(Some(PlayerId(1))));
    assert_eq!(store.add_player(&HOSTILE.to_lowercase(), &[2; 32]), Ok(None));
    assert_eq!(store.add_player("Zoë", &[3; 32]), Ok(Some(PlayerId(2))));
    assert_eq!(store.add_player("ZOË", &[2; 32]), Ok(None));
    let first = Account { player: PlayerId(1), name: HOSTILE.to_owned(), is_banned: false };
    assert_eq!(store.account_with_token(&[1; 32]), Ok(Some(first)));
    assert_eq!(store.account_with_token(&[2; 32]), Ok(None));
}

pub(super) fn names_bans_and_entries_can_be_changed(store: &mut dyn Administration) {
    let [ann, bo] = ["Ann", "Bo"].map(|name| register(store, name));
    let [anns_second, bos, anns_best] = [(ann, 3), (bo, 2), (ann, 1)].map(|(player, rank)| finish(store, player, rank));
    assert_eq!(store.latest_player_change(), Ok(0));

    assert_eq!(store.rename(ann, "B0"), Ok(false));
    assert_eq!(store.rename(ann, "ANN"), Ok(true), "a name may look like the player's own");
    assert_eq!(store.rename(ann, "Zoë'; --"), Ok(true));
    assert_eq!(store.rename(PlayerId(9), "Cy"), Err(StoreError::Missing));
    assert_eq!(store.account_named("zoë'; --"), Ok(None));
    assert_eq!(store.account_named("Zoë'; --").unwrap().unwrap().player, ann);
    assert_eq!(store.add_player("ZOË'; --", &[8; 32]), Ok(None));
    assert!(store.add_player("Ann", &[9; 32]).unwrap().is_some());
    assert_eq!(leaders(store), [("Zoë'; --".to_owned(), anns_best), ("Bo".to_owned(), bos)]);

    store.set_banned(bo, true).unwrap();
    let while_banned = finish(store, bo, 0);
    assert_eq!(leaders(store).len(), 1);
    let listed = store.accounts_after(ann, 1).unwrap();
    assert_eq!(listed.iter().map(|account| (account.player, account.is_banned)).collect::<Vec<_>>(), [(bo, true)]);
    store.set_banned(bo, false).unwrap();
    assert_eq!(leaders(store)[0].1, while_banned);

    store.remove_entry(anns_best).unwrap();
    assert_eq!(store.remove_entry(anns_best), Err(StoreError::Missing));
    assert_eq!(store.entries_of(ann).unwrap().iter().map(|entry| entry.save).collect::<Vec<_>>(), [anns_second]);

    let changes = store.player_changes(1).unwrap();
    assert_eq!(changes.iter().map(|change| change.player).collect::<Vec<_>>(), [ann, bo, bo]);
    assert_eq!(store.latest_player_change(), Ok(4));
}

pub(super) fn a_deleted_player_leaves_only_what_is_anothers(store: &mut dyn Administration) {
    let [ann, bo] = ["Ann", "Bo"].map(|name| register(store, name));
    let anns = finish(store, ann, 5);
    let bos: Vec<_> = (0..120).map(|rank| finish(store, bo, rank)).collect();
    let mut shared = new_row(bo);
    shared.record.guest = Some(ann);
    let shared = store.start(&shared).unwrap().summary.save;

    store.delete_player(bo).unwrap();
    assert_eq!(store.delete_player(bo), Err(StoreError::Missing));
    erase_all(store);
    assert_eq!(store.account_with_token(&[b'B'; 32]), Ok(None));
    for play in bos {
        assert_eq!(store.load(play), Err(StoreError::Missing));
        assert_eq!(store.lines(play, 0..9), Ok(Vec::new()));
    }
    assert_eq!(leaders(store), [("Ann".to_owned(), anns)]);
    assert_eq!(saves(store, Listing::Seated { player: ann }), [shared, anns]);
    assert_eq!(store.row(shared).unwrap().summary.record.name, "");
    assert!(register(store, "Bo") > bo, "a number was given twice");

    store.delete_player(ann).unwrap();
    erase_all(store);
    assert_eq!(store.row(shared), Err(StoreError::Missing));
}
