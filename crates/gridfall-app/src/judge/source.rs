//! A submitted source file, and the commands with which a judge compiles and runs it.

use std::borrow::Cow;
use std::ffi::OsString;
use std::path::Path;

use encoding_rs::{GB18030, UTF_8};

use super::java;
use super::limits::Limits;

/// The largest source file, in bytes. Judges commonly take a tenth of it.
pub const LARGEST_SOURCE: u64 = 1 << 20;

/// How many times the time and the memory a program gets under sanitizers.
const SANITIZER_ALLOWANCE: u32 = 3;
/// The megabytes that Java's virtual machine gets besides the heap.
const JAVA_ALLOWANCE: u64 = 256;
/// The largest stack that Java takes, in megabytes.
const JAVA_STACK: u64 = 1024;

/// The flags that make gcc stop a program at its first undefined behavior.
const SANITIZERS: &[&str] = &[
    "-O1",
    "-g",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_ASSERTIONS",
];
/// The standards of C++ that are tried in turn, since a judge lets each submission pick its own. A
/// global named `size` or `data` is right in C++14, and ambiguous from C++17 on.
const CPP_STANDARDS: [&str; 3] = ["-std=gnu++17", "-std=gnu++14", "-std=gnu++20"];

/// Compiles the file that it is given without running it, and prints the interpreter's own path.
/// A version manager's script before the interpreter would take most of each run.
const CHECK_PYTHON: &str = "import sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
sys.stdout.buffer.write(sys.executable.encode())";

/// A programming language, named for the tool that compiles it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is what its name says")]
pub enum Toolchain {
    C,
    Cpp,
    Java,
    Python,
    Rust,
}

impl Toolchain {
    /// The endings of the files that can be judged, for a message.
    pub const ENDINGS: &str = ".c, .cpp, .cc, .cxx, .java, .py, .rs";

    /// The one that the ending of `path` names.
    pub fn of(path: &Path) -> Option<Self> {
        let ending = path.extension()?.to_str()?;
        Some(match ending.to_ascii_lowercase().as_str() {
            // gcc takes a capital C for C++ too.
            "c" if ending == "C" => Self::Cpp,
            "c" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "java" => Self::Java,
            "py" => Self::Python,
            "rs" => Self::Rust,
            _ => return None,
        })
    }

    /// The name of its language.
    pub fn name(self) -> &'static str {
        match self {
            Self::C => "C",
            Self::Cpp => "C++",
            Self::Java => "Java",
            Self::Python => "Python",
            Self::Rust => "Rust",
        }
    }

    fn compiler(self) -> &'static str {
        match self {
            Self::C => "gcc",
            Self::Cpp => "g++",
            Self::Java => "javac",
            Self::Python if cfg!(windows) => "python",
            Self::Python => "python3",
            Self::Rust => "rustc",
        }
    }
}

/// `bytes` as text: by their byte order mark, else as UTF-8 if they are that, else as GBK.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let unmarked = if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        GB18030
    };
    unmarked.decode(bytes).0
}

/// One file of a person's program.
#[derive(Clone, Debug)]
pub struct Source {
    toolchain: Toolchain,
    text: String,
    file_name: String,
    sanitize: bool,
}

impl Source {
    /// The source called `name` that holds `bytes`. To `sanitize` it is to compile it with the
    /// checks for undefined behavior that its language has.
    pub fn new(toolchain: Toolchain, name: &str, bytes: &[u8], sanitize: bool) -> Self {
        let mut text = decode(bytes).into_owned();
        // A leading hyphen or at sign would make the name a compiler's option.
        let mut file_name = name.trim_start_matches(['-', '@']).to_owned();
        match toolchain {
            Toolchain::Java => {
                let stem = Path::new(&file_name).with_extension("");
                let class = java::Names::of(&text).public;
                file_name = class.unwrap_or_else(|| stem.display().to_string()) + ".java";
            }
            Toolchain::Python => text = without_coding(&text),
            _ => {}
        }
        Self {
            toolchain,
            text,
            file_name,
            sanitize,
        }
    }

    /// Its language.
    pub fn toolchain(&self) -> Toolchain {
        self.toolchain
    }

    /// Its text, to be saved as UTF-8.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The name to save it under.
    pub fn file_name(&self) -> &str {
        &self.file_name
    }

    /// Its line `number`, from 1.
    pub(super) fn line(&self, number: usize) -> Option<&str> {
        self.text.lines().nth(number.checked_sub(1)?)
    }

    /// Whether its runs are slowed and enlarged by sanitizers.
    pub fn has_sanitizers(&self) -> bool {
        self.sanitize && matches!(self.toolchain, Toolchain::C | Toolchain::Cpp)
    }

    /// What its process may use, so that its own code has `limits`.
    pub fn allowance(&self, mut limits: Limits) -> Limits {
        if self.toolchain == Toolchain::Java {
            limits.megabytes += JAVA_ALLOWANCE;
        } else if self.has_sanitizers() {
            limits.megabytes *= u64::from(SANITIZER_ALLOWANCE);
            limits.time *= SANITIZER_ALLOWANCE;
        }
        limits
    }

    /// The commands that may compile it, in the folder where it is saved. They are tried in turn.
    pub fn compile_commands(&self, limits: Limits) -> Vec<Vec<OsString>> {
        let (file, program) = (self.file_name.as_str(), program_name());
        let command = |words: &[&str]| {
            let words = [self.toolchain.compiler()]
                .into_iter()
                .chain(words.iter().copied());
            words.map(Into::into).collect()
        };
        let gcc = |language, standard| {
            // A Windows program carries the size of its stack in its file.
            let stack = format!("-Wl,--stack,{}", limits.bytes());
            let mut words = vec!["-x", language, standard, "-DONLINE_JUDGE", "-w"];
            words.extend(if self.sanitize { SANITIZERS } else { &["-O2"] });
            words.extend([file, "-o", &program, "-lm"]);
            words.extend(cfg!(windows).then_some(stack.as_str()));
            command(&words)
        };
        match self.toolchain {
            Toolchain::C => vec![gcc("c", "-std=gnu11")],
            Toolchain::Cpp => CPP_STANDARDS.map(|standard| gcc("c++", standard)).into(),
            Toolchain::Java => {
                let encoding = ["-J-Dfile.encoding=UTF-8", "-encoding", "UTF-8"];
                vec![command(
                    &[&encoding[..], &["-nowarn", "-d", ".", file]].concat(),
                )]
            }
            // Without -I, a file named like one of Python's own modules would take its place.
            Toolchain::Python => vec![command(&["-I", "-c", CHECK_PYTHON, file])],
            Toolchain::Rust => {
                let mut words = vec!["-O", "--edition=2021", "--cfg=ONLINE_JUDGE", "-Awarnings"];
                words.extend(["--crate-name=main", file, "-o", &program]);
                words.extend(self.sanitize.then_some("-Cdebug-assertions"));
                vec![command(&words)]
            }
        }
    }

    /// The command that runs it from anywhere, once it is compiled in `folder`. `printed` is the
    /// compiler's standard output.
    pub fn run_command(&self, folder: &Path, printed: &str, limits: Limits) -> Vec<OsString> {
        match self.toolchain {
            Toolchain::Java => {
                let heap = format!("-Xmx{}m", limits.megabytes);
                let stack = format!("-Xss{}m", limits.megabytes.min(JAVA_STACK));
                let assertions = if self.sanitize { "-ea" } else { "-da" };
                let flags = [
                    "-XX:+UseSerialGC",
                    "-XX:-UsePerfData",
                    "-DONLINE_JUDGE=true",
                ];
                let words = ["java", &heap, &stack, assertions].into_iter().chain(flags);
                let main = java::Names::of(&self.text).main;
                let class = ["-cp".into(), folder.into(), main.into()];
                words.map(Into::into).chain(class).collect()
            }
            Toolchain::Python => vec![printed.into(), folder.join(&self.file_name).into()],
            _ => vec![folder.join(program_name()).into()],
        }
    }

    /// The variables that its runs get.
    pub fn environment(&self) -> &'static [(&'static str, &'static str)] {
        match self.has_sanitizers() {
            // A leak is no fault at a judge. A failed check of the library aborts, and a trace
            // is what tells its line.
            true => &[
                ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:color=never"),
                ("UBSAN_OPTIONS", "print_stacktrace=1:color=never"),
            ],
            false => &[],
        }
    }
}

fn program_name() -> String {
    format!("program{}", std::env::consts::EXE_SUFFIX)
}

/// A Python source whose first two lines no longer declare an encoding, since it is now UTF-8.
fn without_coding(text: &str) -> String {
    let line = |(number, line): (usize, &str)| match line.trim_start().starts_with('#') {
        true if number < 2 => line.replace("coding", "Coding"),
        _ => line.to_owned(),
    };
    text.split_inclusive('\n').enumerate().map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_source_reads_the_same_in_each_encoding() {
        let text = "// 消除\n";
        let utf16 = ["\u{feff}", text].concat();
        let utf16: Vec<u8> = utf16.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let marked = ["\u{feff}", text].concat();
        for bytes in [
            text.as_bytes(),
            marked.as_bytes(),
            &utf16,
            b"// \xcf\xfb\xb3\xfd\n",
        ] {
            assert_eq!(decode(bytes), text);
        }
    }

    #[test]
    fn a_file_is_saved_under_a_name_that_its_compiler_takes() {
        let name = |name: &str, text: &str| {
            let toolchain = Toolchain::of(name.as_ref()).unwrap();
            Source::new(toolchain, name, text.as_bytes(), false).file_name
        };
        assert_eq!(name("张三.java", "public class Main {}"), "Main.java");
        assert_eq!(name("a.JAVA", "class Main {}"), "a.java");
        assert_eq!(name("-o.CPP", ""), "o.CPP");
    }
}
