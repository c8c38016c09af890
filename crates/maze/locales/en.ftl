## Other people's mazes

maze-read-empty = There is no maze in this file. Give a picture of tiles, a text grid, a micromouse file or a Moving AI map.
maze-read-too-large = { $size } is too large. The limit is { $side } a side and { $tiles } tiles in all.
maze-read-too-detailed = The picture is too large: its different rows of pixels take more than { $mebibytes } MiB.
maze-read-truncated = The picture is cut short: it has fewer pixels than its size says.
maze-read-bad-pbm = This PBM file is damaged. It must give its width and height, then its pixels as 0 and 1.
maze-read-one-color = The picture does not have two clearly different colours for walls and paths.
maze-read-no-tiles = No regular grid of tiles was found in the picture. If it has one, give its scale in pixels a tile.
maze-read-bad-scale = The scale must be from 1 to 100000 pixels a tile.
maze-read-unknown-symbol = Line { $line }: “{ $symbol }” is not a tile. Write # for a wall, a space or a dot for a path, S for the start and E for the end.
maze-read-uneven-row = Line { $line } has { $found } tiles, but should have { $expected }.
maze-read-bad-rooms = Line { $line } does not fit the pattern of posts and walls, such as o---o above | S |.
maze-read-bad-header = A Moving AI map must give its “height” and “width” as whole numbers before “map”.
maze-read-wrong-height = The map has { $found } rows, but its header says { $expected }.
maze-read-two-starts = The maze has two starts, at { $first } and { $second }. Keep one.
maze-read-no-start = The file does not show where the path starts. Give “from” as x,y.
maze-read-no-end = The file does not show where the path ends. Give “to” as x,y.
maze-read-outside = { $point } is outside the maze, which runs from 0,0 to { $last }.
maze-read-in-wall = { $point } is inside a wall.
maze-read-too-large-to-draw = A maze of { $size } tiles is too large to draw. The limit is { $tiles } tiles.
