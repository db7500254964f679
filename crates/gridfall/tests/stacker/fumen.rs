use gridfall::Random;
use gridfall::stacker::fumen::{self, EncodeError, Page, Recording};
use gridfall::stacker::{Bot, BuiltinBot, Fill, Game, Rules};
use serde::Deserialize;

/// Pages that we made up, as the npm package tetris-fumen wrote them and read them back.
#[derive(Deserialize)]
struct Case {
    fumen: String,
    pages: Vec<[String; 4]>,
}

fn cases() -> Vec<Case> {
    serde_json::from_str(include_str!("fixtures/fumen.json")).unwrap()
}

/// A page's rows and garbage row, its piece, its flags and its comment.
fn describe(page: &Page) -> [String; 4] {
    let garbage = String::from_iter(page.garbage.map(|cell| cell.map_or('_', Fill::letter)));
    let piece = page.piece.map(|piece| {
        let mut cells = piece.cells().map(|(x, y)| format!("{x},{y}"));
        cells.sort();
        format!(
            "{} {} {}",
            piece.piece(),
            piece.orientation() as usize,
            cells.join(" ")
        )
    });
    let flags = [page.lock, page.rise, page.mirror, page.colorize];
    let names = ["lock", "rise", "mirror", "colorize"]
        .into_iter()
        .zip(flags);
    let flags: Vec<_> = names
        .filter_map(|(name, set)| set.then_some(name))
        .collect();
    let rows = page.field.to_string().replace('\n', "/") + &garbage;
    [
        rows,
        piece.unwrap_or_default(),
        flags.join(" "),
        page.comment.to_string(),
    ]
}

#[test]
fn reading_and_writing_agree_with_the_reference() {
    for case in cases() {
        let pages = fumen::decode(&case.fumen).unwrap();
        assert_eq!(
            pages.iter().map(describe).collect::<Vec<_>>(),
            case.pages,
            "{}",
            case.fumen
        );
        let written = fumen::encode(&pages).unwrap();
        assert_eq!(fumen::decode(&written).unwrap(), pages);
        // The reference repeats a comment that is already in force, where we leave it out.
        if pages.iter().all(|page| page.comment.is_empty()) && written.len() >= case.fumen.len() {
            assert_eq!(written, case.fumen);
        }
    }
}

#[test]
fn links_and_other_prefixes_read_the_same() {
    for case in cases().iter().take(20) {
        let (text, pages) = (&case.fumen, fumen::decode(&case.fumen).unwrap());
        let escaped = text
            .replace('@', "%40")
            .replace('+', "%2B")
            .replace('/', "%2f");
        for form in [
            text.replacen('v', "m", 1),
            text.replacen('v', "d", 1),
            format!("  {}\r\n", text.replace('?', "\r\n")),
            format!("https://example.com/fumen/?{text}#english.js"),
            format!(
                "https://example.com/#?d={}&lng=en",
                escaped.replace('?', "%3F")
            ),
        ] {
            assert_eq!(fumen::decode(&form).as_ref(), Ok(&pages), "{form}");
        }
    }
}

#[test]
fn damage_is_reported_at_its_position() {
    for (text, column, message) in [
        ("hello", 1, "not a fumen"),
        ("v105@7eAA4G", 1, "only versions 115 and 110"),
        ("v115@", 6, "ends in the middle"),
        ("v115@vhAAg", 11, "ends in the middle"),
        ("v115@vhBAgH", 12, "ends in the middle"),
        ("v115@vhAA!H", 10, "`!` can't be part"),
        ("v115@vhAAg日", 11, "`日` can't be part"),
        ("v115@AAvhAAgH", 6, "unknown color"),
        ("v115@AevhAAgH", 8, "past the end"),
        ("v115@vhA///", 9, "not a valid piece"),
        ("v115@vhABAA", 9, "outside the board"),
        ("v115@vhAAgWBA/////", 14, "not text of a comment"),
    ] {
        let error = fumen::decode(text).unwrap_err();
        assert!(error.message().contains(message), "{text}: {error}");
        assert_eq!(error.column(), column, "{text}: {error}");
    }
}

#[test]
fn any_damage_gives_an_error_or_pages_that_can_be_written_again() {
    let (mut random, mut refused) = (Random::new(0, 0, 0), 0);
    for case in cases().iter().cycle().take(3000) {
        let mut bytes = case.fumen.clone().into_bytes();
        let at = random.below(bytes.len() as u32) as usize;
        match random.below(3) {
            0 => bytes.truncate(at),
            1 => _ = bytes.remove(at),
            _ => bytes[at] = random.below(128) as u8,
        }
        match fumen::decode(&String::from_utf8(bytes).unwrap()) {
            Ok(pages) => assert_eq!(fumen::decode(&fumen::encode(&pages).unwrap()), Ok(pages)),
            Err(_) => refused += 1,
        }
    }
    assert!(refused > 1000, "{refused}");
}

#[test]
fn limits_are_errors() {
    let with = |field: &str, comment: &str| {
        let mut page = Page::default();
        (page.field, page.comment) = (field.parse().unwrap(), comment.into());
        fumen::encode([&page]).map(drop)
    };
    assert_eq!(fumen::encode([]), Err(EncodeError::PageCount));
    assert_eq!(with(&"X_________\n".repeat(23), &"日".repeat(682)), Ok(()));
    assert_eq!(
        with(&"X_________\n".repeat(24), ""),
        Err(EncodeError::TooHigh)
    );
    assert_eq!(with("", &"a".repeat(4096)), Err(EncodeError::LongComment));
    let endless = format!("v115@{}", format!("vh/{}", "AgH".repeat(64)).repeat(1563));
    assert!(
        fumen::decode(&endless)
            .unwrap_err()
            .message()
            .contains("at most 100000 pages")
    );
}

#[test]
fn a_recording_shows_each_board_of_its_game() {
    for (rules, bot) in [
        (Rules::GUIDELINE, "dt20"),
        (Rules::research(40).unwrap(), "random"),
    ] {
        let (mut game, mut recording) = (Game::new(rules, 1, 0), Recording::default());
        let (mut bot, mut random) = (BuiltinBot::named(bot).unwrap(), Random::new(0, 0, 0));
        let mut boards = Vec::new();
        while let Some(placement) = bot
            .choose(&game, &mut random)
            .filter(|_| boards.len() < 150)
        {
            boards.push(*game.board());
            recording.push(&game.place(placement).unwrap());
        }
        let pages = fumen::decode(&recording.to_fumen()).unwrap();
        assert_eq!(pages.len(), boards.len());
        for (page, board) in pages.iter().zip(boards) {
            let same = |x, y| page.field.get(x, y).is_some() == board.is_full(x, y);
            assert!((0..10 * fumen::ROWS).all(|cell| same(cell % 10, cell / 10)));
        }
    }
}
