blocks = Falling blocks
blocks-blurb = Turn the pieces and fill the rows
blocks-preset-easy = Relaxed
blocks-import = Import Classic records (save.txt)

blocks-mode = Mode
blocks-mode-help = Marathon is 150 lines, Sprint is 40 against the clock, and Ultra is two minutes.
blocks-mode-marathon = Marathon
blocks-mode-sprint = Sprint
blocks-mode-ultra = Ultra
blocks-mode-classic = Classic
blocks-mode-relaxed = Relaxed
blocks-level = First level
blocks-endless = Endless
blocks-endless-help = Go on past 150 lines.
blocks-well = Well
blocks-well-full = Full size
blocks-well-small = Small
blocks-goal = Lines to win
blocks-goal-help = Unset, the game goes on until the well is full.
blocks-seed = Seed
blocks-ghost = Show the landing place
blocks-das = Repeat delay (DAS), ms
blocks-das-help = How long a key is held before it repeats.
blocks-arr = Repeat time (ARR), ms
blocks-arr-help = The time between repeats. 0 goes straight to the wall.
blocks-soft-drop = Soft drop, ms a row
blocks-soft-drop-help = 0 goes straight to the floor.

blocks-control-left = Left
blocks-control-right = Right
blocks-control-down = Soft drop
blocks-control-drop = Hard drop
blocks-control-clockwise = Turn clockwise
blocks-control-anticlockwise = Turn anticlockwise
blocks-control-half-turn = Half turn
blocks-control-hold = Hold
blocks-control-hint = Hint
blocks-control-watch = Watch it play
blocks-lesson-move = Move
blocks-lesson-turn = Turn
blocks-lesson-drop = Drop

blocks-hold = Hold
blocks-next = Next
blocks-stat-score = Score
blocks-stat-lines = Lines
blocks-stat-level = Level
blocks-stat-time = Time
blocks-stat-remaining = Time left
blocks-stat-pace = Pieces/s

blocks-cleared = { $lines ->
    [one] { $lines } line
   *[other] { $lines } lines
}
blocks-clear-name = { $lines ->
    [1] Single
    [2] Double!
    [3] Triple!
   *[4] Quad!
}
blocks-spin = T-spin
blocks-mini-spin = Mini T-spin
blocks-back-to-back = Back to back
blocks-combo = Combo { $count }
blocks-perfect = Perfect clear
blocks-new-level = Level { $level }
blocks-scored = { $bonuses }. Score { $score }.
blocks-held = Holding { $piece }.
blocks-state = Falling piece: { $piece }. Stack height: { $height }. Lines cleared: { $lines }.
blocks-topped-out = The well is full
blocks-goal-reached = { $lines ->
    [one] The line is cleared!
   *[other] All { $lines } lines cleared!
}
blocks-time-up = Time!

blocks-records-marathon = Marathon
blocks-records-endless = Endless marathon
blocks-records-sprint = Sprint
blocks-records-ultra = Ultra
blocks-records-classic = Classic: score
blocks-records-classic-lines = Classic: lines
blocks-records-small = Small well: lines
blocks-records-relaxed = Relaxed: lines

blocks-not-a-piece = “{ $letter }” is not a piece. The pieces are I, O, T, S, Z, J and L.
blocks-queue-length = The queue must have from 1 to { $max } pieces, not { $count }.
blocks-not-a-square = Row { $row } of the board has “{ $letter }”. Write # for a filled square and . for an empty one.
blocks-row-width = Row { $row } of the board has { $width } squares. Each row must have 10, and / splits rows.
blocks-too-many-rows = The board has too many rows. The limit is { $max }.
blocks-not-a-number = Line { $line } has “{ $word }”. Write whole numbers from 0, with spaces between them.
blocks-not-two-lists = A save.txt has two lines of numbers: the best scores, then the best line counts.
blocks-too-many-records = The file has too many numbers. The limit is { $max }.
blocks-invalid-action-code = { $code } is not the code of an action in falling blocks.
blocks-bad-puzzle = This game of falling blocks is damaged: its seed is not a whole number.
blocks-out-of-range = { $name } must be from { $min } to { $max }, not { $value }.
