cli-cannot-read = 无法读取 { $path }：{ $cause }
cli-cannot-write = 无法写入 { $path }：{ $cause }
cli-cannot-print = 无法写入标准输出：{ $cause }
cli-file-too-large = { $path } 太大，上限为 { $megabytes } MiB。
cli-unknown-format = { $path } 的扩展名必须是以下之一：{ $known }。
cli-not-an-id = “{ $id }”不是这个游戏的编号。编号形如 { $name }?seed=42。
cli-no-page = 此版本不含网页。请在源码目录运行 `cargo xtask serve`，或使用 `cargo xtask dist` 生成的压缩包里的命令，或安装 quadrille-desktop。
cli-cannot-serve = 无法监听端口 { $port }：{ $cause }。请用 --port 换一个。
cli-serving = 请在 { $addresses } 游玩（按 Ctrl-C 停止服务器）
cli-no-threads = 无法启动线程：{ $cause }
cli-unfinished = 对局尚未结束。

## maze
cli-tile-set-kept = { $path } 已被编辑过，因此保留不变，地图将使用它。删除它即可得到迷宫配色的纯色图块。
cli-missing-placeholder = 使用 --count 时，文件名 { $path } 必须包含 { $placeholder }，它会被替换为每个迷宫的编号。
cli-loopback-site = 这个地址只在本机有效，因此不打印二维码。

## maze solve
cli-route = 从 { $from } 到 { $to } 共 { $steps } 步，迷宫大小为 { $size } { $unit ->
    [rooms] 个房间
   *[tiles] 格
}。
cli-no-route = 从 { $from } 到 { $to } 没有路。

## maze book
cli-book-made = 已将 { $count } 个迷宫写入 { $path }，种子为 { $seed }。
cli-count-with-names = --names 为每个名字生成一个迷宫，共 { $names } 个。请去掉 --count。

## slide
cli-unsolvable = 无解的棋盘：{ $count } 个中有 { $unsolvable } 个。

## blocks
cli-bot-played =
    每局行数：{ $lines }
    局数：{ $games }
    方块数：{ $pieces }
    种子：{ $seed }
cli-games-stopped = 有 { $count } 局在 { $pieces } 个方块时被停止，真实的平均值更高。

## duel
cli-duel-one-image = 一张图片只能放一个场地。请去掉 --count，或写入 .txt 文件。
cli-duel-invalid-game = 第 { $line } 行：{ $cause }
cli-duel-no-games = 没有可评判的对局。每行应是一个含“initdata”和“moves”的 JSON 对象。
cli-duel-two-bots = 一场比赛需要恰好两个机器人，而不是 { $count } 个。
cli-duel-too-many-bots = 机器人太多，上限是 { $max } 个。
cli-duel-invalid-time = bots.toml 中“{ $name }”的 time 应带单位，在 1ms 到 86400s 之间，例如 "3s"。
cli-duel-invalid-command = 命令“{ $command }”为空或引号未闭合。
cli-duel-no-such-file = bots.toml 列出了“{ $name }”，但没有给出命令，{ $path } 中也没有同名文件。
cli-duel-not-found = 找不到程序“{ $program }”。机器人可以是文件、文件夹、命令或 builtin:LEVEL。
cli-duel-source = { $path } 是源代码。请先编译，或在 bots.toml 中给出它的命令。
cli-duel-not-executable = { $path } 不可执行。请设为可执行，或在 bots.toml 中给出它的命令。
cli-duel-skipped = 已跳过：{ $cause }
cli-duel-no-main-file = { $path } 中没有 main.py 这样的主文件，也没有唯一可运行的文件。
cli-duel-invalid-data-path = bots.toml 中“{ $name }”的 files 所列的“{ $path }”必须位于 bots.toml 所在的文件夹内。
cli-duel-no-sandbox = 这里无法隔离机器人（{ $cause }）。如果你信任所有机器人，可用 --no-sandbox 以你的权限运行它们。
cli-duel-broken-interpreter = 解释器 { $program } 无法启动：{ $cause }
cli-duel-cannot-start = 无法为 { $name } 启动进程：{ $cause }。这不算机器人判负，该局也不会记录。
cli-duel-withheld-file = { $name } 提到了 { $file }，但沙箱不允许它读取。如果需要该文件，请将其列在 bots.toml 的“files”中。
cli-duel-skipped-module = 已跳过：{ $file } 是另一个机器人的模块，自己不会走棋。
cli-duel-exchange = 第 { $turn } 回合，{ $side }：{ $bot }，{ $milliseconds } 毫秒
cli-duel-forfeit-timeout = 第 { $turn } 回合超时：{ $milliseconds } 毫秒内没有回答。
cli-duel-forfeit-memory-limit = 第 { $turn } 回合占用内存超过 { $mebibytes } MiB。
cli-duel-forfeit-output-limit = 第 { $turn } 回合输出超过 { $mebibytes } MiB。
cli-duel-forfeit-crash = 第 { $turn } 回合崩溃或未回答就退出（{ $status }）。
cli-duel-forfeit-spawn = 第 { $turn } 回合无法启动：{ $cause }
cli-duel-forfeit-invalid-response = 第 { $turn } 回合的回答无效：“{ $output }”。{ $cause }
cli-duel-forfeit = 判负：{ $report }
cli-duel-resuming = 继续进行：{ $total } 局中已完成 { $done } 局。
cli-duel-stopped = 已停止。已完成的对局已保存，运行同一命令即可继续。
cli-duel-other-league = { $path } 中是另一个联赛（不同之处：{ $keys }），未作改动。请用 --out 另选文件夹。
cli-duel-not-a-league = { $path } 中已有“{ $name }”，但没有可读取的联赛。请用 --out 另选文件夹。
cli-duel-directory-locked = { $path } 中正有联赛在运行。
cli-duel-invalid-log = { $path }：{ $cause }
cli-duel-report-path = 可在 { $path } 中观看每一局
cli-duel-report-title = 贪吃蛇联赛
