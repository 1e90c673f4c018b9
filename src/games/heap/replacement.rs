//! The moves from one heap, in order.

use core::fmt;
use core::iter::FusedIterator;
use core::ops::Deref;

use super::rule::{Kind, Rule};

/// What a move leaves of a heap: a slice of none, one or two heaps, the smaller first and neither
/// empty. Replacements compare as those slices do.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Replacement(
    /// A heap that is not there is 0.
    pub(crate) [u64; 2],
);

impl Replacement {
    /// One heap, or none if `rest` is 0.
    pub(super) const fn single(rest: u64) -> Self {
        Self([rest, 0])
    }
}

impl Deref for Replacement {
    type Target = [u64];

    fn deref(&self) -> &[u64] {
        match &self.0 {
            [0, _] => &[],
            [only, 0] => core::slice::from_ref(only),
            both => both,
        }
    }
}

impl fmt::Debug for Replacement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}

/// The iterator that [`Rule::replacements`] returns.
#[derive(Clone, Debug)]
pub struct Replacements<'a> {
    rule: &'a Rule,
    heap: u64,
    previous: Option<Replacement>,
}

impl Iterator for Replacements<'_> {
    type Item = Replacement;

    fn next(&mut self) -> Option<Replacement> {
        let next = self.rule.replacement_after(self.heap, self.previous)?;
        self.previous = Some(next);
        Some(next)
    }
}

impl FusedIterator for Replacements<'_> {}

impl Rule {
    /// What one move may leave of `heap`: each [`Replacement`] once, in rising order.
    ///
    /// A step takes time linear in the length of the rule. Under `take-divisor`, all the steps
    /// together take about 2√`heap` divisions.
    ///
    /// ```
    /// let kayles: divnim::games::heap::Rule = "kayles".parse()?;
    /// let moves: Vec<_> = kayles.replacements(4).map(|to| to.to_vec()).collect();
    /// assert_eq!(moves, [vec![1, 1], vec![1, 2], vec![2], vec![3]]);
    /// # Ok::<(), divnim::Error>(())
    /// ```
    pub fn replacements(&self, heap: u64) -> Replacements<'_> {
        Replacements {
            rule: self,
            heap,
            previous: None,
        }
    }

    /// The least replacement of `heap` above `previous`. A search keeps no other state.
    pub(crate) fn replacement_after(
        &self,
        heap: u64,
        previous: Option<Replacement>,
    ) -> Option<Replacement> {
        let least = previous.map_or(0, |Replacement([first, _])| first + 1);
        let single = self.least_rest(heap, least).map(Replacement::single);
        let [small, large] = previous.map_or([0, 0], |previous| previous.0);
        let pair = self.least_pair(heap, small, large + 1);
        let pair = pair.or_else(|| self.least_pair(heap, small + 1, 0));
        single.into_iter().chain(pair).min()
    }

    /// The least that a move leaves of `heap` in one piece, if that is `least` or more.
    pub(super) fn least_rest(&self, heap: u64, least: u64) -> Option<u64> {
        let limit = heap.checked_sub(least)?;
        let taken = match &self.0 {
            &Kind::TakeRange { least, most } => (least <= limit).then(|| most.min(limit)),
            Kind::TakeSet(set) => {
                let mut amounts = set.as_slice().iter().map(|&amount| amount.into());
                amounts.rfind(|&amount| amount <= limit)
            }
            Kind::TakeDivisor => greatest_divisor(heap, limit.min(heap / 2)),
            Kind::Split | Kind::Grundy => None,
            Kind::Octal(code) if least == 0 && code.none.has(heap) => Some(heap),
            Kind::Octal(code) => (code.one.rev()).find(|&amount| amount <= limit && amount < heap),
        };
        Some(heap - taken?)
    }

    /// The least split of `heap` into `small` and a part of `least` or more.
    fn least_pair(&self, heap: u64, small: u64, least: u64) -> Option<Replacement> {
        let others = heap.checked_sub(small).filter(|_| small > 0)?;
        let limit = others.checked_sub(least.max(small + self.gap()))?;
        let taken = self.splits().rfind(|&amount| amount <= limit)?;
        Some(Replacement([small, others - taken]))
    }
}

/// The greatest divisor of `n` that is at most `limit`.
fn greatest_divisor(n: u64, limit: u64) -> Option<u64> {
    let root = n.isqrt();
    let divides = |&d: &u64| n.checked_rem(d) == Some(0);
    let least_cofactor = n.checked_sub(1)?.checked_div(limit)? + 1;
    match (least_cofactor..=root).find(divides) {
        Some(cofactor) => n.checked_div(cofactor),
        None => (1..=limit.min(root)).rfind(divides),
    }
}
