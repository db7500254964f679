import { useCallback, useRef, useState } from "preact/hooks";
import { t } from "../state/settings";
import { Card } from "../ui/Card";
import { Tabs } from "../ui/Tabs";
import { Gloss } from "./art/Gem";
import { Difficulty } from "./balance/Difficulty";
import { EpisodeCurve } from "./balance/EpisodeCurve";
import { useSummaries } from "./balance/useSummaries";
import { useTuner } from "./balance/useTuner";
import { draftOf } from "./draft";
import { EpisodeStrip } from "./EpisodeStrip";
import { episode } from "./episode";
import { Paint } from "./paint/Paint";
import { PlayLevel } from "./play/PlayLevel";
import { Source } from "./Source";

type Mode = "paint" | "play";

export function Levels() {
  const level = episode.current;
  const { text } = level;
  const draft = draftOf(text);
  const { info, sketch, looks } = draft;
  const [summaries, tuner] = [useSummaries(), useTuner()];
  const [mode, setMode] = useState<Mode>("paint");
  const [watched, setWatched] = useState<{ text: string; replay: string; round: number }>();
  const page = useRef<HTMLDivElement>(null);

  const onWatch = useCallback((replay: string): void => {
    setWatched((old) => ({ text: episode.current.text, replay, round: (old?.round ?? 0) + 1 }));
    setMode("play");
    page.current?.querySelector(".board")?.scrollIntoView({ block: "nearest" });
  }, []);
  function choose(chosen: Mode): void {
    setWatched(undefined);
    setMode(chosen);
  }

  const tabs = (
    <Tabs<Mode>
      label={t("What to do with the board", "棋盘模式")}
      value={mode}
      onChange={choose}
      names={{ paint: t("Paint", "绘制"), play: t("Play", "试玩") }}
    />
  );
  const replay = watched?.text === text ? watched.replay : undefined;
  return (
    <div class="levels" ref={page}>
      <Gloss />
      <EpisodeStrip summaries={summaries} />
      <Card title={t("Board", "棋盘")} tabs={tabs} class="board">
        {mode === "paint" && sketch ? (
          <Paint {...{ text, sketch, looks }} />
        ) : info && sketch ? (
          <PlayLevel
            key={`${watched?.round} ${text}`}
            {...{ level, info, sketch, replay }}
            drawn={looks}
          />
        ) : (
          <p class="empty">
            {t("Mend the level's text, and its board is back.", "修正关卡文本后，棋盘就会恢复。")}
          </p>
        )}
      </Card>
      <Source {...{ draft, onWatch }} />
      <Difficulty {...{ draft, tuner, onWatch }} measured={summaries.current} />
      <EpisodeCurve {...{ summaries, tuner }} />
    </div>
  );
}
