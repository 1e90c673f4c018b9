//! The committed header is what cbindgen and the table of errors give today.

use ffi_tests::root;

macro_rules! errors {
    ($($name:ident = $status:literal => $message:literal,)*) => {
        pub const ERRORS: &[(&str, i32, &str)] = &[$((stringify!($name), $status, $message),)*];
    };
}

#[path = "../../src/error/table.rs"]
mod table;

/// The `#define` of an error, under its message. cbindgen cannot see into the table's macro.
fn definition(&(name, status, message): &(&str, i32, &str)) -> String {
    let mut words = String::new();
    for letter in name.chars() {
        words.extend(letter.is_uppercase().then_some('_'));
        words.push(letter.to_ascii_uppercase());
    }
    format!("\n/**\n * \"{message}\"\n */\n#define DIVNIM_ERROR{words} {status}\n")
}

#[test]
fn header_is_fresh() {
    let config = cbindgen::Config::from_file(root().join("cbindgen.toml")).unwrap();
    let mut generated = Vec::new();
    cbindgen::Builder::new()
        .with_config(config)
        .with_src(root().join("src/ffi/mod.rs"))
        .generate()
        .unwrap()
        .write(&mut generated);
    let ok = "#define DIVNIM_OK 0\n";
    let errors: String = table::ERRORS.iter().map(definition).collect();
    let generated = String::from_utf8(generated).unwrap();
    let generated = generated.replace(ok, &format!("{ok}{errors}"));

    let path = root().join("include/divnim.h");
    if std::env::var_os("DIVNIM_BLESS").is_some() {
        std::fs::write(&path, &generated).unwrap();
    }
    let committed = std::fs::read_to_string(path).unwrap();
    assert!(
        committed.lines().eq(generated.lines()),
        "include/divnim.h is stale: run DIVNIM_BLESS=1 cargo test -p ffi-tests --test header"
    );
}
