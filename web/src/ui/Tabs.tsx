import { Choice } from "./Choice";

interface Props<T extends string> {
  label: string;
  /** The name of each tab, in their order. */
  names: Record<T, string>;
  value: T;
  onChange: (value: T) => void;
}

export function Tabs<T extends string>({ names, ...choice }: Props<T>) {
  const options = (Object.keys(names) as T[]).map((value) => ({ value, label: names[value] }));
  return <Choice look="tabs" options={options} {...choice} />;
}
