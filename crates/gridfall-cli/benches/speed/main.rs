//! gridfall beside its baselines and peers, as ratios within one run.
//!
//! `cargo bench -p gridfall-cli --bench speed [-- GROUP...]`. `docs/performance.md` has the
//! method and the figures.

#[cfg(unix)]
mod games;
#[cfg(unix)]
mod inputs;
#[cfg(unix)]
mod mechanics;
#[cfg(unix)]
mod released;
#[cfg(unix)]
mod solver;
#[cfg(unix)]
mod timing;
#[cfg(unix)]
mod tuning;

#[cfg(unix)]
fn main() {
    let groups: &[(&str, fn())] = &[
        ("holes", mechanics::holes),
        ("clear", mechanics::clear),
        ("finder", mechanics::finder),
        ("perft", games::perft),
        ("tetrio", games::tetrio),
        ("sim", games::sim),
        ("solver", solver::solver),
        ("match3", games::match3),
        ("tune", tuning::episode),
        ("threads", games::threads),
        ("growth", mechanics::growth),
        ("released", released::compare),
        ("elements", released::elements),
    ];
    let wanted: Vec<String> = std::env::args()
        .skip(1)
        .filter(|arg| !arg.starts_with('-'))
        .collect();
    for name in &wanted {
        assert!(
            groups.iter().any(|(known, _)| known == name),
            "no group is called {name}"
        );
    }
    println!("vector instructions: {}", gridfall::instruction_set());
    for &(name, group) in groups {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            println!("\n{name}");
            group();
        }
    }
}

#[cfg(not(unix))]
fn main() {
    eprintln!("this benchmark needs `wc` and the CPU times of a Unix system");
}
