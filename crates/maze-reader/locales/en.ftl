reader-too-detailed = The picture is too large: its different rows of pixels take more than { $mebibytes } MiB.
reader-truncated = The picture is cut short: it has fewer pixels than its size says.
reader-invalid-pbm = This PBM file is damaged. It must give its width and height, then its pixels as 0 and 1.
reader-one-color = The picture does not have two clearly different colours for walls and paths.
reader-no-tiles = No regular grid of tiles was found in the picture. If it has one, give its scale in pixels a tile.
reader-blurred = The picture is too blurred to tell its walls from its paths. Use a larger or sharper copy.
reader-invalid-scale = The scale must be from 1 to 100000 pixels a tile.
