desktop-usage =
    在窗口里玩 Quadrille 的游戏。

    用法：quadrille-desktop [--full-screen] [ID]

    ID 可以是游戏名（{ $games }）、完整的游戏编号或链接，
    也可以是要打开的回放、备份或照片。不写则打开主页。

    示例：
    {"  "}quadrille-desktop
    {"  "}quadrille-desktop blocks
    {"  "}quadrille-desktop 'maze?size=20x20&seed=42'

    按键：Tab 进入菜单，Esc 暂停、返回和退出，F11 全屏。
desktop-invalid-argument = 无法理解“{ $argument }”。最多给出一个游戏编号，以及 --full-screen、--help 或 --version。
desktop-no-display = 没有可以打开窗口的显示器（{ $cause }）。同样的游戏也能在浏览器里玩：运行“quadrille serve”，或在源代码文件夹里运行“cargo xtask serve”。
desktop-cannot-read = 无法读取 { $path }：{ $cause }
desktop-cannot-write = 无法写入 { $path }：{ $cause }
desktop-not-found = 没有这个文件或文件夹。
desktop-permission-denied = 没有权限。
desktop-disk-full = 磁盘已满。
desktop-is-directory = 这是一个文件夹。
desktop-system-error = 系统错误（{ $cause }）。
desktop-file-exists = { $path } 已经存在。请换一个名字。
desktop-nothing-to-paste = 剪贴板里没有图片。
desktop-saved = 已保存为 { $path }
desktop-save = 保存
desktop-open = 打开
desktop-path = 文件所在的文件夹和文件名
desktop-pictures = 图片
