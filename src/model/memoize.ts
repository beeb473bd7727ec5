/** Caches a function by the identity of its first argument, for as long as that object lives. */
export function memoize<Key extends object, Rest extends unknown[], Value>(
  compute: (key: Key, ...rest: Rest) => Value,
) {
  const values = new WeakMap<Key, Value>();
  return (key: Key, ...rest: Rest): Value => {
    const value = values.get(key) ?? compute(key, ...rest);
    values.set(key, value);
    return value;
  };
}

/** Bounds a cache that `hompy dev` keeps for hours. */
const MAX_TEXTS = 20_000;

/** Caches a function of one short string, such as a date or a key that many documents have. */
export function memoizeText<Text extends string, Value>(compute: (text: Text) => Value) {
  const values = new Map<Text, Value>();
  return (text: Text): Value => {
    const known = values.get(text);
    if (known !== undefined || values.has(text)) return known as Value;
    if (values.size === MAX_TEXTS) values.clear();
    const value = compute(text);
    values.set(text, value);
    return value;
  };
}
