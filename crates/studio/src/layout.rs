//! The layout primitives and styles of printed pages. Lengths are in points.

use quadrille_core::scene::{Align, Color, Drawing, Rect, Shape, Text};

/// Wide enough for any home printer, and for a hole punch.
pub const MARGIN: f32 = 40.0;
pub const FOREGROUND: Color = Color::from_hex(0x1c2033);
pub const MUTED: Color = Color::from_hex(0x5f6378);
pub const HAIRLINE: Color = Color::from_hex(0xb9bdc9);

#[derive(Clone, Copy)]
pub struct TextStyle {
    pub size: f32,
    pub color: Color,
    pub bold: bool,
    pub align: Align,
}

impl TextStyle {
    pub const fn regular(size: f32, align: Align) -> Self {
        Self { size, color: MUTED, bold: false, align }
    }

    pub const fn bold(size: f32, align: Align) -> Self {
        Self { size, color: FOREGROUND, bold: true, align }
    }

    pub fn draw_text(self, page: &mut Drawing, text: impl Into<String>, rect: Rect) {
        let Self { size, color, bold, align } = self;
        page.shapes.push(Shape::Text(Text { text: text.into(), rect, size, color, align, bold }));
    }
}

/// Removes a strip from one side of a rectangle, and returns the strip.
pub trait RectCut {
    fn cut_top(&mut self, height: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32) -> Rect;
    fn cut_left(&mut self, width: f32) -> Rect;
    fn cut_right(&mut self, width: f32) -> Rect;
}

impl RectCut for Rect {
    fn cut_top(&mut self, height: f32) -> Rect {
        let strip = Rect { height, ..*self };
        (self.y, self.height) = (self.y + height, self.height - height);
        strip
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        self.height -= height;
        Rect { y: self.y + self.height, height, ..*self }
    }

    fn cut_left(&mut self, width: f32) -> Rect {
        let strip = Rect { width, ..*self };
        (self.x, self.width) = (self.x + width, self.width - width);
        strip
    }

    fn cut_right(&mut self, width: f32) -> Rect {
        self.width -= width;
        Rect { x: self.x + self.width, width, ..*self }
    }
}

/// Draws `drawing` centred in `area`, as large as fits.
pub fn draw_fitted(page: &mut Drawing, drawing: Drawing, area: Rect) {
    let rect = area.fit(drawing.size);
    page.draw_inset(drawing.into(), rect);
}
