## Other people's mazes

maze-read-empty = В этом файле нет лабиринта. Нужна картинка из клеток, текстовая сетка, файл micromouse или карта Moving AI.
maze-read-too-large = { $size } — слишком много. Предел стороны: { $side }, всего клеток: { $tiles }.
maze-read-too-detailed = Картинка слишком велика: её различающиеся строки пикселей занимают больше { $mebibytes } МиБ.
maze-read-truncated = Картинка обрезана: пикселей меньше, чем указано в её размере.
maze-read-bad-pbm = Файл PBM повреждён. В нём должны быть ширина и высота, а затем пиксели в виде 0 и 1.
maze-read-one-color = На картинке нет двух явно разных цветов для стен и проходов.
maze-read-no-tiles = На картинке не найдена ровная сетка клеток. Если она есть, укажите масштаб в пикселях на клетку.
maze-read-bad-scale = Масштаб должен быть от 1 до 100000 пикселей на клетку.
maze-read-unknown-symbol = Строка { $line }: «{ $symbol }» — не клетка. Стена — это #, проход — пробел или точка, старт — S, финиш — E.
maze-read-uneven-row = Число клеток в строке { $line } — { $found }, а должно быть { $expected }.
maze-read-bad-rooms = Строка { $line } не вписывается в узор столбов и стен, такой как o---o над | S |.
maze-read-bad-header = В карте Moving AI перед «map» должны стоять «height» и «width» с целыми числами.
maze-read-wrong-height = Число строк в карте — { $found }, а в заголовке указано { $expected }.
maze-read-two-starts = В лабиринте два старта: { $first } и { $second }. Оставьте один.
maze-read-no-start = В файле не отмечено начало пути. Укажите «from» в виде x,y.
maze-read-no-end = В файле не отмечен конец пути. Укажите «to» в виде x,y.
maze-read-outside = { $point } лежит вне лабиринта, который занимает от 0,0 до { $last }.
maze-read-in-wall = { $point } находится внутри стены.
maze-read-too-large-to-draw = Лабиринт { $size } слишком велик для рисунка. Предельное число клеток: { $tiles }.
