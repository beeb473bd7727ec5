import { Fragment } from "react";
import { useShell } from "../../runtime/context";
import { directionOf } from "./direction";

/** A phrase with the owner's name in it. A right-to-left name must not turn the phrase around. */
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
