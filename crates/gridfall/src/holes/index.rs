//! An ordered map from x to a slot, for the sparse skyline.
//!
//! It is a B+ tree. The standard library's `BTreeMap` searches each node with branches, can't
//! give both neighbors of a key in one descent, and can't look up several keys side by side.
//! Nodes are never merged, only freed when empty: the height stays logarithmic in the number of
//! insertions, and that is the bound that a pile needs.

use std::hint::select_unpredictable;

/// The number of entries in a node. It is small in tests, so that many levels grow and shrink.
const WIDTH: usize = if cfg!(test) { 4 } else { 32 };

/// Stands for no key: it fills the unused end of a node, and follows the last key of the map.
pub(super) const NO_KEY: i32 = i32::MAX;

/// Entries in rising order of key. In a leaf, each value is a slot. In any other node, it is a
/// child, and its key is the child's least key.
#[derive(Clone, Debug)]
#[repr(align(64))]
struct Node {
    keys: [i32; WIDTH],
    values: [u32; WIDTH],
}

impl Node {
    const EMPTY: Self = Self {
        keys: [NO_KEY; WIDTH],
        values: [0; WIDTH],
    };

    /// The place of the last key that is at most `key`. There must be one.
    ///
    /// Halving has no branch to mispredict. Counting all keys is slower, even in vectors.
    #[inline(always)]
    fn floor(&self, key: i32) -> usize {
        let mut place = 0;
        for level in (0..WIDTH.ilog2()).rev() {
            let further = place + (1 << level);
            place = select_unpredictable(self.keys[further % WIDTH] <= key, further, place);
        }
        place % WIDTH
    }

    /// The key after `place`, or `otherwise` where this node has none.
    #[inline(always)]
    fn key_after(&self, place: usize, otherwise: i32) -> i32 {
        self.keys
            .get(place + 1)
            .map_or(otherwise, |&key| key.min(otherwise))
    }

    #[inline(always)]
    fn is_full(&self) -> bool {
        self.keys[WIDTH - 1] != NO_KEY
    }

    /// Puts an entry at `place`, in a node that is not full.
    #[inline(always)]
    fn insert(&mut self, place: usize, key: i32, value: u32) {
        self.keys.copy_within(place..WIDTH - 1, place + 1);
        self.values.copy_within(place..WIDTH - 1, place + 1);
        (self.keys[place], self.values[place]) = (key, value);
    }

    #[inline(always)]
    fn remove(&mut self, place: usize) {
        self.keys.copy_within(place + 1.., place);
        self.values.copy_within(place + 1.., place);
        self.keys[WIDTH - 1] = NO_KEY;
    }

    /// Moves the upper half of the entries to a new node.
    fn split(&mut self) -> Self {
        let mut upper = Self::EMPTY;
        upper.keys[..WIDTH / 2].swap_with_slice(&mut self.keys[WIDTH / 2..]);
        upper.values[..WIDTH / 2].copy_from_slice(&self.values[WIDTH / 2..]);
        upper
    }
}

/// A leaf that a lookup reached.
#[derive(Clone, Copy, Debug)]
struct Leaf {
    node: u32,
    /// The least key after the leaf, or `i32::MIN` where the tree may have changed its shape since.
    end: i32,
}

/// The map. It always holds `i32::MIN`, with slot 0, so that every other key has one before it.
#[derive(Clone, Debug)]
pub(super) struct Index {
    nodes: Vec<Node>,
    free: Vec<u32>,
    root: u32,
    /// The levels above the leaves.
    height: u32,
    /// The leaf that the last lookup reached, where a narrow block makes all its changes.
    last: Leaf,
    /// The leaves that [`slots_near`](Self::slots_near) found for the lookups to come, last first.
    expected: Vec<Leaf>,
}

impl Index {
    pub(super) fn new() -> Self {
        let mut root = Node::EMPTY;
        root.keys[0] = i32::MIN;
        Self {
            nodes: vec![root],
            free: Vec::new(),
            root: 0,
            height: 0,
            last: Leaf {
                node: 0,
                end: i32::MIN,
            },
            expected: Vec::new(),
        }
    }

    /// The slot of the last key that is at most `key`, and the key after that one.
    #[inline(always)]
    pub(super) fn around(&mut self, key: i32) -> (u32, i32) {
        let ((mut value, mut next), mut levels) = ((self.root, NO_KEY), self.height + 1);
        if let Some(Leaf { node, end }) = self.expected.pop()
            && (self.nodes[node as usize].keys[0]..end).contains(&key)
        {
            (value, next, levels) = (node, end, 1);
        }
        for _ in 0..levels {
            self.last = Leaf {
                node: value,
                end: next,
            };
            let node = &self.nodes[value as usize];
            let place = node.floor(key);
            (value, next) = (node.values[place], node.key_after(place, next));
        }
        (value, next)
    }

    /// For each of `keys`, the slot of the last key that is at most it, and that of the next in the
    /// same leaf. All descend level by level, so that their waits for memory overlap.
    #[inline(always)]
    pub(super) fn slots_near<const N: usize>(&mut self, keys: &[i32; N]) -> [[u32; 2]; N] {
        let mut values = [[self.root; 2]; N];
        let mut nexts = [NO_KEY; N];
        for level in 0..=self.height {
            if level == self.height {
                let leaf = |(&[node, _], end): (&[u32; 2], i32)| Leaf { node, end };
                self.expected.clear();
                self.expected
                    .extend(values.iter().zip(nexts).map(leaf).rev());
            }
            // A search is too long for the processor to see many of them at once.
            let ends = |&[node, _]: &[u32; 2]| {
                let Node { keys, values } = &self.nodes[node as usize];
                keys[0] ^ keys[WIDTH - 1] ^ (values[0] ^ values[WIDTH - 1]) as i32
            };
            std::hint::black_box(values.iter().map(ends).fold(0, i32::wrapping_add));
            for ((pair, next), &key) in values.iter_mut().zip(&mut nexts).zip(keys) {
                let node = &self.nodes[pair[0] as usize];
                let place = node.floor(key);
                *next = node.key_after(place, *next);
                *pair = [node.values[place], node.values[(place + 1) % WIDTH]];
            }
        }
        values
    }

    /// Adds `key`, which is not in the map.
    #[inline(always)]
    pub(super) fn insert(&mut self, key: i32, slot: u32) {
        let leaf = &mut self.nodes[self.last.node as usize];
        if leaf.keys[0] < key && key < self.last.end && !leaf.is_full() {
            leaf.insert(leaf.floor(key) + 1, key, slot);
        } else {
            self.insert_from_root(key, slot);
        }
    }

    fn insert_from_root(&mut self, key: i32, slot: u32) {
        self.last.end = i32::MIN;
        if self.nodes[self.root as usize].is_full() {
            let mut root = Node::EMPTY;
            root.insert(0, i32::MIN, self.root);
            self.root = self.add(root);
            self.height += 1;
        }
        // A full node is split on the way down, so that its parent always has room.
        let mut node = self.root as usize;
        for _ in 0..self.height {
            let mut place = self.nodes[node].floor(key);
            let child = self.nodes[node].values[place];
            if self.nodes[child as usize].is_full() {
                let upper = self.nodes[child as usize].split();
                let (least, upper) = (upper.keys[0], self.add(upper));
                self.nodes[node].insert(place + 1, least, upper);
                for leaf in self.expected.iter_mut().filter(|leaf| leaf.node == child) {
                    leaf.end = least;
                }
                place += usize::from(least < key);
            }
            node = self.nodes[node].values[place] as usize;
        }
        let leaf = &mut self.nodes[node];
        leaf.insert(leaf.floor(key) + 1, key, slot);
    }

    /// Removes `key`, which is in the map, and returns its slot and the key after it.
    #[inline(always)]
    pub(super) fn remove(&mut self, key: i32) -> (u32, i32) {
        // A leaf's least key also stands in the nodes above it.
        let leaf = &mut self.nodes[self.last.node as usize];
        if key <= leaf.keys[0] || self.last.end <= key {
            return self.remove_from_root(key);
        }
        let place = leaf.floor(key);
        let removed = (leaf.values[place], leaf.key_after(place, self.last.end));
        leaf.remove(place);
        removed
    }

    fn remove_from_root(&mut self, key: i32) -> (u32, i32) {
        self.last.end = i32::MIN;
        self.expected.clear();
        let removed = self.remove_under(self.root as usize, self.height, key, NO_KEY);
        while self.height > 0 && self.nodes[self.root as usize].keys[1] == NO_KEY {
            self.free.push(self.root);
            self.root = self.nodes[self.root as usize].values[0];
            self.height -= 1;
        }
        removed
    }

    fn remove_under(&mut self, node: usize, height: u32, key: i32, next: i32) -> (u32, i32) {
        let place = self.nodes[node].floor(key);
        let (value, next) = (
            self.nodes[node].values[place],
            self.nodes[node].key_after(place, next),
        );
        if height == 0 {
            self.nodes[node].remove(place);
            return (value, next);
        }
        let removed = self.remove_under(value as usize, height - 1, key, next);
        if self.nodes[node].keys[place] == key {
            match self.nodes[value as usize].keys[0] {
                NO_KEY => {
                    self.nodes[node].remove(place);
                    self.free.push(value);
                }
                least => self.nodes[node].keys[place] = least,
            }
        }
        removed
    }

    fn add(&mut self, node: Node) -> u32 {
        store(&mut self.nodes, &mut self.free, node)
    }
}

/// Puts `item` in a `free` place of `items`, or else at the end, and returns its index.
///
/// There are fewer than 2^31 different x, so an index fits.
#[inline]
pub(super) fn store<T>(items: &mut Vec<T>, free: &mut Vec<u32>, item: T) -> u32 {
    let Some(index) = free.pop() else {
        items.push(item);
        return items.len() as u32 - 1;
    };
    items[index as usize] = item;
    index
}
