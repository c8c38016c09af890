studio-photo-format = Эта картинка в формате { $format }, который не читается. Сохраните её как JPEG, PNG, GIF или WebP.
studio-not-a-photo = Это не картинка. Читаются форматы JPEG, PNG, GIF и WebP.
studio-photo-damaged = Эта картинка { $format } повреждена или обрезана.
studio-photo-too-large = Размер этой картинки в пикселях — { $size }, это слишком много. Предел для таких картинок — { $millions } млн.
studio-no-letters = Нет букв, которые можно нарисовать. Введите слово или имя.
studio-too-many-letters = Текст слишком длинный. Наибольшее число символов: { $max }.
