//! The icons that belong to no game.

use quadrille_core::game::Icon;

pub const HOME: Icon = Icon("M3 11.5l9-8 9 8M5.5 10v10H10v-5h4v5h4.5V10");
pub const SETTINGS: Icon =
    Icon("M4 7h9M19 7h1M4 17h1M11 17h9M16 4.5a2.5 2.5 0 1 0 .01 0M8 14.5a2.5 2.5 0 1 0 .01 0");
pub const RECORDS: Icon =
    Icon("M7 4h10v5a5 5 0 0 1-10 0zM7 6H3.5q0 5 4 5M17 6h3.5q0 5-4 5M12 14v6M8 20h8");
pub const HELP: Icon = Icon("M8 8a4 4 0 1 1 6 3.5q-2 1-2 3.5M12 19.5v.1");
pub const CLOSE: Icon = Icon("M6 6l12 12M18 6L6 18");
pub const DONE: Icon = Icon("M5 13l4.5 4.5L19 7");
pub const NEW: Icon = Icon("M10 5q1 7 8 8-7 1-8 8-1-7-7-8 6-1 7-8zM19 3v4M17 5h4");
pub const UNDO: Icon = Icon("M8 5l-4 4 4 4M4 9h10a5 5 0 0 1 0 10h-4");
pub const REDO: Icon = Icon("M16 5l4 4-4 4M20 9H10a5 5 0 0 0 0 10h4");
pub const PAUSE: Icon = Icon("M8.5 5v14M15.5 5v14");
pub const EARLIER: Icon = Icon("M6 5v14M18 6l-8 6 8 6z");
pub const LATER: Icon = Icon("M18 5v14M6 6l8 6-8 6z");
pub const FILM: Icon = Icon("M4 5h16v14H4zM10.5 9.5l4 2.5-4 2.5z");
pub const DOWNLOAD: Icon = Icon("M12 4v11M7.5 10.5L12 15l4.5-4.5M5 20h14");
pub const OPEN: Icon = Icon("M12 15V4M7.5 8.5L12 4l4.5 4.5M5 20h14");
pub const PHOTO: Icon = Icon("M3 5h18v14H3zM3 17l6-6 5 5 3-2 4 3M16 9v.1");
pub const LINK: Icon = Icon(
    "M9 15l6-6M11 6.5l1.5-1.5a4.5 4.5 0 0 1 6.5 6.5L17.5 13M13 17.5L11.5 19A4.5 4.5 0 0 1 5 12.5L6.5 11",
);
pub const PRINT: Icon = Icon("M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z");
pub const DAILY: Icon = Icon("M4 6h16v14H4zM4 11h16M8 3v4M16 3v4");
pub const SOUND: Icon = Icon("M3 9h4l5-4v14l-5-4H3zM16 9q2.5 3 0 6M18.5 6q5 6 0 12");
pub const MUTE: Icon = Icon("M3 9h4l5-4v14l-5-4H3zM16 9.5l5 5M21 9.5l-5 5");
pub const FULL_SCREEN: Icon = Icon("M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5");
pub const DELETE: Icon = Icon("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5");
pub const EDIT: Icon = Icon("M4 20l1-4.5L16 4.5 19.5 8l-11 11zM13.5 7l3.5 3.5");
pub const ADD: Icon = Icon("M12 5v14M5 12h14");
pub const SHARE: Icon = Icon("M12 15V3M7.5 7.5L12 3l4.5 4.5M7 11H5v10h14V11h-2");
pub const GHOST: Icon =
    Icon("M5 21V10a7 7 0 0 1 14 0v11l-3.5-3-3.5 3-3.5-3zM9.5 10v1.5M14.5 10v1.5");
