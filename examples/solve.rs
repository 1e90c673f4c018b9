//! DivNim at TopCoder's limits, in the recommended buffer.

use divnim::omega::{Sieve, Window};

fn main() -> divnim::Result<()> {
    let window = Window::new(1_000_000_000_000 - 100_000, 1_000_000_000_000)?;
    let mut buffer = vec![0_u8; Sieve::size(window)];
    let mut sieve = Sieve::new(&mut buffer[..], None)?;

    let counts = divnim::solve(&mut sieve, window, &[999_999_999_989])?;
    println!("normal {}, misere {}", counts.normal, counts.misere);
    Ok(())
}
