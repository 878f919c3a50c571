//! Which toolchain is chosen, and those that people have besides the usual ones.

use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use crate::setup::{Setup, assert_holds, samples, samples_in, skip};

/// What `.ci/toolchains` put in this variable.
fn provided(variable: &str, what: &str) -> Option<String> {
    std::env::var(variable).inspect_err(|_| skip(&format!("{what} ({variable} is not set)"))).ok()
}

fn with_clang(language: &'static str) -> Option<Setup> {
    let cc = provided("GRIDCOACH_TEST_CLANG", "clang")?;
    let cxx = provided("GRIDCOACH_TEST_CLANGXX", "clang with libc++")?;
    Some(Setup::of(language)?.env("CC", cc).env("CXX", cxx))
}

fn with_newer(language: &'static str) -> Option<Setup> {
    let folder = provided("GRIDCOACH_TEST_NEWER", "JDK 25 and Go 1.23")?;
    Some(Setup::of(language)?.preferring(Path::new(&folder)))
}

fn sample(name: &str) -> PathBuf {
    samples().join("toolchains").join(name)
}

fn script(setup: &Setup, name: &str, lines: &str) -> PathBuf {
    let path = setup.sandbox.write(name, format!("#!/bin/sh\n{lines}\n"));
    std::fs::set_permissions(&path, PermissionsExt::from_mode(0o755)).unwrap();
    path
}

/// Another name for the program that the language now uses.
fn alias(setup: &Setup, name: &str) -> PathBuf {
    let path = setup.sandbox.path().join(name);
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::os::unix::fs::symlink(setup.diagnosis()["path"].as_str().unwrap(), &path).unwrap();
    path
}

#[test]
#[ignore = "run by .ci/full"]
fn the_compiler_that_is_first_on_the_path_is_used_whatever_its_name() {
    for (language, name) in [("cpp", "first/c++"), ("c", "first/cc")] {
        let Some(setup) = Setup::of(language) else { continue };
        let first = alias(&setup, name);
        let setup = setup.preferring(first.parent().unwrap()).env("CC", "").env("CXX", "");
        assert_eq!(setup.diagnosis()["path"], first.to_str().unwrap());
    }
}

#[test]
#[ignore = "run by .ci/full"]
fn a_variable_chooses_the_compiler_or_is_named_in_the_refusal() {
    for (language, variable, name) in [("cpp", "CXX", "my tools/c++"), ("c", "CC", "my tools/cc")] {
        let Some(setup) = Setup::of(language) else { continue };
        let own = alias(&setup, name).display().to_string();
        let setup = setup.env(variable, &own);
        assert_eq!(setup.diagnosis()["path"], own);
        let setup = setup.env(variable, "absent-compiler -O3");
        setup.grade_form(setup.sample("deque"), &[]).refuses(&format!("unset {variable}"));
    }
}

#[test]
#[ignore = "run by .ci/full"]
fn an_old_or_broken_program_hides_no_good_one() {
    for (language, name, lines) in [
        ("python", "old/python3", "echo 3.6.9 /old/python3"),
        ("javascript", "old/node", "echo 12.22.9 /old/node"),
        ("java", "old/javac", "echo Unable to locate a Java Runtime.; exit 1"),
    ] {
        let Some(setup) = Setup::of(language) else { continue };
        let (good, old) = (setup.diagnosis()["path"].clone(), script(&setup, name, lines));
        let setup = setup.preferring(old.parent().unwrap());
        assert_eq!(setup.diagnosis()["path"], good);
        let alone = setup.env("PATH", old.parent().unwrap().to_str().unwrap()).env("JAVA_HOME", "");
        assert_holds(alone.diagnosis()["cause"].as_str().unwrap(), "is too old, incomplete or");
    }
}

#[test]
fn homebrews_jdk_is_found_off_the_path() {
    let Some(setup) = Setup::of("java") else { return };
    let javac = alias(&setup, "homebrew/opt/openjdk/bin/javac");
    let brew = script(&setup, "homebrew/bin/brew", "exit 1");
    let setup = setup.env("PATH", brew.parent().unwrap().to_str().unwrap()).env("JAVA_HOME", "");
    assert_eq!(setup.diagnosis()["path"], javac.to_str().unwrap());
}

#[test]
#[ignore = "run by .ci/full"]
fn clang_accepts_the_right_files() {
    for (language, file) in ["c", "cpp"].into_iter().flat_map(|language| {
        let files = samples_in("saved/right").into_iter();
        files.filter(move |it| it.extension().unwrap() == language).map(move |it| (language, it))
    }) {
        let Some(setup) = with_clang(language) else { return };
        let problem = file.file_name().unwrap().to_str().unwrap().split('-').next().unwrap();
        setup.grade(problem, &file, &["--cases", "10"]).exits(0);
    }
}

#[test]
#[ignore = "run by .ci/full"]
fn with_libcxx_an_index_one_too_far_is_a_crash_on_its_line() {
    let Some(setup) = with_clang("cpp") else { return };
    let run = setup.grade("64", sample("64-one-too-far.cpp"), &[]).exits(1);
    let run = run.says("an index is out of range");
    if cfg!(all(target_os = "linux", target_env = "gnu")) {
        run.says("64-one-too-far.cpp:9");
    }
}

#[test]
#[ignore = "run by .ci/full"]
fn what_only_gccs_library_has_is_no_verdict_with_libcxx_but_a_typo_is() {
    let Some(setup) = with_clang("cpp") else { return };
    let grade = |above: &str, answer: &str| {
        let code = format!("{above}int minCost(vector<vector<int>>& grid) {{ return {answer}; }}");
        setup.grade_form(setup.sandbox.write("mine.cpp", code), &[])
    };
    grade("#include <ext/pb_ds/assoc_container.hpp>\n", "0").refuses("libc++ lacks");
    grade("", "bitset<8>(8)._Find_first()").refuses("libc++ lacks");
    grade("", "views::zip(grid, gird).size()").exits(1).says("Compile error");
}

#[test]
fn what_only_clang_can_build_is_no_verdict_with_gcc() {
    let Some(setup) = Setup::of("cpp") else { return };
    let code = "int minCost(vector<vector<int>>& grid) {
        int n = grid.size(), best[n][n];
        return [&] { return best[0][0] = -1; }();
    }";
    let run = setup.grade_form(setup.sandbox.write("mine.cpp", code), &[]);
    match run.status {
        2 => run.refuses("mine.cpp:3").refuses("Make that a vector"),
        _ => run.exits(1).says("Wrong answer"),
    };
}

#[test]
#[ignore = "run by .ci/full"]
fn with_libcxx_a_read_past_a_plain_array_is_a_crash_though_the_answer_is_right() {
    let Some(setup) = with_clang("cpp") else { return };
    // Without `volatile`, clang may leave out a read whose value cannot matter.
    let code = "int minPathSum(vector<vector<int>>& grid) {
        int cols = grid[0].size();
        vector<int> costs(cols, 1e9);
        int* volatile best = costs.data();
        best[0] = 0;
        for (auto& row : grid)
            for (int c = 0; c < cols; c++) {
                volatile int left = best[c - 1];
                if (c > 0 && left < best[c]) best[c] = left;
                best[c] += row[c];
            }
        return best[cols - 1];
    }";
    let file = setup.sandbox.write("mine.cpp", code);
    setup.grade("64", file, &[]).exits(1).says("an index is out of range");
}

#[test]
#[ignore = "run by .ci/full"]
fn what_is_too_new_for_clang_goes_by_its_own_numbers() {
    let Some(setup) = with_clang("cpp") else { return };
    let file = sample("1368-explicit-this.cpp");
    setup.grade_form(&file, &[]).exits(0);

    // Apple's 16 is past GCC's 14 in number, and behind it in this.
    let clang = std::env::var("GRIDCOACH_TEST_CLANGXX").unwrap();
    let lines = format!(
        "case \"$*\" in\n--version) echo Apple clang version 16.0.0;;\n*gnu++2b*) exit 1;;\n*) exec {clang} \"$@\";;\nesac"
    );
    let apple = script(&setup, "xcode/clang++", &lines);
    setup.env("CXX", apple.to_str().unwrap()).grade_form(&file, &[]).refuses("Xcode 16.3");
}

#[test]
#[ignore = "run by .ci/full"]
fn a_compact_file_runs_on_jdk_25() {
    let Some(setup) = with_newer("java") else { return };
    setup.grade("1631", sample("1631-compact-file.java"), &["--cases", "10"]).exits(0);
}

#[test]
#[ignore = "run by .ci/full"]
fn go_is_supplied_with_iter() {
    let Some(setup) = with_newer("go") else { return };
    setup.grade("64", sample("64-iterator.go"), &[]).exits(0);
}

#[test]
fn a_compile_error_on_dotnet_starts_with_the_error() {
    let Some(setup) = Setup::with("csharp", "dotnet") else { return };
    let run = setup.grade_form(setup.sample("typo"), &[]).exits(1).says("Compile error | typo.cs(");
    assert!(!run.stdout.contains("warning"), "{}", run.stdout);
}
