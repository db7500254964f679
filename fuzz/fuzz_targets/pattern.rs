//! A pattern survives a round trip, and the two searches agree on which of its queues succeed.

#![no_main]

use gridfall::Runner;
use gridfall::stacker::Field;
use gridfall::stacker::solve::{Pattern, Solver};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(Ok(pattern)) = gridfall::text::decode(bytes).map(|text| text.parse::<Pattern>()) else {
        return;
    };
    assert_eq!(pattern.to_string().parse().as_ref(), Ok(&pattern));
    let field: Field = "XXXXXXX___\n".repeat(4).parse().unwrap();
    let solver = Solver::default().with_hold(bytes.len().is_multiple_of(2));
    let Ok(problem) = solver.perfect_clear(&field, 4, &pattern) else {
        return;
    };
    let runner = Runner::new(1);
    let (chance, solutions) = (problem.chance(&runner), problem.solutions(&runner).unwrap());
    assert!(chance.failing().eq(solutions.chance().failing()));
    assert!(chance.succeeding().is_sorted_by(|a, b| a < b));
    assert_eq!(chance.success() + chance.failure(), problem.total());
});
