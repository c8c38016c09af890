//! Images that the front end decodes or rasterises, and the illustrations of screens.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::task::Poll;

use base64::prelude::{BASE64_STANDARD, Engine};
use quadrille_core::Settings;
use quadrille_core::scene::{Drawing, Image, Shape};
use quadrille_core::settings::{Kind, Role};

use super::storage::Storage;
use crate::error::Error;
use crate::host::Effect;
use crate::screen::Illustration;
use crate::storage_key::StorageKey;

/// The name of the image of a form's first page. A photo's name is its storage key.
pub const PREVIEW_NAME: &str = "preview";

const TEXT_PREFIX: &str = "text ";

/// Returns the key of the photo of the setting `name` in `settings`.
pub fn get_photo_key(settings: &Settings, name: &str) -> StorageKey {
    StorageKey::Photo { schema: settings.schema().name.into(), setting: name.into() }
}

#[derive(Default)]
pub struct ImageCache {
    images: BTreeMap<String, Poll<Arc<Image>>>,
    /// Cached so that an unchanged screen compares equal, and painters keep their textures.
    illustrations: RefCell<BTreeMap<String, Illustration>>,
    requested_packs: Vec<&'static str>,
    /// The requests that the front end has not received yet.
    pub effects: Vec<Effect>,
}

impl ImageCache {
    /// Returns the image of the first applicable photo or text setting that has one of `roles`.
    /// An image that is not cached is requested from the front end.
    pub fn poll_image(
        &mut self,
        settings: &Settings,
        roles: &[Role],
        storage: &mut Storage,
    ) -> Poll<Option<Arc<Image>>> {
        let candidates = settings.applicable_settings().filter(|it| roles.contains(&it.role));
        let name = { candidates }.find_map(|setting| match setting.kind {
            Kind::Photo => self.request_photo(&get_photo_key(settings, setting.name), storage),
            Kind::RenderedText { .. } => self.request_text(settings.get_text(setting.name)),
            _ => None,
        });
        name.map_or(Poll::Ready(None), |name| self.images[&name].clone().map(Some))
    }

    /// Returns the name of the image of the photo at `key`, or `None` if no photo is stored.
    fn request_photo(&mut self, key: &StorageKey, storage: &mut Storage) -> Option<String> {
        let name = storage.contains(key).then(|| key.to_string())?;
        if !self.images.contains_key(&name) {
            let bytes = BASE64_STANDARD.decode(storage.read::<String>(key)?).unwrap_or_default();
            self.effects.push(Effect::DecodeImage { name: name.clone(), bytes });
            self.images.insert(name.clone(), Poll::Pending);
        }
        Some(name)
    }

    /// Returns the name of the image of `text`, or `None` if `text` is empty.
    fn request_text(&mut self, text: &str) -> Option<String> {
        let name = (!text.is_empty()).then(|| format!("{TEXT_PREFIX}{text}"))?;
        if !self.images.contains_key(&name) {
            self.images.retain(|name, _| !name.starts_with(TEXT_PREFIX));
            self.effects.push(Effect::RasterizeText { name: name.clone(), text: text.into() });
            self.images.insert(name.clone(), Poll::Pending);
        }
        Some(name)
    }

    /// Requests the sprite pack `name` from the front end, once, unless it is loaded.
    pub fn request_art_pack(&mut self, name: &'static str) {
        if !self.requested_packs.contains(&name) {
            self.requested_packs.push(name);
            self.effects.extend(
                (!quadrille_art::is_pack_loaded(name)).then_some(Effect::LoadArtPack(name)),
            );
        }
    }

    /// Caches `image`, or rejects it if its size does not match its pixels: views index by size.
    pub fn insert_image(&mut self, name: &str, image: Image) -> Result<(), Error> {
        let area = image.size.area();
        if area == 0 || area.saturating_mul(4) != image.pixels.len() as u64 {
            return Err(Error::UnreadableImage { name: name.into() });
        }
        self.remove_image(name);
        self.images.insert(name.into(), Poll::Ready(Arc::new(image)));
        Ok(())
    }

    /// Caches `image` as the photo at `key`, and stores `encoded`, which is its file.
    pub fn store_photo(
        &mut self,
        key: StorageKey,
        image: Image,
        encoded: &[u8],
        storage: &mut Storage,
    ) -> Result<(), Error> {
        self.insert_image(&key.to_string(), image)?;
        storage.write(key, &BASE64_STANDARD.encode(encoded));
        Ok(())
    }

    pub fn remove_image(&mut self, name: &str) {
        self.images.remove(name);
        self.illustrations.get_mut().remove(name);
    }

    pub fn remove_photos(&mut self) {
        self.images.retain(|name, _| !matches!(name.parse(), Ok(StorageKey::Photo { .. })));
    }

    pub fn clear_illustrations(&mut self) {
        self.illustrations.get_mut().clear();
    }

    /// Returns the image `name` as an illustration, if it is ready.
    pub fn get_image_illustration(&self, name: &str) -> Option<Illustration> {
        self.get_or_draw(name, &|| {
            let Poll::Ready(image) = self.images.get(name)?.clone() else { return None };
            let mut drawing = Drawing::new(image.size.into());
            drawing.shapes.push(Shape::Image { image, rect: drawing.bounds() });
            Some(drawing)
        })
    }

    /// Returns the illustration `name`, calling `draw` if it is not cached.
    pub fn get_or_draw(
        &self,
        name: &str,
        draw: &dyn Fn() -> Option<Drawing>,
    ) -> Option<Illustration> {
        let mut illustrations = self.illustrations.borrow_mut();
        if !illustrations.contains_key(name) {
            illustrations.insert(name.into(), Illustration(Arc::new(draw()?)));
        }
        illustrations.get(name).cloned()
    }
}

#[cfg(test)]
mod tests {
    use std::assert_matches;

    use quadrille_core::Size;
    use quadrille_core::settings::{Schema, Setting};

    use super::*;

    static SCHEMA: Schema =
        Schema::new("test", &[Setting::new("photo", Role::Appearance, Kind::Photo, "")]);

    #[test]
    fn poll_image_requests_a_stored_photo_once() {
        let (settings, mut storage) = (Settings::new(&SCHEMA), Storage::default());
        let mut cache = ImageCache::default();
        let roles = [Role::Appearance];
        assert_eq!(cache.poll_image(&settings, &roles, &mut storage), Poll::Ready(None));

        storage.write(get_photo_key(&settings, "photo"), &"AQI=");
        for _ in 0..2 {
            assert!(cache.poll_image(&settings, &roles, &mut storage).is_pending());
        }
        let name = "photo.test.photo";
        assert_eq!(cache.effects, [Effect::DecodeImage { name: name.into(), bytes: vec![1, 2] }]);
        cache.insert_image(name, Image { size: Size::square(1), pixels: vec![0; 4] }).unwrap();
        assert_matches!(cache.poll_image(&settings, &roles, &mut storage), Poll::Ready(Some(_)));
    }

    #[test]
    fn request_art_pack_requests_only_a_missing_pack_and_only_once() {
        let mut cache = ImageCache::default();
        ["common", "missing", "missing"].into_iter().for_each(|name| cache.request_art_pack(name));
        assert_eq!(cache.effects, [Effect::LoadArtPack("missing")]);
    }

    #[test]
    fn insert_image_rejects_a_size_that_does_not_match_the_pixels() {
        let image = Image { size: Size::square(2), pixels: vec![0; 4] };
        let result = ImageCache::default().insert_image("a", image);
        assert_matches!(result, Err(Error::UnreadableImage { .. }));
    }
}
