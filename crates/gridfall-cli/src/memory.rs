//! Running out of memory, as an error like any other.
//!
//! Rust aborts when an allocation fails, which would leave drafts behind and say nothing useful.
//! This allocator is the system's, except that a failure ends the command with exit code 2.
#![allow(unsafe_code, reason = "an allocator can't be written without it")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::{self, Write};

use gridfall::Phrase;

use crate::{interrupt, locale};

static MESSAGE: Phrase = Phrase::fixed(
    "error: there is not enough memory for this input\n",
    "错误: 内存不足，无法处理这个输入\n",
);

struct Reporting;

#[global_allocator]
static ALLOCATOR: Reporting = Reporting;

// SAFETY: each method hands its arguments to `System`, and returns that block unchanged or never
// returns. None unwinds.
unsafe impl GlobalAlloc for Reporting {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller keeps the contract of the same method.
        granted(unsafe { System.alloc(layout) })
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller keeps the contract of the same method.
        granted(unsafe { System.alloc_zeroed(layout) })
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller keeps the contract of the same method, and `System` gave the block.
        granted(unsafe { System.realloc(block, layout, size) })
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the caller keeps the contract of the same method, and `System` gave the block.
        unsafe { System.dealloc(block, layout) }
    }
}

#[inline]
fn granted(block: *mut u8) -> *mut u8 {
    if block.is_null() {
        give_up();
    }
    block
}

/// It can't unwind, since that would leave the allocator.
#[cold]
extern "C" fn give_up() -> ! {
    // Standard error has no buffer, so this allocates nothing.
    let _ = io::stderr().write_all(locale::say(&MESSAGE).as_bytes());
    interrupt::abandon(2)
}
