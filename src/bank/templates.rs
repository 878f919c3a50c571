//! The files with which a new bank starts.

#[derive(Clone, Copy)]
pub struct Template {
    pub name: &'static str,
    pub purpose: &'static str,
    pub text: &'static str,
}

macro_rules! template {
    ($name:literal, $purpose:literal) => {
        Template {
            name: $name,
            purpose: $purpose,
            text: include_str!(concat!("../../problems/templates/", $name)),
        }
    };
}

pub const ALL: [Template; 6] = [
    template!("rule.toml", "A new problem, from one expression for a step"),
    template!("twist.toml", "A known problem, with another rule"),
    template!("reference.toml", "Any other grid problem, judged by a right solution"),
    template!("reference.py", "That solution"),
    template!("unjudged.toml", "Any problem at all, with no judge"),
    template!("reworded.toml", "A known problem, with a new story"),
];
