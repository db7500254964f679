//! Finding the report of UndefinedBehaviorSanitizer or AddressSanitizer in standard error.

/// The lines of a report that are kept. The rest describes memory byte by byte.
const KEPT_LINES: usize = 8;
const UNDEFINED: &str = ": runtime error: ";
const ADDRESS: &str = "ERROR: AddressSanitizer: ";

/// What a sanitizer found.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Report {
    /// The fault, without the addresses that change from run to run.
    pub(super) fault: String,
    /// The name of the program's file, and the line in it.
    pub(super) place: Option<(String, usize)>,
    /// The first lines of the report.
    pub(super) text: String,
}

impl Report {
    /// The first report in `errors`.
    pub(super) fn find(errors: &str) -> Option<Self> {
        let mut lines = errors.lines();
        let (first, fault, location) = lines.find_map(|line| {
            if let Some((_, rest)) = line.split_once(ADDRESS) {
                return Some(match rest.split(' ').next()? {
                    "ABRT" => (line, cause_of_abort(errors), None),
                    fault => (line, fault, None),
                });
            }
            let (location, fault) = line.split_once(UNDEFINED)?;
            place(location)?;
            Some((line, fault, Some(location)))
        })?;
        let frames = lines
            .clone()
            .filter(|line| line.trim_start().starts_with('#'));
        let mut locations = location
            .into_iter()
            .chain(frames.filter_map(frame_location));
        let steady = |word| {
            if str::contains(word, "0x") {
                "0x…"
            } else {
                word
            }
        };
        let is_telling = |line: &&str| match frame_location(line) {
            Some(location) if line.trim_start().starts_with('#') => own_place(location).is_some(),
            _ => !line.trim().is_empty(),
        };
        let kept = [first]
            .into_iter()
            .chain(lines.take_while(|line| !line.is_empty()).filter(is_telling));
        Some(Self {
            fault: fault.split(' ').map(steady).collect::<Vec<_>>().join(" "),
            place: locations.find_map(own_place),
            text: kept
                .take(KEPT_LINES)
                .map(|line| format!("{line}\n"))
                .collect(),
        })
    }
}

/// The end of a frame such as `#0 0x55d0 in f(int, int) my dir/a.cpp:12`, after its function.
fn frame_location(frame: &str) -> Option<&str> {
    let (_, call) = frame.split_once(" in ")?;
    let (_, location) = call.rsplit_once(") ").or(call.split_once(' '))?;
    Some(location.strip_prefix("const ").unwrap_or(location))
}

/// The failed assertion or the exception's text that came before an abort.
fn cause_of_abort(errors: &str) -> &str {
    let cause = |line| {
        ["Assertion ", "what():"]
            .iter()
            .find_map(|start| str::get(line, str::find(line, start)?..))
    };
    errors
        .lines()
        .rev()
        .find_map(cause)
        .map_or("abort", |cause| cause.trim_end_matches('.'))
}

/// The place of `location`, unless that lies in a library.
fn own_place(location: &str) -> Option<(String, usize)> {
    let folders = [
        "/usr/",
        "../",
        "/include/",
        "/sysdeps/",
        "nptl/",
        "stdlib/",
        "libio/",
    ];
    place(location).filter(|_| !folders.iter().any(|folder| location.contains(folder)))
}

/// The file's name and the line of `folder/file:line` or `folder/file:line:column`.
fn place(location: &str) -> Option<(String, usize)> {
    let mut parts = location.rsplit(['/', '\\']).next()?.split(':');
    Some((parts.next()?.into(), parts.next()?.parse().ok()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(errors: &str) -> Option<(String, Option<(String, usize)>)> {
        Report::find(errors).map(|report| (report.fault, report.place))
    }

    #[test]
    fn undefined_behavior_is_found_among_debugging_output() {
        let errors =
            "i=3\nsrc/a.c:12:17: runtime error: load of address 0x7ffd with no space\ni=4\n";
        let fault = "load of address 0x… with no space";
        assert_eq!(
            found(errors),
            Some((fault.into(), Some(("a.c".into(), 12))))
        );
        assert_eq!(found("debug: runtime error: none so far\n"), None);
    }

    #[test]
    fn an_abort_is_named_for_its_cause() {
        let errors = "vector.h:1123: operator[](size_type): Assertion '__n < size()' failed.
==7==ERROR: AddressSanitizer: ABRT on unknown address 0x3a27
    #0 0x7f in __GI_abort stdlib/abort.c:79
    #1 0x55 in main v.cpp:5
";
        let report = Report::find(errors).unwrap();
        assert_eq!(report.fault, "Assertion '__n < size()' failed");
        assert!(
            report
                .text
                .ends_with("0x3a27\n    #1 0x55 in main v.cpp:5\n")
        );
    }

    #[test]
    fn a_bad_address_is_placed_in_the_programs_own_file() {
        let errors = "=====
==7==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x60 at pc 0x55
READ of size 4 at 0x60 thread T0
    #0 0x7f in __interceptor_memcpy ../../src/libsanitizer/interceptors.inc:827
    #1 0x55 in std::vector<int>::at(unsigned long) const /usr/include/c++/12/vector.h:1123
    #2 0x55 in Board::get(int, int) const my file.cpp:9
    #3 0x55 in main my file.cpp:20
";
        let place = Some(("my file.cpp".into(), 9));
        assert_eq!(found(errors), Some(("heap-buffer-overflow".into(), place)));
    }
}
