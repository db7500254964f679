// What the engine asks of JavaScript: errors, and the conversion of values.

/** The most bytes in one argument. Past that, WebAssembly's memory could run out. */
const MAX_BYTES = 32 * 2 ** 20;

export class GridfallError extends Error {
  name = "GridfallError";
}

export function makeError(message, details) {
  return Object.assign(new GridfallError(message), { reason: message }, JSON.parse(details));
}

export function refusal(argument, reason) {
  return Object.assign(new GridfallError(`${argument}: ${reason}`), { argument, reason });
}

function limited(data, argument) {
  if (data.length > MAX_BYTES) throw refusal(argument, "it is larger than 32 MiB");
  return data;
}

export function toBytes(text, argument) {
  if (typeof text === "string") {
    return limited(new TextEncoder().encode(limited(text, argument)), argument);
  }
  if (text instanceof ArrayBuffer) return limited(new Uint8Array(text), argument);
  if (text instanceof Uint8Array) return limited(text, argument);
  throw refusal(argument, "expected a string, or the bytes of a file");
}

/** JSON has no BigInt, and would write NaN as null, which reads as an option left out. */
function exactly(_key, value) {
  const isUnwritable = typeof value === "number" && !Number.isFinite(value);
  return typeof value === "bigint" || isUnwritable ? String(value) : value;
}

export function toJson(value, argument) {
  let json;
  try {
    json = JSON.stringify(value, exactly) ?? "null";
  } catch (cause) {
    throw refusal(argument, `it is not plain data (${cause})`);
  }
  return limited(json, argument);
}

export function fromJson(json) {
  return JSON.parse(json);
}

export function report(onProgress, share) {
  if (typeof onProgress !== "function") throw refusal("on_progress", "expected a function");
  onProgress(share);
}
