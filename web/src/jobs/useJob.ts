import { useEffect, useRef, useState } from "preact/hooks";
import type { Fault } from "./fault";
import type { Arguments, JobName, Result } from "./jobs";
import { startJob } from "./pool";

export interface Job<T> {
  /** The latest result, whole or partial. Unless it `isFresh`, it is of earlier arguments. */
  value: T | undefined;
  isFresh: boolean;
  fault: Fault | undefined;
  status: "idle" | "running" | "done" | "canceled";
  share: number;
  cancel(): void;
  restart(): void;
}

/** What is known of the run with one `key`. */
interface Run<T> {
  key: string;
  status: "running" | "done" | "canceled";
  share: number;
  fault?: Fault;
  latest?: { key: string; value: T };
}

/**
 * Keeps a job running on the latest `args`, or none while those are null. A change stops the older
 * run, so its result can never take the place of a newer one. The new run starts after `delay`.
 */
export function useJob<N extends JobName>(
  name: N,
  args: Arguments<N> | null,
  delay = 0,
): Job<Result<N>> {
  const [round, setRound] = useState(0);
  const [run, setRun] = useState<Run<Result<N>>>({ key: "", status: "running", share: 0 });
  const stop = useRef(() => {});
  const key = JSON.stringify([round, args]);

  useEffect(() => {
    if (!args) return;
    let stopJob = (): void => {};
    const timer = setTimeout(() => {
      stopJob = startJob(name, args, (message) => {
        const value = "end" in message ? message.end.value : message.partial;
        const news =
          "end" in message
            ? { status: "done" as const, share: 1, fault: message.end.fault }
            : { status: "running" as const, share: message.share };
        setRun(({ latest }) => ({
          key,
          ...news,
          latest: value === undefined ? latest : { key, value },
        }));
      });
    }, delay);
    stop.current = () => {
      clearTimeout(timer);
      stopJob();
    };
    setRun(({ latest }) => ({ key, status: "running", share: 0, latest }));
    return stop.current;
  }, [key]);

  const current = run.key === key ? run : undefined;
  return {
    value: run.latest?.value,
    isFresh: run.latest?.key === key,
    fault: current?.fault,
    status: args ? (current?.status ?? "running") : "idle",
    share: current?.share ?? 0,
    cancel() {
      stop.current();
      setRun((old) => ({ ...old, key, status: "canceled" }));
    },
    restart: () => setRound(round + 1),
  };
}
