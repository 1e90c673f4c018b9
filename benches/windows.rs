//! Windows beyond the contest's limits: high, whole and wide, beside the peers that are installed.

mod support;

use std::process::Command;

use divnim::omega::{Histogram, PrimeTable, Sieve, Window, prefix};
use support::{Race, peers};

const TRILLION: u64 = 1_000_000_000_000;

fn below(hi: u64, width: u64) -> Window {
    Window::new(hi - (width - 1), hi).unwrap()
}

/// Cold, in new buffers of the recommended sizes.
fn histogram(window: Window) -> Histogram {
    let mut table = vec![0_u8; PrimeTable::size(window.hi())];
    let mut buffer = vec![0_u8; Sieve::size(window)];
    let primes = PrimeTable::new(&mut table[..], window.hi());
    let mut sieve = Sieve::new(&mut buffer[..], Some(primes)).unwrap();
    sieve.histogram(window).unwrap()
}

fn prefix_histogram(x: u64) -> Histogram {
    let mut buffer = Vec::<u8>::with_capacity(prefix::size(x));
    prefix::histogram(buffer.spare_capacity_mut(), x, None).unwrap()
}

fn stdout(command: &mut Command) -> Option<String> {
    String::from_utf8(command.output().ok()?.stdout).ok()
}

/// GNU factor prints a number, and then its prime factors.
fn gnu_factor(window: Window) -> Option<Histogram> {
    let numbers = (window.lo()..=window.hi()).map(|n| n.to_string());
    let mut histogram = [0; 64];
    for line in stdout(Command::new("factor").args(numbers))?.lines() {
        histogram[line.split(' ').count() - 1] += 1;
    }
    Some(histogram)
}

fn high() {
    /// PARI's count, in tests/data/windows.tsv.
    const PRIMES: u64 = 2139;
    let (whole, tenth) = (below(u64::MAX, 100_001), below(u64::MAX, 10_000));
    let mut race = Race::default();
    race.enter("divnim", PRIMES, || histogram(whole)[1]);
    if let Some(count) = peers::primesieve() {
        race.enter("primesieve, primes only", PRIMES, move || {
            count(whole.lo(), whole.hi())
        });
    }
    if gnu_factor(below(1, 1)).is_some() {
        race.enter("GNU factor, a tenth", Some(histogram(tenth)), || {
            gnu_factor(tenth)
        });
    }
    let script = "echo 'print(sum(n = 2^64 - 10^4, 2^64 - 1, bigomega(n)))' | gp -q";
    let pari = || {
        stdout(Command::new("sh").args(["-c", script]))?
            .trim()
            .parse::<u64>()
            .ok()
    };
    if pari().is_some() {
        let total = histogram(tenth)
            .iter()
            .zip(0..)
            .map(|(count, k)| count * k)
            .sum();
        race.enter("PARI, a tenth", Some(total), pari);
    }
    let times = race.run("The last 10^5 numbers below 2^64", 4, 1);
    for peer in [
        "primesieve, primes only",
        "GNU factor, a tenth",
        "PARI, a tenth",
    ] {
        times.ratio(peer, "divnim");
    }
}

fn whole() {
    /// OEIS A006880 and A066265.
    const PRIMES_AND_SEMIPRIMES: [u64; 2] = [37_607_912_018, 131_126_017_178];
    let mut race = Race::default();
    race.enter("divnim, every count", PRIMES_AND_SEMIPRIMES, || {
        let histogram = prefix_histogram(TRILLION);
        [histogram[1], histogram[2]]
    });
    if let Some(pi) = peers::primecount() {
        race.enter("primecount, π only", PRIMES_AND_SEMIPRIMES[0], move || {
            pi(TRILLION)
        });
    }
    race.run("[1, 10^12]", 8, 1)
        .ratio("divnim, every count", "primecount, π only");
    println!("  buffer: {} bytes", prefix::size(TRILLION));
}

fn wide() {
    let all = prefix_histogram(TRILLION);
    let expected = |width| {
        let before = prefix_histogram(TRILLION - width);
        std::array::from_fn(|k| all[k] - before[k])
    };
    let mut race = Race::default();
    for (name, width) in [
        ("divnim, 10^8", 100_000_000),
        ("divnim, 10^9", 1_000_000_000),
    ] {
        let window = below(TRILLION, width);
        race.enter(name, expected(width), move || histogram(window));
        println!("\n  {name} takes {} bytes", Sieve::size(window));
    }
    let (window, expected): (_, Histogram) =
        (below(TRILLION, 1_000_000_000), expected(1_000_000_000));
    if let Some(count) = peers::primesieve() {
        race.enter("primesieve, 10^9, primes only", expected[1], move || {
            count(window.lo(), window.hi())
        });
    }
    // With more memory the command would not sieve at all, but subtract two prefixes.
    for threads in [1, 2] {
        let line = format!("omega 1e12-1e9+1 1e12 -k 3 --memory 4MiB --threads {threads}");
        let name = format!("command, 10^9, --threads {threads}");
        race.enter(&name, Some(format!("{}\n", expected[3])), move || {
            stdout(Command::new(env!("CARGO_BIN_EXE_divnim")).args(line.split(' ')))
        });
    }
    let times = race.run(
        "Wide windows below 10^12: for 10^9, a second is a nanosecond a number",
        5,
        1,
    );
    times.ratio("divnim, 10^9", "divnim, 10^8");
    times.ratio("divnim, 10^9", "primesieve, 10^9, primes only");
    times.ratio("command, 10^9, --threads 1", "command, 10^9, --threads 2");
}

fn main() {
    high();
    whole();
    wide();
}
