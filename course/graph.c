/* Dijkstra's algorithm on a directed graph, from node 0. */
/* WEIGHT[u][v] is the weight of the edge from u to v, or 0 for none. */
#include <stdio.h>
enum { N = 6, INF = 1000000000 };
const int WEIGHT[N][N] = {
    {0, 4, 1, 0, 0, 0},
    {0, 0, 0, 2, 5, 0},
    {0, 2, 0, 0, 9, 0},
    {0, 0, 0, 0, 1, 7},
    {0, 0, 0, 0, 0, 3},
    {0, 0, 0, 0, 0, 0},
};
const int GOAL = 5;

int dist[N]; /* least distance found so far */
int path[N]; /* predecessor */
int in_s[N]; /* whether the distance is final */

int main(void) {
    for (int i = 0; i < N; i++) {
        dist[i] = INF;
        path[i] = -1;
    }
    dist[0] = 0;

    for (int round = 1; round <= N; round++) {
        /* Find the nearest node outside S, and put it in S. */
        int u = -1;
        for (int i = 0; i < N; i++)
            if (!in_s[i] && (u < 0 || dist[i] < dist[u])) u = i;
        if (dist[u] == INF) break;
        in_s[u] = 1;
        printf("node %d\n", u);
        /* Relax each edge from u to a node outside S. */
        for (int v = 0; v < N; v++) {
            if (WEIGHT[u][v] == 0 || in_s[v]) continue;
            if (dist[u] + WEIGHT[u][v] < dist[v]) {
                dist[v] = dist[u] + WEIGHT[u][v];
                path[v] = u;
            }
        }
    }

    /* Every distance is now final. */
    if (in_s[GOAL]) printf("cost %d\n", dist[GOAL]);
    else printf("no route\n");
    return 0;
}
