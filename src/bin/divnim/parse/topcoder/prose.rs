//! The lines of prose in a pasted problem statement, and the cases and answers that hide in them.

use crate::parse::number;

/// The words that may label an expected answer.
const ANSWER_WORDS: [&str; 6] = [
    "returns", "return", "expected", "output", "answer", "result",
];

const BULLETS: [char; 5] = ['-', '*', '•', '·', '–'];

pub enum Prose<'a> {
    /// Nothing to answer or to check.
    Remark,
    /// A heading such as `Time limit (s):`, whose figure is on the next line.
    Limit,
    /// What follows a label such as `Example 1:`.
    Case(&'a str),
    /// What follows a label such as `Returns:`.
    Answer(&'a str),
    /// It looks like a case or an answer, so that to skip it might hide a mistake.
    Doubtful,
}

/// What a trimmed `line` holds, if it opens as prose does. Before the first case,
/// `Returns:` may give a type.
pub fn read(line: &str, before_cases: bool) -> Option<Prose<'_>> {
    let line = without_bullet(line);
    if line.is_empty() || line.starts_with('#') {
        return Some(Prose::Remark);
    }
    if let Some(rest) = after_returns(line)
        && (!before_cases || rest.starts_with('{'))
    {
        return Some(Prose::Answer(rest));
    }
    opens_with_word(line).then(|| classify(line))
}

/// Whether `line` can be the figure under a [`Prose::Limit`].
pub fn is_figure(line: &str) -> bool {
    line.chars().all(|c| c.is_ascii_digit() || c == '.')
}

/// A dash before a number is no bullet, as it may be a sign.
fn without_bullet(line: &str) -> &str {
    let item = line.strip_prefix(BULLETS).map(str::trim_start);
    item.filter(|item| !item.starts_with(char::is_numeric))
        .unwrap_or(line)
}

fn after_returns(line: &str) -> Option<&str> {
    let (word, rest) = line.split_at_checked("Returns".len())?;
    let rest = rest.trim_start();
    (word.eq_ignore_ascii_case("Returns") && rest.starts_with([':', '{']))
        .then(|| rest.trim_start_matches(':').trim_start())
}

/// A mistyped number, such as l0, is not a word.
fn opens_with_word(line: &str) -> bool {
    let word = line.trim_start_matches('(').split_whitespace().next();
    word.is_some_and(|word| {
        word.starts_with(char::is_alphabetic) && !word.contains(char::is_numeric)
    })
}

fn classify(line: &str) -> Prose<'_> {
    if line.ends_with("):") && line.contains(" limit (") {
        return Prose::Limit;
    }
    labelled(line).unwrap_or_else(|| match may_end_in_a_case(line) {
        true => Prose::Doubtful,
        false => Prose::Remark,
    })
}

/// What stands in and before the first braces, if a label and a colon lead up to it.
fn labelled(line: &str) -> Option<Prose<'_>> {
    let (label, numbers) = line.split_once('{')?.0.rsplit_once(':')?;
    let rest = &line[label.len() + 1..];
    match words(numbers).count() {
        0 if names_an_answer(label) => Some(Prose::Answer(rest)),
        0 if words(label).count() == 1 && ends_in_braces(line) => Some(Prose::Doubtful),
        2 if ends_in_two_numbers(numbers) => Some(Prose::Case(rest)),
        _ => None,
    }
}

/// Braces in the middle of a sentence are part of it.
fn may_end_in_a_case(line: &str) -> bool {
    let mut before_each_brace = line.rsplit('{').skip(1);
    ends_in_braces(line) && before_each_brace.any(ends_in_two_numbers)
}

/// They may close on a later line.
fn ends_in_braces(line: &str) -> bool {
    line.trim_end_matches(['.', ',', ';']).ends_with('}') || line.rfind('{') > line.rfind('}')
}

fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    let words = text.split(|c: char| c.is_whitespace() || c == ',');
    words.filter(|word| !word.is_empty())
}

fn names_an_answer(label: &str) -> bool {
    let is_known = |word: &str| {
        ANSWER_WORDS
            .iter()
            .any(|known| known.eq_ignore_ascii_case(word))
    };
    words(label).next().is_some_and(is_known)
}

fn ends_in_two_numbers(text: &str) -> bool {
    let last = words(text).rev().take(2);
    last.filter(|word| number::parse(word).is_ok()).count() == 2
}
