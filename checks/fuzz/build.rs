//! Compiles the half of the `c_api` target that is written against the header.

fn main() {
    let parts = std::fs::read_dir("c_api").unwrap();
    let parts = parts.map(|entry| entry.unwrap().path());
    cc::Build::new()
        .file("c_api.c")
        .files(parts.filter(|path| path.extension().is_some_and(|ending| ending == "c")))
        .include("../../include")
        .std("c99")
        .warnings_into_errors(true)
        .compile("c_api");
    println!("cargo::rerun-if-changed=c_api.c");
    println!("cargo::rerun-if-changed=c_api");
    println!("cargo::rerun-if-changed=../../include/divnim.h");
}
