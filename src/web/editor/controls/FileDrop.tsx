import { type ClipboardEvent, type DragEvent, type ReactNode, useRef, useState } from "react";
import type { UploadKind } from "../../../model/editor/protocol";
import { ICONS } from "../../site/ui/icons";
import { ToolButton } from "../form/Tool";

type OnFiles = (files: File[]) => void;

const ACCEPTED: Record<UploadKind | "resume", string> = {
  picture: "image/*,.heic,.heif",
  video: "video/*,.cast",
  song: "audio/*,video/*",
  font: ".ttf,.otf,.woff,.woff2",
  resume: ".pdf,.docx,.zip,.json,.yaml,.yml",
};

/** Takes files that are dropped on it, or pasted while focus is in it. */
export function FileDrop({ onFiles, children }: { onFiles: OnFiles; children: ReactNode }) {
  const [isOver, setIsOver] = useState(false);
  function take(event: DragEvent | ClipboardEvent, { files }: DataTransfer): void {
    setIsOver(false);
    if (files.length === 0) return;
    // A picture that is copied from a page comes as HTML too, which must not be pasted beside it.
    event.preventDefault();
    event.stopPropagation();
    onFiles([...files]);
  }
  return (
    <div
      className="drop"
      data-over={isOver || undefined}
      onDragOverCapture={({ dataTransfer }) => setIsOver(dataTransfer.types.includes("Files"))}
      onDragLeaveCapture={() => setIsOver(false)}
      onDropCapture={(event) => take(event, event.dataTransfer)}
      onPasteCapture={(event) => take(event, event.clipboardData)}
    >
      {children}
    </div>
  );
}

interface FileButtonProps {
  label: string;
  caption?: string;
  kinds: (keyof typeof ACCEPTED)[];
  isMultiple?: boolean;
  className?: string;
  onFiles: OnFiles;
}

export function FileButton({
  kinds,
  isMultiple,
  onFiles,
  className = "push",
  ...names
}: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <ToolButton
        {...names}
        icon={ICONS.folder}
        className={className}
        isOnce
        onPress={() => input.current?.click()}
      />
      <input
        ref={input}
        type="file"
        hidden
        multiple={isMultiple}
        accept={kinds.map((kind) => ACCEPTED[kind]).join()}
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          target.value = "";
        }}
      />
    </>
  );
}
