import type { ComponentProps, MouseEvent } from "react";
import { useShell } from "../../runtime/context";
import { isModified } from "../../runtime/modifierKeys";
import { urlOf } from "../../runtime/navigation/urls";
import type { Desk } from "./contract";
import { fileUrl, type Openable, openFile } from "./openFile";

interface FileLinkProps extends ComponentProps<"a"> {
  desk: Desk;
  file: Openable;
  onOpen?(): void;
}

export function FileLink({ desk, file, onOpen, children, ...rest }: FileLinkProps) {
  const shell = useShell();
  function follow(event: MouseEvent): void {
    if (isModified(event)) return;
    event.preventDefault();
    onOpen?.();
    openFile(file, shell, desk);
  }
  return (
    <a href={urlOf(shell, fileUrl(file, shell))} onClick={follow} {...rest}>
      {children}
    </a>
  );
}
