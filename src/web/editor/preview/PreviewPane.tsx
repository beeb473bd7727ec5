import { useLayoutEffect, useRef, useState } from "react";
import type { PreviewClick } from "../../../model/editor/protocol";
import { PATHS } from "../../../model/pages/routes";
import { storedValue } from "../../site/runtime/storage";
import { useStore } from "../../site/runtime/store";
import { Choices } from "../form/Choices";
import { api } from "../state/api";
import { useSite } from "../state/site";
import { useAfterBuild } from "../state/useAfterBuild";
import { go, pinPreview, view } from "../state/view";
import { t } from "../words/words";
import { PdfView } from "./PdfView";
import { SiteFrame } from "./SiteFrame";
import { targetOfClick } from "./targetOfClick";

const DEVICES = ["desktop", "phone", "pdf"] as const;
type Device = (typeof DEVICES)[number];

/** The desktop layout starts at 1100 px. It is shrunk to fit, and a phone is cut short. */
const DESKTOP = { minWidth: 1120, maxHeight: 1000 };
const PHONE = { width: 390, maxHeight: 844 };
const PADDING = 10;

const storedDevice = storedValue("localStorage", "hompy-device");

export async function openField(click: PreviewClick): Promise<void> {
  const target = await targetOfClick(click);
  if (!target) return;
  pinPreview();
  go(...target);
}

function SitePdf({ language = "", width }: { language?: string; width: number }) {
  const { value, error } = useAfterBuild(() => api.sitePdf(language), language);
  return <PdfView bytes={value} error={error} width={width} onClick={openField} />;
}

export function PreviewPane() {
  const { shown, pdf } = useStore(view);
  const { preview, base } = useSite();
  const [chosen, setChosen] = useState<Device>(
    DEVICES.find((one) => one === storedDevice.read()) ?? "desktop",
  );
  const stage = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      const box = entry?.contentRect;
      if (box?.width)
        setRoom({ width: Math.floor(box.width) - 2 * PADDING, height: box.height - 2 * PADDING });
    });
    if (stage.current) observer.observe(stage.current);
    return () => observer.disconnect();
  }, []);

  const wantsPdf = shown.path?.endsWith(PATHS.resumePdf);
  const device = pdf || wantsPdf ? "pdf" : chosen;
  const width = device === "phone" ? PHONE.width : Math.max(DESKTOP.minWidth, room.width);
  const scale = Math.min(1, room.width / width);
  const height = Math.min((device === "phone" ? PHONE : DESKTOP).maxHeight, room.height / scale);
  // The frame stays while the PDF shows, and with it the page and the music.
  const page = useRef(wantsPdf ? {} : shown);
  if (!wantsPdf) page.current = shown;

  function choose(next: Device): void {
    setChosen(next);
    storedDevice.write(next);
    if (next !== "pdf" && wantsPdf) view.set({ shown: page.current });
  }

  return (
    <aside className="preview" aria-label={t("preview")}>
      <div className="toolbar">
        <Choices<Device>
          legend={t("showAs")}
          className="segments unlabelled"
          names={pdf ? ["pdf"] : DEVICES}
          value={device}
          labelOf={(name) => t(`${name}View`)}
          onChoose={pdf ? () => {} : choose}
        />
        <p>{t("clickToEdit")}</p>
        {!pdf && (
          <a
            href={
              preview +
              base +
              (device === "pdf" && !wantsPdf ? PATHS.resumePdf : (shown.path ?? ""))
            }
            target="_blank"
            rel="noreferrer"
          >
            {t("newTab")}
          </a>
        )}
      </div>
      <div ref={stage} className="previewStage" data-device={device}>
        {room.width > 0 && (
          <SiteFrame shown={page.current} size={{ width, height, scale }} onClick={openField} />
        )}
        {pdf ? (
          <PdfView bytes={pdf.bytes} width={room.width} onClick={openField} />
        ) : (
          device === "pdf" && <SitePdf language={shown.language} width={room.width} />
        )}
      </div>
    </aside>
  );
}
