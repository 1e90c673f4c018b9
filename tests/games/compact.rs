//! DivNim in one compact call, against PARI and against trial division.

use std::ops::ControlFlow;

use divnim::omega::Window;
use divnim::{COMPACT_MIN_SIZE, Counts, Error, Result};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::support::{numbers, oracle, seeded, table};

const MAX: u64 = (1 << 40) - 1;

/// In a dirty, misaligned buffer.
fn solve(size: usize, lo: u64, hi: u64, board: &[u64]) -> Result<Counts> {
    let mut buffer = vec![0x5A_u8; 1 + size];
    divnim::solve_compact(&mut buffer[1..], Window::new(lo, hi)?, board, None)
}

/// By Bouton's theorem, on the heights from trial division.
fn expected(lo: u64, hi: u64, board: &[u64]) -> Counts {
    let omegas = oracle::omegas(lo, hi);
    let heights = || board.iter().map(|&x| omegas[(x - lo) as usize]);
    let xor = usize::from(heights().fold(0, |xor, height| xor ^ height));
    let histogram = oracle::histogram(&omegas);
    Counts {
        normal: histogram[xor],
        misere: histogram[xor ^ usize::from(heights().all(|height| height <= 1))],
    }
}

#[test]
fn cases_match_pari_or_are_refused() {
    let mut solved = 0;
    for row in table("divnim.tsv") {
        let [lo, hi, normal, misere] = [0, 1, 3, 4].map(|cell| row[cell].parse().unwrap());
        let board = numbers(&row[2]);
        let is_within = hi <= MAX && board.iter().all(|x| (lo..=hi).contains(x));
        let expected = is_within.then_some(Counts { normal, misere });
        for size in [COMPACT_MIN_SIZE, 20 << 10] {
            let counts = solve(size, lo, hi, &board);
            assert_eq!(counts, expected.ok_or(Error::BeyondLimit), "{row:?}");
        }
        solved += usize::from(is_within);
    }
    assert!(solved > 5);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_memory_matches_trial_division(
        bits in 1_u32..=40,
        seed: u64,
        width in prop_oneof![0_u64..70, 0_u64..40_000],
        size in prop_oneof![COMPACT_MIN_SIZE..3000, COMPACT_MIN_SIZE..100_000],
        offsets in vec(any::<u64>(), 0..6),
    ) {
        let hi = (seed >> (64 - bits)).max(1);
        let lo = hi.saturating_sub(width).max(1);
        let board: Vec<u64> = offsets.iter().map(|offset| lo + offset % (hi - lo + 1)).collect();
        prop_assert_eq!(solve(size, lo, hi, &board), Ok(expected(lo, hi, &board)));
    }
}

/// 2³⁹ has the greatest Ω. With 2³⁹ + 2⁸ = 2⁸·3·715827883 it asks for an Ω of 45, which none has.
#[test]
fn the_limits_are_reached() {
    let power = 1 << 39;
    for (lo, hi, board) in [
        (MAX - 20_000, MAX, &[MAX, MAX - 20_000][..]),
        (power, power + 256, &[power]),
        (power, power + 256, &[power, power + 256]),
    ] {
        let counts = solve(COMPACT_MIN_SIZE, lo, hi, board);
        assert_eq!(counts, Ok(expected(lo, hi, board)));
    }
}

#[test]
fn progress_rises_to_the_total_and_can_cancel_at_any_step() {
    let window = Window::new(1_000_000, 1_010_000).unwrap();
    let run = |allowed: usize| {
        let (mut buffer, mut reports) = ([0_u8; COMPACT_MIN_SIZE], Vec::new());
        let mut listener = |done, total| {
            reports.push((done, total));
            match reports.len() > allowed {
                true => ControlFlow::Break(()),
                false => ControlFlow::Continue(()),
            }
        };
        let counts = divnim::solve_compact(&mut buffer, window, &[], Some(&mut listener));
        (counts, reports)
    };
    let (counts, reports) = run(usize::MAX);
    assert_eq!(counts, Ok(expected(window.lo(), window.hi(), &[])));
    assert!(reports.len() > 20 && reports.is_sorted());
    assert!(reports.starts_with(&[(0, 10_001)]) && reports.ends_with(&[(10_001, 10_001)]));
    for allowed in 0..reports.len() {
        let heard = reports[..=allowed].to_vec();
        assert_eq!(run(allowed), (Err(Error::Cancelled), heard));
    }
}
