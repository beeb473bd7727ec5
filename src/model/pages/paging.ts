export interface Pagination {
  number: number;
  count: number;
  previous?: string;
  next?: string;
}

export interface ListLink {
  path: string;
  name: string;
  lang?: string;
  count: number;
}

export function pagePath(path: string, number: number): string {
  return number === 1 ? path : `${path}/page/${number}`;
}

export function paginate<Item>(path: string, items: Item[], size: number) {
  const count = Math.ceil(items.length / size);
  return Array.from({ length: count }, (_, index) => {
    const number = index + 1;
    const previous = number > 1 ? pagePath(path, number - 1) : undefined;
    const next = number < count ? pagePath(path, number + 1) : undefined;
    const pager: Pagination = { number, count, previous, next };
    return { path: pagePath(path, number), items: items.slice(index * size, number * size), pager };
  });
}

/** In the order of first appearance. An item may be in several groups. */
export function groupBy<Item>(items: Item[], keysOf: (item: Item) => string[]) {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    for (const key of keysOf(item)) {
      const group = groups.get(key) ?? [];
      group.push(item);
      groups.set(key, group);
    }
  }
  return groups;
}
