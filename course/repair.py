# Repairs a flow field's distances. Points are (x, y), from 0.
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
    '.....................~..........',
    '.~~~~~....#..........~..........',
    '.~~~~~....#####..#####....##....',
    '.~~~~~....#..........~....##....',
    '.~~~~~....#..........~..........',
    '..........#.....................',
    '.....................~..........',
    '..........#..........~..........',
    '..........#..........~..........',
]
EDITS = [[10, 11, '#']]  # x, y and what that cell becomes
START = (3, 13)
GOALS = [(28, 9)]
MUD = 4

W, H, INF = len(MAP[0]), len(MAP), float('inf')
grid = [list(row) for row in MAP]
g = [[INF] * W for _ in MAP]
open_list = []


def cost_of(x, y):
    return MUD if grid[y][x] == '~' else 1


# The cells above, right, below and left that are not walls.
def neighbours(x, y):
    around = [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]
    return [(u, v) for u, v in around
            if 0 <= u < W and 0 <= v < H and grid[v][u] != '#']


# The least distance that a cell can get from its neighbours.
def best_for(x, y):
    if grid[y][x] == '#':
        return INF
    sums = [cost_of(u, v) + g[v][u] for u, v in neighbours(x, y)]
    return 0 if (x, y) in GOALS else min(sums, default=INF)


# Keep a lower distance, and put its cell in the open list.
def relax(x, y, new_g):
    if new_g < g[y][x]:
        g[y][x] = new_g
        if (x, y) not in open_list:
            open_list.append((x, y))


# One round of Dijkstra's algorithm, run backwards.
def close_least():
    open_list.sort(key=lambda p: (g[p[1]][p[0]], p[1], p[0]))
    x, y = open_list.pop(0)
    for nx, ny in neighbours(x, y):
        relax(nx, ny, g[y][x] + cost_of(x, y))
    return x, y


# Flood the old map. Then edit it, and queue the cells to check.
for x, y in GOALS:
    relax(x, y, 0)
while open_list:
    close_least()
for x, y, ground in EDITS:
    grid[y][x] = ground
queue = [p for x, y, _ in EDITS for p in [(x, y)] + neighbours(x, y)]

# Stage 1: erase each distance that no neighbour supports.
front = 0
while front < len(queue):
    x, y = queue[front]
    if g[y][x] < best_for(x, y):
        g[y][x] = INF
        queue += neighbours(x, y)
    front += 1

# Stage 2: relax the checked cells, and flood on from them.
seeds = [(x, y, best_for(x, y)) for x, y in queue]
for x, y, new_g in seeds:
    relax(x, y, new_g)
while open_list:
    x, y = close_least()
    print(f'({x},{y})')
cost = g[START[1]][START[0]]
print(f'cost {cost}' if cost < INF else 'no route')
