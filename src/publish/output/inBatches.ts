/** Enough to keep the disk's threads busy. */
const BATCH_SIZE = 64;

/** Like a loop with `await`, but a batch at a time. A failure waits for the rest of its batch. */
export async function inBatches<Item, Result>(
  items: Item[],
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (let start = 0; start < items.length; start += BATCH_SIZE) {
    for (const result of await Promise.allSettled(
      items.slice(start, start + BATCH_SIZE).map(work),
    )) {
      if (result.status === "rejected") throw result.reason;
      results.push(result.value);
    }
  }
  return results;
}
