//! A falling rectangle.

/// A rectangle that spans x from `left` to `right`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Block {
    pub(super) left: i32,
    pub(super) right: i32,
    height: u32,
}

/// Why three numbers make no block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BlockError {
    /// An edge lies beyond [`Block::LIMIT`].
    #[error("left and right must be from -{0} to {0}", Block::LIMIT)]
    Edge,
    /// The left edge is not left of the right one.
    #[error("left must be less than right")]
    Width,
    /// The height is below 1 or above [`Block::LIMIT`].
    #[error("height must be from 1 to {}", Block::LIMIT)]
    Height,
}

impl Block {
    /// The greatest height, and the farthest that an edge lies from 0: 10^9.
    pub const LIMIT: i64 = 1_000_000_000;

    /// The block from `left` to `right`, `height` high.
    ///
    /// # Errors
    ///
    /// Fails unless `left` is less than `right`, the height is positive, and all three are within
    /// [`LIMIT`](Self::LIMIT).
    #[inline]
    pub const fn new(left: i64, right: i64, height: i64) -> Result<Self, BlockError> {
        if left >= right {
            Err(BlockError::Width)
        } else if left < -Self::LIMIT || right > Self::LIMIT {
            Err(BlockError::Edge)
        } else if height < 1 || height > Self::LIMIT {
            Err(BlockError::Height)
        } else {
            Ok(Self {
                left: left as i32,
                right: right as i32,
                height: height as u32,
            })
        }
    }

    /// The x of its left side.
    pub const fn left(self) -> i64 {
        self.left as i64
    }

    /// The x of its right side.
    pub const fn right(self) -> i64 {
        self.right as i64
    }

    /// Its height.
    pub const fn height(self) -> i64 {
        self.height as i64
    }
}
