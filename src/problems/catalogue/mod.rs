//! The registry: one line for each problem.

use super::Problem;

macro_rules! register {
    ($($module:ident::$problem:ident,)*) => {
        $(mod $module;)*
        pub static ALL: &[&dyn Problem] = &[$(&$module::$problem),*];
    };
}

register! {
    min_cost::MinCost,
    min_effort::MinEffort,
}

pub fn find(id: &str) -> Option<&'static dyn Problem> {
    ALL.iter().copied().find(|problem| problem.id() == id)
}
