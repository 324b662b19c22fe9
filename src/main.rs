fn main() -> std::process::ExitCode {
    starfeather::cli::main()
}
