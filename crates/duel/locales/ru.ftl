duel = Дуэль змеек
duel-blurb = Продержись дольше друга или бота
duel-new = Реванш
duel-preset-easy = Легко
duel-preset-standard = Обычная
duel-preset-labyrinth = Лабиринт
duel-preset-botzone = Botzone
duel-red = Красная
duel-blue = Синяя
duel-red-person = Человек
duel-red-beginner = Бот-новичок
duel-red-easy = Лёгкий бот
duel-red-medium = Средний бот
duel-red-hard = Сильный бот
duel-red-champion = Бот-чемпион
duel-blue-person = { duel-red-person }
duel-blue-beginner = { duel-red-beginner }
duel-blue-easy = { duel-red-easy }
duel-blue-medium = { duel-red-medium }
duel-blue-hard = { duel-red-hard }
duel-blue-champion = { duel-red-champion }
duel-pace = Темп
duel-pace-turns = По ходам
duel-pace-clock = На время
duel-speed = Клеток в секунду
duel-botzone = Арены Botzone
duel-botzone-help = Для каждой арены берётся один из размеров Botzone; десятая часть клеток — стены.
duel-size = Размер
duel-size-help = Ширина x высота в клетках, вместе с оградой.
duel-walls = Стены
duel-walls-help = Число стен внутри ограды. Если не задано — около 15% клеток.
duel-symmetry = Симметрия
duel-symmetry-half-turn = Поворот на 180°
duel-symmetry-diagonal = По диагонали
duel-opening = Ходов в дебюте
duel-opening-help = На этих первых ходах змейки растут каждый раз, затем — на каждом третьем.
duel-seed = Зерно

duel-control-blue-up = Синяя: { up }
duel-control-blue-right = Синяя: { right }
duel-control-blue-down = Синяя: { down }
duel-control-blue-left = Синяя: { left }
duel-control-red-up = Красная: { up }
duel-control-red-right = Красная: { right }
duel-control-red-down = Красная: { down }
duel-control-red-left = Красная: { left }
duel-lesson-blue = Синяя змейка
duel-lesson-red = Красная змейка

duel-snake-blue = Синяя змейка
duel-snake-red = Красная змейка
duel-snake-named = { $snake } ({ $name })
duel-players = Синяя: { $blue } · Красная: { $red }
duel-turn = Ход
duel-score = Синяя { $blue } : { $red } Красная
duel-you-blue = Твоя змейка — синяя. Не врезайся!
duel-you-red = Твоя змейка — красная. Не врезайся!
duel-both-choose = Оба выбирают ход.
duel-waiting = { $snake } ещё выбирает.
duel-count = { $count ->
     [0] Вперёд!
    *[other] { $count }
    }
duel-moved = Синяя — { $blue }, красная — { $red }. { $next }
duel-board = Арена { $size }. Синяя змейка в клетке { $blue }, красная — в клетке { $red }. { $next }
duel-ways = { $snake } может пойти: { $moves }.
duel-no-way = { $snake } в ловушке.

duel-wins = { $winner } победила! { $cause }
duel-draw = Ничья. { $blue } { $red }
duel-draw-head-on = Ничья. Змейки столкнулись лбами.
duel-death-wall = { $snake } врезалась в стену.
duel-death-itself = { $snake } врезалась в себя.
duel-death-rival = { $snake } врезалась в соперницу.
duel-death-head-on = { $snake } столкнулась с соперницей лбом.
duel-death-no-move = { $snake } не сделала ход.
duel-quickest-win = Самая быстрая победа: { $variant ->
     [beginner] { duel-red-beginner }
     [easy] { duel-red-easy }
     [medium] { duel-red-medium }
     [hard] { duel-red-hard }
    *[champion] { duel-red-champion }
    }

duel-error-size = Арена с оградой бывает от { $min } до { $max }, а не { $size }.
duel-error-not-square = Для симметрии по диагонали нужна квадратная арена, а не { $size }. Ближайшая — { $nearest }.
duel-error-walls = На арене { $size } с такой симметрией число стен не может быть { $walls }. Ближайшее возможное — { $nearest }.
duel-error-row = Строка { $row } арены должна быть той же длины, что первая, и состоять из знаков # и точек.
duel-error-border = Арена должна быть обнесена стеной.
duel-error-start = На старте змейки стоит стена.
duel-error-action-code = { $code } не является кодом действия в дуэли.
duel-error-opening = Число ходов в дебюте — от 1 до { $max }, а не { $opening }.

## Not in the page: the protocol and the judge

duel-error-level = Уровня бота «{ $value }» нет. Уровни: { $known }.
duel-error-json = Это не JSON формата Botzone: { $cause }.
duel-error-board = Ширина и высота поля — от 2 до 62, а не { $width } и { $height }.
duel-error-obstacle = Препятствие x { $x }, y { $y } вне поля: x меняется от 1 до высоты, y — от 1 до ширины.
duel-error-corner = Бот начинает в (1,1) или в (высота,ширина), а не в ({ $x },{ $y }).
duel-error-no-board = В первом вводе нужен список «requests», который начинается с поля.
duel-error-history = Запросов должно быть на один больше, чем ответов, а не { $requests } и { $responses }.
duel-error-direction = «direction» должно быть 0, 1, 2 или 3, а не { $value }.
duel-error-long-field = Поле «{ $name }» слишком длинное. Предел в байтах: { $max }.
duel-error-unfinished = Ходы кончаются после хода { $turns }, а обе змейки живы. Верно ли число ходов в дебюте?
duel-error-over = Эта партия закончилась на ходу { $turns }.
