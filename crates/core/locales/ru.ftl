up = вверх
right = вправо
down = вниз
left = влево

not-a-size = «{ $value }» — не размер. Укажите ширину и высоту, например 20x10.
not-a-point = «{ $value }» — не позиция. Укажите x,y от 0 в левом верхнем углу, например 3,0.
not-a-color = «{ $value }» — не цвет. Укажите шесть шестнадцатеричных цифр, например #008000.
unknown-setting = Настройки «{ $name }» нет. Есть такие: { $known }.
missing-value = У «{ $name }» нет значения. Пишите имя=значение.
bad-number = { $name }: нужно целое число от { $min } до { $max }, а не «{ $value }».
bad-size = { $name }: нужны ширина x высота от { $min } до { $max }, а не «{ $value }».
bad-choice = { $name }: нужно одно из значений { $known }, а не «{ $value }».
bad-seed = { $name }: нужно целое число от 0 до 18446744073709551615, а не «{ $value }».
too-long = { $name }: слишком длинное значение. Предел символов: { $max }.
setting-conflict = Нельзя задать одновременно: { $name } и { $other }. Измените одну из настроек.
setting-preset = Набор настроек
setting-with-value = { $name } «{ $value }»
