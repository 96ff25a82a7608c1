//! The entry point of the `make24` program. All of its work starts in `cli/mod.rs`.

use std::process::ExitCode;

fn main() -> ExitCode {
    make24::internal::main()
}
