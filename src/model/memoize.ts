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
