# Jump point search with 8 moves. Points are (x, y), from 0.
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
    if d < 0:
        return range(8)
    if d % 2 == 1:
        return [turn(d, -1), turn(d, 1), d]
    return [d] + forced(x, y, d)


# Scan in direction d, and return the first jump point, if there is one.
def jump(x, y, d):
    while can_step(x, y, d):
        x, y = x + DX[d], y + DY[d]
        scanned.append((x, y, d))
        if (x, y) == GOAL:
            return x, y
        if d % 2 == 0:
            if forced(x, y, d):
                return x, y
        elif jump(x, y, turn(d, -1)) or jump(x, y, turn(d, 1)):
            return x, y
    return None


# The octile distance is both h and the cost of a jump.
def octile(x, y, u, v):
    dx, dy = abs(x - u), abs(y - v)
    return max(dx, dy) + (2 ** 0.5 - 1) * min(dx, dy)


def f(x, y):
    return g[y][x] + octile(x, y, *GOAL)


# Sums with fractions are inexact, so a tiny difference counts as none.
def minus(a, b):
    return 0 if abs(a - b) < 1e-9 else a - b


# The priority queue: least f, then greatest g, then reading order.
def is_before(x, y, u, v):
    by_g = minus(g[v][u], g[y][x])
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
    # Jump in each direction that is left after pruning.
    for d in directions(x, y, heading[y][x]):
        point = jump(x, y, d)
        if not point or closed[point[1]][point[0]]:
            continue
        # Relax: keep the way through (x, y) if it is shorter.
        nx, ny = point
        new_g = g[y][x] + octile(x, y, nx, ny)
        if minus(new_g, g[ny][nx]) < 0:
            if g[ny][nx] == INF:
                open_list.append((nx, ny))
            g[ny][nx] = new_g
            pre[ny][nx] = (x, y)
            heading[ny][nx] = d

# Follow the predecessors back. The path is a list of jump points.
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
