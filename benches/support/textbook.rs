//! The baseline: what contestants write. A byte sieve finds the primes to √hi; then each number is
//! held in a `u64` and divided by each prime for as long as that divides it.

pub fn primes(hi: u64) -> Vec<u32> {
    let limit = hi.isqrt() as usize;
    let (mut composite, mut primes) = (vec![false; limit + 1], Vec::new());
    for n in 2..=limit {
        if !composite[n] {
            primes.push(n as u32);
            let mut multiple = n * n;
            while multiple <= limit {
                composite[multiple] = true;
                multiple += n;
            }
        }
    }
    primes
}

/// Its arrays are kept between runs, as the library's buffers are.
#[derive(Default)]
pub struct Textbook {
    rest: Vec<u64>,
    omegas: Vec<u8>,
}

impl Textbook {
    pub fn omegas(&mut self, primes: &[u32], lo: u64, hi: u64) -> &[u8] {
        self.rest.clear();
        self.rest.extend(lo..hi + 1);
        self.omegas.clear();
        self.omegas.resize(self.rest.len(), 0);
        let (rest, omegas) = (&mut self.rest[..], &mut self.omegas[..]);
        for prime in primes.iter().map(|&prime| u64::from(prime)) {
            let mut index = (lo.next_multiple_of(prime) - lo) as usize;
            while index < rest.len() {
                while rest[index].is_multiple_of(prime) {
                    rest[index] /= prime;
                    omegas[index] += 1;
                }
                index += prime as usize;
            }
        }
        for (omega, &rest) in omegas.iter_mut().zip(&*rest) {
            *omega += u8::from(rest > 1);
        }
        omegas
    }

    /// DivNim's two counts, for a board inside the window.
    pub fn solve(&mut self, primes: &[u32], lo: u64, hi: u64, board: &[u64]) -> (u64, u64) {
        let omegas = self.omegas(primes, lo, hi);
        let heights = || board.iter().map(|x| omegas[(x - lo) as usize]);
        let normal = heights().fold(0, |xor, height| xor ^ height);
        let misere = normal ^ u8::from(heights().all(|height| height <= 1));
        omegas.iter().fold((0, 0), |(a, b), &omega| {
            (
                a + u64::from(omega == normal),
                b + u64::from(omega == misere),
            )
        })
    }
}
