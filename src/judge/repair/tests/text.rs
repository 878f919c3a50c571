//! How the code that is edited differs from the file as it was saved.

use super::*;

#[test]
fn go_keeps_using_what_it_no_longer_prints() {
    let text = "func f(q []int) int {\n\tfmt.Println(q)\n\treturn 1\n}\n";
    let code = Code::new(text.into(), crate::languages::find("go").unwrap(), false);
    assert!(code.without_printing().unwrap().text.contains("\tif false { fmt.Println(q) }\n"));
}

#[test]
fn an_edit_is_made_in_the_file_as_saved_where_a_rewrite_changed_the_start_of_its_line() {
    let (saved, built) = ("export function f() { return 1 }\n", "function f() { return 1 }\n");
    let fix = Fix::new(&Patch::new(built, built.replace('1', "2"), 1), built, saved, "mine.js");
    assert_eq!(fix.unwrap().code, saved.replace('1', "2"));
}

#[test]
fn printing_is_blanked_unless_it_does_more() {
    let text = "def f(q):\n print('é',\n  q)\n print(q.pop())\n return 1\n";
    let code = Code::new(text.into(), crate::languages::find("python").unwrap(), false);
    let lines = Vec::from_iter(
        code.without_printing().unwrap().text.lines().map(|it| it.trim().to_owned()),
    );
    assert_eq!(lines, ["def f(q):", "pass", "", "print(q.pop())", "return 1"]);
}
