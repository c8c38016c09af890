//! Low-level PDF output: object ids, streams and path operators.

use pdf_writer::{Content, Filter, Ref};
use quadrille_core::scene::Segment;

/// For a shorter stream, creating a compressor costs more than it saves.
const MIN_COMPRESSED_LENGTH: usize = 1024;

pub struct ObjectWriter {
    pub file: pdf_writer::Pdf,
    next_id: Ref,
}

impl ObjectWriter {
    pub fn new() -> Self {
        Self { file: pdf_writer::Pdf::new(), next_id: Ref::new(1) }
    }

    pub fn next_id(&mut self) -> Ref {
        self.next_id.bump()
    }

    pub fn write_stream(&mut self, bytes: &[u8]) -> Ref {
        let id = self.next_id();
        if bytes.len() < MIN_COMPRESSED_LENGTH {
            self.file.stream(id, bytes);
        } else {
            self.file.stream(id, &deflate(bytes)).filter(Filter::FlateDecode);
        }
        id
    }
}

pub fn deflate(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, 1)
}

/// Appends `path` with `round` applied to each coordinate. Returns whether it had any segment.
pub fn write_path(
    content: &mut Content,
    path: impl Iterator<Item = Segment>,
    round: impl Fn(f32) -> f32,
) -> bool {
    let mut has_segments = false;
    for segment in path {
        has_segments = true;
        match segment {
            Segment::Move(to) => content.move_to(round(to.x), round(to.y)),
            Segment::Line(to) => content.line_to(round(to.x), round(to.y)),
            Segment::Curve(a, b, to) => {
                let [x1, y1, x2, y2, x, y] = [a.x, a.y, b.x, b.y, to.x, to.y].map(&round);
                content.cubic_to(x1, y1, x2, y2, x, y)
            }
            Segment::Close => content.close_path(),
        };
    }
    has_segments
}
