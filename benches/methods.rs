//! Where the methods cross over, and how good the estimates that choose between them are.
//!
//! For each window it times every method that is not hopeless, and checks that they agree. The
//! last column is the time of the sieve's own choice over that of the best.

use std::time::Instant;

use divnim::omega::{Histogram, Method, PrimeTable, Sieve, Window, prefix};

const METHODS: [Method; 3] = [Method::Mark, Method::Cofactor, Method::Factor];

/// A method is not run if it expects to take more nanoseconds than this.
const PATIENCE: u64 = 400_000_000;

/// The best of a few runs, in nanoseconds.
fn time<T>(mut job: impl FnMut() -> T) -> (f64, T) {
    let (begin, mut best) = (Instant::now(), f64::MAX);
    for run in 1.. {
        let start = Instant::now();
        let answer = job();
        best = best.min(start.elapsed().as_secs_f64() * 1e9);
        if run >= 3 && begin.elapsed().as_millis() > 20 {
            return (best, answer);
        }
    }
    unreachable!()
}

fn row(hi: u64, width: u64, table: PrimeTable<'_>, size: Option<usize>) {
    let window = Window::new(hi - (width - 1), hi).unwrap();
    let mut buffer = vec![0_u8; size.unwrap_or(Sieve::size(window))];
    let mut sieve = Sieve::new(&mut buffer[..], size.is_none().then_some(table)).unwrap();
    if sieve.estimate(window) > PATIENCE {
        return;
    }
    let (chosen, expected): (_, Histogram) = time(|| sieve.histogram(window).unwrap());
    let mut best = chosen;
    print!("  {:>7.0e} {width:>7.0e}", hi as f64);
    for method in METHODS {
        sieve.set_method(Some(method));
        let estimate = sieve.estimate(window);
        if estimate > PATIENCE {
            print!(" {:>16}", "-");
            continue;
        }
        let (taken, histogram) = time(|| sieve.histogram(window).unwrap());
        assert_eq!(histogram, expected, "{method:?} on {window:?}");
        best = best.min(taken);
        print!(
            " {:>9.1} ({:>4.2})",
            taken / width as f64,
            estimate as f64 / taken
        );
    }
    println!(" {:>6.2}", chosen / best);
}

fn main() {
    for (title, size) in [
        ("Recommended buffers, warm", None),
        ("2 KiB, no table", Some(2048)),
    ] {
        println!("\n{title}: ns a number (estimate over measurement)");
        println!("       hi   width             mark         cofactor           factor choice");
        for hi in [8, 12, 14, 16, 18]
            .map(|k| 10_u64.pow(k))
            .into_iter()
            .chain([u64::MAX])
        {
            let mut bytes = vec![0_u8; PrimeTable::size(hi)];
            let table = PrimeTable::new(&mut bytes[..], hi);
            for k in 1..=if size.is_some() { 4 } else { 7 } {
                row(hi, 10_u64.pow(k), table, size);
            }
        }
    }
    println!("\nPrefixes: ms (estimate over measurement)");
    for x in (4..=13).map(|k| 10_u64.pow(k)) {
        let mut buffer = vec![0_u8; prefix::size(x)];
        let (taken, histogram) = time(|| prefix::histogram(&mut buffer[..], x, None).unwrap());
        assert_eq!(histogram.iter().sum::<u64>(), x);
        println!(
            "  {:>7.0e} {:>9.3} ({:>4.2})",
            x as f64,
            taken / 1e6,
            prefix::estimate(x) as f64 / taken
        );
    }
}
