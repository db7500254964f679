//! A table of players' figures gives win rates from 0 to 1, or an error.

#![no_main]

use gridfall::match3::balance::sheet::Sheet;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(sheet) = Sheet::players(text) else {
        return;
    };
    if let Ok(matches) = sheet.matches(&[("a", Some("one/7.toml")), ("b", None)]) {
        let rows = matches.rows.into_iter().flatten().chain(matches.unmatched);
        let mut rates = rows.filter_map(|row| row.win_rate);
        assert!(rates.all(|rate| (0.0..=1.0).contains(&rate)));
    }
});
