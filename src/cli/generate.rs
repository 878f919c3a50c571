//! The `gen` command.

use std::path::{Path, PathBuf};

use anyhow::{Context as _, anyhow, bail};
use clap::ValueEnum;
use serde::Serialize;
use serde_json::json;

use super::{Context, Status, output};
use crate::bank::general::has_no_model;
use crate::bank::{BankEntry, STATE_BETWEEN_CALLS};
use crate::grid::{Cost, Format, Grid, Keyed, MAX_CELLS, Sampler, Size};
use crate::judge::exposing;
use crate::problems::Shape;
use crate::store::files;
use crate::view::count;

/// Generate random test cases
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridcoach gen 1368 --seed 7 --answers
  gridcoach gen 1631 --shape spiral --size 9x9 --count 1 --format leetcode
  gridcoach gen 1368 --exposes two-loops --count 3
  gridcoach gen 1631 --seed 1 --count 50 --out cases")]
pub struct Arguments {
    /// A number such as 1368, or a slug
    problem: String,
    /// The same seed gives the same grids [default: a new one, which is reported]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many grids
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    count: u32,
    /// Rows and columns, such as 4x6 [default: a small random size for each grid]
    #[arg(long, value_name = "RxC", value_parser = parse_size)]
    size: Option<Size>,
    /// The kind of grid [default: a mix]
    #[arg(long, value_name = "NAME", ignore_case = true)]
    shape: Option<Shape>,
    /// Only grids that this mistake gets wrong; `show --mistakes` lists the ids
    #[arg(long, value_name = "MISTAKE")]
    exposes: Option<String>,
    /// How each grid is written
    #[arg(long, default_value = "plain")]
    format: Format,
    /// Print each grid's answer on the line after it
    #[arg(long)]
    answers: bool,
    /// Write NAME.in and NAME.out files into this folder, overwriting nothing
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

#[derive(Serialize)]
struct GeneratedCase<'a> {
    #[serde(flatten)]
    input: Keyed<'a>,
    answer: Option<Cost>,
}

fn parse_size(text: &str) -> Result<Size, String> {
    let side = |text: &str| text.trim().parse().ok().filter(|&side| side > 0);
    let size = text
        .split_once(['x', 'X', '×', '*', ','])
        .and_then(|(rows, cols)| Some(Size::new(side(rows)?, side(cols)?)));
    match size {
        Some(size) if size.area() <= MAX_CELLS => Ok(size),
        Some(_) => Err("that is more than 1,000,000 cells, the most that gridcoach takes".into()),
        None => Err("write rows and columns, each at least 1, as in 4x6".into()),
    }
}

impl Arguments {
    pub fn run(self, context: &Context) -> anyhow::Result<Status> {
        let entry = context.judged_entry(&self.problem)?;
        self.validate(&entry)?;
        let seed = self.seed.unwrap_or_else(Sampler::fresh_seed);
        if self.seed.is_none() {
            output::note(&format!("seed {seed}: add --seed {seed} to get these grids again"));
        }
        let grids = || (0..self.count).map(|index| self.generate(&entry, seed, index));
        if let Some(folder) = &self.out {
            let names = self.save(&entry, seed, folder, grids)?;
            output::note(&format!("Wrote {} to {}", count(names.len(), "case"), folder.display()));
            if context.json {
                output::print_json(&json!({ "seed": seed, "files": names }))?;
            }
            return Ok(Status::Done);
        }
        for (index, grid) in grids().enumerate() {
            let grid = grid?;
            let answer = (context.json || self.answers)
                .then(|| entry.problem.expected(&grid))
                .transpose()?;
            // The JSON is written a case at a time, since there may be more than fit in memory.
            let case = || serde_json::to_string(&GeneratedCase { input: grid.keyed(), answer });
            output::write(&match (context.json, index) {
                (true, 0) => format!("{{\"seed\":{seed},\"cases\":[{}", case()?),
                (true, _) => format!(",{}", case()?),
                (false, _) => {
                    let gap = if index > 0 && self.format == Format::Plain { "\n" } else { "" };
                    let answer = answer.map(|answer| format!("{answer}\n")).unwrap_or_default();
                    format!("{gap}{}{answer}", grid.to_text(self.format))
                }
            })?;
        }
        output::write(if context.json { "]}\n" } else { "" })?;
        Ok(Status::Done)
    }

    fn validate(&self, entry: &BankEntry) -> anyhow::Result<()> {
        let bounds = entry.problem.bounds();
        if let Some(fault) = self.size.and_then(|size| bounds.shape_fault(size)) {
            bail!("--size: {fault}");
        }
        if let Some(shape) = self.shape {
            let name = shape
                .to_possible_value()
                .map(|value| value.get_name().to_owned())
                .unwrap_or_default();
            let size = shape.size(self.size.unwrap_or(bounds.fit(Size::new(5, 5))));
            if self.size.is_some_and(|wanted| wanted != size) {
                bail!(
                    "--shape {name} does not fit that --size; use --size {}x{}, or leave it out",
                    size.rows,
                    size.cols
                );
            }
            if bounds.shape_fault(size).is_some() {
                bail!(
                    "problem {} does not allow grids of shape {name}; choose another shape",
                    entry.id
                );
            }
        }
        match self.exposes.as_deref() {
            Some(STATE_BETWEEN_CALLS) => bail!(
                "no single grid shows {STATE_BETWEEN_CALLS}; `gridcoach grade` finds it by running grids in a row"
            ),
            Some(id) if entry.mistake(id).is_none() => Err(super::unknown_mistake(entry, id)),
            Some(id) if has_no_model(id) => bail!(super::shows_only_in_code(id)),
            _ => Ok(()),
        }
    }

    /// Each grid has a stream of its own, so a larger --count only adds to a smaller one's grids.
    fn generate(&self, entry: &BankEntry, seed: u64, index: u32) -> anyhow::Result<Grid> {
        let mut sampler = Sampler::new(seed, index.into());
        let mut draws = 0;
        let mut draw = || {
            let shape = self.shape.unwrap_or_else(|| sampler.pick(&Shape::MIX));
            // A turn needs room, and some mistakes show only on a larger grid.
            let least = if matches!(self.shape, Some(Shape::Snake | Shape::Spiral | Shape::Winding))
            {
                5
            } else {
                2
            };
            let sides = least..=least + 4 + (draws / 2000).min(10);
            draws += 1;
            let wanted = shape.size(Size::new(sampler.count(sides.clone()), sampler.count(sides)));
            shape.generate(
                entry.problem,
                self.size.unwrap_or(entry.problem.bounds().fit(wanted)),
                &mut sampler,
            )
        };
        match &self.exposes {
            None => Ok(draw()),
            Some(id) => exposing(entry.problem, id, draw)
                .ok_or_else(|| anyhow!("found no grid of that size and shape that {id} gets wrong; try another --size or --shape, or leave them out")),
        }
    }

    /// Writes nothing unless it can write everything. A file that already holds the same is left.
    fn save<G>(
        &self,
        entry: &BankEntry,
        seed: u64,
        folder: &Path,
        grids: impl Fn() -> G,
    ) -> anyhow::Result<Vec<String>>
    where
        G: Iterator<Item = anyhow::Result<Grid>>,
    {
        let digits = self.count.to_string().len().max(3);
        let stem = |number: usize| format!("{}-seed{seed}-{number:0digits$}", entry.id);
        let pair = |grid: &Grid, number| {
            let answer = format!("{}\n", entry.problem.expected(grid)?);
            anyhow::Ok([("in", grid.to_text(self.format)), ("out", answer)].map(
                |(extension, text)| (folder.join(format!("{}.{extension}", stem(number))), text),
            ))
        };
        let holds = |path: &Path, text: &str| {
            path.is_file() && std::fs::read(path).is_ok_and(|held| held == text.as_bytes())
        };
        for (grid, number) in grids().zip(1..) {
            if let Some((path, _)) = pair(&grid?, number)?
                .iter()
                .find(|(path, text)| path.symlink_metadata().is_ok() && !holds(path, text))
            {
                bail!(
                    "{} exists and holds something else, so nothing was written; choose another --out or --seed",
                    path.display()
                );
            }
        }
        std::fs::create_dir_all(folder).with_context(|| {
            format!("cannot make the folder {}; choose another --out", folder.display())
        })?;
        for (grid, number) in grids().zip(1..) {
            for (path, text) in
                pair(&grid?, number)?.into_iter().filter(|(path, text)| !holds(path, text))
            {
                files::create(&path, &text).with_context(|| {
                    format!("cannot write {}; check the folder and the free space", path.display())
                })?;
            }
        }
        Ok((1..=self.count as usize).map(|number| stem(number) + ".in").collect())
    }
}
