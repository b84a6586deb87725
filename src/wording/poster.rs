//! The rules for people at a table.
