duel = Snake duel
duel-blurb = Outlast a friend or a bot
duel-new = New duel
duel-preset-easy = Easy
duel-preset-standard = Standard
duel-preset-labyrinth = Labyrinth
duel-preset-botzone = Botzone
duel-red = Red
duel-blue = Blue
duel-red-person = Person
duel-red-beginner = Beginner bot
duel-red-easy = Easy bot
duel-red-medium = Medium bot
duel-red-hard = Hard bot
duel-red-champion = Champion bot
duel-blue-person = { duel-red-person }
duel-blue-beginner = { duel-red-beginner }
duel-blue-easy = { duel-red-easy }
duel-blue-medium = { duel-red-medium }
duel-blue-hard = { duel-red-hard }
duel-blue-champion = { duel-red-champion }
duel-pace = Pace
duel-pace-turns = Turn by turn
duel-pace-clock = On a clock
duel-speed = Cells a second
duel-botzone = Botzone's arenas
duel-botzone-help = Takes one of Botzone's sizes for each arena, with a tenth of it walls.
duel-size = Size
duel-size-help = Width x height in cells, with the border.
duel-walls = Walls
duel-walls-help = Wall cells inside the border. Unset, they are about 15% of it.
duel-symmetry = Symmetry
duel-symmetry-half-turn = Half turn
duel-symmetry-diagonal = Diagonal
duel-opening = Opening turns
duel-opening-help = Snakes grow on each of these first turns, and then on every third.
duel-seed = Seed

duel-control-blue-up = Blue: { up }
duel-control-blue-right = Blue: { right }
duel-control-blue-down = Blue: { down }
duel-control-blue-left = Blue: { left }
duel-control-red-up = Red: { up }
duel-control-red-right = Red: { right }
duel-control-red-down = Red: { down }
duel-control-red-left = Red: { left }
duel-lesson-blue = Steer blue
duel-lesson-red = Steer red

duel-snake-blue = Blue
duel-snake-red = Red
duel-snake-named = { $snake } ({ $name })
duel-players = Blue: { $blue } · Red: { $red }
duel-turn = Turn
duel-score = Blue { $blue } : { $red } Red
duel-you-blue = You are blue. Don't crash first!
duel-you-red = You are red. Don't crash first!
duel-both-choose = Both choose a way.
duel-waiting = Waiting for { $snake }.
duel-count = { $count ->
     [0] Go!
    *[other] { $count }
    }
duel-moved = Blue went { $blue }, and Red { $red }. { $next }
duel-board = An arena of { $size }. Blue is at { $blue }, and Red at { $red }. { $next }
duel-ways = { $snake } can go { $moves }.
duel-no-way = { $snake } is trapped.

duel-wins = { $winner } wins! { $cause }
duel-draw = A draw. { $blue } { $red }
duel-draw-head-on = A draw. The snakes met head on.
duel-death-wall = { $snake } hit a wall.
duel-death-itself = { $snake } ran into itself.
duel-death-rival = { $snake } ran into the other snake.
duel-death-head-on = { $snake } met the other head on.
duel-death-no-move = { $snake } gave no move.
duel-quickest-win = Fewest turns to win: { $variant ->
     [beginner] { duel-red-beginner }
     [easy] { duel-red-easy }
     [medium] { duel-red-medium }
     [hard] { duel-red-hard }
    *[champion] { duel-red-champion }
    }

duel-error-size = An arena is from { $min } to { $max } with its border, not { $size }.
duel-error-not-square = A diagonal mirror needs a square arena, not { $size }. The nearest is { $nearest }.
duel-error-walls = An arena of { $size } with this symmetry cannot hold exactly { $walls } walls. The nearest count that it can is { $nearest }.
duel-error-row = Row { $row } of the arena must be as long as the first, with only # and . in it.
duel-error-border = An arena needs a wall all round it.
duel-error-start = A wall stands where a snake starts.
duel-error-action-code = { $code } is not the code of an action in a duel.
duel-error-opening = The opening must be from 1 to { $max } turns, not { $opening }.

## Not in the page: the protocol and the judge

duel-error-level = There is no bot level “{ $value }”. The levels are: { $known }.
duel-error-json = This is not Botzone's JSON: { $cause }.
duel-error-board = A board's width and height must be from 2 to 62, not { $width } and { $height }.
duel-error-obstacle = The obstacle at x { $x }, y { $y } is off the board: x runs from 1 to the height, and y from 1 to the width.
duel-error-corner = A bot starts at (1,1) or at (height,width), not at ({ $x },{ $y }).
duel-error-no-board = The first input must hold “requests”, starting with the board.
duel-error-history = There must be one more request than responses, not { $requests } and { $responses }.
duel-error-direction = “direction” must be 0, 1, 2 or 3, not { $value }.
duel-error-long-field = “{ $name }” is too long. The limit is { $max } bytes.
duel-error-unfinished = The moves stop after turn { $turns } with both snakes alive. Is the number of opening turns right?
duel-error-over = This game ended on turn { $turns }.
