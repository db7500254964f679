import type { Fault } from "../jobs/fault";
import { t } from "../state/settings";
import { Icon } from "./Icon";

/** Says what is wrong. `hasPlace` is for a fault in a text that is on the page. */
export function FaultNote({ fault, hasPlace }: { fault: Fault | undefined; hasPlace?: boolean }) {
  if (!fault) return null;
  const { reason, help, line, column } = fault;
  return (
    <div class="fault" role="alert">
      <Icon name="alert" />
      <p>
        {hasPlace && line !== undefined && (
          <strong>{t(`Line ${line}, column ${column}: `, `第 ${line} 行第 ${column} 列：`)}</strong>
        )}
        {reason}
        {help && <small>{help}</small>}
      </p>
    </div>
  );
}
