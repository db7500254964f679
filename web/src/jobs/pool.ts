// Runs jobs in workers. The engine can't be interrupted, so a job is stopped by ending its worker.

import { loaded } from "./engine";
import type { Arguments, JobName, Result } from "./jobs";
import type { Message, Order } from "./worker";
// Inlined, so that a new worker can start with no network.
import JobWorker from "./worker?worker&inline";

/** How long a stopped job may go on in silence. Most end by then, which saves their worker. */
const GRACE_MILLISECONDS = 120;
const MOST_IDLE = 3;

const idle: Worker[] = [];

/** Starts a job, and gives a function that stops it. After that, `listen` hears nothing more. */
export function startJob<N extends JobName>(
  name: N,
  args: Arguments<N>,
  listen: (message: Message<Result<N>>) => void,
): () => void {
  const worker = idle.pop() ?? new JobWorker();
  let state: "running" | "stopped" | "ended" = "running";
  let ending: ReturnType<typeof setTimeout> | undefined;
  worker.onmessage = ({ data }: MessageEvent<Message<Result<N>>>) => {
    const isHeard = state === "running";
    if ("end" in data) {
      state = "ended";
      clearTimeout(ending);
      if (idle.length < MOST_IDLE) idle.push(worker);
      else worker.terminate();
    }
    if (isHeard) listen(data);
  };
  worker.onerror = (event) => {
    worker.terminate();
    if (state === "running") listen({ end: { fault: { reason: event.message } } });
    state = "ended";
  };
  worker.postMessage({ parts: loaded.peek(), name, args } satisfies Order);
  return () => {
    if (state !== "running") return;
    state = "stopped";
    ending = setTimeout(() => {
      worker.onmessage = null;
      worker.terminate();
    }, GRACE_MILLISECONDS);
  };
}
