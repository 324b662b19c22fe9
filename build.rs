//! Packs the program's relocations where the C library can read them. Unpacked, they are 15 MB that start-up reads
//! once and that then count as memory in use.

use std::env::var;
use std::process::Command;

const LEAST_GLIBC: (u32, u32) = (2, 36);

fn own_glibc() -> Option<(u32, u32)> {
    let said = String::from_utf8(Command::new("getconf").arg("GNU_LIBC_VERSION").output().ok()?.stdout).ok()?;
    let mut numbers = said.trim().strip_prefix("glibc ")?.split('.').map(str::parse);
    Some((numbers.next()?.ok()?, numbers.next()?.ok()?))
}

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let target = var("TARGET").unwrap_or_default();
    if var("HOST").is_ok_and(|host| host == target) && target.ends_with("linux-gnu") && own_glibc() >= Some(LEAST_GLIBC)
    {
        println!("cargo::rustc-link-arg-bins=-Wl,-z,pack-relative-relocs");
    }
}
