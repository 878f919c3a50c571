//! The registry: one line for each problem.

use super::PathProblem;

macro_rules! register {
    ($($module:ident::$problem:ident,)*) => {
        $(mod $module;)*
        pub static ALL: &[&dyn PathProblem] = &[$(&$module::$problem),*];
    };
}

register! {
    min_cost::MinCost,
    min_effort::MinEffort,
    path_sum::PathSum,
    clear_path::ClearPath,
    oranges::Oranges,
    obstacles::Obstacles,
    rising_water::RisingWater,
    last_room::LastRoom,
    keep_moving::KeepMoving,
    rain_water::RainWater,
}

pub fn find(id: &str) -> Option<&'static dyn PathProblem> {
    ALL.iter().copied().find(|problem| problem.id() == id)
}
