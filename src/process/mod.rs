//! Runs other programs. It knows no puzzle and no language.

pub mod child;
pub mod guard;
pub mod lookup;
pub mod printed;
pub mod record;
mod status;
pub mod temp_dir;
pub mod tool;
pub mod usage;
