#include <cstdio>

int rows, columns, board[30][30];
bool marked[30][30];

int main() {
    scanf("%d %d", &rows, &columns);
    for (int y = 0; y < rows; y++)
        for (int x = 0; x < columns; x++) scanf("%d", &board[y][x]);

    for (int y = 0; y < rows; y++)
        for (int x = 0; x < columns; x++) {
            int color = board[y][x];
            if (x + 2 < columns && board[y][x + 1] == color && board[y][x + 2] == color)
                marked[y][x] = marked[y][x + 1] = marked[y][x + 2] = true;
            if (y + 2 < rows && board[y + 1][x] == color && board[y + 2][x] == color)
                marked[y][x] = marked[y + 1][x] = marked[y + 2][x] = true;
        }

    for (int y = 0; y < rows; y++)
        for (int x = 0; x < columns; x++)
            printf("%d%c", marked[y][x] ? 0 : board[y][x], x + 1 < columns ? ' ' : '\n');
}
