//! A bounded part of what a process printed: its start and its end.

use std::collections::VecDeque;

#[derive(Clone, Default)]
pub struct Printed {
    /// How many bytes each of the two parts may have.
    room: usize,
    start: Vec<u8>,
    end: VecDeque<u8>,
    /// All that was printed, whether or not it is kept.
    pub bytes: usize,
}

impl Printed {
    pub fn keeping(bytes: usize) -> Self {
        Self { room: bytes / 2, ..Self::default() }
    }

    pub fn add(&mut self, bytes: &[u8]) {
        let (start, rest) = bytes.split_at(bytes.len().min(self.room - self.start.len()));
        self.start.extend(start);
        self.end.extend(rest);
        self.end.drain(..self.end.len().saturating_sub(self.room));
        self.bytes += bytes.len();
    }

    /// Joins what was printed next.
    pub fn extend(&mut self, mut next: Self) {
        self.bytes += next.left_out();
        self.add(&next.start);
        self.add(next.end.make_contiguous());
    }

    fn left_out(&self) -> usize {
        self.bytes - self.start.len() - self.end.len()
    }

    /// What is kept, with a line that says how much is not.
    pub fn text(&self) -> String {
        let mut bytes = self.start.clone();
        if self.left_out() > 0 {
            bytes.extend(format!("\n... ({} bytes are left out here)\n", self.left_out()).bytes());
        }
        bytes.extend(&self.end);
        String::from_utf8_lossy(&bytes).into_owned()
    }

    /// Takes back the line end that comes before a record.
    pub fn drop_line_end(&mut self) {
        for byte in [b'\n', b'\r'] {
            if self.end.back().or(self.start.last()) == Some(&byte) {
                self.end.pop_back().or_else(|| self.start.pop());
                self.bytes -= 1;
            }
        }
    }
}
