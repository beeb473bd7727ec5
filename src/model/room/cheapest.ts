/** The first of those that cost least. */
export function cheapest<Item>(items: Item[], costOf: (item: Item) => number): Item | undefined {
  const costs = items.map(costOf);
  return items[costs.indexOf(Math.min(...costs))];
}
