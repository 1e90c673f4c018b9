//! Values that an invariant guarantees, taken without a path to a panic.
//!
//! The optimiser must see that nothing can panic, so the library indexes with `get` and divides
//! with `checked_div` even where the plain form is right. If such a value is ever missing, the
//! library has a bug. A debug build, as in the tests and the fuzzer, then stops at that line.

/// An `Option` or a `Result` that must hold a value.
pub(crate) trait Assured<T>: Sized {
    /// The value. In a release build a bug gets `harmless`, which only has to be safe.
    fn assured_or(self, harmless: T) -> T;

    /// The value, for a type whose default is harmless.
    #[inline(always)]
    #[cfg_attr(debug_assertions, track_caller)]
    fn assured(self) -> T
    where
        T: Default,
    {
        self.assured_or(T::default())
    }
}

impl<T> Assured<T> for Option<T> {
    #[inline(always)]
    #[cfg_attr(debug_assertions, track_caller)]
    fn assured_or(self, harmless: T) -> T {
        debug_assert!(self.is_some(), "an invariant is broken");
        self.unwrap_or(harmless)
    }
}

impl<T> Assured<T> for crate::Result<T> {
    #[inline(always)]
    #[cfg_attr(debug_assertions, track_caller)]
    fn assured_or(self, harmless: T) -> T {
        self.ok().assured_or(harmless)
    }
}

#[test]
#[cfg(debug_assertions)]
#[should_panic = "an invariant is broken"]
fn a_missing_value_stops_a_debug_build() {
    None::<u8>.assured();
}
