import { memo } from "react";
import { figurePicture } from "../../art/figure/figure";
import { cropped } from "../../art/pixels";
import { AVATARS } from "../../model/room/avatars";
import { avatarNameOf, OUTFIT_PARTS } from "../../model/room/decor";
import { OUTFITS, type Outfit, WARDROBE } from "../../model/room/outfit";
import { FIGURE_FRAME } from "../../model/room/view";
import { Choices } from "./Choices";
import { type Change, change } from "./editing/editor";
import { Thumb } from "./Thumb";

const LEGENDS: Record<keyof Outfit, string> = {
  head: "Head",
  skin: "Skin",
  hair: "Hair",
  hairColor: "Hair colour",
  clothes: "Clothes",
  clothesColor: "Clothes colour",
  glasses: "Glasses",
  hat: "Hat",
};

const WHOLE = { x: 0, y: 1, w: FIGURE_FRAME.width, h: FIGURE_FRAME.height - 1 };
const HEAD = { ...WHOLE, y: 3, h: 32 };

function Figure({ outfit, area = WHOLE }: { outfit: Outfit; area?: typeof WHOLE }) {
  const draw = () => cropped(figurePicture(outfit), area);
  return <Thumb name={Object.values(outfit).join()} draw={draw} box={[area.w * 2, area.h * 2]} />;
}

interface WardrobeProps {
  outfit: Outfit;
  isPhoto: boolean;
  /** The owner's image for the figure, if the settings name one. */
  picture: string | undefined;
  apply(change: Change): void;
}

export const Wardrobe = memo(({ outfit, isPhoto, picture, apply }: WardrobeProps) => {
  const isHuman = outfit.head === "human";
  const parts = OUTFIT_PARTS.filter((part) => isHuman || (part !== "skin" && part !== "hair"));
  const legendOf = (part: keyof Outfit) =>
    part === "hairColor" && !isHuman ? "Fur or paint" : LEGENDS[part];
  const togglePhoto = () =>
    apply(
      change({ isPhoto: !isPhoto }, isPhoto ? "Your photo is back." : "The figure is your photo."),
    );
  return (
    <>
      <div className="mirror">
        <Figure outfit={outfit} />
        <div>
          <label>
            <input type="checkbox" checked={isPhoto} onChange={togglePhoto} /> Use as my photo
          </label>
          <p>
            {picture
              ? `On your site, ${picture} takes the place of the head.`
              : "This is you, as your visitors meet you in the room."}
          </p>
        </div>
      </div>
      <Choices
        legend="Ready-made"
        names={AVATARS}
        value={avatarNameOf(outfit)}
        onChoose={(name) => apply(change({ outfit: OUTFITS[name] }, `Figure: ${name}.`))}
        pictureOf={(name) => <Figure outfit={OUTFITS[name]} />}
      />
      {parts.map((part) => (
        <Choices<string>
          key={part}
          legend={legendOf(part)}
          names={WARDROBE[part]}
          value={outfit[part]}
          onChoose={(name) =>
            apply(change({ outfit: { ...outfit, [part]: name } }, `${legendOf(part)}: ${name}.`))
          }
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
});
