import type { LessonReport } from "gridfall/internal";
import { useState } from "preact/hooks";
import type { Job } from "../jobs/useJob";
import { download, type TextFile } from "../state/files";
import { t } from "../state/settings";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { CodeEditor } from "../ui/CodeEditor";
import { FaultNote } from "../ui/FaultNote";
import { OpenButton } from "../ui/OpenButton";
import { ShelfPicker } from "../ui/ShelfPicker";
import { Tabs } from "../ui/Tabs";
import { Drawing } from "./Drawing";
import { GenerateButton } from "./GenerateButton";
import { inputs, MOST_KILOBYTES, sample } from "./inputs";

export function InputCard({ solved }: { solved: Job<LessonReport> }) {
  const { id, problem, input } = inputs.current;
  const [mode, setMode] = useState<"text" | "draw">("text");
  const open = (files: TextFile[]): void =>
    inputs.add(...files.map(({ name, text }) => ({ name, problem, input: text, output: "" })));
  const tabs = (
    <Tabs
      label={t("Way to edit", "编辑方式")}
      value={mode}
      onChange={setMode}
      names={{ text: t("Input", "输入"), draw: t("Draw it", "绘制") }}
    />
  );
  const picker = (
    <ShelfPicker
      label={t("Your inputs", "你的输入")}
      shelf={inputs}
      items={inputs.items.filter((item) => item.problem === problem)}
      onNew={() => inputs.add({ ...sample(problem), name: t("My input", "我的输入") })}
    />
  );
  return (
    <Card title={t("Input", "输入")} tabs={tabs} actions={picker} class="input">
      {mode === "text" ? (
        <CodeEditor
          label={t("Input text", "输入文本")}
          value={input}
          fault={solved.fault}
          onChange={(text) => inputs.edit({ input: text }, "input")}
        />
      ) : (
        <Drawing key={id} solved={solved} />
      )}
      <FaultNote fault={solved.fault} hasPlace={mode === "text"} />
      {solved.isFresh &&
        solved.value?.notes.map((note) => (
          <p key={note} class="hint">
            {note}
          </p>
        ))}
      <div class="row">
        <GenerateButton key={problem} problem={problem} />
        <OpenButton mostKilobytes={MOST_KILOBYTES} onOpen={open} />
        <Button icon="save" onClick={() => download(`${problem}.in`, input)}>
          {t("Save", "保存")}
        </Button>
      </div>
    </Card>
  );
}
