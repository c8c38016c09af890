blocks = 下落方块
blocks-blurb = 旋转方块，填满整行
blocks-preset-easy = 轻松
blocks-import = 导入经典模式纪录（save.txt）

blocks-mode = 模式
blocks-mode-help = 马拉松为 150 行，竞速为计时消除 40 行，限时为两分钟。
blocks-mode-marathon = 马拉松
blocks-mode-sprint = 竞速
blocks-mode-ultra = 限时
blocks-mode-classic = 经典
blocks-mode-relaxed = 轻松
blocks-level = 起始等级
blocks-endless = 无尽
blocks-endless-help = 消除 150 行后继续游戏。
blocks-well = 场地
blocks-well-full = 标准
blocks-well-small = 小
blocks-goal = 获胜所需行数
blocks-goal-help = 不设置时，游戏一直进行到场地填满。
blocks-seed = 种子
blocks-ghost = 显示落点
blocks-das = 连移延迟（DAS），毫秒
blocks-das-help = 按住按键多久后开始连续移动。
blocks-arr = 连移间隔（ARR），毫秒
blocks-arr-help = 连续移动的间隔。0 表示直接移到墙边。
blocks-soft-drop = 软降，每行毫秒
blocks-soft-drop-help = 0 表示直接落到底。

blocks-control-left = 左移
blocks-control-right = 右移
blocks-control-down = 软降
blocks-control-drop = 硬降
blocks-control-clockwise = 顺时针旋转
blocks-control-anticlockwise = 逆时针旋转
blocks-control-half-turn = 旋转半圈
blocks-control-hold = 暂存
blocks-control-hint = 提示
blocks-control-watch = 看电脑玩
blocks-lesson-move = 移动
blocks-lesson-turn = 旋转
blocks-lesson-drop = 落下

blocks-hold = 暂存
blocks-next = 下一个
blocks-stat-score = 得分
blocks-stat-lines = 行数
blocks-stat-level = 等级
blocks-stat-time = 时间
blocks-stat-remaining = 剩余时间
blocks-stat-pace = 块/秒

blocks-cleared = 消除 { $lines } 行
blocks-clear-name = { $lines ->
    [1] 单消
    [2] 双消！
    [3] 三消！
   *[4] 四消！
}
blocks-spin = T 旋
blocks-mini-spin = 迷你 T 旋
blocks-back-to-back = 背靠背
blocks-combo = 连击 { $count }
blocks-perfect = 全消
blocks-new-level = 等级 { $level }
blocks-scored = { $bonuses }。得分 { $score }。
blocks-held = 已暂存 { $piece }。
blocks-state = 当前方块：{ $piece }。堆叠高度：{ $height }。已消除行数：{ $lines }。
blocks-topped-out = 方块堆满了
blocks-goal-reached = { $lines } 行全部消除！
blocks-time-up = 时间到！

blocks-records-marathon = 马拉松
blocks-records-endless = 无尽马拉松
blocks-records-sprint = 竞速
blocks-records-ultra = 限时
blocks-records-classic = 经典：得分
blocks-records-classic-lines = 经典：行数
blocks-records-small = 小场地：行数
blocks-records-relaxed = 轻松：行数

blocks-not-a-piece = “{ $letter }”不是方块。方块有 I、O、T、S、Z、J 和 L。
blocks-queue-length = 序列必须有 1 到 { $max } 个方块，而不是 { $count } 个。
blocks-not-a-square = 盘面第 { $row } 行含有“{ $letter }”。请用 # 表示已填的格子，用 . 表示空格子。
blocks-row-width = 盘面第 { $row } 行有 { $width } 格。每行必须是 10 格，行与行用 / 分隔。
blocks-too-many-rows = 盘面行数过多，上限是 { $max }。
blocks-not-a-number = 第 { $line } 行含有“{ $word }”。请写不小于 0 的整数，并用空格分隔。
blocks-not-two-lists = save.txt 应有两行数字：先是最高得分，然后是最多行数。
blocks-too-many-records = 文件中的数字过多，上限是 { $max }。
blocks-invalid-action-code = { $code } 不是下落方块的操作代码。
blocks-bad-puzzle = 这局下落方块已损坏：种子不是整数。
blocks-out-of-range = { $name } 必须在 { $min } 到 { $max } 之间，而不是 { $value }。
