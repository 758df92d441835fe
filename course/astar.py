# A* search on a grid. Points are (x, y), from 0.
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
STOP_AT_GOAL = True
SHOW_PATH = False
DX = [0, 1, 0, -1]
DY = [-1, 0, 1, 0]

W, H, INF = len(MAP[0]), len(MAP), float('inf')
g = [[INF] * W for _ in MAP]  # least distance found so far
pre = [[None] * W for _ in MAP]  # predecessor
closed = [[False] * W for _ in MAP]
open_list = [START]
g[START[1]][START[0]] = 0


# The heuristic h is the Manhattan distance to the goal, and f = g + h.
def h(x, y):
    return abs(x - GOAL[0]) + abs(y - GOAL[1])


def f(x, y):
    return g[y][x] + h(x, y)


# The priority queue: least f, then greatest g, then reading order.
def take_least():
    best = min(open_list,
               key=lambda p: (f(*p), -g[p[1]][p[0]], p[1], p[0]))
    open_list.remove(best)
    return best


while open_list:
    # Close the open cell of least f.
    x, y = take_least()
    closed[y][x] = True
    print(f'({x},{y})')
    if STOP_AT_GOAL and (x, y) == GOAL:
        break
    # Look at each neighbour that is neither a wall nor closed.
    for d in range(4):
        nx, ny = x + DX[d], y + DY[d]
        if nx < 0 or ny < 0 or nx >= W or ny >= H:
            continue
        if MAP[ny][nx] == '#' or closed[ny][nx]:
            continue
        # Relax: keep the way through (x, y) if it is shorter.
        new_g = g[y][x] + (MUD if MAP[ny][nx] == '~' else 1)
        if new_g < g[ny][nx]:
            if g[ny][nx] == INF:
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
print(f'cost {cost}' if cost < INF else 'no route')
