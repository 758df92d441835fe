# Dijkstra's algorithm with pruning. Points are (x, y), from 0.
# A straight step costs 1, a diagonal costs sqrt(2), and # is a wall.
MAP = [
    '..........................',
    '..........................',
    '..........................',
    '..........................',
    '..................#.......',
    '..................#.......',
    '..................#.......',
    '..................#.......',
    '..................#.......',
    '..................#.......',
    '..................#..##...',
    '..................#.......',
    '..................#.......',
    '..........##......#.......',
    '..........##......#.......',
    '..........##..............',
]
START = (2, 12)
GOAL = (23, 6)
PRUNE = True  # when off, all 8 neighbours are tried
FORCE = True  # when off, forced neighbours are left out
SHOW_PATH = False
SHOW_SCANS = False
# Directions go clockwise from 0, which is up. Odd ones are diagonal.
DX = [0, 1, 1, 1, 0, -1, -1, -1]
DY = [-1, -1, 0, 1, 1, 1, 0, -1]

W, H, INF = len(MAP[0]), len(MAP), float('inf')
g = [[INF] * W for _ in MAP]  # least distance found so far
pre = [[None] * W for _ in MAP]  # predecessor
heading = [[-1] * W for _ in MAP]  # the direction in which it was entered
closed = [[False] * W for _ in MAP]
open_list = [START]
scanned = []  # kept only to show the work done
g[START[1]][START[0]] = 0


def turn(d, by):
    return (d + by) % 8


# A step may not enter a wall, or cut the corner of one.
def is_free(x, y):
    return 0 <= x < W and 0 <= y < H and MAP[y][x] != '#'


def can_step(x, y, d):
    nx, ny = x + DX[d], y + DY[d]
    return is_free(nx, ny) and is_free(nx, y) and is_free(x, ny)


# Forced: the cell at the side is free, and the one behind it is a wall.
def forced(x, y, d):
    def has(by):
        return is_free(x + DX[turn(d, by)], y + DY[turn(d, by)])
    sides = [s for s in (-1, 1) if has(2 * s) and not has(3 * s)]
    return [turn(d, by) for s in sides for by in (s, 2 * s)]


# Pruning: go on only towards the natural and the forced neighbours.
def directions(x, y, d):
    if d < 0 or not PRUNE:
        return range(8)
    if d % 2 == 1:
        return [turn(d, -1), turn(d, 1), d]
    return [d] + forced(x, y, d) if FORCE else [d]


# Sums with fractions are inexact, so a tiny difference counts as none.
def minus(a, b):
    return 0 if abs(a - b) < 1e-9 else a - b


# The priority queue: least g, then reading order.
def is_before(x, y, u, v):
    return (minus(g[y][x], g[v][u]) or y - v or x - u) < 0


def take_least():
    best = open_list[0]
    for cell in open_list:
        if is_before(*cell, *best):
            best = cell
    open_list.remove(best)
    return best


while open_list:
    # Close the open cell of least g.
    x, y = take_least()
    closed[y][x] = True
    print(f'({x},{y})')
    # Take one step in each direction that is left after pruning.
    for d in directions(x, y, heading[y][x]):
        if not can_step(x, y, d):
            continue
        nx, ny = x + DX[d], y + DY[d]
        scanned.append((nx, ny, d))
        # Relax: keep the way through (x, y) if it is shorter.
        new_g = g[y][x] + (2 ** 0.5 if d % 2 == 1 else 1)
        if minus(new_g, g[ny][nx]) < 0:
            if g[ny][nx] == INF:
                open_list.append((nx, ny))
            g[ny][nx] = new_g
            pre[ny][nx] = (x, y)
            heading[ny][nx] = d

# Follow the predecessors back from the goal.
cost = g[GOAL[1]][GOAL[0]]
path = []
at = GOAL if cost < INF else None
while at:
    path.insert(0, at)
    at = pre[at[1]][at[0]]
if SHOW_PATH:
    print('path', *(f'({x},{y})' for x, y in path))
if SHOW_SCANS:
    print('scans', len(scanned))
print(f'cost {cost:g}' if cost < INF else 'no route')
