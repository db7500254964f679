import type { Page } from "gridfall";
import { copy } from "../state/files";
import { t } from "../state/settings";
import { Button } from "../ui/Button";
import { Pager } from "../ui/Pager";
import { Surface } from "../ui/Surface";
import { boards } from "./boards";
import { rowsFor } from "./Draw";
import { COLUMNS, Field, Tetromino } from "./Field";

/** A solution or a bot's line, which is shown in place of the player's own board. */
export interface Shown {
  name: string;
  fumen: string;
  index: number;
}

interface Props {
  shown: Shown;
  pages: Page[];
  page: Page;
  onShow: (shown: Shown | undefined) => void;
}

export function Preview({ shown, pages, page, onShow }: Props) {
  const { name, fumen, index } = shown;
  const rows = rowsFor(page);
  return (
    <>
      <div class="well" role="img" aria-label={`${name}: ${page.piece?.piece ?? ""}`}>
        <Surface rows={rows} columns={COLUMNS} cell={28}>
          <Field board={page.field} rows={rows}>
            <Tetromino placed={page.piece} as="active" />
          </Field>
        </Surface>
      </div>
      <h3>{name}</h3>
      <Pager
        label={t("Piece", "第几块")}
        index={index}
        count={pages.length}
        onChange={(next) => onShow({ ...shown, index: next })}
      />
      <div class="row">
        <Button icon="left" onClick={() => onShow(undefined)}>
          {t("Back to my board", "返回我的棋盘")}
        </Button>
        <Button icon="copy" onClick={() => copy(fumen)}>
          {t("Copy it", "复制")}
        </Button>
        <Button icon="plus" onClick={() => boards.add({ ...boards.shared(), name, fumen })}>
          {t("Keep it", "保留")}
        </Button>
      </div>
    </>
  );
}
