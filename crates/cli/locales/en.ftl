cli-cannot-read = Cannot read { $path }: { $cause }
cli-cannot-write = Cannot write { $path }: { $cause }
cli-cannot-print = Cannot write to standard output: { $cause }
cli-file-too-large = { $path } is too large. The limit is { $megabytes } MiB.
cli-unknown-format = The extension of { $path } must be one of: { $known }.
cli-not-an-id = “{ $id }” is not an id of this game. One looks like { $name }?seed=42.
cli-no-page = This build has no page in it. Run `cargo xtask serve` in the source folder, use the command from the archive that `cargo xtask dist` makes, or install quadrille-desktop.
cli-cannot-serve = Cannot listen on port { $port }: { $cause }. Choose another with --port.
cli-serving = Play at { $addresses } (Ctrl-C stops the server)
cli-no-threads = Cannot start the threads: { $cause }
cli-unfinished = The game is not finished.

## maze
cli-tile-set-kept = { $path } has been edited, so it is kept and the map uses it. Delete it to get plain tiles in the maze’s colours.
cli-missing-placeholder = With --count, the name { $path } must contain { $placeholder }, which becomes each maze’s number.
cli-loopback-site = That address works only on this computer, so no QR codes are printed.

## maze solve
cli-route = { $steps ->
    [one] 1 step
   *[other] { $steps } steps
} from { $from } to { $to }, in a maze of { $size } { $unit ->
    [rooms] rooms
   *[tiles] tiles
}.
cli-no-route = There is no path from { $from } to { $to }.

## maze book
cli-book-made = Wrote { $count ->
    [one] one maze
   *[other] { $count } mazes
} to { $path }, from seed { $seed }.
cli-count-with-names = --names makes one maze for each name, which is { $names }. Leave out --count.

## slide
cli-unsolvable = Boards with no solution: { $unsolvable } of { $count }.

## blocks
cli-bot-played =
    Lines a game: { $lines }
    Games: { $games }
    Pieces: { $pieces }
    Seed: { $seed }
cli-games-stopped = Games that were stopped at { $pieces } pieces: { $count }. The true mean is higher.

## duel
cli-duel-one-image = An image holds one arena. Omit --count, or write a .txt file.
cli-duel-invalid-game = Line { $line }: { $cause }
cli-duel-no-games = There are no games to judge. Give one JSON object a line, with “initdata” and “moves”.
cli-duel-two-bots = A match needs exactly two bots, not { $count }.
cli-duel-too-many-bots = There are too many bots. The limit is { $max }.
cli-duel-invalid-time = The time of “{ $name }” in bots.toml must be from 1ms to 86400s with its unit, such as "3s".
cli-duel-invalid-command = The command “{ $command }” is empty or has an unclosed quote.
cli-duel-no-such-file = bots.toml names “{ $name }”, but gives no command, and { $path } has no file of that name.
cli-duel-not-found = Cannot find the program “{ $program }”. A bot is a file, a directory, a command or builtin:LEVEL.
cli-duel-source = { $path } is source code. Compile it first, or give its command in bots.toml.
cli-duel-not-executable = { $path } is not executable. Make it so, or give its command in bots.toml.
cli-duel-skipped = Skipped: { $cause }
cli-duel-no-main-file = { $path } has no main file, such as main.py, and no single file that can be run.
cli-duel-invalid-data-path = “{ $path }” in the files of “{ $name }” in bots.toml must exist in the directory of bots.toml.
cli-duel-no-sandbox = Bots cannot be confined here ({ $cause }). If you trust them all, --no-sandbox runs them with your own rights.
cli-duel-broken-interpreter = The interpreter { $program } does not start: { $cause }
cli-duel-cannot-start = Cannot start a process for { $name }: { $cause }. This is not the bot’s forfeit, and the game is not recorded.
cli-duel-withheld-file = { $name } names { $file }, which the sandbox does not let it read. If it needs that file, list it under “files” in bots.toml.
cli-duel-skipped-module = Skipped: { $file } is a module of another bot, and makes no move itself.
cli-duel-exchange = Turn { $turn }, { $side }: { $bot }, { $milliseconds } ms
cli-duel-forfeit-timeout = On turn { $turn } it ran out of time, with no answer in { $milliseconds } ms.
cli-duel-forfeit-memory-limit = On turn { $turn } it used more than { $mebibytes } MiB of memory.
cli-duel-forfeit-output-limit = On turn { $turn } it printed more than { $mebibytes } MiB.
cli-duel-forfeit-crash = On turn { $turn } it crashed or ended with no answer ({ $status }).
cli-duel-forfeit-spawn = On turn { $turn } it could not be started: { $cause }
cli-duel-forfeit-invalid-response = On turn { $turn } it gave an invalid answer, “{ $output }”. { $cause }
cli-duel-forfeit = Forfeit by { $report }
cli-duel-resuming = Resuming: { $done } of { $total } games are already played.
cli-duel-stopped = Stopped. Finished games are kept, and the same command resumes the league.
cli-duel-other-league = { $path } holds a different league (it differs in: { $keys }), and is left as it is. Choose another directory with --out.
cli-duel-not-a-league = { $path } already has “{ $name }”, but no league that can be read. Choose another directory with --out.
cli-duel-directory-locked = A league is already running in { $path }.
cli-duel-invalid-log = { $path }: { $cause }
cli-duel-report-path = Every game can be watched in { $path }
cli-duel-report-title = Snake league
