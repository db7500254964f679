//! A picture with its title and notes.

use super::svg::Svg;
use super::{Plan, Tile, ascii, board_svg, board_text, plan_svg, plan_text};
use crate::{Cell, Grid, Language, Phrase};

/// A picture with a title above it and notes below.
///
/// Whatever the title, notes and tiles hold stays text in every rendering.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub(super) title: Phrase,
    pub(super) notes: Vec<Phrase>,
    pub(super) language: Language,
    subject: Subject,
    is_ascii: bool,
    is_enlarged: bool,
}

#[derive(Clone, Debug, PartialEq)]
enum Subject {
    Board(Board),
    Plan(Plan),
    /// Scenes side by side in a picture, and one under another in a terminal.
    Sheet(Vec<Scene>),
}

/// Tiles, with the numbers to write beside them.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Board {
    pub(super) tiles: Grid<Tile>,
    pub(super) rulers: Option<Rulers>,
}

/// The numbers of the top row and the left column. Those below 1 are not written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Rulers {
    row: i128,
    column: i128,
    /// If this is not 0, the row that would be numbered 1 stands for that many rows.
    folded: i128,
}

impl Rulers {
    pub(super) fn row(self, index: usize) -> String {
        match self.row + index as i128 {
            1 if self.folded > 0 => ":".into(),
            number @ 2.. if self.folded > 0 => Self::number(number - 1 + self.folded),
            number => Self::number(number),
        }
    }

    pub(super) fn column(self, index: usize) -> String {
        Self::number(self.column + index as i128)
    }

    fn number(number: i128) -> String {
        if number < 1 {
            return String::new();
        }
        number.to_string()
    }
}

impl Scene {
    /// A board of `tiles`. An empty title takes no room.
    pub fn new(title: &str, tiles: Grid<Tile>) -> Self {
        Self::board(Phrase::verbatim(title), tiles)
    }

    /// A board of `tiles` whose title comes in both languages.
    #[doc(hidden)]
    pub fn board(title: Phrase, tiles: Grid<Tile>) -> Self {
        let rulers = None;
        Self::of(title, Subject::Board(Board { tiles, rulers }))
    }

    pub(crate) fn plan(title: Phrase, plan: Plan) -> Self {
        Self::of(title, Subject::Plan(plan))
    }

    /// Several scenes as one. A lone scene stays as it is.
    #[doc(hidden)]
    pub fn sheet(scenes: impl IntoIterator<Item = Self>) -> Self {
        match <[Self; 1]>::try_from(Vec::from_iter(scenes)) {
            Ok([scene]) => scene,
            Err(scenes) => Self::of(Phrase::default(), Subject::Sheet(scenes)),
        }
    }

    fn of(title: Phrase, subject: Subject) -> Self {
        Self {
            title: title.printable(),
            notes: Vec::new(),
            language: Language::English,
            subject,
            is_ascii: false,
            is_enlarged: false,
        }
    }

    /// Numbers the rows and columns from 1, where the top left tile shows the cell `corner`.
    #[must_use]
    pub fn rulers(self, corner: Cell) -> Self {
        self.rulers_from(corner.row() as i128 + 1, corner.column() as i128 + 1, 0)
    }

    /// Numbers the top row `row` and the left column `column`, which may lie off the board. One
    /// row of tiles stands for the board's first `folded` rows, if that is not 0.
    pub(crate) fn rulers_from(mut self, row: i128, column: i128, folded: usize) -> Self {
        if let Subject::Board(board) = &mut self.subject {
            let folded = folded as i128;
            board.rulers = Some(Rulers {
                row,
                column,
                folded,
            });
        }
        self
    }

    /// Adds a paragraph below the picture.
    #[must_use]
    pub fn note(self, note: impl AsRef<str>) -> Self {
        self.notes([Phrase::verbatim(note.as_ref())])
    }

    /// Adds a paragraph for each of `notes`, which come in both languages.
    #[doc(hidden)]
    #[must_use]
    pub fn notes(mut self, notes: impl IntoIterator<Item = Phrase>) -> Self {
        (self.notes).extend(notes.into_iter().map(|note| note.printable()));
        self
    }

    /// Draws a small board larger, up to the width of its notes.
    pub(crate) fn enlarged(mut self) -> Self {
        self.is_enlarged = true;
        self
    }

    /// The same scene, with its captions in `language`.
    ///
    /// The scenes of the contest problems are translated. Those of the games are not, and neither
    /// is a caller's own text.
    #[must_use]
    pub fn in_language(mut self, language: Language) -> Self {
        self.language = language;
        self
    }

    /// The same scene, whose text is drawn with ASCII in place of box lines and shapes.
    ///
    /// Terminals that are set up for Chinese, Japanese or Korean may draw those two cells wide.
    ///
    /// ```
    /// use gridfall::Grid;
    /// use gridfall::draw::{Scene, Tile};
    ///
    /// let scene = Scene::new("", Grid::from_rows([[Tile::new("[]")]])?);
    /// assert_eq!(scene.ascii().to_text(), "+--+\n|[]|\n+--+\n");
    /// # Ok::<(), gridfall::GridError>(())
    /// ```
    #[must_use]
    pub fn ascii(mut self) -> Self {
        self.is_ascii = true;
        self
    }

    /// The scene as plain text.
    pub fn to_text(&self) -> String {
        self.text(self.language, false)
    }

    /// The scene as text with a terminal's color codes.
    pub fn to_ansi(&self) -> String {
        self.text(self.language, true)
    }

    fn text(&self, language: Language, color: bool) -> String {
        let mut out = self.title.get(language).to_owned();
        if !out.is_empty() {
            out.push('\n');
        }
        match &self.subject {
            Subject::Board(board) => board_text::write(board, color, &mut out),
            Subject::Plan(plan) => plan_text::write(plan, language, color, &mut out),
            Subject::Sheet(scenes) => {
                let texts = scenes.iter().map(|scene| scene.text(language, color));
                out += &texts.collect::<Vec<_>>().join("\n");
            }
        }
        for note in &self.notes {
            out += &format!("{}\n", note.get(language));
        }
        if self.is_ascii {
            out = out.chars().map(ascii).collect();
        }
        out
    }

    /// The scene as an SVG document, which can also stand inside HTML.
    pub fn to_svg(&self) -> String {
        self.captioned(self.language).finish()
    }

    /// The title, the picture alone as SVG, and the notes, for a page that sets the text itself.
    #[doc(hidden)]
    pub fn parts(&self) -> (&str, String, Vec<&str>) {
        let language = self.language;
        let notes = self.notes.iter().map(|note| note.get(language));
        let picture = self.drawing(language).finish();
        (self.title.get(language), picture, notes.collect())
    }

    pub(super) fn captioned(&self, language: Language) -> Svg {
        let notes: Vec<&str> = self.notes.iter().map(|note| note.get(language)).collect();
        let mut drawing = self.drawing(language);
        if self.is_enlarged {
            drawing = drawing.enlarged();
        }
        drawing.captioned(self.title.get(language), &notes)
    }

    /// The picture alone.
    pub(super) fn drawing(&self, language: Language) -> Svg {
        match &self.subject {
            Subject::Board(board) => board_svg::draw(board),
            Subject::Plan(plan) => plan_svg::draw(plan, language),
            Subject::Sheet(scenes) => {
                Svg::sheet(scenes.iter().map(|scene| scene.captioned(language)))
            }
        }
    }
}
