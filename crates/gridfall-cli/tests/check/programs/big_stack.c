/* Right for clear, with its board in 16 MB of stack. */
#include <stdio.h>

int main(void) {
    volatile int a[2000][2000];
    int n, m, v;
#ifndef ONLINE_JUDGE
    freopen("clear.in", "r", stdin);
    freopen("clear.out", "w", stdout);
#endif
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n + 4; i++)
        for (int j = 0; j < m + 4; j++)
            a[i][j] = i >= 2 && i < n + 2 && j >= 2 && j < m + 2 && scanf("%d", &v) ? v : 0;
    for (int i = 2; i < n + 2; i++)
        for (int j = 2; j < m + 2; j++) {
            int gone = 0;
            for (int k = -2; k <= 0; k++) {
                gone |= a[i][j + k] == a[i][j + k + 1] && a[i][j + k] == a[i][j + k + 2];
                gone |= a[i + k][j] == a[i + k + 1][j] && a[i + k][j] == a[i + k + 2][j];
            }
            printf("%d%c", gone ? 0 : a[i][j], j <= m ? ' ' : '\n');
        }
}
