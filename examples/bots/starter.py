"""A snake bot to start from: it moves towards the largest reachable area.

    quadrille duel match starter.py builtin:beginner
"""

import json
import sys

# The (x, y) offsets of directions 0 to 3. x runs 1..height, and y runs 1..width.
OFFSETS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
OPENING = 10


def get_neighbor(cell, direction):
    return cell[0] + OFFSETS[direction][0], cell[1] + OFFSETS[direction][1]


def build_body(start, moves):
    """Returns a snake's cells, head last, once its tail has moved for the coming turn."""
    cells = [start]
    for move in moves:
        cells.append(get_neighbor(cells[-1], move["direction"]))
    turns_after_opening = max(0, len(moves) + 1 - OPENING)
    return cells[turns_after_opening - turns_after_opening // 3 :]


def count_reachable(start, free):
    """Returns the number of free cells reachable from `start`."""
    reached, stack = set(), [start]
    while stack:
        cell = stack.pop()
        if cell in free and cell not in reached:
            reached.add(cell)
            stack.extend(get_neighbor(cell, direction) for direction in range(4))
    return len(reached)


def choose_direction(own_body, opponent_body, free):
    """Returns a direction. This is the part to improve."""
    areas = [count_reachable(get_neighbor(own_body[-1], direction), free) for direction in range(4)]
    # Standard output is for the response only. `quadrille duel match` shows standard error.
    print("area per direction:", areas, file=sys.stderr)
    return areas.index(max(areas))


def main():
    game = json.loads(input())
    board, *opponent_moves = game["requests"]
    height, width = board["height"], board["width"]
    start = board["x"], board["y"]
    own_body = build_body(start, game["responses"])
    opponent_body = build_body((height + 1 - start[0], width + 1 - start[1]), opponent_moves)

    free = {(x, y) for x in range(1, height + 1) for y in range(1, width + 1)}
    free -= {(wall["x"], wall["y"]) for wall in board["obstacle"]}
    free -= {*own_body, *opponent_body}
    print(json.dumps({"response": {"direction": choose_direction(own_body, opponent_body, free)}}))


main()
