//! The names in a Java source that decide what its file must be called and which class to run.

/// What `javac` and `java` need to know of a source.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Names {
    /// The public class, which must give the file its name.
    pub(super) public: Option<String>,
    /// The class that has `main`, with its package.
    pub(super) main: String,
}

impl Names {
    pub(super) fn of(source: &str) -> Self {
        let tokens = tokens(source);
        let (mut package, mut public, mut main) = (String::new(), None, None);
        let (mut class, mut is_public) = ("Main", false);
        // For each open brace, the class whose body it is.
        let (mut open, mut declared): (Vec<Option<&str>>, _) = (Vec::new(), None);
        for at in 0..tokens.len() {
            match &tokens[at..] {
                ["{", ..] => open.push(declared.take()),
                ["}", ..] => drop(open.pop()),
                ["package", rest @ ..] if open.is_empty() => {
                    let parts = rest.iter().take_while(|part| **part != ";");
                    package = parts.map(|part| format!("{part}.")).collect();
                }
                ["public", ..] if open.is_empty() => is_public = true,
                ["class" | "interface" | "enum" | "record", name, ..] if is_name(name) => {
                    (class, declared) = (name, Some(*name));
                    if std::mem::take(&mut is_public) {
                        public = Some(class.to_owned());
                    }
                }
                ["void", "main", ..] => {
                    let path = open.iter().flatten().copied().collect::<Vec<_>>().join("$");
                    if !path.is_empty() && (main.is_none() || public.as_ref() == Some(&path)) {
                        main = Some(path);
                    }
                }
                _ => {}
            }
        }
        let main = package + main.as_deref().unwrap_or(class);
        Self { public, main }
    }
}

fn is_name(token: &str) -> bool {
    token.starts_with(is_letter)
}

fn is_letter(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// The words, braces and semicolons outside comments and literals.
fn tokens(mut source: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    while let Some(first) = source.chars().next() {
        let past = |from: usize, end: &str| match source[from..].find(end) {
            Some(at) => from + at + end.len(),
            None => source.len(),
        };
        let length = match first {
            '/' if source.starts_with("//") => past(2, "\n"),
            '/' if source.starts_with("/*") => past(2, "*/"),
            '"' if source.starts_with("\"\"\"") => past(3, "\"\"\""),
            '"' | '\'' => literal_length(source, first),
            _ if is_letter(first) => source.find(|c| !is_letter(c)).unwrap_or(source.len()),
            _ => first.len_utf8(),
        };
        if is_letter(first) || matches!(first, '{' | '}' | ';') {
            tokens.push(&source[..length]);
        }
        source = &source[length..];
    }
    tokens
}

/// The length of the literal that starts `source` with `quote`.
fn literal_length(source: &str, quote: char) -> usize {
    let mut escaped = true;
    let ends = |c| {
        let is_end = c == quote && !escaped;
        escaped = c == '\\' && !escaped;
        is_end
    };
    source.find(ends).map_or(source.len(), |end| end + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_public_class_and_the_main_class_are_found() {
        let main = "public static void main(String[] a) {}";
        for (source, public, run) in [
            (
                format!("public class Main {{ {main} }}"),
                Some("Main"),
                "Main",
            ),
            (
                format!("class A {{}} class 消除 {{ {main} }} class B {{}}"),
                None,
                "消除",
            ),
            (
                format!("package csp.y2015; public final class T {{ {main} }}"),
                Some("T"),
                "csp.y2015.T",
            ),
            (
                format!("class A {{ {main} }} public class B {{ {main} }}"),
                Some("B"),
                "B",
            ),
            (
                format!("class A {{ public static class B {{ {main} }} }}"),
                None,
                "A$B",
            ),
            (
                format!(
                    "// public class Old\n/* {{ */ class A {{ char c = '{{'; String s = \"\\\"}}\"; {main} }}"
                ),
                None,
                "A",
            ),
            ("\"".into(), None, "Main"),
        ] {
            let names = Names::of(&source);
            assert_eq!(
                (names.public.as_deref(), &*names.main),
                (public, run),
                "{source}"
            );
        }
    }
}
