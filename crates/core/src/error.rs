//! The errors of settings, game ids and their value types.

crate::errors! {
    /// The cause of a rejected setting or game id.
    pub enum Error in crate::MESSAGES {
        NotASize { value: String } = "not-a-size",
        NotAPoint { value: String } = "not-a-point",
        NotAColor { value: String } = "not-a-color",
        UnknownSetting { name: String, known: String } = "unknown-setting",
        MissingValue { name: String } = "missing-value",
        BadNumber { name: &'static str, value: String, min: u32, max: u32 } = "bad-number",
        BadSize { name: &'static str, value: String, min: String, max: String } = "bad-size",
        BadChoice { name: &'static str, value: String, known: String } = "bad-choice",
        BadSeed { name: &'static str, value: String } = "bad-seed",
        Conflict { name: String, other: String } = "setting-conflict",
        TooLong { name: &'static str, max: usize } = "too-long",
    }
}
