//! Kick files.

use gridfall::stacker::{Game, Kicks, Rules, SpinRule};

const JSTRIS: &str = include_str!("../../../../examples/stacker/jstris.properties");

#[test]
fn a_file_that_equals_a_built_in_table_is_that_table_however_it_is_saved() {
    for text in [
        JSTRIS.to_owned(),
        format!("\u{feff}{}", JSTRIS.replace('\n', " \r\n")),
        JSTRIS.to_lowercase().replace('=', " : ").replace(',', ", "),
        JSTRIS
            .replace(".NE", ".0R")
            .replace(".SW", ".2L")
            .replace('-', "−"),
    ] {
        assert_eq!(text.parse(), Ok(Kicks::JSTRIS), "{text}");
    }
}

#[test]
fn rules_with_other_kicks_and_spins_survive_a_save() {
    let custom: Kicks = JSTRIS.replace("(0,-2)", "(0,-3)").parse().unwrap();
    assert_eq!(custom.name(), "custom");
    for (index, &kicks) in Kicks::BUILT_IN.iter().chain([&custom]).enumerate() {
        for &spins in SpinRule::ALL {
            let rules = [Rules::GUIDELINE, Rules::TETRIO][index % 2].with_kicks(kicks);
            let game = Game::new(rules.unwrap().with_spins(spins).unwrap(), 1, 0);
            let saved = serde_json::to_string(&game).unwrap();
            assert_eq!(serde_json::from_str::<Game>(&saved).unwrap(), game);
        }
    }
    for damaged in [r#"{"custom":[]}"#, r#"{"custom":[[[99,0,false]]]}"#] {
        assert!(serde_json::from_str::<Kicks>(damaged).is_err());
    }
}

#[test]
fn a_bad_file_is_an_error_at_its_place() {
    let long = format!("O.NE={}", "(0,1)".repeat(33));
    for (line, culprit, message) in [
        ("", "", "`O.NE` is missing"),
        ("O.NE", "O.NE", "has no `=`"),
        ("O.NE=", "O.NE", "has no offsets"),
        ("O.NN=(0,0)", "O.NN", "expected a turn"),
        ("O.NE=(0,1)\nO.0R=(0,1)", "O.0R", "given twice"),
        ("O.NE=(0,1)(0,10)", "(0,10)", "expected an offset"),
        ("O.NE=(0,1)(0", "(0", "expected an offset"),
        ("O.NE=&O.NE", "O.NE", "in a circle"),
        (&long, "(0,1)", "at most 32"),
    ] {
        let text = JSTRIS.replace("O.NE=(0,+1)", line);
        let error = text.parse::<Kicks>().unwrap_err();
        assert!(error.message().contains(message), "{line}: {error}");
        assert_eq!(&error.excerpt()[error.highlight()], culprit, "{line}");
    }
}
