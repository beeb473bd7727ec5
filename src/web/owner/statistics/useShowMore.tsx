import { useState } from "react";
import { Button } from "../Button";
import { words } from "../site";

/** The first `count` rows, and a button that reveals the rest, if there are more. */
export function useShowMore<Row>(rows: Row[], count: number) {
  const [limit, setLimit] = useState(count);
  const showMore = rows.length > limit && (
    <Button onClick={() => setLimit(Infinity)}>{words.showMore}</Button>
  );
  return { shown: rows.slice(0, limit), showMore };
}
