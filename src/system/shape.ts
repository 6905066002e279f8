/** Checks that stored data has the shape that its reader expects, since anything may have happened to it. */
export type Shape = (value: unknown) => boolean;

export const FLAG: Shape = (value) => typeof value === 'boolean';
export const WORDS: Shape = (value) => typeof value === 'string';

export function whole(least: number, most = Number.MAX_SAFE_INTEGER): Shape {
  return (value) => Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
}

export function oneOf(...choices: unknown[]): Shape {
  return (value) => choices.includes(value);
}

export function either(...shapes: Shape[]): Shape {
  return (value) => shapes.some((shape) => shape(value));
}

export function listOf(shape: Shape, fewest: number, most = fewest): Shape {
  return (value) => Array.isArray(value) && value.length >= fewest && value.length <= most && value.every(shape);
}

/** A plain object, whatever its names. */
export function tableOf(shape: Shape): Shape {
  return (value) => value?.constructor === Object && Object.values(value).every(shape);
}

export function fields(shapes: Readonly<Record<string, Shape>>): Shape {
  return (value) =>
    typeof value === 'object' &&
    value !== null &&
    Object.entries(shapes).every(([name, shape]) => shape((value as Record<string, unknown>)[name]));
}

/** Throws if the value has not the shape. */
export function checked<Value>(value: unknown, shape: Shape): Value {
  if (!shape(value)) throw new Error('it is damaged');
  return value as Value;
}
