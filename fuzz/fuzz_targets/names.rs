//! Class lists and site URLs.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(list) = quadrille_studio::parse_class_list(text) {
        assert!(list.names.iter().all(|name| !name.is_empty() && !name.contains('\n')));
    }
    if let Ok(Some(site)) = quadrille_studio::SiteUrl::parse(text) {
        assert_eq!(site.build_link("maze").matches('#').count(), 1);
    }
});
