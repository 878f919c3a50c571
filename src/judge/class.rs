//! A solution class in one resident process, as a solver.
