## Other people's mazes

maze-read-empty = 这个文件里没有迷宫。请提供方格图片、文本网格、电脑鼠迷宫文件或 Moving AI 地图。
maze-read-too-large = { $size } 太大了。每边最多 { $side }，总共最多 { $tiles } 格。
maze-read-too-detailed = 图片太大：其中互不相同的像素行超过了 { $mebibytes } MiB。
maze-read-truncated = 图片不完整：像素比它声明的尺寸少。
maze-read-bad-pbm = 这个 PBM 文件已损坏。它必须先给出宽和高，再用 0 和 1 给出像素。
maze-read-one-color = 图片里没有两种明显不同的颜色来表示墙和路。
maze-read-no-tiles = 图片里找不到规则的方格。如果确实有，请给出每格的像素数。
maze-read-bad-scale = 比例必须是每格 1 到 100000 像素。
maze-read-unknown-symbol = 第 { $line } 行：“{ $symbol }”不是方格。请用 # 表示墙，空格或点表示路，S 表示起点，E 表示终点。
maze-read-uneven-row = 第 { $line } 行有 { $found } 格，但应该有 { $expected } 格。
maze-read-bad-rooms = 第 { $line } 行不符合柱子和墙的排列，例如 o---o 下面是 | S |。
maze-read-bad-header = Moving AI 地图必须在“map”之前用整数给出“height”和“width”。
maze-read-wrong-height = 地图有 { $found } 行，但文件头写的是 { $expected } 行。
maze-read-two-starts = 迷宫有两个起点，分别在 { $first } 和 { $second }。请只保留一个。
maze-read-no-start = 文件没有标出起点。请用 x,y 给出“from”。
maze-read-no-end = 文件没有标出终点。请用 x,y 给出“to”。
maze-read-outside = { $point } 在迷宫之外，迷宫的范围是 0,0 到 { $last }。
maze-read-in-wall = { $point } 在墙里。
maze-read-too-large-to-draw = { $size } 格的迷宫太大，无法绘制。最多 { $tiles } 格。
