#include <algorithm>
#include <cstdio>
#include <iterator>
#include <map>
#include <vector>
using namespace std;

struct Span {
    int from, to;
};

map<int, int> skyline = {{0, 0}};
vector<Span> leftSides[100001], rightSides[100001];

map<int, int>::iterator split(int x) {
    return skyline.emplace(x, prev(skyline.upper_bound(x))->second).first;
}

// The parts of `sides` that touch the heights from bottom to top, measured from bottom.
vector<Span> touching(const vector<Span> &sides, int bottom, int top) {
    vector<Span> parts;
    auto side = partition_point(sides.begin(), sides.end(), [&](Span s) { return s.to < bottom; });
    for (; side != sides.end() && side->from <= top; ++side)
        parts.push_back({max(side->from, bottom) - bottom, min(side->to, top) - bottom});
    return parts;
}

int main() {
    int n;
    scanf("%d", &n);
    while (n--) {
        int left, right, height;
        scanf("%d %d %d", &left, &right, &height);

        // 1. Land.
        auto first = split(left), last = split(right);
        int bottom = 0;
        for (auto step = first; step != last; ++step) bottom = max(bottom, step->second);
        int top = bottom + height;

        // 2. Unroll the three sides into one line.
        vector<Span> pieces;
        for (Span s : touching(rightSides[left], bottom, top))
            pieces.push_back({left - s.to, left - s.from});
        reverse(pieces.begin(), pieces.end());
        for (auto step = first; step != last; ++step)
            if (step->second == bottom) pieces.push_back({step->first, next(step)->first});
        for (Span s : touching(leftSides[right], bottom, top))
            pieces.push_back({right + s.from, right + s.to});

        // 3. Count the gaps.
        int holes = 0;
        for (size_t i = 1; i < pieces.size(); i++) holes += pieces[i - 1].to < pieces[i].from;
        printf("%d\n", holes);

        // 4. Add the block.
        skyline.erase(first, last);
        skyline[left] = top;
        leftSides[left].push_back({bottom, top});
        rightSides[right].push_back({bottom, top});
    }
}
