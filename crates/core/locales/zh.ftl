up = 上
right = 右
down = 下
left = 左

not-a-size = “{ $value }”不是尺寸。请写成宽x高，例如 20x10。
not-a-point = “{ $value }”不是位置。请写成 x,y（左上角为 0），例如 3,0。
not-a-color = “{ $value }”不是颜色。请写六位十六进制数，例如 #008000。
unknown-setting = 没有名为“{ $name }”的设置。可用的设置：{ $known }。
missing-value = “{ $name }”缺少值。请写成 名称=值。
bad-number = { $name } 必须是 { $min } 到 { $max } 之间的整数，不能是“{ $value }”。
bad-size = { $name } 必须是宽x高，范围从 { $min } 到 { $max }，不能是“{ $value }”。
bad-choice = { $name } 必须是 { $known } 之一，不能是“{ $value }”。
bad-seed = { $name } 必须是 0 到 18446744073709551615 之间的整数，不能是“{ $value }”。
too-long = { $name } 太长，最多 { $max } 个字符。
setting-conflict = { $name } 与 { $other } 不能同时使用。请更改其中一项。
setting-preset = 预设
setting-with-value = { $name }“{ $value }”
