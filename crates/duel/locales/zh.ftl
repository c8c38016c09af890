duel = 贪吃蛇对决
duel-blurb = 比朋友或机器人活得更久
duel-new = 再来一局
duel-preset-easy = 简单
duel-preset-standard = 标准
duel-preset-labyrinth = 迷宫
duel-preset-botzone = Botzone
duel-red = 红蛇
duel-blue = 蓝蛇
duel-red-person = 玩家
duel-red-beginner = 入门机器人
duel-red-easy = 简单机器人
duel-red-medium = 中等机器人
duel-red-hard = 困难机器人
duel-red-champion = 冠军机器人
duel-blue-person = { duel-red-person }
duel-blue-beginner = { duel-red-beginner }
duel-blue-easy = { duel-red-easy }
duel-blue-medium = { duel-red-medium }
duel-blue-hard = { duel-red-hard }
duel-blue-champion = { duel-red-champion }
duel-pace = 节奏
duel-pace-turns = 回合制
duel-pace-clock = 实时
duel-speed = 每秒格数
duel-botzone = Botzone 场地
duel-botzone-help = 每个场地随机采用 Botzone 的一种尺寸，其中十分之一是墙。
duel-size = 大小
duel-size-help = 宽 x 高（格），包括围墙。
duel-walls = 墙数
duel-walls-help = 围墙内的墙格数。不填则约占 15%。
duel-symmetry = 对称
duel-symmetry-half-turn = 中心对称
duel-symmetry-diagonal = 对角线对称
duel-opening = 开局回合数
duel-opening-help = 蛇在开局的每个回合都变长，之后每三回合变长一次。
duel-seed = 种子

duel-control-blue-up = 蓝蛇：{ up }
duel-control-blue-right = 蓝蛇：{ right }
duel-control-blue-down = 蓝蛇：{ down }
duel-control-blue-left = 蓝蛇：{ left }
duel-control-red-up = 红蛇：{ up }
duel-control-red-right = 红蛇：{ right }
duel-control-red-down = 红蛇：{ down }
duel-control-red-left = 红蛇：{ left }
duel-lesson-blue = 控制蓝蛇
duel-lesson-red = 控制红蛇

duel-snake-blue = 蓝蛇
duel-snake-red = 红蛇
duel-snake-named = { $snake }（{ $name }）
duel-players = 蓝蛇：{ $blue } · 红蛇：{ $red }
duel-turn = 回合
duel-score = 蓝蛇 { $blue } : { $red } 红蛇
duel-you-blue = 你是蓝蛇。别先撞上！
duel-you-red = 你是红蛇。别先撞上！
duel-both-choose = 双方选择方向。
duel-waiting = 等待{ $snake }选择。
duel-count = { $count ->
     [0] 开始！
    *[other] { $count }
    }
duel-moved = 蓝蛇：{ $blue }，红蛇：{ $red }。{ $next }
duel-board = 场地大小 { $size }。蓝蛇在 { $blue }，红蛇在 { $red }。{ $next }
duel-ways = { $snake }可走：{ $moves }。
duel-no-way = { $snake }无路可走。

duel-wins = { $winner }获胜！{ $cause }
duel-draw = 平局。{ $blue }{ $red }
duel-draw-head-on = 平局。两条蛇迎头相撞。
duel-death-wall = { $snake }撞到了墙。
duel-death-itself = { $snake }撞到了自己。
duel-death-rival = { $snake }撞到了对手。
duel-death-head-on = { $snake }与对手迎头相撞。
duel-death-no-move = { $snake }没有给出走法。
duel-quickest-win = 最少回合获胜：{ $variant ->
     [beginner] { duel-red-beginner }
     [easy] { duel-red-easy }
     [medium] { duel-red-medium }
     [hard] { duel-red-hard }
    *[champion] { duel-red-champion }
    }

duel-error-size = 场地（含围墙）应在 { $min } 到 { $max } 之间，不能是 { $size }。
duel-error-not-square = 对角线对称需要正方形场地，不能是 { $size }。最接近的是 { $nearest }。
duel-error-walls = 这种对称的 { $size } 场地放不下恰好 { $walls } 格墙。最接近的可行数量是 { $nearest }。
duel-error-row = 场地第 { $row } 行应与第一行等长，且只含 # 和 .。
duel-error-border = 场地四周必须是墙。
duel-error-start = 蛇的起点上有墙。
duel-error-action-code = { $code } 不是对决的操作代码。
duel-error-opening = 开局回合数应在 1 到 { $max } 之间，不能是 { $opening }。

## Not in the page: the protocol and the judge

duel-error-level = 没有“{ $value }”这个机器人等级。等级有：{ $known }。
duel-error-json = 这不是 Botzone 的 JSON：{ $cause }。
duel-error-board = 棋盘的宽和高应在 2 到 62 之间，不能是 { $width } 和 { $height }。
duel-error-obstacle = x { $x }、y { $y } 处的障碍在棋盘之外：x 从 1 到高度，y 从 1 到宽度。
duel-error-corner = 机器人从 (1,1) 或 (高,宽) 出发，而不是 ({ $x },{ $y })。
duel-error-no-board = 第一次输入必须含有“requests”，并以棋盘开头。
duel-error-history = requests 应比 responses 多一项，而不是 { $requests } 和 { $responses }。
duel-error-direction = “direction”应为 0、1、2 或 3，不能是 { $value }。
duel-error-long-field = “{ $name }”太长，上限是 { $max } 字节。
duel-error-unfinished = 走法在第 { $turns } 回合后结束，但两条蛇都还活着。开局回合数对吗？
duel-error-over = 这局已在第 { $turns } 回合结束。
