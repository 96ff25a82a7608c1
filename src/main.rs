//! The `make24` program.

use std::process::ExitCode;

fn main() -> ExitCode {
    make24::internal::main()
}
