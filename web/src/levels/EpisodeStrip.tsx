import { useState } from "preact/hooks";
import { percent, t } from "../state/settings";
import type { Named } from "../state/shelf";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import type { Look } from "./art/look";
import type { Summaries } from "./balance/useSummaries";
import { draftOf, titleOf } from "./draft";
import { BLANK, EXAMPLES, episode, type LevelFile } from "./episode";
import { saveEpisode } from "./files";

function fillOf({ tile, filling, cover, under, belt }: Look): string {
  if (filling || tile?.blocker) return "var(--brown)";
  if (tile?.color || tile?.special) return `var(--${tile.color ?? "yellow"})`;
  return cover || belt ? "var(--gray)" : under ? "var(--pink)" : "#454a7c";
}

/** A level's outline, with a color for whatever a cell holds. */
function Thumbnail({ text }: LevelFile) {
  const { looks } = draftOf(text);
  return (
    <svg
      class="emblem"
      viewBox={`-1 -1 ${(looks[0]?.length ?? 0) + 2} ${looks.length + 2}`}
      aria-hidden="true"
    >
      {looks.map((cells, y) =>
        cells.map(
          (look, x) =>
            !look.gap && (
              <rect
                key={`${y},${x}`}
                {...{ x, y }}
                width=".86"
                height=".86"
                rx=".2"
                fill={fillOf(look)}
              />
            ),
        ),
      )}
    </svg>
  );
}

function NewLevel({ onClose }: { onClose: () => void }) {
  function add(level: Named<LevelFile>): void {
    episode.add(level);
    onClose();
  }
  return (
    <Dialog title={t("Add a level", "添加关卡")} onClose={onClose}>
      <div class="gallery examples">
        {[BLANK, ...EXAMPLES].map((level) => (
          <button key={level.name} type="button" onClick={() => add(level)}>
            <Thumbnail text={level.text} />
            {level === BLANK ? t("Blank", "空白") : titleOf(level)}
          </button>
        ))}
      </div>
    </Dialog>
  );
}

/** The levels in their order, to choose, add, move and delete. */
export function EpisodeStrip({ summaries }: { summaries: Summaries }) {
  const [isAdding, setAdding] = useState(false);
  const { items, current } = episode;
  const index = items.indexOf(current);
  const neighbor = items[index + 1] ?? items[index - 1];
  function move(by: number): void {
    episode.selectedId.value = current.id;
    episode.change((all) => {
      const at = all.findIndex(({ id }) => id === current.id);
      return all.toSpliced(at, 1).toSpliced(at + by, 0, ...all.slice(at, at + 1));
    });
  }
  const options = items.map((level, at) => {
    const rate = summaries.of(level)?.win_rate ?? null;
    const won = rate === null ? "…" : t(`${percent(rate)} won`, `胜率 ${percent(rate)}`);
    const picture = (
      <>
        <Thumbnail text={level.text} />
        <span>
          <strong>{titleOf(level)}</strong>
          <span class="hint">{`${at + 1} · ${draftOf(level.text).fault ? t("has an error", "有错误") : won}`}</span>
        </span>
      </>
    );
    return { value: level.id, label: titleOf(level), picture };
  });
  return (
    <div class="strip">
      <Choice
        look="tiles"
        label={t("Levels of the episode", "本章节的关卡")}
        options={options}
        value={current.id}
        onChange={(id) => {
          episode.selectedId.value = id;
        }}
      />
      <div class="row tight">
        <Button
          icon="plus"
          tone="plain"
          label={t("Add a level", "添加关卡")}
          onClick={() => setAdding(true)}
        />
        <Button
          icon="left"
          label={t("Move earlier", "前移")}
          disabled={index === 0}
          onClick={() => move(-1)}
        />
        <Button
          icon="right"
          label={t("Move later", "后移")}
          disabled={index === items.length - 1}
          onClick={() => move(1)}
        />
        <Button icon="save" label={t("Save all", "全部保存")} onClick={saveEpisode} />
        <Button
          icon="trash"
          label={t("Delete this level", "删除此关卡")}
          disabled={!neighbor}
          onClick={() => neighbor && episode.remove(neighbor)}
        />
      </div>
      {isAdding && <NewLevel onClose={() => setAdding(false)} />}
    </div>
  );
}
