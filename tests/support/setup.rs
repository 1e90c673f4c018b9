//! Sieves of every shape: each buffer size, table size, method and kernel.

use divnim::omega::{Kernel, Method, PrimeTable, Sieve, Window};

#[derive(Clone, Copy, Debug, Default)]
pub struct Setup {
    /// Bytes of window buffer, or else the recommended size.
    pub buffer: Option<usize>,
    /// Bytes of prime table, or else the recommended size. With 0 there is no table.
    pub table: Option<usize>,
    pub method: Option<Method>,
    pub kernel: Option<Kernel>,
}

impl Setup {
    /// Runs `job` on a sieve in dirty, misaligned buffers.
    pub fn run<R>(self, window: Window, job: impl FnOnce(&mut Sieve<'_>) -> R) -> R {
        let mut table = vec![0xA5_u8; 1 + self.table.unwrap_or(PrimeTable::size(window.hi()))];
        let mut buffer = vec![0x5A_u8; 1 + self.buffer.unwrap_or(Sieve::size(window))];
        let primes = (table.len() > 1).then(|| PrimeTable::new(&mut table[1..], window.hi()));
        let mut sieve = Sieve::new(&mut buffer[1..], primes).unwrap();
        sieve.set_method(self.method);
        if let Some(kernel) = self.kernel {
            sieve.set_kernel(kernel);
        }
        job(&mut sieve)
    }

    pub fn fill(self, window: Window) -> Vec<u8> {
        let mut omegas = vec![0xFF; window.width() as usize];
        self.run(window, |sieve| sieve.fill(window, &mut omegas))
            .unwrap();
        omegas
    }

    /// The logarithmic sieve on each kernel, with room for its blocked form.
    pub fn kernels() -> impl Iterator<Item = Self> {
        Kernel::available().map(|kernel| Self {
            method: Some(Method::Logarithmic),
            kernel: Some(kernel),
            ..Self::default()
        })
    }

    /// Each method in each size of memory, as far as it takes `window` no more than some
    /// milliseconds. The default setup is always there.
    pub fn matrix(window: Window) -> Vec<Self> {
        let mut all: Vec<Self> = Self::kernels().collect();
        for method in [None, Some(Method::Logarithmic), Some(Method::Cofactor)] {
            for (buffer, table) in [
                (2048, 0),
                (2049, 100),
                (16 << 10, 4 << 10),
                (110 << 10, 0),
                (150 << 10, 50_000),
            ] {
                let (buffer, table) = (Some(buffer), Some(table));
                all.push(Self {
                    buffer,
                    table,
                    method,
                    kernel: None,
                });
            }
        }
        for method in [Some(Method::Cofactor), Some(Method::Factor)] {
            all.push(Self {
                method,
                ..Self::default()
            });
        }
        all.retain(|setup| setup.run(window, |sieve| sieve.estimate(window)) < 30_000_000);
        all.push(Self::default());
        all
    }
}
