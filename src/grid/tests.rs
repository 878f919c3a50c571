//! Reading grids and matrices in every form.
