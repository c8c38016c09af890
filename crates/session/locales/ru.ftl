file-damaged = Это не целый файл Quadrille: он не читается после строки { $line }, позиции { $column }.
file-wrong-format = Это файл «{ $found }», а нужен «{ $expected }».
file-newer = Это из более новой версии Quadrille (формат { $version }, а эта читает до { $known }). Обновите Quadrille.
file-too-large = Файл слишком велик. Предел: { $megabytes } МиБ.
replay-illegal-action = Действие { $number } в этом повторе нарушает правила.
replay-bad-time = Повтор кончается раньше своего последнего действия или длится дольше { $hours } часов.
challenge-damaged = Ссылка с вызовом обрезана или повреждена, поэтому игра идёт без призрака. Попросите ссылку целиком.
challenge-invalid = Попытка из этого вызова не выигрывает эту игру, поэтому игра идёт без призрака.
replay-diverged = Повтор заканчивается не в том состоянии, которое в нём записано.

## Not in the page

session-wrong-player = Игрок { $actual } отправил действие игрока { $expected }.
session-not-local = Игроком { $player } управляют не с этого устройства.
session-action-rejected = Правила сейчас не разрешают это действие.
session-controller-count = Игроков в этой игре: { $expected }, а контроллеров передано: { $actual }.
