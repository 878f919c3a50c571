//! Checks of the descriptions, and of reading source text, that need no toolchain.

use super::*;

#[test]
fn a_language_is_found_by_any_of_its_names() {
    for (spelling, name) in [
        ("py", "python"),
        ("C#", "csharp"),
        ("c++", "cpp"),
        ("JS", "javascript"),
        ("c", "c"),
        ("golang", "go"),
    ] {
        assert_eq!(find(spelling).unwrap().name, name);
    }
    assert!(find("pyhton").err().unwrap().to_string().contains("did you mean python?"));
}
