//! Conversion between settings and a [`Plan`].

use quadrille_core::scene::Image;
use quadrille_core::{Settings, Size};

use crate::tiles::to_tile_size;
use crate::{Algorithm, Error, Level, Mask, Outline, Plan, Shape, Stencil};

impl Plan {
    /// Resolves `settings` to a plan. A level selects the size and seed, and `picture` is the
    /// rendered text or photo of a mask. `settings` are updated so that their
    /// [id](Settings::to_id) gives the same plan without a level or picture.
    ///
    /// ```
    /// use quadrille_core::Settings;
    /// use quadrille_maze::{Plan, SCHEMA};
    ///
    /// let mut settings = Settings::from_query(&SCHEMA, "tiles=40x20&seed=7")?;
    /// assert_eq!(Plan::resolve(&mut settings, None)?, Plan::new(20, 10, 7));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Returns [`Error::NoText`] or [`Error::NoPicture`] if the mask needs a `picture`, or an error
    /// that names an invalid combination of settings.
    pub fn resolve(settings: &mut Settings, picture: Option<&Image>) -> Result<Self, Error> {
        let mut plan = Self::from_settings(settings)?;
        let (has_bits, is_text) = (settings.is_set("bits"), settings.get_text("mask") == "text");
        if is_stencil(settings.get_text("mask")) && (!has_bits || settings.is_on("refit")) {
            let is_organic = plan.shape == Shape::Organic;
            let rows = plan.size.height.max(if !is_text {
                2
            } else if is_organic {
                5
            } else {
                12
            });
            let stencil_rows = if is_organic { Stencil::ORGANIC_ROWS.max(2 * rows) } else { rows };
            let text = if is_text { settings.get_text("text") } else { "" };
            let mask = match picture
                .map(|picture| Stencil::from_text_image(text, picture, stencil_rows))
            {
                Some(Ok(stencil)) => Mask::Stencil(stencil),
                _ if has_bits => Mask::Stencil(settings.get_text("bits").parse()?),
                Some(Err(error)) if !is_text => return Err(error),
                _ => return Err(if is_text { Error::NoText } else { Error::NoPicture }),
            };
            (plan.size, plan.mask) = (mask.size_for_rows(plan.shape, rows), Some(mask));
        }
        if let Some(level) = Level::new(settings.get_number("level")) {
            plan = plan.with_difficulty(level.difficulty())?;
        }
        plan.validate()?;
        if settings.is_on("decision") {
            plan = plan.with_decision();
        }
        plan.write_settings(settings);
        Ok(plan)
    }

    /// Reads the unresolved plan. An outline is the placeholder for a stencil without `bits`.
    pub(crate) fn from_settings(settings: &Settings) -> Result<Self, Error> {
        let figure = settings.get_text("hidden-picture");
        if !figure.is_empty() && !is_figure_selected(settings, figure) {
            let known = [Outline::NAMES, &["text", "picture"]].concat().join(", ");
            return Err(Error::UnknownFigure {
                name: "hidden-picture",
                value: figure.into(),
                known,
            });
        }
        let mask = if is_stencil(settings.get_text("mask")) && settings.is_set("bits") {
            Some(Mask::Stencil(settings.get_text("bits").parse()?))
        } else {
            let outline = Outline::from_name(settings.get_text("mask")).unwrap_or_default();
            is_masked(settings).then_some(Mask::Outline(outline))
        };
        Ok(Self {
            size: settings.get_size("size"),
            shape: get_shape(settings),
            algorithm: get_algorithm(settings),
            mask,
            hides_mask: settings.is_on("hidden") && is_masked(settings),
            braid: settings.get_number("braid"),
            weave: settings.get_number("weave"),
            from: settings.get_point("from"),
            to: settings.get_point("to"),
            farthest: settings.is_on("farthest"),
            keys: settings.get_number("keys"),
            collectables: settings.get_number("collectables"),
            seed: settings.seed(),
        })
    }

    pub(super) fn write_settings(&self, settings: &mut Settings) {
        let stencil_name = if settings.get_text("mask") == "text" { "text" } else { "picture" };
        let (mask, bits) = match &self.mask {
            None => ("none", String::new()),
            Some(Mask::Outline(outline)) => (outline.name(), String::new()),
            Some(Mask::Stencil(stencil)) => (stencil_name, stencil.to_string()),
        };
        let [from, to] = [self.from, self.to].map(|end| end.map(|point| point.to_string()));
        for (name, value) in [
            ("level", ""),
            ("refit", "off"),
            ("decision", "off"),
            ("keys", &self.keys.to_string()),
            ("collectables", &self.collectables.to_string()),
            ("shape", self.shape.name()),
            ("algorithm", self.algorithm.name()),
            ("mask", mask),
            ("hidden-picture", ""),
            ("hidden", if self.hides_mask { "on" } else { "off" }),
            ("bits", &bits),
            ("braid", &self.braid.to_string()),
            ("weave", &self.weave.to_string()),
            ("from", &from.unwrap_or_default()),
            ("to", &to.unwrap_or_default()),
            ("farthest", if self.farthest { "on" } else { "off" }),
        ] {
            _ = settings.set_value(name, value);
        }
        set_size(settings, self.size);
        settings.set_seed(self.seed);
    }
}

pub(super) fn get_shape(settings: &Settings) -> Shape {
    Shape::from_name(settings.get_text("shape")).unwrap_or_default()
}

pub(super) fn get_algorithm(settings: &Settings) -> Algorithm {
    Algorithm::from_name(settings.get_text("algorithm")).unwrap_or_default()
}

pub(super) fn is_masked(settings: &Settings) -> bool {
    settings.get_text("mask") != "none"
}

/// Whether the mask is the one that `figure`, a name or an emoji, stands for.
pub(super) fn is_figure_selected(settings: &Settings, figure: &str) -> bool {
    match settings.get_text("mask") {
        "none" => false,
        mask => {
            mask.eq_ignore_ascii_case(figure)
                || mask == "text" && settings.get_text("text") == figure
        }
    }
}

pub(super) fn is_stencil(mask: &str) -> bool {
    matches!(mask, "text" | "picture")
}

pub(super) fn set_size(settings: &mut Settings, size: Size) {
    _ = settings.set_value("size", &size.to_string());
    _ = settings.set_value("tiles", &to_tile_size(size).to_string());
}
