//! Reads a user's file, or standard input, as text.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::error::Error;
use crate::text::{excerpt, printable};

pub const MIB: u64 = 1 << 20;

/// The path that stands for standard input.
pub const STANDARD_INPUT: &str = "-";

/// The name to show for a path, with nothing in it that a terminal would act on.
pub fn name_of(path: &Path) -> String {
    if path == Path::new(STANDARD_INPUT) {
        return "<stdin>".to_owned();
    }
    printable(&path.to_string_lossy())
}

/// Reads no further than the limit, so an endless input is refused too.
pub fn read_text(path: &Path, limit_mib: u64) -> Result<String, Error> {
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
    let text = decode(&bytes);
    if text.contains('\0') {
        return Err(Error(format!(
            "{name} is not text: save it as UTF-8, or as UTF-16 with a BOM"
        )));
    }
    Ok(text)
}

/// Bytes of another encoding become U+FFFD: harmless in prose or a comment, an error elsewhere.
pub fn decode(bytes: &[u8]) -> String {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units = bytes.chunks(2).map(|pair| pair.try_into().map_or(0xfffd, unit));
        String::from_utf16_lossy(&units.collect::<Vec<_>>())
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => String::from_utf8_lossy(rest).into_owned(),
    }
}
