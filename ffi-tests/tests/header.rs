//! The committed header is what cbindgen writes today.

use ffi_tests::root;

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
    let generated = String::from_utf8(generated).unwrap();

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
