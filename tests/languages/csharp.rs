//! C# of different ages, on its two toolchains.

use serde_json::json;

use crate::desk::Desk;

#[test]
fn a_sorted_set_of_tuples_is_accepted_on_either_toolchain() {
    for desk in
        ["dotnet", "mono"].into_iter().filter_map(|toolchain| Desk::with("csharp", toolchain))
    {
        desk.grade("1631", desk.sample("sorted-set"), &[]).exits(0);
    }
}

#[test]
fn todays_csharp_is_accepted_with_the_sdk() {
    let Some(desk) = Desk::with("csharp", "dotnet") else { return };
    desk.grade("1631", desk.sample("today"), &[]).exits(0);
}

#[test]
fn csharp_too_new_for_mono_gets_no_verdict() {
    let Some(desk) = Desk::with("csharp", "mono") else { return };
    desk.grade("1631", desk.sample("today"), &[]).refuses("Install the .NET SDK");
}

#[test]
fn a_static_field_that_is_never_reset_is_named() {
    let Some(desk) = Desk::of("csharp") else { return };
    let report = desk.grade("1368", desk.sample("keeps-state"), &["--json"]).exits(1).json();
    assert_eq!(report["mistakes"], json!(["state-between-calls"]));
}
