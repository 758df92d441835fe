# A* as a student writes it. The test puts the rows of a map in place of the dots.
import heapq

rows = ...
cells = {(x, y): c for y, row in enumerate(rows) for x, c in enumerate(row) if c != '#'}
start, goal = (next(p for p in cells if cells[p] == mark) for mark in 'SE')
moves = [(0, -1), (1, 0), (0, 1), (-1, 0)]


def h(p):
    return abs(p[0] - goal[0]) + abs(p[1] - goal[1])


def search():
    heap, closed = [(0, start)], set()
    while heap:
        _, p = heapq.heappop(heap)
        if p in closed:
            continue
        closed.add(p)
        print('visit', p)
        if p == goal:
            return
        for dx, dy in moves:
            q = (p[0] + dx, p[1] + dy)
            sides = (p[0], q[1]) in cells and (q[0], p[1]) in cells
            if q not in cells or q in closed or not sides:
                continue
            price = int(cells[q]) if cells[q].isdigit() else 1
            new = g[p] + price * (dx * dx + dy * dy) ** 0.5
            if q not in g or new < g[q]:
                g[q], pre[q] = new, p
                heapq.heappush(heap, (new + h(q), q))


g, pre = {start: 0}, {}
search()
path = [goal]
while path[-1] in pre:
    path.append(pre[path[-1]])
print('path:', path)
print(f'total cost = {g[goal]:.2f}')
