//! Every winning move in DivNim.

use std::collections::BTreeSet;

use divnim::games::{Choice, Play};
use divnim::{Error, best_move, winning_moves};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::plain::Game;
use crate::support::oracle::prime_factors;

#[test]
fn a_zero_is_refused() {
    let refusal = winning_moves(&[4, 0], Play::Normal).err();
    assert_eq!(refusal, Some(Error::ZeroOnBoard));
}

/// The product of the first 15 primes has 15 choose 7 divisors of height 7.
#[test]
fn a_number_with_the_most_primes_has_thousands() {
    let board = [614_889_782_588_491_410, 1 << 7];
    let moves: Vec<_> = winning_moves(&board, Play::Normal).unwrap().collect();
    let distinct: BTreeSet<u64> = moves.iter().map(|it| it.to).collect();
    assert_eq!((moves.len(), distinct.len()), (6435, 6435));
    let is_right = |&to: &u64| board[0].is_multiple_of(to) && prime_factors(to).len() == 7;
    assert!(distinct.iter().all(is_right));
}

proptest! {
    #![proptest_config(crate::support::seeded(200))]

    #[test]
    fn they_are_those_of_a_plain_search(
        board in vec(prop_oneof![1..8_u64, 1..100_u64, (1..12_u64).prop_map(|n| 60 * n)], 0..4),
        play in prop_oneof![Just(Play::Normal), Just(Play::Misere)],
    ) {
        let mut expected = Game::divnim(play).winning_moves(&board);
        expected.sort_by_key(|it| (it.index, prime_factors(it.to)));
        prop_assert_eq!(&winning_moves(&board, play).unwrap().collect::<Vec<_>>(), &expected);
        if let Some(&first) = expected.first() {
            prop_assert_eq!(best_move(&board, play), Ok(Choice::Winning(first)));
        }
    }
}
