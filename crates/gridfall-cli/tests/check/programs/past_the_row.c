/* Its answers to clear are right, but line 13 reads past the end of a row of 30. */
#include <stdio.h>

int a[33][30], gone[33][32], n, m;

int main(void) {
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n * m; i++) scanf("%d", &a[i / m][i % m]);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) {
            if (a[i + 1][j] == a[i][j] && a[i + 2][j] == a[i][j])
                gone[i][j] = gone[i + 1][j] = gone[i + 2][j] = 1;
            if (a[i][j + 1] == a[i][j] && j + 2 < m && a[i][j + 2] == a[i][j])
                gone[i][j] = gone[i][j + 1] = gone[i][j + 2] = 1;
            printf("%d%c", gone[i][j] ? 0 : a[i][j], j + 1 < m ? ' ' : '\n');
        }
}
