import { decodeFumen, type Page } from "gridfall";
import { useMemo, useState } from "preact/hooks";
import { attempt } from "../jobs/fault";
import { t } from "../state/settings";
import { Card } from "../ui/Card";
import { FaultNote } from "../ui/FaultNote";
import { Needs } from "../ui/Needs";
import { Tabs } from "../ui/Tabs";
import { BotLine } from "./BotLine";
import { boards } from "./boards";
import { Draw } from "./Draw";
import { FumenCard } from "./FumenCard";
import { PerfectClears } from "./PerfectClears";
import { Preview, type Shown } from "./Preview";
import { ControlsCard } from "./play/ControlsCard";
import { GameSettings, PlayBoard } from "./play/PlayBoard";

/** The pages of `fumen`, and the one nearest to `wanted`. A damaged one has a single empty page. */
function usePages(fumen: string, wanted: number) {
  const { value, fault } = useMemo(() => attempt(() => decodeFumen(fumen)), [fumen]);
  const pages = value ?? decodeFumen("");
  const index = Math.min(wanted, pages.length - 1);
  return { pages, index, page: pages[index] as Page, fault };
}

/** A state that goes back to `initial` whenever `owner` changes. */
function useStateOf<T>(owner: string, initial: T): [T, (value: T) => void] {
  const [state, setState] = useState({ owner, value: initial });
  return [state.owner === owner ? state.value : initial, (value) => setState({ owner, value })];
}

export function Stacker() {
  const { id, fumen } = boards.current;
  const [mode, setMode] = useStateOf<"draw" | "play">(id, "draw");
  const [topic, setTopic] = useState<"clears" | "bot">("clears");
  const [turned, onTurn] = useStateOf(id, 0);
  const [shown, onShow] = useStateOf<Shown | undefined>(`${id} ${fumen}`, undefined);
  const { fault, ...own } = usePages(fumen, turned);
  const other = usePages(shown?.fumen ?? "", shown?.index ?? 0);

  const modes = (
    <Tabs
      label={t("What to do with the board", "棋盘模式")}
      value={mode}
      onChange={setMode}
      names={{ draw: t("Draw", "绘制"), play: t("Play", "游玩") }}
    />
  );
  const topics = (
    <Tabs
      label={t("Question", "问题")}
      value={topic}
      onChange={setTopic}
      names={{ clears: t("Perfect clear", "全消"), bot: t("Bot's line", "机器人思路") }}
    />
  );
  const isPlaying = mode === "play";
  const asked = { page: own.page, shown, onShow };
  const start = (shown ? other : own).page;
  return (
    <div class={isPlaying ? "stacker playing" : "stacker"}>
      <Card title={t("Board", "棋盘")} tabs={modes} class="board">
        <FaultNote fault={fault} />
        {isPlaying ? (
          <Needs part="networks">
            <PlayBoard page={start} />
          </Needs>
        ) : shown ? (
          <Preview {...{ shown, onShow }} pages={other.pages} page={other.page} />
        ) : (
          <Draw {...own} onTurn={onTurn} />
        )}
      </Card>
      {isPlaying ? (
        <>
          <GameSettings page={start} />
          <ControlsCard />
        </>
      ) : (
        <>
          <FumenCard />
          <Card title={t("Questions", "求解")} tabs={topics} class="questions">
            {topic === "clears" ? (
              <PerfectClears {...asked} />
            ) : (
              <Needs part="networks">
                <BotLine {...asked} />
              </Needs>
            )}
          </Card>
        </>
      )}
    </div>
  );
}
