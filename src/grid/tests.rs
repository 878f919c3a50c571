//! Grids and matrices read the same however they are written, and nothing makes the reader panic.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::text::decode;

fn read_as(text: &str, header: Header) -> Result<Grid, String> {
    let dialect =
        Dialect { arrows: true, characters: None, parameters: &[], header, violation: &|_| None };
    read_grid(text, "g", dialect).map(|reading| reading.table).map_err(|error| error.to_string())
}

fn read(text: &str) -> Result<Grid, String> {
    read_as(text, Header::Detect)
}

fn matrix(text: &str, rows: usize, cols: usize) -> Result<Vec<Option<Cost>>, String> {
    let reading = read_matrix(text, "m", Size::new(rows, cols));
    reading.map(|reading| reading.table.values().to_vec()).map_err(|error| error.to_string())
}

#[test]
fn every_way_of_typing_a_grid_gives_the_same_grid() {
    let forms = [
        "[[1,2],[4,3]]",
        "[\n  [1, 2],\n  [4, 3],\n]\n",
        "grid = [[1,2],[4,3]]",
        "Input: heights = [[1,2],[4,3]]\nOutput: 1\nExplanation: turn (0,1).",
        "Example 3:\n\nInput: grid = [[1,2],[4,3]]",
        "int[][] grid = {{1,2},{4,3}};",
        "int[][] grid = new int[][] { new int[] {1, 2}, new[] {4, 3} };",
        "int[,] grid = new int[2,2] {{1,2},{4,3}};",
        "int grid[2][2] =\n{\n{1,2}, // top\n{4,3}\n};",
        "vector<vector<int>> grid{{1,2},{4,3}};",
        "let grid: Vec<Vec<i32>> = vec![vec![1,2], vec![4,3]];",
        "grid := [][]int{{1,2},{4,3}}",
        "np.array([[1 2]\n [4 3]])",
        "List.of(List.of(1, 2), List.of(4, 3))",
        "((1,2),(4,3),)",
        "[1, 2]\n[4, 3]",
        "1 2 / 4 3",
        "grid = 1,2/4,3",
        "1,2\n4,3\n",
        "1;2;\n;;\n4;3;\n",
        "1\t2\n4\t3",
        "sep=;\n\"1\";\"2\"\n\"4\";\"3\"",
        "My grid, 2 by 2\n\n1,2\n\n4,3\n\n",
        "Saved: 2024-01-05 10:30\nA,B\n1.0,2.0\n4.0,3.0",
        "# a comment\n1,\u{a0}2\n4,\u{202f}3",
        "【［1，2］，［4，3］】",
        "→←\n↑↓",
        "> < / ^ v",
        "RL/UD",
        "[['R','L'],['U','D']]",
    ];
    for form in forms {
        assert_eq!(read(form).map(|grid| grid.literal()), Ok("[[1,2],[4,3]]".into()), "{form:?}");
    }
}

#[test]
fn what_is_unclear_is_refused_with_its_place_and_cause() {
    let refusals = [
        ("", "g:1:1: there are no values"),
        ("1 2\n4 3", "g:1:1: the first line could be the header of a 1×2 grid"),
        ("1 2 3\n4 3 2\n1 1", "g:3:1: row 3 has 2 values, but the rows above have 3"),
        ("3 3\n1 2 3\n4 3 2", "g:1:1: the header says 3×3, but the grid below is 2×3"),
        ("[[1,2],[4,x]]", "g:1:11: 'x' is neither"),
        ("x 2 3\n4 3 2", "g:1:1: 'x' is neither"),
        ("n/a,2\n4,3", "g:1:1: 'n'"),
        ("1,2\n#N/A,3\n4,3", "g:2:1: '#N'"),
        ("[[1,2],[4,3]", "g:1:1: this bracket is never closed"),
        ("[[1,2],[4,3]]]", "g:1:14: this ']' closes nothing"),
        ("[[1,2},[4,3]]", "g:1:6: expected ']'"),
        ("[[1,2],[]]", "g:1:8: these brackets are empty"),
        ("[[1,2],4,3]", "g:1:8: this is outside the brackets"),
        ("[[1,2]]\n[[4,3]]", "g:2:2: this row is outside the brackets of the rows before"),
        ("2 2\n[[1,2],[4,3]]", "g:1:1: this is outside the brackets"),
        ("1,,2\n4,3,1", "g:1:2: a value is missing"),
        ("1 2; 4 3", "g:1:4: this row mixes separators"),
        ("1,000\n2,000", "g:1:3: this looks like a thousands separator"),
        ("\"1,234\",5", "g:1:4: this looks like a thousands separator"),
        ("1 234\t5\n6 789\t1", "thousands separator"),
        ("1.000;2\n3;4", "g:1:1: '1.000'"),
        ("1.5,2", "g:1:1: '1.5'"),
        ("99999999999999999999,1", "is too large"),
        ("2000 2000\n1 1 1", "more than 1,000,000 cells"),
    ];
    for (text, complaint) in refusals {
        let result = read(text);
        assert!(
            result.as_ref().is_err_and(|error| error.contains(complaint)),
            "{text:?} gave {result:?}"
        );
    }
}

#[test]
fn a_flag_settles_whether_the_first_line_is_a_header() {
    assert_eq!(read_as("1 2\n4 3", Header::Present).unwrap().literal(), "[[4,3]]");
    assert_eq!(read_as("1 2\n4 3", Header::Absent).unwrap().literal(), "[[1,2],[4,3]]");
    assert_eq!(read("Title\n\n2 3\nrld\nudr").unwrap().literal(), "[[1,2,3],[4,3,1]]");
    assert!(read_as("1 2 3\n4 3 2", Header::Present).unwrap_err().contains("expected the header"));
}

#[test]
fn a_million_cells_are_read_and_one_more_is_refused() {
    assert_eq!(read(&"1,".repeat(MAX_CELLS)).unwrap().size(), Size::new(1, MAX_CELLS));
    for too_many in ["1,".repeat(MAX_CELLS + 1), "R".repeat(MAX_CELLS + 1)] {
        assert!(read(&too_many).unwrap_err().contains("more than 1,000,000 cells"));
    }
}

#[test]
fn a_matrix_takes_its_grids_shape_and_may_be_partial() {
    assert_eq!(
        matrix("0 ? inf\n-1 1e+300 None", 2, 3),
        Ok([vec![Some(0)], vec![None; 5]].concat())
    );
    assert_eq!(matrix("2 2", 2, 2), Ok(vec![Some(2), Some(2), None, None]));
    assert_eq!(matrix("2 2\n0 1\n2 3", 2, 2), matrix("[0,1,2,3]", 2, 2));
    assert!(matrix("0 1 2\n0 1", 2, 3).unwrap_err().starts_with("m:2:1: row 2 has 2 values"));
    assert!(matrix("0/1/2", 2, 1).unwrap_err().contains("this is row 3"));
}

#[test]
fn tables_are_found_among_other_output() {
    let text = "visiting 0 0\n0 1\n2 inf\ndone\ndist = [[0, 1], [2, 3]]\n5 5\n6 6\n7 7\n";
    let tables: Vec<String> = tables_in(text, Size::new(2, 2))
        .iter()
        .map(|table| serde_json::to_string(table).unwrap())
        .collect();
    assert_eq!(tables, ["[[0,1],[2,null]]", "[[0,1],[2,3]]"]);
}

#[test]
fn every_course_joins_the_corners_without_a_repeat() {
    let mut sampler = Sampler::new(1, 0);
    for last in Size::new(13, 13).cells() {
        let size = Size::new(last.row + 1, last.col + 1);
        let courses = [RouteShape::Snake, RouteShape::Spiral, RouteShape::Winding];
        let routes =
            courses.map(|it| [1, 2, 3].map(|spacing| it.route(size, spacing, &mut sampler)));
        for route in routes.concat().into_iter().chain([stairs(size, &mut sampler)]) {
            assert_eq!((route[0], route[route.len() - 1]), (Cell::TOP_LEFT, last));
            assert!(route.windows(2).all(|pair| {
                pair[0].direction_to(pair[1]).is_some_and(|way| Direction::FOUR.contains(&way))
            }));
            assert_eq!(route.iter().collect::<std::collections::HashSet<_>>().len(), route.len());
        }
    }
}

fn rows() -> impl Strategy<Value = Vec<Vec<i64>>> {
    (1..6usize).prop_flat_map(|cols| {
        prop::collection::vec(prop::collection::vec(0..=1_000_000i64, cols), 1..6)
    })
}

/// As editors on each system save text.
fn saved(text: &str, way: usize) -> Vec<u8> {
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    match way {
        0 => text.into(),
        1 => windows.into(),
        2 => windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        3 => windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => text.replace('\n', "\r").into(),
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 1000, ..ProptestConfig::default() })]

    #[test]
    fn any_grid_survives_any_form_and_encoding(
        rows in rows(),
        separator in prop::sample::select(vec![" ", "  ", "\t", ",", ", ", ";"]),
        (open, between, close) in prop::sample::select(vec![("", "\n", "\n"), ("Heights\n", "\n\n", ""), ("", " / ", "/"), ("[[", "],\n[", "]]"), ("g = {{", "},{", "},};")]),
        way in 0..5usize,
    ) {
        let lines: Vec<String> = rows.iter().map(|row| row.iter().map(i64::to_string).collect::<Vec<_>>().join(separator)).collect();
        let text = decode(&saved(&format!("{open}{}{close}", lines.join(between)), way)).text;
        prop_assert_eq!(read_as(&text, Header::Absent), Ok(Table::from_rows(rows).unwrap().into()));
    }

    #[test]
    fn what_is_written_is_read_back(rows in rows(), format in prop::sample::select(vec![Format::Plain, Format::Leetcode])) {
        let grid = Grid::from(Table::from_rows(rows).unwrap());
        prop_assert_eq!(read_as(&grid.to_text(format), Header::Present), Ok(grid));
    }

    #[test]
    fn near_grids_never_cause_a_panic(text in "([0-9]{1,3}|[\\[\\]{}(),;/ \t\n\"=:#?.e→é，\u{2028}-]|int|new |Output:|grid){0,24}") {
        let outcomes = (read(&text).map(drop), matrix(&text, 2, 2).map(drop));
        prop_assert!(outcomes.0.err().is_none_or(|error| error.starts_with("g:")));
        prop_assert!(outcomes.1.err().is_none_or(|error| error.starts_with("m:")));
        prop_assert!(tables_in(&text, Size::new(1, 2)).iter().all(|table| table.size() == Size::new(1, 2)));
    }

    #[test]
    fn arbitrary_bytes_never_cause_a_panic(bytes in prop::collection::vec(any::<u8>(), 0..40)) {
        prop_assert!(read(&decode(&bytes).text).err().is_none_or(|error| error.starts_with("g:")));
    }
}
