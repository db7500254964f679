//! The statements of the three problems. Their sentences hold no sign that Markdown or LaTeX reads.

use gridfall::cases::Mechanic;
use gridfall::{Language, Phrase, phrase};

use super::problem::Problem;

const SCORING: Phrase = Phrase::fixed(
    "Each test earns its share of the points by itself.",
    "每个测试点单独计分。",
);

pub(super) struct Statement {
    pub(super) title: Phrase,
    /// The contest that first set the problem.
    pub(super) source: &'static str,
    task: Phrase,
    input: Phrase,
    output: Phrase,
}

impl Statement {
    pub(super) fn of(mechanic: Mechanic) -> Self {
        match mechanic {
            Mechanic::Drop => DROP,
            Mechanic::Clear => CLEAR,
            _ => HOLES,
        }
    }

    /// The statement without its title. `sample` lays out a sample from its number, its input and
    /// its answer.
    pub(super) fn markdown(
        &self,
        problem: &Problem,
        language: Language,
        sample: impl Fn(usize, &str, &str) -> String,
    ) -> String {
        let samples = (1..).zip(&problem.samples);
        let samples: String = samples
            .map(|(number, case)| sample(number, &case.input(), &case.answer()))
            .collect();
        let rows =
            Phrase::from_fn(|language| subtask_rows(problem, language, ["| ", " | ", " |\n"]));
        let (seconds, megabytes) = (problem.limits.time.as_secs_f64(), problem.limits.megabytes);
        let Self {
            source,
            task,
            input,
            output,
            ..
        } = self;
        let text = phrase!(
            "## Task\n\n{task}\n\n## Input\n\n{input}\n\n## Output\n\n{output}\n\n## Samples\n\n{samples}\
             ## Limits and scoring\n\nA run has {seconds} s and {megabytes} MB. {scoring}\n\n\
             | Subtask | Points | Limits |\n| --- | --- | --- |\n{rows}\nThe problem was first set in {source}.\n",
            "## 题目描述\n\n{task}\n\n## 输入格式\n\n{input}\n\n## 输出格式\n\n{output}\n\n## 样例\n\n{samples}\
             ## 限制与计分\n\n时间限制 {seconds} 秒，内存限制 {megabytes} MB。{scoring}\n\n\
             | 子任务 | 分值 | 限制 |\n| --- | --- | --- |\n{rows}\n题目原型出自 {source}。\n",
            task,
            input,
            output,
            rows,
            scoring = SCORING,
        );
        text.get(language).to_owned()
    }

    /// The statement in English, for Kattis, which adds the samples and the limits itself.
    pub(super) fn latex(&self, problem: &Problem) -> String {
        let scoring = SCORING;
        let parts = [&self.title, &self.task, &self.input, &self.output, &scoring];
        let [title, task, input, output, scoring] = parts.map(|part| part.get(Language::English));
        let rows = subtask_rows(problem, Language::English, ["", " & ", " \\\\\n"]);
        format!(
            "\\problemname{{{title}}}\n\n{task}\n\n\\section*{{Input}}\n\n{input}\n\n\
             \\section*{{Output}}\n\n{output}\n\n\\section*{{Scoring}}\n\n{scoring}\n\n\
             \\begin{{tabular}}{{lll}}\nSubtask & Points & Limits \\\\\n\\hline\n{rows}\\end{{tabular}}\n"
        )
    }
}

/// A row for each subtask, with what comes before, between and after its cells.
fn subtask_rows(problem: &Problem, language: Language, [start, between, end]: [&str; 3]) -> String {
    let rows = (1..).zip(&problem.subtasks).map(|(number, subtask)| {
        let (points, condition) = (subtask.points(), subtask.condition.get(language));
        format!("{start}{number}{between}{points}{between}{condition}{end}")
    });
    rows.collect()
}

const DROP: Statement = Statement {
    title: Phrase::fixed("Falling Piece", "下落的板块"),
    source: "CCF CSP 201604-2",
    task: Phrase::fixed(
        "A board has 15 rows and 10 columns, and each of its cells is empty or full. Full cells stay where they are, even with nothing under them.\n\n\
         A piece of four cells starts above the board and falls straight down as one rigid shape, without turning. It stops when one more step would move any of its cells into a full cell or below the last row. No row is removed, even if it is now full. Find the board after the piece has stopped.",
        "有一张 15 行 10 列的方格图，每个格子要么是空的，要么放着方块。已有的方块不会移动，即使下方悬空。\n\n\
         一个由四个方块组成的板块从方格图上方竖直落下，途中不旋转、不变形。如果再落一格就会有方块碰到已有的方块或越过最后一行，板块就停下。即使某一行被填满，也不消除。求板块停下后的方格图。",
    ),
    input: Phrase::fixed(
        "The first 15 lines give the board from the top down. Each holds 10 numbers: 0 for an empty cell and 1 for a full one. The top four rows are empty.\n\n\
         The next 4 lines hold 4 numbers each, and give the pattern of the piece. Exactly four of them are 1, and those cells are connected by their sides.\n\n\
         The last line holds a number from 1 to 7: the column of the board that lies under the leftmost column of the pattern, even if that column of the pattern is empty. Columns are counted from 1.",
        "前 15 行自上而下给出方格图，每行 10 个数：0 表示空格，1 表示方块。最上面四行保证是空的。\n\n\
         接下来 4 行每行 4 个数，给出板块的图案。其中恰有四个 1，且它们通过公共边连成一块。\n\n\
         最后一行是一个 1 到 7 的整数，表示图案最左边一列对着方格图的第几列（列从 1 开始编号）。即使图案的最左边一列是空的，也以这一列为准。",
    ),
    output: Phrase::fixed(
        "Print the board with the piece in place: 15 lines of 10 numbers, with one space between numbers.",
        "输出板块停下后的方格图：共 15 行，每行 10 个数，相邻两数之间用一个空格分隔。",
    ),
};

const CLEAR: Statement = Statement {
    title: Phrase::fixed("Three in a Line", "三连消除"),
    source: "CCF CSP 201512-2",
    task: Phrase::fixed(
        "Each cell of a board holds a tile of some color. A run is three or more tiles of one color that follow each other in a row or in a column.\n\n\
         All tiles that lie in a run are removed at the same moment. A tile may lie in both a run of its row and a run of its column. This happens once, and no tile falls afterward. Find what is left.",
        "棋盘的每个格子上都有一枚带颜色的棋子。同一行或同一列中，连续三枚或更多颜色相同的棋子称为一个连串。\n\n\
         所有位于连串中的棋子在同一时刻被消除；一枚棋子可以同时属于横向和纵向的连串。消除只进行一次，之后棋子不会下落。求消除后的棋盘。",
    ),
    input: Phrase::fixed(
        "The first line holds the number of rows and the number of columns, each from 1 to 30. Each further line gives one row, from the top down, as the colors of its tiles. A color is a number from 1 to 9.",
        "第一行两个整数，依次是行数和列数，都在 1 到 30 之间。之后自上而下每行给出棋盘一行棋子的颜色，颜色是 1 到 9 的整数。",
    ),
    output: Phrase::fixed(
        "Print the board, one line for each row, with one space between numbers. Print 0 for a tile that was removed, and the color of any other.",
        "逐行输出棋盘，相邻两数之间用一个空格分隔。被消除的棋子输出 0，其余棋子输出它的颜色。",
    ),
};

const HOLES: Statement = Statement {
    title: Phrase::fixed("Sealed Holes", "积木与洞"),
    source: "HNOI 2009",
    task: Phrase::fixed(
        "Rectangular blocks fall, one after another, onto a level ground that has no end. A block falls straight down from high above, until its bottom meets the ground or the top of another block along a positive length. To touch at a single point does not hold it up. Once it has stopped, it never moves again.\n\n\
         A hole is an empty region of positive area that blocks and the ground close in on all sides. Blocks that touch at a single point do seal it there. For each block, find how many new holes there are once it has stopped.",
        "若干矩形积木依次落到一条无限长的水平地面上。每块积木从高处竖直落下，直到它的底边与地面或另一块积木的顶边有一段长度为正的接触；只在一个点相碰不能托住它。积木停下后不再移动。\n\n\
         被积木和地面完全围住、面积为正的空白区域称为洞。积木只在一个点相碰，也算在那里封住了。对每块积木，求它停下后新出现了多少个洞。",
    ),
    input: Phrase::fixed(
        "The first line holds the number of blocks, from 1 to 100000. Each further line gives one block, in the order in which they fall, as three integers L, R and H. The block spans from L to R, and is H high. L is less than R, both are from 0 to 100000, and H is from 1 to 1000.",
        "第一行一个整数，表示积木的块数，在 1 到 100000 之间。之后按下落顺序，每行三个整数 L、R、H，表示一块横跨 L 到 R、高为 H 的积木。L 小于 R，两者都在 0 到 100000 之间；H 在 1 到 1000 之间。",
    ),
    output: Phrase::fixed(
        "Print one line for each block, with the number of holes that it newly seals.",
        "每块积木输出一行，表示它新封住的洞的个数。",
    ),
};
