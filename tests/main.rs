//! All tests are one program: it is built once, and keeps every core busy.

mod common;
mod cuts;
mod encodings;
mod folders;
mod hints;
mod layers;
mod orders;
mod ordinary;
mod python_cuts;
mod python_files;
mod scripts;
mod sites;
mod starter_tools;
mod starters;
mod terminal;
mod toolchains;
mod views;
mod visits;

mod cli;
mod compare;
mod coverage;
mod faults;
mod journey;
mod judge;
mod languages;
mod library;
mod limits;
mod memory;
mod notation;
mod notation_slips;
mod paste;
mod problems;
mod readme;
mod reference;
mod solver;
