cli-cannot-read = Не удаётся прочитать { $path }: { $cause }
cli-cannot-write = Не удаётся записать { $path }: { $cause }
cli-cannot-print = Не удаётся писать в стандартный вывод: { $cause }
cli-file-too-large = Файл { $path } слишком велик. Предел: { $megabytes } МиБ.
cli-unknown-format = Расширение файла { $path } должно быть одним из этих: { $known }.
cli-not-an-id = «{ $id }» — не код этой игры. Код выглядит так: { $name }?seed=42.
cli-no-page = В этой сборке нет страницы. Запустите `cargo xtask serve` в папке с исходниками, возьмите команду из архива, который делает `cargo xtask dist`, или установите quadrille-desktop.
cli-cannot-serve = Не удаётся занять порт { $port }: { $cause }. Выберите другой через --port.
cli-serving = Играйте по адресу { $addresses } (Ctrl-C останавливает сервер)
cli-no-threads = Не удаётся запустить потоки: { $cause }
cli-unfinished = Игра не окончена.

## maze
cli-tile-set-kept = Файл { $path } изменён, поэтому он сохранён, и карта использует его. Удалите его, чтобы получить простые плитки в цветах лабиринта.
cli-missing-placeholder = С --count в имени { $path } должно быть { $placeholder }: на его место встанет номер лабиринта.
cli-loopback-site = Этот адрес работает только на этом компьютере, поэтому QR-коды не печатаются.

## maze solve
cli-route = { $steps ->
    [one] { $steps } шаг
    [few] { $steps } шага
   *[other] { $steps } шагов
} от { $from } до { $to }; размер лабиринта { $unit ->
    [rooms] в комнатах
   *[tiles] в клетках
} — { $size }.
cli-no-route = От { $from } до { $to } пути нет.

## maze book
cli-book-made = В { $path } { $count ->
    [one] записан { $count } лабиринт
    [few] записано { $count } лабиринта
   *[many] записано { $count } лабиринтов
}, зерно { $seed }.
cli-count-with-names = С --names создаётся по лабиринту на каждое имя, всего { $names }. Уберите --count.

## slide
cli-unsolvable = Полей без решения: { $unsolvable } из { $count }.

## blocks
cli-bot-played =
    Линий за партию: { $lines }
    Партий: { $games }
    Фигур: { $pieces }
    Зерно: { $seed }
cli-games-stopped = Партий, остановленных на пределе фигур ({ $pieces }): { $count }. Настоящее среднее выше.

## duel
cli-duel-one-image = На картинке помещается одна арена. Уберите --count или запишите файл .txt.
cli-duel-invalid-game = Строка { $line }: { $cause }
cli-duel-no-games = Нет партий для судейства. В каждой строке нужен объект JSON с «initdata» и «moves».
cli-duel-two-bots = Для матча нужны ровно два бота, а не { $count }.
cli-duel-too-many-bots = Слишком много ботов. Предел — { $max }.
cli-duel-invalid-time = Время бота «{ $name }» в bots.toml должно быть от 1ms до 86400s, с единицей, например "3s".
cli-duel-invalid-command = Команда «{ $command }» пуста, или в ней не закрыта кавычка.
cli-duel-no-such-file = В bots.toml указан «{ $name }» без команды, а в { $path } нет файла с таким именем.
cli-duel-not-found = Программа «{ $program }» не найдена. Бот — это файл, папка, команда или builtin:LEVEL.
cli-duel-source = { $path } — исходный код. Сначала скомпилируйте его или укажите команду в bots.toml.
cli-duel-not-executable = Файл { $path } не исполняемый. Сделайте его исполняемым или укажите команду в bots.toml.
cli-duel-skipped = Пропущено: { $cause }
cli-duel-no-main-file = В { $path } нет главного файла, например main.py, и нет единственного файла, который можно запустить.
cli-duel-invalid-data-path = «{ $path }» из files бота «{ $name }» в bots.toml должен находиться в папке с bots.toml.
cli-duel-no-sandbox = Здесь ботов нельзя изолировать ({ $cause }). Если вы доверяете им всем, --no-sandbox запустит их с вашими правами.
cli-duel-broken-interpreter = Интерпретатор { $program } не запускается: { $cause }
cli-duel-cannot-start = Не удалось запустить процесс для { $name }: { $cause }. Бот в этом не виноват, и партия не записана.
cli-duel-withheld-file = { $name } упоминает { $file }, но песочница не даёт его читать. Если файл нужен, укажите его в «files» в bots.toml.
cli-duel-skipped-module = Пропущено: { $file } — модуль другого бота, сам он не делает ходов.
cli-duel-exchange = Ход { $turn }, { $side }: { $bot }, { $milliseconds } мс
cli-duel-forfeit-timeout = На ходу { $turn } вышло время: нет ответа за { $milliseconds } мс.
cli-duel-forfeit-memory-limit = На ходу { $turn } занято больше { $mebibytes } МиБ памяти.
cli-duel-forfeit-output-limit = На ходу { $turn } выведено больше { $mebibytes } МиБ.
cli-duel-forfeit-crash = На ходу { $turn } бот упал или завершился без ответа ({ $status }).
cli-duel-forfeit-spawn = На ходу { $turn } бот не запустился: { $cause }
cli-duel-forfeit-invalid-response = На ходу { $turn } дан неверный ответ «{ $output }». { $cause }
cli-duel-forfeit = Техническое поражение — { $report }
cli-duel-resuming = Продолжаем. Сыграно партий: { $done } из { $total }.
cli-duel-stopped = Остановлено. Сыгранные партии сохранены; та же команда продолжит лигу.
cli-duel-other-league = В { $path } другая лига (различия: { $keys }); она не изменена. Выберите другую папку через --out.
cli-duel-not-a-league = В { $path } уже есть «{ $name }», но нет лиги, которую можно прочитать. Выберите другую папку через --out.
cli-duel-directory-locked = В { $path } сейчас идёт лига.
cli-duel-invalid-log = { $path }: { $cause }
cli-duel-report-path = Все партии можно посмотреть в { $path }
cli-duel-report-title = Лига змеек
