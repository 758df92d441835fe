# A* with switches to experiment with. Points are (x, y), from 0.
# Entering . costs 1, entering ~ costs MUD, and # is a wall.
MAP = [
    '....................#...................',
    '....................#...................',
    '....................#...~~~~~~~.........',
    '....................#...~~~~~~~.........',
    '....................#...~~~~~~~.........',
    '....................#...~~~~~~~.........',
    '....................#...~~~~~~~.........',
    '........................~~~~~~~.........',
    '....................#...~~~~~~~.........',
    '....................#...~~~~~~~.........',
    '....................#...~~~~~~~.........',
    '........................~~~~~~~.........',
    '....................#..#~~~~~~~.........',
    '....................#..#~~~~~~~.........',
    '....................#..#~~~~~~~.........',
    '....................#..#~~~~~~~.........',
    '....................#..#~~~~~~~.........',
    '....................#..#~~~~~~~.........',
    '....................#..#................',
    '....................#..#................',
    '....................#..#................',
    '....................#..#................',
    '.......................#................',
    '....................#..#................',
    '....................#..#................',
]
START = (7, 10)
GOAL = (36, 10)
MUD = 4
GREEDY = False  # f = h, which is greedy best-first search
RELAX = True  # when off, a cell keeps its first g
SCALE = 1  # multiplies h; 0 gives Dijkstra's algorithm
MOVES = 4  # 8 allows diagonal steps
HIGH_G_FIRST = True  # which g goes first when f ties
SHOW_PATH = False
DX = [0, 1, 0, -1, 1, 1, -1, -1]
DY = [-1, 0, 1, 0, -1, 1, 1, -1]

W, H, INF = len(MAP[0]), len(MAP), float('inf')
g = [[INF] * W for _ in MAP]  # least distance found so far
pre = [[None] * W for _ in MAP]  # predecessor
closed = [[False] * W for _ in MAP]
open_list = [START]
g[START[1]][START[0]] = 0


# The heuristic h is the cost to the goal with no walls and no mud.
def h(x, y):
    dx, dy = abs(x - GOAL[0]), abs(y - GOAL[1])
    if MOVES == 4:
        return dx + dy
    return max(dx, dy) + (2 ** 0.5 - 1) * min(dx, dy)


def f(x, y):
    return h(x, y) if GREEDY else g[y][x] + SCALE * h(x, y)


# Sums with fractions are inexact, so a tiny difference counts as none.
def minus(a, b):
    return 0 if abs(a - b) < 1e-9 else a - b


# The priority queue: least f, then by g, then reading order.
def is_before(x, y, u, v):
    by_g = minus(g[y][x], g[v][u]) * (-1 if HIGH_G_FIRST else 1)
    return (minus(f(x, y), f(u, v)) or by_g or y - v or x - u) < 0


def take_least():
    best = open_list[0]
    for cell in open_list:
        if is_before(*cell, *best):
            best = cell
    open_list.remove(best)
    return best


while open_list:
    # Close the open cell of least f.
    x, y = take_least()
    closed[y][x] = True
    print(f'({x},{y})')
    if (x, y) == GOAL:
        break
    # Look at each neighbour that is neither a wall nor closed.
    for d in range(MOVES):
        nx, ny = x + DX[d], y + DY[d]
        if nx < 0 or ny < 0 or nx >= W or ny >= H:
            continue
        if MAP[ny][nx] == '#' or closed[ny][nx]:
            continue
        # A diagonal step may not cut the corner of a wall.
        if MAP[y][nx] == '#' or MAP[ny][x] == '#':
            continue
        # Relax: keep the way through (x, y) if it is shorter.
        step = 1 if d < 4 else 2 ** 0.5
        new_g = g[y][x] + step * (MUD if MAP[ny][nx] == '~' else 1)
        is_new = g[ny][nx] == INF
        if is_new or (RELAX and minus(new_g, g[ny][nx]) < 0):
            if is_new:
                open_list.append((nx, ny))
            g[ny][nx] = new_g
            pre[ny][nx] = (x, y)

# Follow the predecessors back from the goal.
cost = g[GOAL[1]][GOAL[0]]
path = []
at = GOAL if cost < INF else None
while at:
    path.insert(0, at)
    at = pre[at[1]][at[0]]
if SHOW_PATH:
    print('path', *(f'({x},{y})' for x, y in path))
print(f'cost {cost:g}' if cost < INF else 'no route')
