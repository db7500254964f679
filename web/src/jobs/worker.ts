import { init, type Parts } from "gridfall";
import { type Attempt, attempt } from "./fault";
import { type JobName, jobs, type Report } from "./jobs";

export interface Order {
  parts: Parts;
  name: JobName;
  args: unknown[];
}

export type Message<T> = { share: number; partial: T | undefined } | { end: Attempt<T> };

const send = (message: Message<unknown>): void => self.postMessage(message);

async function carryOut({ parts, name, args }: Order): Promise<void> {
  await init(parts);
  const job = jobs[name] as (report: Report<unknown>, ...args: unknown[]) => unknown;
  send({ end: attempt(() => job((share, partial) => send({ share, partial }), ...args)) });
}

self.onmessage = ({ data }: MessageEvent<Order>) => carryOut(data).catch(reportError);
