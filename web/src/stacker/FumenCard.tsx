import { decodeFumen, encodeFumen } from "gridfall";
import { useState } from "preact/hooks";
import { attempt, type Fault } from "../jobs/fault";
import { copy, download, type TextFile } from "../state/files";
import { t } from "../state/settings";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { FaultNote } from "../ui/FaultNote";
import { TextField } from "../ui/fields";
import { OpenButton } from "../ui/OpenButton";
import { ShelfPicker } from "../ui/ShelfPicker";
import { blank, boards, MOST_KILOBYTES, study } from "./boards";

/** Fumens going in and out. One that comes in is always a new board. */
export function FumenCard() {
  const { name, fumen } = boards.current;
  const [typed, setTyped] = useState("");
  const [fault, setFault] = useState<Fault>();

  function load({ name, text }: TextFile): void {
    const read = attempt(() => encodeFumen(decodeFumen(text)));
    setFault(read.fault);
    if (read.fault) return;
    boards.add({ ...study(name, read.value), rules: boards.current.rules });
    setTyped("");
  }
  function submit(event: Event): void {
    event.preventDefault();
    if (typed.trim()) load({ name: t("Pasted", "粘贴的棋盘"), text: typed });
  }

  const picker = (
    <ShelfPicker
      label={t("Your boards", "你的棋盘")}
      shelf={boards}
      items={boards.items}
      onNew={() => boards.add(blank())}
    />
  );
  return (
    <Card title="Fumen" actions={picker} class="fumen">
      <form class="row bottom grow" onSubmit={submit}>
        <TextField
          isCode
          label={t("Paste a fumen, or a link to one", "粘贴 fumen 或其链接")}
          placeholder="v115@…"
          value={typed}
          onChange={setTyped}
        />
        <button type="submit" class="button plain">
          {t("Load", "载入")}
        </button>
        <OpenButton mostKilobytes={MOST_KILOBYTES} onOpen={(files) => files.forEach(load)} />
      </form>
      <div class="row bottom grow">
        <label class="field grow">
          <span>{t("This board's fumen", "当前棋盘的 fumen")}</span>
          <input
            class="mono"
            readOnly
            value={fumen}
            onFocus={(event) => event.currentTarget.select()}
          />
        </label>
        <Button icon="copy" onClick={() => copy(fumen)}>
          {t("Copy", "复制")}
        </Button>
        <Button icon="save" onClick={() => download(`${name}.txt`, `${fumen}\n`)}>
          {t("Save", "保存")}
        </Button>
      </div>
      <FaultNote fault={fault} />
    </Card>
  );
}
