//! The `drop`, `clear` and `holes` commands, run as a person runs them.

mod answers;
#[path = "../desk/mod.rs"]
mod desk;
mod files;
#[cfg(target_os = "linux")]
mod memory;
mod pictures;
#[cfg(unix)]
mod signals;
mod teaching;
#[cfg(target_os = "linux")]
mod terminal;

fn example(problem: &str) -> String {
    std::fs::read_to_string(desk::repository(&format!("examples/{problem}.txt"))).unwrap()
}

/// `count` low blocks in a narrow field, which seal many holes.
fn many_blocks(count: usize) -> String {
    let mut random = gridfall::Random::new(0, 0, 0);
    let block = |_| {
        let left = random.below(300);
        format!(
            "{left} {} {}\n",
            left + 1 + random.below(8),
            1 + random.below(4)
        )
    };
    (0..count).map(block).collect()
}
