//! What a server's tables take, and what they leave out.

use huebox_core::hall::Change;
use huebox_core::{Day, GameId};

use crate::house::{ANN, BO, CY, House, id};

#[test]
fn a_race_and_a_daily_puzzle_stand_only_on_their_own_tables() {
    let mut house = House::new();
    let alone = house.start(ANN, "klink classic", None);
    house.make_good_moves(ANN, alone, 1);
    assert!(house.change(ANN, alone, Change::Leave).snapshot.is_record);

    let raced = house.begin_match("klink classic", &[ANN, BO])[0];
    let daily = id(&house.hall.start_daily(ANN, GameId::Klink).unwrap());
    for (play, finds) in [(raced, 3), (daily, 2)] {
        house.make_good_moves(ANN, play, finds);
        assert!(!house.change(ANN, play, Change::Leave).snapshot.is_record);
    }
    assert_eq!(house.leaders("klink classic", None), [("Ann".to_owned(), 30)]);
    assert_eq!(house.leaders("klink classic", Some(Day(0))), [("Ann".to_owned(), 65)]);
    assert_eq!(house.places(BO).1, [1, 2]);
    assert_eq!(house.hall.overview(ANN).unwrap().bests[0].save, alone);
    assert!(house.hall.export(CY, alone).is_ok());
}
