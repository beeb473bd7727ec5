import { type MouseEvent, useEffect, useRef, useState } from "react";
import type { PreviewClick } from "../../../model/editor/protocol";
import { t } from "../words/words";
import type { PdfPage, PdfRequest, PdfResult } from "./pdfWorker";

let worker: Worker | undefined;
let last: Promise<unknown> = Promise.resolve();

function draw(request: PdfRequest): Promise<PdfResult> {
  worker ??= new Worker("/pdf.js", { type: "module" });
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(request, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

function textsAt({ runs }: PdfPage, { currentTarget, clientX, clientY }: MouseEvent): string[] {
  const box = currentTarget.getBoundingClientRect();
  const [x, y] = [(clientX - box.left) / box.width, (clientY - box.top) / box.height];
  const line = runs.filter(({ top, bottom }) => top <= y && y <= bottom);
  const near = runs.filter(({ top, bottom }) => top - 0.04 <= y && y <= bottom + 0.04);
  const run = line.filter(({ left, right }) => left <= x && x <= right);
  return run[0] ? [run, line, near].map((all) => all.map(({ text }) => text).join(" ")) : [];
}

function Page({
  page,
  number,
  onClick,
}: {
  page: PdfPage;
  number: number;
  onClick(texts: string[]): void;
}) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => canvas.current?.getContext("2d")?.drawImage(page.image, 0, 0), [page]);
  return (
    <canvas
      ref={canvas}
      role="img"
      aria-label={`${t("pdfPage", { n: number })}: ${page.runs.map(({ text }) => text).join(" ")}`}
      width={page.image.width}
      height={page.image.height}
      onClick={(event) => onClick(textsAt(page, event))}
    />
  );
}

interface PdfViewProps {
  bytes?: Uint8Array;
  error?: string;
  width: number;
  onClick(click: PreviewClick): void;
}

/** The old pages stay until the new ones are drawn. */
export function PdfView({ bytes, error, width, onClick }: PdfViewProps) {
  const [result, setResult] = useState<PdfResult>();
  useEffect(() => {
    let isWanted = true;
    // Twice the size at least, since glyphs that are drawn as paths have no hinting.
    const request = bytes && width > 0 && { bytes, width: width * Math.max(2, devicePixelRatio) };
    if (request) last = last.then(async () => isWanted && setResult(await draw(request)));
    return () => {
      isWanted = false;
    };
  }, [bytes, width]);
  const problem = error ?? (result && "error" in result ? result.error : undefined);
  const pages = result && "pages" in result ? result.pages : [];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it lets keyboard users scroll.
    <section className="pdf" aria-label="PDF" tabIndex={0}>
      {problem && <p>{problem}</p>}
      {pages.map((page, index) => (
        <Page
          key={`page ${index + 1}`}
          page={page}
          number={index + 1}
          onClick={(texts) => onClick({ texts })}
        />
      ))}
    </section>
  );
}
