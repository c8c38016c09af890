//! Corrupt input is parsed or rejected, and never panics.

use quadrille_core::scene::Image;
use quadrille_core::{Random, Size};
use quadrille_studio::{Fonts, SiteUrl, encode_jpeg, open_photo, parse_class_list, rasterize_text};

#[test]
fn random_text_gives_normalized_names_or_an_error() {
    let tokens: Vec<_> =
        "Ana~李~Name~1~.~,~;~\t~\"~\n~\r~ ~#~:~@~、~\u{feff}~http://~[~]~::1~/~localhost"
            .split('~')
            .collect();
    let mut random = Random::new(1);
    for _ in 0..3000 {
        let length = random.next_below(14);
        let text: String =
            (0..length).map(|_| tokens[random.next_below(tokens.len() as u32) as usize]).collect();
        for name in parse_class_list(&text).unwrap_or_default().names {
            assert!(!name.is_empty() && name.trim() == name && !name.contains('\n'), "{text:?}");
        }
        if let Ok(Some(site)) = SiteUrl::parse(&text) {
            assert!(!site.build_link("").contains("://localhost/"), "{text:?}");
        }
    }
}

fn corrupt_bytes(file: &[u8], prefix_length: usize, random: &mut Random) -> Vec<u8> {
    let mut file = file.to_vec();
    for _ in 0..=random.next_below(3) {
        file[random.next_below(prefix_length as u32) as usize] = random.next_u64() as u8;
    }
    file
}

#[test]
fn corrupt_photo_is_complete_or_rejected() {
    let image = Image { size: Size::new(9, 7), pixels: (0..9 * 7 * 4).collect() };
    let mut random = Random::new(2);
    for file in [encode_jpeg(&image), quadrille_paint::encode_png(&image, None)] {
        for _ in 0..500 {
            if let Ok(photo) = open_photo(&corrupt_bytes(&file, file.len(), &mut random), 4) {
                assert_eq!(photo.pixels.len() as u64, photo.size.area() * 4);
            }
        }
    }
}

#[test]
fn corrupt_font_renders_or_is_rejected() {
    let mut random = Random::new(3);
    for _ in 0..60 {
        let fonts = Fonts::new().with_font(corrupt_bytes(Fonts::REGULAR, 400, &mut random));
        if let Some(image) = fonts.ok().and_then(|fonts| rasterize_text("Ая", &fonts).ok()) {
            assert!(image.size.area() > 0);
        }
    }
}
