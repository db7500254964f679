//! The arrays that a step returns, with a row for each game.

use super::episodes::Slot;

/// One part of one game's observation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Space {
    /// Its key.
    pub name: &'static str,
    /// The Rust type of its values, such as `u8`.
    pub element: &'static str,
    /// Its sides.
    pub shape: Vec<usize>,
    /// Its highest value. The lowest is 0.
    pub high: u64,
}

/// One part of all games' observations, results or infos.
#[derive(Debug, PartialEq)]
pub struct Array {
    /// Its key.
    pub name: &'static str,
    /// Its sides, of which the first is the number of games.
    pub shape: Vec<usize>,
    /// Its values, with the last index changing fastest.
    pub values: Values,
}

/// A type that an array can hold.
pub(super) trait Element: Copy + Default + Send + 'static {
    const NAME: &str;

    fn into_values(values: Vec<Self>) -> Values;
}

macro_rules! elements {
    ($($variant:ident($element:ty)),+) => {
        /// The values of an [`Array`].
        #[derive(Debug, PartialEq)]
        pub enum Values {
            $(#[doc = concat!("Values of `", stringify!($element), "`.")] $variant(Vec<$element>)),+
        }

        $(impl Element for $element {
            const NAME: &str = stringify!($element);

            fn into_values(values: Vec<Self>) -> Values {
                Values::$variant(values)
            }
        })+
    };
}

elements!(Bool(bool), U8(u8), I32(i32), I64(i64), F32(f32), F64(f64));

/// Fills the rows of some of the games.
pub(super) type Filler<'a, G> = Box<dyn FnOnce(&[Slot<G>]) + Send + 'a>;

/// How to make one array from games of type `G`.
pub(super) struct Column<G> {
    pub(super) space: Space,
    source: Box<dyn Source<G>>,
}

impl<G: 'static> Column<G> {
    /// A column in which `write` fills a row of zeros of `shape` with values up to `high`.
    pub(super) fn of_slots<T: Element>(
        name: &'static str,
        shape: &[usize],
        high: u64,
        write: impl Fn(&Slot<G>, &mut [T]) + Send + Sync + 'static,
    ) -> Self {
        let width = shape.iter().product();
        let fill = move |slots: &[Slot<G>], values: &mut [T]| {
            for (slot, row) in slots.iter().zip(values.chunks_exact_mut(width)) {
                write(slot, row);
            }
        };
        Self {
            space: Space {
                name,
                element: T::NAME,
                shape: shape.to_vec(),
                high,
            },
            source: Box::new(Typed(Box::new(fill))),
        }
    }

    /// As [`of_slots`](Self::of_slots), where the game is all that `write` needs.
    pub(super) fn new<T: Element>(
        name: &'static str,
        shape: &[usize],
        high: u64,
        write: impl Fn(&G, &mut [T]) + Send + Sync + 'static,
    ) -> Self {
        Self::of_slots(name, shape, high, move |slot, row| write(&slot.game, row))
    }

    /// A column with one number for each game.
    pub(super) fn number(
        name: &'static str,
        high: u64,
        read: impl Fn(&G) -> u64 + Send + Sync + 'static,
    ) -> Self {
        let signed = move |game: &G| i64::try_from(read(game)).unwrap_or(i64::MAX);
        Self::new(name, &[], high, move |game, row| row[0] = signed(game))
    }

    /// New memory for the rows of `games` games. No step reuses it, so callers may keep it.
    pub(super) fn allocate(&self, games: usize) -> Box<dyn Buffer<G> + '_> {
        let Space { name, shape, .. } = &self.space;
        self.source.allocate(name, [&[games], &shape[..]].concat())
    }
}

/// An array that is being filled, whatever its element type.
pub(super) trait Buffer<G>: Send {
    /// A filler for each run of `games` games.
    fn fillers(&mut self, games: usize) -> Vec<Filler<'_, G>>;

    fn finish(self: Box<Self>) -> Array;
}

trait Source<G>: Send + Sync {
    fn allocate(&self, name: &'static str, shape: Vec<usize>) -> Box<dyn Buffer<G> + '_>;
}

type Fill<G, T> = dyn Fn(&[Slot<G>], &mut [T]) + Send + Sync;

struct Typed<G, T>(Box<Fill<G, T>>);

struct Unfilled<'a, G, T> {
    name: &'static str,
    fill: &'a Fill<G, T>,
    shape: Vec<usize>,
    values: Vec<T>,
}

impl<G, T: Element> Source<G> for Typed<G, T> {
    fn allocate(&self, name: &'static str, shape: Vec<usize>) -> Box<dyn Buffer<G> + '_> {
        Box::new(Unfilled {
            name,
            fill: &*self.0,
            values: vec![T::default(); shape.iter().product()],
            shape,
        })
    }
}

impl<G, T: Element> Buffer<G> for Unfilled<'_, G, T> {
    fn fillers(&mut self, games: usize) -> Vec<Filler<'_, G>> {
        let (fill, width) = (self.fill, self.values.len() / self.shape[0]);
        let runs = self.values.chunks_mut(games * width);
        runs.map(|rows| Box::new(move |slots: &[Slot<G>]| fill(slots, rows)) as Filler<G>)
            .collect()
    }

    fn finish(self: Box<Self>) -> Array {
        Array {
            name: self.name,
            shape: self.shape,
            values: T::into_values(self.values),
        }
    }
}
