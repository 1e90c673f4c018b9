//! The standard job: DivNim on [10¹² − 10⁵, 10¹²], with a board of 50 primes and semiprimes from
//! inside the window. *Cold* includes finding the primes; *warm* reuses them.

mod support;

use std::hint::black_box;

use divnim::omega::{Kernel, PrimeTable, Sieve, Window};
use support::textbook::Textbook;
use support::{Race, peers};

const HI: u64 = 1_000_000_000_000;
const LO: u64 = HI - 100_000;

fn window() -> Window {
    Window::new(black_box(LO), black_box(HI)).unwrap()
}

fn solve(sieve: &mut Sieve<'_>, board: &[u64]) -> (u64, u64) {
    let counts = divnim::solve(sieve, window(), black_box(board)).unwrap();
    (counts.normal, counts.misere)
}

fn main() {
    let textbook = &Textbook::load();
    let omegas = textbook.omegas(LO, HI, false);
    let mut histogram = [0; 64];
    omegas
        .iter()
        .for_each(|&omega| histogram[usize::from(omega)] += 1);
    let hard: Vec<u64> = (LO..=HI)
        .filter(|n| omegas[(n - LO) as usize] <= 2)
        .collect();
    let board: Vec<u64> = (0..50).map(|i| hard[i * (hard.len() - 1) / 49]).collect();
    let (counts, board) = (textbook.solve(LO, HI, &board, false), &board[..]);

    let sizes = (PrimeTable::size(HI), Sieve::size(window()));
    let mut stored = vec![0_u8; sizes.0];
    let table = PrimeTable::new(&mut stored[..], HI);

    let mut race = Race::default();
    for (name, tuned) in [("textbook", false), ("tuned textbook", true)] {
        race.enter(&format!("{name}, warm"), counts, move || {
            textbook.solve(LO, HI, board, tuned)
        });
        race.enter(&format!("{name}, cold"), counts, move || {
            textbook.find_primes();
            textbook.solve(LO, HI, board, tuned)
        });
    }
    let (mut first, mut second) = (vec![0_u8; sizes.0], vec![0_u8; sizes.1]);
    race.enter("divnim, cold", counts, move || {
        let table = PrimeTable::new(&mut first[..], black_box(HI));
        solve(
            &mut Sieve::new(&mut second[..], Some(table)).unwrap(),
            board,
        )
    });
    let warm_names: Vec<String> = Kernel::available()
        .map(|kernel| format!("divnim, warm, {}", kernel.name()))
        .collect();
    for (kernel, name) in Kernel::available().zip(&warm_names) {
        let mut buffer = vec![0_u8; sizes.1];
        race.enter(name, counts, move || {
            let mut sieve = Sieve::new(&mut buffer[..], Some(table)).unwrap();
            sieve.set_kernel(kernel);
            solve(&mut sieve, board)
        });
    }
    let mut buffer = vec![0_u8; sizes.1];
    race.enter("divnim, warm, whole histogram", Ok(histogram), move || {
        Sieve::new(&mut buffer[..], Some(table))?.histogram(window())
    });
    if let Some(count) = peers::primesieve() {
        race.enter("primesieve, primes only", histogram[1], move || {
            count(LO, HI)
        });
    }
    if let Some(pari) = peers::pari() {
        race.enter("PARI, warm", histogram, move || pari(LO, HI));
    }

    let times = race.run("The standard job", 60, 8);
    for name in &warm_names {
        times.ratio("textbook, warm", name);
    }
    times.ratio("textbook, cold", "divnim, cold");
    times.ratio("tuned textbook, warm", &warm_names[0]);
    times.ratio("tuned textbook, cold", "divnim, cold");
    times.ratio("primesieve, primes only", "divnim, cold");
    times.ratio("PARI, warm", &warm_names[0]);
    println!("  recommended buffers: {} + {} bytes", sizes.0, sizes.1);
}
