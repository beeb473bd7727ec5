import { Fragment } from "react";
import { useShell } from "../../runtime/context";
import { directionOf } from "./direction";

/** Fills `{name}` in a UI string. `bdi` keeps a right-to-left name from reordering the text. */
export function WithName({ template }: { template: string }) {
  const { name } = useShell().owner;
  const parts = template.split("{name}");
  if (!directionOf(name)) return parts.join(name);
  return parts.map((part, index) => (
    <Fragment key={index}>
      {index > 0 && <bdi>{name}</bdi>}
      {part}
    </Fragment>
  ));
}
