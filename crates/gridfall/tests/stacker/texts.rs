//! Fumens, boards and weights as people and other programs leave them.

use gridfall::Random;
use gridfall::stacker::fumen::{self, Page, Recording};
use gridfall::stacker::{Bot, Diagram, Field, Game, Piece, Rules, Weights};

use crate::pieces;

/// The piece on each page.
fn letters(text: &str) -> String {
    let pages = fumen::decode(text).unwrap_or_else(|error| panic!("{text}: {error}"));
    let letter = |page: &Page| page.piece.map_or('-', |it| it.piece().letter());
    pages.iter().map(letter).collect()
}

/// A fumen of many lines, whose pages often change the field.
fn long_fumen() -> String {
    let (mut game, mut recording) = (Game::new(Rules::GUIDELINE, 1, 0), Recording::default());
    let (mut bot, mut random) = (Weights::named("dt20").unwrap(), Random::new(0, 0, 0));
    while game.pieces() < 200 {
        let placement = bot.choose(&game, &mut random).unwrap();
        recording.push(&game.place(placement).unwrap());
        if game.board().height() < 6 {
            game.add_garbage(1, 0).unwrap();
            recording.add_garbage(1, 0);
        }
    }
    recording.to_fumen()
}

#[test]
fn every_fumen_in_a_text_is_found_wherever_it_ends() {
    let long = long_fumen();
    for (first, second) in [("v115@vhAVQJ", "v115@vhARQJ"), (&long, "m115@vhARQJ")] {
        let expected = letters(first) + &letters(second);
        for form in [
            "A # a T\nB # an I\n",
            "A\nB\n",
            "AB",
            "[my board](https://example.org/?A), and [more](https://example.org/?B)",
            "https://example.org/?A\r\nhttps://example.org/?B",
            "Try A with the head start, or else B.",
            "A the head\nB is the best one",
            "<a href=\"https://example.org/?A&lng=en\">T</a> `B`",
            "name,fumen,note\nT,A,first\nI,B,second",
            "[\"A\", \"B\"]",
            "{\"text\": \"A\\nB\\n\"}",
            "開幕はAです。次は「B」。",
            "Is it A? Or **B**!",
        ] {
            let (before, rest) = form.split_once('A').unwrap();
            let text = format!("{before}{first}{}", rest.replacen('B', second, 1));
            assert_eq!(letters(&text), expected, "{text}");
            let diagram: Diagram = text.parse().unwrap();
            assert!(
                diagram
                    .fumens()
                    .map(<[Page]>::len)
                    .eq([expected.len() - 1, 1])
            );
        }
    }
}

#[test]
fn a_fumen_can_be_wrapped_at_any_width_and_escaped() {
    let long = long_fumen().replace('?', "");
    let expected = fumen::decode(&long).unwrap();
    for (width, gap) in (6..90).zip(["\n", " ", "\r\n", "\u{200b}"].iter().cycle()) {
        let lines = long
            .as_bytes()
            .chunks(width)
            .map(|it| str::from_utf8(it).unwrap());
        let text = lines.collect::<Vec<_>>().join(gap) + "\n\nThat is all.";
        assert_eq!(fumen::decode(&text).as_ref(), Ok(&expected), "{text}");
    }
    assert_eq!(fumen::decode(&long.replace('/', "\\/")), Ok(expected));
}

#[test]
fn damage_in_a_list_or_a_wrapped_fumen_is_an_error_at_its_place() {
    for (text, place) in [
        ("v115@vhAVQ\nv115@vhARQJ", (1, 11)),
        ("v115@vhAVQJ # a T\nv115@vhAR!J # an I", (2, 10)),
        ("v115@vhAVQJ!vhARQJ", (1, 12)),
        ("see v115@vhAVQJ…", (1, 16)),
        ("v115@vhAVQJ?\nvhAR", (2, 5)),
        ("v115@vhAVQJ\nv105@vhARQJ", (2, 1)),
    ] {
        let error = fumen::decode(text).unwrap_err();
        assert_eq!((error.line(), error.column()), place, "{text}: {error}");
    }
    // Whichever line of a wrapped fumen is damaged, the lines before it aren't taken for all of it.
    let long = long_fumen();
    for (at, _) in long
        .match_indices('?')
        .filter(|(at, _)| at + 22 < long.len())
    {
        let mut text = long.replace('?', "\n");
        text.replace_range(at + 21..at + 22, "!");
        assert!(fumen::decode(&text).is_err(), "{text}");
    }
}

#[test]
fn version_110_and_a_run_that_overshoots_read_as_the_reference_reads_them() {
    let expected = fumen::decode("v115@bhI8KeAgH").unwrap();
    assert_eq!(expected[0].field.to_string(), "XXXXXXXXX_\n");
    for text in ["v110@neI3qbVRA", "v115@bhI8LeAgH"] {
        assert_eq!(fumen::decode(text).unwrap()[0].field, expected[0].field);
    }
    assert_eq!(fumen::decode("v110@7eAA4G"), Ok(vec![Page::default()]));
}

#[test]
fn a_quiz_gives_its_hold_and_queue() {
    let quiz = |comment: &str| {
        let mut page = Page::default();
        page.comment = comment.into();
        page.quiz()
    };
    assert_eq!(
        quiz("#Q=[S](T)IO;then"),
        Some((Some(Piece::S), pieces("TIO")))
    );
    assert_eq!(quiz("#Q=[]()i o"), Some((None, pieces("IO"))));
    assert_eq!([quiz("#Q=[]()"), quiz("TIO")], [None, None]);
}

#[test]
fn a_height_may_stand_above_a_board() {
    let rows = "XX________\nX___XXXXXX\nXX_XXXXXXX\n";
    for (text, height) in [("3\n", 3), ("\u{feff}// mine\r\n12 \r\n", 12)] {
        let text = format!("{text}{rows}");
        assert_eq!(text.parse::<Field>().unwrap().to_string(), rows);
        assert_eq!(text.parse::<Diagram>().unwrap().lines(), Some(height));
    }
    assert_eq!("4".parse(), Ok(Field::EMPTY));
    for (text, line) in [(format!("41\n{rows}"), 1), (format!("{rows}3"), 4)] {
        assert_eq!(text.parse::<Field>().unwrap_err().line(), line);
    }
}

#[test]
fn a_table_of_weights_reads_the_same_however_it_was_saved() {
    let expected = Weights::new(&[-1.5, 0.0, 0.0, 0.0, -4.25]).unwrap();
    for text in [
        "feature,weight\nlanding_height,-1.5\nholes,-4.25\n",
        ",0\nlanding_height,-1.5\nholes,-4.25",
        "feature,0\nlanding_height,-1.5\nholes,-4.25",
        ",feature,weight\n0,landing_height,-1.5\n1,holes,-4.25\n",
        "landing_height,holes\n-1.5,-4.25\n",
        ",landing_height,holes\n0,-1.5,-4.25\n",
        "\u{feff}Merkmal;Gewicht;\r\nLanding Height;-1,5;\r\nholes;-4,250;\r\n;;\r\n",
        "sep=,\n\"landing_height\",\"-1,5\",\"low, \"\"flat\"\"\"\n\"holes\",\"-4,25\",\n",
        "# mine\nname\tvalue\tnote\nlanding_height\t-1.5\tstay low\nholes\t-4.25\t\n",
    ] {
        assert_eq!(text.parse(), Ok(expected), "{text}");
    }
}

#[test]
fn a_table_that_could_be_misread_is_an_error_at_its_place() {
    for (text, place, message) in [
        ("hole,-4\nwells,-1", (1, 1), "expected a feature's name"),
        (
            "feature,weight\r\nwells,-1\r\nhole,-4",
            (3, 1),
            "expected a feature's name",
        ),
        (
            "feature,weight\nholes,-4,25",
            (2, 10),
            "more than one number",
        ),
        ("feature,weight\nholes,\nwells,1", (2, 1), "has no weight"),
        ("holes\t-1,250", (1, 7), "decimals or thousands"),
        ("holes,wells\n-4,-1\n-3,-2", (3, 1), "one weight in each"),
        (
            "holes,wells,wels\n-4,-1,-2",
            (1, 13),
            "expected a feature's name",
        ),
        ("feature,weight\n", (1, 1), "no weights"),
    ] {
        let error = text.parse::<Weights>().unwrap_err();
        assert!(error.message().contains(message), "{text}: {error}");
        assert_eq!((error.line(), error.column()), place, "{text}: {error}");
    }
}
