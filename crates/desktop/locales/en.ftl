desktop-usage =
    Quadrille's games in a window.

    Usage: quadrille-desktop [--full-screen] [ID]

    ID is a game ({ $games }), a whole game id or link, or a replay,
    backup or photo to open. Without it, the home screen opens.

    Examples:
    {"  "}quadrille-desktop
    {"  "}quadrille-desktop blocks
    {"  "}quadrille-desktop 'maze?size=20x20&seed=42'

    Keys: Tab for the menus, Esc to pause, go back and quit, F11 for full screen.
desktop-invalid-argument = “{ $argument }” is not understood. Give one game id at most, and --full-screen, --help or --version.
desktop-no-display = There is no display to open a window on ({ $cause }). The same games play in a browser: run “quadrille serve”, or “cargo xtask serve” in the source folder.
desktop-cannot-read = { $path } cannot be read: { $cause }
desktop-cannot-write = { $path } cannot be written: { $cause }
desktop-not-found = there is no such file or folder.
desktop-permission-denied = permission is denied.
desktop-disk-full = the disk is full.
desktop-is-directory = it is a folder.
desktop-system-error = system error ({ $cause }).
desktop-file-exists = { $path } is already there. Choose another name.
desktop-nothing-to-paste = There is no picture on the clipboard.
desktop-saved = Saved as { $path }
desktop-save = Save
desktop-open = Open
desktop-path = The file’s folder and name
desktop-pictures = Pictures
