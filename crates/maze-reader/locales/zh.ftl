reader-too-detailed = 图片太大：其中互不相同的像素行超过了 { $mebibytes } MiB。
reader-truncated = 图片不完整：像素比它声明的尺寸少。
reader-invalid-pbm = 这个 PBM 文件已损坏。它必须先给出宽和高，再用 0 和 1 给出像素。
reader-one-color = 图片里没有两种明显不同的颜色来表示墙和路。
reader-no-tiles = 图片里找不到规则的方格。如果确实有，请给出每格的像素数。
reader-blurred = 图片太模糊，分不清墙和路。请换一张更大或更清晰的。
reader-invalid-scale = 比例必须是每格 1 到 100000 像素。
