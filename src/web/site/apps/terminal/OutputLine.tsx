import { Fragment, memo, type ReactNode } from "react";
import type { Desk } from "../../ui/appKit/contract";
import { FileLink } from "../../ui/appKit/FileLink";
import { NewTabLink } from "../../ui/NewTabLink";
import type { Line, Span } from "./output";

const WEB_URL = /(https?:\/\/[^\s<>"]*[^\s<>".,;:!?)\]])/;

interface OutputLineProps {
  line: Line;
  desk: Desk;
  onRun(line: string): void;
}

function withLinks(text: string): ReactNode[] {
  return text.split(WEB_URL).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <NewTabLink key={index} href={part}>
        {part}
      </NewTabLink>
    ),
  );
}

export const OutputLine = memo(({ line, desk, onRun }: OutputLineProps) => {
  function render({ text, tone, file, run, link }: Span): ReactNode {
    if (file)
      return (
        <FileLink desk={desk} file={file}>
          {text}
        </FileLink>
      );
    if (link)
      return link.startsWith("http") ? (
        <NewTabLink href={link}>{text}</NewTabLink>
      ) : (
        <a href={link}>{text}</a>
      );
    if (run)
      return (
        <button type="button" data-tone={tone} onClick={() => onRun(run)}>
          {text}
        </button>
      );
    return <span data-tone={tone}>{withLinks(text)}</span>;
  }
  return (
    <div>
      {line.map((span, index) => (
        <Fragment key={index}>{render(span)}</Fragment>
      ))}
    </div>
  );
});
