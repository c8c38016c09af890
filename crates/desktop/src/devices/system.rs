//! The system's locale, date and appearance.

use mundy::{ColorScheme, Contrast, Interest, Preferences, ReducedMotion, Subscription};
use quadrille_core::Millis;
use quadrille_play::SystemInfo;

/// Calls `callback` with the current appearance and after each change, while the result is alive.
pub fn watch_appearance(callback: impl mundy::CallbackFn) -> Subscription {
    let interest = Interest::ColorScheme | Interest::Contrast | Interest::ReducedMotion;
    Preferences::subscribe(interest, callback)
}

/// Returns the local date, as `2027-01-31`.
pub fn read_date() -> String {
    chrono::Local::now().date_naive().to_string()
}

/// Returns the system's properties, given that the monotonic clock reads `now`.
pub fn read_system_info(appearance: &Preferences, now: Millis) -> SystemInfo {
    let unix_time = Millis::try_from(chrono::Local::now().timestamp_millis()).unwrap_or(0);
    SystemInfo {
        is_desktop: true,
        locale: sys_locale::get_locale().unwrap_or_default(),
        today: read_date(),
        epoch: unix_time.saturating_sub(now),
        prefers_dark: appearance.color_scheme == ColorScheme::Dark,
        prefers_contrast: appearance.contrast == Contrast::More,
        prefers_reduced_motion: appearance.reduced_motion == ReducedMotion::Reduce,
        ..SystemInfo::default()
    }
}
