studio-photo-format = 这张图片是 { $format } 格式，无法读取。请另存为 JPEG、PNG、GIF 或 WebP。
studio-not-a-photo = 这不是图片。可以读取的格式有 JPEG、PNG、GIF 和 WebP。
studio-photo-damaged = 这张 { $format } 图片已损坏或不完整。
studio-photo-too-large = 这张图片有 { $size } 像素，太大了。此类图片最多 { $millions } 百万像素。
studio-no-letters = 没有可以绘制的文字。请输入一个词或名字。
studio-too-many-letters = 文字太长。最多 { $max } 个字符。
