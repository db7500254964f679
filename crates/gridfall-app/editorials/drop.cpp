#include <algorithm>
#include <cstdio>

const int ROWS = 15, COLUMNS = 10, SIDE = 4;
int board[ROWS][COLUMNS], pattern[SIDE][SIDE], column;

int main() {
    for (auto &row : board)
        for (int &cell : row) scanf("%d", &cell);
    for (auto &row : pattern)
        for (int &cell : row) scanf("%d", &cell);
    scanf("%d", &column);
    column--;

    int fall = ROWS;
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++) {
            if (!pattern[y][x]) continue;
            int obstacle = 0;
            while (obstacle < ROWS && !board[obstacle][column + x]) obstacle++;
            fall = std::min(fall, obstacle - y - 1);
        }

    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            if (pattern[y][x]) board[y + fall][column + x] = 1;

    for (int y = 0; y < ROWS; y++)
        for (int x = 0; x < COLUMNS; x++)
            printf("%d%c", board[y][x], x + 1 < COLUMNS ? ' ' : '\n');
}
