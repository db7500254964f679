//! How far a share that was measured may lie from the true one.

/// The standard deviations on each side of a normal distribution's mean that hold 95% of it.
pub(crate) const Z: f64 = 1.959_963_984_540_054;

/// The 95% Wilson score interval of `hits` in `trials`, which stays sound at rates near 0 and 1.
pub(crate) fn wilson(hits: f64, trials: f64) -> [f64; 2] {
    // The high end is the misses' low end. Written so, no hits or no misses give exactly 0 or 1.
    let low = |hits: f64| {
        let spread = Z * (Z * Z + 4.0 * hits * (trials - hits) / trials).sqrt();
        2.0 * hits * hits / (trials * (2.0 * hits + Z * Z + spread))
    };
    [low(hits), 1.0 - low(trials - hits)]
}
