art-credit = 图形：Twemoji，© Twitter, Inc. 及其他贡献者，CC BY 4.0 (creativecommons.org/licenses/by/4.0)

theme-garden = 花园
theme-garden-task = 帮小兔找到胡萝卜
theme-pantry = 厨房
theme-pantry-task = 帮小老鼠找到奶酪
theme-hive = 蜂巢
theme-hive-task = 帮蜜蜂找到花朵
theme-reef = 珊瑚礁
theme-reef-task = 帮小鱼找到贝壳
theme-jungle = 丛林
theme-jungle-task = 帮猴子找到香蕉
theme-ice = 冰原
theme-ice-task = 帮企鹅找到鱼
theme-castle = 城堡
theme-castle-task = 帮小龙找到城堡
theme-space = 太空
theme-space-task = 帮火箭飞到行星
