//! All tests are one program: it is built once, and keeps every core busy.

mod common;

mod cli;
mod compare;
mod faults;
mod judge;
mod library;
mod notation;
mod notation_slips;
mod paste;
mod problems;
mod readme;
mod reference;
mod solver;
