//! Compiles the half of the `c_api` target that is written against the header.

fn main() {
    cc::Build::new()
        .file("c_api.c")
        .files(["counts", "input", "jobs", "moves", "routes"].map(|name| format!("c_api/{name}.c")))
        .include("../../include")
        .std("c99")
        .warnings_into_errors(true)
        .compile("c_api");
    println!("cargo::rerun-if-changed=c_api.c");
    println!("cargo::rerun-if-changed=c_api");
    println!("cargo::rerun-if-changed=../../include/divnim.h");
}
