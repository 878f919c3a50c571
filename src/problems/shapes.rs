//! The kinds of random grid, for any problem.

use super::Problem;
use crate::grid::{Course, Grid, Sampler, Size, Table};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, clap::ValueEnum)]
pub enum Shape {
    /// Every value equally likely
    Uniform,
    /// A few values, some far commoner than others
    Skewed,
    /// The best path runs back and forth
    Snake,
    /// The best path winds in to the centre and out again
    Spiral,
    /// The best path wanders, left and up included
    #[value(alias = "planted")]
    Winding,
    /// One row
    #[value(alias = "single-row")]
    Row,
    /// One column
    #[value(alias = "single-column")]
    Column,
    /// One cell
    #[value(alias = "single", alias = "single-cell")]
    Cell,
    /// One value throughout
    Constant,
    /// Only the least and the greatest value
    #[value(alias = "extreme")]
    Extremes,
}

impl Shape {
    /// Shapes that fit any size, each listed as often as it should be drawn.
    pub const MIX: [Shape; 10] = {
        use Shape::*;
        [Uniform, Uniform, Skewed, Skewed, Snake, Spiral, Winding, Winding, Winding, Extremes]
    };

    /// What this shape makes of a size: a row has one row, and so on.
    pub fn size(self, wanted: Size) -> Size {
        match self {
            Shape::Row => Size::new(1, wanted.cols),
            Shape::Column => Size::new(wanted.rows, 1),
            Shape::Cell => Size::new(1, 1),
            _ => wanted,
        }
    }

    /// A grid of exactly this size that meets the problem's other constraints.
    pub fn generate(self, problem: &dyn Problem, size: Size, sampler: &mut Sampler) -> Grid {
        let palette = problem.palette(sampler);
        let mut planted = |course: Course| {
            let spacing = sampler.pick(&[1, 2, 2, 2, 3]);
            problem.plant(size, &course.route(size, spacing, sampler), sampler)
        };
        let mut grid = match self {
            Shape::Snake => planted(Course::Snake),
            Shape::Spiral => planted(Course::Spiral),
            Shape::Winding => planted(Course::Winding),
            Shape::Uniform | Shape::Row | Shape::Column | Shape::Cell => {
                Table::from_fn(size, |_| sampler.value(palette.clone()))
            }
            Shape::Skewed => {
                let mut bag = Vec::new();
                for _ in 0..4 {
                    bag.extend(vec![sampler.value(palette.clone()); sampler.pick(&[1, 1, 3, 8])]);
                }
                Table::from_fn(size, |_| sampler.pick(&bag))
            }
            Shape::Constant => Table::filled(size, sampler.value(palette)),
            Shape::Extremes => {
                let (low, high) = problem.bounds().values.into_inner();
                let share = sampler.pick(&[15, 35, 50, 75]);
                Table::from_fn(size, |_| if sampler.chance(share) { high } else { low })
            }
        };
        problem.repair(&mut grid);
        grid
    }
}
