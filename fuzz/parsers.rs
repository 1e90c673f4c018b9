//! Every parser that we wrote. The first byte chooses one, and the rest is a file for it.

#![no_main]
#![allow(dead_code, unused_imports, reason = "the command uses the rest")]

#[path = "../src/bin/divnim/failure.rs"]
mod failure;
#[path = "../src/bin/divnim/games/judge.rs"]
mod games;
#[path = "../src/bin/divnim/input.rs"]
mod input;
#[path = "../src/bin/divnim/memory.rs"]
mod memory;
#[path = "../src/bin/divnim/number.rs"]
mod number;
#[path = "../src/bin/divnim/sieving/prose.rs"]
mod prose;
#[path = "../src/bin/divnim/games/rule.rs"]
mod rule;
#[path = "../src/bin/divnim/sieving/judge.rs"]
mod topcoder;
#[path = "../src/bin/divnim/tree/parse/mod.rs"]
mod tree;

use failure::{Failure, Result};

fn parse(which: u8, text: &str) -> Result<()> {
    match which % 10 {
        0 => number::list(text).map(drop),
        1 => topcoder::parse(text).map(drop),
        2 => games::nim(text).map(drop),
        3 => games::nim_cases(text, <[u64]>::len).map(drop),
        4 => games::max_min(text).map(drop),
        5 => rule::parse_rule(text).map(|rule| assert_eq!(rule.to_string().parse(), Ok(rule))),
        6 => tree::centipede::parse(text).map(drop),
        7 => tree::minimax::parse(text, 0).map(drop),
        8 => tree::efg::parse(text).map(drop),
        _ => tree::efg::parse(&format!("EFG 2 R \"\" {{ \"a\" \"b\" }} {text}")).map(drop),
    }
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&which, file)) = data.split_first() else {
        return;
    };
    let outcome = input::decode(file.to_vec()).and_then(|text| parse(which, &text));
    if let Err(Failure::BadInput(message) | Failure::Refused(message)) = outcome {
        // A message is one short line, with nothing in it that a terminal obeys.
        assert!(message.len() < 2000, "{message}");
        assert!(!message.contains(char::is_control), "{message:?}");
    }
});
