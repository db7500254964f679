import { useState } from "preact/hooks";
import type { TextFile } from "../state/files";
import { t } from "../state/settings";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { CodeEditor } from "../ui/CodeEditor";
import { FaultNote } from "../ui/FaultNote";
import { OpenButton } from "../ui/OpenButton";
import { Tabs } from "../ui/Tabs";
import type { Draft } from "./draft";
import { episode, MOST_KILOBYTES } from "./episode";
import { levelOfReplay, saveAsJson, saveLevel } from "./files";
import { Settings } from "./paint/Settings";

export function Source({ draft, onWatch }: { draft: Draft; onWatch: (replay: string) => void }) {
  const [tab, setTab] = useState<"text" | "form">("text");
  const level = episode.current;
  const { text } = level;

  function open(files: TextFile[]): void {
    const replayed = files.map((file) => levelOfReplay(file.text));
    episode.add(...files.map(({ name, text }, index) => ({ name, text: replayed[index] ?? text })));
    if (files[0] && replayed[0]) onWatch(files[0].text);
  }

  const tabs = (
    <Tabs
      label={t("Way to edit", "编辑方式")}
      value={tab}
      onChange={setTab}
      names={{ text: "TOML", form: t("Settings", "设置") }}
    />
  );
  return (
    <Card title={t("Level file", "关卡文件")} tabs={tabs} class="source">
      {tab === "form" && draft.sketch ? (
        <Settings text={text} sketch={draft.sketch} />
      ) : (
        <CodeEditor
          key={level.id}
          isToml
          label={t("Level's text", "关卡文本")}
          value={text}
          fault={draft.fault}
          onChange={(typed) => episode.edit({ text: typed }, "text")}
        />
      )}
      <FaultNote fault={draft.fault} hasPlace />
      <div class="row foot">
        <OpenButton multiple mostKilobytes={MOST_KILOBYTES} onOpen={open} />
        <Button icon="save" onClick={() => saveLevel(level)}>
          {t("Save", "保存")}
        </Button>
        <Button tone="quiet" disabled={!draft.info} onClick={() => saveAsJson(level)}>
          {t("As JSON", "存为 JSON")}
        </Button>
      </div>
    </Card>
  );
}
