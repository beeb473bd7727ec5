import { bitmapOf } from "../../../art/pixels";
import { FLOORS, PAPERS } from "../../../art/room/surfaces";
import {
  FLOORINGS,
  type Flooring,
  WALLPAPERS,
  type Wallpaper,
} from "../../../model/room/catalogue";
import { ROOM_STYLES } from "../../../model/room/presets";
import { Choices } from "../form/Choices";
import { choiceLabel } from "../words/choices";
import { t } from "../words/words";
import { presetPicture } from "./drawing/sprites";
import type { DecorDraft } from "./editing/draft";
import { type Change, change, startFrom } from "./editing/editor";
import { Thumb } from "./Thumb";

const SIDE = 56;

const paperPicture = (name: Wallpaper) =>
  bitmapOf(SIDE, SIDE, (x, y) => PAPERS[name].at(x, SIDE + 3 - y));

const floorPicture = (name: Flooring) => bitmapOf(SIDE, SIDE, FLOORS[name].at);

export function Surfaces({ draft, apply }: { draft: DecorDraft; apply(change: Change): void }) {
  return (
    <>
      <Choices
        legend={t("walls")}
        className="tiles samples"
        names={WALLPAPERS}
        value={draft.walls}
        onChoose={(walls) => apply(change({ walls }))}
        pictureOf={(name) => (
          <Thumb name={`walls ${name}`} draw={() => paperPicture(name)} box={[SIDE, SIDE]} />
        )}
      />
      <Choices
        legend={t("floor")}
        className="tiles samples"
        names={FLOORINGS}
        value={draft.floor}
        onChoose={(floor) => apply(change({ floor }))}
        pictureOf={(name) => (
          <Thumb name={`floor ${name}`} draw={() => floorPicture(name)} box={[SIDE, SIDE]} />
        )}
      />
      <h2>{t("startOver")}</h2>
      <div className="tiles wide">
        {ROOM_STYLES.map((style) => (
          <button
            key={style}
            type="button"
            className="tile"
            aria-label={t("startOverFrom", { name: choiceLabel(style) })}
            onClick={() => apply(startFrom(style))}
          >
            <Thumb name={`room ${style}`} draw={() => presetPicture(style)} box={[96, 72]} />
            <span className="caption">{choiceLabel(style)}</span>
          </button>
        ))}
      </div>
    </>
  );
}
