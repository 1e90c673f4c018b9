//! Numbers as people type them, evaluated exactly.
//!
//! ```text
//! sum     = product {("+" | "-") product}
//! product = power {"*" power}
//! power   = literal ["^" literal]
//! literal = digits ["." digits] ["e" ["+"] digits] ["LL" | "ULL" | …]
//! ```

use crate::failure::{Failure, Result, quoted};

const NOT_A_NUMBER: &str = "is not a number; try a form such as 1000, 1e12 or 2^64-1";
const TOO_LARGE: &str = "is greater than 2^64-1";

type Value = std::result::Result<i128, &'static str>;

/// One number. The error is a whole sentence, so this serves as a clap value parser.
pub fn parse(text: &str) -> std::result::Result<u64, String> {
    let text = text.trim();
    let value = text.parse().or_else(|_| match sum(text)? {
        ..0 => Err("is negative"),
        value => u64::try_from(value).map_err(|_| TOO_LARGE),
    });
    value.map_err(|fault| format!("{} {fault}", quoted(text)))
}

/// Numbers from the command line: one to a word, or pasted as the judge prints them, `{1, 2}`.
pub fn parse_list(words: &[String]) -> Result<Vec<u64>> {
    list(&words.join(" ")).map_err(Failure::BadInput)
}

/// Numbers apart by spaces or commas, perhaps in one pair of braces or brackets.
pub fn list(text: &str) -> std::result::Result<Vec<u64>, String> {
    let text = text.trim();
    let inside = |open, close| text.strip_prefix(open)?.strip_suffix(close);
    let enclosed = inside('{', '}').or_else(|| inside('[', ']'));
    let mut numbers = Vec::new();
    extend(&mut numbers, enclosed.unwrap_or(text), enclosed.is_some())?;
    Ok(numbers)
}

/// Appends the numbers in `text`, which stood in braces if it was `enclosed`.
pub fn extend(
    numbers: &mut Vec<u64>,
    text: &str,
    enclosed: bool,
) -> std::result::Result<(), String> {
    for word in text.split_whitespace() {
        if has_digit_groups(word, enclosed) {
            return Err(format!(
                "{} could be one number or several: drop the commas, or put a space after each",
                quoted(word)
            ));
        }
        for item in word.split(',').filter(|item| !item.is_empty()) {
            numbers.push(parse(item)?);
        }
    }
    Ok(())
}

/// Whether the commas in `word` may mark thousands. In braces they part numbers, unless a group
/// starts with a 0, as in `{1,000}`.
fn has_digit_groups(word: &str, enclosed: bool) -> bool {
    let Some((first, rest)) = word.trim_end_matches(',').split_once(',') else {
        return false;
    };
    let mut groups = rest.split(',');
    (1..=3).contains(&first.len())
        && groups.clone().all(|group| group.len() == 3)
        && (!enclosed || groups.any(|group| group.starts_with('0')))
}

fn sum(text: &str) -> Value {
    let text = text.to_ascii_lowercase().replace("e+", "e");
    let (mut total, mut sign) = (0_i128, 1);
    let mut rest = text.as_str();
    if let Some(negated) = rest.strip_prefix('-') {
        (rest, sign) = (negated, -1);
    }
    loop {
        let (term, tail) = rest.split_at(rest.find(['+', '-']).unwrap_or(rest.len()));
        total = total.checked_add(sign * product(term)?).ok_or(TOO_LARGE)?;
        if tail.is_empty() {
            return Ok(total);
        }
        (rest, sign) = (&tail[1..], if tail.starts_with('-') { -1 } else { 1 });
    }
}

fn product(text: &str) -> Value {
    text.split('*').try_fold(1_i128, |product, factor| {
        product.checked_mul(power(factor)?).ok_or(TOO_LARGE)
    })
}

fn power(text: &str) -> Value {
    match text.split_once('^') {
        Some((base, exponent)) => raise(literal(base)?, literal(exponent)?),
        None => literal(text),
    }
}

fn raise(base: i128, exponent: i128) -> Value {
    let exponent = u32::try_from(exponent).map_err(|_| TOO_LARGE)?;
    base.checked_pow(exponent).ok_or(TOO_LARGE)
}

fn literal(text: &str) -> Value {
    let text = text.trim();
    let bare = ["ull", "ll", "ul", "l", "u"]
        .iter()
        .find_map(|suffix| text.strip_suffix(suffix))
        .unwrap_or(text);
    let Some((mantissa, exponent)) = bare.split_once('e') else {
        // 1.000 is a thousand to some and one to others, so a point needs an exponent.
        return digits(bare);
    };
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let fraction = fraction.trim_end_matches('0').replace('_', "");
    let mantissa = digits(&format!("{whole}{fraction}"))?;
    match digits(exponent)? - fraction.len() as i128 {
        ..0 => Err("is not a whole number"),
        shift => mantissa.checked_mul(raise(10, shift)?).ok_or(TOO_LARGE),
    }
}

fn digits(text: &str) -> Value {
    if !text.starts_with(|first: char| first.is_ascii_digit()) {
        return Err(NOT_A_NUMBER);
    }
    let mut digits = text.chars().filter(|&digit| digit != '_');
    digits.try_fold(0_i128, |value, digit| {
        let digit = digit.to_digit(10).ok_or(NOT_A_NUMBER)?;
        let tens = value.checked_mul(10).ok_or(TOO_LARGE)?;
        tens.checked_add(digit.into()).ok_or(TOO_LARGE)
    })
}
