desktop-usage =
    Игры Quadrille в окне.

    Запуск: quadrille-desktop [--full-screen] [ID]

    ID — это игра ({ $games }), полный код игры или ссылка, либо запись,
    резервная копия или фото, которые нужно открыть. Без него открывается главный экран.

    Примеры:
    {"  "}quadrille-desktop
    {"  "}quadrille-desktop blocks
    {"  "}quadrille-desktop 'maze?size=20x20&seed=42'

    Клавиши: Tab — меню, Esc — пауза, назад и выход, F11 — во весь экран.
desktop-invalid-argument = Непонятный аргумент «{ $argument }». Можно указать один код игры и --full-screen, --help или --version.
desktop-no-display = Нет экрана, на котором можно открыть окно ({ $cause }). В те же игры можно играть в браузере: запустите «quadrille serve» или «cargo xtask serve» в папке с исходным кодом.
desktop-cannot-read = Не удаётся прочитать { $path }: { $cause }
desktop-cannot-write = Не удаётся записать { $path }: { $cause }
desktop-not-found = такого файла или папки нет.
desktop-permission-denied = нет прав доступа.
desktop-disk-full = на диске нет места.
desktop-is-directory = это папка.
desktop-system-error = системная ошибка ({ $cause }).
desktop-file-exists = { $path } уже существует. Выберите другое имя.
desktop-nothing-to-paste = В буфере обмена нет картинки.
desktop-saved = Сохранено: { $path }
desktop-save = Сохранить
desktop-open = Открыть
desktop-path = Папка и имя файла
desktop-pictures = Картинки
