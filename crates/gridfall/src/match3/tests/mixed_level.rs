//! Writes levels that mix all mechanics at random. The fuzzer compiles this file too, so it uses
//! nothing of the crate.

/// Gives a number below its argument.
pub(crate) type Choose<'a> = &'a mut dyn FnMut(usize) -> usize;

/// The text of a level of at most `side` rows and columns. About half of them are valid.
pub(crate) fn mixed_level(choose: Choose, side: usize) -> String {
    let (rows, columns) = (side - choose(side - 2), side - choose(side - 2));
    let mut writer = Writer {
        choose,
        columns,
        cells: vec![Vec::new(); rows * columns],
        kinds: Vec::new(),
    };
    // Three colors on a large board cascade for ever, which is slow and tested elsewhere.
    let colors = (4 + writer.below(3)).max(if rows * columns > 30 { 5 } else { 4 });
    let mut text = format!("colors = {colors}\nmoves = 12\n");
    let tap = writer.one_in(4);
    text += &writer.rules(tap);
    text += &writer.kinds();
    writer.fill_cells(tap);
    writer.lay_belts();
    writer.open_portals();
    text + &writer.goals() + &writer.layout()
}

struct Writer<'a> {
    choose: Choose<'a>,
    columns: usize,
    /// The pairs of each cell's entry in the legend, row by row.
    cells: Vec<Vec<String>>,
    /// The name and the place of each kind.
    kinds: Vec<(String, &'static str)>,
}

const GAP: &str = "gap = true";

impl Writer<'_> {
    fn below(&mut self, bound: usize) -> usize {
        (self.choose)(bound)
    }

    fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == odds - 1
    }

    fn any<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    fn rules(&mut self, tap: bool) -> String {
        let (shuffle, stripes) = (!self.one_in(8), self.any(&["across", "along", "swipe"]));
        let flags = [
            ("tap", tap),
            ("shuffle", shuffle),
            ("redeal", shuffle && self.one_in(2)),
            ("specials", !self.one_in(8)),
            ("squares", self.one_in(3)),
            ("slide", self.one_in(2)),
            ("bombs_fire_twice", self.one_in(3)),
        ];
        let flags = flags.map(|(key, flag)| format!("rules.{key} = {flag}\n"));
        flags.concat() + &format!("rules.stripes = '{stripes}'\nrules.move_bonus = 50\n")
    }

    fn kinds(&mut self) -> String {
        let built_in = [("jelly", "under"), ("crate", "cell"), ("lock", "over")];
        self.kinds = built_in.map(|(name, place)| (name.into(), place)).into();
        for number in 0..self.any(&[0, 1, 2, 3, 4, 16]) {
            let place = self.any(&["under", "cell", "over", "loose", "loose"]);
            let has_own_property = place != "cell" && self.one_in(2);
            let name = match (place, has_own_property) {
                ("under", true) => "paints",
                ("over", true) => "hides",
                ("loose", true) => "leaves",
                _ => "plain",
            };
            self.kinds.push((format!("{name}_{number}"), place));
        }
        let own = self.kinds.split_at(built_in.len()).1.to_vec();
        own.iter()
            .map(|(name, place)| self.kind(name, place))
            .collect()
    }

    fn kind(&mut self, name: &str, place: &str) -> String {
        let mut pairs = vec![format!("place = '{place}'")];
        let property = name.split('_').next().filter(|&it| it != "plain");
        pairs.extend(property.map(|property| format!("{property} = true")));
        if property != Some("paints") && self.one_in(2) {
            let mut ways = vec!["beside", "blast"];
            ways.extend(
                matches!(place, "under" | "over")
                    .then_some("run")
                    .filter(|_| property.is_none()),
            );
            ways.retain(|_| self.one_in(2));
            pairs.push(format!("hit_by = {ways:?}"));
        } else if property.is_none() && self.one_in(3) {
            pairs.push(format!("color = '{}'", self.any(&["red", "green"])));
        }
        let (made, _) = self.any(&self.kinds.clone());
        let others = [
            (3, "stops_stripes = true".into()),
            (4, "spreads = true".into()),
            (
                5,
                format!("makes = '{made}', every = {}", 1 + self.below(3)),
            ),
            (3, format!("most = {}", 1 + self.below(6))),
        ];
        pairs.extend(
            others
                .into_iter()
                .filter(|it| self.one_in(it.0))
                .map(|it| it.1),
        );
        format!("kinds.{name} = {{ {} }}\n", pairs.join(", "))
    }

    /// A random kind of `place` with its layers, if there is one.
    fn blocker(&mut self, place: &str) -> Option<String> {
        let kinds = self.kinds.iter().filter(|kind| kind.1 == place);
        let names: Vec<_> = kinds.map(|kind| kind.0.clone()).collect();
        let name = (!names.is_empty()).then(|| self.any(&names))?;
        let layers = if name.starts_with("paints") {
            1
        } else {
            self.any(&[1, 1, 2, 7])
        };
        Some(format!("{name} = {layers}"))
    }

    fn fill_cells(&mut self, tap: bool) {
        // Each feature is absent, rare or common in a level.
        let odds = [(); 11].map(|()| self.any(&[usize::MAX, usize::MAX, 25, 8]));
        let countdown = self.any(&[1, 3, 9, 99]);
        for index in 0..self.cells.len() {
            let [
                gap,
                under,
                filled,
                loose,
                over,
                special,
                timed,
                empty,
                wall,
                exit,
                entry,
            ] = odds.map(|odds| odds != usize::MAX && self.one_in(odds));
            if gap {
                self.cells[index] = vec![GAP.into()];
                continue;
            }
            let name = self.any(&["row_stripe", "column_stripe", "bomb", "color_bomb", "flyer"]);
            let content = match () {
                () if filled => self.blocker("cell"),
                () if loose => self.blocker("loose"),
                () if special => Some(format!("special = '{name}'")),
                () if timed => Some(format!("countdown = {}", countdown + 2)),
                () if empty && !over => Some("empty = true".into()),
                () => (!tap && self.one_in(30)).then(|| "color = 'red'".into()),
            };
            let mut pairs = Vec::from_iter(content);
            pairs.extend(under.then(|| self.blocker("under")).flatten());
            let is_covered = over || filled && self.one_in(4);
            let cover = is_covered.then(|| self.blocker("over")).flatten();
            pairs.extend(cover.filter(|cover| !(filled && cover.starts_with("lock"))));
            let side = self.any(&["above", "below", "left", "right"]);
            pairs.extend(wall.then(|| format!("walls = ['{side}']")));
            pairs.extend(exit.then(|| "exit = true".into()));
            if entry || index < self.columns && !self.one_in(8) {
                pairs.push("entry = true".into());
                pairs.extend((odds[3] != usize::MAX || odds[6] == 8).then(|| self.spawns(name)));
            }
            self.cells[index] = pairs;
        }
    }

    fn spawns(&mut self, special: &str) -> String {
        let loose = self.kinds.iter().filter(|kind| kind.1 == "loose");
        let mut names: Vec<_> = loose.map(|kind| kind.0.clone()).take(3).collect();
        names.extend([special.into(), "countdown".into()]);
        names.retain(|_| self.one_in(2));
        let chances: Vec<_> = names.iter().map(|name| format!("{name} = 0.12")).collect();
        format!("spawns = {{ {} }}", chances.join(", "))
    }

    /// Whether the cell at `index` is on the board, and has no pair that starts with `key`.
    fn is_free(&self, index: usize, key: &str) -> bool {
        let is_taken = |pair: &String| pair == GAP || pair.starts_with(key);
        (self.cells.get(index)).is_some_and(|pairs| !pairs.iter().any(is_taken))
    }

    /// Straight belts, belts with a turn, and rings.
    fn lay_belts(&mut self) {
        const SHAPES: [&str; 6] = ["rrr", "llll", "ddd", "uu", "rdd", "rdlu"];
        for _ in 0..self.any(&[0, 0, 1, 2]) {
            let (mut index, mut path) = (self.below(self.cells.len()), Vec::new());
            for step in self.any(&SHAPES).chars() {
                let (side, offset) = match step {
                    'r' => ("right", 1),
                    'l' => ("left", -1),
                    'd' => ("below", self.columns as isize),
                    _ => ("above", -(self.columns as isize)),
                };
                path.push((index, side));
                index = index.wrapping_add_signed(offset);
            }
            if path.iter().all(|&(index, _)| self.is_free(index, "belt")) {
                for (index, side) in path {
                    self.cells[index].push(format!("belt = '{side}'"));
                }
            }
        }
    }

    fn open_portals(&mut self) {
        for name in 0..self.any(&[0, 0, 1, 4]) {
            let [from, to] = [(); 2].map(|()| self.below(self.cells.len()));
            if self.is_free(from, "portal_in") && self.is_free(to, "portal_out") {
                self.cells[from].push(format!("portal_in = 'p{name}'"));
                self.cells[to].push(format!("portal_out = 'p{name}'"));
            }
        }
    }

    fn goals(&mut self) -> String {
        let mut goals = vec![
            "red = 30".into(),
            "score = 2000".into(),
            "stripes = 2".into(),
        ];
        for (name, _) in self.kinds.clone() {
            let is_drawn = |pair: &String| pair.contains(&format!("{name} ="));
            if self.cells.iter().flatten().any(is_drawn) {
                let ending = if matches!(&*name, "crate" | "lock") {
                    "s"
                } else {
                    ""
                };
                goals.push(format!(
                    "{name}{ending} = {}",
                    self.any(&["'all'", "'all'", "1", "3"])
                ));
            }
        }
        let odds = goals.len().div_ceil(2);
        goals.retain(|_| self.one_in(odds));
        goals.iter().map(|goal| format!("goals.{goal}\n")).collect()
    }

    /// Each cell that is more than a random tile gets a character of its own.
    fn layout(&self) -> String {
        let (mut legend, mut layout) = (String::new(), String::new());
        for (index, (pairs, own)) in self.cells.iter().zip('Ā'..).enumerate() {
            if pairs.is_empty() {
                layout.push('.');
            } else {
                layout.push(own);
                legend += &format!("legend.'{own}' = {{ {} }}\n", pairs.join(", "));
            }
            layout.extend((index % self.columns == self.columns - 1).then_some('\n'));
        }
        format!("{legend}layout = '''\n{layout}'''\n")
    }
}
