/// Counts allocations, which the benchmark reports for each frame.
#[global_allocator]
static ALLOCATOR: &stats_alloc::StatsAlloc<std::alloc::System> = &stats_alloc::INSTRUMENTED_SYSTEM;

fn main() {
    koi_studio::run(&[koi_studio::bench::PAGE]);
}
