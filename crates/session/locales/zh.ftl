file-damaged = 这不是完整的 Quadrille 文件：第 { $line } 行第 { $column } 列之后无法读取。
file-wrong-format = 这个文件是“{ $found }”，而需要的是“{ $expected }”。
file-newer = 它来自更新版本的 Quadrille（格式 { $version }，本版本最高支持 { $known }）。请更新后再打开。
file-too-large = 文件太大，上限为 { $megabytes } MiB。
replay-illegal-action = 回放中的第 { $number } 个操作不符合规则。
replay-bad-time = 回放在最后一个操作之前就结束了，或者超过 { $hours } 小时。
challenge-damaged = 这个挑战链接不完整或已损坏，所以本局没有幽灵。请向对方要完整的链接。
challenge-invalid = 这个挑战里的走法赢不了这一局，所以本局没有幽灵。
replay-diverged = 回放的结局与其记录的状态不符。

## Not in the page

session-wrong-player = 玩家 { $actual } 提交了属于玩家 { $expected } 的操作。
session-not-local = 玩家 { $player } 不由本设备控制。
session-action-rejected = 规则此时不允许这个操作。
session-controller-count = 这个游戏有 { $expected } 名玩家，却给出了 { $actual } 个控制器。
