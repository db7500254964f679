//! One input of a contest problem, with its answer and the steps of its working.

mod figure;

use gridfall::cases::Mechanic;
use gridfall::clear::{self, MinRun};
use gridfall::draw::Scene;
use gridfall::holes::{self, Block, Drawing};
use gridfall::text::{Input, ReadError};
use gridfall::{Language, drop};

pub use figure::{Figure, Slab};

/// Why writing to memory, and piling up what `holes::read` gives, are sure to work.
const CANNOT_FAIL: &str = "memory takes all writes, and two million blocks are never too tall";

/// An input that was read under its contest's rules.
pub struct Lesson(Puzzle);

enum Puzzle {
    Drop(drop::Problem),
    Clear(clear::Board),
    Holes(Vec<Block>),
}

/// The pictures that work a [`Lesson`]'s answer out, one after another.
pub struct Steps(Pictures);

enum Pictures {
    Listed(Vec<Scene>),
    /// A pile has a picture for each of its blocks, so each is drawn only when it is asked for.
    Pile(Box<Drawing>, usize),
}

impl Lesson {
    /// Reads an `input` of `problem`.
    ///
    /// # Errors
    ///
    /// Where it is no input of that problem.
    pub fn read(problem: Mechanic, input: Input<'_>) -> Result<Self, ReadError> {
        Ok(Self(match problem {
            Mechanic::Drop => Puzzle::Drop(drop::Problem::read(input, drop::CONTEST_SIZE)?),
            Mechanic::Clear => Puzzle::Clear(clear::Board::read(input, None)?),
            Mechanic::Holes => Puzzle::Holes(holes::read(input)?),
            other => unreachable!("{other:?} has no lesson"),
        }))
    }

    /// The contest's output.
    pub fn answer(&self) -> String {
        let mut text = Vec::new();
        match &self.0 {
            Puzzle::Drop(problem) => problem.solve().write(&mut text).expect(CANNOT_FAIL),
            Puzzle::Clear(board) => {
                let mut board = board.clone();
                board.clear(MinRun::THREE);
                board.write_rows(&mut text).expect(CANNOT_FAIL);
            }
            Puzzle::Holes(blocks) => {
                holes::answer(blocks, &mut text, holes::Format::Counts).expect(CANNOT_FAIL);
            }
        }
        String::from_utf8(text).expect("an answer is ASCII")
    }

    /// The working, a step at a time.
    pub fn steps(&self) -> Steps {
        Steps(match &self.0 {
            Puzzle::Drop(problem) => Pictures::Listed(problem.solve().steps()),
            Puzzle::Clear(board) => Pictures::Listed(cleared(board).steps()),
            Puzzle::Holes(blocks) => Pictures::Pile(Box::new(drawn(blocks)), blocks.len().max(1)),
        })
    }
}

fn cleared(board: &clear::Board) -> clear::Solution {
    clear::Solution::new(board.clone().into(), MinRun::THREE)
}

fn drawn(blocks: &[Block]) -> Drawing {
    Drawing::new(blocks).expect(CANNOT_FAIL)
}

impl Steps {
    /// The number of steps, which is at least 1.
    pub fn count(&self) -> usize {
        match &self.0 {
            Pictures::Listed(scenes) => scenes.len(),
            Pictures::Pile(_, count) => *count,
        }
    }

    /// The step at `index`, or the last one where there are fewer.
    pub fn scene(&self, index: usize, language: Language) -> Scene {
        let scene = match &self.0 {
            Pictures::Listed(scenes) => scenes[index.min(scenes.len() - 1)].clone(),
            Pictures::Pile(drawing, _) => drawing.scene_at(index),
        };
        scene.in_language(language)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(problem: Mechanic, text: &str) -> Lesson {
        Lesson::read(problem, Input::new(text.as_bytes())).unwrap()
    }

    #[test]
    fn a_sample_has_its_answer_and_steps_and_is_written_back_from_its_figure() {
        for &problem in Mechanic::ALL {
            let sample = &problem.edge_cases()[0];
            let lesson = read(problem, &sample.input());
            assert_eq!(lesson.answer(), sample.answer());
            assert_eq!(lesson.figure().unwrap().to_input(), sample.input());
            let steps = lesson.steps();
            let scene = |index| steps.scene(index, Language::Chinese);
            assert_ne!(scene(0), scene(steps.count() - 1));
            assert_eq!(scene(usize::MAX), scene(steps.count() - 1));
        }
    }

    #[test]
    fn an_input_too_large_to_draw_by_hand_has_no_figure() {
        assert!(read(Mechanic::Holes, "1\n0 1000 1\n").figure().is_none());
        let wide = format!("1 31\n{}", "1 ".repeat(31));
        assert!(read(Mechanic::Clear, &wide).figure().is_none());
    }
}
