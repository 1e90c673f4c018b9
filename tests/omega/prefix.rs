//! The sublinear count, against published counts and trial division.

use std::collections::BTreeMap;
use std::ops::{ControlFlow, RangeInclusive};

use crate::support::{oracle, table};
use divnim::Error;
use divnim::omega::{Histogram, prefix};

fn histogram(x: u64) -> Histogram {
    let mut buffer = vec![0xA5_u8; prefix::size(x) + 1];
    prefix::histogram(&mut buffer[1..], x, None).unwrap()
}

fn assert_published(range: RangeInclusive<u64>) {
    let mut histograms = BTreeMap::new();
    for row in table("almost-primes.tsv") {
        let [x, k, count] = [0, 1, 2].map(|cell| row[cell].parse().unwrap());
        if range.contains(&x) {
            let histogram = histograms.entry(x).or_insert_with(|| histogram(x));
            assert_eq!(histogram[k as usize], count, "{row:?}");
            assert_eq!(histogram.iter().sum::<u64>(), x);
        }
    }
    assert!(!histograms.is_empty());
}

#[test]
fn published_counts_to_1e11() {
    assert_published(1..=100_000_000_000);
}

#[test]
#[ignore = "takes half a minute"]
fn published_counts_beyond_1e11() {
    assert_published(100_000_000_001..=u64::MAX);
}

#[test]
fn small_prefixes_and_those_around_powers() {
    let omegas = oracle::omegas(1, 1_100_000);
    let powers = [
        97 * 97,
        1009 * 1009,
        101 * 101 * 101,
        31 * 31 * 31 * 31,
        1 << 20,
    ];
    for x in (0..3000).chain(powers.into_iter().flat_map(|n| n - 1..=n + 1)) {
        assert_eq!(
            histogram(x),
            oracle::histogram(&omegas[..x as usize]),
            "{x}"
        );
    }
}

#[test]
fn limits_are_refused() {
    let mut short = vec![0_u8; prefix::size(1_000_000) - 1];
    let mut count = |x| prefix::histogram(&mut short[..], x, None);
    assert_eq!(count(1_000_000), Err(Error::BufferTooSmall));
    assert_eq!(count(prefix::MAX), Err(Error::BufferTooSmall));
    assert_eq!(count(prefix::MAX + 1), Err(Error::BeyondLimit));
    assert!(prefix::size(1_000_000_000_000) <= 16 << 20);
    assert!(
        (0..100_000)
            .chain((17..51).map(|bits| 1 << bits))
            .map(prefix::size)
            .is_sorted()
    );
}

#[test]
fn progress_rises_to_the_total_and_can_cancel() {
    let x = 1_000_000_000;
    let (mut buffer, mut reports) = (vec![0_u8; prefix::size(x)], Vec::new());
    let mut listener = |done, total| {
        reports.push((done, total));
        ControlFlow::Continue(())
    };
    prefix::histogram(&mut buffer[..], x, Some(&mut listener)).unwrap();
    let total = reports[0].1;
    assert!(reports.len() > 5 && reports.is_sorted());
    assert_eq!(reports.last(), Some(&(total, total)));
    let mut stop = |_, _| ControlFlow::Break(());
    assert_eq!(
        prefix::histogram(&mut buffer[..], x, Some(&mut stop)),
        Err(Error::Cancelled)
    );
}

#[test]
fn the_size_keeps_its_promised_bound() {
    for x in (0..3000).map(|root| root * root).chain([prefix::MAX]) {
        assert!(prefix::size(x) as u64 <= 14 * x.isqrt() + 128, "{x}");
    }
}
