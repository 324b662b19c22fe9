#![windows_subsystem = "windows"]

use starfeather::bench::CountingAllocator;

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator::NEW;

fn main() -> std::process::ExitCode {
    starfeather::cli::main()
}
