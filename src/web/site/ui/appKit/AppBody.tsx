import type { ComponentProps } from "react";
import { classes } from "../classes";
import scrollbars from "../scrollbars.module.css";
import chrome from "./chrome.module.css";
import { isTouchScreen } from "./itemInput";

/** An app's root element. Touch screens keep their native scrollbars. */
export function AppBody({ className, ...rest }: ComponentProps<"div">) {
  const hasMouse = !isTouchScreen();
  return (
    <div className={classes(chrome.app, hasMouse && scrollbars.period, className)} {...rest} />
  );
}
