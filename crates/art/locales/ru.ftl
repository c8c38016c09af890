art-credit = Рисунки: Twemoji, © Twitter, Inc. и другие авторы, CC BY 4.0 (creativecommons.org/licenses/by/4.0)

theme-garden = Сад
theme-garden-task = Помоги кролику найти морковку
theme-pantry = Кладовая
theme-pantry-task = Помоги мышке найти сыр
theme-hive = Улей
theme-hive-task = Помоги пчёлке найти цветок
theme-reef = Риф
theme-reef-task = Помоги рыбке найти ракушку
theme-jungle = Джунгли
theme-jungle-task = Помоги обезьянке найти банан
theme-ice = Льды
theme-ice-task = Помоги пингвину найти рыбу
theme-castle = Замок
theme-castle-task = Помоги дракону найти замок
theme-space = Космос
theme-space-task = Помоги ракете долететь до планеты
