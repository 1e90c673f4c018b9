//! The `tree` command on rules, centipedes and nested lists.

use crate::support::command::{divnim, divnim_with};
use proptest::prelude::*;
use serde_json::{Value, json};

fn answer(line: &str) -> Value {
    divnim(&format!("tree {line} --json")).json()
}

#[track_caller]
fn assert_has(answer: Value, expected: Value) {
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(&answer[key], value, "{key} in {answer}");
    }
}

#[test]
fn splitting_games_have_their_known_trees() {
    let table = [
        ("split 6", 43, 11, 11, "first", 11),
        ("grundy 6", 10, 3, 8, "first", 1),
        ("grundy 7", 24, 7, 14, "second", 4),
    ];
    for (game, nodes, leaves, positions, winner, lines) in table {
        let whole = answer(game);
        let merged = json!({"nodes": positions, "winner": winner, "lines": whole["lines"]});
        assert_has(answer(&format!("{game} --merge")), merged);
        assert_eq!(whole["lines"].as_array().unwrap().len(), lines);
        assert_has(
            whole,
            json!({"nodes": nodes, "leaves": leaves, "winner": winner, "line_count": lines}),
        );
    }
    assert_eq!(
        answer("grundy 6")["path"],
        json!(["4-2", "3-2-1", "2-2-1-1"])
    );
}

#[test]
fn the_text_shows_every_state() {
    let expected = "\
grundy 5, normal play
Utility 0 is a win for Min, and 1 for Max. A * marks perfect play.

5: Min to move, utility 0 *
├─ 4-1: Max to move, utility 0 *
│  └─ 3-1-1: Min to move, utility 0 *
│     └─ 2-1-1-1: Max cannot move, utility 0 *
└─ 3-2: Max to move, utility 1
   └─ 2-2-1: Min cannot move, utility 1

6 nodes, 2 leaves.
Min wins, moving first.
1 line of perfect play:
  5 → 4-1 → 3-1-1 → 2-1-1-1
";
    assert_eq!(divnim("tree grundy 5").text(), expected);
    let merged = divnim("tree split 6 --merge").text();
    assert_eq!(merged.matches("utility").count(), 1 + 17);
    assert_eq!(merged.matches("(see above)").count(), 1 + 17 - 11);
}

#[test]
fn perfect_play_in_a_merged_text_is_unbroken() {
    for game in ["grundy 7", "grundy 10", "kayles 6 --misere", "nim 2 3 4"] {
        let text = divnim(&format!("tree {game} --merge")).text();
        let lines: Vec<_> = text
            .lines()
            .filter(|line| line.contains(", utility"))
            .collect();
        let indent = |line: &str| line.chars().take_while(|c| !c.is_ascii_digit()).count();
        let state = |line: &'_ str| {
            line.trim_start_matches(['│', '├', '└', '─', ' '])
                .split(" (")
                .next()
                .unwrap()
                .replace(" *", "")
        };
        for (at, line) in lines.iter().enumerate().skip(1) {
            let parent = lines[..at]
                .iter()
                .rfind(|above| indent(above) < indent(line));
            assert!(
                !line.contains('*') || parent.unwrap().contains('*'),
                "{text}"
            );
            for (pointer, others) in [("(see above)", &lines[..at]), ("(see below)", &lines[at..])]
            {
                let is_target = |other: &&str| {
                    state(other) == state(line)
                        && !other.contains("(see")
                        && (other.contains('*') || !line.contains('*'))
                };
                assert!(
                    !line.contains(pointer) || others.iter().any(is_target),
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn an_unsolved_tree_gives_nothing_away() {
    for form in ["", "--svg", "--dot", "--json", "--merge"] {
        let bare = divnim(&format!("tree grundy 7 --unsolved {form}")).text();
        for hint in [
            "utility", "wins", "winner", "*", "erfect", "#e8590c", "#a8b1ba", "below",
        ] {
            assert!(!bare.contains(hint), "{hint} in {bare}");
        }
        // The leaves of a written tree are the question, and each is shown once.
        let lists = divnim(&format!(
            "tree minimax [[777,888]] --unsolved {}",
            form.replace("--merge", "")
        ))
        .text();
        assert_eq!(
            lists.matches("777").count(),
            usize::from(form != "--json"),
            "{lists}"
        );
    }
    assert_eq!(
        divnim("tree split 6 --unsolved")
            .text()
            .matches(" move")
            .count(),
        43
    );
    divnim("tree split 6 --unsolved --explain").fails(2, "cannot be used with");
}

#[test]
fn a_name_that_contradicts_its_role_gets_a_warning() {
    divnim("tree split 2 --names Max,Min")
        .warned("--first Max")
        .text();
    divnim("tree split 2 --names Ann,minimizer")
        .warned("'minimizer' raises")
        .text();
    divnim("tree minimax [1] --names Min,Max")
        .warned("--first Min")
        .text();
    divnim("tree split 2 --names Min,Max").text();
    divnim("tree minimax [1] --names Minnie,Maxine").text();
}

#[test]
fn decimals_are_shown_as_decimals() {
    for (typed, shown, exact) in [
        ("0.37", "0.37", "37/100"),
        ("-.050", "-0.05", "-1/20"),
        ("25e-1", "2.5", "5/2"),
        ("2.0", "2", "2"),
        ("2/4", "1/2", "1/2"),
        (
            "9e-38",
            "0.00000000000000000000000000000000000009",
            "9/100000000000000000000000000000000000000",
        ),
    ] {
        let line = format!("tree minimax [{typed},-9.5]");
        assert!(
            divnim(&line)
                .text()
                .contains(&format!("The value is {shown}. ")),
            "{typed}"
        );
        assert!(
            divnim(&format!("{line} --svg"))
                .text()
                .contains(&format!(">{shown}<"))
        );
        assert_eq!(divnim(&format!("{line} --json")).json()["value"], exact);
    }
}

#[test]
fn lists_may_be_in_any_one_kind_of_bracket() {
    let expected = answer("minimax [[3,12],[2,4]]");
    assert_eq!(answer("minimax {{3,12},{2,4}}"), expected);
    assert_eq!(answer("minimax ((3, 12), (2, 4))"), expected);
    divnim("tree minimax [(3,12),(2,4)]").fails(2, "use one kind for all lists");
    divnim("tree minimax [[0,5 1,5] 2]")
        .warned("write 0.4")
        .text();
}

#[test]
fn misere_play_and_the_other_games() {
    for (game, winner) in [
        ("nim 1 1", "second"),
        ("nim 1 1 --misere", "first"),
        ("nim 3 2 4 --merge", "first"),
        ("nim 0", "second"),
        ("take:1..2^64-1 2 2", "second"),
        ("take:1,2,3 8", "second"),
        ("take:1,2,3 9 --misere", "second"),
        ("0.77 5 5 --misere --merge", "first"),
        ("divnim 4 9", "second"),
        ("divnim 2 --misere", "second"),
    ] {
        assert_eq!(answer(game)["winner"], winner, "{game}");
    }
}

#[test]
fn names_and_the_first_player_change() {
    let text = divnim("tree split 2 --names Ann,Bob --first bob").text();
    assert!(text.contains("Utility 0 is a win for Ann, and 1 for Bob."));
    assert!(text.contains("2: Bob to move, utility 1") && text.contains("Bob wins, moving first"));
    let expected = json!({"winner": "first", "utility": 1, "players": ["Max", "Min"]});
    assert_has(answer("split 6 --first max"), expected);
    assert_eq!(
        answer("minimax [[3,12,8],[2,4,6]] --first min")["value"],
        "6"
    );
    divnim("tree split 2 --first Cy").fails(2, "must be 'Min' or 'Max'");
    divnim("tree split 2 --names Ann").fails(2, "needs 2 names");
    divnim("tree split 2 --names A,a").fails(2, "gives 'a' twice");
    assert_eq!(
        answer("split 2 --names -1,-2")["players"],
        json!(["-1", "-2"])
    );
}

#[test]
fn the_centipede_goes_down_at_once() {
    let expected = json!({"payoffs": ["1", "1"], "path": ["D"], "unique": true, "nodes": 7});
    assert_has(answer("centipede 1,1 0,4 3,3 2,5"), expected.clone());
    for text in [
        "(1, 1), (0, 4), (3, 3), (2, 5)",
        "1, 1\r\n\r\n0,4\t3,3 \r\n2.0,10/2",
        "1\t1\n0\t4\t\n3\t3\n2\t5\n",
        "1;1\n0; 4\n3;3;\n2;5",
        "1,1,\n0,4,\n3,3,\n2,5,\n",
    ] {
        let run = divnim_with(&["tree", "centipede", "--json"], text);
        assert_has(run.json(), expected.clone());
    }
    let across = json!({"payoffs": ["1/2", "9"], "path": ["A", "a", "α", "a4"]});
    assert_has(answer("centipede -1,0 0,-1 -.5,0 0,0 .5,9"), across);
    assert_eq!(
        answer("centipede 0,0,0 1,0,0 1,1,2 9,9,1")["path"],
        json!(["A", "a", "δ"])
    );
}

#[test]
fn the_explanation_works_backward() {
    let text = divnim("tree centipede 1,1 0,4 3,3 2,5 --explain --brief").text();
    let steps = "
  1. After A → a, Player 1 chooses δ (3) over α (2): payoffs (3, 3).
  2. After A, Player 2 chooses d (4) over a (3): payoffs (0, 4).
  3. At the root, Player 1 chooses D (1) over A (0): payoffs (1, 1).
";
    assert!(text.contains(steps), "{text}");
    let text = divnim("tree minimax [[5,1,1]] --explain").text();
    assert!(text.contains("Min chooses move 2 (1), as good as move 3 (1) over move 1 (5)"));
    assert!(text.contains("Max chooses move 1 (1), the only move"));
    let steps = &answer("centipede 1,1 0,4 3,3 --explain")["steps"];
    assert_has(
        steps[0].clone(),
        json!({"node": 2, "player": "Player 2", "choice": "d"}),
    );
    let across = json!({"action": "a", "node": 4, "value": "3", "best": false});
    assert_eq!(steps[0]["actions"][1], across);
}

#[test]
fn a_tied_move_that_would_upset_the_choices_above_is_no_line() {
    // If Player 2 took the tied "a", Player 1 would rather have gone down.
    let expected = json!({"unique": false, "lines": [["A", "d"]]});
    assert_has(answer("centipede 1,0 2,5 0,5"), expected);
}

fn minimax(tree: &Value, max: bool) -> i64 {
    let Some(items) = tree.as_array() else {
        return tree.as_i64().unwrap();
    };
    let values = items.iter().map(|item| minimax(item, !max));
    if max { values.max() } else { values.min() }.unwrap()
}

fn lists() -> impl Strategy<Value = Value> {
    let leaf = prop_oneof![9 => -9..9_i64, 1 => Just(i64::MIN)].prop_map(Value::from);
    leaf.prop_recursive(5, 40, 4, |item| {
        prop::collection::vec(item, 1..4).prop_map(Value::from)
    })
}

proptest! {
    #![proptest_config(crate::support::seeded(60))]

    #[test]
    fn minimax_is_the_recursive_one(tree in lists()) {
        let found = answer(&format!("minimax {tree}"));
        prop_assert_eq!(&found["value"], &json!(minimax(&tree, true).to_string()));
        let path = found["path"].as_array().unwrap().iter();
        let moves = path.map(|number| number.as_str().unwrap().parse::<usize>().unwrap());
        let leaf = moves.fold(&tree, |list, number| &list[number - 1]);
        prop_assert_eq!(leaf, &json!(minimax(&tree, true)));
    }
}

#[test]
fn payoffs_are_compared_exactly() {
    for (lists, value) in [
        ("[9007199254740992,9007199254740993]", "9007199254740993"),
        ("[0.3333333333333333333333,1/3,1e-30]", "1/3"),
        ("[[1e30,2e30],-2.50]", "1000000000000000000000000000000"),
        (
            "[[1/1000000007,1/1000000009,1/998244353,1/1000000021],0e999]",
            "1/1000000021",
        ),
    ] {
        assert_eq!(answer(&format!("minimax {lists}"))["value"], value);
    }
    assert_eq!(answer("minimax [1e30,1/3,10e29]")["unique"], false);
}

#[test]
fn deep_trees_give_output_of_linear_size() {
    const DEPTH: usize = 50_000;
    let ties = format!("{}0{}", "[".repeat(DEPTH), ",0]".repeat(DEPTH));
    let text = divnim_with(&["tree", "minimax", "--explain"], &ties).text();
    assert!(text.contains("[depth 50000] 1: value 0"));
    assert!(text.contains("50001 lines of perfect play, of which the first 2:"));
    assert!(text.len() < 400 * DEPTH);
    assert_eq!(answer("take:1 50000")["nodes"], DEPTH + 1);
}

#[test]
fn a_merged_graph_holds_what_no_tree_could() {
    // The positions are the partitions of 32. Every play is perfect, and there are over 2^64.
    let expected = json!({"nodes": 8349, "winner": "first", "line_count": null});
    assert_has(answer("split 32 --merge"), expected);
}

#[test]
fn bad_input_is_named() {
    for (line, cause) in [
        ("split", "give the heaps"),
        ("spilt 6", "also takes divnim, centipede"),
        ("split -6", "is negative"),
        ("divnim 4 0", "holds a 0"),
        ("split 6 --svg --json", "--json cannot go with"),
        ("centipede 1,1", "at least two endings"),
        (
            "centipede 1,1 2",
            "ending 2: '2' needs a payoff for each player",
        ),
        (
            "centipede 1,1 2,2,2",
            "3 payoffs, but the first ending has 2",
        ),
        ("centipede (1,1 2,2", "never closed"),
        ("centipede 1,1 2,2 --merge", "go with a RULE"),
        ("centipede 1,1 2,2 --first 2", "--first goes with"),
        ("minimax [1,[]]", "line 1, column 5: an empty list"),
        (
            "minimax [1,,2]",
            "column 4: a number or a list must come before",
        ),
        ("minimax [[1,2]", "1 '[' not closed"),
        ("minimax [1]]", "']' comes after the end"),
        ("minimax [1,é]", "'é' is not a payoff"),
        ("minimax [1/0]", "divides by zero"),
        (
            "minimax [1,000,2]",
            "column 2: '1,000,2' could be one number",
        ),
        ("centipede 1,000,2,000 3,000,1,000", "could be one number"),
        ("centipede 1,5;2,5 0,5;4,5", "'5;2' is not a payoff"),
        ("minimax absent.txt", "cannot read"),
        ("minimax ./absent.txt", "cannot read"),
        ("centipede 2024.txt", "cannot read"),
        ("minimax", "there is no tree"),
    ] {
        divnim(&format!("tree {line}")).fails(2, cause);
    }
}

#[test]
fn limits_are_stated() {
    let run = divnim("tree nim 1e18");
    assert!(run.stderr.contains("--merge") && run.stderr.contains("heaps"));
    run.fails(1, "limit of 3000000 nodes");
    divnim("tree minimax [1e39]").fails(1, "limit of 38 digits");
    divnim("tree minimax [1e99999999999999999999]").fails(1, "limit of 38 digits");
    divnim("tree take:1 200000 --svg").fails(1, "try --dot");
}

#[cfg(unix)]
#[test]
fn an_argument_is_a_file_or_a_tree_by_its_form() {
    let piped = divnim_with(&["tree", "minimax", "/dev/stdin", "--json"], "[1,2]");
    assert_eq!(piped.json()["value"], "2");

    let folder = env!("CARGO_TARGET_TMPDIR");
    std::fs::write(format!("{folder}/5"), "[7]").unwrap();
    for (word, value) in [("5", "5"), ("./5", "7")] {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_divnim"));
        command.args(["tree", "minimax", word, "--json"]);
        let output = command.current_dir(folder).output().unwrap().stdout;
        assert_eq!(
            serde_json::from_slice::<Value>(&output).unwrap()["value"],
            value
        );
    }
}
