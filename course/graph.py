# Dijkstra's algorithm on a directed graph, from node 0.
# WEIGHT[u][v] is the weight of the edge from u to v, or 0 for none.
WEIGHT = [
    [0, 4, 1, 0, 0, 0],
    [0, 0, 0, 2, 5, 0],
    [0, 2, 0, 0, 9, 0],
    [0, 0, 0, 0, 1, 7],
    [0, 0, 0, 0, 0, 3],
    [0, 0, 0, 0, 0, 0],
]
GOAL = 5

N, INF = len(WEIGHT), float('inf')
dist = [INF] * N  # least distance found so far
path = [-1] * N  # predecessor
in_s = [False] * N  # whether the distance is final
dist[0] = 0

for _ in range(N):
    # Find the nearest node outside S, and put it in S.
    u = min((i for i in range(N) if not in_s[i]), key=lambda i: dist[i])
    if dist[u] == INF:
        break
    in_s[u] = True
    print(f'node {u}')
    # Relax each edge from u to a node outside S.
    for v in range(N):
        if WEIGHT[u][v] == 0 or in_s[v]:
            continue
        if dist[u] + WEIGHT[u][v] < dist[v]:
            dist[v] = dist[u] + WEIGHT[u][v]
            path[v] = u

# Every distance is now final.
print(f'cost {dist[GOAL]}' if in_s[GOAL] else 'no route')
