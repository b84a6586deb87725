fn main() -> std::process::ExitCode {
    snakes::main()
}
