import type { ComponentProps } from "react";
import { classes } from "../site/ui/classes";
import controls from "../site/ui/controls.module.css";
import form from "./form.module.css";

export function Button({ isDefault, ...rest }: ComponentProps<"button"> & { isDefault?: boolean }) {
  const className = classes(controls.button, form.button, isDefault && form.default);
  return <button type="button" className={className} {...rest} />;
}
