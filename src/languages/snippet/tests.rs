//! Whole samples, their bare methods and their first halves, in every language.

use std::path::Path;

use super::*;
use crate::bank::Bank;
use crate::languages::{all, find, of_file};
use crate::problems::{self, Problem};

fn arrows() -> &'static dyn Problem {
    *problems::ALL.iter().find(|problem| problem.id() == "1368").unwrap()
}

/// The files in these folders of the samples.
fn samples(folders: &[&str]) -> Vec<(&'static Language, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/languages/samples");
    let files = folders.iter().flat_map(|folder| std::fs::read_dir(root.join(folder)).unwrap());
    let read = |path: &Path| Some((of_file(path)?, std::fs::read_to_string(path).ok()?));
    files.filter_map(|file| read(&file.unwrap().path())).collect()
}

fn of_each_language() -> Vec<(&'static Language, String)> {
    samples(&Vec::from_iter(all().iter().map(|it| it.name).chain(["slips", "bank"])))
}

fn finished() -> Vec<(&'static Language, String)> {
    let bank = Bank::originals();
    let models = bank.entries().iter().flat_map(|entry| &entry.solutions);
    let models = models.map(|model| (find(&model.language).unwrap(), model.code.clone()));
    models.chain(samples(&["slips", "bank"])).collect()
}

/// What is inside its class, if it is one class and nothing else.
fn members(code: &str) -> Option<String> {
    let (first, rest) = code.trim().split_once('\n')?;
    let inside = rest.strip_suffix("\n};").or(rest.strip_suffix("\n}")).unwrap_or(rest);
    first.contains(" Solution").then(|| inside.trim_start_matches("public:\n").into())
}

#[track_caller]
fn assert_recognised(snippets: impl Iterator<Item = (&'static Language, String)>) {
    let wrong = snippets.filter_map(|(language, code)| {
        let found = (language_of(&code).name, is_code(&code));
        (found != (language.name, true)).then(|| format!("{} as {found:?}:\n{code}", language.name))
    });
    let wrong = Vec::from_iter(wrong);
    assert!(wrong.is_empty(), "{} wrong:\n{}", wrong.len(), wrong.join("\n"));
}

fn lacks(language: &str, code: &str) -> Vec<(usize, Lack)> {
    let sketch = Sketch::of(code, find(language).unwrap(), arrows());
    sketch.omissions.into_iter().map(|it| (it.line, it.lack)).collect()
}

#[test]
fn whole_files_and_starters_are_recognised() {
    let starters = all().iter().flat_map(|language| {
        [false, true].map(|stdin| (language, language.starter(arrows(), stdin)))
    });
    let files = [finished(), of_each_language(), samples(&["forms"])];
    // One TypeScript sample has no types, and so is JavaScript too.
    let is_plain = |(language, code): &(&Language, String)| {
        language.name == "typescript" && !code.contains(':')
    };
    assert_recognised(files.into_iter().flatten().filter(|it| !is_plain(it)).chain(starters));
}

#[test]
fn bare_methods_are_recognised() {
    let bare = of_each_language().into_iter().filter_map(|(it, code)| Some((it, members(&code)?)));
    let python = "def minCost(grid):\n    return len(grid)".to_owned();
    assert_recognised(bare.chain([(find("python").unwrap(), python)]));
}

#[test]
fn code_that_breaks_off_is_recognised() {
    let whole = of_each_language().into_iter().filter(|(_, code)| code.len() > 600);
    assert_recognised(whole.flat_map(|(language, code)| {
        let bare = members(&code).unwrap_or(code.clone());
        let first = |code: &str, part| code.chars().take(code.len() / part).collect::<String>();
        [(language, first(&code, 2)), (language, first(&bare, 2)), (language, first(&bare, 3))]
    }));
}

#[test]
fn sentences_are_not_code() {
    for text in [
        "wrote dist[r][c] = 0 before the loop",
        "minCost(grid) was a good name",
        "Good start (asked about size).\nUsed a deque, but forgot dist[0][0] = 0.\nCalm.",
        "Strengths:\n- clear (mostly)\n- O(mn) = right\nWeaknesses:\n- no tests",
        "if stuck (again), give a hint\nfor now she is fine",
        "asked 1\nnext\ngrid [[1,2],[3,4]]\nnote cost = 3 (wrong)",
        "matrix [[0,1,1],\n[0,0,1]]",
        "time = O(mn) she said\nspace is the same",
    ] {
        assert!(!is_code(text), "{text}");
    }
}

#[test]
fn a_method_that_needs_a_class_is_put_in_one() {
    let held = |language, code| standalone(code, find(language).unwrap());
    assert_eq!(
        held("python", "```py\n  import heapq\n  def f(self):\n    pass\n```"),
        "import heapq\nclass Solution:\n    def f(self):\n      pass\n"
    );
    assert_eq!(
        held("java", "class Cell {\n  int r;\n}\nint f() {}"),
        "class Cell {\n  int r;\n}\nclass Solution { int f() {}\n}\n"
    );
    for (language, code) in [finished(), samples(&["saved/right"])].into_iter().flatten() {
        assert_eq!(standalone(&code, language), holder::tidied(&code));
    }
}

#[test]
fn finished_code_lacks_nothing() {
    for (language, code) in
        [finished(), samples(&["forms", "tables", "saved/right"])].into_iter().flatten()
    {
        assert_eq!(lacks(language.name, &code), [], "{code}");
    }
}

#[test]
fn a_search_that_was_only_begun_is_described_in_every_language() {
    for (language, head, made, awaited) in [
        (
            "cpp",
            "int minCost(vector<vector<int>>& g) {",
            "deque<int> q; q.push_back(0);",
            "while (!q.empty()) {",
        ),
        (
            "java",
            "int minCost(int[][] g) {",
            "Deque<int[]> q = new ArrayDeque<>(); q.add(g[0]);",
            "while (!q.isEmpty()) {",
        ),
        (
            "csharp",
            "int MinCost(int[][] g) {",
            "var q = new Queue<int>(); q.Enqueue(0);",
            "while (q.Count > 0) {",
        ),
        ("javascript", "var minCost = function(g) {", "const q = [[0, 0]];", "while (q.length) {"),
        (
            "typescript",
            "function minCost(g: number[][]): number {",
            "const q: number[] = [0];",
            "while (q.length > 0) {",
        ),
        (
            "go",
            "func minCost(g [][]int) int {",
            "q := []int{}; q = append(q, 0)",
            "for len(q) > 0 {",
        ),
        (
            "rust",
            "fn min_cost(g: Vec<Vec<i32>>) -> i32 {",
            "let mut q = VecDeque::new(); q.push_back(0);",
            "while !q.is_empty() {",
        ),
        ("python", "def minCost(g):", "  q = deque([0])", "  while q:"),
    ] {
        let end = if language == "python" { "    pass # TODO" } else { "// TODO\n}}" };
        let method = find(language).unwrap().method_name(arrows());
        assert_eq!(
            lacks(language, &[head, made, awaited, end].join("\n")),
            [
                (1, Lack::Return(method)),
                (2, Lack::Pop("q".into())),
                (3, Lack::LoopBody),
                (4, Lack::Placeholder)
            ],
            "{language}"
        );
    }
    assert_eq!(
        lacks("c", "int minCost(int** g, int n, int* m) {\nfor (int r = 0; r < n; r++) {"),
        [(1, Lack::Brackets(2)), (1, Lack::Return("minCost".into())), (2, Lack::LoopBody)]
    );
}

#[test]
fn a_frontier_is_spoken_of_only_when_every_use_of_it_is_understood() {
    let search = |body: &str| {
        lacks(
            "python",
            &format!("def minCost(g):\n  q = deque([0])\n  while q:\n    {body}\n  return 0"),
        )
    };
    assert_eq!(search("x = q.popleft()"), [(3, Lack::Push("q".into()))]);
    assert_eq!(search("q.append(q[0])"), [(2, Lack::Pop("q".into()))]);
    for body in ["step(q)", "q = q[1:]", "del q[0]", "q.extend(g[q.pop()])", "q[0] = q.pop()"] {
        assert_eq!(search(body), [], "{body}");
    }
}

#[test]
fn a_line_that_does_not_parse_is_named_and_nothing_is_inferred_from_it() {
    let code = "def minCost(g):\n  q = deque([0])\n  while q:\n    x = = q.pop()\n  return 0";
    assert_eq!(lacks("python", code), [(4, Lack::Syntax(4))]);
}

#[test]
fn any_text_can_be_read() {
    for text in ["", "```", "é(\u{a0}{\n\u{a0} \x1b[0m", ")}\n=", &"({[\n".repeat(2000)] {
        is_code(text);
        all().iter().for_each(|it| _ = lacks(it.name, &standalone(text, it)));
    }
}
