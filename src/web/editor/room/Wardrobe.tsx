import { figurePicture } from "../../../art/figure/figure";
import { cropped } from "../../../art/pixels";
import { AVATARS } from "../../../model/room/avatars";
import { avatarNameOf, OUTFIT_PARTS } from "../../../model/room/decor";
import { OUTFITS, type Outfit, WARDROBE } from "../../../model/room/outfit";
import { FIGURE_FRAME } from "../../../model/room/view";
import { Choices } from "../form/Choices";
import { t } from "../words/words";
import { type Change, change } from "./editing/editor";
import { Thumb } from "./Thumb";

const WHOLE = { x: 0, y: 1, w: FIGURE_FRAME.width, h: FIGURE_FRAME.height - 1 };
const HEAD = { ...WHOLE, y: 3, h: 32 };

function Figure({ outfit, area = WHOLE }: { outfit: Outfit; area?: typeof WHOLE }) {
  const draw = () => cropped(figurePicture(outfit), area);
  return <Thumb name={Object.values(outfit).join()} draw={draw} box={[area.w * 2, area.h * 2]} />;
}

interface WardrobeProps {
  outfit: Outfit;
  isPhoto: boolean;
  picture: string | undefined;
  apply(change: Change): void;
}

export function Wardrobe({ outfit, isPhoto, picture, apply }: WardrobeProps) {
  const isHuman = outfit.head === "human";
  const parts = OUTFIT_PARTS.filter((part) => isHuman || (part !== "skin" && part !== "hair"));
  const legendOf = (part: keyof Outfit) => t(part === "hairColor" && !isHuman ? "fur" : part);
  const togglePhoto = () => apply(change({ isPhoto: !isPhoto }));
  return (
    <>
      <div className="mirror">
        <Figure outfit={outfit} />
        <div>
          <label>
            <input type="checkbox" checked={isPhoto} onChange={togglePhoto} /> {t("asPhoto")}
          </label>
          <p>{picture ? t("figurePicture", { file: picture }) : t("figureAbout")}</p>
        </div>
      </div>
      <Choices
        legend={t("readyMade")}
        names={AVATARS}
        value={avatarNameOf(outfit)}
        onChoose={(name) => apply(change({ outfit: OUTFITS[name] }))}
        pictureOf={(name) => <Figure outfit={OUTFITS[name]} />}
      />
      {parts.map((part) => (
        <Choices<string>
          key={part}
          legend={legendOf(part)}
          names={WARDROBE[part]}
          value={outfit[part]}
          onChoose={(name) => apply(change({ outfit: { ...outfit, [part]: name } }))}
          pictureOf={(name) => (
            <Figure
              outfit={{ ...outfit, [part]: name }}
              area={part.startsWith("clothes") ? WHOLE : HEAD}
            />
          )}
        />
      ))}
    </>
  );
}
