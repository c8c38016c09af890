file-damaged = This is not a whole Quadrille file: it cannot be read past line { $line }, column { $column }.
file-wrong-format = This file is a “{ $found }”, and a “{ $expected }” is needed.
file-newer = This comes from a newer Quadrille (format { $version }; this one reads up to { $known }). Update Quadrille to open it.
file-too-large = This file is too large. The limit is { $megabytes } MiB.
replay-illegal-action = Action { $number } of this replay breaks the rules.
replay-bad-time = This replay ends before its last action, or lasts over { $hours } hours.
challenge-damaged = This challenge link is cut short or damaged, so you play without the ghost. Ask for the whole link.
challenge-invalid = The run in this challenge does not win this game, so you play without the ghost.
replay-diverged = This replay does not end in the state that it records.

## Not in the page

session-wrong-player = Player { $actual } submitted an action of player { $expected }.
session-not-local = Player { $player } is not controlled from this device.
session-action-rejected = The rules do not allow this action now.
session-controller-count = This game has { $expected } players, but { $actual } controllers were given.
