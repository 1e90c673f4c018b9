//! What memory buys at 10¹², and whether giving a part of it to a prime table would be faster.

mod support;

use divnim::omega::{Histogram, PrimeTable, Sieve, Window, prefix};
use support::Race;

const HI: u64 = 1_000_000_000_000;

/// Sixteenths of the memory that a table is tried with. The first is no table at all.
const TABLE_SHARES: [usize; 7] = [0, 1, 2, 4, 8, 10, 12];

fn prefix_histogram(x: u64) -> Histogram {
    prefix::histogram(&mut vec![0_u8; prefix::size(x)][..], x, None).unwrap()
}

fn main() {
    let all = prefix_histogram(HI);
    for (width, rounds) in [(100_000, 1000), (4_000_000, 60)] {
        let (window, before) = (
            Window::new(HI - width + 1, HI).unwrap(),
            prefix_histogram(HI - width),
        );
        let expected: Histogram = std::array::from_fn(|k| all[k] - before[k]);
        println!("\n{width} numbers, from nothing");
        println!("      KiB  ns a number  over the best division");
        for kib in [2, 4, 8, 16, 32, 64, 100, 150, 256, 512, 1024] {
            let mut race = Race::default();
            let tables = TABLE_SHARES.map(|share| kib * 64 * share);
            let tables = tables
                .into_iter()
                .filter(|table| kib * 1024 - table >= Sieve::MIN_SIZE);
            for table in tables {
                let mut memory = vec![0_u8; kib * 1024];
                race.enter(&table.to_string(), Ok(expected), move || {
                    let (table, buffer) = memory.split_at_mut(table);
                    let primes = (!table.is_empty()).then(|| PrimeTable::new(table, HI));
                    Sieve::new(buffer, primes)?.histogram(window)
                });
            }
            let times = race.run_quietly(rounds, 1);
            let alone = times.of("0").unwrap();
            let (each, ratio) = (alone * 1e9 / width as f64, alone / times.best());
            println!("  {kib:>7} {each:>12.2} {ratio:>23.2}");
        }
    }
}
