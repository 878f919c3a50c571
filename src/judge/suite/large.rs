//! The largest grids: those that find slow methods, small infinities and tables of fixed size.

use super::edges::{ARRANGEMENTS, arranged, constants};
use super::fair::is_fair;
use crate::grid::{Grid, Sampler, Size};
use crate::problems::{Problem, Shape};

#[derive(Clone)]
enum Recipe {
    Ready(Grid),
    Arranged(usize),
    Drawn(Shape, Size),
}

/// `count` grids, the thin ones first.
pub fn grids(
    problem: &'static dyn Problem,
    count: usize,
    mut sampler: Sampler,
) -> impl Iterator<Item = Grid> + Send {
    let recipes = std::iter::once_with(move || {
        let recipes = recipes(problem);
        // Fewer than a full set are spread over it, and always include its end.
        let chosen = move |index: usize| {
            if count < recipes.len() {
                recipes[(index + 1) * recipes.len() / count - 1].clone()
            } else {
                recipes[index % recipes.len()].clone()
            }
        };
        (0..count).map(chosen)
    });
    recipes.flatten().map(move |recipe| {
        let (shape, mut size) = match recipe {
            Recipe::Ready(grid) if is_fair(problem, &grid) => return grid,
            Recipe::Arranged(index) => {
                match arranged(problem, problem.bounds().largest(), ARRANGEMENTS[index]) {
                    grid if is_fair(problem, &grid) => return grid,
                    grid => (Shape::Extremes, grid.size()),
                }
            }
            Recipe::Ready(grid) => (Shape::Uniform, grid.size()),
            Recipe::Drawn(shape, size) => (shape, size),
        };
        loop {
            let grid = shape.generate(problem, problem.bounds().fit(size), &mut sampler);
            if is_fair(problem, &grid) {
                return grid;
            }
            size = Size::new(grid.size().rows * 3 / 4, grid.size().cols * 3 / 4);
        }
    })
}

fn recipes(problem: &dyn Problem) -> Vec<Recipe> {
    use Shape::*;
    let (largest, longest) = (problem.bounds().largest(), *problem.bounds().sides.end());
    let both_ways = |shape, across: usize, along: usize| {
        [Size::new(across, along), Size::new(along, across)].map(|size| Recipe::Drawn(shape, size))
    };
    let mut recipes = Vec::new();
    if !problem.bounds().square {
        recipes.extend(both_ways(Uniform, 1, longest));
        recipes.extend(both_ways(Snake, 2, longest.min(2_000)));
        recipes.extend(both_ways(Winding, 3, longest));
        recipes.extend(both_ways(Snake, 5, longest.min(2_000)));
        recipes.extend(both_ways(Winding, 7, longest.min(2_000)));
        recipes.extend(both_ways(Uniform, 12, longest));
        recipes.extend(
            [Size::new(1, longest), Size::new(longest, 1)]
                .map(|size| constants(problem, size))
                .into_iter()
                .filter_map(|mut all| all.pop())
                .map(Recipe::Ready),
        );
    }
    // Long paths are unfair on the largest grids of some problems, so they come at this size.
    let roomy = if problem.allows_repeated_sweeps() { Size::new(40, 40) } else { largest };
    recipes.extend(
        [Snake, Snake, Spiral, Spiral, Winding, Winding, Winding]
            .map(|shape| Recipe::Drawn(shape, roomy)),
    );
    recipes.extend(constants(problem, largest).into_iter().map(Recipe::Ready));
    recipes.extend((0..ARRANGEMENTS.len()).map(Recipe::Arranged));
    recipes.extend(
        [Extremes, Skewed, Uniform, Uniform, Uniform].map(|shape| Recipe::Drawn(shape, largest)),
    );
    recipes
}
