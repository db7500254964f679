import { t } from "../state/settings";
import type { Item, Shelf } from "../state/shelf";
import { Button } from "./Button";
import { Select } from "./fields";

interface Props<D extends object> {
  label: string;
  shelf: Shelf<D>;
  items: Item<D>[];
  onNew: () => void;
}

/** Picks one of some `items` of a shelf, and adds and removes them. */
export function ShelfPicker<D extends object>({ label, shelf, items, onNew }: Props<D>) {
  const { id } = shelf.current;
  const other = items.findLast((item) => item.id !== id);
  return (
    <div class="row tight shelf-picker">
      <Select
        label={label}
        isLabelHidden
        value={id}
        options={items.map((item, index) => [item.id, `${index + 1}. ${item.name}`])}
        onChange={(chosen) => {
          shelf.selectedId.value = chosen;
        }}
      />
      <Button icon="plus" label={t("New", "新建")} onClick={onNew} />
      <Button
        icon="trash"
        label={t("Delete", "删除")}
        disabled={!other}
        onClick={() => other && shelf.remove(other)}
      />
    </div>
  );
}
