//! The game on the screen.

use gridfall::draw::Tile;
use gridfall::stacker::{Field, Fill, Input, Orientation, Outcome, Piece, Placement, Spin};
use gridfall_app::stacker::play::{Action, Bindings, Opponent, Session};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Clear, Padding, Paragraph};

use super::boards::{self, span};
use crate::screen::style;

/// The list of keys. Actions that share a line show one key each.
const HELP: [(&[Action], &str); 14] = [
    (
        &[Action::Input(Input::Left), Action::Input(Input::Right)],
        "move",
    ),
    (&[Action::Input(Input::SoftDrop)], "soft drop"),
    (&[Action::Input(Input::HardDrop)], "hard drop"),
    (&[Action::Input(Input::Clockwise)], "turn right"),
    (&[Action::Input(Input::Counterclockwise)], "turn left"),
    (&[Action::Input(Input::HalfTurn)], "half turn"),
    (&[Action::Input(Input::Hold)], "hold"),
    (&[Action::Hint], "hint"),
    (&[Action::Undo], "undo"),
    (&[Action::Faster, Action::Slower], "speed"),
    (&[Action::Restart], "restart"),
    (&[Action::NewGame], "new game"),
    (&[Action::Pause], "pause"),
    (&[Action::Quit], "quit"),
];
/// The columns of that list that hold the keys.
const KEYS_WIDTH: usize = 7;
const HELP_WIDTH: u16 = 20;

/// The columns of the hold, the board, the previews, an opponent's board, and the list of keys.
fn widths(session: &Session) -> [u16; 5] {
    match session.opponent() {
        Some(_) => [16, boards::WIDTH, 12, boards::RIVAL_WIDTH, 0],
        None => [16, boards::WIDTH, 12, 0, HELP_WIDTH],
    }
}

/// The least room for the game. Beside an opponent, the list of keys is shown only if it fits too.
pub(super) fn size(session: &Session, window_width: u16) -> Size {
    let height = boards::height(session.live().game().rules()).max(boards::LEAST_HEIGHT);
    let width: u16 = widths(session).iter().sum();
    let has_room = session.opponent().is_some() && width + HELP_WIDTH <= window_width;
    Size::new(width + if has_room { HELP_WIDTH } else { 0 }, height)
}

/// How the game ended, if it has.
pub(super) fn result(session: &Session) -> Option<&'static str> {
    session.is_over().then(|| match session.opponent() {
        Some(_) if session.has_won() => "You win",
        Some(_) => "You lose",
        None => "Game over",
    })
}

pub(super) fn draw(frame: &mut Frame<'_>, area: Rect, session: &Session, bindings: &Bindings) {
    let (game, mut widths) = (session.live().game(), widths(session));
    widths[4] = area.width - widths[..4].iter().sum::<u16>();
    let [left, middle, right, rival, help] = Layout::horizontal(widths).areas(area);
    let [hold, totals] = Layout::vertical([4, area.height - 4]).areas(left);
    let [middle, next] = [(middle, boards::height(game.rules())), (right, 16)]
        .map(|(column, height)| Rect { height, ..column });

    let boxed = |title| Block::bordered().title(title).padding(Padding::left(1));
    let held = game.held().map(small).unwrap_or_default();
    frame.render_widget(Paragraph::new(held).block(boxed("Hold")), hold);
    frame.render_widget(Paragraph::new(status(session)), totals);
    boards::draw(frame, middle, game.rules(), board(session));
    if let Some(opponent) = session.opponent() {
        let ([own, other], field) = (opponent.pending(), opponent.recording().field());
        boards::draw_meter(frame, left, game.rules(), own);
        boards::draw_rival(frame, rival, game.rules(), field, other);
    }
    let spaced = |&piece: &Piece| small(piece).into_iter().chain([Line::default()]);
    let previews: Vec<_> = game.previews().iter().flat_map(spaced).collect();
    frame.render_widget(Paragraph::new(previews).block(boxed("Next")), next);

    let keys = Paragraph::new(key_list(session, bindings));
    frame.render_widget(
        keys.block(Block::new().padding(Padding::new(2, 0, 1, 0))),
        help,
    );

    if !session.is_running() {
        let text = result(session).unwrap_or("Paused");
        let banner = middle.centered(Constraint::Length(16), Constraint::Length(3));
        frame.render_widget(Clear, banner);
        let text = Paragraph::new(text).bold().centered();
        frame.render_widget(text.block(Block::bordered()), banner);
    }
}

fn key_list(session: &Session, bindings: &Bindings) -> String {
    let mut text = String::new();
    for (actions, label) in HELP.into_iter().filter(|(all, _)| session.offers(all[0])) {
        let most = if actions.len() == 1 { 2 } else { 1 };
        let bound = actions
            .iter()
            .flat_map(|&action| bindings.keys(action).take(most));
        let keys = bound
            .map(|key| key.to_string())
            .collect::<Vec<_>>()
            .join(" ");
        if keys.chars().count() > KEYS_WIDTH {
            text += &format!("{keys}\n{:KEYS_WIDTH$} {label}\n", "");
        } else if !keys.is_empty() {
            text += &format!("{keys:KEYS_WIDTH$} {label}\n");
        }
    }
    text
}

fn board(session: &Session) -> Vec<Line<'static>> {
    let (field, live, hint) = (session.recording().field(), session.live(), session.hint());
    let tiles = field.tiles(
        boards::rows(live.game().rules()),
        live.falling(),
        live.ghost(),
    );
    let covers =
        |piece: Option<Placement>, cell| piece.is_some_and(|at| at.cells().contains(&cell));
    let line = |(y, row): (usize, &[Tile])| {
        let cell = |(x, tile)| match (x, y) {
            cell if covers(live.falling(), cell) || field.get(x, y).is_some() => {
                span(tile).reversed()
            }
            cell if covers(hint.map(|it| it.placement), cell) => {
                span(tile).content("<>").not_dim().bold()
            }
            cell => match hint.and_then(|hint| hint.later_piece_at(cell)) {
                Some(piece) if !covers(live.ghost(), cell) => planned(piece),
                _ => span(tile),
            },
        };
        row.iter().enumerate().map(cell).collect()
    };
    tiles.rows().rev().enumerate().map(line).rev().collect()
}

/// A cell that a later piece of the hint's perfect clear fills.
fn planned(piece: Piece) -> Span<'static> {
    let letter = piece.letter().to_ascii_lowercase();
    Span::styled(format!(" {letter}"), style(Fill::Piece(piece).paint()))
}

/// A piece on two lines of four cells.
fn small(piece: Piece) -> Vec<Line<'static>> {
    let tiles = Field::EMPTY.tiles(2, Placement::new(piece, Orientation::North, 0, 0), None);
    let cell = |tile: &Tile| match tile.paint() {
        Some(_) => span(tile).reversed(),
        None => Span::raw("  "),
    };
    tiles
        .rows()
        .map(|row| row[..4].iter().map(cell).collect())
        .collect()
}

fn status(session: &Session) -> String {
    let game = session.live().game();
    let mut text = format!(
        "\nScore\n{}\n\nLevel {}\nLines {}\nSeed {}\n\n",
        game.score(),
        game.level(),
        game.lines(),
        session.seed(),
    );
    if let Some([own, other]) = session.opponent().map(Opponent::attack) {
        text += &format!("Attack {own}:{other}\n\n");
    }
    if let Some(hint) = session.hint() {
        if let Some(pieces) = hint.perfect_clear {
            let plural = if pieces == 1 { "" } else { "s" };
            text += &format!("Perfect clear\nin {pieces} piece{plural}\n");
        }
        text += if hint.holds { "Hint: hold\n\n" } else { "\n" };
    }
    text + &session.last_clear().map(action_text).unwrap_or_default()
}

/// What a lock achieved, a phrase a line.
fn action_text(outcome: &Outcome) -> String {
    let combo = format!("Combo {}", outcome.combo);
    let score = format!("+{}", outcome.score);
    let spin = format!("{}-spin", outcome.placement.piece());
    let mini = format!("Mini {spin}");
    let phrases = [
        (outcome.back_to_back, "Back-to-back"),
        (outcome.placement.spin() == Spin::Mini, &mini),
        (outcome.placement.spin() == Spin::Full, &spin),
        (
            outcome.lines > 0,
            ["", "Single", "Double", "Triple", "Quad"][outcome.lines],
        ),
        (outcome.combo > 0, &combo),
        (outcome.perfect_clear, "Perfect clear"),
        (true, &score),
    ];
    let shown = phrases
        .into_iter()
        .filter_map(|(shown, phrase)| shown.then_some(phrase));
    shown.collect::<Vec<_>>().join("\n")
}
