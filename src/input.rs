//! Reads a user's file, or standard input, as text.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::error::Error;
use crate::text::{excerpt, printable};

pub const MIB: u64 = 1 << 20;

/// The path that stands for standard input.
pub const STANDARD_INPUT: &str = "-";

pub struct Decoded {
    pub text: String,
    /// Whether some bytes were not UTF-8, and so have become U+FFFD.
    pub has_lost_bytes: bool,
}

/// The name to show for a path, with nothing in it that a terminal would act on.
pub fn name_of(path: &Path) -> String {
    if path == Path::new(STANDARD_INPUT) {
        return "<stdin>".to_owned();
    }
    printable(&path.to_string_lossy())
}

/// Standard input and a pipe give their text only once.
pub fn can_be_read_again(path: &Path) -> bool {
    path != Path::new(STANDARD_INPUT) && (path.is_file() || path.is_dir())
}

/// Reads no further than the limit, so an endless input is refused too.
pub fn read_text(path: &Path, limit_mib: u64) -> Result<Decoded, Error> {
    let name = excerpt(&name_of(path), 200);
    let mut bytes = Vec::new();
    let mut read = |source: &mut dyn Read| source.take(limit_mib * MIB + 1).read_to_end(&mut bytes);
    let length = if path == Path::new(STANDARD_INPUT) {
        read(&mut io::stdin())
    } else {
        File::open(path).and_then(|mut file| read(&mut file))
    };
    let length = length.map_err(|error| {
        format!(
            "cannot read {name}: {error}; give the path of a readable file, or - for standard input"
        )
    })?;
    if length as u64 > limit_mib * MIB {
        return Err(Error(format!("{name} is larger than the limit of {limit_mib} MiB")));
    }
    let decoded = decode(&bytes);
    if decoded.text.contains('\0') {
        return Err(Error(format!(
            "{name} is not text: save it as UTF-8, or as UTF-16 with a BOM"
        )));
    }
    Ok(decoded)
}

pub fn decode(bytes: &[u8]) -> Decoded {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units = bytes.chunks(2).map(|pair| pair.try_into().map_or(0xfffd, unit));
        Decoded {
            text: String::from_utf16_lossy(&units.collect::<Vec<_>>()),
            has_lost_bytes: false,
        }
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => {
            let text = String::from_utf8_lossy(rest);
            Decoded { has_lost_bytes: matches!(text, Cow::Owned(_)), text: text.into_owned() }
        }
    }
}
