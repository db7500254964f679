//! Pictures: one description of a [`Scene`], rendered as terminal text, SVG, pixels or a page.
//!
//! ```
//! use gridfall::Grid;
//! use gridfall::draw::{Paint, Scene, Tile};
//!
//! let board = Grid::from_rows([[false, true], [true, true]])?;
//! let tiles = board.map(|&full| match full {
//!     true => Tile::new("[]").filled(Paint::Blue),
//!     false => Tile::new(" ."),
//! });
//! let scene = Scene::new("A corner", tiles).note("Three cells are full.");
//! assert_eq!(scene.to_text(), "\
//! A corner
//! ┌────┐
//! │ .[]│
//! │[][]│
//! └────┘
//! Three cells are full.
//! ");
//! assert!(scene.to_svg().starts_with("<svg"));
//! # Ok::<(), gridfall::GridError>(())
//! ```

mod ascii;
mod board_svg;
mod board_text;
mod edge;
mod edge_svg;
#[cfg(feature = "raster")]
mod fonts;
mod lattice;
mod page;
mod paint;
mod plan;
mod plan_svg;
mod plan_text;
#[cfg(feature = "raster")]
mod raster;
mod scene;
mod shrunk;
#[doc(hidden)]
pub mod svg;
mod tile;
mod window;

pub use ascii::{ascii, is_ascii_wanted};
pub(crate) use edge::{Corner, Edge, EdgeMark};
#[doc(hidden)]
pub use lattice::{Lattice, Piece};
pub use page::page;
pub(crate) use page::{assemble, page_in};
pub use paint::Paint;
pub(crate) use plan::{DIFFERENT_SCALES, Patch, Plan, Rect, Slab};
#[cfg(feature = "raster")]
pub use raster::Image;
pub use scene::Scene;
pub use svg::escape;
pub use tile::{Figure, Frame, Tile};
pub(crate) use window::{LONGEST_SIDE, Window};
