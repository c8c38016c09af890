studio-photo-format = This picture is in { $format } format, which cannot be read. Save it as JPEG, PNG, GIF or WebP.
studio-not-a-photo = This is not a picture. The formats that can be read are JPEG, PNG, GIF and WebP.
studio-photo-damaged = This { $format } picture is damaged or cut short.
studio-photo-too-large = This picture has { $size } pixels, which is too many. The limit for one of its kind is { $millions } million.
studio-no-letters = There are no letters to draw. Type a word or a name.
studio-too-many-letters = The text is too long. The limit is { $max } characters.
