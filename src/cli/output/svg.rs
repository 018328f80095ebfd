//! The few shapes that the chart is drawn with.

use crate::text::joined;

/// Okabe and Ito's colours, which the colour-blind can tell apart, without their pale yellow.
const COLOURS: [&str; 7] =
    ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#000000", "#e69f00", "#56b4e9"];
/// Outlines around the origin: a circle, a square, two triangles and a diamond.
const MARKS: [&str; 5] = [
    "m-3.2 0a3.2 3.2 0 1 0 6.4 0a3.2 3.2 0 1 0-6.4 0",
    "m-3-3h6v6h-6z",
    "m0-4l4 7h-8z",
    "m0-4.2l4.2 4.2l-4.2 4.2l-4.2-4.2z",
    "m0 4l4-7h-8z",
];
const DASHES: [&str; 3] = ["none", "7 4", "2 3"];
const INK: &str = "#222222";
pub const FONT_SIZE: f64 = 13.0;

#[derive(Clone, Copy)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

/// How one solution is drawn. Its colour, its mark and its dashes each tell it from others.
#[derive(Clone, Copy)]
pub struct Pen(pub usize);

impl Pen {
    fn colour(self) -> &'static str {
        COLOURS[self.0 % COLOURS.len()]
    }

    pub fn line(self, points: &[Point]) -> String {
        let dashes = DASHES[self.0 / COLOURS.len() % DASHES.len()];
        polyline(
            points,
            &format!(r#"stroke="{}" stroke-width="2" stroke-dasharray="{dashes}""#, self.colour()),
        )
    }

    /// A thin line from where a solution's line ends to its label.
    pub fn leader(self, from: Point, to: Point) -> String {
        polyline(
            &[from, to],
            &format!(r#"stroke="{}" stroke-width="0.7" stroke-dasharray="1 2""#, self.colour()),
        )
    }

    pub fn mark(self, Point { x, y }: Point) -> String {
        format!(
            r#"<path d="M{x:.1} {y:.1}{}" fill="{}"/>"#,
            MARKS[self.0 % MARKS.len()],
            self.colour()
        )
    }
}

pub fn grid_line(from: Point, to: Point) -> String {
    polyline(&[from, to], r##"stroke="#dddddd""##)
}

fn polyline(points: &[Point], style: &str) -> String {
    let points = joined(points.iter().map(|Point { x, y }| format!("{x:.1},{y:.1}")), " ");
    format!(r#"<polyline points="{points}" fill="none" {style}/>"#)
}

/// Text whose `start`, `middle` or `end` is at the point, with its middle at the point's height.
pub fn text(Point { x, y }: Point, anchor: &str, text: &str) -> String {
    let y = y + 0.35 * FONT_SIZE;
    format!(r#"<text x="{x:.1}" y="{y:.1}" text-anchor="{anchor}">{}</text>"#, escaped(text))
}

/// The whole picture. It has its own white ground, and so reads the same on a dark page.
pub fn document(Point { x: width, y: height }: Point, title: &str, shapes: &[String]) -> String {
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0}" height="{height:.0}" viewBox="0 0 {width:.0} {height:.0}" role="img" font-family="sans-serif" font-size="{FONT_SIZE}" fill="{INK}">
<title>{}</title>
<rect width="100%" height="100%" rx="6" fill="#ffffff"/>
{}
</svg>
"##,
        escaped(title),
        shapes.join("\n")
    )
}

/// XML has no way to write the last two.
fn escaped(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
