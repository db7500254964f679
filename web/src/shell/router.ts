// The address is `#/WORKBENCH/ITEM`, or `#/WORKBENCH?share=DATA` for a link that carries an item.

import { effect, signal } from "@preact/signals";
import { needed } from "../jobs/engine";
import { unpack } from "../state/links";
import { complain, inform } from "../state/notices";
import { t } from "../state/settings";
import { WORKBENCHES, type Workbench } from "./workbenches";

export const workbench = signal<Workbench>(WORKBENCHES[0]);

export function addressOf({ path, shelf }: Workbench): string {
  const id = shelf.selectedId.value;
  return id ? `#/${path}/${id}` : `#/${path}`;
}

async function receive({ shelf }: Workbench, packed: string): Promise<void> {
  const unpacked = await unpack(packed);
  if (unpacked === "huge") {
    complain(t("This link holds too much to open.", "此链接的内容过大，无法打开。"));
  } else if (unpacked === "damaged" || !shelf.receive(unpacked.data)) {
    complain(
      t(
        "This link is damaged. It may have been cut short.",
        "此链接已损坏，可能在传递时被截断了。",
      ),
    );
  } else {
    inform(t("Opened from a link, beside your own work.", "已从链接打开，你原有的内容保持不变。"));
  }
}

async function follow(): Promise<void> {
  const [, path, id, packed] = /^#\/(\w+)(?:\/(\w+))?(?:\?share=(.*))?/s.exec(location.hash) ?? [];
  const chosen = WORKBENCHES.find((each) => each.path === path) ?? workbench.value;
  if (id) chosen.shelf.selectedId.value = id;
  if (packed !== undefined && (await needed(chosen.part))) await receive(chosen, packed);
  workbench.value = chosen;
  history.replaceState(null, "", addressOf(chosen));
}

export async function startRouter(): Promise<void> {
  await follow();
  addEventListener("hashchange", follow);
  effect(() => history.replaceState(null, "", addressOf(workbench.value)));
}
