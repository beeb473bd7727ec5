/** The item with the lowest cost. The first one wins a tie. */
export function minBy<Item>(items: Item[], costOf: (item: Item) => number): Item | undefined {
  const costs = items.map(costOf);
  return items[costs.indexOf(Math.min(...costs))];
}
