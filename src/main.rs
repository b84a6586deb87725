/// The system's allocator hands each photo's memory back, and then has to map it again for the next.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    snakes::main()
}
