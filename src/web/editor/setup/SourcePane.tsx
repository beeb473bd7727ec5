import { useEffect, useState } from "react";
import type { SetupSource } from "../../../model/editor/setup";
import { PdfView } from "../preview/PdfView";
import { openField } from "../preview/PreviewPane";
import { warn } from "../state/notices";
import { t } from "../words/words";
import { sourcePdf } from "./setupState";

/** As wide as `.pdf canvas` gets. */
const PAGE_WIDTH = 900;

/** The file that was imported, to compare the form with. */
export function SourcePane({ name, id, isPdf, text }: SetupSource) {
  const [bytes, setBytes] = useState<Uint8Array>();
  useEffect(() => {
    if (isPdf) sourcePdf().then(setBytes, warn);
  }, [id]);
  const title = t("sourceOf", { file: name });
  return (
    <aside className="preview" aria-label={title}>
      <div className="toolbar">
        <p>{title}</p>
      </div>
      <div className="previewStage">
        {isPdf ? (
          <PdfView bytes={bytes} width={PAGE_WIDTH} onClick={openField} />
        ) : (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it lets keyboard users scroll.
          <section className="pdf" aria-label={name} tabIndex={0}>
            <pre>{text}</pre>
          </section>
        )}
      </div>
    </aside>
  );
}
