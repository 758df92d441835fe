# A flow field on a grid. Points are (x, y), from 0.
# Entering . costs 1, entering ~ costs MUD, and # is a wall.
MAP = [
    '..........#..........~..........',
    '..........#..........~..........',
    '..####....#...###....~...###....',
    '..#..#........###........###....',
    '..#..#....#...###....~..........',
    '..#.......#..........~..........',
    '..####....#..........~..........',
    '..........#...~~~~...~..........',
    '..........#...~~~~...~..........',
    '..........#...~~~~...~..........',
    '..........#...~~~~...~..........',
    '..........#..........~..........',
    '.~~~~~....#..........~..........',
    '.~~~~~....#####..#####....##....',
    '.~~~~~....#..........~....##....',
    '.~~~~~....#..........~..........',
    '..........#.....................',
    '.....................~..........',
    '..........#..........~..........',
    '..........#..........~..........',
]
START = (3, 13)
GOALS = [(28, 9)]
MUD = 4
TO_GOAL = True  # false prices each step the wrong way round
SHOW_PATH = False

W, H, INF = len(MAP[0]), len(MAP), float('inf')


def cost_of(x, y):
    return MUD if MAP[y][x] == '~' else 1


# The cells above, right, below and left that are not walls.
def neighbours(x, y):
    around = [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]
    return [(u, v) for u, v in around
            if 0 <= u < W and 0 <= v < H and MAP[v][u] != '#']


# Every goal starts in the open list, at distance 0.
g = [[INF] * W for _ in MAP]  # least distance to a goal found so far
arrow = [[None] * W for _ in MAP]  # the cell to step to next
open_list = list(GOALS)
closed = []
for x, y in GOALS:
    g[y][x] = 0

while open_list:
    # Close the open cell of least g, in reading order among equals.
    open_list.sort(key=lambda p: (g[p[1]][p[0]], p[1], p[0]))
    x, y = open_list.pop(0)
    closed.append((x, y))
    print(f'({x},{y})')
    # Relax backwards: a walker on (nx, ny) pays to enter (x, y).
    for nx, ny in neighbours(x, y):
        new_g = g[y][x] + (cost_of(x, y) if TO_GOAL else cost_of(nx, ny))
        if new_g < g[ny][nx]:
            if g[ny][nx] == INF:
                open_list.append((nx, ny))
            g[ny][nx] = new_g

# Point each arrow at the first neighbour on a shortest path.
for x, y in closed:
    for nx, ny in neighbours(x, y):
        if cost_of(nx, ny) + g[ny][nx] == g[y][x]:
            arrow[y][x] = (nx, ny)
            break

# A walker follows the arrows from the start. A goal has none.
cost = g[START[1]][START[0]]
path = []
at = START if cost < INF else None
while at:
    path.append(at)
    at = arrow[at[1]][at[0]]
if SHOW_PATH:
    print('path', *(f'({x},{y})' for x, y in path))
print(f'cost {cost}' if cost < INF else 'no route')
