//! The built-in twists: their answers, and what their texts say of each method.

mod claims;
mod naive;

use serde_json::Value;

use crate::sandbox::Sandbox;

/// The id of every twist that `list` shows, sorted.
fn listed() -> Vec<String> {
    let list = Sandbox::new().run(&["list", "--json"]).exits(0).json();
    let twists = list.as_array().unwrap().iter().flat_map(|row| row["twists"].as_array().unwrap());
    let id = |twist: &Value| twist["id"].as_str().unwrap().to_owned();
    let mut ids: Vec<_> = twists.map(id).collect();
    ids.sort();
    assert!(!ids.is_empty());
    ids
}
