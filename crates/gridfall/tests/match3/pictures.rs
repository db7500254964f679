//! Levels and boards as text and as SVG.

use std::collections::HashSet;

use gridfall::Random;
use gridfall::draw::Paint;
use gridfall::match3::{Bot, BuiltinBot, Game};

use crate::{element_examples, level};

/// The lines of `text` from the top of the board's frame to its bottom.
fn framed(text: &str) -> Vec<&str> {
    let lines = text.lines().skip_while(|line| !line.contains('┌'));
    let end = lines.clone().position(|line| line.contains('┘')).unwrap();
    lines.take(end + 1).collect()
}

#[test]
fn every_entry_is_drawn_whatever_its_cell_holds() {
    let scene = level("colors = 5\nmoves = 9\nlayout = ['jl1-r.#', '.......', '.......']").scene();
    assert_eq!(
        framed(&scene.to_text())[..2],
        [
            "  ┌─v───v───v───v───v───v──────┐",
            "1 │ ·~  ·# [1] -·   ●   ·   v  │"
        ]
    );
    assert_eq!(scene.to_svg().matches("<path d=\"M-7 -5").count(), 7);
}

#[test]
fn walls_belts_portals_and_exits_stand_between_the_cells() {
    let text = level(
        "colors = 5\nmoves = 9\nlayout = ['..Ot', 'w>>n', 'Iih.']
        kinds = { nut = { place = 'loose', leaves = true }, ice.place = 'over', hay.place = 'cell' }
        [legend]
        I.portal_in = 1
        O.portal_out = 1
        '>'.belt = 'right'
        w.walls = ['right', 'below']
        n.nut = 1
        t.countdown = 7
        i = { ice = 2, jelly = 1 }
        h.hay = 1",
    )
    .scene()
    .to_text();
    let board = r"
  ┌──v──────v──────1}─────v───┐
1 │ ·      ·      ·      ·7   │
  │                           │
2 │ ·    ║ ·    → ·    →(N)   │
  │══════                     │
3 │ ·      ·I2~  [H]     ·    │
  └──{1─────\/─────\/─────\/──┘";
    assert_eq!(framed(&text), framed(board), "{text}");
    assert!(
        text.contains("(N) nut: falls, leaves by an exit, breaks to a run beside it or a blast.")
    );
}

#[test]
fn all_sixteen_kinds_differ_without_color() {
    let names: Vec<_> = ('a'..='p').map(|letter| format!("box_{letter}")).collect();
    let mut text =
        "colors = 5\nmoves = 9\nlayout = ['........', '........', 'ABCDEFGH', 'IJKLMNOP']\n"
            .to_owned();
    for (name, character) in names.iter().zip('A'..) {
        text += &format!("kinds.{name}.place = 'cell'\nlegend.{character}.{name} = 1\n");
    }
    let scene = Game::new(&level(&text), 0, 0).position().scene();
    let (text, svg) = (scene.to_text(), scene.to_svg());
    let board = framed(&text).concat();
    let letters: HashSet<_> = board.chars().filter(char::is_ascii_uppercase).collect();
    assert_eq!(letters.len(), 16);
    for letter in letters {
        assert!(
            svg.contains(&format!(">{letter}</text>"))
                && text.contains(&format!("[{letter}] box_"))
        );
    }
}

#[test]
fn a_kind_with_no_color_is_not_painted_like_a_tile_in_play() {
    let scene = level(
        "colors = 5\nmoves = 9\nlayout = ['.....', '.....', 'BCDE.']
        kinds.b = { place = 'cell', hit_by = [] }
        kinds.c = { place = 'cell', color = 'red' }
        kinds.d.place = 'cell'
        kinds.e.place = 'loose'
        legend = { B.b = 1, C.c = 1, D.d = 1, E.e = 1 }",
    )
    .scene()
    .to_svg();
    let is_used = |paint: Paint| {
        let [red, green, blue] = paint.rgb();
        scene.contains(&format!("#{red:02x}{green:02x}{blue:02x}"))
    };
    assert_eq!(
        [Paint::Red, Paint::Cyan, Paint::Orange].map(is_used),
        [true; 3]
    );
    assert_eq!(
        [Paint::Green, Paint::Blue, Paint::Yellow, Paint::Purple].map(is_used),
        [false; 4]
    );
}

#[test]
fn a_board_keeps_its_size_through_a_game() {
    for level in element_examples() {
        let (mut game, mut random) = (Game::new(&level, 1, 0), Random::for_bot(1, 0));
        let mut sizes = HashSet::new();
        while let Some(swap) = BuiltinBot::Random.choose(game.position(), &mut random) {
            game.play(swap).unwrap();
            let text = game.position().scene().to_text();
            let lines = framed(&text);
            sizes.extend(lines.iter().map(|line| (line.chars().count(), lines.len())));
        }
        assert_eq!(sizes.len(), 1, "{}: {sizes:?}", level.name());
    }
}
