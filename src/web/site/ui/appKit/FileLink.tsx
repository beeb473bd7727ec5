import type { ComponentProps } from "react";
import { useShell } from "../../runtime/context";
import { onPlainClick } from "../../runtime/modifierKeys";
import { urlOf } from "../../runtime/navigation/urls";
import type { Desk } from "./contract";
import { fileUrl, type Openable, openFile } from "./openFile";

interface FileLinkProps extends ComponentProps<"a"> {
  desk: Desk;
  file: Openable;
  onOpen?(): void;
}

export function FileLink({ desk, file, onOpen, ...rest }: FileLinkProps) {
  const shell = useShell();
  const follow = onPlainClick(() => {
    onOpen?.();
    openFile(file, shell, desk);
  });
  return <a href={urlOf(shell, fileUrl(file, shell))} onClick={follow} {...rest} />;
}
