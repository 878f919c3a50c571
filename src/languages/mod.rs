//! Building and running solution files, a language at a time.
