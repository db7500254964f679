//! The TypeScript type of each argument and result, as `web/package` declares it.
//!
//! To Rust each is any JavaScript value at all, so that a caller who ignores the types gets an
//! error from [`convert`](crate::convert), and never a trap.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const IMPORTS: &str = r#"
import type * as T from "../types/index.js";
import type * as Studio from "../types/studio.js";
"#;

macro_rules! types {
    ($($name:ident = $declared:literal,)*) => {
        #[wasm_bindgen]
        extern "C" {
            $(
                #[wasm_bindgen(typescript_type = $declared)]
                pub type $name;
            )*
        }
    };
}

types! {
    Text = "T.Text",
    Count = "number",
    Deal = "T.Deal",
    OnProgress = "T.OnProgress",

    Problem = "T.Problem",
    Language = "T.Language",
    ReadOptions = "T.ReadOptions",
    DropOptions = "T.DropOptions",
    DropSolution = "T.DropSolution",
    ClearOptions = "T.ClearOptions",
    ClearSolution = "T.ClearSolution",
    Landings = "T.Landing[]",

    LevelInfo = "T.LevelInfo",
    Match3State = "T.Match3State",
    Match3Outcome = "T.Match3Outcome",
    Swap = "T.Swap",
    MaybeSwap = "T.Swap | null",
    Swaps = "T.Swap[]",
    Booster = "T.Booster",
    Match3Bot = "T.Match3Bot",
    PlaytestOptions = "T.PlaytestOptions",
    Summary = "T.Summary",
    TuneOptions = "T.TuneOptions",
    Tuning = "T.Tuning",

    StackerOptions = "T.StackerOptions",
    StackerState = "T.StackerState",
    StackerOutcome = "T.StackerOutcome",
    MaybeStackerOutcome = "T.StackerOutcome | null",
    StackerBot = "T.StackerBot",
    Input = "T.Input",
    Placement = "T.Placement",
    Placements = "T.Placed[]",
    Pages = "T.Page[]",
    NewPages = "T.NewPage[]",
    Question = "T.Question",
    Chance = "T.Chance",
    Solutions = "T.Solutions",

    Figure = "Studio.Figure",
    LessonReport = "Studio.LessonReport",
    Step = "Studio.Step",
    Verdict = "Studio.Verdict",
    Names = "string[]",
    GenerateOptions = "Studio.GenerateOptions",
    SuiteOptions = "Studio.SuiteOptions",
    MaybeSketch = "Studio.Sketch | null",
    Change = "Studio.Change",
    PlayAction = "Studio.PlayAction",
    PlayView = "Studio.PlayView",
    PracticeOptions = "Studio.PracticeOptions",
    Handling = "Studio.Handling",
    Files = "[name: string, text: string][]",
    StackerAction = "Studio.StackerAction",
    PracticeView = "Studio.PracticeView",
}
