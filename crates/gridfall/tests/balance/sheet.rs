//! Tables of players' figures and of targets, as spreadsheets save them.

use gridfall::Random;
use gridfall::match3::balance::sheet::Sheet;
use gridfall::text::InputError;

const LEVELS: [(&str, Option<&str>); 3] = [
    ("Cellar, deep", Some("one/007.toml")),
    ("Attic", Some("one/attic.toml")),
    ("Attic", Some("two/attic.json")),
];

fn rates(text: &str) -> Result<Vec<Option<f64>>, InputError> {
    let sheet = Sheet::players(text)?;
    let rows = sheet.matches(&LEVELS)?.rows;
    Ok(rows.into_iter().map(|row| row?.win_rate).collect())
}

#[test]
fn every_way_to_save_a_table_gives_the_same_rates() {
    for text in [
        "level,attempts,wins\n\"Cellar, deep\",2000,500\ntwo/attic,100,7\n",
        "\u{feff}Level;Attempts;Wins\r\nCellar, deep;2.000;500\r\n;;\r\nattic.json;100;7",
        "sep=;\nlevel;win rate\n7;0,25\nTWO\\Attic.json;0,07\nTotal;0,2\n",
        "Week 12\n\n,wins,notes,level,attempts\n,500,,007.toml,\"2,000\"\n,7.0,ok,attic.json,1E+2",
        "level\tWin-Rate (%)\n cellar, DEEP \t25\nC:/game/two/attic.json\t7\none/attic\t\n",
        "file,win_rate\n'007,25 %\nfile,win_rate\nattic.json,7%\n",
        "level,attempts,wins\n007,2 000,500\none/attic,0,0\ntwo/attic,100,7\n",
    ] {
        assert_eq!(
            rates(text),
            Ok(vec![Some(0.25), None, Some(0.07)]),
            "{text}"
        );
    }
}

#[test]
fn a_name_matches_however_its_letters_are_encoded() {
    let sheet = Sheet::players("level,win_rate\n\u{c9}tang\u{a0}2,0.5\n１２,0.2").unwrap();
    let levels = [("Pond", Some("e\u{301}tang 2.toml")), ("12", None)];
    let rows = sheet.matches(&levels).unwrap().rows;
    let rates: Vec<_> = rows.into_iter().map(|row| row?.win_rate).collect();
    assert_eq!(rates, [Some(0.5), Some(0.2)]);
}

#[test]
fn a_wrong_or_ambiguous_cell_is_named_at_its_place() {
    for (rows, place, words) in [
        ("7,1.000,10,", (2, 3), "may or may not"),
        ("7,10,11,", (2, 6), "11 wins in 10"),
        ("\n\n7,-3,1,", (4, 3), "whole number"),
        ("7,10,2.5,", (2, 6), "whole number"),
        ("7,,,45", (2, 5), "from 0 to 1"),
        ("7,,,NaN", (2, 5), "from 0 to 1"),
        ("7,,,0,45", (2, 1), "more cells"),
        ("7,10,,", (2, 1), "only one of"),
        (",10,5,", (2, 1), "names no level"),
        ("\"7,10,5,\nattic.json,10,5,", (2, 1), "never closed"),
        (
            "Attic,10,5,",
            (2, 1),
            "fits both one/attic.toml and two/attic.json",
        ),
        ("7,10,5,\n007.toml,10,5,", (3, 1), "an earlier row"),
    ] {
        let error = rates(&format!("level,attempts,wins,win_rate\n{rows}\n")).unwrap_err();
        assert_eq!((error.line(), error.column()), place, "{rows}");
        assert!(error.message().contains(words), "{error}");
    }
    for text in ["", "7,10,5", "level,attempts\n7,10"] {
        assert!(rates(text).unwrap_err().message().contains("headings"));
    }
    assert!(
        rates("level,win_rate,Win rate")
            .unwrap_err()
            .message()
            .contains("two columns")
    );
    assert!(Sheet::targets("level,target_win_rate\n7,0").is_err());
}

#[test]
fn any_jumble_of_cells_gives_rates_or_an_error() {
    let parts = ",|,|;|\t|\n|\r|\"|'|%|7|0.5|10|é|Attic|\u{feff}| |level|wins".split('|');
    let (parts, mut random) = (Vec::from_iter(parts), Random::new(0, 0, 0));
    let starts = ["level,win_rate\n7,0.5", "level;attempts;wins\r\n7;10;1"];
    let mut with_rates = 0;
    for round in 0..20_000 {
        let jumble = (0..round % 13).map(|_| parts[random.below(parts.len() as u32) as usize]);
        let text = String::from_iter([starts[round % 2]].into_iter().chain(jumble));
        for rate in rates(&text).into_iter().flatten().flatten() {
            assert!((0.0..=1.0).contains(&rate), "{text:?}");
            with_rates += 1;
        }
    }
    assert!(with_rates > 1000);
}
