/* A* search on a grid. Points are (x, y), from 0. */
/* Entering . costs 1, entering ~ costs MUD, and # is a wall. */
#include <stdio.h>
enum { W = 40, H = 25, INF = 1000000000 };
const char *MAP[H] = {
    "....................#...................",
    "....................#...................",
    "....................#...~~~~~~~.........",
    "....................#...~~~~~~~.........",
    "....................#...~~~~~~~.........",
    "....................#...~~~~~~~.........",
    "....................#...~~~~~~~.........",
    "........................~~~~~~~.........",
    "....................#...~~~~~~~.........",
    "....................#...~~~~~~~.........",
    "....................#...~~~~~~~.........",
    "........................~~~~~~~.........",
    "....................#..#~~~~~~~.........",
    "....................#..#~~~~~~~.........",
    "....................#..#~~~~~~~.........",
    "....................#..#~~~~~~~.........",
    "....................#..#~~~~~~~.........",
    "....................#..#~~~~~~~.........",
    "....................#..#................",
    "....................#..#................",
    "....................#..#................",
    "....................#..#................",
    ".......................#................",
    "....................#..#................",
    "....................#..#................",
};
const int START[2] = {7, 10};
const int GOAL[2] = {36, 10};
const int MUD = 4;
const int STOP_AT_GOAL = 1;
const int SHOW_PATH = 0;
const int DX[4] = {0, 1, 0, -1};
const int DY[4] = {-1, 0, 1, 0};

typedef struct { int x, y; } Point;
int g[H][W];     /* least distance found so far */
Point pre[H][W]; /* predecessor */
int closed[H][W], open_count, length;
Point open_list[W * H], path[W * H];

/* The heuristic h is the Manhattan distance to the goal, and f = g + h. */
int gap(int a, int b) { return a > b ? a - b : b - a; }
int h(Point p) { return gap(p.x, GOAL[0]) + gap(p.y, GOAL[1]); }
int f(Point p) { return g[p.y][p.x] + h(p); }

/* The priority queue: least f, then greatest g, then reading order. */
int is_before(Point a, Point b) {
    if (f(a) != f(b)) return f(a) < f(b);
    if (g[a.y][a.x] != g[b.y][b.x]) return g[a.y][a.x] > g[b.y][b.x];
    return a.y != b.y ? a.y < b.y : a.x < b.x;
}

Point take_least(void) {
    int best = 0;
    for (int i = 1; i < open_count; i++)
        if (is_before(open_list[i], open_list[best])) best = i;
    Point taken = open_list[best];
    open_list[best] = open_list[--open_count];
    return taken;
}

int main(void) {
    for (int i = 0; i < W * H; i++) g[i / W][i % W] = INF;
    g[START[1]][START[0]] = 0;
    pre[START[1]][START[0]] = (Point){-1, -1};
    open_list[open_count++] = (Point){START[0], START[1]};

    while (open_count > 0) {
        /* Close the open cell of least f. */
        Point here = take_least();
        int x = here.x, y = here.y;
        closed[y][x] = 1;
        printf("(%d,%d)\n", x, y);
        if (STOP_AT_GOAL && x == GOAL[0] && y == GOAL[1]) break;
        /* Look at each neighbour that is neither a wall nor closed. */
        for (int d = 0; d < 4; d++) {
            int nx = x + DX[d], ny = y + DY[d];
            if (nx < 0 || ny < 0 || nx >= W || ny >= H) continue;
            if (MAP[ny][nx] == '#' || closed[ny][nx]) continue;
            /* Relax: keep the way through (x, y) if it is shorter. */
            int new_g = g[y][x] + (MAP[ny][nx] == '~' ? MUD : 1);
            if (new_g < g[ny][nx]) {
                if (g[ny][nx] == INF)
                    open_list[open_count++] = (Point){nx, ny};
                g[ny][nx] = new_g;
                pre[ny][nx] = here;
            }
        }
    }

    /* Follow the predecessors back from the goal. */
    int cost = g[GOAL[1]][GOAL[0]];
    Point at = {GOAL[0], GOAL[1]};
    for (; cost < INF && at.x >= 0; at = pre[at.y][at.x])
        path[length++] = at;
    if (SHOW_PATH) {
        printf("path");
        for (int i = length - 1; i >= 0; i--)
            printf(" (%d,%d)", path[i].x, path[i].y);
        printf("\n");
    }
    if (cost < INF) printf("cost %d\n", cost);
    else printf("no route\n");
    return 0;
}
