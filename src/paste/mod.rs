//! Turns a saved file into the text for a site: it cuts what must not go, and adds what is missing.

pub mod additions;
pub mod draft;
pub mod edits;
pub mod rust;
pub mod scaffolding;
