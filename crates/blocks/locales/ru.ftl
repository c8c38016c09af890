blocks = Падающие блоки
blocks-blurb = Поворачивайте фигуры и заполняйте ряды
blocks-preset-easy = Без спешки
blocks-import = Загрузить рекорды «Классики» (save.txt)

blocks-mode = Режим
blocks-mode-help = Марафон — 150 линий, спринт — 40 линий на время, ультра — две минуты.
blocks-mode-marathon = Марафон
blocks-mode-sprint = Спринт
blocks-mode-ultra = Ультра
blocks-mode-classic = Классика
blocks-mode-relaxed = Без спешки
blocks-level = Начальный уровень
blocks-endless = Без конца
blocks-endless-help = Продолжать после 150 линий.
blocks-well = Стакан
blocks-well-full = Обычный
blocks-well-small = Маленький
blocks-goal = Линий до победы
blocks-goal-help = Если не задано, игра идёт, пока стакан не заполнится.
blocks-seed = Зерно
blocks-ghost = Показывать место падения
blocks-das = Задержка повтора (DAS), мс
blocks-das-help = Сколько держать клавишу до начала повтора.
blocks-arr = Интервал повтора (ARR), мс
blocks-arr-help = Время между повторами. 0 — сразу до стены.
blocks-soft-drop = Спуск, мс на ряд
blocks-soft-drop-help = 0 — сразу до дна.

blocks-control-left = Влево
blocks-control-right = Вправо
blocks-control-down = Спуск
blocks-control-drop = Сброс
blocks-control-clockwise = По часовой стрелке
blocks-control-anticlockwise = Против часовой стрелки
blocks-control-half-turn = Пол-оборота
blocks-control-hold = В запас
blocks-control-hint = Подсказка
blocks-control-watch = Игра бота
blocks-lesson-move = Сдвиг
blocks-lesson-turn = Поворот
blocks-lesson-drop = Сброс

blocks-hold = Запас
blocks-next = Далее
blocks-stat-score = Очки
blocks-stat-lines = Линии
blocks-stat-level = Уровень
blocks-stat-time = Время
blocks-stat-remaining = Осталось
blocks-stat-pace = Фигур/с

blocks-cleared = { $lines ->
    [one] { $lines } линия
    [few] { $lines } линии
   *[many] { $lines } линий
}
blocks-clear-name = { $lines ->
    [1] Одна
    [2] Двойная!
    [3] Тройная!
   *[4] Четверная!
}
blocks-spin = Т-спин
blocks-mini-spin = Мини Т-спин
blocks-back-to-back = Подряд
blocks-combo = Комбо { $count }
blocks-perfect = Чистое поле
blocks-new-level = Уровень { $level }
blocks-scored = { $bonuses }. Очки: { $score }.
blocks-held = В запасе { $piece }.
blocks-state = Падает фигура { $piece }. Высота стопки: { $height }. Убрано линий: { $lines }.
blocks-topped-out = Стакан заполнен
blocks-goal-reached = Все { $lines } линий убраны!
blocks-time-up = Время вышло!

blocks-records-marathon = Марафон
blocks-records-endless = Бесконечный марафон
blocks-records-sprint = Спринт
blocks-records-ultra = Ультра
blocks-records-classic = Классика: очки
blocks-records-classic-lines = Классика: линии
blocks-records-small = Маленький стакан: линии
blocks-records-relaxed = Без спешки: линии

blocks-not-a-piece = «{ $letter }» — не фигура. Фигуры: I, O, T, S, Z, J и L.
blocks-queue-length = Число фигур в очереди должно быть от 1 до { $max }, а не { $count }.
blocks-not-a-square = В ряду { $row } поля стоит «{ $letter }». Пишите # для занятой клетки и . для пустой.
blocks-row-width = Клеток в ряду { $row } поля: { $width }. В каждом ряду их должно быть 10, ряды разделяет /.
blocks-too-many-rows = В поле слишком много рядов. Предел: { $max }.
blocks-not-a-number = В строке { $line } стоит «{ $word }». Пишите целые числа от 0 через пробел.
blocks-not-two-lists = В save.txt две строки чисел: лучшие очки, затем лучшие числа линий.
blocks-too-many-records = В файле слишком много чисел. Предел: { $max }.
blocks-invalid-action-code = { $code } не является кодом действия в падающих блоках.
blocks-bad-puzzle = Эта партия в падающие блоки повреждена: её зерно — не целое число.
blocks-out-of-range = Значение { $name } должно быть от { $min } до { $max }, а не { $value }.
