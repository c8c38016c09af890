//! The API of the npm package, with a module for each game. An invalid argument throws an `Error`.

mod blocks;
mod duel;
mod maze;
mod maze_file;
mod slide;
mod studio;

use js_sys::{JSON, Object, Reflect};
use quadrille_core::settings::{Schema, split_id};
use quadrille_core::{Language, Message, Millis, Random, Settings};
use wasm_bindgen::prelude::*;

/// Converts `message` to a JavaScript `Error` in English.
fn to_js_error(message: impl Into<Message>) -> JsError {
    JsError::new(
        &quadrille_catalogue::create_catalogue()
            .create_words(Language::English)
            .say(&message.into()),
    )
}

/// Checks that `number` is an integer in `min..=max`. An exported integer parameter would silently
/// convert -3, 2.5 and `NaN`, so exports take `f64` and call this.
fn parse_integer(name: &'static str, number: f64, min: u32, max: u32) -> Result<u32, JsError> {
    if number.fract() == 0.0 && (f64::from(min)..=f64::from(max)).contains(&number) {
        return Ok(number as u32);
    }
    Err(to_js_error(quadrille_core::Error::BadNumber {
        name,
        value: to_js_string(&number.into()),
        min,
        max,
    }))
}

/// Returns `String(value)`. An exported `&str` parameter traps on any other type, so exports take
/// `JsValue` and call this.
fn to_js_string(value: &JsValue) -> String {
    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(catch, js_name = String)]
        fn convert_to_string(value: &JsValue) -> Result<String, JsValue>;
    }
    convert_to_string(value).unwrap_or_default()
}

/// Returns validated, seeded settings from a game id or an object such as `{ size: "20x20", seed: 42 }`.
fn parse_settings(schema: &'static Schema, options: &JsValue) -> Result<Settings, JsError> {
    parse_settings_with(schema, options, None)
}

/// Like [`parse_settings`], with an `extra` setting from another argument.
fn parse_settings_with(
    schema: &'static Schema,
    options: &JsValue,
    extra: Option<(&str, &str)>,
) -> Result<Settings, JsError> {
    let mut settings = Settings::new(schema);
    let mut pairs = Vec::from_iter(extra.map(|(name, value)| (name.into(), value.into())));
    if let Some(object) = Object::try_from(options) {
        let read_pair =
            |name: JsValue| Some((name.as_string()?, to_js_string(&get_option(object, name)?)));
        pairs.extend(Object::keys(object).iter().filter_map(read_pair));
    } else if !options.is_undefined() && !options.is_null() {
        let id = to_js_string(options);
        let (name, query) = split_id(&id);
        if name != schema.name {
            return Err(to_js_error(quadrille_play::Error::UnknownGame {
                name: name.into(),
                known: schema.name.into(),
            }));
        }
        settings.apply_query(query).map_err(to_js_error)?;
    }
    settings.set_all(&pairs).map_err(to_js_error)?;
    settings.validate().map_err(to_js_error)?;
    if !settings.is_set("seed") {
        settings.set_seed(generate_random_seed());
    }
    Ok(settings)
}

/// Returns the property `name` of `options`, unless it is `undefined`.
fn get_option(options: &JsValue, name: impl Into<JsValue>) -> Option<JsValue> {
    Reflect::get(options, &name.into()).ok().filter(|value| !value.is_undefined())
}

/// Returns the integer property `name` of `options`, or `default` if it is `undefined`.
fn get_integer_option(
    options: &JsValue,
    name: &'static str,
    default: u32,
    min: u32,
    max: u32,
) -> Result<u32, JsError> {
    let number = get_option(options, name).map(|value| value.as_f64().unwrap_or(f64::NAN));
    number.map_or(Ok(default), |number| parse_integer(name, number, min, max))
}

/// Returns the item of `choices` that `value` names. `name` identifies the argument in an error.
fn parse_choice<T: Copy, const N: usize>(
    name: &'static str,
    value: &JsValue,
    choices: [T; N],
    get_name: fn(T) -> &'static str,
) -> Result<T, JsError> {
    let (value, known) = (to_js_string(value), || choices.map(get_name).join(", "));
    let choice = choices.into_iter().find(|&choice| get_name(choice) == value);
    choice.ok_or_else(|| {
        to_js_error(quadrille_core::Error::BadChoice { name, value, known: known() })
    })
}

fn to_js_value(json: &serde_json::Value) -> JsValue {
    JSON::parse(&json.to_string()).unwrap_or_default()
}

fn generate_random_seed() -> u64 {
    Random::new(js_sys::Math::random().to_bits()).generate_seed()
}

/// Returns a clock that starts at 0, for [`quadrille_core::run_to_completion`].
fn start_stopwatch() -> impl FnMut() -> Millis {
    let start_time = js_sys::Date::now();
    move || (js_sys::Date::now() - start_time) as Millis
}
